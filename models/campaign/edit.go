package campaign

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
	"waggle/models/identity"
	"waggle/models/trail"
)

// Edit is one change to a campaign, under way. It holds the campaign's row, so edits to
// one campaign run one at a time, and it commits whole or not at all.
type Edit struct {
	Tx       *gorm.DB
	Campaign *Campaign
	// Before is the campaign as the edit found it. For a new one it is a draft with no id.
	Before Campaign
	Actor  identity.Actor
	Now    time.Time
	// Deeds are what it has recorded so far.
	Deeds []Deed
	// Approved is set on a change that a second person has agreed to.
	Approved bool

	sections []Section
	offerers []Offerer
	deleted  bool
}

// Scope is what settings may refer to, with this edit's changes so far.
func (e *Edit) Scope() (field.Scope, error) { return scopeOf(e.Tx, e.Campaign, e.offerers) }

// Record adds an entry to the audit log. Part names a pool, task or page, or is empty for the campaign itself.
// The log has the name in its state, if there is one, in place of its key.
func (e *Edit) Record(action, part string, before, after any) error {
	e.Deeds = append(e.Deeds, Deed{action, part, before, after})
	target := e.Campaign.Name
	if part != "" {
		name := cmp.Or(doc.From(after).Get("name").Scalar(), doc.From(before).Get("name").Scalar())
		if section, _, isInSection := strings.Cut(part, trail.Within); name != "" && isInSection {
			name = section + trail.Within + name
		}
		target += trail.Within + cmp.Or(name, part)
	}
	return e.Actor.Record(e.Tx, action, target, before, after)
}

// Configure changes the campaign's own settings.
func (e *Edit) Configure(settings *doc.Node) error {
	before := e.Campaign.Settings()
	if err := e.Campaign.configure(settings); err != nil {
		return err
	}
	after := e.Campaign.Settings()
	switch {
	case e.Campaign.ID == 0:
		if err := e.Tx.Create(e.Campaign).Error; err != nil {
			return err
		}
		return e.Record("campaign.created", "", nil, after)
	case after != before:
		return e.Record("campaign.changed", "", before, after)
	}
	return nil
}

// Change runs change on an existing campaign. It may run more than once.
// When it returns, this node's cache is current, and every other node's is within a second.
func (s *Campaigns) Change(ctx context.Context, actor identity.Actor, slug string, change func(*Edit) error) (*Campaign, error) {
	return s.edit(ctx, actor, slug, func(edit *Edit) error {
		if edit.Campaign.ID == 0 {
			return fault.Of(fault.NotFound)
		}
		return change(edit)
	})
}

// Put configures the campaign, creating it if it is new, and then runs change in the same edit.
func (s *Campaigns) Put(ctx context.Context, actor identity.Actor, slug string, settings *doc.Node, change func(*Edit) error) (*Campaign, error) {
	if !field.IsSlug(slug) {
		return nil, fault.InField("slug", "field.error.slug")
	}
	put := func(edit *Edit) error {
		if err := edit.Configure(settings); err != nil {
			return err
		}
		return change(edit)
	}
	changed, err := s.edit(ctx, actor, slug, put)
	if db.IsDuplicate(err) { // another node created it at the same moment
		return s.edit(ctx, actor, slug, put)
	}
	return changed, err
}

// Create makes a campaign, and refuses a slug that is taken.
func (s *Campaigns) Create(ctx context.Context, actor identity.Actor, slug string, settings *doc.Node) (*Campaign, error) {
	return s.Put(ctx, actor, slug, settings, (*Edit).RequireNew)
}

// RequireNew refuses an edit of a campaign that existed before.
func (e *Edit) RequireNew() error {
	if e.Before.ID != 0 {
		return fault.InField("slug", "campaign.error.slugTaken", "slug", e.Campaign.Slug)
	}
	return nil
}

// SetStatus takes a campaign live, pauses it or resumes it.
func (s *Campaigns) SetStatus(ctx context.Context, actor identity.Actor, slug string, status Status) (*Campaign, error) {
	return s.Change(ctx, actor, slug, func(edit *Edit) error {
		if status != Live && status != Paused {
			return fault.InField("status", "field.error.choice", "text", string(status), "choices", "live, paused")
		}
		if edit.Before.Status == status {
			return nil
		}
		edit.Campaign.Status = status
		return edit.Record("campaign."+string(status), "", map[string]Status{"status": edit.Before.Status}, map[string]Status{"status": status})
	})
}

// SetArchived archives a campaign or restores it. Archiving pauses one that could still take plays.
func (s *Campaigns) SetArchived(ctx context.Context, actor identity.Actor, slug string, archived bool) (*Campaign, error) {
	return s.Change(ctx, actor, slug, func(edit *Edit) error {
		if edit.Campaign.Archived = archived; edit.Before.Archived == archived {
			return nil
		}
		if !archived {
			return edit.Record("campaign.restored", "", nil, nil)
		}
		if edit.mayTakePlays() {
			edit.Campaign.Status = Paused
		}
		return edit.Record("campaign.archived", "", map[string]Status{"status": edit.Before.Status}, map[string]Status{"status": edit.Campaign.Status})
	})
}

func (e *Edit) mayTakePlays() bool { return e.Campaign.Status == Live && e.Now.Before(e.Campaign.Ends) }

// Delete removes a draft with everything in it. A section refuses if it has given anything out.
func (s *Campaigns) Delete(ctx context.Context, actor identity.Actor, slug string) error {
	_, err := s.Change(ctx, actor, slug, func(edit *Edit) error {
		if edit.Campaign.Status != Draft {
			return fault.New(fault.Conflict, "campaign.error.notDraft")
		}
		for _, section := range s.sections {
			if err := section.Apply(edit, nil); err != nil {
				return err
			}
		}
		edit.deleted = true
		return errors.Join(edit.Tx.Delete(edit.Campaign).Error, edit.Record("campaign.deleted", "", edit.Campaign.Settings(), nil))
	})
	return err
}

func (s *Campaigns) edit(ctx context.Context, actor identity.Actor, slug string, change func(*Edit) error) (*Campaign, error) {
	var edit *Edit
	err := s.store.Write(ctx, func(tx *gorm.DB) error {
		found, err := Find(db.ForUpdate(tx), actor.Workspace.ID, slug)
		if fault.Is(err, fault.NotFound) {
			found = &Campaign{WorkspaceID: actor.Workspace.ID, Slug: slug, Timezone: actor.Workspace.Timezone, Currency: money.Currency(actor.Workspace.Currency), Status: Draft}
		} else if err != nil {
			return err
		}
		edit = &Edit{Tx: tx, Campaign: found, Before: *found, Actor: actor, Now: s.now(), sections: s.sections, offerers: s.offerers}
		judge := func() error { return nil }
		if s.Guard != nil {
			if judge, err = s.Guard.Watch(edit); err != nil {
				return err
			}
		}
		if err := change(edit); err != nil || edit.deleted {
			return err
		}
		if err := edit.finish(); err != nil {
			return err
		}
		return judge()
	})
	if err != nil && s.Guard != nil {
		err = s.Guard.Undone(ctx, err)
	}
	if err != nil {
		return nil, err
	}
	s.cache.forget(ctx, actor.Workspace.ID, slug)
	return edit.Campaign, nil
}

func (e *Edit) finish() error {
	for _, section := range e.sections {
		if settler, ok := section.(Settler); ok {
			if err := settler.Settle(e); err != nil {
				return err
			}
		}
	}
	e.Campaign.Archived = e.Campaign.Archived && !e.mayTakePlays()
	e.Campaign.Revision++
	return e.Tx.Save(e.Campaign).Error
}

// Amend is Put for a change that configures the campaign itself, where it has to.
func (s *Campaigns) Amend(ctx context.Context, actor identity.Actor, slug string, change func(*Edit) error) (*Campaign, error) {
	return s.edit(ctx, actor, slug, change)
}
