// Package campaignfile owns the campaign as one file: its settings and every registered section.
package campaignfile

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Files applies and exports campaign files.
type Files struct {
	store     *db.DB
	campaigns *campaign.Campaigns
}

// New returns the files of campaigns.
func New(store *db.DB, campaigns *campaign.Campaigns) *Files { return &Files{store, campaigns} }

// Apply makes the campaign equal to the file, whole or not at all, and creates it if it is new.
func (f *Files) Apply(ctx context.Context, actor identity.Actor, slug string, file *doc.Node) (*campaign.Campaign, error) {
	return f.put(ctx, actor, slug, file, nothing, nothing)
}

// Create is Apply for a slug that must not be taken.
func (f *Files) Create(ctx context.Context, actor identity.Actor, slug string, file *doc.Node) (*campaign.Campaign, error) {
	return f.put(ctx, actor, slug, file, (*campaign.Edit).RequireNew, nothing)
}

// Check is the export that would follow Apply, which it runs and rolls back. Approvals and freezes are not asked.
func (f *Files) Check(ctx context.Context, actor identity.Actor, slug string, file *doc.Node) (result *doc.Node, err error) {
	undo := errors.New("only a check")
	_, err = f.put(ctx, actor, slug, file, nothing, func(edit *campaign.Edit) (err error) {
		for _, section := range f.campaigns.Sections() {
			if settler, ok := section.(campaign.Settler); ok && err == nil {
				err = settler.Settle(edit)
			}
		}
		if err == nil {
			result, err = f.ExportIn(edit.Tx, edit.Campaign)
		}
		return cmp.Or(err, undo)
	})
	if errors.Is(err, undo) {
		return result, nil
	}
	return nil, err
}

func nothing(*campaign.Edit) error { return nil }

func (f *Files) put(ctx context.Context, actor identity.Actor, slug string, file *doc.Node, before, after func(*campaign.Edit) error) (*campaign.Campaign, error) {
	if file.IsEmpty() {
		return nil, file.Fault("campaign.error.emptyFile")
	}
	var sectionKeys []string
	for _, section := range f.campaigns.Sections() {
		sectionKeys = append(sectionKeys, section.Key())
	}
	known := append(campaign.SettingsSchema().Schema.Keys(), sectionKeys...)
	for _, entry := range file.Entries() {
		if !slices.Contains(known, entry.Key) {
			return nil, field.Unknown(entry, entry.Key, known)
		}
	}
	return f.campaigns.Put(ctx, actor, slug, file.Without(sectionKeys...), func(edit *campaign.Edit) error {
		if err := before(edit); err != nil {
			return err
		}
		for _, section := range f.campaigns.Sections() {
			if err := section.Apply(edit, file.Get(section.Key())); err != nil {
				return err
			}
		}
		return after(edit)
	})
}

// Export is the campaign's file. Applying it changes nothing.
func (f *Files) Export(ctx context.Context, workspace int64, slug string) (file *doc.Node, err error) {
	err = f.store.Snapshot(ctx, func(tx *gorm.DB) error {
		found, err := campaign.Find(tx, workspace, slug)
		if err != nil {
			return err
		}
		file, err = f.ExportIn(tx, found)
		return err
	})
	return file, err
}

// ExportIn is Export within tx.
func (f *Files) ExportIn(tx *gorm.DB, c *campaign.Campaign) (file *doc.Node, err error) {
	file = doc.From(c.Settings())
	for _, section := range f.campaigns.Sections() {
		part, failed := section.Export(tx, c)
		err = errors.Join(err, failed)
		file.Set(section.Key(), part)
	}
	return file, err
}
