package lottery

import (
	"errors"

	"gorm.io/gorm"

	"waggle/models/grant"
	"waggle/models/ledger"
	"waggle/models/step"
)

// MergePart is the share of lotteries and lucky moments when a guest signs in.
func MergePart() step.MergePart {
	return step.MergePart{
		Folds: map[string]step.Fold{"entrant": foldEntrants, "entered": step.Larger},
		Locks: func(m *step.Merge) (sales []ledger.Account) {
			for _, pair := range m.PairsOf("tickets") {
				sales = append(sales, saleAccount(pair))
			}
			return sales
		},
		Trim: trimTickets,
		Rows: func(tx *gorm.DB, m *step.Merge) error {
			return errors.Join(m.HandOver(tx.Table(ticketsTable.Name)), m.HandOver(tx.Model(&winnerRow{})), handOverMoments(tx, m))
		},
	}
}

func saleAccount(pair step.Pair) ledger.Account {
	return pair.Book.Shared("lottery", pair.Parts[1], "tickets")
}

// trimTickets voids the guest's latest tickets while the two hold more than one person may.
func trimTickets(tx *gorm.DB, m *step.Merge, takeBack step.TakeBack) error {
	for _, pair := range m.PairsOf("tickets") {
		states, err := ledger.Read(tx, pair.From, pair.To, saleAccount(pair))
		if err != nil {
			return err
		}
		terms := saleOf(states[saleAccount(pair)])
		over := states[pair.From].Balance + states[pair.To].Balance - terms.PerPerson
		if !terms.isOpen(m.Now) || terms.PerPerson == 0 || over <= 0 {
			continue
		}
		given, err := grant.Given(tx, m.From, GrantKind)
		for i := 0; i < len(given) && over > 0 && err == nil; i++ {
			if each := given[i]; each.CampaignID == pair.Book.Campaign && each.Granted.Key == pair.Parts[1] {
				var voided int64
				voided, err = takeBack(each.CampaignID, each.Granted)
				over -= voided
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// foldEntrants makes the two one entrant, who can win once. A closed lottery's list is what its proof is made of, and stays.
func foldEntrants(turn *ledger.Turn, m *step.Merge, pair step.Pair) (int64, error) {
	guests, heirs := turn.Balance(pair.From), turn.Balance(pair.To)
	if heirs == 0 {
		return guests, nil
	}
	first := min(guests, heirs)
	if !saleOf(turn.State(saleAccount(pair))).Closed {
		// The plus keeps the planner on the holder's index, and off the whole lottery.
		turn.Exec("UPDATE lottery_tickets SET entrant = ? WHERE holder = ? AND campaign_id + 0 = ? AND lottery = ?", first, m.To, pair.Book.Campaign, pair.Parts[1])
	}
	return first, nil
}

// handOverMoments leaves a winner who is drawn but not yet due: their award finds the heir by itself.
func handOverMoments(tx *gorm.DB, m *step.Merge) (err error) {
	for _, pair := range m.PairsOf("entered") {
		campaign, series := pair.Book.Campaign, pair.Parts[1]
		// Older entries are pruned, so the rest are few. The key has the holder last, which is why they are found by time.
		var times []int64
		for _, trace := range m.Traces {
			if trace.CampaignID == campaign && trace.Deltas()[pair.From] > 0 {
				times = append(times, trace.AtMilli)
			}
		}
		const mostEntries = 200
		entries := func() *gorm.DB {
			return tx.Table(entriesTable.Name).Where(ofSeries+" AND at_milli IN ?", campaign, series, times[max(0, len(times)-mostEntries):])
		}
		err = errors.Join(err,
			entries().Where("holder = ?", m.To).Delete(&entryRow{}).Error, // of two at one instant, one is enough
			m.HandOver(entries()),
			m.HandOver(tx.Table(winsTable.Name).Where(ofSeries, campaign, series)),
		)
	}
	return err
}
