package workspace

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/models/trail"
)

type trailAnswer struct {
	Entries []trailEntry `json:"entries"`
	Next    string       `json:"next,omitempty" doc:"Pass it as after for the next page."`
}

type trailEntry struct {
	ID        int64          `json:"id"`
	At        time.Time      `json:"at"`
	ActorKind string         `json:"actorKind" doc:"staff, key or system"`
	Actor     string         `json:"actor"`
	Action    string         `json:"action"`
	Target    string         `json:"target"`
	Changes   []trail.Change `json:"changes,omitempty"`
}

func (h *Handlers) mountTrail(r *route.Router) {
	r.Nav(navItem("audit.title", "log", "/audit-log"), manage)
	r.Console(fiber.MethodGet, "/audit-log", manage, h.showTrail)
	r.Console(fiber.MethodGet, "/audit-log.csv", manage, h.exportTrail)
	r.Console(fiber.MethodGet, "/audit-log/:id", manage, h.showEntry)
	r.API(fiber.MethodGet, "/audit-log", manage, h.getTrail, route.Operation{
		ID: "listAuditLog", Tag: "Workspace", Summary: "Read the audit log, newest first", Answer: trailAnswer{},
		Query: map[string]string{"q": "Text in the actor, the action or the target.", "action": "Such as campaign.paused.", "after": "The previous page's next."},
	})
}

// trailFilter reads the query. Actions are all that occur in the log.
func (h *Handlers) trailFilter(c *route.Call) (filter trail.Filter, actions []string, err error) {
	filter = trail.Filter{Search: search(c), Action: c.Query("action"), Before: cursor(c), Limit: pageRows + 1}
	actions, err = trail.Actions(h.Store.Read(c.UserContext()), c.Actor.Workspace.ID)
	for _, action := range actions {
		if strings.Contains(strings.ToLower(action+" "+screens.Describe(c.Lang(), action)), strings.ToLower(filter.Search)) {
			filter.SearchActions = append(filter.SearchActions, action)
		}
	}
	return filter, actions, err
}

func (h *Handlers) trailPage(c *route.Call, brief bool) (view screens.Trail, err error) {
	filter, actions, err := h.trailFilter(c)
	if err != nil {
		return view, err
	}
	filter.Brief = brief
	found, err := trail.List(h.Store.Read(c.UserContext()), c.Actor.Workspace.ID, filter)
	view = screens.Trail{Actions: actions, Zone: c.Actor.Workspace.Zone()}
	view.Entries, view.Next = route.Page(found, pageRows, func(entry trail.Entry) int64 { return entry.ID })
	return view, err
}

func (h *Handlers) showTrail(c *route.Call) error {
	view, err := h.trailPage(c, true)
	if err != nil {
		return err
	}
	for i, entry := range view.Entries {
		view.Entries[i].Target = h.Glossary.Target(c.Lang(), entry)
	}
	return c.Show(screens.TrailScreen(view))
}

func (h *Handlers) getTrail(c *route.Call) error {
	view, err := h.trailPage(c, false)
	if err != nil {
		return err
	}
	answer := trailAnswer{Entries: []trailEntry{}, Next: view.Next}
	for _, e := range view.Entries {
		answer.Entries = append(answer.Entries, trailEntry{e.ID, e.CreatedAt.UTC(), e.ActorKind, e.ActorName, e.Action, e.Target, e.Changes()})
	}
	return c.JSON(answer)
}

func (h *Handlers) showEntry(c *route.Call) error {
	id, err := c.ID("id")
	if err != nil {
		return err
	}
	entry, err := trail.Get(h.Store.Read(c.UserContext()), c.Actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	campaignName, _, _ := strings.Cut(entry.Target, trail.Within)
	reader, err := h.Glossary.For(c.UserContext(), c.Actor, c.Lang(), campaignName)
	if err != nil {
		return err
	}
	changes := h.Glossary.Entry(reader, entry)
	entry.Target = h.Glossary.Target(c.Lang(), entry)
	return c.Show(screens.TrailEntry(entry, changes, c.Actor.Workspace.Zone()))
}

func (h *Handlers) exportTrail(c *route.Call) error {
	filter, _, err := h.trailFilter(c)
	if err != nil {
		return err
	}
	workspace := c.Actor.Workspace.ID
	header := []string{"id", "at", "actorKind", "actor", "action", "target", "before", "after"}
	return export(c, "audit-log.csv", header, func(ctx context.Context, before int64) (rows [][]string, last int64, err error) {
		filter.Before = before
		found, err := trail.List(h.Store.Read(ctx), workspace, filter)
		for _, e := range found {
			rows, last = append(rows, []string{
				strconv.FormatInt(e.ID, 10), e.CreatedAt.UTC().Format(time.RFC3339), e.ActorKind, e.ActorName, e.Action, e.Target, e.Before, e.After,
			}), e.ID
		}
		return rows, last, err
	})
}
