package warroom

import (
	"context"
	"errors"

	"waggle/internal/field"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
)

// Supply is one thing of a campaign that can run out.
type Supply struct {
	Campaign     string `json:"campaign" doc:"Its slug."`
	CampaignName string `json:"campaignName"`
	// Section is named by the string "room.section.<section>".
	Section string `json:"section" doc:"pools, budgets, redPackets, coupons, promotions or sales."`
	Key     string `json:"key" doc:"For a prize, its pool's key, a slash and its own."`
	Name    string `json:"name"`
	Total   int64  `json:"total" doc:"For a budget, in minor units."`
	Used    int64  `json:"used"`
	Paced   bool   `json:"paced" doc:"Its units are released over the whole campaign, so it cannot run out early."`

	account ledger.Account
	perDay  int64
	pool    *pool.Pool
	prize   *pool.Prize
}

// IsMoney reports whether its numbers are amounts.
func (s Supply) IsMoney() bool { return s.Section == "budgets" }

func (s Supply) id() string { return s.Section + "/" + s.Key }

func (r *Room) supplies(ctx context.Context, c *campaign.Campaign) (all []Supply, err error) {
	e := r.Engine
	pools, noPools := e.Pools.List(ctx, c)
	for _, from := range pools {
		for _, prize := range from.Prizes {
			all = append(all, Supply{
				Section: e.Pools.Key(), Key: from.Key + "/" + prize.Key, Name: prize.Label(), Paced: from.Settings.Release != "now", account: prize.StockAccount(), pool: from, prize: prize,
			})
		}
	}
	budgets, noBudgets := e.Budgets.List(ctx, c)
	for _, part := range budgets {
		all = append(all, Supply{Section: e.Budgets.Key(), Key: part.Key, Name: part.Label, account: budget.Account(step.BookOf(c), part.Key), perDay: int64(part.Settings.PerDay)})
	}
	err = errors.Join(noPools, noBudgets, addStocked(ctx, c, e.Packets.Parts, &all), addStocked(ctx, c, e.Coupons.Parts, &all),
		addStocked(ctx, c, e.Promotions.Parts, &all), addStocked(ctx, c, e.Sales.Parts, &all))
	accounts := make([]ledger.Account, len(all))
	for i, each := range all {
		accounts[i] = each.account
	}
	states, unread := e.Ledger.Read(ctx, accounts...)
	for i := range all {
		state := states[accounts[i]]
		all[i].Campaign, all[i].CampaignName, all[i].Total, all[i].Used = c.Slug, c.Name, state.Ceiling, state.Balance
	}
	return all, errors.Join(err, unread)
}

func addStocked[T budget.Supplied](ctx context.Context, c *campaign.Campaign, section *campaign.Parts[T], all *[]Supply) error {
	parts, err := section.List(ctx, c)
	for _, part := range parts {
		if stock := part.Settings.Bounds().Stock; stock > 0 && stock < field.MaxInteger {
			*all = append(*all, Supply{Section: section.Key(), Key: part.Key, Name: part.Label, account: budget.CountOf(c, section.Key(), part, "").Given})
		}
	}
	return err
}
