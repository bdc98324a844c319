package pages

import (
	"context"
	"errors"
	"slices"
	"time"

	"waggle/components/blocks"
	"waggle/models/identity"
	"waggle/models/lottery"
	"waggle/models/membership"
)

// drawLoaders read the sources of lotteries, lucky moments and memberships.
func (h *handlers) drawLoaders() blocks.Loaders {
	return blocks.Loaders{
		blocks.Lotteries().LoadedBy(sameForAll(h.loadLottery)),
		blocks.LuckyWinners().LoadedBy(sameForAll(h.loadLuckyWinners)),
		blocks.LotteryEntries().LoadedBy(h.loadLotteryEntry),
		blocks.Memberships().LoadedBy(h.loadMembership),
	}
}

// sameForAll shares what load gives for a campaign's key among its visitors, for a moment.
func sameForAll[T any](load func(context.Context, blocks.Viewer, string) (T, error)) func(context.Context, blocks.Viewer, string) (T, error) {
	type name struct {
		campaign int64
		key      string
	}
	held := newRecent[name, T]()
	return func(ctx context.Context, v blocks.Viewer, key string) (T, error) {
		return held.Get(ctx, name{v.Campaign.ID, key}, func(ctx context.Context) (T, error) { return load(ctx, v, key) })
	}
}

func (h *handlers) loadLottery(ctx context.Context, v blocks.Viewer, key string) (shown blocks.Lottery, err error) {
	if shown.Standing, err = h.Lotteries.Standing(ctx, v.Campaign, key); err != nil || shown.Phase != lottery.PhaseDrawn {
		return shown, err
	}
	winners, err := h.Lotteries.Winners(ctx, v.Campaign, key, lottery.Filter{Limit: blocks.MaxLotteryWinners})
	participants := make([]identity.Participant, len(winners))
	for i, winner := range winners {
		participants[i] = winner.Participant
	}
	people, unnamed := h.people(ctx, v.Campaign, participants)
	for i, winner := range winners {
		shown.Winners = append(shown.Winners, blocks.LotteryWinner{Person: people[i], Ticket: winner.Ticket, Prize: winner.Prize})
	}
	return shown, errors.Join(err, unnamed)
}

func (h *handlers) loadLotteryEntry(ctx context.Context, v blocks.Viewer, key string) (entry blocks.Entry, err error) {
	if v.Who.ID == "" {
		return entry, nil
	}
	own := lottery.Filter{Participants: []identity.Participant{v.Who}, Limit: blocks.MaxTicketRows}
	if entry.Tickets, err = h.Lotteries.Tickets(ctx, v.Campaign, key, own); err == nil && len(entry.Tickets) > 0 {
		entry.Wins, err = h.Lotteries.Winners(ctx, v.Campaign, key, own)
	}
	return entry, err
}

func (h *handlers) loadLuckyWinners(ctx context.Context, v blocks.Viewer, key string) ([]blocks.Winner, error) {
	wins, err := h.Moments.Wins(ctx, v.Campaign, key, time.Time{}, blocks.MaxWinners)
	participants := make([]identity.Participant, len(wins))
	for i, win := range wins {
		participants[i] = win.Participant
	}
	people, unnamed := h.people(ctx, v.Campaign, participants)
	winners := make([]blocks.Winner, len(wins))
	for i, win := range wins {
		winners[i] = blocks.Winner{Person: people[i], Prize: blocks.Prize{Key: win.Prize, Name: win.PrizeName, Image: win.PrizeImage}, At: win.At}
	}
	return winners, errors.Join(err, unnamed)
}

func (h *handlers) loadMembership(ctx context.Context, v blocks.Viewer, key string) (shown blocks.Membership, err error) {
	part, err := h.Memberships.Get(ctx, v.Campaign, key)
	if shown.Benefits = part.Settings.Benefits; err != nil || v.Who.ID == "" {
		return shown, err
	}
	held, err := h.Memberships.Of(ctx, v.Campaign.WorkspaceID, v.Who)
	if at := slices.IndexFunc(held, func(each membership.Held) bool { return each.Key == key }); at >= 0 {
		shown.Held = held[at]
	}
	return shown, err
}
