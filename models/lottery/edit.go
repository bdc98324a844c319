package lottery

import (
	"cmp"
	"errors"
	"reflect"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
)

// follow removes a lottery that has no tickets, and points at a fixed setting where it was written.
// Settle has the last word on changes, under the tickets' lock.
func (s *Lotteries) follow(edit *campaign.Edit, change campaign.PartChange[Settings]) error {
	if change.Before == nil {
		return nil
	}
	name := cmp.Or(change.Before.Name, change.Key)
	if change.After == nil {
		if _, err := s.bound(edit, change.Key, 0, sale{Closed: true}, fault.New(fault.Conflict, "lottery.error.hasTickets", "name", name)); err != nil {
			return err
		}
		return forget(edit.Tx, edit.Campaign, change.Key)
	}
	tickets := ticketsAccount(edit.Campaign, change.Key)
	states, err := ledger.Read(edit.Tx, tickets)
	if err != nil || states[tickets].Balance == 0 {
		return err
	}
	before, after := change.Before, change.After
	for _, setting := range []struct {
		key     string
		changed bool
	}{
		{"drawsAt", !before.DrawsAt.In(edit.Before.Zone()).Equal(after.DrawsAt.In(edit.Campaign.Zone()))},
		{"pool", before.Pool != after.Pool},
		{"perPerson", before.PerPerson != after.PerPerson},
		{"maxTickets", before.MaxTickets != after.MaxTickets},
		{"repeatWinners", before.RepeatWinners != after.RepeatWinners},
	} {
		if setting.changed {
			err = errors.Join(err, change.Node.FaultAt(setting.key, "lottery.error.fixed"))
		}
	}
	return err
}

func forget(tx *gorm.DB, c *campaign.Campaign, key string) error {
	return errors.Join(tx.Where(ofLottery, c.ID, key).Delete(&lotteryRow{}).Error, tx.Where(ofLottery, c.ID, key).Delete(&proofRow{}).Error)
}

// bound sets the sale of a lottery that has no tickets, and otherwise gives the refusal.
func (s *Lotteries) bound(edit *campaign.Edit, key string, ceiling int64, wanted sale, refusal error) (before sale, err error) {
	tickets := ticketsAccount(edit.Campaign, key)
	err = s.on.Ledger.Within(edit.Tx, ledger.Op{
		Book: step.BookOf(edit.Campaign), Kind: "lotteryTerms", Target: key, At: edit.Now, Accounts: []ledger.Account{tickets},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			if before = saleOf(turn.State(tickets)); turn.Balance(tickets) > 0 {
				return nil, refusal
			}
			return nil, turn.Bound(tickets, ceiling, wanted.String())
		},
	})
	return before, err
}

// Settle follows any edit that changes a lottery's terms, be it of its pool or of the campaign's time zone.
func (s *Lotteries) Settle(edit *campaign.Edit) error {
	parts, err := s.Load(edit.Tx, edit.Campaign)
	if err != nil || len(parts) == 0 {
		return err
	}
	for _, part := range parts {
		prizes, err := reservedPool(edit, s.Key(), part.Key, part.Settings.Pool)
		if err == nil {
			err = s.settle(edit, part, prizes)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *Lotteries) settle(edit *campaign.Edit, part campaign.Part[Settings], prizes *pool.Pool) error {
	c, settings := edit.Campaign, part.Settings
	wanted := terms{
		DrawsMilli: settings.DrawsAt.In(c.Zone()).UnixMilli(), Pool: settings.Pool,
		PerPerson: settings.PerPerson, MaxTickets: settings.MaxTickets, RepeatWinners: settings.RepeatWinners,
	}
	for _, prize := range prizes.Prizes {
		wanted.Prizes = append(wanted.Prizes, Prize{Key: prize.Key, Winners: prize.Stock})
	}
	var row lotteryRow
	if err := edit.Tx.Where(ofLottery, c.ID, part.Key).Find(&row).Error; err != nil || reflect.DeepEqual(row.Terms, wanted) {
		return err
	}
	before, err := s.bound(edit, part.Key, cmp.Or(wanted.MaxTickets, MaxTickets), sale{UntilMilli: wanted.DrawsMilli, PerPerson: wanted.PerPerson},
		fault.New(fault.Invalid, "lottery.error.termsFixed", "name", part.Label))
	if err != nil {
		return err
	}
	if err := checkPrizes(edit.Tx, s.Key()+"."+part.Key+".pool", wanted, prizes); err != nil {
		return err
	}
	if before.Closed { // it was drawn with no tickets, which gave its seed away
		row.Seed = s.newSeed()
	}
	if err := forget(edit.Tx, c, part.Key); err != nil {
		return err
	}
	return edit.Tx.Create(&lotteryRow{CampaignID: c.ID, Lottery: part.Key, Terms: wanted, Seed: row.Seed, DueMilli: wanted.DrawsMilli}).Error
}

// checkPrizes sees that every winner can be given a unit.
func checkPrizes(tx *gorm.DB, path string, wanted terms, prizes *pool.Pool) error {
	if placesOf(wanted.Prizes) > MaxWinners {
		return fault.InField(path, "lottery.error.tooManyWinners", "pool", prizes.Label(), "limit", MaxWinners)
	}
	var stocks []ledger.Account
	for _, prize := range prizes.Prizes {
		stocks = append(stocks, prize.StockAccount())
	}
	states, err := ledger.Read(tx, stocks...)
	if slices.ContainsFunc(stocks, func(stock ledger.Account) bool { return states[stock].Balance > 0 }) {
		return fault.InField(path, "lottery.error.poolUsed", "pool", prizes.Label())
	}
	return err
}
