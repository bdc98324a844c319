package page

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/campaign"
)

// Version is a page as it was published once. It is never changed, and goes only with its page.
type Version struct {
	ID         int64  `json:"-"`
	CampaignID int64  `json:"-"`
	Slug       string `json:"-"`
	Number     int64  `json:"number"`
	// RestoredFrom is the version that a rollback brought back.
	RestoredFrom int64     `json:"restoredFrom,omitempty"`
	PublishedBy  string    `json:"publishedBy"`
	PublishedAt  time.Time `json:"publishedAt"`
	Stored       string    `json:"-" gorm:"column:content"`
}

// TableName is GORM's hook.
func (Version) TableName() string { return "page_versions" }

func ofPage(tx *gorm.DB, campaignID int64, slug string) *gorm.DB {
	return tx.Where("campaign_id = ? AND slug = ?", campaignID, slug)
}

// Versions lists up to limit of a page's versions, newest first, with numbers below before unless that is 0.
func (p *Pages) Versions(ctx context.Context, page *Page, before int64, limit int) ([]Version, error) {
	query, found := ofPage(p.store.Read(ctx), page.CampaignID, page.Slug), []Version{}
	if before != 0 {
		query = query.Where("number < ?", before)
	}
	err := query.Omit("content").Order("number DESC").Limit(limit).Find(&found).Error
	return found, err
}

// ContentOf is what one version says.
func (p *Pages) ContentOf(ctx context.Context, page *Page, number int64) (Content, error) {
	return p.contentOf(p.store.Read(ctx), page, number)
}

func (p *Pages) contentOf(tx *gorm.DB, page *Page, number int64) (Content, error) {
	var found Version
	if err := ofPage(tx, page.CampaignID, page.Slug).Take(&found, "number = ?", number).Error; err != nil {
		return Content{}, db.Found(err)
	}
	return p.kinds.decode(found.Stored)
}

// Publish makes the draft public, if it is still at the revision that was seen and passes Check.
func (p *Pages) Publish(edit *campaign.Edit, slug string, revision int64) error {
	found, err := p.finishedDraft(edit, slug, revision)
	if err != nil || found.State() == Published {
		return err
	}
	return errors.Join(found.publish(edit, found.Draft, 0), found.save(edit.Tx), p.overtakeSchedule(edit, found))
}

func (p *Pages) finishedDraft(edit *campaign.Edit, slug string, revision int64) (*Page, error) {
	found, err := p.findLocked(edit, slug)
	if err != nil {
		return nil, err
	}
	if found.Revision != revision {
		return nil, fault.New(fault.Conflict, "page.error.conflict", "name", found.EditedBy)
	}
	problems, err := p.check(edit, found.Draft)
	if err == nil && len(problems) > 0 {
		err = fault.New(fault.Invalid, "page.error.unfinished", "count", len(problems))
	}
	return found, err
}

func (p *Pages) check(edit *campaign.Edit, content Content) ([]Problem, error) {
	scope, err := edit.Scope()
	return p.kinds.Check(content, scope), err
}

// RollBack publishes an earlier version again, as a new one. The draft is left alone.
func (p *Pages) RollBack(edit *campaign.Edit, slug string, number int64) error {
	found, err := p.findLocked(edit, slug)
	if err != nil {
		return err
	}
	content, err := p.contentOf(edit.Tx, found, number)
	if err != nil || found.Published != nil && found.Published.Same(content) {
		return err
	}
	problems, err := p.check(edit, content)
	if err != nil {
		return err
	}
	if len(problems) > 0 {
		return fault.New(fault.Conflict, "page.error.outdated", "number", number, "reason", problems[0].Fault.Message)
	}
	return errors.Join(found.publish(edit, content, number), found.save(edit.Tx))
}

func (p *Page) publish(edit *campaign.Edit, content Content, restoredFrom int64) error {
	stored, err := content.encode()
	if err != nil {
		return err
	}
	p.Published, p.PublishedAt = &content, new(edit.Now.UTC())
	p.Version++
	count, _ := content.measure()
	facts, action := map[string]int64{"version": p.Version, "blocks": int64(count)}, "page.published"
	if restoredFrom != 0 {
		facts["restoredFrom"], action = restoredFrom, "page.rolledBack"
	}
	version := Version{
		CampaignID: p.CampaignID, Slug: p.Slug, Number: p.Version, Stored: stored,
		RestoredFrom: restoredFrom, PublishedBy: edit.Actor.Name, PublishedAt: *p.PublishedAt,
	}
	return errors.Join(edit.Tx.Create(&version).Error, edit.Record(action, p.Slug, nil, facts))
}

// Unpublish takes a page away from visitors, and keeps its draft.
func (p *Pages) Unpublish(edit *campaign.Edit, slug string) error {
	found, err := p.findLocked(edit, slug)
	if err != nil {
		return err
	}
	return errors.Join(found.unpublish(edit), found.save(edit.Tx))
}

func (p *Page) unpublish(edit *campaign.Edit) error {
	if p.Published == nil {
		return nil
	}
	p.Published, p.PublishedAt = nil, nil
	return edit.Record("page.unpublished", p.Slug, map[string]int64{"version": p.Version}, nil)
}
