// Package audience owns saved audiences: rules, uploaded lists and look-alikes, each under a key that any campaign of the workspace may name.
package audience

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/lookalike"
	"waggle/models/people"
)

const (
	// RefKind is the kind by which references name an audience.
	RefKind      = "audience"
	maxAudiences = 500
)

// Kind is how an audience gets its members. It never changes. The string "audience.kind.<kind>" names it.
type Kind string

// A rule is worked out whenever it is asked about. The others keep a list in package people, under the audience's key.
const (
	ByRule      Kind = "rule"
	ByList      Kind = "list"
	ByLookalike Kind = "lookalike"
)

// Settings are one audience's. Their JSON is a stored format.
type Settings struct {
	Name       string    `json:"name" field:"required,max=60"`
	About      string    `json:"about,omitempty" field:"max=300"`
	Rule       *doc.Node `json:"rule,omitempty" field:"hidden" doc:"As for POST /audiences/count."`
	Parameters []string  `json:"parameters,omitempty" field:"max=3,options=stores|radius|days" doc:"Which of stores, radius and days a user of the rule may set."`
	Lookalike  *doc.Node `json:"lookalike,omitempty" field:"hidden" doc:"One of audience, shop and items, and optionally event, within, size and operators."`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("audience") }

// Build is how a list of members came to be. Its JSON is a stored format.
type Build struct {
	At       time.Time         `json:"at,omitzero" doc:"When the members were last replaced."`
	Listed   int64             `json:"listed,omitempty" doc:"How many they were then."`
	Repeated int64             `json:"repeated,omitempty" doc:"Rows of the file that repeated an id."`
	Job      int64             `json:"job,omitempty" doc:"The latest search for look-alikes."`
	Report   *lookalike.Report `json:"report,omitempty" doc:"Of the latest search that succeeded."`
}

// Audience is a stored one.
type Audience struct {
	WorkspaceID int64     `json:"-" gorm:"primaryKey"`
	Slug        string    `json:"key" gorm:"primaryKey"`
	Kind        Kind      `json:"kind" doc:"rule, list or lookalike."`
	Settings    Settings  `json:"settings" gorm:"serializer:json"`
	Build       Build     `json:"build,omitzero" gorm:"serializer:json"`
	SavedAt     time.Time `json:"savedAt"`
}

// TableName is GORM's hook.
func (Audience) TableName() string { return "audiences" }

// Ground is what audiences stand on.
type Ground struct {
	Store  *db.DB
	Jobs   *job.Runner
	People *people.People
	Now    func() time.Time
	// ProductsOf lists the ids of a shop's products, and is NotFound for a shop that does not exist.
	ProductsOf func(ctx context.Context, workspace int64, shop string) ([]string, error)
}

// Audiences keeps every workspace's.
type Audiences struct {
	// Operators are those that a look-alike audience may use.
	Operators lookalike.Kinds

	on      Ground
	finders []Finder
	stamps  cache.Cache[int64, string]
	books   cache.Cache[string, book]
}

// New returns the audiences on the ground's store.
func New(on Ground) *Audiences {
	s := &Audiences{
		Operators: lookalike.NewKinds(), on: on,
		stamps: cache.New[int64, string](cache.Bounds{Size: 1000, FreshFor: 500 * time.Millisecond}),
		books:  cache.New[string, book](cache.Bounds{Size: 200, FreshFor: 10 * time.Minute}),
	}
	on.Jobs.Handle(searchJob, s.search)
	return s
}

// stamp is new after every change to a workspace's audiences.
type stamp struct {
	WorkspaceID int64 `gorm:"primaryKey"`
	Stamp       string
}

func (stamp) TableName() string { return "audience_stamps" }

// write takes the stamp's lock first, so that two edits cannot each pass a check and together make a cycle.
func (s *Audiences) write(ctx context.Context, workspace int64, change func(*gorm.DB) error) error {
	defer s.stamps.Forget(workspace)
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&stamp{workspace, rand.Text()}).Error; err != nil {
			return err
		}
		return change(tx)
	})
}

// book has a workspace's audiences by key, ready to be asked about.
type book map[string]page

type page struct {
	Audience
	rule people.Rule
}

// bookOf is at most half a second old, and shared.
func (s *Audiences) bookOf(ctx context.Context, workspace int64) (book, error) {
	version, err := s.stamps.Get(ctx, workspace, func(ctx context.Context) (string, error) {
		var found stamp
		err := s.on.Store.Read(ctx).Limit(1).Find(&found, "workspace_id = ?", workspace).Error
		return found.Stamp, err
	})
	if version == "" || err != nil {
		return nil, err
	}
	return s.books.Get(ctx, version, func(ctx context.Context) (book, error) {
		all, err := load(s.on.Store.Read(ctx), workspace)
		pages := make(book, len(all))
		for _, each := range all {
			rule, unread := each.rule()
			pages[each.Slug], err = page{each, rule}, errors.Join(err, unread)
		}
		return pages, err
	})
}

func (a Audience) rule() (people.Rule, error) {
	if a.Kind == ByRule {
		return people.ParseRule(a.Settings.Rule)
	}
	return people.Rule{List: a.Slug}, nil
}

func load(tx *gorm.DB, workspace int64) ([]Audience, error) {
	all := []Audience{}
	err := tx.Find(&all, "workspace_id = ?", workspace).Error
	slices.SortFunc(all, func(a, b Audience) int {
		return cmp.Or(cmp.Compare(a.Settings.Name, b.Settings.Name), cmp.Compare(a.Slug, b.Slug))
	})
	return all, err
}

// List gives a workspace's audiences by name.
func (s *Audiences) List(ctx context.Context, workspace int64) ([]Audience, error) {
	return load(s.on.Store.Read(ctx), workspace)
}

func find(tx *gorm.DB, workspace int64, key string) (found Audience, err error) {
	err = db.Found(tx.Take(&found, "workspace_id = ? AND slug = ?", workspace, key).Error)
	return found, err
}

// Get reads one, or is NotFound.
func (s *Audiences) Get(ctx context.Context, workspace int64, key string) (Audience, error) {
	return find(s.on.Store.Read(ctx), workspace, key)
}

// Offer lists the workspace's audiences, for a campaign's settings to name.
func (*Audiences) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	all, err := load(tx, c.WorkspaceID)
	refs[RefKind] = nil
	for _, each := range all {
		refs[RefKind] = append(refs[RefKind], field.Option{Value: each.Slug, Label: each.Settings.Name})
	}
	return err
}

// Refs are the workspace's audiences and sets of scores, for forms outside a campaign.
func (s *Audiences) Refs(ctx context.Context, workspace int64) (field.Refs, error) {
	refs := field.Refs{ScoresRef: nil}
	sets, err := s.ScoreSets(ctx, workspace)
	for _, set := range sets {
		refs[ScoresRef] = append(refs[ScoresRef], field.Option{Value: set.Slug, Label: set.Slug})
	}
	return refs, errors.Join(err, s.Offer(s.on.Store.Read(ctx), &campaign.Campaign{WorkspaceID: workspace}, refs))
}

func missing(code fault.Code, key string) error {
	return fault.New(code, "audience.error.missing", "key", key)
}
