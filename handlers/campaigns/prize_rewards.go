package campaigns

import (
	"slices"
	"strconv"

	"waggle/components/campaigns"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/pool"
	"waggle/models/step"
)

// rewardSettings is where a reward's form keeps its own inputs.
const rewardSettings = "settings"

func (h Pools) prizeRewards(c *route.Call, place campaigns.Place) (campaigns.PrizeRewardsProps, error) {
	screen := campaigns.PrizeRewardsProps{Place: place}
	saved, err := h.Pools.Get(c.UserContext(), place.Campaign, c.Params("pool"))
	if err != nil {
		return screen, err
	}
	if screen.Prize, screen.Seen = saved.Prize(c.Params("prize")), version(settingsJSON(doc.From(saved.Settings))); screen.Prize == nil {
		return screen, fault.Of(fault.NotFound)
	}
	scope, err := h.Campaigns.Scope(c.UserContext(), place.Campaign)
	for _, kind := range h.Kinds.In(step.Reward) {
		if kind.Grants != pool.GrantKind {
			fields := form.Props{Schema: kind.Schema, Refs: scope.Refs, Zone: scope.Zone, IDPrefix: kind.Name + "-", Path: rewardSettings}
			screen.Kinds = append(screen.Kinds, campaigns.RewardForm{Kind: kind, Fields: fields})
		}
	}
	return screen, err
}

func (h Pools) showRewards(c *route.Call, place campaigns.Place) error {
	screen, err := h.prizeRewards(c, place)
	if err != nil {
		return err
	}
	return c.Show(campaigns.PrizeRewards(screen))
}

// changeRewards adds the posted reward, or removes the one whose place is posted.
func (h Pools) changeRewards(c *route.Call, place campaigns.Place) error {
	screen, err := h.prizeRewards(c, place)
	if err != nil {
		return err
	}
	posted, err := c.Input()
	if err != nil {
		return err
	}
	entries := doc.NewList(step.Entries(screen.Prize.Reward.Clone())...).Items
	adding := slices.IndexFunc(screen.Kinds, func(each campaigns.RewardForm) bool { return each.Kind.Name == posted.Get("kind").Scalar() })
	if removing, notNumber := strconv.Atoi(posted.Get("remove").Scalar()); notNumber == nil && removing >= 0 && removing < len(entries) {
		entries = slices.Delete(entries, removing, removing+1)
	} else if adding >= 0 {
		added := &screen.Kinds[adding]
		entry, err := h.readReward(c, place, added.Kind, posted.Get(rewardSettings))
		if err != nil {
			added.Fields.Values, added.Fields.Err = posted.Get(rewardSettings), err
			return c.ShowAgain(err, campaigns.PrizeRewards(screen))
		}
		entries = append(entries, entry)
	}
	if screen.Err = h.saveRewards(c, screen, entries); screen.Err != nil {
		return c.ShowAgain(screen.Err, campaigns.PrizeRewards(screen))
	}
	return c.Done(place.Href(campaigns.PrizeRewardsPath(screen.Prize)), "campaigns.done.saved")
}

// readReward makes a step's entry of the settings that were filled in.
func (h Pools) readReward(c *route.Call, place campaigns.Place, kind step.Kind, posted *doc.Node) (*doc.Node, error) {
	scope, err := h.Campaigns.Scope(c.UserContext(), place.Campaign)
	if err == nil {
		_, err = kind.Build(posted, scope)
	}
	settings := doc.NewMap()
	for _, entry := range posted.Entries() {
		if !entry.IsEmpty() {
			settings.Set(entry.Key, entry.Clone())
		}
	}
	return doc.NewMap().Set(kind.Name, settings), err
}

func (h Pools) saveRewards(c *route.Call, screen campaigns.PrizeRewardsProps, entries []*doc.Node) error {
	_, err := h.Campaigns.Change(c.UserContext(), c.Actor, screen.Campaign.Slug, func(edit *campaign.Edit) error {
		current, err := h.stored(edit, screen.Prize.Pool)
		if err == nil {
			err = requireSeen(c, settingsJSON(current))
		}
		if err != nil {
			return err
		}
		current = current.Clone()
		if prize := prizeIn(current, screen.Prize.Key); len(entries) > 0 {
			prize.Set("reward", doc.NewList(entries...))
		} else {
			prize.Set("reward", nil)
		}
		return h.Pools.Save(edit, screen.Prize.Pool, current)
	})
	return err
}

// prizeIn is nil when the pool has no such prize.
func prizeIn(settings *doc.Node, key string) *doc.Node {
	prizes := settings.Get("prizes").Elements()
	if at := slices.IndexFunc(prizes, func(prize *doc.Node) bool { return prize.Get("key").Scalar() == key }); at >= 0 {
		return prizes[at]
	}
	return nil
}
