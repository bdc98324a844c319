package task

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"
	"unicode/utf8"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Draft is a task's YAML that differs from what is published. It need not be valid, and nobody plays it.
type Draft struct {
	ID         int64
	CampaignID int64
	Slug       string
	Source     string
	Author     string
	UpdatedAt  time.Time
}

// TableName is GORM's hook.
func (Draft) TableName() string { return "task_drafts" }

// Working is a task as its editor sees it.
type Working struct {
	Key string
	// Source is the draft's YAML, or else the published one.
	Source string
	// Published is empty, and Version is 0, for a task that has only a draft.
	Published string
	Version   int64
	// Draft has no id when there is none.
	Draft Draft
}

// HasDraft reports whether there is something to publish.
func (w Working) HasDraft() bool { return w.Draft.ID != 0 }

func (w Working) exists() bool { return w.HasDraft() || w.Version > 0 }

// Seen names Source. A change sends it back, so that nobody overwrites what they have not seen.
// It is empty for a task that does not exist.
func (w Working) Seen() string {
	if !w.exists() {
		return ""
	}
	digest := sha256.Sum256([]byte(w.Source))
	return hex.EncodeToString(digest[:8])
}

func (w Working) requireSeen(seen string) error {
	switch {
	case seen == w.Seen():
		return nil
	case seen == "":
		return fault.InField("key", "task.error.taken", "task", w.Key)
	}
	return fault.Of(fault.Conflict)
}

func workingOf(tx *gorm.DB, c *campaign.Campaign, key string) (Working, error) {
	var published row
	working := Working{Key: key}
	err := errors.Join(ofTask(tx, c, key).Find(&published).Error, ofTask(tx, c, key).Find(&working.Draft).Error)
	if working.Source, working.Published, working.Version = published.Source, published.Source, published.Version; working.HasDraft() {
		working.Source = working.Draft.Source
	}
	return working, err
}

// Working finds a task that is published, drafted or both, or is NotFound.
func (s *Tasks) Working(ctx context.Context, c *campaign.Campaign, key string) (Working, error) {
	working, err := workingOf(s.store.Read(ctx), c, key)
	if err == nil && !working.exists() {
		err = fault.New(fault.NotFound, "task.error.missing", "task", key)
	}
	return working, err
}

// Drafts lists the campaign's drafts, oldest first.
func (s *Tasks) Drafts(ctx context.Context, c *campaign.Campaign) (drafts []Draft, err error) {
	err = s.store.Read(ctx).Where("campaign_id = ?", c.ID).Order("id").Find(&drafts).Error
	return drafts, err
}

// SaveDraft keeps source as the task's draft, and an empty seen makes a new task. Source that equals the published
// YAML ends the draft. The campaign's revision stays, so no node's cache is disturbed while someone types.
func (s *Tasks) SaveDraft(ctx context.Context, actor identity.Actor, c *campaign.Campaign, key, source, seen string) (saved Working, err error) {
	switch {
	case !field.IsSlug(key):
		return saved, fault.InField("key", "field.error.slug")
	case len(source) > doc.MaxBytes:
		return saved, fault.Of(fault.TooLarge)
	case !utf8.ValidString(source):
		return saved, fault.InField("yaml", "field.error.control")
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		if _, err := campaign.Find(db.ForUpdate(tx), c.WorkspaceID, c.Slug); err != nil {
			return err
		}
		working, err := workingOf(tx, c, key)
		if err == nil {
			err = working.requireSeen(seen)
		}
		if err == nil {
			err = s.writeDraft(tx, actor, c, working, source)
		}
		if err == nil {
			saved, err = workingOf(tx, c, key)
		}
		return err
	})
	return saved, err
}

// writeDraft logs who began a draft or took it over. What it came to is logged when it is published.
func (s *Tasks) writeDraft(tx *gorm.DB, actor identity.Actor, c *campaign.Campaign, working Working, source string) error {
	if working.Version > 0 && source == working.Published {
		return ofTask(tx, c, working.Key).Delete(&Draft{}).Error
	}
	var drafts int64
	if err := tx.Model(&Draft{}).Where("campaign_id = ?", c.ID).Count(&drafts).Error; err != nil {
		return err
	}
	if !working.HasDraft() && drafts >= MaxTasks {
		return fault.InField("key", "field.error.tooManyItems", "limit", MaxTasks)
	}
	if working.Draft.Author != actor.Name {
		if err := actor.Record(tx, "task.drafted", c.Name+" / "+cmp.Or(logOf(0, working.Source).Name, working.Key), nil, nil); err != nil {
			return err
		}
	}
	return tx.Save(&Draft{ID: working.Draft.ID, CampaignID: c.ID, Slug: working.Key, Source: source, Author: actor.Name}).Error
}

// Publish makes the draft the task's next version.
func (s *Tasks) Publish(edit *campaign.Edit, key, seen string) error {
	working, err := s.takeDraft(edit, key, seen)
	if err != nil {
		return err
	}
	return s.Save(edit, key, working.Source)
}

// Discard deletes the draft, and with it a task that was never published.
func (s *Tasks) Discard(edit *campaign.Edit, key, seen string) error {
	working, err := s.takeDraft(edit, key, seen)
	if err != nil || !working.HasDraft() {
		return err
	}
	return edit.Record("task.discarded", key, logOf(0, working.Source), nil)
}

func (*Tasks) takeDraft(edit *campaign.Edit, key, seen string) (Working, error) {
	working, err := workingOf(edit.Tx, edit.Campaign, key)
	switch {
	case err != nil:
		return working, err
	case !working.exists():
		return working, fault.New(fault.NotFound, "task.error.missing", "task", key)
	case seen != working.Seen():
		return working, fault.Of(fault.Conflict)
	}
	return working, ofTask(edit.Tx, edit.Campaign, key).Delete(&Draft{}).Error
}
