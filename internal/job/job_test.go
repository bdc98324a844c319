package job

import (
	"context"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const workspace = 7

// newNode is a hurried runner whose jobs of kind "test" do work.
func newNode(t *testing.T, store *db.DB, work func(context.Context, *Job) error) *Runner {
	runner := NewRunner(store, testenv.Log(t))
	runner.timing = timing{poll: 5 * time.Millisecond, lease: time.Minute, firstRetry: time.Microsecond}
	runner.Handle("test", work)
	return runner
}

func run(t *testing.T, runner *Runner) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var running sync.WaitGroup
	running.Go(func() { runner.Run(ctx) })
	stop = func() { cancel(); running.Wait() }
	t.Cleanup(stop)
	return stop
}

func enqueue(t *testing.T, runner *Runner, payload any, at time.Time) (id int64) {
	t.Helper()
	testenv.Require(t, runner.store.Write(t.Context(), func(tx *gorm.DB) (err error) {
		id, err = runner.Enqueue(tx, Spec{Workspace: workspace, Kind: "test", Payload: payload, RunAt: at})
		return err
	}))
	return id
}

func statusOf(t *testing.T, runner *Runner, id int64) Status {
	t.Helper()
	status, err := runner.Get(t.Context(), workspace, id)
	testenv.Require(t, err)
	return status
}

func finished(t *testing.T, runner *Runner, id int64) Status {
	t.Helper()
	testenv.Eventually(t, "the job finishes", func() bool { return statusOf(t, runner, id).State != Running })
	return statusOf(t, runner, id)
}

func alter(t *testing.T, store *db.DB, id int64, changes columns) {
	t.Helper()
	testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Model(&row{ID: id}).Updates(changes).Error }))
}

func stored(t *testing.T, store *db.DB, id int64) (found row) {
	t.Helper()
	testenv.Require(t, store.Read(t.Context()).Take(&found, id).Error)
	return found
}

func succeed(context.Context, *Job) error { return nil }

func TestRacingNodesRunEachJobOnce(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		var runs atomic.Int64
		work := func(_ context.Context, job *Job) error {
			runs.Add(1)
			var number int64
			err := job.Decode(&number)
			job.Progress(number, job.Workspace)
			return err
		}
		runner := newNode(t, store, work)
		later := enqueue(t, runner, 0, time.Now().Add(time.Hour))
		ids := make([]int64, 30)
		for i := range ids {
			ids[i] = enqueue(t, runner, i, time.Time{})
		}
		for range 3 {
			run(t, newNode(t, store, work))
		}
		for i, id := range ids {
			if got := finished(t, runner, id); got != (Status{ID: id, State: Done, Accepted: int64(i), Rejected: workspace}) {
				t.Errorf("job %d ended as %+v", i, got)
			}
		}
		if runs.Load() != 30 || statusOf(t, runner, later).State != Running || stored(t, store, ids[0]).Payload != nil {
			t.Errorf("%d runs of 30 jobs, or a job ran early, or a payload was kept", runs.Load())
		}
		for _, stranger := range []int64{0, workspace + 1} {
			if _, err := runner.Get(t.Context(), stranger, ids[0]); !fault.Is(err, fault.NotFound) {
				t.Errorf("workspace %d got %v", stranger, err)
			}
		}
	})
}

func TestOwedWorkOutlastsALongOutage(t *testing.T) {
	runner := newNode(t, testenv.Embedded(t), succeed)
	runner.HandleOwed("owed", func(_ context.Context, job *Job) error {
		job.Progress(int64(job.Attempt), 0)
		return fault.Of(fault.Overloaded)
	})
	id := enqueue(t, runner, nil, time.Time{})
	alter(t, runner.store, id, columns{"kind": "owed"})
	run(t, runner)
	if got := finished(t, runner, id); got.State != Failed || got.Accepted != owedAttempts {
		t.Errorf("it ended as %+v", got)
	}
}

func TestOwedWorkThatGaveUpIsKeptUntilSomeoneSettlesIt(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		var mended atomic.Bool
		runner := newNode(t, store, succeed)
		runner.HandleOwed("owed", func(_ context.Context, job *Job) error {
			if !mended.Load() {
				return fault.Of(fault.SoldOut)
			}
			return job.Decode(new(string))
		})
		ids := []int64{enqueue(t, runner, "kept", time.Time{}), enqueue(t, runner, "dropped", time.Time{})}
		for _, id := range ids {
			alter(t, store, id, columns{"kind": "owed"})
		}
		run(t, runner)
		for _, id := range ids {
			finished(t, runner, id)
			alter(t, store, id, columns{"ended_milli": 1})
		}
		testenv.Require(t, runner.prune(t.Context()))
		if stuck, count, err := runner.Stuck(t.Context(), workspace, 1); count != 2 || !stuck[0].GaveUp || stuck[0].Reason[i18n.English] != i18n.English.T("fault.sold_out") {
			t.Fatalf("%d are stuck: %+v, %v", count, stuck, err)
		}
		mended.Store(true)
		testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(Settle(tx, workspace, ids[0], true), Settle(tx, workspace, ids[1], false))
		}))
		again, dropped := finished(t, runner, ids[0]), finished(t, runner, ids[1])
		if _, count, _ := runner.Stuck(t.Context(), workspace, 1); again.State != Done || dropped.State != Failed || count != 0 {
			t.Errorf("they ended as %+v and %+v, and %d are stuck", again, dropped, count)
		}
	})
}

func TestFailures(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		runner := newNode(t, store, func(_ context.Context, job *Job) error {
			var how string
			_ = job.Decode(&how)
			job.Progress(int64(job.Attempt), 0)
			switch {
			case how == "fault":
				return fault.Of(fault.SoldOut)
			case how == "error":
				return errors.New("a private cause")
			case job.Attempt > 1:
				return nil
			case how == "panic":
				panic("a private cause")
			}
			return fault.Of(fault.Overloaded)
		})
		run(t, runner)
		for how, want := range map[string]Status{
			"fault":      {State: Failed, Accepted: 1, Detail: i18n.Chinese.T("fault.sold_out")},
			"error":      {State: Failed, Accepted: MaxAttempts, Detail: i18n.Chinese.T("fault.internal")},
			"panic":      {State: Done, Accepted: 2},
			"overloaded": {State: Done, Accepted: 2},
		} {
			want.ID = finished(t, runner, enqueue(t, runner, how, time.Time{})).ID
			if got, err := runner.Get(i18n.With(t.Context(), i18n.Chinese), workspace, want.ID); got != want {
				t.Errorf("%s: got %+v, %v, want %+v", how, got, err, want)
			}
		}
	})
}

func TestRetriesBackOff(t *testing.T) {
	now := time.Now()
	for attempt, wait := range map[int]time.Duration{1: time.Second, 2: 4 * time.Second, 5: 256 * time.Second} {
		held := lease{kind: kind{attempts: MaxAttempts}, timing: timing{firstRetry: time.Second}, job: &Job{Attempt: attempt}}
		if got := held.outcome(now, errors.New("no"), false)["due_milli"]; got != now.Add(wait).UnixMilli() {
			t.Errorf("attempt %d is not retried after %v", attempt, wait)
		}
	}
}

func TestPausedHolderCannotFinishItsSuccessorsJob(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		started, wake := make(chan struct{}), make(chan struct{})
		paused := newNode(t, store, func(_ context.Context, job *Job) error {
			close(started)
			<-wake
			job.Progress(1, 1)
			return nil
		})
		paused.timing.poll = time.Hour
		id := enqueue(t, paused, nil, time.Time{})
		stopPaused := run(t, paused)
		<-started
		alter(t, store, id, columns{"due_milli": 0})
		run(t, newNode(t, store, func(context.Context, *Job) error { return fault.Of(fault.Invalid) }))
		want := finished(t, paused, id)

		close(wake)
		stopPaused()
		if got := statusOf(t, paused, id); got != want || got.State != Failed {
			t.Errorf("the successor left %+v, and now it is %+v", want, got)
		}
	})
}

// holdForever starts a job that ends only with its context, and gives why that ended.
func holdForever(t *testing.T, store *db.DB, lease time.Duration) (id int64, ended chan error, stop func()) {
	started, ended := make(chan struct{}, 1), make(chan error, 1)
	runner := newNode(t, store, func(ctx context.Context, job *Job) error {
		job.Progress(3, 4)
		started <- struct{}{}
		<-ctx.Done()
		ended <- context.Cause(ctx)
		return ctx.Err()
	})
	runner.timing.lease, runner.timing.poll = lease, time.Hour
	id = enqueue(t, runner, nil, time.Time{})
	stop = run(t, runner)
	<-started
	return id, ended, stop
}

func TestLeaseIsRenewedUntilItIsLost(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		id, ended, _ := holdForever(t, store, 4*time.Second)
		first := *stored(t, store, id).DueMilli
		testenv.Eventually(t, "a renewal with progress", func() bool {
			now := stored(t, store, id)
			return *now.DueMilli > first && now.Accepted == 3 && now.Rejected == 4
		})
		alter(t, store, id, columns{"claims": 99})
		if cause := <-ended; !errors.Is(cause, errLeaseLost) {
			t.Errorf("the work ended with %v", cause)
		}
	})
}

func TestHolderGivesUpWithoutItsDatabase(t *testing.T) {
	store := testenv.Embedded(t)
	_, ended, _ := holdForever(t, store, time.Second)
	testenv.Require(t, store.Close())
	if cause := <-ended; !errors.Is(cause, errLeaseLost) {
		t.Errorf("the work ended with %v", cause)
	}
}

func TestShutdownHandsTheJobOn(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		id, ended, stop := holdForever(t, store, time.Hour)
		if stop(); len(ended) == 0 {
			t.Fatal("Run returned before its job had stopped")
		}
		next := newNode(t, store, succeed)
		run(t, next)
		if got := finished(t, next, id); got.State != Done || stored(t, store, id).Attempts != 1 {
			t.Errorf("ended as %+v", stored(t, store, id))
		}
	})
}

func TestJobThatKillsItsHoldersFails(t *testing.T) {
	runner := newNode(t, testenv.Embedded(t), succeed)
	id := enqueue(t, runner, nil, time.Time{})
	alter(t, runner.store, id, columns{"attempts": MaxAttempts})
	run(t, runner)
	if got := finished(t, runner, id); got.State != Failed {
		t.Errorf("ended as %+v", got)
	}
}

func TestRecurringWorkRunsAloneAndDespiteBusyNodes(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		var inside, runs, blocked atomic.Int64
		for range 2 {
			runner := newNode(t, store, func(ctx context.Context, _ *Job) error {
				blocked.Add(1)
				<-ctx.Done()
				return ctx.Err()
			})
			runner.Every("tick", time.Millisecond, func(ctx context.Context) error {
				defer inside.Add(-1)
				if inside.Add(1) > 1 {
					t.Error("two runs at once")
				}
				runs.Add(1)
				return errors.Join(store.Ping(ctx), errors.New("errors do not end the schedule"))
			})
			for range maxRunning + 2 {
				enqueue(t, runner, nil, time.Time{})
			}
			run(t, runner)
		}
		testenv.Eventually(t, "every slot is taken", func() bool { return blocked.Load() >= 2*maxRunning })
		runs.Store(0)
		testenv.Eventually(t, "it keeps running", func() bool { return runs.Load() > 2*MaxAttempts })
		if got := blocked.Load(); got != 2*maxRunning {
			t.Errorf("two nodes run %d jobs at once", got)
		}
	})
}

func TestOldJobsArePrunedAndIdlePollsOnlyRead(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		ctx, runner := t.Context(), newNode(t, store, succeed)
		old, recent := enqueue(t, runner, nil, time.Time{}), enqueue(t, runner, nil, time.Time{})
		for id, age := range map[int64]time.Duration{old: Retention + time.Hour, recent: Retention - time.Hour} {
			alter(t, store, id, columns{"state": Done, "payload": nil, "due_milli": nil, "ended_milli": time.Now().Add(-age).UnixMilli()})
		}
		testenv.Require(t, runner.poll(ctx))
		runner.running.Wait()
		if _, err := runner.Get(ctx, workspace, old); !fault.Is(err, fault.NotFound) || statusOf(t, runner, recent).State != Done {
			t.Errorf("the old job gave %v", err)
		}

		testenv.Require(t, store.Write(ctx, func(tx *gorm.DB) error {
			forbid := func(tx *gorm.DB) { t.Errorf("an idle poll wrote to %s", tx.Statement.Table) }
			return errors.Join(tx.Callback().Create().Register("forbid", forbid), tx.Callback().Update().Register("forbid", forbid))
		}))
		testenv.Require(t, runner.poll(ctx))
	})
}

func TestEnqueueRefuses(t *testing.T) {
	runner := newNode(t, testenv.Embedded(t), succeed)
	for want, spec := range map[string]Spec{
		"no handler": {Kind: "misspelt"},
		"too large":  {Kind: "test", Payload: strings.Repeat("x", MaxPayloadBytes)},
	} {
		err := runner.store.Write(t.Context(), func(tx *gorm.DB) error {
			_, err := runner.Enqueue(tx, spec)
			return err
		})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
