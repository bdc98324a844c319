package reconcile_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/alert"
	"waggle/models/engine"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/reconcile"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `
redPackets: {one: {amount: 100, stock: 9}}
pools: {wheel: {release: now, prizes: [{key: cup, stock: 9}]}}
tasks: {spin: {reward: [draw: wheel]}, rain: {reward: [redPacket: one]}}`

type desk struct {
	*enginetest.Engine
	*reconcile.Reconciler
}

func open(e *enginetest.Engine) desk {
	workspaces, err := identity.OpenWorkspaces(e.T.Context(), e.Store)
	testenv.Require(e.T, err)
	e.Actor.Workspace, err = workspaces.Cached(e.T.Context(), identity.MainWorkspace)
	testenv.Require(e.T, err)
	d := desk{e, reconcile.New(e.Store, e.Jobs, e.Codes, e.Clock.Now)}
	d.Register(reconcile.Books(e.Store, engine.Checks()...), d.Recent(e.Events), reconcile.Copies(e.Campaigns, e.Pools))
	e.Apply(file)
	d.after(0)
	return d
}

// after runs what is due once some time has passed.
func (d desk) after(wait time.Duration) {
	d.T.Helper()
	d.Clock.Advance(wait)
	testenv.Require(d.T, d.RunDue(d.T.Context()))
}

func (d desk) tamper(statement string, args ...any) {
	d.T.Helper()
	testenv.Require(d.T, d.Store.Write(d.T.Context(), func(tx *gorm.DB) error { return tx.Exec(statement, args...).Error }))
}

func (d desk) differences(key string) (all []reconcile.Difference) {
	for _, past := range []bool{false, true} {
		found, err := d.Differences(d.T.Context(), 1, key, reconcile.Filter{Past: past, Limit: 99})
		testenv.Require(d.T, err)
		all = append(all, found...)
	}
	return all
}

// has wants a line for each difference, with its state and the end of its words.
func (d desk) has(key string, want ...string) {
	d.T.Helper()
	all := d.differences(key)
	for i, each := range all {
		state, end, _ := strings.Cut(append(want, make([]string, len(all))...)[i], " ")
		if string(each.State) != state || !strings.HasSuffix(each.Words[i18n.English], end) {
			d.T.Errorf("difference %d is %s: %s", i, each.State, each.Words[i18n.English])
		}
	}
	if len(all) != len(want) {
		d.T.Errorf("%s has %d differences, want %q", key, len(all), want)
	}
}

func (d desk) alarms() int {
	found, err := d.Conditions(d.T.Context(), d.Actor.Workspace, alert.Settings{})
	testenv.Require(d.T, err)
	return len(found)
}

func TestADifferenceAlarmsOnlyWhenItLastsAndIsNeverMended(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		const day, bump = 24 * time.Hour, "UPDATE ledger_accounts SET balance = balance + ? WHERE name LIKE '%/redPackets/one'"
		d := open(e)
		e.Gets("rain", "ann", "")
		d.tamper(bump, 1)
		d.after(time.Minute)
		d.has("books", "suspected holds 2, but the journal gives 1")
		d.tamper(bump, -1)
		d.after(reconcile.RecheckAfter)
		d.has("books")

		d.tamper(bump, 2)
		d.after(day)
		enginetest.Equal(t, d.alarms(), 0)
		d.after(reconcile.RecheckAfter)
		d.has("books", "open holds 3, but the journal gives 1")
		enginetest.Equal(t, []any{d.alarms(), e.Audit() != ""}, []any{1, true})
		testenv.Require(t, d.Accept(t.Context(), e.Actor, "books", d.differences("books")[0].ID, doc.From(reconcile.Acceptance{Note: "Known"})))
		d.after(day)
		enginetest.Equal(t, d.alarms(), 0)
		d.tamper(bump, 1)
		d.after(day)
		d.has("books", "open holds 4, but the journal gives 1")
		d.tamper(bump, -3)
		d.after(day)
		d.has("books", "cleared gives 1")
	})
}

func TestEventsAreCheckedAgainstTheirRows(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		d := open(e)
		for _, who := range []string{"ann", "bob", "cy"} {
			e.Gets("spin", who, "")
			e.Gets("rain", who, "")
		}
		e.Buy("A", "dee", "lines: [{id: a, unitPrice: 900}]")
		d.tamper("UPDATE awards SET campaign_id = 99 WHERE participant = 'bob'")
		d.tamper("UPDATE benefits SET amount = 900 WHERE participant = 'cy'")
		testenv.Require(t, e.Events.CatchUpAll(t.Context()))
		standing, err := d.Standing(t.Context(), 1, reconcile.RecentKey)
		enginetest.Equal(t, fmt.Sprint(standing.Compared, standing.Unconfirmed, err), "7 2 <nil>")
		d.tamper("UPDATE benefits SET amount = 100")
		d.after(reconcile.RecheckAfter)
		d.has(reconcile.RecentKey, "open was announced, but is not stored.")
		d.tamper("UPDATE awards SET campaign_id = ?", e.Campaign.ID)
	})
}

func TestAWrongCopyIsRepaired(t *testing.T) {
	redis := testenv.RedisServer(t)
	e := enginetest.With(t, testenv.Embedded(t), testenv.Hot(t, redis.URL))
	d := open(e)
	d.after(time.Minute)
	d.has("copies")
	_, err := redis.Do("EVAL", `for _, key in ipairs(redis.call('KEYS', '*cache:{redPackets/*')) do redis.call('SET', key, (redis.call('GET', key):gsub('100', '900'))) end return 1`, 0)
	testenv.Require(t, err)
	d.after(5 * time.Minute)
	d.after(reconcile.RecheckAfter)
	d.has("copies", "repairing (redPackets) is not what the database has.")
	d.after(reconcile.RecheckAfter)
	d.has("copies", "repaired has.")

	e.Apply(strings.Replace(file, "release: now, prizes: [{key: cup, stock: 9}", "release: even, prizes: [{key: cup, stock: 99}", 1))
	e.Clock.Advance(5 * 24 * time.Hour)
	e.Gets("spin", "ann", "")
	shut := `for _, key in ipairs(redis.call('KEYS', '*gate*')) do redis.call('DEL', key) redis.call('ZADD', key, 9e12, 1) end return #redis.call('KEYS', '*gate*')`
	testenv.Eventually(t, "the gate is there to be shut", func() bool {
		gates, _ := redis.Do("EVAL", shut, 0)
		return gates == int64(1) || e.Gets("spin", "ann", "") == "never"
	})
	d.after(0)
	d.after(reconcile.RecheckAfter)
	d.after(reconcile.RecheckAfter)
	d.has("copies", "repaired has.", "repaired although a unit is due.")
	enginetest.Equal(t, d.alarms(), 0)
}
