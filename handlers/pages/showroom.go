package pages

import (
	"context"
	"net/http"
	"sync"
	"time"

	"waggle/components/blocks"
	"waggle/components/gallery"
	"waggle/handlers/route"
	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/page"
)

// Exhibit is a campaign that exists only to be looked at, such as a template's.
type Exhibit struct {
	// Key is the same for exhibits that look the same.
	Key    string
	Create func(context.Context, *campaignfile.Files) (*campaign.Campaign, error)
}

// Showroom previews an exhibit's first page. It creates the campaign on a scratch store, and keeps only the page.
type Showroom struct {
	parts  Parts
	ground engine.Ground
	sheets cache.Cache[string, *blocks.Sheet]
	// turn lets one scratch store be open at a time, however many cards a gallery has.
	turn sync.Mutex
}

// NewShowroom draws with the catalog of parts, and engines like the one on ground.
func NewShowroom(parts Parts, ground engine.Ground) *Showroom {
	return &Showroom{parts: parts, ground: ground, sheets: cache.New[string, *blocks.Sheet](cache.Bounds{Size: 64, FreshFor: time.Hour})}
}

// Mount serves a preview at a console path, whose parameters find reads.
func (s *Showroom) Mount(r *route.Router, path string, find func(*route.Call) (Exhibit, error)) {
	add := func(method, below string, handle previewHandler) {
		r.Console(method, path+below, identity.EditCampaigns, func(c *route.Call) error {
			exhibit, err := find(c)
			if err != nil {
				return err
			}
			sheet, err := s.sheets.Get(c.UserContext(), exhibit.Key, func(ctx context.Context) (*blocks.Sheet, error) {
				return s.lay(context.WithoutCancel(ctx), c.Actor, exhibit)
			})
			if err != nil {
				return err
			} else if sheet == nil {
				return c.Show(gallery.NoPage())
			}
			return handle(c, sheet, sheet.PreviewVisit(false))
		})
	}
	add(http.MethodGet, "", showDraft)
	add(http.MethodGet, "/live", sendLive)
	add(http.MethodPost, "/tasks/:task/plays", pretendPlay)
	add(http.MethodPost, "/awards/:award/claim", pretendClaim)
}

// lay gives nil for a campaign with no page.
func (s *Showroom) lay(ctx context.Context, actor identity.Actor, exhibit Exhibit) (sheet *blocks.Sheet, err error) {
	s.turn.Lock()
	defer s.turn.Unlock()
	err = engine.OnScratch(ctx, s.ground, func(scratch *engine.Engine, store *db.DB) error {
		h := &handlers{Parts: s.parts}
		h.Engine, h.Pages = scratch, page.New(store, scratch.Campaigns, h.Catalog.Kinds(), time.Now)
		h.Campaigns.Register(h.Pages)
		shown, err := exhibit.Create(ctx, h.Files)
		if err == nil {
			shown, err = h.Campaigns.SetStatus(ctx, actor, shown.Slug, campaign.Live)
		}
		if err != nil {
			return err
		}
		all, err := h.Pages.List(ctx, shown)
		if err != nil || len(all) == 0 {
			return err
		}
		stage, err := h.stage(ctx, shown, blocks.Preview, func(string) string { return "#top" })
		if err == nil {
			sheet = h.Catalog.Lay(all[0].Draft, stage)
		}
		return err
	})
	return sheet, err
}
