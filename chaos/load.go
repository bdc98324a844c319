package main

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"
)

const (
	shoppers = 12
	// longestPause is between one shopper's visits.
	longestPause = 200 * time.Millisecond
	// A new person joins every visitsEach visits, and the latest few are active. So one person's requests race on several nodes.
	visitsEach, activePeople = 10, 3
)

// startLoad keeps shoppers busy until stop, which lets them get their last answers if they are wanted.
func startLoad(api *client, seed uint64) (stop func(wanted bool)) {
	var visits atomic.Int64
	var stopped atomic.Bool
	var busy sync.WaitGroup
	for number := range uint64(shoppers) {
		s := shopper{api: api, luck: rand.New(rand.NewPCG(seed, 1+number))}
		busy.Go(func() {
			for visit := 0; !stopped.Load(); visit++ {
				s.visit(fmt.Sprint("p", visits.Add(1)/visitsEach+s.luck.Int64N(activePeople)), fmt.Sprintf("k%d-%d", number, visit))
				time.Sleep(time.Duration(s.luck.Int64N(int64(longestPause))))
			}
		})
	}
	return func(wanted bool) {
		stopped.Store(true)
		api.dismissed.Store(!wanted)
		busy.Wait()
	}
}

type shopper struct {
	api  *client
	luck *rand.Rand
}

func (s shopper) visit(person, key string) {
	switch choice := s.luck.IntN(100); {
	case choice < 42:
		s.api.do(drawRequest(person, key))
	case choice < 70:
		s.api.do(packetRequest(person, key))
	case choice < 92:
		s.checkOut(person, key)
	default:
		s.travel(key)
	}
}

// checkOut leaves an order open, cancels it, or pays and then refunds none, one or all of its three units.
func (s shopper) checkOut(person, id string) {
	unitPrice, fate := 200+s.luck.Int64N(800), s.luck.IntN(6)
	then := func(what kind, path, body string) bool {
		return s.api.do(request{kind: what, path: "/orders/" + id + path, subject: id, body: body}).succeeded()
	}
	switch {
	case !s.api.order(person, id, unitPrice, 3).succeeded() || fate == 0:
	case fate == 1:
		then(cancel, "/cancellation", "")
	case !then(pay, "/payment", "") || fate == 2:
	case then(refund, "/refunds", `{"id": "one", "lines": [{"id": "1", "quantity": 1}]}`) && fate == 5:
		then(refund, "/refunds", `{"id": "rest"}`)
	}
}

// travel submits a request, for which up to four customizers race. The first two are colleagues.
func (s shopper) travel(key string) {
	wanted, first, racers := 1+s.luck.IntN(3), s.luck.IntN(suppliers), 2+s.luck.IntN(3)
	trip := s.api.do(request{kind: submit, path: "/trip-requests", person: "traveller-" + key, key: key, body: fmt.Sprintf(
		`{"from": "Shanghai", "to": "Kyoto", "departs": "2089-04-01", "returns": "2089-04-07", "travellers": 2, "phone": "+1 202 555 0142", "wanted": %d}`, wanted)})
	if !trip.succeeded() {
		return
	}
	var race sync.WaitGroup
	for _, who := range []string{customizer(first, 0), customizer(first, 1), customizer(first+1, 0), customizer(first+2, 1)}[:racers] {
		race.Go(func() { s.api.do(grabRequest(trip.ID, who)) })
	}
	race.Wait()
}
