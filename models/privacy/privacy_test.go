package privacy_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestAnEventEarnsOnceEvenAfterAnErasure(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + "tasks: {thanks: {trigger: order.paid, reward: [points: 5]}}")
	e.Work()
	send := func() int64 {
		id, err := e.Triggers.Receive(t.Context(), 1, e.Parse("events: [{id: e1, name: order.paid, participant: ann, at: "+e.Clock.Now().Format(time.RFC3339)+"}]"))
		testenv.Require(t, err)
		testenv.Eventually(t, "the event is acted on", func() bool {
			status, err := e.Jobs.Get(t.Context(), 1, id)
			return err == nil && status.State == job.Done
		})
		return e.Wallet("ann").Points
	}
	enginetest.Equal(t, send(), 5)
	_, err := e.Privacy.Erase(t.Context(), e.Actor, identity.Participant{ID: "ann"})
	testenv.Require(t, err)
	enginetest.Equal(t, send(), 0)
}

// interrupter acts in the middle of an erasure.
type interrupter func()

func (interrupter) ExportPerson(context.Context, int64, identity.Participant) (any, error) {
	return nil, nil
}

func (act interrupter) ErasePerson(context.Context, int64, identity.Participant) error {
	act()
	return nil
}

func TestAPlayDuringAnErasureIsErasedToo(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + "tasks: {spin: {reward: [points: 5]}}")
		ann := identity.Participant{ID: "ann"}
		e.Gets("spin", "ann", "")
		e.Privacy.Add("interrupter", interrupter(sync.OnceFunc(func() { e.Gets("spin", "ann", "") })))
		_, err := e.Privacy.Erase(t.Context(), e.Actor, ann)
		testenv.Require(t, errors.Join(err, e.Events.CatchUpAll(t.Context())))
		export, err := e.Privacy.Export(t.Context(), e.Actor, ann)
		enginetest.Equal(t, fmt.Sprint(export.Data, err), "map[] <nil>")
	})
}

func TestAnErasedBuyersOrderCanStillBeRefunded(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + `budgets: {main: {total: 100000}}
redPackets: {lucky: {amount: 300, budget: main}}
tasks: {spin: {validator: [limit: {times: 1, per: campaign}], reward: [redPacket: lucky, points: 5]}}`)
		ann := identity.Participant{ID: "ann"}
		exported := func(who identity.Participant) string {
			export, err := e.Privacy.Export(t.Context(), e.Actor, who)
			testenv.Require(t, err)
			text, err := json.Marshal(export.Data)
			testenv.Require(t, err)
			return string(text)
		}
		for _, id := range []string{"ann", "Ann"} {
			e.Gets("spin", id, "")
		}
		testenv.Require(t, e.Profiles.Put(t.Context(), 1, ann, e.Parse("{nickname: 小安, email: ann@example.com}")))
		enginetest.Equal(t, e.Buy("o1", "ann", "lines: [{id: a, unitPrice: 10000}]").Payable, 9700)
		for _, want := range []string{"小安", "ann@example.com", `"o1"`, `"lucky"`} {
			if text := exported(ann); !strings.Contains(text, want) {
				t.Errorf("the export lacks %s: %s", want, text)
			}
		}
		before := e.Budget("main")

		erasure, err := e.Privacy.Erase(t.Context(), e.Actor, ann)
		testenv.Require(t, err)
		enginetest.Equal(t, []any{exported(ann), e.Budget("main"), e.Audit()}, []any{"{}", before, ""})
		enginetest.Equal(t, []int64{e.Wallet("ann").Points, e.Wallet("Ann").Points, e.Wallet(erasure.Alias).Points}, []int64{0, 5, 5})
		_, err = e.Refund("o1", "id: r")
		testenv.Require(t, err)
		enginetest.Equal(t, []string{e.Holds("ann"), e.Holds(erasure.Alias)}, []string{"", e.Holds("Ann")})
	})
}
