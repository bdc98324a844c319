package approval_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/approval"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/trail"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `
budgets: {main: {total: 5000}}
promotions: {tenth: {type: percentOff, percent: 10}, five: {type: amountOff, amount: 500, budget: main}}
pools: {wheel: {release: now, prizes: [{key: cup, stock: 10, cost: 300}, {key: pen, stock: 50}]}}
tasks:
  spin: {validator: [limit: 3], reward: [draw: wheel]}
  visit: {validator: [limit: 1], reward: [points: 10]}
`

type office struct {
	*enginetest.Engine
	approvals *approval.Approvals
	ann, bob  identity.Actor
}

// open has Ann make the changes.
func open(e *enginetest.Engine) office {
	member := func(id int64, name string) identity.Actor {
		return identity.Session{UserID: id, Name: name}.As(identity.Membership{Workspace: e.Actor.Workspace, Role: identity.Admin})
	}
	o := office{e, &approval.Approvals{Store: e.Store, Campaigns: e.Campaigns, Files: e.Files, Notices: e.Notices, Now: e.Clock.Now}, member(1, "Ann"), member(2, "Bob")}
	e.Campaigns.Guard, e.Actor = o.approvals, o.ann
	return o
}

func (o office) require() {
	_, err := o.approvals.SetPolicy(o.T.Context(), o.bob, doc.From(approval.Policy{Required: true}))
	testenv.Require(o.T, err)
}

func (o office) exported() string {
	exported, err := o.Files.Export(o.T.Context(), 1, enginetest.Slug)
	if err != nil {
		return err.Error()
	}
	text, err := exported.YAML()
	testenv.Require(o.T, err)
	return string(text)
}

func (o office) held(err error) approval.Request {
	o.T.Helper()
	if !fault.Is(err, fault.AwaitingApproval) {
		o.T.Fatalf("got %v, want a request", err)
	}
	id, _ := strconv.ParseInt(strings.TrimPrefix(fault.All(err)[0].Sequel, approval.Path+"/"), 10, 64)
	request, err := o.approvals.Get(o.T.Context(), 1, id)
	testenv.Require(o.T, err)
	return request
}

func (o office) approve(request approval.Request) error {
	return o.approvals.Approve(o.T.Context(), o.bob, request.ID)
}

func (o office) setStatus(status campaign.Status) error {
	_, err := o.Campaigns.SetStatus(o.T.Context(), o.ann, enginetest.Slug, status)
	return err
}

func with(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(file) }

func TestGoingLiveWaitsForASecondPerson(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		o := open(e)
		o.require()
		whole := o.held(e.TryApply(file))
		enginetest.Equal(t, o.held(e.TryApply(file)).ID, whole.ID)
		enginetest.Equal(t, fmt.Sprint(whole.GoesLive, whole.Cost.After.Fixed), "true 8000")

		e.Apply(with("status: live", "status: draft"))
		enginetest.WantFault(t, o.approve(whole), "has changed since")
		seen := o.held(o.setStatus(campaign.Paused)) // or anyone could resume it
		e.Apply(with("status: live", "status: draft", "stock: 10,", "stock: 9000,"))
		enginetest.WantFault(t, o.approve(seen), "has changed since")

		request := o.held(o.setStatus(campaign.Live))
		enginetest.WantFault(t, o.approvals.Approve(t.Context(), o.ann, request.ID), "Someone else")
		key := identity.Actor{Workspace: o.ann.Workspace, Kind: "key", ID: 7, Permissions: identity.Permissions()}
		enginetest.WantFault(t, o.approvals.Approve(t.Context(), key, request.ID), "Someone else")
		enginetest.Equal(t, strings.Contains(o.exported(), "status: draft"), true)
		codes := enginetest.AtOnce(4, func(int) fault.Code { return fault.CodeOf(o.approve(request)) })
		enginetest.Equal(t, codes, map[fault.Code]int{"": 1, fault.Conflict: 3})
		enginetest.Equal(t, strings.Contains(o.exported(), "status: live"), true)
	})
}

func TestAnApprovedFileMakesItsCampaign(t *testing.T) {
	o, direct := open(enginetest.New(t, testenv.Embedded(t))), open(enginetest.New(t, testenv.Embedded(t)))
	o.require()
	testenv.Require(t, o.approve(o.held(o.TryApply(file))))
	direct.Apply(file)
	enginetest.Equal(t, o.exported(), direct.exported())
}

func TestOnlyARiseInCostWaits(t *testing.T) {
	o := open(enginetest.New(t, testenv.Embedded(t)))
	o.Apply(file)
	o.require()
	before := o.exported()
	for _, rise := range [][3]string{
		{"stock: 50", "stock: 51", "pen: from 50 in all to 51 in all"},
		{"cost: 300", "cost: 301", "cup: from $3 to $3.01"},
		{"total: 5000", "total: 5001", "to $50.01"},
		{"percent: 10", "percent: 90", "tenth: new or changed"},
		{", budget: main", "", "five: new or changed"},
		{"points: 10", "points: 1000", "new or changed"},
		{"limit: 1]", "limit: 2]", "from 1 for each participant to 2"},
		{"validator: [limit: 1], ", "", "to no bound"},
		{"ends: 2026-11-11", "ends: 2026-12-11", "tenth: has no bound, and runs for longer"},
		{"stock: 50}", "stock: 50}, {key: car, stock: 1}", "car: 1 in all"},
	} {
		request := o.held(o.TryApply(with(rise[0], rise[1])))
		if len(request.Cost.Rises) != 1 || !strings.Contains(request.Cost.Rises[0][i18n.English], rise[2]) || len(request.Changes()) == 0 {
			t.Errorf("%s gave the rises %v, want %q", rise[1], request.Cost.Rises, rise[2])
		}
	}
	enginetest.Equal(t, o.exported(), before)
	o.Apply(with("stock: 50", "stock: 40, weight: 9", "name: Test", "name: Better", "limit: 3", "limit: 30", "amount: 500", "amount: 600", "total: 5000", "total: 4000"))
}

func TestApprovalKeepsWhatHappenedMeanwhile(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		o := open(e)
		e.Apply(file)
		o.require()
		budget, stock, rival := o.held(e.TryApply(with("5000", "9000"))), o.held(e.TryApply(with("stock: 50", "stock: 70"))), o.held(e.TryApply(with("stock: 50", "stock: 80")))
		testenv.Require(t, o.setStatus(campaign.Paused))
		testenv.Require(t, o.approve(budget))
		testenv.Require(t, o.approve(stock))
		enginetest.WantFault(t, o.approve(rival), "has changed since")
		for _, words := range []string{"status: paused", "total: 9000", "stock: 70"} {
			enginetest.Equal(t, strings.Contains(o.exported(), words), true)
		}
		logged, err := trail.List(e.Store.Read(t.Context()), 1, trail.Filter{Action: "part.changed", Limit: 1})
		enginetest.Equal(t, fmt.Sprint(logged[0].ActorName, logged[0].Changes(), err), "Ann[{total 5000 9000}] <nil>")

		testenv.Require(t, o.setStatus(campaign.Live))
		paused := o.held(e.TryApply(with("status: live", "status: paused", "5000", "99000")))
		enginetest.Equal(t, strings.Contains(o.exported(), "status: paused"), true)
		testenv.Require(t, o.approvals.Decline(t.Context(), o.bob, paused.ID, doc.From(approval.Verdict{Note: "Too much"})))
		enginetest.WantFault(t, o.approve(paused), "decided already")
		enginetest.Equal(t, strings.Contains(o.exported(), "total: 9000\n"), true)
	})
}

func TestAnApprovedDraftIsPublishedAsItWasWritten(t *testing.T) {
	o := open(enginetest.New(t, testenv.Embedded(t)))
	o.Apply(file)
	o.require()
	const source = "# Twice, for the weekend\nvalidator: [limit: 2]\nreward: [points: 10]\n"
	working, err := o.Tasks.Working(t.Context(), o.Campaign, "visit")
	testenv.Require(t, err)
	working, err = o.Tasks.SaveDraft(t.Context(), o.ann, o.Campaign, "visit", source, working.Seen())
	testenv.Require(t, err)
	testenv.Require(t, o.approve(o.held(o.Change(func(edit *campaign.Edit) error { return o.Tasks.Publish(edit, "visit", working.Seen()) }))))
	working, err = o.Tasks.Working(t.Context(), o.Campaign, "visit")
	enginetest.Equal(t, fmt.Sprint(working.Published, working.HasDraft(), err), source+"false <nil>")
}

func TestAFreezeLocksPromotionsButNeverAPause(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		o := open(e)
		e.Apply(file)
		_, err := o.approvals.AddFreeze(t.Context(), o.bob, e.Parse("{name: Peak, begins: 2026-11-02, ends: 2026-11-03}"))
		testenv.Require(t, err)
		e.Apply(with("percent: 10", "percent: 11"))
		e.Clock.Advance(24 * time.Hour)
		enginetest.WantFault(t, e.TryApply(file), "frozen until", "Peak")
		_, err = e.Files.Apply(t.Context(), o.ann, "other", e.Parse(file))
		enginetest.Equal(t, fault.CodeOf(err), fault.Frozen)
		e.Apply(with("percent: 10", "percent: 11", "stock: 50", "stock: 500"))
		enginetest.Equal(t, fault.CodeOf(e.TryApply(with("status: live", "status: paused"))), fault.Frozen)
		enginetest.Equal(t, strings.Contains(o.exported(), "status: paused"), true)
		testenv.Require(t, o.setStatus(campaign.Live))

		_, err = o.approvals.OpenOverride(t.Context(), o.bob, doc.From(approval.Override{Reason: "Wrong price"}))
		testenv.Require(t, err)
		enginetest.Equal(t, fault.CodeOf(e.TryApply(file)), fault.Frozen)
		e.Actor = o.bob
		e.Apply(file)
		logged, err := trail.List(e.Store.Read(t.Context()), 1, trail.Filter{Action: "freeze.passed", Limit: 9})
		enginetest.Equal(t, fmt.Sprint(len(logged), logged[0].After, err), `1{"freeze":"Peak","reason":"Wrong price"}<nil>`)
		logged, err = trail.List(e.Store.Read(t.Context()), 1, trail.Filter{Search: "Wrong price", Limit: 9})
		enginetest.Equal(t, fmt.Sprint(len(logged), err), "1 <nil>")
		e.Clock.Advance(approval.OverrideLasts)
		enginetest.Equal(t, fault.CodeOf(e.TryApply(with("percent: 10", "percent: 12"))), fault.Frozen)
		e.Clock.Advance(24 * time.Hour)
		e.Apply(with("percent: 10", "percent: 12"))
	})
}
