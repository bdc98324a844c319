package main

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// facts counts statements, such as "award w30gp4 p17 gold". The answers imply one set, and the store holds another.
type facts map[string]int

func fact(parts ...any) string { return strings.TrimSpace(fmt.Sprintln(parts...)) }

func (f facts) add(parts ...any) { f[fact(parts...)]++ }

// beyond lists what f states more often than other does.
func (f facts) beyond(other facts, label string) (found []string) {
	for _, each := range slices.Sorted(maps.Keys(f)) {
		if f[each] > other[each] {
			found = append(found, label+": "+each)
		}
	}
	return found
}

// promises is what the acknowledged operations add up to. It is worked out from the answers alone.
type promises struct {
	rows, events facts
	// used is by scarce thing, and by red packet's id.
	used map[string]int64
}

func promisesOf(operations []operation) promises {
	p := promises{rows: facts{}, events: facts{}, used: map[string]int64{}}
	orders, statuses := map[string]operation{}, map[string]string{}
	for _, op := range operations {
		if !changed(op) {
			continue
		}
		switch op.kind {
		case draw, packet:
			p.addPlay(op)
		case place:
			orders[op.subject], statuses[op.subject] = op, "placed"
			p.addOffers(op.Offers, 1)
		case pay:
			statuses[op.subject] = "paid"
		case cancel:
			statuses[op.subject] = "cancelled"
			p.addOffers(orders[op.subject].Offers, -1)
		case refund:
			if p.rows.add("refund", op.subject, op.ID, op.Cash); op.Whole {
				statuses[op.subject] = "refunded"
			}
			p.addOffers(op.Offers, -1)
		case submit:
			p.rows.add("trip", op.ID, op.person)
			p.events.add("trip.submitted", op.ID, op.person)
		case grab:
			p.rows[fact("seat", op.subject, op.customizer)] = 1 // a holder's second grab succeeds too
		}
	}
	for id, op := range orders {
		p.rows.add("order", id, op.person, statuses[id], op.Payable)
	}
	return p
}

func (p promises) addPlay(op operation) {
	p.rows.add("play", op.ID)
	p.events.add("task.played", op.ID, op.person)
	for _, reward := range op.Rewards {
		if op.kind == draw {
			p.rows.add("award", reward.ID, op.person, reward.Prize)
			p.events.add("award.issued", reward.ID, op.person)
			p.used[reward.Prize]++
		} else {
			p.rows.add("packet", reward.ID, op.person, reward.Amount)
			p.events.add("reward.granted", op.ID, op.person)
			p.used[packetBudget] += reward.Amount
		}
	}
}

func (p promises) addOffers(offers []offer, sign int64) {
	for _, each := range offers {
		if each.Source == "promotion" {
			p.used[offerBudget] += sign * each.Amount
		} else {
			p.used[each.ID] += sign * each.Amount
		}
	}
}
