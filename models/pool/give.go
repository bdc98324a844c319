package pool

import (
	"context"
	"maps"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// ReservedRef is the kind of reference under which a section offers the pools that it alone gives out,
// each labelled with who does. No task can draw from them.
const ReservedRef = "reservedPool"

func reservedBy(scope field.Scope, key string) (owner string, reserved bool) {
	return scope.Refs.Label(ReservedRef, key), slices.ContainsFunc(scope.Refs[ReservedRef], func(each field.Option) bool { return each.Value == key })
}

// Drawable is refs with only the pools that a task can draw from, for pickers.
func Drawable(refs field.Refs) field.Refs {
	free := maps.Clone(refs)
	free["pool"] = slices.DeleteFunc(slices.Clone(refs["pool"]), func(each field.Option) bool {
		_, reserved := reservedBy(field.Scope{Refs: refs}, each.Value)
		return reserved
	})
	return free
}

// Load is List within tx, without the prizes' Rewards.
func Load(tx *gorm.DB, c *campaign.Campaign) ([]*Pool, error) { return load(tx, c) }

// StockAccount is the account of the prize's units that are out.
func (p *Prize) StockAccount() ledger.Account { return p.stock }

// Give prepares to award a prize to a winner who was chosen elsewhere, so odds, release times and
// per-person caps play no part. Award refuses, and then changes nothing, when the stock or a reward has run out.
func Give(ctx context.Context, play *step.Play, prize *Prize) (award func(*ledger.Turn) (ledger.ID, error), err error) {
	try, refusal := &attempt{prize: prize}, error(nil)
	if play.Lock(prize.stock); len(prize.Rewards) > 0 {
		play.Lock(claimedAccount(step.BookOf(play.Campaign), prize.Pool, prize.Key))
		try.rewards, refusal = play.Apart(func() error { return step.PrepareAll(ctx, play, prize.Rewards) })
	}
	if refusal != nil && !fault.CodeOf(refusal).IsRefusal() {
		return nil, refusal
	}
	return func(turn *ledger.Turn) (ledger.ID, error) {
		if refusal != nil {
			return 0, refusal
		}
		err := play.Attempt(turn, func(turn *ledger.Turn) error { return try.award(turn, play) })
		return try.id, err
	}, nil
}
