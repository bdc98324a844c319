package campaigns

import (
	"context"
	"time"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// homeOthers is how many campaigns that are not live the home screen lists.
const homeOthers = 6

func (h Overview) home(c *route.Call) error {
	all, err := h.Campaigns.List(c.UserContext(), c.Actor.Workspace.ID, campaign.Filter{})
	if err != nil {
		return err
	}
	screen := campaigns.HomeProps{CanEdit: c.Actor.Can(identity.EditCampaigns)}
	if screen.Concerns, err = h.Needs(c.UserContext(), c.Actor); err != nil {
		return err
	}
	for _, each := range all {
		if err := h.addToHome(c.UserContext(), &screen, c.Actor, each); err != nil {
			return err
		}
	}
	return c.Show(campaigns.Home(screen))
}

func (h Overview) addToHome(ctx context.Context, screen *campaigns.HomeProps, actor identity.Actor, c *campaign.Campaign) error {
	now := time.Now()
	phase := c.PhaseAt(now)
	if actor.Can(identity.FulfilAwards) && phase != campaign.PhaseDraft {
		waiting, err := h.Pools.QueueLength(ctx, c)
		if err != nil {
			return err
		}
		if waiting > 0 {
			screen.Note(c, "truck", campaigns.QueuePath, i18n.M("home.concern.fulfil", "count", waiting))
		}
	}
	switch {
	case phase == campaign.PhaseLive:
		return h.addRunning(ctx, screen, c)
	case phase == campaign.PhasePaused:
		screen.Note(c, "pause", "", i18n.M("home.concern.paused"))
	case phase == campaign.PhaseDraft && now.After(c.Begins) && now.Before(c.Ends):
		screen.Note(c, "clock", "", i18n.M("home.concern.late"))
	}
	if len(screen.Others) < homeOthers {
		screen.Others = append(screen.Others, c)
	}
	return nil
}

func (h Overview) addRunning(ctx context.Context, screen *campaigns.HomeProps, c *campaign.Campaign) error {
	pools, err := stockOf(ctx, h.Pools, c)
	if err != nil {
		return err
	}
	var whole campaigns.Stocked
	for _, each := range pools {
		whole.Counts = append(whole.Counts, each.Counts...)
		for _, count := range each.Counts {
			if count.Remaining == 0 && count.Stock > 0 {
				screen.Note(c, "gift", "/pools/"+each.Key, i18n.M("home.concern.soldOut", "name", count.Name))
			}
		}
	}
	stats, err := h.Monitor.Stats(ctx, c)
	if err != nil {
		return err
	}
	screen.Running = append(screen.Running, campaigns.Running{Campaign: c, Activity: stats.Activity, Count: whole.Total()})
	first, err := h.firstPublished(ctx, c)
	// A campaign that is played through the API needs no page.
	if first == "" && stats.Plays == 0 {
		screen.Note(c, "page", string(campaigns.PagesTab), i18n.M("home.concern.noPage"))
	}
	return err
}
