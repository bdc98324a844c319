package warroom_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/alert"
	"waggle/models/engine/enginetest"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/monitor"
	"waggle/models/notify"
	"waggle/models/supplier"
	"waggle/models/task"
	"waggle/models/warroom"
)

func TestMain(m *testing.M) { testenv.Main(m) }

type room struct {
	*enginetest.Engine
	*warroom.Room
	t *testing.T
}

// open has an admin, and a mail server whose notices stay in the queue.
func open(e *enginetest.Engine) room {
	t := e.T
	_, err := identity.OpenWorkspaces(t.Context(), e.Store)
	testenv.Require(t, err)
	testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error {
		return errors.Join(
			tx.Exec("INSERT INTO users (id, email, name, password_hash, demo) VALUES (1, 'admin@example.com', 'Admin', '', false)").Error,
			tx.Exec("INSERT INTO members (workspace_id, user_id, role, created_at) VALUES (1, 1, 'admin', ?)", e.Clock.Now()).Error,
		)
	}))
	_, err = e.Notices.SaveEmail(t.Context(), e.Actor, "https://waggle.test", notify.EmailSettings{Host: "mail.invalid", Security: "tls", From: "waggle@example.com"})
	testenv.Require(t, err)
	monitor.KeepTotals(e.Events)
	r := &warroom.Room{
		Store: e.Store, Engine: e.Engine, Answers: warroom.NewAnswers(e.Store, testenv.Log(t)), Now: e.Clock.Now, Alerts: &alert.Alerts{Store: e.Store, Notices: e.Notices, Now: e.Clock.Now},
		Trips: grab.New(grab.Ground{Store: e.Store, Ledger: e.Ledger, Suppliers: supplier.New(e.Store), Profiles: e.Profiles, Limiter: e.Hot.Limiter, Now: e.Clock.Now}),
	}
	r.Alerts.Sources = r.Sources()
	return room{e, r, t}
}

func (r room) play(key string, count int, who func(i int) string) {
	enginetest.Equal(r.t, enginetest.AtOnce(count, func(i int) fault.Code { return r.Code(key, who(i), "") }), map[fault.Code]int{"": count})
	testenv.Require(r.t, r.Events.CatchUpAll(r.t.Context()))
}

func anyone(i int) string { return fmt.Sprint("p", i) }

// alarms watches twice, and gives the open alerts' words.
func (r room) alarms() string {
	r.t.Helper()
	testenv.Require(r.t, errors.Join(r.Alerts.Watch(r.t.Context()), r.Alerts.Watch(r.t.Context())))
	open, err := r.Alerts.List(r.t.Context(), 1, alert.Open, 10)
	testenv.Require(r.t, err)
	var lines []string
	for _, each := range open {
		lines = append(lines, each.Words[i18n.English])
	}
	return strings.Join(lines, "\n")
}

func (r room) sent() (kinds []string) {
	testenv.Require(r.t, r.Room.Store.Read(r.t.Context()).Table("notice_deliveries").Order("id").Pluck("kind", &kinds).Error)
	return kinds
}

func (r room) pull(values string) (err error) {
	changed, err := r.Pull(r.t.Context(), r.Actor, r.Campaign, r.Parse(values))
	if err == nil {
		r.Campaign = changed
	}
	return err
}

func TestRunningOutIsAnnouncedOnceAndEndsWithMoreStock(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		r := open(e)
		e.Apply(enginetest.TenDays + "pools: {wheel: {release: now, prizes: [{key: cup, name: Cup, stock: 1100}]}, slow: {prizes: [{key: pen, stock: 20}]}}\ntasks: {spin: {reward: [draw: wheel]}}")
		testenv.Require(t, r.Note(t.Context()))
		e.Clock.Advance(time.Minute)
		enginetest.Equal(t, r.alarms(), "")
		r.play("spin", 100, anyone)
		burns, err := r.Burns(t.Context(), 1)
		enginetest.Equal(t, fmt.Sprint(burns[0].PerHour, burns[0].RunsOut.Sub(e.Clock.Now()), burns[0].WinRate, burns[1].Paced, err), "6000 10m0s 1 true <nil>")
		for range 2 {
			enginetest.Equal(t, r.alarms(), "Cup in Test has 1,000 left, and will be gone in about 10 minutes: 10 days early.")
		}
		testenv.Require(t, r.pull("pools/wheel/cup/stock: 100000000"))
		enginetest.Equal(t, r.alarms() != "", true)
		e.Clock.Advance(alert.CalmFor)
		enginetest.Equal(t, r.alarms(), "")

		testenv.Require(t, r.Alerts.SaveSettings(t.Context(), e.Actor, e.Parse("muted: [runningOut]")))
		testenv.Require(t, r.pull("pools/wheel/cup/stock: 100"))
		enginetest.Equal(t, r.alarms(), "Cup in Test is gone, with 10 days still to run.")
		enginetest.Equal(t, r.sent(), []string{"alert.runningOut"})
	})
}

func TestAWinRateFarFromItsOddsIsAnnounced(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	r := open(e)
	e.Apply(enginetest.TenDays + "pools: {wheel: {release: now, prizes: [{key: cup, stock: 100000000, percent: 50, perPerson: 1}]}}\ntasks: {spin: {reward: [draw: wheel]}}")
	testenv.Require(t, r.Note(t.Context()))
	e.Clock.Advance(time.Minute)
	r.play("spin", 300, anyone)
	enginetest.Equal(t, r.alarms(), "")
	r.play("spin", 700, func(int) string { return "a script" })
	if got := r.alarms(); !strings.Contains(got, "of the last 1,000 draws, against odds of 50%") {
		t.Errorf("the alerts are %q", got)
	}
	testenv.Require(t, r.pull("pools/wheel/cup/percent: 1")) // draws under other odds say nothing of these
	e.Clock.Advance(alert.CalmFor)
	enginetest.Equal(t, r.alarms(), "")
}

func TestLeversChangeOnlyTheirOwnNumber(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	r := open(e)
	e.Apply(enginetest.TenDays + `budgets: {main: {total: 500}}
redPackets: {one: {amount: 100, stock: 3, budget: main}}
pools: {wheel: {release: now, prizes: [{key: cup, stock: 5, percent: 90}, {key: pen, stock: 5, weight: 1}]}}
tasks: {spin: {validator: [auth, limit: 1], reward: [draw: wheel]}, rain: {params: {limit: {times: 2, per: day}}, validator: [limit], reward: [redPacket: one]}}`)
	e.Gets("spin", "ann", "")
	e.Gets("rain", "ann", "")
	enginetest.WantFault(t, r.pull("{budgets/main/total: 900, pools/wheel/pen/percent: 50}"), "pools/wheel/pen/percent", "100")
	enginetest.WantFault(t, r.pull("redPackets/one/stock: 0"), "above 0")
	enginetest.WantFault(t, r.pull("budgets/main/total: 50"), "budgets/main/total")
	enginetest.WantFault(t, r.pull("tasks/spin/0/times: 5"), "no such")
	enginetest.Equal(t, e.Budget("main").Total, 500)
	testenv.Require(t, r.pull("{pools/wheel/pen/percent: 50, pools/wheel/cup/percent: 25, redPackets/one/stock: 4, budgets/main/total: 900, tasks/spin/1/times: 2, tasks/rain/0/times: 1}"))
	levers, err := r.Levers(t.Context(), e.Campaign)
	var values []float64
	for _, each := range levers {
		values = append(values, each.Value)
	}
	enginetest.Equal(t, fmt.Sprint(values, err), "[5 25 5 50 900 4 2 1] <nil>")
	enginetest.Equal(t, []fault.Code{e.Code("spin", "ann", ""), e.Code("spin", "ann", ""), e.Code("rain", "ann", "")}, []fault.Code{"", fault.LimitReached, fault.LimitReached})
}

func TestTrafficAddsUpOverNodesAndOutlivesThem(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		start, fresh := e.Clock.Now(), func() *warroom.Answers { return warroom.NewAnswers(e.Store, testenv.Log(t)) }
		for _, node := range []*warroom.Answers{fresh(), fresh()} {
			for i := range 100 {
				node.Count(1, warroom.Plays, "", time.Duration(i)*time.Millisecond)
			}
			node.Count(1, warroom.Grabs, fault.Full, time.Hour)
			node.Count(2, warroom.Plays, "", time.Millisecond)
			testenv.Require(t, node.Flush(t.Context(), start))
		}
		for _, span := range warroom.Spans() {
			traffic, err := fresh().Read(t.Context(), 1, span, start.Add(7*time.Second))
			last := traffic.Points[len(traffic.Points)-1]
			enginetest.Equal(t, fmt.Sprint(last.Answers, last.Seconds, last.MedianMilli, last.SlowMilli, traffic.Lately.Total(), traffic.Refusals, err), "map[grabs:2 plays:200] 5 50 99 202 [{full 2}] <nil>")
			enginetest.Equal(t, len(traffic.Points), int(span.Length/span.Step))
		}
		later := start.Add(3 * 24 * time.Hour)
		testenv.Require(t, fresh().Prune(t.Context(), later))
		week, noWeek := fresh().Read(t.Context(), 1, warroom.SpanNamed("7d"), later)
		hour, noHour := fresh().Read(t.Context(), 1, warroom.SpanNamed("1h"), start.Add(time.Minute))
		enginetest.Equal(t, fmt.Sprint(week.Whole.Total(), hour.Whole.Total(), noWeek, noHour), "202 0 <nil> <nil>")
	})
}

func TestWhatIsStuckIsAnnouncedAndCanBeReplayed(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		r, broken, taken := open(e), true, 0
		e.Events.Subscribe("fussy", ledger.Named(task.Played), func(_ *gorm.DB, events []ledger.Event) error {
			if broken {
				return errors.New("out of order")
			}
			taken += len(events)
			return nil
		})
		e.Apply(enginetest.TenDays + "tasks: {spin: {reward: [points: 1]}}")
		e.Gets("spin", "ann", "")
		e.Gets("spin", "bob", "")
		e.Clock.Advance(3 * time.Minute)
		enginetest.Equal(t, strings.HasPrefix(r.alarms(), "Events are 3 minutes behind"), true)
		testenv.Eventually(t, "the events are set aside", func() bool { return e.Events.CatchUpAll(t.Context()) == nil })
		e.Clock.Advance(alert.CalmFor)
		enginetest.Equal(t, r.alarms(), "2 events or owed rewards keep failing.")

		letters, _, err := r.Letters(t.Context(), 1, 10)
		enginetest.Equal(t, fmt.Sprint(letters[0].Event.Participant, " ", letters[0].Reason, err), "ann out of order<nil>")
		enginetest.WantFault(t, r.SettleLetter(t.Context(), e.Actor, letters[0].ID, true), "failed again: out of order")
		enginetest.Equal(t, fault.CodeOf(r.SettleLetter(t.Context(), identity.System(identity.Workspace{ID: 2}), letters[0].ID, false)), fault.NotFound)
		broken = false
		testenv.Require(t, r.SettleLetter(t.Context(), e.Actor, letters[1].ID, false))
		codes := enginetest.AtOnce(3, func(int) fault.Code { return fault.CodeOf(r.SettleLetter(t.Context(), e.Actor, letters[0].ID, true)) })
		enginetest.Equal(t, fmt.Sprint(codes, taken), "map[:1 not_found:2] 1")
		enginetest.Equal(t, r.sent(), []string{"alert.backlog", "alert.deadLetter"})
	})
}

func TestWaitingTripsAndSilentNodesAreAnnounced(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	r := open(e)
	desk, err := r.Trips.Desk(t.Context(), e.Actor)
	testenv.Require(t, err)
	_, err = desk.Submit(t.Context(), identity.Participant{ID: "ann"}, doc.From(map[string]any{"from": "Shanghai", "to": "Kyoto", "departs": "2027-04-01", "returns": "2027-04-05", "travellers": 2, "phone": "2025550100"}), "")
	testenv.Require(t, errors.Join(err, e.Events.CatchUpAll(t.Context())))
	enginetest.Equal(t, r.alarms(), "")
	e.Clock.Advance(16 * time.Minute)
	enginetest.Equal(t, r.alarms(), "1 trip request has waited over 15 minutes for a customizer.")

	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() {
		defer close(stopped)
		warroom.Heart{Name: "one", Store: e.Store, Hot: e.Hot, Ledger: e.Ledger, Sockets: func() int { return 7 }, Now: time.Now}.Run(ctx)
	}()
	var nodes []warroom.Health
	testenv.Eventually(t, "the node reports", func() bool { nodes, _ = warroom.Nodes(t.Context(), e.Store); return len(nodes) == 1 })
	testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec("INSERT INTO node_beats SELECT 'two', seen_milli - 60000, REPLACE(health, '\"one\"', '\"two\"') FROM node_beats").Error
	}))
	stop()
	<-stopped
	left, err := warroom.Nodes(t.Context(), e.Store)
	enginetest.Equal(t, fmt.Sprint(nodes[0].Sockets, len(left), err), "7 1 <nil>")
	enginetest.Equal(t, strings.HasPrefix(r.alarms(), "The node two has stopped reporting."), true)
}
