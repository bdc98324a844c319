package web

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
	"waggle/models/approval"
	"waggle/models/identity"
	"waggle/models/reconcile"
)

func (n *node) addDemoOperations(ctx context.Context, demo identity.Workspace) error {
	if known, err := n.approvals.List(ctx, demo.ID, approval.Filter{Limit: 1}); err != nil || len(known) > 0 {
		return err
	}
	eve := time.Now().AddDate(0, 0, 20).Format(time.DateOnly)
	_, err := n.approvals.AddFreeze(ctx, identity.System(demo), doc.From(approval.Window{Name: "Sale night", Begins: field.LocalTime(eve + " 18:00:00"), Ends: field.LocalTime(eve + " 23:30:00")}))
	if err == nil {
		_, err = n.reconciler.Start(ctx, demo.ID, "books")
	}
	return errors.Join(err, n.addDemoRequest(ctx, demo), n.addDemoComparison(ctx, demo))
}

// addDemoRequest turns approvals off again, so that whoever tries the demo alone is not held up.
func (n *node) addDemoRequest(ctx context.Context, demo identity.Workspace) error {
	c, err := n.Campaigns.Get(ctx, demo.ID, demoShop)
	if err != nil {
		return err
	}
	levers, err := n.room.Levers(ctx, c)
	if err != nil {
		return err
	}
	doubled := doc.NewMap()
	for _, each := range levers {
		if each.Setting() == "total" && len(doubled.Entries()) == 0 {
			doubled.Set(each.ID, doc.From(int64(2*each.Value)))
		}
	}
	_, notOn := n.approvals.SetPolicy(ctx, identity.System(demo), doc.From(approval.Policy{Required: true}))
	if _, err = n.room.Pull(ctx, identity.Actor{Workspace: demo, Kind: "key", Name: "Sample script"}, c, doubled); fault.Is(err, fault.AwaitingApproval) {
		err = nil
	}
	_, notOff := n.approvals.SetPolicy(ctx, identity.System(demo), doc.From(approval.Policy{}))
	return errors.Join(notOn, err, notOff)
}

// addDemoComparison makes up a payment provider's statement, in which one order is a little short.
func (n *node) addDemoComparison(ctx context.Context, demo identity.Workspace) error {
	file := "Order no,Received\n"
	for short, id := range []string{"SO-1001", "SO-1002"} {
		order, err := n.Checkout.Find(ctx, demo.ID, id)
		if err != nil {
			return err
		}
		file += fmt.Sprintf("%s,%s\n", id, money.Currency(demo.Currency).Major(order.Payable-int64(short)*500))
	}
	statement, err := n.reconciler.AddStatement(ctx, identity.System(demo), doc.From(reconcile.Upload{Name: "payments"}), "sample-payments.csv", strings.NewReader(file))
	if err != nil {
		return err
	}
	_, err = n.reconciler.Save(ctx, identity.System(demo), "payments", doc.From(reconcile.Comparison{
		Name: "Payments received", Left: "paidOrders", Right: statement.Source(), LeftKey: "order", RightKey: "Order no", Pairs: []reconcile.Pair{{Left: "payable", Right: "Received"}},
	}), false)
	return err
}
