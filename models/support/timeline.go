package support

import (
	"cmp"
	"context"
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/sale"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Kind is what an Item tells of. The string "support.item.<kind>" names it.
type Kind string

// Received is a reward that came from a friend's play, or from a draw such as a lottery's.
const (
	Played   Kind = "played"
	Missed   Kind = "missed"
	Refused  Kind = "refused"
	Granted  Kind = "granted"
	Pushed   Kind = "pushed"
	Received Kind = "received"
	Ordered  Kind = "ordered"
)

// Item is one line of a timeline.
type Item struct {
	// ID orders the items. A refusal's only stands for its time.
	ID   ledger.ID
	Kind Kind
	At   time.Time
	// Campaign is set for all but an order.
	Campaign *campaign.Campaign
	Order    *checkout.Summary
	// Task is the task's key, TaskLabel what it is called now, and Version the one that ran.
	Task, TaskLabel string
	Version         int64
	Facts           map[string]int64
	Rewards         []Reward
	// Why is set for what support granted.
	Why grant.Why
	// Code, Reason and Times are set for a refusal.
	Code   fault.Code
	Reason map[i18n.Lang]string
	Times  int64

	campaignID int64
}

// Explain is why a play was refused, or why support granted something.
func (i Item) Explain(lang i18n.Lang) string {
	if i.Kind == Granted {
		return i.Why.Explain(lang)
	}
	return i.Reason[lang]
}

// Reward is a grant, with what has become of it.
type Reward struct {
	step.Granted
	// Award is set for a prize.
	Award *pool.Award
	// Benefit is set for a red packet or a coupon.
	Benefit *wallet.Benefit
	// Token is how a flash sale's token stands.
	Token sale.Status
	// Revoked is set once it was taken back, even if nothing of it was left.
	Revoked *grant.Revocation
}

// MayRevoke is false when it is known that nothing of the reward can be taken back.
func (r Reward) MayRevoke(now time.Time) bool {
	isSpent := r.Benefit != nil && slices.Contains([]wallet.State{wallet.Used, wallet.Expired}, r.Benefit.StateAt(now))
	return r.Revoked == nil && r.Code == "" && !isSpent && (r.Token == "" || r.Token == sale.Held) && (r.Award == nil || r.Award.Status == pool.Issued)
}

// Timeline gives up to limit of what happened to a participant before an id, newest first, and the next page's cursor or 0.
func (d *Desk) Timeline(ctx context.Context, workspace int64, who identity.Participant, before ledger.ID, limit int) (items []Item, next ledger.ID, err error) {
	if who.ID == "" {
		return nil, 0, nil
	}
	asked := page{workspace, who, cmp.Or(before, ledger.LastID), limit + 1}
	for _, source := range []func(context.Context, page) ([]Item, error){d.operations, d.grants, d.awards, d.refusals, d.orders} {
		more, err := source(ctx, asked)
		if err != nil {
			return nil, 0, err
		}
		items = append(items, more...)
	}
	items = merge(items)
	if len(items) > limit {
		items, next = items[:limit], items[limit-1].ID
	}
	for i := range items {
		if err := d.complete(ctx, asked, &items[i]); err != nil {
			return nil, 0, err
		}
	}
	return slices.DeleteFunc(items, func(item Item) bool { return item.Campaign == nil && item.Order == nil }), next, nil
}

// merge orders the items, and drops each reward that stands in a play of the participant's own.
func merge(items []Item) []Item {
	own := map[ledger.ID]bool{}
	for _, item := range items {
		for _, reward := range item.Rewards {
			own[reward.ID] = own[reward.ID] || item.Kind != Received
		}
	}
	items = slices.DeleteFunc(items, func(item Item) bool { return item.Kind == Received && own[item.ID] })
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(b.ID, a.ID) })
	return items
}

// complete leaves Campaign nil if it has been deleted.
func (d *Desk) complete(ctx context.Context, p page, item *Item) error {
	if item.Order != nil {
		return nil
	}
	c, err := d.Campaigns.ByID(ctx, item.campaignID)
	if fault.Is(err, fault.NotFound) {
		return nil
	} else if err != nil {
		return err
	}
	item.Campaign, item.TaskLabel = c, item.Task
	if played, err := d.Tasks.Get(ctx, c, item.Task); err == nil && item.Kind != Pushed {
		if item.TaskLabel = played.Label(); item.Kind == Played && len(item.Rewards) == 0 && len(played.Pools()) > 0 {
			item.Kind = Missed
		}
	}
	for i := range item.Rewards {
		reward := &item.Rewards[i]
		reward.Code = masked(reward.Code)
		revoked, err := d.Grants.Revocations(ctx, p.workspace, p.who, grant.Filter{Before: reward.ID + 1, Limit: 1})
		if len(revoked) > 0 && revoked[0].Granted.ID == reward.ID {
			reward.Revoked = &revoked[0]
		}
		if err == nil && slices.Contains([]string{wallet.RedPacket, wallet.Coupon, wallet.SharedPacket}, reward.Kind) {
			reward.Benefit = &wallet.Benefit{}
			*reward.Benefit, err = d.Wallets.Find(ctx, reward.ID)
		}
		if err == nil && reward.Kind == sale.GrantKind {
			var kept sale.Kept
			kept, err = d.Sales.Find(ctx, p.workspace, reward.ID.String())
			reward.Token = kept.StatusAt(d.Now())
		}
		if err == nil && reward.Kind == pool.GrantKind {
			reward.Award = &pool.Award{}
			if *reward.Award, err = d.Pools.Award(ctx, c, reward.ID); err == nil {
				reward.Name = reward.Award.Prize.Label()
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// masked keeps the end of a code, which is enough to talk about it, and too little to spend it.
func masked(code string) string {
	if letters := []rune(code); len(letters) > 0 {
		return "•••" + string(letters[len(letters)-min(4, len(letters)/3):])
	}
	return ""
}
