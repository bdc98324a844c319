package pool

import (
	"errors"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// planRow is one segment in a prize's history. Rows are added, so an edit never rewrites the past.
type planRow struct {
	ID          int64
	CampaignID  int64
	Pool, Prize string
	Terms       string
}

func (planRow) TableName() string { return "release_plans" }

type prizeName struct{ pool, prize string }

// history gives each prize's plans, oldest first.
func history(tx *gorm.DB, campaignID int64) (map[prizeName][]*plan, error) {
	var rows []planRow
	if err := tx.Where("campaign_id = ?", campaignID).Order("id").Find(&rows).Error; err != nil {
		return nil, err
	}
	plans := map[prizeName][]*plan{}
	for _, row := range rows {
		parsed, err := parsePlan(row.Terms)
		if err != nil {
			return nil, err
		}
		name := prizeName{row.Pool, row.Prize}
		plans[name] = append(plans[name], parsed)
	}
	return plans, nil
}

// change is a prize whose plan no longer fits its settings.
type change struct {
	prizeName
	account ledger.Account
	// written is where the prize stands in the file or form, or its pool when it has been removed.
	written *doc.Node
	removed bool
	wanted  basis
	before  *plan
	// after and afresh are decided under the account's lock.
	after  *plan
	afresh bool
}

// replan brings the prizes' accounts in line with the stored pools, in one operation of the
// ledger. Plays wait only if something changed. Written gives a pool's node, to place faults.
func (s *Pools) replan(edit *campaign.Edit, written func(pool string) *doc.Node) error {
	changes, err := changesOf(edit, written)
	if err != nil || len(changes) == 0 {
		return err
	}
	op := ledger.Op{Book: step.BookOf(edit.Campaign), Kind: "stock", At: edit.Now, Decide: func(turn *ledger.Turn) ([]byte, error) {
		var faults []error
		for _, each := range changes {
			faults = append(faults, each.decide(turn, edit, s.Seed()))
		}
		return nil, errors.Join(faults...)
	}}
	for _, each := range changes {
		op.Accounts = append(op.Accounts, each.account)
	}
	if err := s.ledger.Within(edit.Tx, op); err != nil {
		return err
	}
	for _, each := range changes {
		if err := each.store(edit); err != nil {
			return err
		}
	}
	return nil
}

func changesOf(edit *campaign.Edit, written func(pool string) *doc.Node) ([]*change, error) {
	c := edit.Campaign
	pools, err := load(edit.Tx, c)
	if err != nil {
		return nil, err
	}
	plans, err := history(edit.Tx, c.ID)
	if err != nil {
		return nil, err
	}
	var changes []*change
	for _, pool := range pools {
		for i, prize := range pool.Prizes {
			each := &change{prizeName: prizeName{pool.Key, prize.Key}, account: prize.stock, wanted: basis{
				Stock: prize.Stock, AtOnce: pool.Settings.Release == "now", Hours: pool.Settings.Hours,
				Begins: c.Begins.UnixMilli(), Ends: c.Ends.UnixMilli(), Zone: c.Timezone,
			}}
			if nodes := written(pool.Key).Get("prizes").Elements(); i < len(nodes) {
				each.written = nodes[i]
			}
			if earlier := plans[each.prizeName]; len(earlier) > 0 {
				each.before = earlier[len(earlier)-1]
			}
			if delete(plans, each.prizeName); each.before == nil || !each.before.equal(each.wanted) {
				changes = append(changes, each)
			}
		}
	}
	for name := range plans {
		changes = append(changes, &change{
			prizeName: name, account: stockAccount(step.BookOf(c), name.pool, name.prize), written: written(name.pool), removed: true,
		})
	}
	return changes, nil
}

func (c *change) decide(turn *ledger.Turn, edit *campaign.Edit, seed uint64) (err error) {
	issued := turn.Balance(c.account)
	switch {
	case c.removed && issued > 0:
		return c.written.Fault("pool.error.hasAwards", "prize", c.prize)
	case c.removed:
		return turn.Bound(c.account, 0, "")
	case c.wanted.Stock < issued:
		return c.written.FaultAt("stock", "pool.error.belowIssued", "issued", issued)
	}
	// Until anyone could play, a plan covers the whole campaign. After that, what is released
	// stays released, and the rest is spread over the time left.
	from, first := c.wanted.Begins, int64(0)
	if c.afresh = issued == 0 && (edit.Before.Status == campaign.Draft || edit.Now.UnixMilli() < from); !c.afresh {
		from, first = max(from, edit.Now.UnixMilli()), issued
		if c.before != nil {
			first = max(issued, min(c.before.released(edit.Now), c.wanted.Stock))
		}
	}
	if c.after, err = newPlan(c.wanted, from, first, seed); err != nil {
		return err
	}
	return turn.Bound(c.account, c.wanted.Stock, c.after.terms)
}

func (c *change) store(edit *campaign.Edit) error {
	const ofPrize = "campaign_id = ? AND pool = ? AND prize = ?"
	tx, id := edit.Tx, edit.Campaign.ID
	if c.removed { // its units may all have come back, and their awards still name it
		var awards []ledger.ID
		if err := tx.Model(&awardRow{}).Where(ofPrize, id, c.pool, c.prize).Limit(1).Pluck("id", &awards).Error; err != nil {
			return err
		}
		if len(awards) > 0 {
			return c.written.Fault("pool.error.hasAwards", "prize", c.prize)
		}
	}
	if c.removed || c.afresh && c.before != nil {
		if err := tx.Where(ofPrize, id, c.pool, c.prize).Delete(&planRow{}).Error; err != nil || c.removed {
			return err
		}
	}
	return tx.Create(&planRow{CampaignID: id, Pool: c.pool, Prize: c.prize, Terms: c.after.terms}).Error
}
