package pages

import (
	"context"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/guard"
	"waggle/internal/i18n"
)

// Limits on trying a page's web links. They are tried side by side.
const (
	maxWebLinks     = 100
	webLinkPatience = 8 * time.Second
	webChecksPerMin = 6
)

// NewLinkClient follows redirects, each of which is dialled under the same guard.
func NewLinkClient(allowed []netip.Prefix) *http.Client {
	client := guard.Client(allowed, webLinkPatience)
	client.CheckRedirect, client.Timeout = nil, webLinkPatience
	return client
}

func webLinks(sheet *blocks.Sheet) []blocks.Link {
	return slices.DeleteFunc(sheet.Links(), func(link blocks.Link) bool {
		scheme, _, _ := strings.Cut(strings.ToLower(link.To), "://")
		return scheme != "http" && scheme != "https"
	})
}

func (h *handlers) tryLinks(c *route.Call, links []blocks.Link) (dead []blocks.Finding, _ error) {
	ctx := c.UserContext()
	verdicts := map[string]*i18n.Text{}
	for _, link := range links {
		verdicts[link.To] = new(i18n.Text)
	}
	if len(verdicts) > maxWebLinks {
		return nil, fault.New(fault.TooLarge, "check.web.tooMany", "limit", maxWebLinks)
	}
	if wait, ok := h.Hot.Limiter.Allow(ctx, "web-links:"+strconv.FormatInt(c.Actor.Workspace.ID, 10), webChecksPerMin, time.Minute); !ok {
		return nil, fault.Of(fault.RateLimited).After(wait)
	}
	var tries sync.WaitGroup
	for address, verdict := range verdicts {
		tries.Go(func() { *verdict = h.tryLink(ctx, address) })
	}
	tries.Wait()
	for _, link := range links {
		if verdict := *verdicts[link.To]; verdict.Key != "" {
			dead = append(dead, link.Broken(verdict))
		}
	}
	return dead, nil
}

// tryLink takes a site that turns programs away, with a 403 or a 429 say, for one that works.
func (h *handlers) tryLink(ctx context.Context, address string) i18n.Text {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	var answer *http.Response
	if err == nil {
		answer, err = h.LinkClient.Do(request)
	}
	if err != nil {
		return i18n.M("check.web."+guard.Failure(err), "link", address)
	}
	defer answer.Body.Close()
	if status := answer.StatusCode; status == http.StatusNotFound || status == http.StatusGone || status >= http.StatusInternalServerError {
		return i18n.M("check.web.status", "link", address, "status", strconv.Itoa(status))
	}
	return i18n.Text{}
}
