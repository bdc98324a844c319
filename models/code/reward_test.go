package code_test

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/code"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/task"
)

const giving = enginetest.TenDays + `
pools: {wheel: {release: now, prizes: [{key: voucher, stock: 1000, reward: [{code: partner}]}]}}
tasks:
  get: {validator: [{limit: {times: 1, per: campaign}}], reward: [{code: partner}]}
  two: {reward: [{code: partner}, {code: partner}]}
  spin: {reward: [{draw: wheel}]}
`

func codesOf(result task.Result) (codes []string) {
	for _, reward := range result.Rewards {
		if reward.Kind == code.GrantKind {
			codes = append(codes, reward.Code)
		}
	}
	return codes
}

func TestEachCodeGoesOutOnce(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(giving)
		first := e.Of("get", "ann", "")
		first.Key = "k"
		e.Want(first, fault.SoldOut)
		enginetest.Equal(t, len(e.Want(e.Of("spin", "ann", ""), "").Rewards), 0)
		e.Work()
		imported(e, "partner", "code\nA1\nB2\nC3\nD4\nE5\n", code.Reading{})

		get, err := e.Tasks.Get(t.Context(), e.Campaign, "get")
		testenv.Require(t, err)
		traces, err := e.Tasks.Try(t.Context(), e.Campaign, get, task.Trial{Participant: identity.Participant{ID: "ann"}, Moments: []time.Time{e.Clock.Now()}})
		testenv.Require(t, err)
		enginetest.Equal(t, codesOf(traces[0].Result), []string{"SAMPLE-000001"})

		enginetest.Equal(t, codesOf(e.Want(first, "")), []string{"A1"})
		enginetest.Equal(t, codesOf(e.Want(e.Of("two", "bob", ""), "")), []string{"B2", "C3"})
		enginetest.Equal(t, codesOf(e.Want(e.Of("spin", "bob", ""), "")), []string{"D4"})
		e.Want(e.Of("two", "bob", ""), fault.SoldOut)
		enginetest.WantFault(t, e.Codes.Delete(t.Context(), e.Actor, "partner"), "have gone out")
		removed, err := e.Codes.Withdraw(t.Context(), e.Actor, "partner")
		testenv.Require(t, err)
		enginetest.Equal(t, removed, 1)
		e.Want(e.Of("get", "cy", ""), fault.SoldOut)
		enginetest.Equal(t, codesOf(e.Want(first, "")), []string{"A1"})

		enginetest.Equal(t, imported(e, "partner", "code\nD4\nF6\nE5\n", code.Reading{}), "2 accepted; 2:listed")
		enginetest.Equal(t, codesOf(e.Want(e.Of("get", "cy", ""), "")), []string{"F6"})
		for asked, want := range map[string]string{"C3": "[bob]", "E5": "[]", "A1": "[ann]"} {
			found, err := e.Codes.Find(t.Context(), listOf(e, "partner"), asked)
			testenv.Require(t, err)
			enginetest.Equal(t, fmt.Sprint([]string{found[0].Participant}), want)
		}
	})
}

func TestACrowdOnTwoNodesSharesNoCode(t *testing.T) {
	enginetest.Race(t, giving, func(nodes [2]*enginetest.Engine) {
		var imports sync.WaitGroup
		for i, node := range nodes {
			node.Work()
			// The files share 100 codes, and so hold 400.
			imports.Go(func() { imported(node, "partner", numbered(i*150, 250), code.Reading{}) })
		}
		imports.Wait()
		var given sync.Map
		enginetest.Equal(t, enginetest.AtOnce(500, func(i int) fault.Code {
			result, refusal := nodes[i%2].Try(nodes[i%2].Of("get", fmt.Sprint("p", i), ""))
			for _, each := range codesOf(result) {
				if _, twice := given.LoadOrStore(each, true); twice {
					t.Errorf("%s went out twice", each)
				}
			}
			return refusal
		}), map[fault.Code]int{"": 400, fault.SoldOut: 100})
	})
}

func TestTheAuditSeesADamagedList(t *testing.T) {
	for damage, want := range map[string]string{
		"DELETE FROM code_issues":                                                        "0 issued codes",
		"DELETE FROM code_pages WHERE start = 200":                                       "missing from its list: number 200",
		"UPDATE code_pages SET codes = REPLACE(codes, 'SAMPLE-000002', 'SAMPLE-000001')": "repeats 1 codes",
	} {
		e := enginetest.New(t, testenv.Embedded(t))
		e.Apply(giving)
		testenv.Require(t, e.Codes.Fill(t.Context(), e.Actor.Workspace, "partner", 450))
		e.Want(e.Of("get", "ann", ""), "")
		enginetest.Equal(t, e.Audit(), "")
		testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec(damage).Error }))
		if found := e.Audit(); !strings.Contains(found, want) {
			t.Errorf("after %s the audit says %q", damage, found)
		}
	}
}
