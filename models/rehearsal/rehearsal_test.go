package rehearsal_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/code"
	"waggle/models/engine"
	"waggle/models/engine/enginetest"
	"waggle/models/ledger"
	"waggle/models/rehearsal"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// rehearser gives a function that rehearses the engine's campaign to the end.
func rehearser(e *enginetest.Engine) (*rehearsal.Rehearsals, func(settings string) *rehearsal.Report) {
	t := e.T
	rehearsals := rehearsal.New(engine.Ground{Store: e.Store, Hot: e.Hot, Log: testenv.Log(t), Now: e.Clock.Now}, e.Engine)
	e.Work()
	return rehearsals, func(settings string) *rehearsal.Report {
		id, err := rehearsals.Start(t.Context(), e.Actor, e.Campaign, e.Parse(settings))
		testenv.Require(t, err)
		var status job.Status
		testenv.Eventually(t, "the rehearsal ends", func() bool {
			status, _ = e.Jobs.Get(t.Context(), 1, id)
			return status.State != job.Running
		})
		found, err := rehearsals.OfJob(t.Context(), id)
		if err != nil || found.Report == nil {
			t.Fatalf("the rehearsal gave %+v, %v", status, err)
		}
		return found.Report
	}
}

func TestARushEmptiesOnlyThePoolThatIsReleasedAtOnce(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + `pools:
  fast: {release: now, prizes: [{key: cup, stock: 100, cost: 250}]}
  slow: {prizes: [{key: pen, stock: 10, cost: 1}]}
tasks: {spin: {request: [{field: phone, rule: required}], validator: [lock, {rateLimit: 1}], reward: [{draw: fast}, {draw: slow}]}}`)
		rehearsals, rehearse := rehearser(e)
		report := rehearse("{participants: 500, playsEach: 4, shape: rush}")
		cup, pen := report.Prizes[0], report.Prizes[1]
		enginetest.Equal(t, []int64{report.Plays, cup.Issued, pen.Issued, int64(report.Cost)}, []int64{2000, 100, 10, 25010})
		if !cup.RanOut.Before(report.Moment(0)) || !pen.RanOut.After(report.Moment(80)) || slices.Max(report.Attempts) != report.Attempts[0] {
			t.Errorf("the cups ran out at %s and the pens at %s, under %v", cup.RanOut, pen.RanOut, report.Attempts)
		}
		audit, err := ledger.Audit(t.Context(), e.Store)
		testenv.Require(t, err)
		enginetest.Equal(t, audit.Operations, 1)
		for settings, words := range map[string]string{"{participants: 1000000, playsEach: 3}": "2,000,000", "task: gone": "gone"} {
			_, err = rehearsals.Start(t.Context(), e.Actor, e.Campaign, e.Parse(settings))
			enginetest.WantFault(t, err, words)
		}
	})
}

func TestTheSameSeedGivesTheSameResultAcrossMechanics(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + `cards: {sun: {}, moon: {}}
pools: {wheel: {missWeight: 1, prizes: [{key: cup, stock: 100}, {key: pack, stock: 900, reward: [card]}]}}
tasks:
  sign: {command: checkIn, reward: [{chances: 1, when: streak % 3 == 0, cost: 10}], afterCommand: [{triggerTask: bonus, when: streak == 10}]}
  join: {validator: [{taskDone: sign}, {passphrase: [x]}], command: acceptInvitation, reward: [{chances: 1, to: friend}]}
  spin: {command: spendChances, reward: [{draw: wheel}]}
  bonus: {trigger: task, reward: [{points: 7}]}`)
	_, rehearse := rehearser(e)
	var results []string
	for _, seed := range []int{1, 1, 2} {
		report := rehearse(fmt.Sprint("{participants: 50, playsEach: 10, seed: ", seed, "}"))
		points := slices.IndexFunc(report.Rewards, func(each *rehearsal.Reward) bool { return each.Kind == "points" })
		enginetest.Equal(t, []int64{int64(report.Cost), report.Rewards[points].Units}, []int64{50 * 3 * 10, 50 * 7})
		if report.Refusals[fault.NotEnough] == 0 || report.Refusals[fault.WrongAnswer] > 0 || report.Prizes[0].Issued == 0 {
			t.Errorf("the refusals are %v, and the cups %+v", report.Refusals, report.Prizes[0])
		}
		encoded, err := json.Marshal(report)
		testenv.Require(t, err)
		results = append(results, string(encoded))
	}
	if results[0] != results[1] || results[0] == results[2] {
		t.Errorf("the seeds 1, 1 and 2 gave\n%s\n%s\n%s", results[0], results[1], results[2])
	}
}

func TestARehearsalHoldsItsDrawsAndCallsNobody(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	_, err := e.Codes.Create(t.Context(), e.Actor, "partner", code.Settings{})
	testenv.Require(t, errors.Join(err, e.Codes.Fill(t.Context(), e.Actor.Workspace, "partner", 30)))
	e.Apply(enginetest.TenDays + fmt.Sprintf(`lotteries: {grand: {pool: grand, drawsAt: %s}}
luckyMoments: {lucky: {pool: treats, every: 6h, within: 24h}}
pools: {grand: {prizes: [{key: trip, stock: 3}]}, treats: {prizes: [{key: tea, stock: 500}]}}
tasks:
  enter: {command: [callHost: shop, luckyMoment: lucky], reward: [ticket: grand]}
  voucher: {reward: [code: partner]}`, e.Clock.Now().AddDate(0, 0, 5).UTC().Format(time.RFC3339)))
	_, rehearse := rehearser(e)
	first, again := rehearse("{participants: 100, playsEach: 2}"), rehearse("{participants: 100, playsEach: 2}")
	codes := slices.IndexFunc(first.Rewards, func(each *rehearsal.Reward) bool { return each.Kind == "code" })
	enginetest.Equal(t, []int64{first.Prizes[0].Issued, first.Rewards[codes].Units}, []int64{3, 30})
	if moments := first.Prizes[1].Issued; moments < 10 || moments > 25 || !reflect.DeepEqual(first, again) {
		t.Errorf("five days of moments six hours apart gave %d winners, and the same seed gave %+v and %+v", moments, first, again)
	}
}

func TestFastMomentsAndALateLotteryAreAllPaidFor(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + `lotteries: {grand: {pool: grand, drawsAt: 2026-11-12}}
luckyMoments:
  lucky: {pool: treats, within: 10s}
  hour: {pool: drinks, within: 24h, perPerson: 0, from: 2026-11-03 12:00, until: 2026-11-03 13:00}
pools:
  grand: {prizes: [{key: trip, stock: 3, cost: 1000}]}
  treats: {prizes: [{key: bun, stock: 1000}]}
  drinks: {prizes: [{key: tea, stock: 1000, cost: 1}]}
tasks:
  enter: {command: [luckyMoment: lucky, luckyMoment: hour], reward: [ticket: grand]}`)
	_, rehearse := rehearser(e)
	report := rehearse("{participants: 300, playsEach: 2}")
	trips, buns, teas := report.Prizes[0].Issued, report.Prizes[1].Issued, report.Prizes[2].Issued
	// Visits are minutes apart, so nearly everyone is alone in the running at one of theirs.
	if trips != 3 || buns < 295 || buns > 300 || teas < 115 || teas > 125 || int64(report.Cost) != 3000+teas {
		t.Errorf("%d trips, %d buns and %d teas in an hour cost %d", trips, buns, teas, report.Cost)
	}
}

func TestWaitingRehearsalsHoldUpNoOtherJob(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + "tasks: {spin: {reward: [points: 1]}, paid: {trigger: order.paid, reward: [points: 1]}}")
	rehearsals, _ := rehearser(e)
	for range 5 {
		_, err := rehearsals.Start(t.Context(), e.Actor, e.Campaign, e.Parse("{participants: 100000, playsEach: 20}"))
		testenv.Require(t, err)
	}
	_, err := e.Triggers.Receive(t.Context(), 1, e.Parse("events: [{name: order.paid, participant: a, at: 2026-11-01T00:00:00Z}]"))
	testenv.Require(t, err)
	testenv.Eventually(t, "the order earns", func() bool { return e.Wallet("a").Points == 1 })
}
