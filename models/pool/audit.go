package pool

import (
	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Audit is the ledger.Check that compares awards, deliveries and settings with the prizes' accounts.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var campaigns []*campaign.Campaign
	if err := tx.Order("id").Find(&campaigns).Error; err != nil {
		return err
	}
	for _, c := range campaigns {
		if err := auditCampaign(tx, c, report); err != nil {
			return err
		}
	}
	return nil
}

// awardTotals are counted from one prize's rows.
type awardTotals struct {
	Pool, Prize string
	// Held are the awards that hold a unit.
	Held, Claimed, Deliveries int64
	// Unwatched are waiting for a claim, and have lost their deadline.
	Unwatched int64
}

func auditCampaign(tx *gorm.DB, c *campaign.Campaign, report *ledger.Report) error {
	var rows []awardTotals
	err := tx.Raw(`SELECT a.pool, a.prize, SUM(a.status <> ?) AS held, SUM(a.status IN ?) AS claimed, COUNT(d.award_id) AS deliveries,
			SUM(a.status = ? AND a.claim_by_milli <> 0 AND w.award_id IS NULL) AS unwatched
		FROM awards a LEFT JOIN deliveries d ON d.campaign_id = a.campaign_id AND d.award_id = a.id
			LEFT JOIN award_deadlines w ON w.due_milli = a.claim_by_milli AND w.award_id = a.id
		WHERE a.campaign_id = ? GROUP BY a.pool, a.prize`, Returned, []Status{Claimed, Fulfilled}, Issued, c.ID).Scan(&rows).Error
	if err != nil {
		return err
	}
	totals := map[prizeName]awardTotals{}
	for _, row := range rows {
		totals[prizeName{row.Pool, row.Prize}] = row
	}
	pools, err := load(tx, c)
	if err != nil {
		return err
	}
	title := func(name prizeName) ledger.Subject {
		return step.SubjectIn(c, i18n.M("books.prize", "key", name.pool+"/"+name.prize))
	}
	for _, pool := range pools {
		for _, prize := range pool.Prizes {
			name, claimed := prizeName{pool.Key, prize.Key}, claimedAccount(step.BookOf(c), pool.Key, prize.Key)
			states, err := ledger.Read(tx, prize.stock, claimed)
			if err != nil {
				return err
			}
			compare := func(what string, rows, account int64) {
				if rows != account {
					report.Differ(title(name), "books.prize."+what, "rows", rows, "account", account)
				}
			}
			compare("stock", prize.Stock, states[prize.stock].Ceiling)
			compare("awards", totals[name].Held, states[prize.stock].Balance)
			compare("claimed", totals[name].Claimed, states[claimed].Balance)
			compare("deliveries", totals[name].Deliveries, states[claimed].Balance)
			if lost := totals[name].Unwatched; lost > 0 {
				report.Differ(title(name), "books.unwatched", "awards", lost)
			}
			delete(totals, name)
		}
	}
	for name := range totals {
		report.Differ(title(name), "books.orphans")
	}
	return nil
}
