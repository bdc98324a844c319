package pool_test

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
)

const (
	parcels = "release: now, prizes: [{key: bag, name: Bag, stock: 2000, physical: true}]"
	address = `{recipient: "=1+1", phone: "013800000000", address: "上海市, \"1\" Road"}`
)

func win(e *enginetest.Engine, who string) ledger.ID {
	e.T.Helper()
	return e.Want(e.Request(who), "").Rewards[0].ID
}

func claim(e *enginetest.Engine, who string, id ledger.ID, input string) error {
	_, err := e.Pools.Claim(e.T.Context(), e.Campaign, identity.Participant{ID: who}, id, e.Parse(input))
	return err
}

func award(e *enginetest.Engine, id ledger.ID) pool.Award {
	found, err := e.Pools.Award(e.T.Context(), e.Campaign, id)
	testenv.Require(e.T, err)
	return found
}

func TestAnAwardFromWinToParcel(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(wheel(parcels))
		id := win(e, "a")
		fulfil := func(tracking string) error {
			_, err := e.Pools.Fulfil(t.Context(), e.Actor, e.Campaign, id, e.Parse("tracking: "+tracking))
			return err
		}
		enginetest.WantFault(t, fulfil("early"), "no claimed award")
		enginetest.WantFault(t, claim(e, "b", id, address), "no such award")
		enginetest.WantFault(t, claim(e, "a", id, "{recipient: A}"), "phone", "address")

		e.Clock.Advance(20 * day) // after the campaign's end
		testenv.Require(t, errors.Join(claim(e, "a", id, address), claim(e, "a", id, address)))
		enginetest.WantFault(t, claim(e, "a", id, strings.Replace(address, "Road", "Lane", 1)), "already been claimed")
		queue, err := e.Pools.Queue(t.Context(), e.Campaign, 0, 10)
		if err != nil || len(queue) != 1 || queue[0].Delivery.To.Phone != "013800000000" || count(e).Claimed != 1 {
			t.Fatalf("the queue is %+v (%v), and the count %+v", queue, err, count(e))
		}

		testenv.Require(t, errors.Join(fulfil("wrong"), fulfil("000731")))
		held, err := e.Pools.Held(t.Context(), e.Campaign, identity.Participant{ID: "a"})
		if err != nil || len(held) != 1 || held[0].Status != pool.Fulfilled || held[0].Delivery.Tracking != "000731" || held[0].Prize.Label() != "Bag" {
			t.Errorf("the winner sees %+v, %v", held, err)
		}
		if length, err := e.Pools.QueueLength(t.Context(), e.Campaign); length != 0 || err != nil {
			t.Errorf("%d still wait, %v", length, err)
		}
	})
}

func TestAnUnclaimedAwardReturnsOrLapses(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		for _, each := range []struct {
			unclaimed string
			status    pool.Status
			issued    int64
		}{{"restock", pool.Returned, 0}, {"forfeit", pool.Expired, 1}} {
			e.Apply(wheel("release: now, prizes: [{key: gold, stock: 1, claimWithin: 1h, unclaimed: " + each.unclaimed + "}]"))
			id := win(e, "a")
			e.Clock.Advance(time.Hour - time.Millisecond)
			if testenv.Require(t, e.Pools.Expire(t.Context())); award(e, id).Status != pool.Issued {
				t.Fatal("it expired early")
			}
			e.Clock.Advance(time.Millisecond)
			enginetest.WantFault(t, claim(e, "a", id, "{}"), "run out")
			testenv.Require(t, errors.Join(e.Pools.Expire(t.Context()), e.Pools.Expire(t.Context())))
			if award(e, id).Status != each.status || count(e).Issued != each.issued {
				t.Errorf("with %s it is %s, and the count is %+v", each.unclaimed, award(e, id).Status, count(e))
			}
			enginetest.WantFault(t, e.TryApply(wheel("prizes: [{key: other, stock: 1}]")), "has been won")
		}
	})
}

func TestAClaimAndAnExpiryNeverBothWin(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(wheel("release: now, prizes: [{key: gold, stock: 300, claimWithin: 1h}]"))
		rush(e, 300, 300)
		awards, err := e.Pools.Awards(t.Context(), e.Campaign, pool.Filter{Limit: 300})
		testenv.Require(t, err)
		ahead := enginetest.New(t, e.Store) // another node, whose clock is past the deadline
		ahead.Clock.Advance(2 * time.Hour)
		var running sync.WaitGroup
		errs := make([]error, len(awards)+1)
		for i, each := range awards {
			if i == 100 {
				running.Go(func() { errs[len(awards)] = ahead.Pools.Expire(t.Context()) })
			}
			running.Go(func() { errs[i] = claim(e, each.Participant.ID, each.ID, "{}") })
		}
		running.Wait()
		testenv.Require(t, errs[len(awards)])
		for i, each := range awards {
			if status := award(e, each.ID).Status; (status != pool.Claimed || errs[i] != nil) && (status != pool.Returned || !fault.Is(errs[i], fault.Ended)) {
				t.Errorf("the claim gave %v, and the award is %s", errs[i], status)
			}
		}
		if got := count(e); got.Issued != got.Claimed {
			t.Errorf("the count is %+v", got)
		}
	})
}

func TestListsAndExportsReachEveryAward(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(wheel(parcels))
		rush(e, 1200, 600)
		id := win(e, "=cmd")
		testenv.Require(t, claim(e, "=cmd", id, address))
		for filter, want := range map[pool.Filter]int{
			{}: 50, {Search: "17"}: 2, {Search: "17 "}: 0, {Search: id.String()}: 1, {Status: pool.Claimed}: 1, {Prize: "none"}: 0, {Before: id, Pool: "wheel", Limit: 5000}: 1200,
		} {
			if awards, err := e.Pools.Awards(t.Context(), e.Campaign, filter); len(awards) != want || err != nil {
				t.Errorf("%+v gave %d, %v", filter, len(awards), err)
			}
		}
		var file bytes.Buffer
		testenv.Require(t, e.Pools.WriteAwards(t.Context(), e.Campaign, pool.Filter{}, &file))
		if text := file.String(); strings.Count(text, "\n") != 1202 || !strings.Contains(text, id.String()+",'=cmd,") || strings.Contains(text, "Road") {
			t.Errorf("the export has %d lines, and starts:\n%.300s", strings.Count(text, "\n"), text)
		}
	})
}

func TestTrackingImport(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(wheel(parcels))
		var ids []ledger.ID
		for i := range 4 {
			if ids = append(ids, win(e, strconv.Itoa(i))); i < 3 {
				testenv.Require(t, claim(e, strconv.Itoa(i), ids[i], address))
			}
		}
		summary := func(file string) string {
			report, err := e.Pools.ImportTracking(t.Context(), e.Actor, e.Campaign, strings.NewReader(file), "")
			text := fmt.Sprint(report.Accepted, report.Changed, err)
			for _, each := range report.Rejected {
				text += fmt.Sprintf("\n%d %s", each.Line, each.Reason.In(i18n.English))
			}
			return text
		}
		var own bytes.Buffer
		testenv.Require(t, e.Pools.WriteQueue(t.Context(), e.Campaign, &own))
		if got := summary(own.String()); got != "3 0 <nil>" || !strings.Contains(own.String(), "'=1+1") {
			t.Errorf("its own export gave %s:\n%s", got, &own)
		}
		file := fmt.Sprintf("Parcels\n\nTracking Number;ID\n000731;%s\n000731;%[1]s\nother;%[1]s\nSF2;%s\n;%s\nSF4;%s\nSF5;nonsense\n", ids[0], strings.ToUpper(ids[1].String()), ids[2], ids[3])
		const rejected = "\n6 Line 4 gives this award another tracking number.\n9 This campaign has no claimed award with this id.\n10 There is no such award in this campaign."
		for _, want := range []string{"4 2 <nil>", "4 0 <nil>"} {
			if got := summary(file); got != want+rejected {
				t.Errorf("got %s", got)
			}
		}
		got := summary(fmt.Sprintf("Award ID,Tracking No.\n%s,=\"000731\"\n%s,N/A\n%[2]s,0\n%[2]s,7730123.0\n合计,4\n", ids[0], ids[2]))
		if !strings.HasPrefix(got, "1 0 <nil>") || strings.Count(got, "is no tracking number") != 2 || !strings.HasSuffix(got, "Export the column as text.") {
			t.Errorf("cells that hold no number gave %s", got)
		}
		if award(e, ids[0]).Delivery.Tracking != "000731" || award(e, ids[2]).Status != pool.Claimed {
			t.Error("the rows were not applied as reported")
		}
	})
}

func TestAuditComparesAwardsWithAccounts(t *testing.T) {
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		e := enginetest.New(t, store)
		e.Apply(wheel("release: now, prizes: [{key: gold, stock: 5, claimWithin: 1h}]"))
		lost, claimed := win(e, "a"), win(e, "b")
		win(e, "c")
		testenv.Require(t, claim(e, "b", claimed, "{}"))
		testenv.Require(t, store.Write(t.Context(), func(tx *gorm.DB) error {
			return errors.Join(tx.Exec("DELETE FROM awards WHERE id = ?", int64(lost)).Error, tx.Exec("DELETE FROM deliveries").Error, tx.Exec("DELETE FROM award_deadlines").Error)
		}))
		for _, want := range []string{"wheel/gold of campaign test (workspace 1) has 2 awards, but its account gives 3", "has 0 deliveries, but its account gives 1", "1 awards that would never expire"} {
			if got := e.Audit(); !strings.Contains(got, want) {
				t.Errorf("the audit lacks %q:\n%s", want, got)
			}
		}
	})
}
