package people_test

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"
	"time"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/identity"
	"waggle/models/people"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// rig is one node, at work in one workspace.
type rig struct {
	*people.People
	t     *testing.T
	on    people.Ground
	clock *testenv.Clock
	actor identity.Actor
	ws    int64
}

func newRig(t *testing.T, on people.Ground) *rig {
	clock := testenv.NewClock(time.Date(2027, 3, 10, 12, 0, 0, 0, time.UTC))
	on.Now, on.Log = clock.Now, testenv.Log(t)
	return (&rig{t: t, on: on, clock: clock}).in(1).otherNode()
}

func embeddedRig(t *testing.T) *rig { return newRig(t, people.Ground{Store: testenv.Embedded(t)}) }

func (r rig) in(workspace int64) *rig {
	r.ws, r.actor = workspace, identity.System(identity.Workspace{ID: workspace, Name: "Main", Timezone: "Asia/Shanghai"})
	return &r
}

func (r rig) otherNode() *rig {
	r.on.Jobs = job.NewRunner(r.on.Store, r.on.Log)
	r.People = people.New(r.on)
	return &r
}

func (r *rig) runJobs() {
	ctx, stop := context.WithCancel(r.t.Context())
	var running sync.WaitGroup
	running.Go(func() { r.on.Jobs.Run(ctx) })
	r.t.Cleanup(func() { stop(); running.Wait() })
}

func searchRig(t *testing.T, store *db.DB) *rig {
	r := newRig(t, people.Ground{Store: store, Search: testenv.Search(t)})
	r.runJobs()
	return r
}

// eachEngine runs test on the embedded engine over both stores, and on OpenSearch.
func eachEngine(t *testing.T, test func(r *rig)) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) { test(newRig(t, people.Ground{Store: store})) })
	t.Run("opensearch", func(t *testing.T) { test(searchRig(t, testenv.OpenDB(t, db.Config{MySQL: testenv.MySQL(t)}))) })
}

func (r *rig) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatal(err)
	}
}

func (r *rig) same(what string, got, want any) {
	r.t.Helper()
	if !reflect.DeepEqual(got, want) {
		r.t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func (r *rig) load(file string) people.Snapshot {
	r.t.Helper()
	snapshot, err := r.ImportNow(r.t.Context(), r.actor, []byte(file), people.ImportOptions{IDColumn: "id"})
	r.must(err)
	return snapshot
}

func (r *rig) record(events ...people.Event) people.Receipt {
	r.t.Helper()
	receipt, err := r.Record(r.t.Context(), r.ws, events)
	r.must(err)
	return receipt
}

func (r *rig) ago(period time.Duration) time.Time { return r.clock.Now().Add(-period) }

func parse(source string) (people.Rule, error) {
	node, err := doc.ParseYAML([]byte(source))
	if err != nil {
		return people.Rule{}, err
	}
	return people.ParseRule(node)
}

func (r *rig) rule(source string) people.Rule {
	r.t.Helper()
	rule, err := parse(source)
	r.must(err)
	return rule
}

// count asks again while the index is being built, as the refusal tells a caller to.
func (r *rig) count(source string) int64 {
	r.t.Helper()
	count, err := r.Count(r.t.Context(), r.ws, r.rule(source))
	for again := 0; again < 3 && fault.Is(err, fault.Overloaded); again++ {
		count, err = r.Count(r.t.Context(), r.ws, r.rule(source))
	}
	r.must(err)
	return count
}

// picks checks the members, their count and each one's match. Ids are separated by spaces.
func (r *rig) picks(source, want string) {
	r.t.Helper()
	members, err := r.Members(r.t.Context(), r.ws, r.rule(source), "", 100)
	r.must(err)
	r.same(source, strings.Join(members, " "), want)
	r.same("count of "+source, r.count(source), int64(len(strings.Fields(want))))
	for _, id := range members {
		if matches, err := r.Match(r.t.Context(), r.ws, r.rule(source), id); !matches {
			r.t.Errorf("%s is a member of %s, but does not match: %v", id, source, err)
		}
	}
}

func (r *rig) refuses(err error, words ...string) {
	r.t.Helper()
	said := fault.Explain(err, i18n.English)
	for _, each := range words {
		if !strings.Contains(said, each) || fault.Is(err, fault.Internal) {
			r.t.Errorf("want a refusal with %q, got %v", each, err)
		}
	}
}

// publicFile is other projects' data, so it is not in the repository, and even CI may lack it.
func publicFile(t *testing.T, name string) []byte {
	content, err := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("WAGGLE_SAMPLE_DATA"), "../../../shared/data"), name))
	if err != nil {
		t.Skip("WAGGLE_SAMPLE_DATA names no folder of public data") //nolint:forbidigo // testenv.Skip would fail CI
	}
	return content
}
