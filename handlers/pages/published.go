package pages

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/page"
)

// pageCaching has browsers ask every time, which a 304 makes cheap, and lets a CDN answer for a few seconds.
const pageCaching = "public, max-age=0, s-maxage=10"

// timed is one published page, kept until its campaign changes. It is laid again whenever a block's time comes or goes.
type timed struct {
	lay     func(now time.Time) *published
	laying  sync.Mutex
	current atomic.Pointer[published]
}

func (t *timed) at(now time.Time) *published {
	if laid := t.current.Load(); laid.holds(now) {
		return laid
	}
	t.laying.Lock()
	defer t.laying.Unlock()
	if !t.current.Load().holds(now) {
		t.current.Store(t.lay(now))
	}
	return t.current.Load()
}

func (p *published) holds(now time.Time) bool {
	return p != nil && (p.sheet.Until.IsZero() || now.Before(p.sheet.Until))
}

// published is a page as it is for a stretch of time.
type published struct {
	sheet *blocks.Sheet
	renditions
}

// loadSite readies a campaign's published pages. They link to each other by relative address.
func (h *handlers) loadSite(ctx context.Context, c *campaign.Campaign, pages page.Site) (map[string]*timed, error) {
	stage, err := h.stage(ctx, c, blocks.Public, func(slug string) string { return siblingLink(c, slug) })
	if err != nil {
		return nil, err
	}
	site := map[string]*timed{}
	for slug, stored := range pages {
		content, err := h.Pages.Open(stored)
		if err != nil {
			return nil, err
		}
		site[slug] = &timed{lay: func(now time.Time) *published {
			then := *stage
			then.Now = now
			return &published{sheet: h.Catalog.Lay(content, &then)}
		}}
	}
	return site, err
}

// visit is a request about a published page.
type visit struct {
	*published
	workspace identity.Workspace
	campaign  *campaign.Campaign
	slug      string
}

func (h *handlers) find(c *route.Call) (v visit, err error) {
	ctx := c.UserContext()
	if v.workspace, err = h.Visitors.Workspace(ctx, c.Params("workspace")); err != nil {
		return v, err
	}
	if v.campaign, err = h.Campaigns.Cached(ctx, v.workspace.ID, c.Params("campaign")); err != nil {
		return v, err
	}
	if v.campaign.Status == campaign.Draft {
		return v, fault.Of(fault.NotFound)
	}
	site, err := h.sites.Get(ctx, v.campaign)
	if err != nil {
		return v, err
	}
	v.slug = c.Params("page")
	found := site[v.slug]
	if found == nil {
		return v, fault.Of(fault.NotFound)
	}
	v.published = found.at(time.Now())
	return v, nil
}

func (h *handlers) show(c *route.Call) error {
	v, err := h.find(c)
	if fault.Is(err, fault.NotFound) {
		// A site that still embeds the page should show this, and not the browser's refusal.
		c.Status(http.StatusNotFound).Set(fiber.HeaderContentSecurityPolicy, pagePolicy(blocks.Home{Embedders: c.Site(v.workspace).Embedding.Origins}))
		return c.Show(blocks.Missing())
	} else if err != nil {
		return err
	}
	if strings.HasSuffix(c.Path(), "/") { // it would break relative links
		return c.Redirect(withoutSlash(c.OriginalURL()), http.StatusMovedPermanently)
	}
	// The console's language cookie is left out, or the page could not be cached.
	asked, answer := &c.Request().Header, &c.Response().Header
	preference := c.Context().QueryArgs().Peek("lang")
	if len(preference) == 0 {
		preference = asked.Peek(fiber.HeaderAcceptLanguage)
	}
	wanted := edition{v.sheet.Lang(h.languages.match(preference)), c.PagesOrigin(v.workspace), c.Site(v.workspace).Revision}
	page := v.find(wanted)
	if page == nil {
		if page, err = v.draw(v.sheet, wanted, v.home(c)); err != nil {
			return err
		}
	}
	answer.Set(fiber.HeaderContentSecurityPolicy, page.policy)
	answer.Set(fiber.HeaderCacheControl, pageCaching)
	answer.Set(fiber.HeaderVary, page.vary)
	answer.SetBytesV(fiber.HeaderETag, page.etag)
	if bytes.Contains(asked.Peek(fiber.HeaderIfNoneMatch), page.etag) {
		return c.SendStatus(http.StatusNotModified)
	}
	answer.SetContentType(fiber.MIMETextHTMLCharsetUTF8)
	if !asked.HasAcceptEncoding("gzip") {
		return c.Send(page.plain)
	}
	answer.SetContentEncoding("gzip")
	return c.Send(page.gzipped)
}

func withoutSlash(address string) string {
	path, query, _ := strings.Cut(address, "?")
	return route.LocalPath(strings.TrimSuffix(strings.TrimRight(path, "/")+"?"+query, "?"))
}
