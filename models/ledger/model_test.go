package ledger_test

import (
	"flag"
	"maps"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/ledger"
)

// change is a move, or a new ceiling.
type change struct {
	Account int
	Amount  int64
	Bound   bool
}

type request struct {
	Key     string
	Changes []change
}

// model is the ledger with no batches, no SQL and no undo: it works on a copy, and keeps it or not.
type model struct {
	accounts map[int]ledger.State
	requests map[string]string
}

func (r request) bytes() (out []byte) {
	for _, each := range r.Changes {
		out = strconv.AppendBool(strconv.AppendInt(append(out, byte(each.Account)), each.Amount, 10), each.Bound)
	}
	return out
}

func (m *model) do(r request) (code fault.Code, replayed bool) {
	if first, used := m.requests[r.Key]; used && r.Key != "" {
		if first != string(r.bytes()) {
			return fault.KeyReused, false
		}
		return "", true
	}
	next := maps.Clone(m.accounts)
	for _, each := range r.Changes {
		state := next[each.Account]
		if each.Bound {
			state.Ceiling, state.Bounded = each.Amount, true
		} else {
			state.Balance += each.Amount
		}
		switch {
		case state.Balance < 0, each.Bound && state.Balance > state.Ceiling:
			return fault.NotEnough, false
		case state.Bounded && state.Balance > state.Ceiling:
			return fault.SoldOut, false
		}
		next[each.Account] = state
	}
	m.accounts, m.requests[r.Key] = next, string(r.bytes())
	return "", false
}

func (r request) op(in ledger.Book) ledger.Op {
	name := func(each change) ledger.Account { return in.Shared(strconv.Itoa(each.Account)) }
	op := operation(r.Key, func(turn *ledger.Turn) (err error) {
		for _, each := range r.Changes {
			if each.Bound {
				err = turn.Bound(name(each), each.Amount, "")
			} else {
				err = turn.Move(name(each), each.Amount)
			}
			if err != nil {
				break
			}
		}
		return err
	})
	op.Book, op.Request = in, r.bytes()
	for _, each := range r.Changes {
		op.Accounts = append(op.Accounts, name(each))
	}
	return op
}

func TestLedgerAgreesWithASimpleModel(t *testing.T) {
	if seed := flag.Lookup("rapid.seed"); seed.Value.String() == "0" { // another can be given with -rapid.seed
		testenv.Require(t, seed.Value.Set("20261111"))
	}
	const accounts = 4
	requests := rapid.Custom(func(t *rapid.T) request {
		return request{
			Key: rapid.SampledFrom([]string{"", "", "a", "b", "c", "d"}).Draw(t, "key"),
			Changes: rapid.SliceOfN(rapid.Custom(func(t *rapid.T) change {
				return change{rapid.IntRange(0, accounts-1).Draw(t, "account"), rapid.Int64Range(-3, 6).Draw(t, "amount"), rapid.IntRange(0, 4).Draw(t, "bound") == 4}
			}), 0, 3).Draw(t, "changes"),
		}
	})
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		nodes, in, met := []*ledger.Ledger{open(t, store), open(t, store)}, book, map[fault.Code]int{}
		rapid.Check(t, func(rt *rapid.T) {
			in.Campaign++
			reference, results := model{map[int]ledger.State{}, map[string]string{}}, map[string]string{}
			for turn, batch := range rapid.SliceOfN(rapid.SliceOfN(requests, 1, 8), 1, 5).Draw(rt, "batches") {
				var ops []ledger.Op
				for _, each := range batch {
					ops = append(ops, each.op(in))
				}
				outcomes, errs := inOneBatch(t, nodes[turn%2], ops...)
				for i, each := range batch {
					code, replayed := reference.do(each)
					if met[code]++; fault.CodeOf(errs[i]) != code || outcomes[i].Replayed != replayed {
						rt.Fatalf("%+v gave %+v and %v, want %q and replayed %v", each, outcomes[i], errs[i], code, replayed)
					}
					if replayed && results[each.Key] != string(outcomes[i].Result) {
						rt.Fatalf("a replay gave %s, and the first %s", outcomes[i].Result, results[each.Key])
					} else if code == "" {
						results[each.Key] = string(outcomes[i].Result)
					}
				}
			}
			for account := range accounts {
				name := in.Shared(strconv.Itoa(account))
				if states, err := nodes[0].Read(t.Context(), name); err != nil || states[name] != reference.accounts[account] {
					rt.Fatalf("%s is %+v (%v), want %+v", name, states[name], err, reference.accounts[account])
				}
			}
		})
		if len(met) != 4 {
			t.Errorf("the runs met only these outcomes: %v", met)
		}
		wantCleanAudit(t, store)
	})
}
