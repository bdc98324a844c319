package main

import (
	"fmt"
	"math"
	"net/http"
	"time"
)

// windDown brings the run to rest, with nothing left to win and nothing left to deliver.
func (r *run) windDown(out *report) error {
	settled := r.settle()
	// A last portion leaves something to win, however hungry the load was.
	if err := r.supply(); err != nil {
		return err
	}
	before := promisesOf(r.api.history.all()).used
	r.drainPrizes()
	r.drainPackets(fruitless)
	r.drainOffers()
	seats, err := r.drainSeats()
	if err != nil {
		return err
	}
	resent, err := r.awaitEvents()
	after := promisesOf(r.api.history.all()).used
	_, repeats := r.receiver.received()
	out.section("Afterwards")
	out.row(fmt.Sprintf("%d refusals were asked again, because an abandoned attempt could have overtaken them", settled))
	out.row(fmt.Sprintf("newcomers won the rest: %d prizes, %d in red packets, %d in discounts and %d seats",
		after[gold]+after[tin]-before[gold]-before[tin], after[packetBudget]-before[packetBudget], after[offerBudget]-before[offerBudget], seats))
	out.row(fmt.Sprintf("%d waiting webhooks were resent early, and %d arrived again under the same id", resent, repeats))
	return err
}

// settle finds out what became of requests that a stalled node may have carried out after another node refused them.
func (r *run) settle() (settled int) {
	for _, op := range r.api.history.all() {
		if op.abandoned && !op.succeeded() {
			r.api.do(op.request)
			settled++
		}
	}
	return settled
}

// drain has newcomers try for what the answers say is left, until none is or they keep getting nothing.
func (r *run) drain(name string, things []string, limit time.Duration, try func(person string, left int64) operation) {
	var left int64
	used := promisesOf(r.api.history.all()).used
	for _, thing := range things {
		left += r.supplied(thing) - used[thing]
	}
	for i, lastWin := 0, time.Now(); left > 0 && time.Since(lastWin) < limit; i++ {
		won, before := promisesOf([]operation{try(fmt.Sprintf("last-%s-%d-%d", name, r.portions, i), left)}).used, left
		for _, thing := range things {
			left -= won[thing]
		}
		if left < before {
			lastWin = time.Now()
		} else {
			time.Sleep(10 * time.Millisecond)
		}
	}
}

// fruitless is far longer than the clocks are apart, and than a node keeps its copy of a campaign or a gate.
const fruitless = 30 * time.Second

func (r *run) drainPrizes() {
	r.drain("draw", []string{gold, tin}, fruitless, func(person string, _ int64) operation { return r.api.do(drawRequest(person, "last")) })
}

func (r *run) drainPackets(limit time.Duration) {
	r.drain("packet", []string{packetBudget}, limit, func(person string, _ int64) operation { return r.api.do(packetRequest(person, "last")) })
}

// drainOffers ends with a cart that costs just what is left, because a budget must cover an order's whole discount.
func (r *run) drainOffers() {
	r.drain("order", []string{offerBudget}, fruitless, func(person string, left int64) operation {
		return r.api.order(person, person, min(left, discount), 1)
	})
}

func (r *run) drainSeats() (taken int, err error) {
	trips, err := list[trip](r.api, "/trip-requests", "requests")
	for i, each := range trips {
		seated := map[string]bool{}
		for _, seat := range each.Seats {
			seated[seat.Supplier] = true
		}
		for supplier, free := i, each.Wanted-len(each.Seats); free > 0; supplier++ {
			if !seated[fmt.Sprint("s", supplier%suppliers)] {
				r.api.do(grabRequest(each.ID, customizer(supplier, 0)))
				free, taken = free-1, taken+1
			}
		}
	}
	return taken, err
}

// awaitEvents resends what is still waiting whenever the flow stops: a killed sender's hold lasts a minute, and a second retry five.
// That cannot bring back an event that was never queued, which the check then reports.
func (r *run) awaitEvents() (resent int, err error) {
	const lull = 2 * time.Second
	wanted := promisesOf(r.api.history.all()).events
	for missing, lastArrival := math.MaxInt, time.Now(); time.Since(lastArrival) < patience; time.Sleep(lull) {
		received, _ := r.receiver.received()
		now := len(wanted.beyond(received, ""))
		if now == 0 {
			break
		} else if now < missing {
			missing, lastArrival = now, time.Now()
			continue
		}
		count, err := r.resendWaiting()
		if resent += count; err != nil {
			return resent, err
		}
	}
	return resent, nil
}

func (r *run) resendWaiting() (int, error) {
	type delivery struct{ ID int64 }
	waiting, err := list[delivery](r.api, webhookPath+"/deliveries?state=pending", "deliveries")
	if err != nil {
		return 0, err
	}
	return len(waiting), inParallel(waiting, func(each delivery) error {
		_, err := r.api.manage(http.MethodPost, fmt.Sprint(webhookPath, "/deliveries/", each.ID, "/resends"), "")
		return err
	})
}
