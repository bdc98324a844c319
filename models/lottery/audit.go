package lottery

import (
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Audit is the ledger.Check of lotteries and lucky moments. It repeats every draw from the stored tickets.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var campaigns []*campaign.Campaign
	err := tx.Where("id IN (SELECT campaign_id FROM lotteries) OR id IN (SELECT campaign_id FROM lucky_series)").Order("id").Find(&campaigns).Error
	for _, c := range campaigns {
		var rows []lotteryRow
		err = errors.Join(err, auditMoments(tx, c, report), tx.Where("campaign_id = ?", c.ID).Order("lottery").Find(&rows).Error)
		for _, row := range rows {
			err = errors.Join(err, auditLottery(tx, c, row, report))
		}
	}
	return err
}

func auditLottery(tx *gorm.DB, c *campaign.Campaign, row lotteryRow, report *ledger.Report) error {
	title := step.SubjectIn(c, i18n.M("books.lottery", "key", row.Lottery))
	list, err := readTickets(tx, c, row.Lottery)
	if errors.Is(err, errMissing) {
		report.Differ(title, "books.damaged", "reason", err.Error())
		return nil
	} else if err != nil {
		return err
	}
	var void int64
	for _, entrant := range list.entrants {
		if entrant == 0 {
			void++
		}
	}
	var stored, drawn []Pick
	var unpaid, awards int64
	err = errors.Join(
		report.Compare(tx, i18n.M("books.rows.tickets"), map[ledger.Account]int64{ticketsAccount(c, row.Lottery): int64(len(list.entrants)), voidAccount(c, row.Lottery): void}),
		tx.Model(&winnerRow{}).Select("ticket", "prize").Where(ofLottery, c.ID, row.Lottery).Order("place").Scan(&stored).Error,
		tx.Raw(`SELECT COUNT(*) FROM lottery_winners w LEFT JOIN awards a ON a.campaign_id = w.campaign_id AND a.id = w.award_id AND a.holder = w.holder AND a.prize = w.prize
			WHERE w.campaign_id = ? AND w.lottery = ? AND a.id IS NULL AND (w.award_id <> 0 OR ?)`, c.ID, row.Lottery, row.DueMilli == 0).Scan(&unpaid).Error,
		tx.Table("awards").Where("campaign_id = ? AND pool = ? AND status <> 'returned'", c.ID, row.Terms.Pool).Count(&awards).Error,
	)
	if row.DrawnMilli != 0 {
		drawn = row.proof(c, list).Winners
	}
	if !slices.Equal(stored, drawn) {
		report.Differ(title, "books.otherWinners")
	}
	if unpaid > 0 {
		report.Differ(title, "books.unpaid", "winners", unpaid)
	}
	if awards > int64(len(stored)) {
		report.Differ(title, "books.winners", "winners", len(stored), "awards", awards)
	}
	return err
}

func auditMoments(tx *gorm.DB, c *campaign.Campaign, report *ledger.Report) error {
	var totals []struct {
		Series       string
		Wins, Awards int64
	}
	err := tx.Raw(`SELECT s.series, COUNT(w.due_milli) AS wins, COUNT(a.id) AS awards FROM lucky_series s
		LEFT JOIN lucky_wins w ON w.campaign_id = s.campaign_id AND w.series = s.series
		LEFT JOIN awards a ON a.campaign_id = w.campaign_id AND a.id = w.award_id AND a.holder = w.holder
		WHERE s.campaign_id = ? GROUP BY s.series`, c.ID).Scan(&totals).Error
	counted := map[ledger.Account]int64{}
	for _, each := range totals {
		if counted[winsAccount(c, each.Series)] = each.Wins; each.Awards != each.Wins {
			report.Differ(step.SubjectIn(c, i18n.M("books.moments", "key", each.Series)), "books.wins", "wins", each.Wins, "awards", each.Awards)
		}
	}
	return errors.Join(err, report.Compare(tx, i18n.M("books.rows.luckyWins"), counted))
}
