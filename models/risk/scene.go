// Package risk owns scenes: ordered rules that let a play or a grab through, block it, make it miss, or hold its rewards for review.
package risk

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/hot"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/webhook"
)

const (
	// RefKind is the kind by which references name a scene.
	RefKind   = "scene"
	maxScenes = 50
)

// Settings are one scene's. Their JSON is a stored format.
type Settings struct {
	Name      string `json:"name" field:"required,max=60"`
	WatchOnly bool   `json:"watchOnly" doc:"Decisions are logged, and change nothing."`
	Rules     []Rule `json:"rules" field:"max=30" doc:"The first that fires decides. With none, the play is allowed."`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("scene") }

// Scene is a stored one.
type Scene struct {
	WorkspaceID int64    `json:"-" gorm:"primaryKey"`
	Slug        string   `json:"key" gorm:"primaryKey"`
	Settings    Settings `json:"settings" gorm:"serializer:json"`
}

// TableName is GORM's hook.
func (Scene) TableName() string { return "risk_scenes" }

// Ground is what scenes stand on.
type Ground struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Hot       *hot.Store
	Campaigns *campaign.Campaigns
	Profiles  *identity.Profiles
	Webhooks  *webhook.Webhooks
	Log       *slog.Logger
	Now       func() time.Time
	// Resume prepares the steps that a play had withheld.
	Resume func(context.Context, *step.Play) error
}

// Scenes keeps every workspace's. Its owner starts Run.
type Scenes struct {
	on Ground
	// names are what a rule's expression may use. None of them reads the ledger.
	names    step.Registry
	compiled cache.Cache[sceneName, *compiled]
	noted    chan Decision
}

type sceneName struct {
	workspace int64
	slug      string
}

type compiled struct {
	Scene
	rules []rule
}

// New returns the scenes on the ground's store.
func New(on Ground) *Scenes {
	s := &Scenes{on: on, compiled: cache.New[sceneName, *compiled](cache.Bounds{Size: 1000, FreshFor: 500 * time.Millisecond}), noted: make(chan Decision, loggedPerSecond)}
	s.addVariables()
	return s
}

// List gives a workspace's scenes by key.
func (s *Scenes) List(ctx context.Context, workspace int64) ([]Scene, error) {
	found := []Scene{}
	err := s.on.Store.Read(ctx).Order("slug").Find(&found, "workspace_id = ?", workspace).Error
	return found, err
}

// Get reads one, or is NotFound.
func (s *Scenes) Get(ctx context.Context, workspace int64, slug string) (Scene, error) {
	return find(s.on.Store.Read(ctx), workspace, slug)
}

func find(tx *gorm.DB, workspace int64, slug string) (found Scene, err error) {
	err = tx.Take(&found, "workspace_id = ? AND slug = ?", workspace, slug).Error
	return found, db.Found(err)
}

// ready is at most half a second old, and nil for a scene that does not exist.
func (s *Scenes) ready(ctx context.Context, workspace int64, slug string) (*compiled, error) {
	return s.compiled.Get(ctx, sceneName{workspace, slug}, func(ctx context.Context) (*compiled, error) {
		found, err := s.Get(ctx, workspace, slug)
		if fault.Is(err, fault.NotFound) {
			return nil, nil
		}
		rules, unread := s.compile(found.Settings.Rules, doc.From(found.Settings.Rules))
		return &compiled{found, rules}, errors.Join(err, unread)
	})
}

// Put stores a scene. With mustBeNew, it refuses a key that is taken.
func (s *Scenes) Put(ctx context.Context, actor identity.Actor, slug string, input *doc.Node, mustBeNew bool) (scene Scene, err error) {
	scene = Scene{WorkspaceID: actor.Workspace.ID, Slug: slug}
	if scene.Settings, err = Schema().Read(input, field.Scope{}); err == nil {
		_, err = s.compile(scene.Settings.Rules, input.Get("rules"))
	}
	if !field.IsSlug(slug) {
		err = errors.Join(err, fault.InField("key", "field.error.slug"))
	}
	if scene.Settings.Rules = append([]Rule{}, scene.Settings.Rules...); err != nil {
		return scene, err
	}
	defer s.compiled.Forget(sceneName{scene.WorkspaceID, slug})
	return scene, s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		var count int64
		before, missing := find(tx, scene.WorkspaceID, slug)
		switch err := tx.Model(&Scene{}).Where("workspace_id = ?", scene.WorkspaceID).Count(&count).Error; {
		case err != nil:
			return err
		case missing == nil && mustBeNew:
			return fault.InField("key", "parts.error.taken", "key", slug)
		case missing != nil && count >= maxScenes:
			return fault.InField("key", "field.error.tooManyItems", "limit", maxScenes)
		}
		return errors.Join(tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&scene).Error, actor.Record(tx, "scene.saved", slug, before.Settings, scene.Settings))
	})
}

// Delete removes a scene. Whatever names it is let through from then on.
func (s *Scenes) Delete(ctx context.Context, actor identity.Actor, slug string) error {
	defer s.compiled.Forget(sceneName{actor.Workspace.ID, slug})
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		before, err := find(tx, actor.Workspace.ID, slug)
		if err != nil {
			return err
		}
		return errors.Join(tx.Delete(&before).Error, actor.Record(tx, "scene.deleted", slug, before.Settings, nil))
	})
}

// Offer lists the workspace's scenes, for tasks to name.
func (*Scenes) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	var slugs []string
	err := tx.Model(&Scene{}).Where("workspace_id = ?", c.WorkspaceID).Order("slug").Pluck("slug", &slugs).Error
	refs[RefKind] = nil
	for _, slug := range slugs {
		refs[RefKind] = append(refs[RefKind], field.Option{Value: slug, Label: slug})
	}
	return err
}

// Refs are the workspace's scenes and endpoints, for forms outside a campaign.
func (s *Scenes) Refs(ctx context.Context, workspace int64) (field.Refs, error) {
	refs, anywhere := field.Refs{}, &campaign.Campaign{WorkspaceID: workspace}
	return refs, errors.Join(s.Offer(s.on.Store.Read(ctx), anywhere, refs), s.on.Webhooks.Offer(s.on.Store.Read(ctx), anywhere, refs))
}
