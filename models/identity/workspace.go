package identity

import (
	"context"
	"net/url"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
)

const (
	// MainWorkspace is the slug of the first workspace, which always exists.
	MainWorkspace = "main"
	// DemoWorkspace is the slug that is kept for the demo.
	DemoWorkspace = "demo"

	defaultGuestLimit = 50
)

// Workspace is one brand or team. Nothing in it is visible from another.
type Workspace struct {
	ID       int64
	Slug     string
	Name     string
	Currency string
	Timezone string
	// Demo marks the workspace that holds sample data and may be sent sample traffic.
	Demo bool
	// LoginURL and GuestLimit are explained in VisitorSettings.
	LoginURL   string
	GuestLimit int
	// SupportCap is explained in SupportSettings.
	SupportCap int64 `gorm:"default:20"`
	CreatedAt  time.Time
}

// WorkspaceSettings are what a workspace is called, and how it counts money and days.
type WorkspaceSettings struct {
	Name     string `json:"name" field:"required,max=80"`
	Currency string `json:"currency" field:"required,currency"`
	Timezone string `json:"timezone" field:"required,zone"`
}

// VisitorSettings are how visitors become participants.
type VisitorSettings struct {
	LoginURL   string `json:"loginUrl" field:"url" doc:"The host site's login, which sends a visitor back with a signed token."`
	GuestLimit int    `json:"guestLimit" field:"required,min=1,max=1000000" doc:"How many new guests one network address may bring in a day."`
}

// SupportSettings bound what support can do.
type SupportSettings struct {
	Cap int64 `json:"cap" field:"required,max=100000" doc:"How many grants and revocations one member or key may make in a day."`
}

// Settings are the workspace's general settings.
func (w Workspace) Settings() WorkspaceSettings {
	return WorkspaceSettings{w.Name, w.Currency, w.Timezone}
}

// VisitorSettings are the workspace's settings for visitors.
func (w Workspace) VisitorSettings() VisitorSettings {
	return VisitorSettings{w.LoginURL, w.GuestLimit}
}

// Zone is the zone in which the workspace's times are shown.
func (w Workspace) Zone() *time.Location {
	zone, err := field.LoadZone(w.Timezone)
	if err != nil {
		return time.UTC
	}
	return zone
}

// Workspaces keeps every workspace.
type Workspaces struct {
	// OnCurrency, if set, follows a change of currency up, or refuses it.
	OnCurrency func(tx *gorm.DB, changed Workspace) error

	store  *db.DB
	bySlug recent[string, Workspace]
}

// OpenWorkspaces returns the workspaces in store, and makes the first one if it is missing.
func OpenWorkspaces(ctx context.Context, store *db.DB) (*Workspaces, error) {
	workspaces := &Workspaces{store: store, bySlug: newRecent(func(ctx context.Context, slug string) (found Workspace, err error) {
		err = store.Read(ctx).Where("slug = ?", slug).Limit(1).Find(&found).Error
		return found, err
	})}
	return workspaces, store.Write(ctx, func(tx *gorm.DB) error {
		_, err := ensureWorkspace(tx, Workspace{Slug: MainWorkspace, Name: "Main", Currency: "USD", Timezone: "UTC"})
		return err
	})
}

// ensureWorkspace makes the workspace unless one has its slug.
func ensureWorkspace(tx *gorm.DB, wanted Workspace) (found Workspace, err error) {
	if err := tx.Where("slug = ?", wanted.Slug).Limit(1).Find(&found).Error; err != nil || found.ID != 0 {
		return found, err
	}
	wanted.GuestLimit = defaultGuestLimit
	if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&wanted).Error; err != nil {
		return found, err
	}
	err = tx.Where("slug = ?", wanted.Slug).Take(&found).Error
	return found, err
}

// lockWorkspace makes the changes to one workspace's settings, staff and keys take turns.
func lockWorkspace(tx *gorm.DB, id int64) (found Workspace, err error) {
	err = db.ForUpdate(tx).Where("id = ?", id).Take(&found).Error
	return found, db.Found(err)
}

// Cached is the workspace as it was at most a second ago.
func (s *Workspaces) Cached(ctx context.Context, slug string) (Workspace, error) {
	if found, _ := s.bySlug.Peek(slug); found.ID != 0 { // every published page comes this way, and is spared the check
		return found, nil
	}
	if !field.IsSlug(slug) {
		return Workspace{}, fault.Of(fault.NotFound)
	}
	found, err := s.bySlug.get(ctx, slug)
	if err == nil && found.ID == 0 {
		err = fault.Of(fault.NotFound)
	}
	return found, err
}

// Create makes a workspace, with the user as its admin.
func (s *Workspaces) Create(ctx context.Context, by Session, slug string, settings WorkspaceSettings) (made Workspace, err error) {
	if !by.MayCreateWorkspaces() {
		return made, fault.New(fault.Forbidden, "workspace.error.mayNotCreate")
	}
	taken := fault.InField("slug", "workspace.error.slugTaken", "slug", slug)
	if strings.EqualFold(slug, DemoWorkspace) {
		return made, taken
	}
	defer s.bySlug.Forget(slug)
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		made = Workspace{Slug: slug, Name: settings.Name, Currency: settings.Currency, Timezone: settings.Timezone, GuestLimit: defaultGuestLimit}
		if err := tx.Create(&made).Error; err != nil {
			return err
		}
		if err := tx.Create(&member{WorkspaceID: made.ID, UserID: by.UserID, Role: Admin}).Error; err != nil {
			return err
		}
		return by.As(Membership{made, Admin}).Record(tx, "workspace.created", made.Name, nil, settings)
	})
	if db.IsDuplicate(err) {
		return made, taken
	}
	return made, err
}

// Save changes the general settings of the actor's workspace.
func (s *Workspaces) Save(ctx context.Context, actor Actor, settings WorkspaceSettings) error {
	return s.change(ctx, actor, func(w *Workspace) (before, after any) {
		before = w.Settings()
		w.Name, w.Currency, w.Timezone = settings.Name, settings.Currency, settings.Timezone
		return before, settings
	})
}

// SaveVisitorSettings changes how visitors become participants of the actor's workspace.
func (s *Workspaces) SaveVisitorSettings(ctx context.Context, actor Actor, settings VisitorSettings) error {
	if login, err := url.Parse(settings.LoginURL); settings.LoginURL != "" && (err != nil || login.Host == "" && !strings.HasPrefix(settings.LoginURL, "/")) {
		return fault.InField("loginUrl", "field.error.url")
	}
	return s.change(ctx, actor, func(w *Workspace) (before, after any) {
		before = w.VisitorSettings()
		w.LoginURL, w.GuestLimit = settings.LoginURL, settings.GuestLimit
		return before, settings
	})
}

// SaveSupportSettings changes the cap of the actor's workspace.
func (s *Workspaces) SaveSupportSettings(ctx context.Context, actor Actor, settings SupportSettings) error {
	return s.change(ctx, actor, func(w *Workspace) (before, after any) {
		before, w.SupportCap = SupportSettings{w.SupportCap}, settings.Cap
		return before, settings
	})
}

func (s *Workspaces) change(ctx context.Context, actor Actor, edit func(*Workspace) (before, after any)) error {
	defer s.bySlug.Forget(actor.Workspace.Slug)
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		workspace, err := lockWorkspace(tx, actor.Workspace.ID)
		if err != nil {
			return err
		}
		currency := workspace.Currency
		before, after := edit(&workspace)
		if before == after {
			return nil
		}
		if workspace.Currency != currency && s.OnCurrency != nil {
			if err := s.OnCurrency(tx, workspace); err != nil {
				return err
			}
		}
		if err := tx.Save(&workspace).Error; err != nil {
			return err
		}
		return actor.Record(tx, "workspace.changed", workspace.Name, before, after)
	})
}
