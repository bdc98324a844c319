package page

import (
	"context"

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
	// Revision is the last one that the builder saw.
	Revision int64  `json:"revision"`
	Action   Action `json:"action"`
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
// to the audit log only for the first of an editor's run of edits.
func (p *Pages) Edit(ctx context.Context, actor identity.Actor, c *campaign.Campaign, slug string, edit Edit) (edited Edited, err error) {
	if !field.IsSlug(edit.Editor) {
		return edited, fault.InField("editor", "field.error.slug")
	}
	scope := field.Scope{Zone: c.Zone()}
	if edit.Action.Do == Insert {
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
		// An editor who made the last edit has missed nobody else's, whatever answers it lost.
		switch continuing := found.Editor == edit.Editor; {
		case continuing && edit.Number <= found.EditNumber:
			return nil
		case !continuing && edit.Revision != found.Revision:
			return found.conflict()
		case !continuing:
			if err := actor.Record(tx, "page.edited", c.Name+" / "+slug, nil, nil); err != nil {
				return err
			}
		}
		undo, err := tree{&found.Draft.Block, p.kinds, scope, found.Draft.Own().Lang(edit.Lang)}.apply(edit.Action)
		if err != nil {
			return err
		}
		edited.Undo = &undo
		found.Editor, found.EditNumber, found.EditedBy, found.EditedAt = edit.Editor, edit.Number, actor.Name, p.now().UTC()
		found.Revision++
		return found.save(tx.Omit("published"))
	})
	return edited, err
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
