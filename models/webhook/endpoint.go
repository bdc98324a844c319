// Package webhook owns calls out to the host: a workspace's endpoints, the webhooks that are sent to them
// after a commit, and the command that asks one before. All follow Standard Webhooks.
package webhook

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/guard"
	"waggle/internal/secret"
	"waggle/models/campaign"
	"waggle/models/identity"
)

const (
	// RefKind is how settings refer to an endpoint.
	RefKind = "endpoint"
	// MaxEndpoints bounds a workspace's endpoints.
	MaxEndpoints = 20
	// Overlap is how long calls are also signed with the secret before a rotation.
	Overlap     = 24 * time.Hour
	secretBytes = 32
)

// Off is why an endpoint gets nothing, and empty while it is on. The string "webhook.off.<reason>" explains it.
type Off string

// Staff pause an endpoint. The rest are Waggle's own doing.
const (
	Paused     Off = "paused"
	Gone       Off = "gone"
	Failing    Off = "failing"
	Backlogged Off = "backlogged"
)

// Endpoint is an address of the host.
type Endpoint struct {
	ID          int64    `json:"-"`
	WorkspaceID int64    `json:"-"`
	Name        string   `json:"name"`
	URL         string   `json:"url"`
	Events      []string `json:"events" gorm:"serializer:json"`
	Off         Off      `json:"off,omitempty" doc:"Why it gets nothing: paused, gone, failing or backlogged. Absent while it is on."`
	// Origin is where the console or the API was reached when the endpoint was saved.
	Origin string `json:"-"`
	// Secret and OldSecret are sealed.
	Secret         string    `json:"-"`
	OldSecret      string    `json:"-"`
	OldUntilMilli  int64     `json:"-"`
	DeliveredMilli int64     `json:"-"`
	CreatedAt      time.Time `json:"createdAt"`
}

// TableName is GORM's hook.
func (Endpoint) TableName() string { return "webhook_endpoints" }

// label ties a sealed secret to its endpoint.
func (e Endpoint) label() string {
	return "webhook secret " + strconv.FormatInt(e.WorkspaceID, 10) + "/" + e.Name
}

// Settings are what an admin chooses about an endpoint.
type Settings struct {
	URL    string   `json:"url" field:"required,url"`
	Events []string `json:"events" doc:"The events that it gets. With none, it serves only the steps that name it."`
	Paused bool     `json:"paused"`
	// Origin, unless empty, is where the caller reached Waggle. Without WAGGLE_URL it starts the links in notices.
	Origin string `json:"-"`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("webhook") }

// Settings are the endpoint's own.
func (e Endpoint) Settings() Settings { return Settings{e.URL, e.Events, e.Off != "", e.Origin} }

// logged leaves the path and the query out of the audit log, because some hosts put a token there.
func (e Endpoint) logged() Settings {
	settings := e.Settings()
	if address, err := url.Parse(e.URL); err == nil {
		settings.URL = address.Scheme + "://" + address.Host
	}
	return settings
}

// Config is what Webhooks stand on.
type Config struct {
	Store  *db.DB
	Secret *secret.Secret
	Log    *slog.Logger
	Now    func() time.Time
	// AllowPrivate are the networks that may be called although they are not public.
	AllowPrivate []netip.Prefix
	// Offline sends nothing, and lets every callHost pass.
	Offline bool
}

// Webhooks keeps every workspace's endpoints, and calls them.
type Webhooks struct {
	Config
	client *http.Client
	topics []Topic
	// breakers has a *breaker for each endpoint that callHost has asked, by id.
	breakers sync.Map
}

// New makes Webhooks that send nothing until Run.
func New(config Config) *Webhooks {
	return &Webhooks{Config: config, client: guard.Client(config.AllowPrivate, SendTimeout)}
}

// Offer lets a campaign's settings pick the workspace's endpoints.
func (*Webhooks) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	var names []string
	err := tx.Model(&Endpoint{}).Where("workspace_id = ?", c.WorkspaceID).Order("name").Pluck("name", &names).Error
	refs[RefKind] = make([]field.Option, len(names))
	for i, name := range names {
		refs[RefKind][i] = field.Option{Value: name, Label: name}
	}
	return err
}

// All gives a workspace's endpoints by name.
func (s *Webhooks) All(ctx context.Context, workspace int64) ([]Endpoint, error) {
	found := []Endpoint{}
	err := s.Store.Read(ctx).Where("workspace_id = ?", workspace).Order("name").Find(&found).Error
	return found, err
}

// Get is one endpoint, or NotFound.
func (s *Webhooks) Get(ctx context.Context, workspace int64, name string) (Endpoint, error) {
	return find(s.Store.Read(ctx), workspace, name)
}

func find(tx *gorm.DB, workspace int64, name string) (found Endpoint, err error) {
	err = tx.Take(&found, "workspace_id = ? AND name = ?", workspace, name).Error
	return found, db.Found(err)
}

func (s *Webhooks) apply(endpoint *Endpoint, settings Settings) error {
	address, err := url.Parse(settings.URL)
	if err != nil || address.Hostname() == "" || address.Scheme != "http" && address.Scheme != "https" || address.User != nil {
		return fault.InField("url", "webhook.error.url")
	}
	if guard.RefusesLiteral(address.Hostname(), s.AllowPrivate) {
		return fault.InField("url", "webhook.failure.private")
	}
	for _, event := range settings.Events {
		if !slices.Contains(s.Topics(), event) {
			return fault.InField("events", "field.error.choice", "text", event, "choices", strings.Join(s.Topics(), ", "))
		}
	}
	endpoint.URL, endpoint.Origin = settings.URL, cmp.Or(settings.Origin, endpoint.Origin)
	endpoint.Events = slices.DeleteFunc(s.Topics(), func(event string) bool { return !slices.Contains(settings.Events, event) })
	if !settings.Paused {
		endpoint.Off = ""
	} else if endpoint.Off == "" {
		endpoint.Off = Paused
	}
	return nil
}

func (s *Webhooks) newSecret(endpoint *Endpoint) string {
	key := make([]byte, secretBytes)
	_, _ = rand.Read(key) // it never fails
	plain := "whsec_" + base64.StdEncoding.EncodeToString(key)
	endpoint.Secret = s.Secret.Seal(endpoint.label(), plain)
	return plain
}

// Create adds an endpoint, and gives its secret.
func (s *Webhooks) Create(ctx context.Context, actor identity.Actor, name string, settings Settings) (Endpoint, string, error) {
	endpoint := Endpoint{WorkspaceID: actor.Workspace.ID, Name: name}
	if !field.IsSlug(name) {
		return endpoint, "", fault.InField("name", "field.error.slug")
	}
	if err := s.apply(&endpoint, settings); err != nil {
		return endpoint, "", err
	}
	plain := s.newSecret(&endpoint)
	err := s.Store.Write(ctx, func(tx *gorm.DB) error {
		var others int64
		if err := tx.Model(&Endpoint{}).Where("workspace_id = ?", endpoint.WorkspaceID).Count(&others).Error; err != nil {
			return err
		}
		if others >= MaxEndpoints {
			return fault.New(fault.Conflict, "webhook.error.tooMany", "limit", MaxEndpoints)
		}
		if err := tx.Create(&endpoint).Error; err != nil {
			return err
		}
		return actor.Record(tx, "webhook.created", name, nil, endpoint.logged())
	})
	if db.IsDuplicate(err) {
		err = fault.InField("name", "webhook.error.nameTaken", "name", name)
	}
	return endpoint, plain, err
}

// change runs on the locked endpoint.
func (s *Webhooks) change(ctx context.Context, actor identity.Actor, name string, change func(*gorm.DB, *Endpoint) error) (endpoint Endpoint, err error) {
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		if endpoint, err = find(db.ForUpdate(tx), actor.Workspace.ID, name); err != nil {
			return err
		}
		return change(tx, &endpoint)
	})
	return endpoint, err
}

// Change gives an endpoint other settings. Deliveries that are waiting go to its new address.
func (s *Webhooks) Change(ctx context.Context, actor identity.Actor, name string, settings Settings) (Endpoint, error) {
	return s.change(ctx, actor, name, func(tx *gorm.DB, endpoint *Endpoint) error {
		before := endpoint.logged()
		if err := s.apply(endpoint, settings); err != nil {
			return err
		}
		s.breakers.Delete(endpoint.ID)
		return errors.Join(tx.Save(endpoint).Error, actor.Record(tx, "webhook.changed", name, before, endpoint.logged()))
	})
}

// Rotate gives an endpoint a new secret. The one before signs beside it for Overlap.
func (s *Webhooks) Rotate(ctx context.Context, actor identity.Actor, name string) (plain string, err error) {
	_, err = s.change(ctx, actor, name, func(tx *gorm.DB, endpoint *Endpoint) error {
		endpoint.OldSecret, endpoint.OldUntilMilli = endpoint.Secret, s.Now().Add(Overlap).UnixMilli()
		plain = s.newSecret(endpoint)
		return errors.Join(tx.Save(endpoint).Error, actor.Record(tx, "webhook.rotated", name, nil, nil))
	})
	return plain, err
}

// Reveal gives an endpoint's secret, and notes in the audit log who saw it.
func (s *Webhooks) Reveal(ctx context.Context, actor identity.Actor, name string) (plain string, err error) {
	_, err = s.change(ctx, actor, name, func(tx *gorm.DB, endpoint *Endpoint) error {
		plain, err = s.Secret.Open(endpoint.label(), endpoint.Secret)
		return errors.Join(err, actor.Record(tx, "webhook.revealed", name, nil, nil))
	})
	return plain, err
}

// Delete removes an endpoint. Prune then removes its deliveries, which may be many.
func (s *Webhooks) Delete(ctx context.Context, actor identity.Actor, name string) error {
	_, err := s.change(ctx, actor, name, func(tx *gorm.DB, endpoint *Endpoint) error {
		s.breakers.Delete(endpoint.ID)
		return errors.Join(tx.Delete(endpoint).Error, actor.Record(tx, "webhook.deleted", name, endpoint.logged(), nil))
	})
	return err
}
