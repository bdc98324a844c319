// Package enginetest wires campaigns, pools and tasks together on a stub clock, for their tests.
package enginetest

import (
	"strings"
	"testing"
	"time"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

// Slug is the campaign that Apply makes.
const Slug = "test"

// TenDays is the head of a live campaign's file. The clock starts when it begins.
const TenDays = "name: Test\ntimezone: UTC\nbegins: 2026-11-01\nends: 2026-11-11\nstatus: live\n"

// Engine is one node.
type Engine struct {
	T         *testing.T
	Store     *db.DB
	Hot       *hot.Store
	Clock     *testenv.Clock
	Actor     identity.Actor
	Campaigns *campaign.Campaigns
	Files     *campaignfile.Files
	Pools     *pool.Pools
	Tasks     *task.Tasks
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
	books := ledger.Open(store, testenv.Log(t))
	t.Cleanup(books.Close)
	e.Campaigns = campaign.New(store, hotStore.Bus, e.Clock.Now)
	e.Files = campaignfile.New(store, e.Campaigns)
	e.Pools = pool.New(store, books, hotStore.Gates, e.Clock.Now)
	var kinds step.Registry
	kinds.Add(append(task.Validators(hotStore), e.Pools.DrawKind())...)
	e.Tasks = task.New(store, books, &kinds, e.Clock.Now)
	e.Campaigns.Register(e.Pools)
	e.Campaigns.Register(e.Tasks)
	return e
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
	report, err := ledger.Audit(e.T.Context(), e.Store, pool.Audit)
	testenv.Require(e.T, err)
	return strings.Join(report.Differences, "\n")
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
