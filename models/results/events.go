package results

import (
	"context"
	"encoding/json"
	"slices"

	"gorm.io/gorm"

	"waggle/models/checkout"
	"waggle/models/code"
	"waggle/models/coupon"
	"waggle/models/experiment"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/sale"
	"waggle/models/step"
	"waggle/models/task"
	"waggle/models/trigger"
	"waggle/models/wallet"
)

const subscriberName = "results"

// Subscribe has the ledger's events counted, for the results and for experiments.
func (s *Results) Subscribe() {
	s.events.Subscribe(subscriberName, ledger.Named(
		Touched, experiment.Exposed, task.Played, pool.AwardIssued, pool.AwardClaimed, step.RewardGranted, step.CostIncurred, step.GuestMerged,
		checkout.Paid.Event(), checkout.Refunded.Event(), checkout.PartlyRefunded, trigger.OrdersReported,
	), s.Count)
}

// CatchUp counts all that has committed, and what waits on this node.
func (s *Results) CatchUp(ctx context.Context) error {
	if err := s.Flush(ctx); err != nil {
		return err
	}
	return s.events.CatchUp(ctx, subscriberName)
}

// Count is the subscriber. Given events that never were, it makes sample data.
func (s *Results) Count(tx *gorm.DB, events []ledger.Event) error {
	events = withoutOtherGrants(events)
	holders := make([]string, 0, len(events))
	for _, each := range events {
		if holders = append(holders, each.Holder); each.Name == step.GuestMerged {
			holders = append(holders, heirIn(each).From)
		}
	}
	return s.count(tx, holders, func(t *tally) (err error) {
		for i := 0; i < len(events) && err == nil; i++ {
			err = t.take(events[i])
		}
		return err
	})
}

// withoutOtherGrants keeps only the grants that are wins: what a play gave that is worth something outside the game.
// A play that won a pool's prize has that as its win, since the prize may be made of grants.
func withoutOtherGrants(events []ledger.Event) []ledger.Event {
	if !slices.ContainsFunc(events, func(each ledger.Event) bool { return each.Name == step.RewardGranted }) {
		return events
	}
	played, awarded := map[ledger.ID]bool{}, map[ledger.ID]bool{}
	for _, each := range events {
		switch each.Name {
		case task.Played:
			played[each.Op] = true
		case pool.AwardIssued:
			awarded[each.Op] = true
		}
	}
	wins := []string{wallet.RedPacket, wallet.Coupon, coupon.HostGrant, code.GrantKind, sale.GrantKind}
	return slices.DeleteFunc(slices.Clone(events), func(each ledger.Event) bool {
		return each.Name == step.RewardGranted && (!played[each.Op] || awarded[each.Op] || !slices.Contains(wins, each.Subject))
	})
}

func heirIn(merged ledger.Event) experiment.Heir {
	guest := identity.Participant{ID: merged.Subject, Guest: true}
	return experiment.Heir{Workspace: merged.Workspace, From: guest.Holder(merged.Workspace), To: merged.Holder}
}

func (t *tally) take(event ledger.Event) error {
	a := act{campaign: event.Campaign, atMilli: event.AtMilli, holder: event.Holder}
	switch event.Name {
	case Touched:
		a.channel = event.Subject
	case task.Played:
		if a.counts.Plays = 1; a.holder != "" {
			a.counts.Players = 1
		}
	case pool.AwardIssued:
		a.counts.Wins, a.counts.Winners, a.counts.Cost = 1, 1, event.Amount
	case step.RewardGranted:
		a.counts.Wins, a.counts.Winners = 1, 1
	case pool.AwardClaimed:
		a.counts.Claims, a.counts.Claimers = 1, 1
	case step.CostIncurred:
		a.counts.Cost = event.Amount
	case experiment.Exposed:
		var exposure experiment.Exposure
		err := json.Unmarshal(event.Data, &exposure)
		t.news.Exposures = append(t.news.Exposures, exposure)
		return err
	case step.GuestMerged:
		return t.bequeath(heirIn(event))
	case trigger.OrdersReported:
		return t.takeHostOrders(event)
	default:
		return t.takeCheckout(event)
	}
	return t.note(a)
}
