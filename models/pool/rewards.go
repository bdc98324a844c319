package pool

import (
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// compileRewards refuses a draw, which could lead back to its own pool.
func (s *Pools) compileRewards(node *doc.Node, scope field.Scope) ([]step.Placed, error) {
	rewards, err := s.kinds.Compile(step.Reward, node, nil, scope, nil)
	if at := slices.IndexFunc(rewards, func(each step.Placed) bool { return each.Kind.Grants == GrantKind }); at >= 0 {
		return nil, step.Entries(node)[at].Fault("pool.error.drawInPrize")
	}
	return rewards, err
}

func (s *Pools) checkRewards(edit *campaign.Edit, settings Settings) error {
	if !slices.ContainsFunc(settings.Prizes, PrizeSettings.IsInstant) {
		return nil
	}
	scope, err := edit.Scope()
	for _, prize := range settings.Prizes {
		_, failed := s.compileRewards(prize.Reward, scope)
		err = errors.Join(err, failed)
	}
	return err
}

func (s *Pools) loadWithRewards(tx *gorm.DB, c *campaign.Campaign) ([]*Pool, error) {
	pools, err := load(tx, c)
	if err != nil || !slices.ContainsFunc(pools, func(pool *Pool) bool { return slices.ContainsFunc(pool.Settings.Prizes, PrizeSettings.IsInstant) }) {
		return pools, err
	}
	scope, err := s.campaigns.ScopeIn(tx, c)
	if err != nil {
		return nil, err
	}
	for _, pool := range pools {
		for _, prize := range pool.Prizes {
			if prize.Rewards, err = s.compileRewards(prize.Reward, scope); err != nil {
				return nil, fault.New(fault.Invalid, "pool.error.wouldBreak", "prize", prize.Label(), "reason", fault.All(err)[0].Message)
			}
		}
	}
	return pools, nil
}

// Review adds what each prize's whole stock costs, and warns of prizes that nobody can win.
func (s *Pools) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	pools, err := s.loadWithRewards(tx, c)
	for _, pool := range pools {
		for i, prize := range pool.Prizes {
			at := step.Place{Section: s.Key(), Key: pool.Key, Path: doc.Index("prizes", i)}
			if err := review.Doubts(tx, c, prize.Rewards, func(step.Placed) step.Place { return at }); err != nil {
				return err
			}
			each, covered := prize.Cost, len(prize.Rewards) > 0
			for _, reward := range prize.Rewards {
				if each += reward.Cost; !isStocked(reward) {
					covered = false
					review.Unpriced = append(review.Unpriced, step.Unpriced{Place: at, Item: prize.Key, What: i18n.Verbatim(prize.Label()), Terms: reward.Phrase(i18n.English)})
				}
			}
			review.Costs = append(review.Costs, step.Cost{Place: at, Item: prize.Key, What: i18n.Verbatim(prize.Label()), Units: prize.Stock, Each: each, Covered: covered})
			if prize.Odds == 0 && prize != pool.fallback && prize != pool.guaranteed {
				review.Warn(at, "pool.review.noOdds", "prize", prize.Label())
			}
		}
	}
	return err
}

func isStocked(reward step.Placed) bool {
	_, is := reward.Step.(step.Stocked)
	return is
}

// Shift moves the dates in the prizes' rewards.
func (s *Pools) Shift(node *doc.Node, shift field.Shift) {
	for _, pool := range node.Entries() {
		for _, prize := range pool.Get("prizes").Elements() {
			s.kinds.Shift(prize.Get("reward"), shift)
		}
	}
}
