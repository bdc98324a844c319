package ledger

import (
	"fmt"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/testenv"
)

func TestRowsAreLoadedOnceForABatchAndInASandbox(t *testing.T) {
	store := testenv.Embedded(t)
	books := Open(store, testenv.Log(t))
	t.Cleanup(books.Close)
	account, loads := Book{Workspace: 1}.Shared("shelf"), 0
	loader := Loader{account, func(_ *gorm.DB, state State, asked int) (any, error) {
		loads++
		return fmt.Sprintf("%d from %d", asked, state.Balance), nil
	}}
	take := func() Op {
		return Op{Kind: "take", At: time.Now(), Accounts: []Account{account}, Loaders: []Loader{loader}, Decide: func(turn *Turn) ([]byte, error) {
			return fmt.Append(nil, turn.Loaded(account)), turn.Move(account, 1)
		}}
	}
	ops := []*pending{newPending(take()), newPending(take()), newPending(take())}
	testenv.Require(t, books.persist(ops))
	if got := string(ops[2].outcome.Result); got != "3 from 0" || loads != 1 {
		t.Errorf("the batch saw %q, in %d loads", got, loads)
	}
	sandbox := books.Sandbox()
	for _, want := range []string{"1 from 3", "1 from 4"} {
		if outcome, err := sandbox.Do(t.Context(), take()); err != nil || string(outcome.Result) != want {
			t.Errorf("the sandbox saw %q, %v, want %q", outcome.Result, err, want)
		}
	}
}
