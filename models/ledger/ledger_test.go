package ledger_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/ledger"
)

func TestMain(m *testing.M) { testenv.Main(m) }

var book = ledger.Book{Workspace: 1, Campaign: 1}

func open(t testing.TB, store *db.DB) *ledger.Ledger {
	opened := ledger.Open(store, testenv.Log(t))
	t.Cleanup(opened.Close)
	return opened
}

func operation(key string, decide func(*ledger.Turn) error, accounts ...ledger.Account) ledger.Op {
	return ledger.Op{Book: book, Kind: "test", Key: key, At: time.Now(), Accounts: accounts, Decide: func(turn *ledger.Turn) ([]byte, error) {
		return []byte(turn.ID.String()), decide(turn)
	}}
}

func move(key string, account ledger.Account, delta int64) ledger.Op {
	return operation(key, func(turn *ledger.Turn) error { return turn.Move(account, delta) }, account)
}

func must(t testing.TB, books *ledger.Ledger, op ledger.Op) ledger.Outcome {
	t.Helper()
	outcome, err := books.Do(op)
	testenv.Require(t, err)
	return outcome
}

func wantBalance(t testing.TB, books *ledger.Ledger, account ledger.Account, want int64) {
	t.Helper()
	states, err := books.Read(t.Context(), account)
	testenv.Require(t, err)
	if got := states[account].Balance; got != want {
		t.Errorf("%s holds %d, want %d", account, got, want)
	}
}

func differences(t testing.TB, store *db.DB) string {
	t.Helper()
	report, err := ledger.Audit(t.Context(), store)
	testenv.Require(t, err)
	return report.String()
}

func wantCleanAudit(t testing.TB, store *db.DB) {
	t.Helper()
	if found := differences(t, store); found != "" {
		t.Error(found)
	}
}

// stall holds the writer inside one operation until release is called, so that the next ones share a batch.
func stall(t testing.TB, books *ledger.Ledger) (release func()) {
	entered, leave := make(chan struct{}), make(chan struct{})
	var done sync.WaitGroup
	done.Go(func() {
		_, _ = books.Do(operation("", func(*ledger.Turn) error {
			close(entered)
			<-leave
			return fault.Of(fault.Conflict)
		}))
	})
	<-entered
	release = sync.OnceFunc(func() {
		close(leave)
		done.Wait()
	})
	t.Cleanup(release)
	return release
}

// inOneBatch runs the operations in order, in one transaction.
func inOneBatch(t testing.TB, books *ledger.Ledger, ops ...ledger.Op) ([]ledger.Outcome, []error) {
	outcomes, errs := make([]ledger.Outcome, len(ops)), make([]error, len(ops))
	release := stall(t, books)
	var running sync.WaitGroup
	for i, op := range ops {
		running.Go(func() { outcomes[i], errs[i] = books.Do(op) })
		testenv.Eventually(t, "the operation waits", func() bool { return books.Load().Waiting == int64(i+1) })
	}
	release()
	running.Wait()
	return outcomes, errs
}

func TestTwoNodesNeverPassACeilingOrALimit(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		nodes, stock := []*ledger.Ledger{open(t, store), open(t, store)}, book.Shared("stock")
		must(t, nodes[0], operation("", func(turn *ledger.Turn) error { return turn.Bound(stock, 150, "") }, stock))
		var firsts, wins atomic.Int64
		var running sync.WaitGroup
		for i := range 2000 {
			running.Go(func() {
				// No shared row orders the newcomers, so the nodes race to insert each one's account.
				once := book.Personal("once", strconv.Itoa(i/4))
				_, err := nodes[i%2].Do(operation("", func(turn *ledger.Turn) error {
					if turn.Balance(once) > 0 {
						return fault.Of(fault.LimitReached)
					}
					return turn.Move(once, 1)
				}, once))
				if err == nil {
					firsts.Add(1)
					if _, err = nodes[i%2].Do(move("", stock, 1)); err == nil {
						wins.Add(1)
					}
				}
				if err != nil && !fault.CodeOf(err).IsRefusal() {
					t.Error(err)
				}
			})
		}
		running.Wait()
		if firsts.Load() != 500 || wins.Load() != 150 {
			t.Errorf("%d passed a limit of one each for 500 people, and %d won from a stock of 150", firsts.Load(), wins.Load())
		}
		wantCleanAudit(t, store)
	})
}

func TestOneKeyCommitsOnceAcrossNodes(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		nodes := []*ledger.Ledger{open(t, store), open(t, store)}
		outcomes := make([]ledger.Outcome, 400)
		var running sync.WaitGroup
		for i := range outcomes {
			running.Go(func() {
				var err error
				if outcomes[i], err = nodes[i%2].Do(operation(strconv.Itoa(i/4), func(*ledger.Turn) error { return nil })); err != nil {
					t.Error(err)
				}
			})
		}
		running.Wait()
		fresh := 0
		for i, outcome := range outcomes {
			if first := outcomes[i/4*4]; string(outcome.Result) != string(first.Result) || outcome.ID != first.ID {
				t.Errorf("one key gave %s and %s", first.Result, outcome.Result)
			}
			if !outcome.Replayed {
				fresh++
			}
		}
		if fresh != 100 {
			t.Errorf("%d of 100 keys ran", fresh)
		}
	})
}

func TestAKeyIsScopedAndComparedExactly(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		books, count := open(t, store), book.Shared("count")
		changes := []func(*ledger.Op){
			func(*ledger.Op) {},
			func(op *ledger.Op) { op.Key = "Key" },
			func(op *ledger.Op) { op.Key = "key " },
			func(op *ledger.Op) { op.Kind = "other" },
			func(op *ledger.Op) { op.Target = "other" },
			func(op *ledger.Op) { op.Target, op.Key = "k", "ey" },
			func(op *ledger.Op) { op.Holder = "other" },
			func(op *ledger.Op) { op.Book.Workspace = 2 },
			func(op *ledger.Op) { op.Book.Campaign = 2 },
		}
		for range 2 {
			for _, change := range changes {
				op := move("key", count, 1)
				change(&op)
				must(t, books, op)
			}
		}
		wantBalance(t, books, count, int64(len(changes)))
	})
}

func TestABadOperationFailsAlone(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		books, count := open(t, store), book.Shared("count")
		after := func(then func(*ledger.Turn) error) ledger.Op {
			return operation("", func(turn *ledger.Turn) error { return errors.Join(turn.Move(count, 100), then(turn)) }, count)
		}
		_, errs := inOneBatch(t, books,
			move("", count, 1),
			after(func(*ledger.Turn) error { panic("a bug") }),
			after(func(turn *ledger.Turn) error { return turn.Move(book.Shared("undeclared"), 1) }),
			after(func(turn *ledger.Turn) error {
				turn.Insert(&ledger.Table{Name: "no_such_table", Columns: []string{"a"}}, 1)
				return nil
			}),
			move("", count, 1))
		for i, err := range errs {
			if bad := i > 0 && i < 4; bad != fault.Is(err, fault.Internal) || !bad && err != nil {
				t.Errorf("operation %d gave %v", i, err)
			}
		}
		wantBalance(t, books, count, 2)
		wantCleanAudit(t, store)
	})
}

func TestAFullQueueRefusesAtOnce(t *testing.T) {
	books, count := open(t, testenv.Embedded(t)), book.Shared("count")
	release := stall(t, books)
	var running sync.WaitGroup
	for range ledger.MaxWaiting {
		running.Go(func() { _, _ = books.Do(move("", count, 1)) })
	}
	testenv.Eventually(t, "the queue fills", func() bool { return books.Load().Waiting == ledger.MaxWaiting })
	if _, err := books.Do(move("", count, 1)); !fault.Is(err, fault.Overloaded) {
		t.Errorf("a full queue gave %v", err)
	}
	release()
	books.Close()
	running.Wait()
	wantBalance(t, books, count, ledger.MaxWaiting)
	if _, err := books.Do(move("", count, 1)); !fault.Is(err, fault.Overloaded) {
		t.Errorf("a closed ledger gave %v", err)
	}
}

func TestWithinRollsBackWithItsTransaction(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		books, count := open(t, store), book.Shared("count")
		for _, later := range []error{errors.New("a later step failed"), nil} {
			err := store.Write(t.Context(), func(tx *gorm.DB) error { return errors.Join(books.Within(tx, move("", count, 5)), later) })
			if !errors.Is(err, later) {
				t.Fatal(err)
			}
		}
		wantBalance(t, books, count, 5)
		wantCleanAudit(t, store)
	})
}

func TestAuditNamesEachDifference(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		books := open(t, store)
		for _, name := range []string{"a", "b", "c", "d"} {
			account := book.Shared(name)
			must(t, books, operation("", func(turn *ledger.Turn) error { return errors.Join(turn.Bound(account, 9, ""), turn.Move(account, 3)) }, account))
		}
		wantCleanAudit(t, store)
		testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(
				tx.Exec("UPDATE ledger_accounts SET balance = 4 WHERE name = '1/1/a'").Error,
				tx.Exec("UPDATE ledger_accounts SET ceiling = 10 WHERE name = '1/1/b'").Error,
				tx.Exec("DELETE FROM ledger_accounts WHERE name = '1/1/c'").Error)
		}))
		want := "account 1/1/a holds 4, but the journal gives 3\naccount 1/1/b has the ceiling 10, but the journal gives 9\naccount 1/1/c is missing, but the journal gives 3"
		if got := differences(t, store); got != want {
			t.Errorf("got:\n%s", got)
		}
	})
}

func TestIDsSurviveText(t *testing.T) {
	id := must(t, open(t, testenv.Embedded(t)), move("", book.Shared("count"), 1)).ID
	if read, err := ledger.ParseID(strings.ToUpper(fmt.Sprint(id))); read != id || err != nil {
		t.Errorf("%s came back as %s, %v", id, read, err)
	}
	for _, text := range []string{"", "w", "12", "w-1", "w" + strings.Repeat("z", 13)} {
		if _, err := ledger.ParseID(text); !fault.Is(err, fault.NotFound) {
			t.Errorf("%q gave %v", text, err)
		}
	}
}
