package pages

import (
	"context"
	"net/http"
	"strconv"
	"time"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/experiment"
	"waggle/models/identity"
	"waggle/models/referral"
	"waggle/models/results"
	"waggle/models/step"
)

// reportsPerMinute bounds what one network address adds to a campaign's views and clicks. A carrier puts many phones behind one.
const reportsPerMinute = 1200

// channelOf is empty for a src that is no key. A mistake in a link must not cost the visitor anything.
func channelOf(c *route.Call) string {
	key, _ := results.ChannelKey(c.Query("src"))
	return key
}

func viewerOf(c *route.Call, v visit, who identity.Participant) blocks.Viewer {
	return blocks.Viewer{Workspace: v.workspace, Campaign: v.campaign, Who: who, Device: c.PlayOrigin().Device, Now: time.Now(), Friend: c.Query(referral.FriendField)}
}

// seen counts a view, or a click on a block, in memory.
func (h *handlers) seen(c *route.Call, v visit, who identity.Participant) error {
	if _, ok := h.Hot.Limiter.Allow(c.UserContext(), "seen:"+strconv.FormatInt(v.campaign.ID, 10)+":"+c.Address(), reportsPerMinute, time.Minute); !ok {
		return c.SendStatus(http.StatusNoContent)
	}
	sent, err := c.Input()
	if err != nil {
		return err
	}
	counted := results.Visit{
		Campaign: v.campaign.ID, Holder: who.Holder(v.workspace.ID), Browser: experiment.UnitOf(v.workspace.ID, who, c.PlayOrigin().Device).Browser,
		Channel: channelOf(c), First: sent.Get("first").Scalar() == "true", At: time.Now(),
	}
	if id := sent.Get("block").Scalar(); id != "" {
		block := v.sheet.Find(id)
		if block == nil {
			return fault.Of(fault.NotFound)
		}
		counted.Spot = results.Spot{Page: v.slug, Block: block.ID, Kind: block.Kind}
	}
	h.Results.Note(counted)
	return c.SendStatus(http.StatusNoContent)
}

// arrival has a play carry its channel and the arms that its page shows, so that neither can be counted after it. It is nil for a play with neither.
func (h *handlers) arrival(c *route.Call, v visit, who identity.Participant) (func(*step.Play), error) {
	via := results.Via(channelOf(c))
	if !v.sheet.HasArms {
		return via, nil
	}
	seen, err := h.Loaders.Visit(c.UserContext(), viewerOf(c, v, who), v.sheet.GateNeeds)
	if err != nil {
		return nil, err
	}
	return func(play *step.Play) {
		if via != nil {
			via(play)
		}
		for _, each := range v.sheet.Exposures(seen) {
			each.Report(play)
		}
	}, nil
}

func (h *handlers) loadArm(ctx context.Context, v blocks.Viewer, key string) (experiment.Assignment, error) {
	assigned, err := h.Experiments.Assign(ctx, v.Campaign, key, v.Now, experiment.UnitOf(v.Workspace.ID, v.Who, v.Device))
	if err != nil {
		return experiment.Assignment{}, err
	}
	return assigned[0], nil
}

func (h *handlers) loadAudience(ctx context.Context, v blocks.Viewer, key string) (bool, error) {
	return h.Audiences.Has(ctx, v.Workspace.ID, key, v.Who)
}
