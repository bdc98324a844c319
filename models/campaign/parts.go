package campaign

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// MaxParts bounds one section of Parts.
const MaxParts = 100

// PartSection is a Section of named settings, which the console lists and edits with no screen of its own.
// The strings "parts.<key>", "parts.<key>.help" and "field.ref.<ref>" describe it.
type PartSection interface {
	Section
	// Ref is the kind by which references name a part.
	Ref() string
	// Schema describes a part of one of the Variants. Where there are none, any name will do.
	Schema(variant string) field.Schema
	Variants() []Variant
	// Summaries has a few words on each part, by key, or none.
	Summaries(ctx context.Context, c *Campaign) (map[string]i18n.Text, error)
	// Save stores one part, and creates it if it is new. Create refuses a key that is taken.
	Save(edit *Edit, key string, settings *doc.Node) error
	Create(edit *Edit, key string, settings *doc.Node) error
	Remove(edit *Edit, key string) error
}

// Part is one entry of Parts. It is shared, and must not be changed.
type Part[T any] struct {
	Key string
	// Label is the setting "name", or the key when there is none.
	Label    string
	Settings T
	// Own is what the section's Variety made of the part, and nil if its kind is no longer known.
	Own any
	// Digest names this version of the part's JSON.
	Digest string
}

// PartChange is what an edit does to one part. Before is nil for a new one, and After for one that is removed.
type PartChange[T any] struct {
	Key           string
	Before, After *T
	// Stored is the part's new JSON.
	Stored string
	// Node is where the part was written, for faults. It may be nil.
	Node *doc.Node
}

// Parts keeps a section whose entries are all settings T, such as cards.
type Parts[T any] struct {
	// OnChange, if set, may refuse a change, or follow it up within the edit.
	OnChange func(edit *Edit, change PartChange[T]) error
	// Later are the kinds of reference to sections that a file applies after this one. Its owner checks them as a Settler.
	Later []string
	// Variety, if set, lets each part be of a kind that has settings of its own.
	Variety *Variety
	// Summary, if set, says in a few words what a part gives.
	Summary func(*Campaign, Part[T]) i18n.Text

	key, ref string
	schema   field.Typed[T]
	loaded   *Memo[[]Part[T]]
}

type partRow struct {
	ID, CampaignID int64
	Section, Slug  string
	Position       int
	Settings       string
}

func (partRow) TableName() string { return "campaign_parts" }

// NewParts makes the section with that key in the file. Its fields' strings start with ref.
func NewParts[T any](store *db.DB, key, ref string) *Parts[T] {
	s := &Parts[T]{key: key, ref: ref, schema: field.For[T](ref)}
	s.loaded = NewSharedMemo(key,
		func(ctx context.Context, c *Campaign) ([]partRow, error) { return s.rows(store.Read(ctx), c) },
		func(_ context.Context, _ *Campaign, rows []partRow) ([]Part[T], error) { return s.decode(rows, nil) })
	return s
}

// Key is the section's key in the campaign file.
func (s *Parts[T]) Key() string { return s.key }

// Ref is the kind by which references name a part.
func (s *Parts[T]) Ref() string { return s.ref }

// List gives the campaign's parts in order, from a cache.
func (s *Parts[T]) List(ctx context.Context, c *Campaign) ([]Part[T], error) {
	return s.loaded.Get(ctx, c)
}

// Summaries has the Summary of each part, by key.
func (s *Parts[T]) Summaries(ctx context.Context, c *Campaign) (map[string]i18n.Text, error) {
	parts, err := s.List(ctx, c)
	summaries := map[string]i18n.Text{}
	for i := 0; i < len(parts) && s.Summary != nil; i++ {
		summaries[parts[i].Key] = s.Summary(c, parts[i])
	}
	return summaries, err
}

// Get finds one part, or is NotFound.
func (s *Parts[T]) Get(ctx context.Context, c *Campaign, key string) (Part[T], error) {
	parts, err := s.List(ctx, c)
	if at := slices.IndexFunc(parts, func(part Part[T]) bool { return part.Key == key }); at >= 0 {
		return parts[at], nil
	}
	return Part[T]{}, cmp.Or[error](err, fault.Of(fault.NotFound))
}

func (s *Parts[T]) rows(tx *gorm.DB, c *Campaign) (rows []partRow, err error) {
	err = tx.Where("campaign_id = ? AND section = ?", c.ID, s.key).Order("position, id").Find(&rows).Error
	return rows, err
}

// Load is List within tx.
func (s *Parts[T]) Load(tx *gorm.DB, c *Campaign) ([]Part[T], error) { return s.decode(s.rows(tx, c)) }

func (s *Parts[T]) decode(rows []partRow, err error) ([]Part[T], error) {
	parts := make([]Part[T], len(rows))
	for i, row := range rows {
		var named struct{ Name string }
		err = errors.Join(err, json.Unmarshal([]byte(row.Settings), &parts[i].Settings), json.Unmarshal([]byte(row.Settings), &named))
		parts[i].Key, parts[i].Label, parts[i].Digest = row.Slug, cmp.Or(named.Name, row.Slug), Digest(row.Settings)
		parts[i].Own = s.Variety.ownOf(row.Settings)
	}
	return parts, err
}

// Export gives the parts as the file has them.
func (s *Parts[T]) Export(tx *gorm.DB, c *Campaign) (*doc.Node, error) {
	rows, err := s.rows(tx, c)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	section := doc.NewMap()
	for _, row := range rows {
		section.Set(row.Slug, doc.From(json.RawMessage(row.Settings)))
	}
	return section, nil
}

// Shift moves the parts' dates.
func (s *Parts[T]) Shift(node *doc.Node, shift field.Shift) {
	for _, part := range node.Entries() {
		shift.Apply(s.Schema(part.Get(VariantKey).Scalar()), part)
	}
}

// Offer lists the parts, for steps and blocks to name.
func (s *Parts[T]) Offer(tx *gorm.DB, c *Campaign, refs field.Refs) error {
	parts, err := s.Load(tx, c)
	refs[s.ref] = nil
	for _, part := range parts {
		refs[s.ref] = append(refs[s.ref], field.Option{Value: part.Key, Label: part.Label})
	}
	return err
}
