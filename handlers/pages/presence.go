package pages

import (
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"waggle/components/builder"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/field"
)

const (
	// presenceLasts outlives a few missed beats. A beat that another overwrote is made good by the next.
	presenceLasts = 10 * time.Second
	maxPresent    = 20
)

type attendee struct {
	builder.Colleague
	Editor string
	User   int64
	Seen   time.Time
}

// presence takes an open builder's beat, and tells it who else has the page open and how far the draft has come.
func (h *handlers) presence(c *route.Call, open builder.Props) error {
	var beat struct {
		Editor, Selected string
		Leaving          bool
	}
	if err := decode(c, &beat); err != nil {
		return err
	}
	if !field.IsSlug(beat.Editor) {
		return fault.InField("editor", "field.error.slug")
	}
	key, now := "builders:"+strconv.FormatInt(open.Page.ID, 10), time.Now()
	var present []attendee
	if stored, found := h.Hot.Cache.Get(c.UserContext(), key); found {
		_ = json.Unmarshal(stored, &present) // what cannot be read is forgotten
	}
	present = slices.DeleteFunc(present, func(each attendee) bool { return each.Editor == beat.Editor || now.Sub(each.Seen) > presenceLasts })
	others := make([]builder.Colleague, len(present))
	for i, each := range present {
		others[i], others[i].IsSelf = each.Colleague, each.User == c.Session.UserID
	}
	if !beat.Leaving && len(present) < maxPresent {
		own := attendee{builder.Colleague{Name: c.Actor.Name}, beat.Editor, c.Session.UserID, now}
		if open.Page.Draft.Find(beat.Selected) != nil {
			own.Block = beat.Selected
		}
		present = append(present, own)
	}
	stored, err := json.Marshal(present)
	if err != nil {
		return err
	}
	h.Hot.Cache.Set(c.UserContext(), key, stored, presenceLasts)
	html, err := fragment(c, builder.Colleagues(others))
	if err != nil {
		return err
	}
	state, err := fragment(c, builder.StateBadge(open))
	if err != nil {
		return err
	}
	return c.JSON(map[string]any{"revision": open.Page.Revision, "colleagues": html, "state": state})
}
