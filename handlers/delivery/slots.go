package delivery

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	screens "waggle/components/delivery"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/delivery"
	"waggle/models/identity"
)

type showing struct {
	Slot string `json:"slot" field:"required,slug"`
}

type shown struct {
	Placement *offer `json:"placement,omitempty" doc:"Absent when there is nothing to show."`
}

type offer struct {
	Campaign string `json:"campaign"`
	Key      string `json:"key"`
	Title    string `json:"title"`
	Text     string `json:"text,omitempty"`
	Image    string `json:"image,omitempty"`
	URL      string `json:"url" doc:"The page, with the slot as its source."`
}

type candidateList struct {
	Candidates []candidate `json:"candidates" doc:"Best first."`
}

type candidate struct {
	offer
	Priority int64            `json:"priority"`
	Verdict  delivery.Verdict `json:"verdict" doc:"shown, outranked, capped, notInAudience, anonymous, notLive, paused, early, over, outOfHours or unpublished."`
	Reason   string           `json:"reason"`
	Seen     int64            `json:"seen" doc:"In the period of its cap."`
}

func (h Handlers) mountSlots(r *route.Router) {
	schema, headers := field.For[showing]("placement"), route.ForParticipant()
	headers["Idempotency-Key"] = "The same key counts once against a cap."
	r.API(http.MethodPost, "/showings", acts, func(c *route.Call) error {
		asked, _, err := route.Read(c, schema)
		if err != nil {
			return err
		}
		return h.fill(c, asked.Slot)
	}, route.Operation{ID: "fillSlot", Tag: tag, Summary: "Ask what to show a participant in a slot, and count it as shown", Headers: headers, Body: showing{}, Answer: shown{}})
	r.API(http.MethodGet, "/showings/candidates", knows, h.listCandidates, route.Operation{
		ID: "explainSlot", Tag: tag, Summary: "See what a participant would get in a slot, and why, without counting it",
		Headers: route.ForParticipant(), Query: map[string]string{"slot": "The slot's name."}, Answer: candidateList{},
	})
	r.Console(http.MethodGet, screens.SlotsPath, knows, h.showSlots)
}

func offerOf(c *route.Call, one delivery.Candidate) offer {
	own := one.Settings
	if strings.HasPrefix(own.Image, "/") {
		own.Image = c.PagesOrigin(c.Actor.Workspace) + own.Image
	}
	return offer{one.Campaign.Slug, one.Key, own.Name, own.Text, own.Image, delivery.WithSource(c.PageURL(c.Actor.Workspace, one.Campaign.Slug, own.Page), own.Source())}
}

func (h Handlers) fill(c *route.Call, slot string) error {
	who, err := c.Participant()
	if err != nil {
		return err
	}
	best, err := h.Placements.Fill(c.UserContext(), delivery.Ask{Workspace: c.Actor.Workspace.ID, Slot: slot, Who: who, Key: c.Get("Idempotency-Key")})
	if best == nil {
		return send(c, shown{}, err)
	}
	return c.JSON(shown{new(offerOf(c, *best))})
}

func (h Handlers) listCandidates(c *route.Call) error {
	who, err := c.Participant()
	if err != nil || c.Query("slot") == "" {
		return cmp.Or[error](err, fault.InField("slot", "field.error.required"))
	}
	found, err := h.Placements.Explain(c.UserContext(), delivery.Ask{Workspace: c.Actor.Workspace.ID, Slot: c.Query("slot"), Who: who})
	list := candidateList{make([]candidate, len(found))}
	for i, each := range found {
		list.Candidates[i] = candidate{offerOf(c, each), each.Settings.Priority, each.Verdict, c.T("slot.verdict." + string(each.Verdict)), each.Seen}
	}
	return send(c, list, err)
}

const suggestions = 6

func (h Handlers) showSlots(c *route.Call) error {
	ctx, workspace, typed := c.UserContext(), c.Actor.Workspace.ID, strings.TrimSpace(c.Query("q"))
	screen, who := screens.SlotsProps{Actor: c.Actor}, identity.Participant{ID: typed}
	matches, err := h.Profiles.List(ctx, c.Actor, typed, 0, suggestions)
	if len(matches) == 1 && typed != "" && strings.EqualFold(matches[0].Nickname, typed) {
		who.ID = matches[0].Participant
	}
	slots, noSlots := h.Placements.Slots(ctx, workspace)
	refs, noRefs := h.Audiences.Refs(ctx, workspace)
	if screen.Refs, err = refs, errors.Join(err, noSlots, noRefs); err != nil {
		return err
	}
	for _, slot := range slots {
		found, err := h.Placements.Explain(ctx, delivery.Ask{Workspace: workspace, Slot: slot, Who: who})
		if err != nil {
			return err
		}
		screen.Slots = append(screen.Slots, screens.Slot{Name: slot, Candidates: found})
	}
	screen.Name, screen.Others = who.ID, []ui.Link{{Label: c.T("slot.nobody"), Href: c.Href(screens.SlotsPath), Current: who.ID == ""}}
	suggest := func(id, label string) {
		screen.Others = append(screen.Others, ui.Link{Label: label, Href: c.Href(screens.SlotsPath + "?q=" + url.QueryEscape(id)), Current: id == who.ID})
	}
	for _, key := range audiencesIn(screen.Slots) {
		// An audience that cannot be read suggests nobody.
		if members, _, _ := h.Audiences.Members(ctx, workspace, key, "", 1); len(members) > 0 {
			suggest(members[0], c.T("slot.member", "id", members[0], "audience", refs.Label("audience", key)))
		}
	}
	for _, each := range matches {
		if suggest(each.Participant, cmp.Or(each.Nickname, each.Participant)); each.Participant == who.ID {
			screen.Name = cmp.Or(each.Nickname, who.ID)
		}
	}
	return c.Show(screens.Slots(screen))
}

func audiencesIn(slots []screens.Slot) (keys []string) {
	for _, slot := range slots {
		for _, each := range slot.Candidates {
			if key := each.Settings.Audience; key != "" && !slices.Contains(keys, key) && len(keys) < suggestions {
				keys = append(keys, key)
			}
		}
	}
	return keys
}
