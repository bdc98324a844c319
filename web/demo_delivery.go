package web

import (
	"context"
	_ "embed"
	"errors"
	"time"

	handledelivery "waggle/handlers/delivery"
	"waggle/internal/doc"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/experiment"
	"waggle/models/hosting"
	"waggle/models/identity"
	"waggle/models/people"
)

//go:embed demo_delivery.yaml
var demoDelivery []byte

func (n *node) addDemoDelivery(ctx context.Context, demo identity.Workspace) error {
	if known, err := n.Pushes.Recent(ctx, demo.ID, 1); err != nil || len(known) > 0 {
		return err
	}
	all, err := doc.ParseYAML(demoDelivery)
	if err != nil {
		return err
	}
	actor := identity.System(demo)
	regulars, _, err := n.Audiences.Members(ctx, demo.ID, "regulars", "", 1000)
	for _, id := range regulars[:min(3, len(regulars))] {
		err = errors.Join(err, n.OptOuts.Set(ctx, actor, identity.Participant{ID: id}, true, delivery.ByPerson))
	}
	for _, own := range all.Entries() {
		c, unchanged := n.Campaigns.Change(ctx, actor, own.Key, func(edit *campaign.Edit) error {
			return errors.Join(n.Channels.Apply(edit, own.Get("channels")), n.Placements.Apply(edit, own.Get("placements")))
		})
		err = errors.Join(err, unchanged)
		for _, settings := range own.Get("pushes").Entries() {
			if err == nil {
				err = n.addDemoPush(ctx, actor, c, settings, regulars)
			}
		}
	}
	return err
}

// addDemoPush runs a push whose goal is a made-up event, on a clock that starts a day ago. Any other stays a draft.
func (n *node) addDemoPush(ctx context.Context, actor identity.Actor, c *campaign.Campaign, settings *doc.Node, regulars []string) error {
	now := time.Now().Add(-24 * time.Hour)
	pushes := n.Pushes.On(func() time.Time { return now })
	p, err := pushes.Put(ctx, actor, c, settings.Key, settings, true)
	if err != nil || p.Settings.Goal == delivery.GoalPlay {
		return err
	}
	// Each variant moves more people than the one before, and few convert without one.
	rates := map[string]map[int]float64{"offer.used": {experiment.HeldOut: 0.12, 0: 0.27, 1: 0.55}, "offer.opened": {0: 0.05}}[p.Settings.Goal]
	var events []people.Event
	for _, id := range regulars {
		if experiment.Point(p.Slug, id) < rates[p.Split().Assign(id)] {
			events = append(events, people.Event{Participant: id, Name: p.Settings.Goal, At: now.Add(time.Hour)}, people.Event{Participant: id, Name: p.Settings.Goal, At: now.Add(6 * time.Hour)})
		}
	}
	_, err = n.People.Record(ctx, c.WorkspaceID, events)
	err = errors.Join(err, pushes.Start(ctx, actor, c, p, func(page string) delivery.Addresses {
		return delivery.Addresses{Page: hosting.LongPath(actor.Workspace.Slug, c.Slug, page), OptOut: handledelivery.OptOutPath(actor.Workspace.Slug)}
	}))
	for range 2 { // the trial, and then the rest
		for range 4 {
			now, err = now.Add(3*time.Second), errors.Join(err, pushes.Advance(ctx))
		}
		now = now.Add(p.Settings.Within.Value() + time.Minute)
		err = errors.Join(err, pushes.Measure(ctx))
	}
	return err
}
