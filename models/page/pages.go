package page

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/campaign"
)

// Pages keeps every campaign's pages. It is the section "pages" of the campaign file.
type Pages struct {
	store     *db.DB
	campaigns *campaign.Campaigns
	kinds     Kinds
	now       func() time.Time
	jobs      *job.Runner
}

// New returns the pages in store, made of these kinds of block.
func New(store *db.DB, campaigns *campaign.Campaigns, kinds Kinds, now func() time.Time) *Pages {
	return &Pages{store: store, campaigns: campaigns, kinds: kinds, now: now}
}

// Kinds are the kinds of block that the pages may hold.
func (p *Pages) Kinds() Kinds { return p.kinds }

// Page is a stored page.
type Page struct {
	ID, CampaignID int64
	Slug           string
	Draft          Content `gorm:"-"`
	// Revision rises with every change to the draft.
	Revision int64
	// Editor is the builder that made the last change, and empty when a file made it.
	Editor   string
	Marks    Marks `gorm:"serializer:json"`
	EditedBy string
	EditedAt time.Time
	// Published is nil while visitors cannot open the page.
	Published *Content `gorm:"-"`
	// Version counts the times that the page has been published.
	Version     int64
	PublishedAt *time.Time

	StoredDraft     string `gorm:"column:draft"`
	StoredPublished string `gorm:"column:published"`
}

// Title is the draft's title, or else the page's slug.
func (p *Page) Title() string { return cmp.Or(p.Draft.Settings.Get("title").Scalar(), p.Slug) }

// State says how the draft relates to what visitors see. The string "page.state.<state>" names it.
type State string

// The states of a page.
const (
	Unpublished State = "unpublished"
	Published   State = "published"
	Changed     State = "changed"
)

// State is the page's state.
func (p *Page) State() State {
	switch {
	case p.Published == nil:
		return Unpublished
	case p.Published.Same(p.Draft):
		return Published
	}
	return Changed
}

// List reads a campaign's pages, oldest first.
func (p *Pages) List(ctx context.Context, c *campaign.Campaign) ([]*Page, error) {
	return p.list(p.store.Read(ctx), c)
}

// Site is a campaign's published pages as they are stored, by slug.
type Site map[string]string

// Site reads them.
func (p *Pages) Site(ctx context.Context, c *campaign.Campaign) (Site, error) {
	var found []Page
	err := p.store.Read(ctx).Select("slug", "published").Where("campaign_id = ? AND published <> ''", c.ID).Find(&found).Error
	site := Site{}
	for _, each := range found {
		site[each.Slug] = each.StoredPublished
	}
	return site, err
}

// Open reads one page of a Site.
func (p *Pages) Open(stored string) (Content, error) { return p.kinds.decode(stored) }

// PublishedSlugs names the pages that visitors can open.
func (p *Pages) PublishedSlugs(ctx context.Context, c *campaign.Campaign) ([]string, error) {
	return slugsOf(onlyPublished(p.store.Read(ctx)), c)
}

func onlyPublished(tx *gorm.DB) *gorm.DB { return tx.Where("published_at IS NOT NULL") }

// Get reads one page.
func (p *Pages) Get(ctx context.Context, c *campaign.Campaign, slug string) (*Page, error) {
	return p.find(p.store.Read(ctx), c, slug)
}

func (p *Pages) list(tx *gorm.DB, c *campaign.Campaign) ([]*Page, error) {
	var found []*Page
	err := tx.Where("campaign_id = ?", c.ID).Order("id").Find(&found).Error
	for _, each := range found {
		err = errors.Join(err, p.unpack(each))
	}
	return found, err
}

func (p *Pages) find(tx *gorm.DB, c *campaign.Campaign, slug string) (*Page, error) {
	var found Page
	if err := tx.Where("campaign_id = ? AND slug = ?", c.ID, slug).Take(&found).Error; err != nil {
		return nil, db.Found(err)
	}
	return &found, p.unpack(&found)
}

func (p *Pages) findLocked(edit *campaign.Edit, slug string) (*Page, error) {
	return p.find(db.ForUpdate(edit.Tx), edit.Campaign, slug)
}

func (p *Pages) unpack(page *Page) (err error) {
	if page.Draft, err = p.kinds.decode(page.StoredDraft); err != nil || page.StoredPublished == "" {
		return err
	}
	published, err := p.kinds.decode(page.StoredPublished)
	page.Published = &published
	return err
}

func (p *Page) save(tx *gorm.DB) (err error) {
	if p.StoredDraft, err = p.Draft.encode(); err != nil {
		return err
	}
	if p.StoredPublished = ""; p.Published != nil {
		if p.StoredPublished, err = p.Published.encode(); err != nil {
			return err
		}
	}
	return tx.Save(p).Error
}

// replaceDraft makes the next edit of whoever has not seen it a conflict.
func (p *Page) replaceDraft(edit *campaign.Edit, draft Content) {
	p.Draft, p.Editor, p.EditedBy, p.EditedAt = draft, "", edit.Actor.Name, edit.Now.UTC()
	if p.ID == 0 { // a builder may still be open on a deleted page of this slug, and must find itself behind
		p.Revision = edit.Now.UnixMilli()
	}
	p.Revision++
	p.Marks.add(mark{Revision: p.Revision, By: p.EditedBy, Path: []string{""}, Key: everything})
}

// Create adds an empty, unpublished page with these settings.
func (p *Pages) Create(edit *campaign.Edit, slug string, settings *doc.Node) error {
	if !field.IsSlug(slug) {
		return fault.InField("slug", "field.error.slug")
	}
	slugs, err := slugsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	if len(slugs) >= MaxPages {
		return fault.New(fault.TooLarge, "page.error.tooManyPages", "limit", MaxPages)
	}
	if settings, err = p.kinds.byName[""].tidy(settings, field.Scope{}); err != nil {
		return err
	}
	created := &Page{CampaignID: edit.Campaign.ID, Slug: slug}
	created.replaceDraft(edit, Content{Block{Settings: settings}})
	if err := created.save(edit.Tx); db.IsDuplicate(err) {
		return fault.InField("slug", "page.error.slugTaken", "slug", slug)
	} else if err != nil {
		return err
	}
	return edit.Record("page.created", slug, nil, settings)
}

// Delete removes a page with its draft, versions and schedule.
func (p *Pages) Delete(edit *campaign.Edit, slug string) error {
	found, err := p.findLocked(edit, slug)
	if err != nil {
		return err
	}
	return found.delete(edit)
}

func (p *Page) delete(edit *campaign.Edit) error {
	return errors.Join(
		edit.Tx.Delete(p).Error, ofPage(edit.Tx, p.CampaignID, p.Slug).Delete(&Version{}).Error, Schedule{CampaignID: p.CampaignID, Slug: p.Slug}.save(edit.Tx),
		edit.Record("page.deleted", p.Slug, p.Draft.Settings, nil),
	)
}

func slugsOf(tx *gorm.DB, c *campaign.Campaign) (slugs []string, err error) {
	err = tx.Model(&Page{}).Where("campaign_id = ?", c.ID).Order("id").Pluck("slug", &slugs).Error
	return slugs, err
}
