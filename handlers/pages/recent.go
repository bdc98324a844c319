package pages

import (
	"context"
	"strings"
	"time"

	"waggle/components/blocks"
	"waggle/internal/cache"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/pool"
)

// newRecent holds what is the same for every visitor but changes with plays. It spares the store
// one query for each visitor in a rush.
func newRecent[K comparable, V any]() cache.Cache[K, V] {
	return cache.New[K, V](cache.Bounds{Size: 1000, FreshFor: 2 * time.Second})
}

func (h *handlers) loadWinners(ctx context.Context, v blocks.Viewer, _ string) ([]blocks.Winner, error) {
	c := v.Campaign
	return h.winners.Get(ctx, c.ID, func(ctx context.Context) ([]blocks.Winner, error) {
		awards, err := h.Pools.Awards(ctx, c, pool.Filter{Limit: blocks.MaxWinners})
		if err != nil {
			return nil, err
		}
		people := make([]identity.Participant, len(awards))
		for i, award := range awards {
			people[i] = award.Participant
		}
		shown, err := h.people(ctx, c, people)
		winners := make([]blocks.Winner, len(awards))
		for i, award := range awards {
			winners[i] = blocks.Winner{Person: shown[i], Prize: prizeOf(award.Prize), At: award.WonAt}
		}
		return winners, err
	})
}

// people gives participants as other visitors may know them, in the same order, even with an error.
func (h *handlers) people(ctx context.Context, c *campaign.Campaign, participants []identity.Participant) ([]blocks.Person, error) {
	nicknames, err := h.Profiles.Nicknames(ctx, c.WorkspaceID, participants)
	people := make([]blocks.Person, len(participants))
	for i, each := range participants {
		// A host's id may be a phone number or an e-mail address, so the tag comes from its digest.
		tag := strings.ToUpper(strings.NewReplacer("-", "", "_", "").Replace(each.Holder(c.WorkspaceID)))
		people[i] = blocks.Person{Nickname: nicknames[each], Tag: tag[:min(3, len(tag))]}
	}
	return people, err
}

// loadReview shares one list among a campaign's visitors, since holds have no index by person.
func (h *handlers) loadReview(ctx context.Context, v blocks.Viewer, _ string) (bool, error) {
	if v.Who.ID == "" {
		return false, nil
	}
	waiting, err := h.waiting.Get(ctx, v.Campaign.ID, func(ctx context.Context) (map[identity.Participant]bool, error) {
		return h.Scenes.Waiting(ctx, v.Workspace.ID, v.Campaign.ID)
	})
	return waiting[v.Who], err
}

type poolName struct {
	campaign int64
	key      string
}

// isSoldOut counts units that are not yet released as left, and those of a prize that no draw can pick as gone.
func (h *handlers) isSoldOut(ctx context.Context, c *campaign.Campaign, key string) (bool, error) {
	return h.soldOut.Get(ctx, poolName{c.ID, key}, func(ctx context.Context) (bool, error) {
		drawn, err := h.Pools.Get(ctx, c, key)
		if err != nil {
			return false, err
		}
		counts, err := h.Pools.Counts(ctx, c, drawn)
		for i, count := range counts {
			if count.Remaining > 0 && (drawn.Prizes[i].Odds > 0 || count.Key == drawn.Settings.Fallback) {
				return false, nil
			}
		}
		return true, err
	})
}
