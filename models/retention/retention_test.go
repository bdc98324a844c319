package retention_test

import (
	"fmt"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/retention"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const day = 24 * time.Hour

func count(e *enginetest.Engine, table, where string) (rows int64) {
	testenv.Require(e.T, e.Store.Read(e.T.Context()).Table(table).Where(where).Count(&rows).Error)
	return rows
}

func TestOldPlaysAreCarriedAndTheBooksStillBalance(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		_, err := identity.OpenWorkspaces(t.Context(), e.Store)
		testenv.Require(t, err)
		const tasks = `guests: true
pools: {wheel: {release: now, missWeight: 1, guaranteeAfter: 1, guaranteePrize: cup, prizes: [{key: cup, stock: 90}]}}
tasks: {spin: {validator: [limit: {times: 3, per: day}], reward: [draw: wheel]}, visit: {reward: [points: 5]}}`
		later, err := e.Files.Apply(t.Context(), e.Actor, "later", e.Parse("name: Later\nbegins: 2026-11-01\nends: 2027-11-01\nstatus: live\n"+tasks))
		testenv.Require(t, err)
		e.Apply(enginetest.TenDays + tasks)
		old, running, guest := e.Request("0"), e.Request("0"), e.Of("visit", "passer-by", "")
		old.Key, running.Key, running.Campaign, guest.Participant.Guest = "old", "running", later, true
		e.Want(old, "")
		e.Want(guest, "")
		kept := e.Want(running, "")
		for range 3 {
			e.Clock.Advance(day)
			enginetest.Equal(t, enginetest.AtOnce(150, func(i int) fault.Code { return e.Code("spin", fmt.Sprint(i%50), "") }), map[fault.Code]int{"": 150})
			e.Gets("visit", "0", "")
			e.Gets("visit", "1", "")
		}
		keeper := retention.Keeper{Store: e.Store, Ledger: e.Ledger, Triggers: e.Triggers, Now: e.Clock.Now, Period: 30 * day}
		e.Clock.Advance(36 * day)
		testenv.Require(t, keeper.Sweep(t.Context()))
		enginetest.Equal(t, count(e, "ledger_journal", "kind = 'play'"), 459)

		e.Clock.Advance(2 * day)
		for range 2 {
			testenv.Require(t, keeper.Sweep(t.Context()))
			enginetest.Equal(t, e.Audit(), "")
			// What is left is the book's row, and those of the three who hold points.
			enginetest.Equal(t, []int64{count(e, "ledger_journal", "kind = 'play'"), count(e, "ledger_journal", "kind = 'carried'")}, []int64{1, 4})
			enginetest.Equal(t, count(e, "ledger_accounts", "name LIKE '%~limit%'"), 1)
		}
		enginetest.Equal(t, count(e, "awards", fmt.Sprint("campaign_id = ", e.Campaign.ID)), 90)
		enginetest.Equal(t, e.Want(running, "").ID, kept.ID)
		e.Want(old, fault.Ended)

		testenv.Require(t, e.Guests.Merge(t.Context(), 1, guest.Participant, identity.Participant{ID: "1"}))
		enginetest.Equal(t, e.Wallet("1").Points, 20)
		_, err = e.Privacy.Erase(t.Context(), e.Actor, identity.Participant{ID: "0"})
		testenv.Require(t, err)
		enginetest.Equal(t, []any{e.Wallet("0").Points, e.Audit()}, []any{0, ""})

		const bump = "UPDATE ledger_accounts SET balance = balance + ? WHERE name LIKE '%~points%' AND balance BETWEEN 20 AND 21"
		testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec(bump, 1).Error }))
		enginetest.Equal(t, e.Audit() != "", true)
		testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec(bump, -1).Error }))
	})
}
