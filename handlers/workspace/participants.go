package workspace

import (
	"context"
	"net/url"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
)

const idInPath = "`id` is the host site's id for the participant, percent-encoded."

type profilesAnswer struct {
	Participants []identity.Profile `json:"participants"`
	Next         string             `json:"next,omitempty" doc:"Pass it as after for the next page."`
}

func (h *Handlers) mountParticipants(r *route.Router) {
	r.Nav(ui.NavItem{Group: "nav.people", Label: "profile.title", Icon: "user", Href: "/participants"}, identity.ViewAwards)
	r.Console(fiber.MethodGet, "/participants", identity.ViewAwards, h.showProfiles)
	r.Console(fiber.MethodGet, "/participants.csv", identity.ViewAwards, h.exportProfiles)

	const act = identity.ActForParticipants
	r.API(fiber.MethodGet, "/participants", act, h.listProfiles, route.Operation{
		ID: "listParticipants", Tag: "Participants", Summary: "List profiles, newest first", Answer: profilesAnswer{},
		Query: map[string]string{"q": "Text in the id, nickname, groups or contacts.", "after": "The previous page's next."},
	})
	r.API(fiber.MethodGet, "/participants/:id", act, byParticipant(h.getProfile), route.Operation{
		ID: "getParticipant", Tag: "Participants", Summary: "Read a profile", Description: idInPath, Answer: identity.Profile{},
	})
	r.API(fiber.MethodPut, "/participants/:id", act, byParticipant(h.putProfile), route.Operation{
		ID: "putParticipant", Tag: "Participants", Summary: "Replace a profile", Description: idInPath + " A field that is left out is cleared.",
		Body: identity.ProfileFields{}, Answer: identity.Profile{},
	})
	r.API(fiber.MethodDelete, "/participants/:id", act, byParticipant(h.deleteProfile), route.Operation{
		ID: "deleteParticipant", Tag: "Participants", Summary: "Delete a profile", Description: idInPath + " Plays and awards stay.",
		Status: fiber.StatusNoContent,
	})
}

func search(c *route.Call) string { return strings.TrimSpace(c.Query("q")) }

func (h *Handlers) profiles(c *route.Call) (page profilesAnswer, err error) {
	found, err := h.Profiles.List(c.UserContext(), c.Actor, search(c), cursor(c), pageRows+1)
	page.Participants, page.Next = route.Page(found, pageRows, func(p identity.Profile) int64 { return p.ID })
	return page, err
}

func (h *Handlers) showProfiles(c *route.Call) error {
	page, err := h.profiles(c)
	if err != nil {
		return err
	}
	return c.Show(screens.Participants(c.Actor, page.Participants, page.Next))
}

func (h *Handlers) listProfiles(c *route.Call) error {
	page, err := h.profiles(c)
	if err != nil {
		return err
	}
	return c.JSON(page)
}

func (h *Handlers) exportProfiles(c *route.Call) error {
	actor, text := c.Actor, search(c)
	header := []string{"id", "nickname", "email", "phone", "registeredAt", "groups", "deviceId"}
	return export(c, "participants.csv", header, func(ctx context.Context, before int64) (rows [][]string, last int64, err error) {
		found, err := h.Profiles.List(ctx, actor, text, before, exportRows)
		for _, p := range found {
			var registered string
			if p.RegisteredAt != nil {
				registered = p.RegisteredAt.UTC().Format(time.RFC3339)
			}
			rows, last = append(rows, []string{p.Participant, p.Nickname, p.Email, p.Phone, registered, strings.Join(p.Groups, "\n"), p.DeviceID}), p.ID
		}
		return rows, last, err
	})
}

func byParticipant(handle func(*route.Call, identity.Participant) error) route.Handler {
	return func(c *route.Call) error {
		id, unescapeErr := url.PathUnescape(c.Params("id"))
		who, err := identity.HostParticipant(id)
		if unescapeErr != nil || err != nil {
			return fault.InField("id", "participant.badId", "limit", identity.MaxParticipantChars)
		}
		return handle(c, who)
	}
}

func (h *Handlers) getProfile(c *route.Call, who identity.Participant) error {
	profile, err := h.Profiles.Get(c.UserContext(), c.Actor.Workspace.ID, who)
	if err != nil {
		return err
	}
	return c.JSON(profile)
}

func (h *Handlers) putProfile(c *route.Call, who identity.Participant) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	if input.Kind == doc.Map { // what GET gave can be sent back
		input = input.Without("id", "createdAt", "updatedAt")
	}
	if err := h.Profiles.Put(c.UserContext(), c.Actor.Workspace.ID, who, input); err != nil {
		return err
	}
	return h.getProfile(c, who)
}

func (h *Handlers) deleteProfile(c *route.Call, who identity.Participant) error {
	if err := h.Profiles.Delete(c.UserContext(), c.Actor.Workspace.ID, who); err != nil {
		return err
	}
	return noContent(c)
}
