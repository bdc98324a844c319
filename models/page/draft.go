package page

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Edit is one action from one open builder.
type Edit struct {
	// Editor is a random name that the builder gave itself when it opened. It numbers its edits from 1.
	Editor string `json:"editor"`
	Number int64  `json:"number"`
	// Revision is the last one of which the builder has shown everything.
	Revision int64 `json:"revision"`
	// Insists applies the edit even over a change that its editor has not seen, having been told of it.
	Insists bool   `json:"insists"`
	Action  Action `json:"action"`
	// Lang is the language of a new block's sample, where the page has none of its own.
	Lang i18n.Lang `json:"-"`
}

// Edited is the outcome of an Edit.
type Edited struct {
	Page *Page
	// Undo reverses the edit. It is nil for an edit that had been applied before.
	Undo *Action
}

// Edit applies one action to a draft. It leaves the campaign's revision alone, and writes
// to the audit log only for an editor's first edit.
func (p *Pages) Edit(ctx context.Context, actor identity.Actor, c *campaign.Campaign, slug string, edit Edit) (edited Edited, err error) {
	if !field.IsSlug(edit.Editor) {
		return edited, fault.InField("editor", "field.error.slug")
	}
	scope := field.Scope{Zone: c.Zone()}
	if edit.Action.Kind != "" {
		if scope, err = p.campaigns.Scope(ctx, c); err != nil {
			return edited, err
		}
	}
	err = p.store.Write(ctx, func(tx *gorm.DB) error {
		found, err := p.find(db.ForUpdate(tx), c, slug)
		if err != nil {
			return err
		}
		edited = Edited{Page: found}
		if found.Marks.hasApplied(edit) {
			return nil
		}
		if !found.Marks.knows(edit.Editor) {
			if err := actor.Record(tx, "page.edited", c.Name+" / "+slug, nil, nil); err != nil {
				return err
			}
		}
		undo, err := found.edit(tree{&found.Draft.Block, p.kinds, scope, found.Draft.Own().Lang(edit.Lang)}, edit, actor.Name)
		if err != nil {
			return err
		}
		edited.Undo, found.EditedAt = &undo, p.now().UTC()
		if found.StoredDraft, err = found.Draft.encode(); err != nil {
			return err
		}
		return tx.Omit("published").Save(found).Error
	})
	return edited, err
}

func (p *Page) edit(draft tree, edit Edit, by string) (undo Action, err error) {
	marks := marksOf(draft.root, edit.Action)
	if other, found := p.overwritten(marks, edit); found && !edit.Insists {
		return undo, fault.New(fault.Conflict, "page.error.sameThing", "name", other)
	}
	if undo, err = draft.apply(edit.Action); err != nil {
		return undo, err
	}
	if marks == nil {
		marks = []mark{{Path: draft.root.pathTo(undo.ID)}}
	}
	p.Revision++
	p.Editor, p.EditedBy = edit.Editor, by
	for _, each := range marks {
		each.Revision, each.Editor, each.Number, each.By = p.Revision, edit.Editor, edit.Number, by
		p.Marks.add(each)
	}
	return undo, nil
}

// overwritten names who made a change that the edit would undo unseen.
func (p *Page) overwritten(marks []mark, edit Edit) (by string, found bool) {
	for _, theirs := range p.Marks.unseen(edit.Editor, edit.Revision) {
		theirs.Path = slices.Concat(theirs.Path, p.Draft.pathTo(theirs.block())) // it may have been moved since
		if slices.ContainsFunc(marks, func(mine mark) bool { return mine.overwrites(theirs) }) {
			return theirs.By, true
		}
	}
	// What is forgotten may be anything, this very edit included.
	return p.EditedBy, edit.Revision < p.Marks.forgottenFor(edit.Editor)
}

// Lang is the language of the page's own words, given the one that the visitor prefers.
func (s Settings) Lang(preferred i18n.Lang) i18n.Lang {
	if s.FollowsVisitor() {
		return preferred
	}
	return i18n.Lang(s.Language)
}

// FollowsVisitor reports whether the page has no language of its own.
func (s Settings) FollowsVisitor() bool { return s.Language == "visitor" }
