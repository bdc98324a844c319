package delivery

import (
	"waggle/components/campaigns"
	screens "waggle/components/delivery"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/delivery"
)

func (h Handlers) showNewPush(c *route.Call, place campaigns.Place) error {
	settings := delivery.Schema().Defaults()
	settings.Page, settings.Language, settings.Variants = h.firstPage(c, place.Campaign), c.Lang(), []delivery.Variant{{Weight: 1}}
	settings.QuietFrom, settings.QuietUntil = "21:00", "09:00"
	return h.showPushForm(c, place, nil, doc.From(settings), nil)
}

// showPushForm takes a nil push for a new one.
func (h Handlers) showPushForm(c *route.Call, place campaigns.Place, p *delivery.Push, values *doc.Node, refusal error) error {
	refs, err := h.refs(c, place.Campaign)
	if err != nil {
		return err
	}
	events, err := h.People.EventNames(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	for _, each := range events {
		if each.Label != delivery.GoalPlay && each.Label != delivery.GoalOrder {
			refs["goal"] = append(refs["goal"], field.Option{Value: each.Label, Label: c.T("push.goal.event", "name", each.Label)})
		}
	}
	screen := screens.FormProps{Place: place, Fields: form.Props{Schema: delivery.Schema().Schema, Values: values, Err: refusal, Refs: refs, Zone: place.Campaign.Zone()}}
	if p != nil {
		screen.Key, screen.Seen = p.Slug, versionOf(p.Settings)
	}
	return c.Present(refusal, screens.PushForm(screen, p != nil && p.Round() == 1))
}

// savePush takes a nil push for a new one.
func (h Handlers) savePush(c *route.Call, place campaigns.Place, p *delivery.Push) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	if p != nil && c.FormValue(campaigns.SeenInput) != versionOf(p.Settings) {
		return h.showPushForm(c, place, p, posted, stale())
	}
	key := c.Params("push", posted.Get("key").Scalar())
	if _, err := h.Pushes.Put(c.UserContext(), c.Actor, place.Campaign, key, posted.Without(campaigns.SeenInput, "key"), p == nil); err != nil {
		return h.showPushForm(c, place, p, posted, err)
	}
	return c.Done(place.Href(screens.PushesPath+"/"+key), "campaigns.done.saved")
}
