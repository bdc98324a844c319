package grab_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// office is one node's trips. Its clock starts on 2026-11-01.
type office struct {
	*enginetest.Engine
	trips *grab.Trips
	asked int
}

func open(e *enginetest.Engine) *office {
	return &office{Engine: e, trips: grab.New(grab.Ground{
		Store: e.Store, Ledger: e.Ledger, Suppliers: supplier.New(e.Store), Profiles: e.Profiles, Limiter: e.Hot.Limiter, Now: e.Clock.Now,
	})}
}

// each runs test on every store, with the suppliers a to d of Japan, whose people are a1, a2, b1 and so on, and ends in the audit.
func each(t *testing.T, test func(t *testing.T, o *office)) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		o := open(e)
		o.addSuppliers()
		test(t, o)
		enginetest.Equal(t, o.Audit(), "")
	})
}

func (o *office) addSuppliers() {
	for _, slug := range []string{"a", "b", "c", "d"} {
		o.put(slug, fmt.Sprintf("{name: %s, destinations: [Japan], customizers: [{id: %[1]s1}, {id: %[1]s2}]}", slug))
	}
}

func (o *office) put(slug, file string) {
	o.T.Helper()
	testenv.Require(o.T, o.trips.Suppliers.Put(o.T.Context(), o.Actor, slug, o.Parse(file)))
}

func (o *office) policy(file string) {
	o.T.Helper()
	testenv.Require(o.T, o.trips.Suppliers.SavePolicy(o.T.Context(), o.Actor, o.Parse(file)))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func (o *office) desk() grab.Desk { return must(o.trips.Desk(o.T.Context(), o.Actor)) }

func (o *office) who(key string) *supplier.Customizer { return must(o.desk().Customizer(key)) }

// wish is a good request, but for what changes says.
func (o *office) wish(changes string) *doc.Node {
	wish := o.Parse(`{from: Shanghai, to: Kyoto, departs: 2027-04-01, returns: 2027-04-05, travellers: 2, budget: 500000, phone: "+86 138 0000 1234"}`)
	for _, entry := range o.Parse("{" + changes + "}").Entries() {
		wish.Set(entry.Key, entry.Clone())
	}
	return wish
}

func (o *office) ask(changes string) ledger.ID {
	o.asked++
	return must(o.desk().Submit(o.T.Context(), identity.Participant{ID: fmt.Sprint("traveller-", o.asked)}, o.wish(changes), ""))
}

func (o *office) trip(id ledger.ID) *grab.Trip { return must(o.desk().Get(o.T.Context(), id)) }

func codeOf(_ *grab.Trip, err error) fault.Code { return fault.CodeOf(err) }

func (o *office) grab(id ledger.ID, key string) fault.Code {
	return codeOf(o.desk().Grab(o.T.Context(), id, o.who(key)))
}

func (o *office) want(code fault.Code, id ledger.ID, keys ...string) {
	o.T.Helper()
	for _, key := range keys {
		if got := o.grab(id, key); got != code {
			o.T.Fatalf("%s's grab gave %q, want %q", key, got, code)
		}
	}
}

func (o *office) plan(id ledger.ID, key string, price int) fault.Code {
	proposal := must(grab.ProposalSchema().Read(o.Parse(fmt.Sprintf("{title: Tour, price: %d, days: [{title: Arrive}]}", price)), field.Scope{}))
	return codeOf(o.desk().SendPlan(o.T.Context(), id, o.who(key), proposal))
}

func (o *office) pass(wait time.Duration) {
	o.T.Helper()
	o.Clock.Advance(wait)
	testenv.Require(o.T, o.trips.Sweep(o.T.Context()))
}

// standing is the phase, and then each seat's supplier and state.
func (o *office) standing(id ledger.ID) string {
	trip := o.trip(id)
	words := []string{string(trip.Phase)}
	for _, seat := range trip.Seats {
		words = append(words, o.desk().SupplierByID(seat.SupplierID).Slug+":"+string(seat.State))
	}
	return strings.Join(words, " ")
}

func (o *office) timeline(id ledger.ID) string {
	var kinds []string
	for _, entry := range must(o.desk().Timeline(o.T.Context(), o.trip(id))) {
		if entry.Kind != "opened" {
			kinds = append(kinds, entry.Kind)
		}
	}
	return strings.Join(kinds, " ")
}

func (o *office) board(key string) (ids []ledger.ID) {
	for _, card := range must(o.desk().Boards(o.T.Context())).Cards(o.who(key)) {
		ids = append(ids, card.Trip.ID)
	}
	return ids
}
