package ledger_test

import (
	"strconv"
	"testing"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/ledger"
)

// Each case has a new writer, which has met no retry and so decides before it looks keys up.
func TestARetryThatWasTakenForNewCostsNobodyAUnit(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		for name, c := range map[string]struct {
			stock   int64
			request string
			// first is the retry's answer, and second a newcomer's behind it.
			first, second fault.Code
		}{
			"it would go through": {2, "", "", ""},
			"it would be refused": {1, "", "", fault.NotEnough},
			"another request":     {2, "other", fault.KeyReused, ""},
			"another and refused": {1, "other", fault.KeyReused, fault.NotEnough},
		} {
			books, left := open(t, store), book.Shared(strconv.Itoa(len(name)), c.request, strconv.FormatInt(c.stock, 10))
			take := func(key, request string) ledger.Op {
				op := move(name+key, left, -1)
				op.LikelyNew, op.Request = true, []byte(request)
				return op
			}
			must(t, books, move("", left, c.stock))
			stored := must(t, books, take("a", ""))
			outcomes, errs := inOneBatch(t, books, take("a", c.request), take("b", ""))
			if fault.CodeOf(errs[0]) != c.first || fault.CodeOf(errs[1]) != c.second || c.first == "" && (outcomes[0].ID != stored.ID || !outcomes[0].Replayed) {
				t.Errorf("%s: got %+v and %v", name, outcomes, errs)
			}
			wantBalance(t, books, left, 0)
		}
		wantCleanAudit(t, store)
	})
}
