package support

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"waggle/models/checkout"
	"waggle/models/delivery"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

// page is what each source of a timeline is asked for.
type page struct {
	workspace int64
	who       identity.Participant
	before    ledger.ID
	rows      int
}

func (d *Desk) operations(ctx context.Context, p page) (items []Item, err error) {
	for _, kind := range []string{task.PlayKind, task.SurplusKind, GrantKind, delivery.GrantKind} {
		entries, err := d.Ledger.History(ctx, ledger.Search{Holder: p.who.Holder(p.workspace), Kind: kind, Before: p.before}, p.rows)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			var result Given
			if err := json.Unmarshal(entry.Result, &result); err != nil {
				return nil, err
			}
			item := Item{
				ID: entry.ID, Kind: Played, At: time.UnixMilli(entry.AtMilli), campaignID: entry.CampaignID,
				Task: entry.Target, Version: result.Version, Facts: result.Facts, Why: result.Why,
			}
			switch kind {
			case GrantKind:
				item.Kind = Granted
			case delivery.GrantKind:
				item.Kind = Pushed
			}
			for _, granted := range result.Rewards {
				item.Rewards = append(item.Rewards, Reward{Granted: granted})
			}
			items = append(items, item)
		}
	}
	return items, nil
}

func received(granted step.Granted, campaignID, atMilli int64) Item {
	return Item{ID: granted.ID, Kind: Received, At: time.UnixMilli(atMilli), campaignID: campaignID, Rewards: []Reward{{Granted: granted}}}
}

// A play may grant many things, each of which merge drops again, so these sources read further than the page.
const rewardsPerRow = 8

func (d *Desk) grants(ctx context.Context, p page) (items []Item, err error) {
	held, err := d.Grants.Held(ctx, p.workspace, p.who, grant.Filter{Before: p.before, Limit: rewardsPerRow * p.rows})
	for _, each := range held {
		items = append(items, received(each.Granted, each.CampaignID, each.AtMilli))
	}
	return items, err
}

func (d *Desk) awards(ctx context.Context, p page) (items []Item, err error) {
	wins, err := d.Pools.Wins(ctx, p.who.Holder(p.workspace), p.before, rewardsPerRow*p.rows)
	for _, win := range wins {
		items = append(items, received(step.Granted{Kind: pool.GrantKind, ID: win.ID, Pool: win.Pool, Prize: win.Prize}, win.CampaignID, win.WonMilli))
	}
	return items, err
}

func (d *Desk) orders(ctx context.Context, p page) (items []Item, err error) {
	orders, err := d.Checkout.Orders(ctx, p.workspace, checkout.Filter{Participant: p.who, Before: p.before, Limit: p.rows})
	for _, order := range orders {
		items = append(items, Item{ID: order.Number, Kind: Ordered, At: order.PlacedAt(), Order: &order})
	}
	return items, err
}

func (d *Desk) refusals(ctx context.Context, p page) (items []Item, err error) {
	var rows []refusal
	err = d.Store.Read(ctx).Where("holder = ? AND at_milli < ?", p.who.Holder(p.workspace), p.before.Milli()).Order("at_milli DESC").Limit(p.rows).Find(&rows).Error
	for _, row := range rows {
		at := time.UnixMilli(row.AtMilli)
		item := Item{ID: ledger.LastIDAt(at), Kind: Refused, At: at, campaignID: row.Key.CampaignID, Task: row.Key.Task, Code: row.Key.Code, Times: row.Times}
		err = errors.Join(err, json.Unmarshal([]byte(row.Reason), &item.Reason))
		items = append(items, item)
	}
	return items, err
}
