// Package enginetest runs an engine on a stub clock, for the tests of its domains.
package enginetest

import (
	"context"
	"fmt"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/internal/i18n"
	"waggle/internal/secret"
	"waggle/internal/testenv"
	"waggle/models/balance"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/task"
)

// Slug is the campaign that Apply makes.
const Slug = "test"

// TenDays is the head of a live campaign's file. The clock starts when it begins.
const TenDays = "name: Test\ntimezone: UTC\nbegins: 2026-11-01\nends: 2026-11-11\nstatus: live\n"

// Engine is one node.
type Engine struct {
	*engine.Engine
	T     *testing.T
	Store *db.DB
	Hot   *hot.Store
	Clock *testenv.Clock
	Actor identity.Actor
	// Campaign is as the last Apply or Change left it.
	Campaign *campaign.Campaign
}

// New makes an engine whose hot store is in the process.
func New(t *testing.T, store *db.DB) *Engine { return With(t, store, testenv.Hot(t, "")) }

// With makes an engine on both stores.
func With(t *testing.T, store *db.DB, hotStore *hot.Store) *Engine {
	e := &Engine{
		T: t, Store: store, Hot: hotStore, Clock: testenv.NewClock(time.Date(2026, 11, 1, 0, 0, 0, 0, time.UTC)),
		Actor: identity.System(identity.Workspace{ID: 1, Timezone: "UTC"}),
	}
	e.Engine = engine.New(engine.Ground{
		Store: store, Hot: hotStore, Log: testenv.Log(t), Now: e.Clock.Now,
		Secret: secret.New("the secret of every test"), AllowPrivate: []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")},
	})
	t.Cleanup(e.Ledger.Close)
	return e
}

// Work runs the jobs, the event subscribers and the webhooks, until stop is called or the test ends.
func (e *Engine) Work() (stop func()) {
	ctx, cancel := context.WithCancel(e.T.Context())
	var workers sync.WaitGroup
	workers.Go(func() { e.Jobs.Run(ctx) })
	workers.Go(func() { e.Events.Run(ctx) })
	workers.Go(func() { e.Webhooks.Run(ctx) })
	stop = func() {
		cancel()
		workers.Wait()
	}
	e.T.Cleanup(stop)
	return stop
}

// Race runs test on two nodes that share a MariaDB, a Redis and a campaign file, and then wants a clean audit.
// Each node has its own clock.
func Race(t *testing.T, file string, test func(nodes [2]*Engine)) {
	t.Helper()
	dsn, redis := testenv.MySQL(t), testenv.Redis(t)
	var nodes [2]*Engine
	for i := range nodes {
		nodes[i] = With(t, testenv.OpenDB(t, db.Config{MySQL: dsn}), testenv.Hot(t, redis))
	}
	nodes[0].Apply(file)
	nodes[1].Campaign = nodes[0].Campaign
	if test(nodes); nodes[0].Audit() != "" {
		t.Error(nodes[0].Audit())
	}
}

// AtOnce calls each with 0 to count-1, all at the same time, and counts the codes that they give.
func AtOnce(count int, each func(i int) fault.Code) map[fault.Code]int {
	codes := make([]fault.Code, count)
	var all sync.WaitGroup
	for i := range count {
		all.Go(func() { codes[i] = each(i) })
	}
	all.Wait()
	counts := map[fault.Code]int{}
	for _, code := range codes {
		counts[code]++
	}
	return counts
}

// Each runs test on each kind of store, and then wants a clean audit.
func Each(t *testing.T, test func(t *testing.T, e *Engine)) {
	t.Helper()
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		e := New(t, store)
		test(t, e)
		if found := e.Audit(); found != "" {
			t.Error(found)
		}
	})
}

// Audit gives the differences in the books, a line each.
func (e *Engine) Audit() string {
	report, err := ledger.Audit(e.T.Context(), e.Store, engine.Checks()...)
	testenv.Require(e.T, err)
	return report.String()
}

// Parse reads YAML.
func (e *Engine) Parse(source string) *doc.Node {
	e.T.Helper()
	node, err := doc.ParseYAML([]byte(source))
	testenv.Require(e.T, err)
	return node
}

// TryApply applies a campaign file.
func (e *Engine) TryApply(source string) error {
	e.T.Helper()
	return e.keep(e.Files.Apply(e.T.Context(), e.Actor, Slug, e.Parse(source)))
}

// Apply is TryApply for a file that must load.
func (e *Engine) Apply(source string) {
	e.T.Helper()
	testenv.Require(e.T, e.TryApply(source))
}

// Change edits the campaign.
func (e *Engine) Change(change func(*campaign.Edit) error) error {
	return e.keep(e.Campaigns.Change(e.T.Context(), e.Actor, Slug, change))
}

func (e *Engine) keep(changed *campaign.Campaign, err error) error {
	if err == nil {
		e.Campaign = changed
	}
	return err
}

// Request is a play of the task "spin" by a host's participant, or by nobody when who is empty.
func (e *Engine) Request(who string) task.Request {
	return task.Request{Campaign: e.Campaign, Task: "spin", Participant: identity.Participant{ID: who}}
}

// Of is a play of any task by a host's participant. Fields are YAML, and may be empty.
func (e *Engine) Of(key, who, fields string) task.Request {
	request := e.Request(who)
	request.Task, request.Body = key, e.Parse(fields)
	return request
}

// Try plays, and gives the refusal's code. It is safe in any goroutine.
func (e *Engine) Try(request task.Request) (task.Result, fault.Code) {
	answer, err := e.Tasks.Play(e.T.Context(), request)
	var result task.Result
	if err == nil {
		result, err = answer.Result()
	}
	if fault.Is(err, fault.Internal) {
		e.T.Error(err)
	}
	return result, fault.CodeOf(err)
}

// Want plays, and wants the refusal, or success when code is empty.
func (e *Engine) Want(request task.Request, code fault.Code) task.Result {
	e.T.Helper()
	result, got := e.Try(request)
	if got != code {
		e.T.Fatalf("at %s the play gave %q, want %q", e.Clock.Now(), got, code)
	}
	return result
}

// WantFault wants err to say all of the words, in English.
func WantFault(t *testing.T, err error, words ...string) {
	t.Helper()
	for _, each := range words {
		if err == nil || fault.Is(err, fault.Internal) || !strings.Contains(err.Error(), each) {
			t.Errorf("got %v, want a fault with %q", err, each)
		}
	}
}

// Code is the refusal that a play gets, and empty for success. It is safe in any goroutine.
func (e *Engine) Code(key, who, fields string) fault.Code {
	_, code := e.Try(e.Of(key, who, fields))
	return code
}

// Gets plays, wants success, and gives the rewards' English labels, separated by commas.
func (e *Engine) Gets(key, who, fields string) string {
	e.T.Helper()
	var labels []string
	for _, reward := range e.Want(e.Of(key, who, fields), "").Rewards {
		labels = append(labels, reward.Label(i18n.English))
	}
	return strings.Join(labels, ", ")
}

// Wallet is what a host's participant holds.
func (e *Engine) Wallet(who string) balance.Wallet {
	e.T.Helper()
	wallet, err := e.Balances.Wallet(e.T.Context(), e.Campaign, identity.Participant{ID: who})
	testenv.Require(e.T, err)
	return wallet
}

// Equal fails the test unless got and want print the same.
func Equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
