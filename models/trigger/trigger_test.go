package trigger_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
)

const shop = enginetest.TenDays + `pools: {wheel: {release: now, prizes: [{key: gold, stock: 1000}]}}
tasks:
  paid:
    trigger: order.paid
    validator: [lock, {expression: request.amount >= 100}]
    reward: [{points: {amount: 1000, formula: request.amount / 100}}, {draw: wheel}]
    afterCommand: [{triggerTask: bonus, when: request.amount >= 5000}]
  bonus: {trigger: task, reward: [{chances: 2}]}
  buy: {command: {spendPoints: 30}}
  share: {afterCommand: {triggerTask: bonus}}`

func event(name, who, id, order string, amount int) string {
	return fmt.Sprintf("{name: %s, participant: %q, id: %q, order: %q, amount: %d, at: 2026-11-01T08:00:00+08:00}", name, who, id, order, amount)
}

func receive(e *enginetest.Engine, events ...string) (int64, error) {
	return e.Triggers.Receive(e.T.Context(), 1, e.Parse("events: ["+strings.Join(events, ",")+"]"))
}

func finish(e *enginetest.Engine, id int64) (status job.Status) {
	e.T.Helper()
	testenv.Eventually(e.T, "the events are acted on", func() bool {
		status, _ = e.Jobs.Get(e.T.Context(), 1, id)
		return status.State == job.Done
	})
	return status
}

func send(e *enginetest.Engine, events ...string) job.Status {
	e.T.Helper()
	id, err := receive(e, events...)
	testenv.Require(e.T, err)
	return finish(e, id)
}

func awardsOf(e *enginetest.Engine, who string) (statuses []pool.Status) {
	awards, err := e.Pools.Held(e.T.Context(), e.Campaign, identity.Participant{ID: who})
	testenv.Require(e.T, err)
	for _, award := range awards {
		statuses = append(statuses, award.Status)
	}
	return statuses
}

func TestAnOrderEarnsOnceAndItsRefundTakesBackWhatIsUnspent(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop)
		e.Work()
		enginetest.Equal(t, e.Code("paid", "a", "amount: 9999"), fault.Forbidden)
		paid := event("order.paid", "a", "e1", "o1", 5000)
		status := send(e, paid, paid, event("order.paid", "a", "e2", "o2", 99), event("order.paid", "a ", "E1", "o3", 700))
		enginetest.Equal(t, []int64{status.Accepted, status.Rejected}, []int64{3, 1})
		enginetest.Equal(t, send(e, paid).Accepted, 0)
		testenv.Eventually(t, "the bonus follows", func() bool { return e.Wallet("a").Chances == 2 })
		enginetest.Equal(t, []int64{e.Wallet("a").Points, e.Wallet("a ").Points}, []int64{50, 7})

		e.Gets("buy", "a", "")
		send(e, event("order.refunded", "a", "r1", "o1", 5000), event("order.refunded", "a", "r2", "o1", 5000))
		enginetest.Equal(t, fmt.Sprint(e.Wallet("a"), awardsOf(e, "a")), "{0 0 map[]} [returned]")
		revocations, err := e.Grants.RevocationsIn(t.Context(), e.Campaign, grant.Filter{Limit: 10})
		testenv.Require(t, err)
		var report []string
		for _, each := range revocations {
			report = append(report, fmt.Sprint(each.Order, " ", each.Granted.Kind, " ", each.Taken, each.Kept))
		}
		enginetest.Equal(t, report, []string{"o1 chances 2 0", "o1 prize 1 0", "o1 points 20 30"})

		send(e, event("order.refunded", "b", "r4", "o4", 0))
		send(e, event("order.paid", "b", "e4", "o4", 5000))
		enginetest.Equal(t, fmt.Sprint(e.Wallet("b"), awardsOf(e, "b")), "{0 0 map[]} []")
	})
}

func TestABadEventNamesItsFieldAndStoresNothing(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(shop)
	e.Work()
	good := event("order.paid", "a", "e1", "o1", 500)
	for bad, field := range map[string]string{
		"{name: x, participant: a, at: 01/11/2026}":                        "events[1].at",
		"{name: x, at: 2026-11-01T00:00:00Z}":                              "events[1].participant",
		"{name: a b, participant: a, at: 2026-11-01T00:00:00Z}":            "events[1].name",
		"{name: order.refunded, participant: a, at: 2026-11-01T00:00:00Z}": "events[1].order",
		"{name: x, participant: a, at: 2026-11-01T00:00:00Z, amount: 9.9}": "events[1].amount",
	} {
		_, err := receive(e, good, bad)
		enginetest.WantFault(t, err, field)
	}
	enginetest.Equal(t, send(e, good).Accepted, 1)
}

func TestAFollowUpOutlivesTheNodeThatPlayedAndAPause(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(shop)
		e.Gets("share", "a", "")
		_, err := e.Campaigns.SetStatus(t.Context(), e.Actor, enginetest.Slug, campaign.Paused)
		testenv.Require(t, err)
		e.Ledger.Close()
		enginetest.Equal(t, e.Wallet("a").Chances, 0)
		enginetest.With(t, e.Store, e.Hot).Work()
		testenv.Eventually(t, "the bonus follows", func() bool { return e.Wallet("a").Chances == 2 })
	})
}

func TestAHostThatIsDownHoldsUpOnlyThePlaysThatAskIt(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(shop + "\n  checked: {trigger: order.paid, command: [callHost: missing]}")
	e.Work()
	events := make([]string, ledger.MaxBatch)
	for i := range events {
		events[i] = event("order.paid", "a", fmt.Sprint(i), "", 100)
	}
	_, err := receive(e, events...)
	testenv.Require(t, err)
	testenv.Eventually(t, "every order has earned", func() bool { return e.Wallet("a").Points == ledger.MaxBatch })
}

func TestRacingPaymentsAndRefundsLeaveNothingEarned(t *testing.T) {
	enginetest.Race(t, shop, func(nodes [2]*enginetest.Engine) {
		const orders = 40
		nodes[0].Work()
		nodes[1].Work()
		jobs := make([]int64, 4)
		enginetest.Equal(t, enginetest.AtOnce(len(jobs), func(i int) fault.Code {
			var events []string
			for order := range orders {
				if name := []string{"order.paid", "order.refunded"}[i/2]; name == "order.paid" || order%2 == 0 {
					events = append(events, event(name, fmt.Sprint(order), fmt.Sprint(name, order), fmt.Sprint(order), 300))
				}
			}
			var err error
			jobs[i], err = receive(nodes[i%2], events...)
			return fault.CodeOf(err)
		}), map[fault.Code]int{"": len(jobs)})
		for _, id := range jobs {
			finish(nodes[0], id)
		}
		for order := range orders {
			enginetest.Equal(t, nodes[0].Wallet(fmt.Sprint(order)).Points, int64(3*(order%2)))
		}
	})
}
