// Package coupon owns a campaign's coupons: what each is good for, and the ways to come by one.
package coupon

import (
	"context"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/width"
	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/audience"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Settings are one coupon's keys in a campaign, beside those of its kind of deal.
type Settings struct {
	Name string `json:"name,omitempty" field:"max=60"`
	pricing.Conditions
	// Code lets anyone who types it at checkout use the coupon without holding one.
	Code string `json:"code,omitempty" field:"min=3,max=40,section=limits"`
	budget.Supply
	wallet.Validity
	pricing.Stacking
}

// SameCode ignores letter case, spaces, and the width that an input method gives to letters.
func SameCode(a, b string) bool {
	plain := func(code string) string { return strings.Join(strings.Fields(width.Fold.String(code)), "") }
	return strings.EqualFold(plain(a), plain(b))
}

// Coupons is the campaign file's section "coupons". Each part's Own is a pricing.Deal.
type Coupons struct {
	*campaign.Parts[Settings]
	ledger  *ledger.Ledger
	wallets *wallet.Wallets
}

// New returns the coupons in store.
func New(store *db.DB, books *ledger.Ledger, wallets *wallet.Wallets, deals pricing.Kinds) *Coupons {
	s := &Coupons{campaign.NewParts[Settings](store, "coupons", "coupon"), books, wallets}
	s.Variety = deals.Variety()
	s.Summary = func(c *campaign.Campaign, part campaign.Part[Settings]) i18n.Text {
		return part.Settings.Summary(part.Own, c.Currency)
	}
	s.OnChange = func(edit *campaign.Edit, change campaign.PartChange[Settings]) error {
		if change.After != nil {
			if err := errors.Join(change.After.Check(change.Node), change.After.Scope.Check(change.Node.Get("scope"))); err != nil {
				return err
			}
		}
		return errors.Join(budget.Restock(books, edit, s.Key(), change), wallet.KeepTerms(edit, change.Stored))
	}
	return s
}

// Stacked gives a coupon without a group its level's: a cart takes one of the platform's, one of each shop's, and one for each product.
func Stacked(conditions *pricing.Conditions, stacking pricing.Stacking) pricing.Stacking {
	if stacking.ExclusiveGroup == "" {
		owners := map[string][]string{"shop": conditions.Scope.Shops, "item": conditions.Scope.Products}[stacking.Level]
		stacking.ExclusiveGroup = "\n" + stacking.Level + "\n" + strings.Join(slices.Compact(slices.Sorted(slices.Values(owners))), "\n")
	}
	return stacking
}

// Review adds what each coupon can cost, where its kind says, and warns of a missing audience.
func (s *Coupons) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	for _, part := range parts {
		cost := step.Cost{Place: step.Place{Section: s.Key(), Key: part.Key}, What: i18n.Verbatim(part.Label), Units: part.Settings.Stock}
		switch deal := part.Own.(type) {
		case pricing.AmountOff:
			cost.Each = deal.Amount
		case pricing.PercentOff:
			cost.Each = deal.MaxAmount
		}
		if cost.Units == 0 {
			cost.Units = -1
			review.Warn(cost.Place, "coupon.review.noStock", "name", part.Label)
		}
		if review.Costs = append(review.Costs, cost); cost.Each == 0 || cost.Units < 0 {
			review.Unpriced = append(review.Unpriced, step.Unpriced{Place: cost.Place, What: cost.What, Terms: part.Digest})
		}
		err = errors.Join(err, audience.Review(tx, c, review, cost.Place, part.Settings.Scope.Audience))
	}
	return err
}

// Kinds are the rewards that give coupons.
func (s *Coupons) Kinds() []step.Kind {
	kind := step.Kind{Name: "coupon", Stage: step.Reward, Icon: "ticket", Example: "coupon: welcome", Grants: wallet.Coupon, Revoke: s.wallets.Revoke}
	return []step.Kind{step.Define(kind, func(reward Reward, _ *doc.Node, scope field.Scope) (step.Step, error) {
		reward.label, reward.coupons = scope.Refs.Label(s.Ref(), reward.Coupon), s
		return reward, nil
	}), hostKind()}
}

// Reward is the reward "coupon".
type Reward struct {
	Coupon  string `json:"coupon" field:"required,ref=coupon"`
	label   string
	coupons *Coupons
}

// Phrase names the coupon.
func (r Reward) Phrase(lang i18n.Lang) string { return lang.T("step.coupon.phrase", "name", r.label) }

// Stock is the coupon's own.
func (r Reward) Stock() (kind, key string) { return r.coupons.Ref(), r.Coupon }

// Prepare takes one from the stock.
func (r Reward) Prepare(ctx context.Context, play *step.Play) error {
	part, err := r.coupons.Get(ctx, play.Campaign, r.Coupon)
	if err != nil {
		return err
	}
	giver, err := r.coupons.wallets.Giver(play, part.Settings.Validity)
	if err != nil {
		return err
	}
	count := budget.CountOf(play.Campaign, r.coupons.Key(), part, play.Holder)
	play.Lock(count.Accounts()...)
	play.Decide(func(turn *ledger.Turn) error {
		if err := count.Take(turn); err != nil {
			return err
		}
		return giver.Give(turn, wallet.Benefit{Kind: wallet.Coupon, Part: part.Key, Digest: part.Digest, Terms: &wallet.Terms{Name: part.Settings.Name}, Amount: 1})
	})
	return nil
}

// Shortage looks at the coupon's dates and stock.
func (r Reward) Shortage(ctx context.Context, play *step.Play) (fault.Code, error) {
	part, err := r.coupons.Get(ctx, play.Campaign, r.Coupon)
	if err != nil {
		return "", err
	} else if part.Settings.IsOver(play.Now, play.Campaign.Zone()) {
		return fault.Ended, nil
	}
	count := budget.CountOf(play.Campaign, r.coupons.Key(), part, play.Holder)
	state, err := budget.Read(ctx, r.coupons.ledger, count.Accounts())
	return fault.CodeOf(count.Refusal(state)), err
}
