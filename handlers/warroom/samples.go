package warroom

import (
	"cmp"
	"slices"

	"waggle/handlers/route"
	"waggle/models/campaign"
)

// sampledCampaigns are enough to fill the wall, and too few to bury it in alerts.
const sampledCampaigns = 4

// sampled lists the campaigns that are being sent sample traffic. Only the demo's can be.
func (h Handlers) sampled(c *route.Call) []*campaign.Campaign {
	if !c.Actor.Workspace.Demo {
		return nil
	}
	running, _ := h.Room.Engine.Campaigns.Running(c.UserContext(), c.Actor.Workspace.ID) // the wall reports a store that fails
	return slices.DeleteFunc(slices.Clone(running), func(each *campaign.Campaign) bool { return !h.Traffic.IsOn(c.UserContext(), each) })
}

// switchSamples is for the demo, where nobody else plays. It starts with the oldest campaigns, which are the demo's own.
func (h Handlers) switchSamples(c *route.Call) error {
	on := c.Query("traffic") != ""
	running, err := h.Room.Engine.Campaigns.Running(c.UserContext(), c.Actor.Workspace.ID)
	chosen := slices.SortedFunc(slices.Values(running), func(a, b *campaign.Campaign) int { return cmp.Compare(a.ID, b.ID) })
	if on {
		chosen = chosen[:min(len(chosen), sampledCampaigns)]
	}
	for i := 0; i < len(chosen) && err == nil; i++ {
		err = h.Traffic.Switch(c.UserContext(), c.Actor, chosen[i], on)
	}
	if err != nil {
		return err
	} else if !on {
		return c.Done(back(c), "room.done.sampleOff")
	}
	return c.Done(back(c), "room.done.sample")
}
