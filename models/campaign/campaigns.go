package campaign

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/hot"
)

// Campaigns keeps every workspace's campaigns.
type Campaigns struct {
	// Tiers, if set, stand behind the shared memos.
	Tiers *cache.Tiers
	// Guard may be nil.
	Guard Guard

	warmers  []Warmer
	store    *db.DB
	now      func() time.Time
	sections []Section
	offerers []Offerer
	cache    *recent
	running  cache.Cache[int64, []*Campaign]
}

// New returns the campaigns in store. The bus tells other nodes of changes early.
func New(store *db.DB, bus hot.Bus, now func() time.Time) *Campaigns {
	campaigns := &Campaigns{store: store, now: now}
	campaigns.cache = newRecent(bus, campaigns.Get)
	campaigns.running = cache.New[int64, []*Campaign](cache.Bounds{Size: cachedCampaigns, FreshFor: freshFor})
	bus.Subscribe(changesTopic, func([]byte) { campaigns.running.ForgetAll() }, nil)
	return campaigns
}

// Register adds a part of the campaign file. A section may refer to those registered before it.
func (s *Campaigns) Register(section Section) {
	s.sections, s.offerers = append(s.sections, section), append(s.offerers, section)
}

// Sections are the registered parts, in order.
func (s *Campaigns) Sections() []Section { return s.sections }

// Get reads a campaign as it is now.
func (s *Campaigns) Get(ctx context.Context, workspace int64, slug string) (*Campaign, error) {
	found, err := Find(s.store.Read(ctx), workspace, slug)
	if err == nil {
		s.share(found)
	}
	return found, err
}

func (s *Campaigns) share(c *Campaign) { c.zone, c.tiers = c.Zone(), s.Tiers }

// Cached is the campaign as it was at most half a second ago. It serves plays and published pages.
func (s *Campaigns) Cached(ctx context.Context, workspace int64, slug string) (*Campaign, error) {
	return s.cache.get(ctx, workspace, slug)
}

// Running lists a workspace's live campaigns that have not ended, oldest first, as they were about half a second ago. They are shared.
func (s *Campaigns) Running(ctx context.Context, workspace int64) ([]*Campaign, error) {
	return s.running.Get(ctx, workspace, func(ctx context.Context) (found []*Campaign, err error) {
		err = s.store.Read(ctx).Where("workspace_id = ? AND status = ? AND ends > ?", workspace, Live, s.now().UTC()).Order("id").Find(&found).Error
		for _, each := range found {
			s.share(each)
		}
		return found, err
	})
}

// SetCurrency follows a change of the workspace's currency, and lists its campaigns as they then are.
func SetCurrency(tx *gorm.DB, workspace int64, currency string) (changed []*Campaign, err error) {
	err = tx.Exec("UPDATE campaigns SET currency = ?, revision = revision + 1 WHERE workspace_id = ?", currency, workspace).Error
	err = errors.Join(err, tx.Find(&changed, "workspace_id = ?", workspace).Error)
	return changed, err
}

// Find reads a campaign within tx.
func Find(tx *gorm.DB, workspace int64, slug string) (*Campaign, error) {
	var found Campaign
	if err := tx.Where("workspace_id = ? AND slug = ?", workspace, slug).Take(&found).Error; err != nil {
		return nil, db.Found(err)
	}
	found.zone = found.Zone()
	return &found, nil
}

// Filter narrows a list of campaigns, newest first.
type Filter struct {
	Search string
	Phase  Phase
	// Before is the id at which the previous page ended.
	Before int64
	// Archived lists those in place of the others.
	Archived bool
	// Limit of 0 lists them all.
	Limit int
}

// List finds a workspace's campaigns.
func (s *Campaigns) List(ctx context.Context, workspace int64, filter Filter) ([]*Campaign, error) {
	query := db.Containing(s.store.Read(ctx).Where("workspace_id = ? AND archived = ?", workspace, filter.Archived), filter.Search, "name", "slug")
	switch now := s.now().UTC(); filter.Phase {
	case PhaseDraft:
		query = query.Where("status = ?", Draft)
	case PhaseScheduled:
		query = query.Where("status = ? AND begins > ?", Live, now)
	case PhaseLive:
		query = query.Where("status = ? AND begins <= ? AND ends > ?", Live, now, now)
	case PhasePaused:
		query = query.Where("status = ? AND ends > ?", Paused, now)
	case PhaseEnded:
		query = query.Where("status <> ? AND ends <= ?", Draft, now)
	}
	if filter.Before > 0 {
		query = query.Where("id < ?", filter.Before)
	}
	if filter.Limit > 0 {
		query = query.Limit(filter.Limit)
	}
	var found []*Campaign
	err := query.Order("id DESC").Find(&found).Error
	return found, err
}

// Scope is what a form or a file of settings inside the campaign may refer to.
func (s *Campaigns) Scope(ctx context.Context, c *Campaign) (field.Scope, error) {
	return scopeOf(s.store.Read(ctx), c, s.offerers)
}

// ByID is Get for an id from an event or a row of our own, which is why it takes no workspace.
func (s *Campaigns) ByID(ctx context.Context, id int64) (*Campaign, error) {
	var named Campaign
	if err := s.store.Read(ctx).Select("workspace_id", "slug").Take(&named, "id = ?", id).Error; err != nil {
		return nil, db.Found(err)
	}
	return s.Get(ctx, named.WorkspaceID, named.Slug)
}

// PartSections are the Sections that are PartSections.
func (s *Campaigns) PartSections() (found []PartSection) {
	for _, section := range s.sections {
		if parts, ok := section.(PartSection); ok {
			found = append(found, parts)
		}
	}
	return found
}

// Export is one section's Export, outside any edit.
func (s *Campaigns) Export(ctx context.Context, c *Campaign, section Section) (*doc.Node, error) {
	return section.Export(s.store.Read(ctx), c)
}

// ScopeIn is Scope within tx.
func (s *Campaigns) ScopeIn(tx *gorm.DB, c *Campaign) (field.Scope, error) {
	return scopeOf(tx, c, s.offerers)
}

// Share lets every campaign refer to things of its workspace, which are no part of its file.
func (s *Campaigns) Share(offerers ...Offerer) { s.offerers = append(s.offerers, offerers...) }

// Slugs gives those of a workspace's campaigns, by id.
func Slugs(tx *gorm.DB, workspace int64) (map[int64]string, error) {
	return byID(tx, workspace, "slug")
}

// Names is like Slugs.
func Names(tx *gorm.DB, workspace int64) (map[int64]string, error) {
	return byID(tx, workspace, "name")
}

func byID(tx *gorm.DB, workspace int64, column string) (map[int64]string, error) {
	var found []struct {
		ID    int64
		Words string
	}
	err := tx.Model(&Campaign{}).Select("id", column+" AS words").Where("workspace_id = ?", workspace).Scan(&found).Error
	words := make(map[int64]string, len(found))
	for _, each := range found {
		words[each.ID] = each.Words
	}
	return words, err
}

func scopeOf(tx *gorm.DB, c *Campaign, offerers []Offerer) (field.Scope, error) {
	scope := field.Scope{Zone: c.Zone(), Currency: c.Currency, Refs: field.Refs{}}
	for _, offerer := range offerers {
		if err := offerer.Offer(tx, c, scope.Refs); err != nil {
			return scope, err
		}
	}
	return scope, nil
}
