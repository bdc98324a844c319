package ledger_test

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/ledger"
)

func emit(subject string, refusal error) ledger.Op {
	return operation("", func(turn *ledger.Turn) error {
		turn.Emit(ledger.Event{Name: "test.happened", Subject: subject})
		return refusal
	})
}

// feed runs subscribers that write what they see to a table, and fail after that on an event that has their name.
func feed(t *testing.T, store *db.DB, names ...string) *ledger.Events {
	testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec("CREATE TABLE IF NOT EXISTS seen (subscriber VARCHAR(20), subject VARCHAR(20))").Error
	}))
	events := ledger.NewEvents(store, testenv.Log(t))
	for _, name := range names {
		events.Subscribe(name, ledger.Named("test.happened"), func(tx *gorm.DB, some []ledger.Event) error {
			for _, event := range some {
				if err := tx.Exec("INSERT INTO seen VALUES (?, ?)", name, event.Subject).Error; err != nil {
					return err
				}
				if event.Subject == name {
					return errors.New("poison")
				}
			}
			return nil
		})
	}
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { events.Run(ctx) })
	t.Cleanup(func() {
		stop()
		running.Wait()
	})
	return events
}

func caughtUp(t *testing.T, events *ledger.Events) {
	testenv.Eventually(t, "the subscribers catch up", func() bool {
		backlog, err := events.Backlog(t.Context(), time.Now())
		return err == nil && backlog.Batches == 0
	})
}

func wantSeen(t *testing.T, store *db.DB, subscriber string, want ...string) {
	t.Helper()
	var seen []string
	testenv.Require(t, store.Read(t.Context()).Table("seen").Where("subscriber = ?", subscriber).Pluck("subject", &seen).Error)
	if slices.Sort(seen); !slices.Equal(seen, slices.Sorted(slices.Values(want))) {
		t.Errorf("%s saw %v, want %v", subscriber, seen, want)
	}
}

func TestEachSubscriberSeesEachCommittedEventOnce(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		books, events := open(t, store), feed(t, store, "first", "second")
		feed(t, store, "first", "second")
		var want []string
		for i := range 60 {
			want = append(want, strconv.Itoa(i))
			must(t, books, emit(want[i], nil))
			if _, err := books.Do(emit("refused", fault.Of(fault.SoldOut))); err == nil {
				t.Fatal("the refusal committed")
			}
		}
		caughtUp(t, events)
		// A node whose clock is behind commits an id below all that have been delivered.
		late := emit("late", nil)
		late.At = time.Now().Add(-time.Hour)
		must(t, open(t, store), late)
		testenv.Require(t, events.Prune(t.Context()))
		caughtUp(t, events)
		wantSeen(t, store, "first", append(want, "late")...)
		wantSeen(t, store, "second", append(want, "late")...)

		testenv.Require(t, events.Prune(t.Context()))
		var kept int64
		if err := store.Read(t.Context()).Table("ledger_events").Count(&kept).Error; err != nil || kept != 0 {
			t.Errorf("%d batches of events are kept: %v", kept, err)
		}
	})
}

func TestAPoisonEventBecomesOneSubscribersDeadLetter(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		inOneBatch(t, open(t, store), emit("before", nil), emit("picky", nil), emit("after", nil))
		caughtUp(t, feed(t, store, "picky", "easy"))
		wantSeen(t, store, "picky", "before", "after")
		wantSeen(t, store, "easy", "before", "picky", "after")
		var letters []ledger.DeadLetter
		testenv.Require(t, store.Read(t.Context()).Find(&letters).Error)
		if len(letters) != 1 || letters[0].Subscriber != "picky" || letters[0].Reason != "poison" || !strings.Contains(letters[0].Event, `"picky"`) {
			t.Errorf("the dead letters are %+v", letters)
		}
	})
}

func TestASubscriberIsMovedOnlyPastWhatItDoesNotWant(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		books, events := open(t, store), feed(t, store, "picky")
		other := operation("", func(turn *ledger.Turn) error { turn.Emit(ledger.Event{Name: "test.other"}); return nil })
		for _, op := range []ledger.Op{emit("first", nil), other, other, emit("second", nil), other} {
			must(t, books, op)
			caughtUp(t, events)
		}
		testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
			return tx.Exec("INSERT INTO ledger_events (id, names, payload) VALUES (7, 'test.happened', ?)", `[{"i":"w7","n":"test.happened","s":"from format 24"}]`).Error
		}))
		caughtUp(t, events)
		wantSeen(t, store, "picky", "first", "second", "from format 24")
	})
}
