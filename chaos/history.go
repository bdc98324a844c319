package main

import (
	"fmt"
	"slices"
	"sync"
	"time"
)

type kind string

const (
	draw   kind = "draw"
	packet kind = "red packet"
	quote  kind = "quote"
	place  kind = "order"
	pay    kind = "payment"
	cancel kind = "cancellation"
	refund kind = "refund"
	submit kind = "trip request"
	grab   kind = "grab"
)

var kinds = []kind{draw, packet, quote, place, pay, cancel, refund, submit, grab}

// refusals are the only ones that the load has earned. It must earn each, or a limit went untested.
var refusals = map[kind][]string{
	draw: {"limit_reached"}, packet: {"limit_reached", "sold_out"}, grab: {"full", "company_has_seat"},
}

// request is the same in every attempt.
type request struct {
	kind                    kind
	path, person, key, body string
	// subject is the order or the trip that the path names, and customizer is a grab's.
	subject, customizer string
}

type offer struct {
	ID, Source string
	Amount     int64
}

// answer has the fields of every kind's body.
type answer struct {
	ID, Code string
	Rewards  []struct {
		ID, Prize string
		Amount    int64
	}
	Payable, Cash int64
	PlacedAt      time.Time
	Offers        []offer
	Whole         bool
}

// reply is what one attempt got.
type reply struct {
	answer
	node, status   int
	text           string
	replayed       bool
	sent, received time.Time
}

func (r reply) succeeded() bool { return r.status/100 == 2 }

// operation is a request with its final reply, whose status is 0 if there never was one.
type operation struct {
	request
	reply
	attempts int
	// abandoned says that an attempt timed out, so a node may have carried it out after the final reply.
	abandoned bool
}

func (o operation) String() string {
	return fmt.Sprintf("%s %s %s for %s, answered %d %.200s", o.kind, o.path, o.key+o.customizer, o.person, o.status, o.text)
}

// history is every operation, in the order of the replies.
type history struct {
	mu         sync.Mutex
	operations []operation
	// serverErrors are the attempts that got a 5xx other than 503.
	serverErrors []string
}

func (h *history) add(op operation) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.operations = append(h.operations, op)
}

func (h *history) addServerError(what string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.serverErrors = append(h.serverErrors, what)
}

// all must not be changed.
func (h *history) all() []operation {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clip(h.operations)
}

// fromNow gives a function that counts the matching operations which have ended since.
func (h *history) fromNow(matches func(operation) bool) func() int {
	before := len(h.all())
	return func() int { return count(h.all()[before:], matches) }
}

func count(operations []operation, matches func(operation) bool) (found int) {
	for _, op := range operations {
		if matches(op) {
			found++
		}
	}
	return found
}

// changed is true of an operation that was acknowledged and stored something.
func changed(op operation) bool { return op.succeeded() && op.kind != quote }
