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
	"waggle/models/campaign"
)

// Pages keeps every campaign's pages. It is the section "pages" of the campaign file.
type Pages struct {
	store     *db.DB
	campaigns *campaign.Campaigns
	kinds     Kinds
	now       func() time.Time
}

// New returns the pages in store, made of these kinds of block.
func New(store *db.DB, campaigns *campaign.Campaigns, kinds Kinds, now func() time.Time) *Pages {
	return &Pages{store, campaigns, kinds, now}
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
	// Editor and EditNumber identify the last edit, so that one sent twice counts once.
	Editor     string
	EditNumber int64
	EditedBy   string
	EditedAt   time.Time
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

// replaceDraft ends the run of whoever was editing: their next edit is a conflict.
func (p *Page) replaceDraft(edit *campaign.Edit, draft Content) {
	p.Draft, p.Editor, p.EditedBy, p.EditedAt = draft, "", edit.Actor.Name, edit.Now.UTC()
	p.Revision++
}

func (p *Page) publish(edit *campaign.Edit, content Content) error {
	p.Published, p.PublishedAt = &content, new(edit.Now.UTC())
	p.Version++
	count, _ := content.measure()
	return edit.Record("page.published", p.Slug, nil, map[string]int64{"version": p.Version, "blocks": int64(count)})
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

// Publish makes the draft public, if it is still at the revision that was seen and passes Check.
func (p *Pages) Publish(edit *campaign.Edit, slug string, revision int64) error {
	found, err := p.find(db.ForUpdate(edit.Tx), edit.Campaign, slug)
	if err != nil {
		return err
	}
	if found.Revision != revision {
		return found.conflict()
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	if problems := p.kinds.Check(found.Draft, scope); len(problems) > 0 {
		return fault.New(fault.Invalid, "page.error.unfinished", "count", len(problems))
	}
	if found.State() == Published {
		return nil
	}
	return errors.Join(found.publish(edit, found.Draft), found.save(edit.Tx))
}

// Unpublish takes a page away from visitors, and keeps its draft.
func (p *Pages) Unpublish(edit *campaign.Edit, slug string) error {
	found, err := p.find(db.ForUpdate(edit.Tx), edit.Campaign, slug)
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

// Delete removes a page with its draft.
func (p *Pages) Delete(edit *campaign.Edit, slug string) error {
	found, err := p.find(db.ForUpdate(edit.Tx), edit.Campaign, slug)
	if err != nil {
		return err
	}
	return found.delete(edit)
}

func (p *Page) delete(edit *campaign.Edit) error {
	return errors.Join(edit.Tx.Delete(p).Error, edit.Record("page.deleted", p.Slug, p.Draft.Settings, nil))
}

func (p *Page) conflict() error {
	return fault.New(fault.Conflict, "page.error.conflict", "name", p.EditedBy)
}

func slugsOf(tx *gorm.DB, c *campaign.Campaign) (slugs []string, err error) {
	err = tx.Model(&Page{}).Where("campaign_id = ?", c.ID).Order("id").Pluck("slug", &slugs).Error
	return slugs, err
}
