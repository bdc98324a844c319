package pages

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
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
	// in draws the page once for each language that is asked for.
	in map[i18n.Lang]func() (rendition, error)
}

type rendition struct {
	plain, gzipped []byte
	etag           string
}

// loadSite readies a campaign's published pages. They link to each other by relative address.
func (h *handlers) loadSite(ctx context.Context, c *campaign.Campaign) (map[string]*timed, error) {
	stage, err := h.stage(ctx, c, blocks.Public, func(slug string) string { return "./" + slug })
	if err != nil {
		return nil, err
	}
	pages, err := h.Pages.List(ctx, c)
	site := map[string]*timed{}
	for _, each := range pages {
		if each.Published == nil {
			continue
		}
		content := *each.Published
		site[each.Slug] = &timed{lay: func(now time.Time) *published {
			then := *stage
			then.Now = now
			laid := &published{h.Catalog.Lay(content, &then), map[i18n.Lang]func() (rendition, error){}}
			for _, lang := range i18n.Langs() {
				laid.in[lang] = sync.OnceValues(func() (rendition, error) { return render(laid.sheet, lang) })
			}
			return laid
		}}
	}
	return site, err
}

func render(sheet *blocks.Sheet, lang i18n.Lang) (rendition, error) {
	var html bytes.Buffer
	err := blocks.Document(sheet).Render(i18n.With(context.Background(), lang), &html)
	digest := sha256.Sum256(html.Bytes())
	// The tag is weak because it stands for both encodings.
	return rendition{html.Bytes(), fasthttp.AppendGzipBytes(nil, html.Bytes()), fmt.Sprintf(`W/"%x"`, digest[:12])}, err
}

// visit is a request about a published page.
type visit struct {
	*published
	workspace identity.Workspace
	campaign  *campaign.Campaign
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
	found := site[c.Params("page")]
	if found == nil {
		return v, fault.Of(fault.NotFound)
	}
	v.published = found.at(time.Now())
	return v, nil
}

func (h *handlers) show(c *route.Call) error {
	if path, slashed := strings.CutSuffix(string(c.Request().URI().Path()), "/"); slashed { // it would break relative links
		return c.Redirect(route.LocalPath(path), http.StatusMovedPermanently)
	}
	v, err := h.find(c)
	if fault.Is(err, fault.NotFound) {
		c.Status(http.StatusNotFound)
		return c.Show(blocks.Missing())
	} else if err != nil {
		return err
	}
	// The console's language cookie is left out, or the page could not be cached.
	page, err := v.in[v.sheet.Lang(i18n.Match(c.Query("lang"), c.Get(fiber.HeaderAcceptLanguage)))]()
	if err != nil {
		return err
	}
	c.Set(fiber.HeaderCacheControl, pageCaching)
	c.Set(fiber.HeaderETag, page.etag)
	if c.Vary(fiber.HeaderAcceptEncoding); v.sheet.FollowsVisitor() {
		c.Vary(fiber.HeaderAcceptLanguage)
	}
	if strings.Contains(c.Get(fiber.HeaderIfNoneMatch), page.etag) {
		return c.SendStatus(http.StatusNotModified)
	}
	c.Set(fiber.HeaderContentType, fiber.MIMETextHTMLCharsetUTF8)
	if !c.Request().Header.HasAcceptEncoding("gzip") {
		return c.Send(page.plain)
	}
	c.Set(fiber.HeaderContentEncoding, "gzip")
	return c.Send(page.gzipped)
}
