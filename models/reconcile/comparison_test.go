package reconcile_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/doc"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/reconcile"
)

func (d desk) upload(keyColumn, content string) error {
	_, err := d.AddStatement(d.T.Context(), d.Actor, doc.From(reconcile.Upload{Name: "bank", KeyColumn: keyColumn}), "bank.csv", strings.NewReader(content))
	return err
}

// compare makes a new check of the inside of a YAML map, and waits for its first run.
func (d desk) compare(key, settings string) job.Status {
	d.T.Helper()
	id, err := d.Save(d.T.Context(), d.Actor, key, d.Parse("{name: Check, "+settings+"}"), true)
	testenv.Require(d.T, err)
	var status job.Status
	stop := d.Work()
	defer stop()
	testenv.Eventually(d.T, "the check has run", func() bool {
		status, _ = d.Jobs.Get(d.T.Context(), 1, id)
		return status.State != job.Running
	})
	return status
}

const paidOrders = `left: paidOrders, right: "statement:bank", leftKey: order, rightKey: Order no, `

func TestOrdersAgainstAPartnersStatement(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		d := open(e)
		for id, price := range map[string]int{"007": 123450, "B": 900, "C": 900, "D": 900, "E": 900} {
			e.Buy(id, "ann", fmt.Sprintf("lines: [{id: a, unitPrice: %d}]", price))
		}
		e.Place("unpaid", "ann", "lines: [{id: a, unitPrice: 1}]")
		_, err := e.Refund("B", "id: R1")
		testenv.Require(t, err)
		testenv.Require(t, d.upload("", "Order no,Paid\n007,1234.5\nB,9.00\nC,8.99\nE,4\nE,5\n7,1\n,3\n"))
		status := d.compare("bank", paidOrders+"pairs: [{left: payable, right: Paid}]")
		enginetest.Equal(t, fmt.Sprint(status.State, status.Accepted, status.Rejected), "done6 5")
		d.after(reconcile.RecheckAfter)
		d.has("bank", "open line 8: its key is empty.", "open 7: is in Statement bank, but not in Paid orders.", "open C: Payable is “9.00”, but Paid is “8.99”.",
			"open D: is in Paid orders, but not in Statement bank.", "open E: is in Statement bank 2 times.")

		d.compare("lenient", paidOrders+`addUp: true, extra: both, expression: 'abs(left.payable - right["Paid"]) < 0.005'`)
		d.has("lenient", "suspected is empty.", "suspected C: the expression does not hold for payable = 9.00, Paid = 8.99.")
		status = d.compare("own", `left: refunds, right: orders, leftKey: order, rightKey: order, extra: right, pairs: [{left: cash, right: payable}]`)
		enginetest.Equal(t, fmt.Sprint(status.State, status.Accepted, status.Rejected), "done6 0")

		// A corrected file shows at once, with nothing left over from the one before.
		testenv.Require(t, d.upload("", "Order no,Paid\nC,8.50\n"))
		stop := d.Work()
		testenv.Eventually(t, "the check has run again", func() bool {
			standing, _ := d.Standing(t.Context(), 1, "lenient")
			return standing.Found == 1
		})
		stop()
		d.has("lenient", "suspected C: the expression does not hold for payable = 9.00, Paid = 8.50.")
	})
}

func TestEverySourceIsRead(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		d := open(e)
		testenv.Require(t, e.Codes.Fill(t.Context(), e.Actor.Workspace, "gifts", 5))
		e.Apply(strings.Replace(file, "[draw: wheel]", "[draw: wheel, code: gifts]", 1))
		e.Gets("spin", "ann", "")
		e.Gets("rain", "ann", "")
		e.Buy("A", "ann", "lines: [{id: a, unitPrice: 900}]")
		testenv.Require(t, e.Events.CatchUpAll(t.Context()))
		for i, settings := range []string{
			`left: awards, right: "codes:gifts", leftKey: participant, rightKey: participant, campaign: test, from: 2026-11-01, until: 2026-11-02`,
			`left: benefits, right: entries, leftKey: offer, rightKey: offer, pairs: [{left: spent, right: redeemed}], from: 2026-11-01`,
		} {
			status := d.compare(fmt.Sprint("check", i), settings)
			enginetest.Equal(t, fmt.Sprint(status.State, status.Accepted, status.Rejected), "done1 0")
		}
		const revealing = `{name: X, left: awards, right: "codes:gifts", leftKey: participant, rightKey: participant, pairs: [{left: prize, right: code}]}`
		_, err := d.Save(t.Context(), e.Actor, "revealing", e.Parse(revealing), true)
		enginetest.WantFault(t, err, "only as the key")
	})
}

func TestAStatementAsPeopleSaveItGivesTheSameResult(t *testing.T) {
	d := open(enginetest.New(t, testenv.Embedded(t)))
	d.Buy("A", "ann", "lines: [{id: a, unitPrice: 123450}]")
	testenv.Require(t, d.upload("", "Order no,Paid\nA,1234.50\n"))
	d.compare("bank", paidOrders+"pairs: [{left: payable, right: Paid}]")
	standing, err := d.Standing(t.Context(), 1, "bank")
	testenv.Require(t, err)
	for content, found := range map[string]int64{
		"\ufeffMonthly statement\r\n\r\nPAID;ORDER_NO\r\n1.234,50;A\r\n;\r\n1.234,50;Total\r\n": 0,
		"Order no\tPaid\n A \t\"$1,234.50\"\n":                                                  0,
		"Order no,Paid\nA,\"1,234\"\n":                                                          1,
	} {
		testenv.Require(t, d.upload("Order no", content))
		outcome, err := standing.Run(t.Context(), d.Actor.Workspace)
		enginetest.Equal(t, fmt.Sprint(outcome.Compared, outcome.Found, err), fmt.Sprint(1, found, nil))
	}
	enginetest.WantFault(t, d.upload("Order no", "Id,Paid\nA,1\n"), "Order no")
	testenv.Require(t, d.upload("", "Order no,Sum\nA,1\n"))
	_, err = standing.Run(t.Context(), d.Actor.Workspace)
	enginetest.WantFault(t, err, "no column “Paid”")
	for expression, words := range map[string]string{"left.paid > 0": "no column “paid”", "middle.x": "middle", "all(1..99999, # > 0)": "expression"} {
		_, err := d.Save(t.Context(), d.Actor, "other", d.Parse("{name: X, "+paidOrders+"expression: '"+expression+"'}"), true)
		enginetest.WantFault(t, err, words)
	}
}
