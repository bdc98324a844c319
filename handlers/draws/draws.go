// Package draws owns the routes that show how lotteries, lucky moments and memberships stand:
// in the console, by API, and as a lottery's public proof.
package draws

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/lottery"
	"waggle/models/membership"
)

const pageSize = 50

// Handlers are the routes.
type Handlers struct {
	Workspaces  *identity.Workspaces
	Campaigns   *campaign.Campaigns
	Lotteries   *lottery.Lotteries
	Moments     *lottery.Moments
	Memberships *membership.Memberships
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Public(http.MethodGet, "/p/:workspace/:campaign/proofs/:lottery.json", h.proof)
	h.mountConsole(r)
	h.mountAPI(r)
}

func proofPath(c *route.Call, within *campaign.Campaign, key string) string {
	return "/p/" + c.Actor.Workspace.Slug + "/" + within.Slug + "/proofs/" + key + ".json"
}

// proof needs no published page, so that taking one down does not take the proof with it.
func (h Handlers) proof(c *route.Call) error {
	c.AnswersInJSON()
	workspace, err := h.Workspaces.Cached(c.UserContext(), c.Params("workspace"))
	if err != nil {
		return err
	}
	found, err := h.Campaigns.Cached(c.UserContext(), workspace.ID, c.Params("campaign"))
	if err != nil {
		return err
	}
	if found.Status == campaign.Draft {
		return fault.Of(fault.NotFound)
	}
	gzipped, err := h.Lotteries.Proof(c.UserContext(), found, c.Params("lottery"))
	if err != nil {
		return err
	}
	c.Set(fiber.HeaderCacheControl, "public, max-age=60")
	return c.Download(found.Slug+"-"+c.Params("lottery")+".json", fiber.MIMEApplicationJSON, func(w io.Writer) error {
		text, err := gzip.NewReader(bytes.NewReader(gzipped))
		if err == nil {
			_, err = io.Copy(w, text)
		}
		return err
	})
}

// page is part of a list. Next is the cursor of the following part, or empty.
type page[T any] struct {
	rows []T
	next string
}

// pageOf takes up to one more row than a page holds.
func pageOf[T any](rows []T, cursorOf func(T) string) page[T] {
	if len(rows) <= pageSize {
		return page[T]{rows: rows}
	}
	return page[T]{rows[:pageSize], cursorOf(rows[pageSize-1])}
}

// numberIn is 0, the top of a list, for a cursor that is no number.
func numberIn(cursor string) int64 {
	number, _ := strconv.ParseInt(cursor, 10, 64)
	return number
}

func filterOf(participant, cursor string) lottery.Filter {
	filter := lottery.Filter{After: numberIn(cursor), Limit: pageSize + 1}
	if participant != "" {
		filter.Participants = []identity.Participant{{ID: participant}, {ID: participant, Guest: true}}
	}
	return filter
}

func (h Handlers) tickets(c *route.Call, within *campaign.Campaign, participant, cursor string) (page[lottery.Tickets], error) {
	rows, err := h.Lotteries.Tickets(c.UserContext(), within, c.Params("lottery"), filterOf(participant, cursor))
	return pageOf(rows, func(last lottery.Tickets) string { return strconv.FormatInt(last.First, 10) }), err
}

func (h Handlers) winners(c *route.Call, within *campaign.Campaign, participant, cursor string) (page[lottery.Winner], error) {
	rows, err := h.Lotteries.Winners(c.UserContext(), within, c.Params("lottery"), filterOf(participant, cursor))
	return pageOf(rows, func(last lottery.Winner) string { return strconv.FormatInt(last.Place, 10) }), err
}

func (h Handlers) wins(c *route.Call, within *campaign.Campaign, cursor string) (page[lottery.Win], error) {
	var before time.Time
	if milli := numberIn(cursor); milli > 0 {
		before = time.UnixMilli(milli)
	}
	rows, err := h.Moments.Wins(c.UserContext(), within, c.Params("series"), before, pageSize+1)
	return pageOf(rows, func(last lottery.Win) string { return strconv.FormatInt(last.At.UnixMilli(), 10) }), err
}

func (h Handlers) members(c *route.Call, within *campaign.Campaign, participant, cursor string) (page[membership.Held], error) {
	ends, holder, _ := strings.Cut(cursor, ".")
	rows, err := h.Memberships.Members(c.UserContext(), within.WorkspaceID, c.Params("membership"), membership.Filter{
		Participant: participant, After: membership.Cursor{EndsUnix: numberIn(ends), Holder: holder}, Limit: pageSize + 1,
	})
	return pageOf(rows, func(last membership.Held) string {
		place := last.Cursor(within.WorkspaceID)
		return strconv.FormatInt(place.EndsUnix, 10) + "." + place.Holder
	}), err
}
