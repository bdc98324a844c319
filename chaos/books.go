package main

import (
	"database/sql"
	"errors"

	"waggle/models/ledger"
	"waggle/models/task"
)

type trip struct {
	ID, Participant string
	Wanted          int
	Seats           []struct{ Customizer, Supplier string }
}

// books is what the product holds. All but the plays is read through the API.
type books struct {
	rows            facts
	awards, packets []map[string]string
	trips           []trip
	// used is what the product counts for each scarce thing.
	used map[string]int64
}

func (r *run) readBooks() (*books, error) {
	b := &books{rows: facts{}, used: map[string]int64{}}
	return b, errors.Join(b.readPlays(r.dsn), b.readRewards(r.api), b.readOrders(r.api), b.readTrips(r.api), b.readCounts(r.api))
}

// readPlays goes to the journal, which is a missed draw's only trace.
func (b *books) readPlays(dsn string) error {
	store, err := sql.Open("mysql", dsn)
	if err != nil {
		return err
	}
	defer store.Close()
	rows, err := store.Query("SELECT id FROM ledger_journal WHERE kind = ?", task.PlayKind)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var id int64
		if err := rows.Scan(&id); err != nil {
			return err
		}
		b.rows.add("play", ledger.ID(id))
	}
	return rows.Err()
}

func (b *books) readRewards(api *client) (err error) {
	if b.awards, err = api.export(campaignPath + "/awards.csv"); err != nil {
		return err
	}
	for _, award := range b.awards {
		b.rows.add("award", award["id"], award["participant"], award["prize"])
	}
	b.packets, err = api.export(campaignPath + "/benefits.csv")
	for _, given := range b.packets {
		b.rows.add("packet", given["id"], given["participant"], given["amount"])
	}
	return err
}

func (b *books) readOrders(api *client) error {
	type order struct {
		ID, Participant, Status string
		Payable                 int64
		Refunds                 []answer
	}
	orders, err := list[*order](api, "/orders", "orders")
	if err != nil {
		return err
	}
	err = inParallel(orders, func(each *order) error { return api.get("/orders/"+each.ID, each) })
	for _, each := range orders {
		b.rows.add("order", each.ID, each.Participant, each.Status, each.Payable)
		for _, refunded := range each.Refunds {
			b.rows.add("refund", each.ID, refunded.ID, refunded.Cash)
		}
	}
	return err
}

func (b *books) readTrips(api *client) (err error) {
	b.trips, err = list[trip](api, "/trip-requests", "requests")
	for _, each := range b.trips {
		b.rows.add("trip", each.ID, each.Participant)
		for _, seat := range each.Seats {
			b.rows.add("seat", each.ID, seat.Customizer)
		}
	}
	return err
}

func (b *books) readCounts(api *client) error {
	var pool struct {
		Prizes []struct {
			Key    string
			Issued int64
		}
	}
	err := api.get(campaignPath+"/pools/wheel", &pool)
	for _, prize := range pool.Prizes {
		b.used[prize.Key] = prize.Issued
	}
	for _, key := range []string{packetBudget, offerBudget} {
		var budget struct{ Spent int64 }
		err = errors.Join(err, api.get(campaignPath+"/budgets/"+key, &budget))
		b.used[key] = budget.Spent
	}
	return err
}
