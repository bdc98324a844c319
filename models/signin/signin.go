// Package signin owns one-time codes, by which a visitor proves that an e-mail address or a phone number
// is theirs, and the participant whom each proven contact stands for.
package signin

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/hot"
	"waggle/internal/secret"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/notify"
	"waggle/models/webhook"
)

const (
	// WayRef is the kind of reference under which a campaign's scope lists the ways, and HostLogin if there is one.
	WayRef    = "signInWay"
	HostLogin = "login"
	// idPrefix starts the id of everyone who signs in by code. The rest is random, so no host's id is ever one of them.
	idPrefix = "contact:"
)

// Settings say how a workspace sends codes.
type Settings struct {
	Email        bool     `json:"email" doc:"Send codes and reminders through the workspace's e-mail channel."`
	SMSEndpoint  string   `json:"smsEndpoint,omitempty" field:"ref=endpoint" doc:"The webhook endpoint that sends SMS."`
	CallingCodes []string `json:"callingCodes" field:"max=30" doc:"Of the countries that SMS may go to. The first is assumed for a number without one."`
	PerAddress   int      `json:"perAddress" field:"min=1,max=100000,default=30" doc:"The most codes in an hour for one network address."`
	PerDay       int      `json:"perDay" field:"min=1,max=10000000,default=5000" doc:"The most codes in a day for the workspace."`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("signin") }

type settingsRow struct {
	WorkspaceID int64    `gorm:"primaryKey;autoIncrement:false"`
	Settings    Settings `gorm:"serializer:json"`
}

func (settingsRow) TableName() string { return "contact_settings" }

// Setup is a workspace's settings, with what they come to now.
type Setup struct {
	Settings
	// Working are the ways that deliver: chosen, and with their channel or endpoint on.
	Working []Way
	// Demo offers every way, and shows the code of one that is not Working in place of sending it.
	Demo bool

	hasLogin bool
}

// Ways are those that visitors are offered.
func (s Setup) Ways() []Way {
	if s.Demo {
		return []Way{Email, Phone}
	}
	return s.Working
}

// Ground is what codes stand on.
type Ground struct {
	Store    *db.DB
	Secret   *secret.Secret
	Limiter  hot.Limiter
	Notices  *notify.Notices
	Webhooks *webhook.Webhooks
	Log      *slog.Logger
	Now      func() time.Time
}

// Codes sends and checks every workspace's codes.
type Codes struct {
	on      Ground
	key     []byte
	setups  cache.Cache[int64, Setup]
	sending chan struct{}
}

// New returns the codes in the store.
func New(on Ground) *Codes {
	return &Codes{on, on.Secret.Derive("one-time codes"), cache.New[int64, Setup](cache.Bounds{Size: 1000, FreshFor: time.Second}), make(chan struct{}, sendsAtOnce)}
}

// SetupIn reads a workspace's Setup within tx.
func SetupIn(tx *gorm.DB, workspace int64) (Setup, error) {
	row := settingsRow{Settings: Schema().Defaults()}
	owner, unknown := identity.WorkspaceByID(tx, workspace)
	err := errors.Join(unknown, tx.Find(&row, "workspace_id = ?", workspace).Error)
	setup := Setup{Settings: row.Settings, Demo: owner.Demo, hasLogin: owner.LoginURL != ""}
	if setup.Demo && len(setup.CallingCodes) == 0 {
		setup.CallingCodes = []string{"86", "1", "44"}
	}
	if err == nil && setup.Email {
		var open bool
		if open, err = notify.CanMail(tx, workspace); open {
			setup.Working = append(setup.Working, Email)
		}
	}
	if err == nil && setup.SMSEndpoint != "" {
		var endpoint webhook.Endpoint
		if endpoint, err = webhook.Working(tx, workspace, setup.SMSEndpoint); endpoint.ID != 0 {
			setup.Working = append(setup.Working, Phone)
		}
	}
	return setup, err
}

// Setup is the workspace's as it is now.
func (s *Codes) Setup(ctx context.Context, workspace int64) (Setup, error) {
	return SetupIn(s.on.Store.Read(ctx), workspace)
}

// Cached is the workspace's Setup as it was at most a second ago.
func (s *Codes) Cached(ctx context.Context, workspace int64) (Setup, error) {
	return s.setups.Get(ctx, workspace, func(ctx context.Context) (Setup, error) { return s.Setup(ctx, workspace) })
}

// Offer tells a campaign's blocks which ways in the workspace has.
func (*Codes) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	setup, err := SetupIn(tx, c.WorkspaceID)
	refs[WayRef] = []field.Option{}
	for _, way := range setup.Ways() {
		refs[WayRef] = append(refs[WayRef], field.Option{Value: string(way)})
	}
	if setup.hasLogin {
		refs[WayRef] = append(refs[WayRef], field.Option{Value: HostLogin})
	}
	return err
}

// Scope is what Settings may refer to.
func (s *Codes) Scope(ctx context.Context, workspace int64) (field.Scope, error) {
	scope := field.Scope{Refs: field.Refs{}}
	return scope, s.on.Webhooks.Offer(s.on.Store.Read(ctx), &campaign.Campaign{WorkspaceID: workspace}, scope.Refs)
}

var callingCodeForm = regexp.MustCompile(`^[1-9][0-9]{0,2}$`)

// Save replaces the Settings of the actor's workspace with input.
func (s *Codes) Save(ctx context.Context, actor identity.Actor, input *doc.Node) error {
	scope, err := s.Scope(ctx, actor.Workspace.ID)
	if err != nil {
		return err
	}
	settings, err := Schema().Read(input, scope)
	if err != nil {
		return err
	}
	for i, typed := range settings.CallingCodes {
		if settings.CallingCodes[i] = strings.TrimLeft(tidy(typed), "+0"); !callingCodeForm.MatchString(settings.CallingCodes[i]) {
			return fault.InField(doc.Index("callingCodes", i), "signin.error.callingCode")
		}
	}
	if settings.SMSEndpoint != "" && len(settings.CallingCodes) == 0 {
		return fault.InField("callingCodes", "signin.error.noCallingCode")
	}
	defer s.setups.Forget(actor.Workspace.ID)
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		before, err := SetupIn(tx, actor.Workspace.ID)
		return errors.Join(err,
			tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&settingsRow{actor.Workspace.ID, settings}).Error,
			actor.Record(tx, "signin.changed", actor.Workspace.Name, before.Settings, settings))
	})
}

// account holds no contact, so deleting the profile leaves none behind.
type account struct {
	ContactKey  string `gorm:"primaryKey"`
	Participant string
}

func (account) TableName() string { return "contact_accounts" }

func keyOf(workspace int64, contact Contact) string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %s", workspace, contact.Mailbox()))
	return hex.EncodeToString(digest[:16])
}

func accountIn(tx *gorm.DB, key string) (identity.Participant, error) {
	var found account
	err := tx.Find(&found, "contact_key = ?", key).Error
	return identity.Participant{ID: found.Participant}, err
}

// Vouch names the participant of a contact that has been proven. It never looks at profiles,
// so it cannot lead into the account of a host's user who has the same address.
func (s *Codes) Vouch(ctx context.Context, workspace int64, contact Contact) (voucher identity.Voucher, err error) {
	voucher.Claims = doc.NewMap().Set(string(contact.Way()), doc.Text(string(contact)))
	err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		made := account{keyOf(workspace, contact), idPrefix + strings.ToLower(rand.Text())}
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&made).Error; err != nil {
			return err
		}
		voucher.Participant, err = accountIn(tx, made.ContactKey)
		return err
	})
	return voucher, err
}

// Proven is the contact in a profile by which its participant signs in, or empty.
func (s *Codes) Proven(ctx context.Context, profile identity.Profile) (Contact, error) {
	if !strings.HasPrefix(profile.Participant, idPrefix) {
		return "", nil
	}
	for _, contact := range []Contact{Contact(profile.Email), Contact(profile.Phone)} {
		if owner, err := accountIn(s.on.Store.Read(ctx), keyOf(profile.WorkspaceID, contact)); err != nil || owner.ID == profile.Participant {
			return contact, err
		}
	}
	return "", nil
}
