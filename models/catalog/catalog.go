// Package catalog owns shops and their products, the calls in which they enter products for a sale, and the shelves that show them.
package catalog

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"golang.org/x/text/width"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/search"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/notify"
)

// Ground is what the catalogue stands on.
type Ground struct {
	Store     *db.DB
	Events    *ledger.Events
	Campaigns *campaign.Campaigns
	Notices   *notify.Notices
	// Search is nil without OpenSearch.
	Search *search.Client
	Now    func() time.Time
}

// Catalog keeps every workspace's.
type Catalog struct {
	// MayReprice, if set, can refuse a review of entries, or the loss of an approved one. Both change what the checkout charges.
	MayReprice func(*gorm.DB, identity.Actor, *campaign.Campaign) error
	// Calls and Shelves are the campaign file's sections of those names.
	Calls   Calls
	Shelves Shelves

	on     Ground
	stamps cache.Cache[int64, string]
	deals  cache.Cache[string, []Deal]
	shown  cache.Cache[string, Shown]
	joined cache.Cache[string, map[string][]string]
}

// Calls is the campaign file's section "calls".
type Calls struct{ *campaign.Parts[Call] }

// Settle keeps what a call refers to.
func (s Calls) Settle(edit *campaign.Edit) error { return s.KeepRefs(edit) }

// New returns the catalogue on the ground's store.
func New(on Ground) *Catalog {
	s := &Catalog{
		Calls: Calls{campaign.NewParts[Call](on.Store, "calls", "call")}, on: on,
		stamps: cache.New[int64, string](cache.Bounds{Size: 1000, FreshFor: 500 * time.Millisecond}),
		deals:  cache.New[string, []Deal](cache.Bounds{Size: 100_000, FreshFor: 10 * time.Minute}),
		shown:  cache.New[string, Shown](cache.Bounds{Size: 20_000, FreshFor: 10 * time.Minute}),
		joined: cache.New[string, map[string][]string](cache.Bounds{Size: 100, FreshFor: 10 * time.Minute}),
	}
	s.Shelves = Shelves{campaign.NewParts[Shelf](on.Store, "shelves", "shelf"), s}
	s.Calls.OnChange = s.followCall
	on.Events.Subscribe("sold", ledger.Named(Sold), countSold)
	return s
}

// stamp is new after every change to a workspace's catalogue, and is part of the key of all that is cached of it.
type stamp struct {
	WorkspaceID int64 `gorm:"primaryKey"`
	Stamp       string
}

func (stamp) TableName() string { return "catalog_stamps" }

// stampOf is at most half a second old, and empty for a workspace that has no catalogue.
func (s *Catalog) stampOf(ctx context.Context, workspace int64) (string, error) {
	return s.stamps.Get(ctx, workspace, func(ctx context.Context) (string, error) {
		var found stamp
		err := s.on.Store.Read(ctx).Limit(1).Find(&found, "workspace_id = ?", workspace).Error
		return found.Stamp, err
	})
}

// Desk is the catalogue in one caller's hands. Its methods check whose shop it is, but no permission.
type Desk struct {
	Actor identity.Actor
	// Own is the only shop that a merchant can see, and empty for staff.
	Own     string
	catalog *Catalog
}

// Desk is that of staff, or of a key.
func (s *Catalog) Desk(actor identity.Actor) Desk { return Desk{Actor: actor, catalog: s} }

// write takes the stamp's lock first, so a workspace's changes run one at a time.
func (d Desk) write(ctx context.Context, change func(*gorm.DB) error) error {
	defer d.catalog.stamps.Forget(d.Actor.Workspace.ID)
	return d.catalog.on.Store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&stamp{d.Actor.Workspace.ID, rand.Text()}).Error; err != nil {
			return err
		}
		return change(tx)
	})
}

func (d Desk) read(ctx context.Context) *gorm.DB { return d.catalog.on.Store.Read(ctx) }

// own narrows a query to the merchant's shop, which is in column.
func (d Desk) own(tx *gorm.DB, column string) *gorm.DB {
	if d.Own == "" {
		return tx
	}
	return tx.Where(column+" = ?", d.Own)
}

// fold makes letter case and width count for nothing, in any language and on either database.
func fold(texts ...string) string {
	return strings.ToLower(width.Fold.String(strings.Join(texts, "\n")))
}

// wordsOf gives the first ten of a search.
func wordsOf(text string) []string {
	words := strings.Fields(fold(text))
	return words[:min(len(words), 10)]
}

// matching keeps the rows whose column of folded words holds each of these. Chinese needs no breaks between them.
func matching(tx *gorm.DB, words string) *gorm.DB {
	for _, word := range wordsOf(words) {
		tx = db.Containing(tx, word, "words")
	}
	return tx
}

// Page asks for part of a list, newest first.
type Page struct {
	Search string
	// Before is the number at which the previous page ended.
	Before int64
	Limit  int
}

func (p Page) of(tx *gorm.DB) *gorm.DB {
	if p.Before > 0 {
		tx = tx.Where("id < ?", p.Before)
	}
	return matching(tx, p.Search).Order("id DESC").Limit(p.Limit)
}
