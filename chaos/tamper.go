package main

import (
	"database/sql"
	"fmt"
	"slices"
	"strings"
	"time"

	"waggle/models/ledger"
)

// tampering does damage that its checks must report, in a finding that has the clue.
type tampering struct {
	name   string
	damage func(e evidence, store *sql.DB) (clue string, err error)
	checks []check
}

func tamperings() []tampering {
	return []tampering{
		{"an event is forgotten", func(e evidence, _ *sql.DB) (string, error) { return e.receiver.forget(), nil }, []check{delivered}},
		{"an award is copied", copyAward, []check{nothingExtra, withinLimits, audited}},
		{"an award is deleted", deleteAward, []check{existsOnce}},
		{"a budget's balance is raised", raiseBalance, []check{balanced, noneStranded, audited}},
		{"a play's key is changed", changeKey, []check{replayable}},
	}
}

// tamperAll shows that the checks can fail. The damage adds up, which is why each needs its own clue.
func (r *run) tamperAll(out *report) error {
	store, err := sql.Open("mysql", r.dsn)
	if err != nil {
		return err
	}
	defer store.Close()
	out.section("Tampering", "Check", "Its finding")
	found, err := r.gather()
	if err != nil {
		return err
	}
	for _, each := range tamperings() {
		clue, err := each.damage(found, store)
		if err == nil {
			found, err = r.gather()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", each.name, err)
		}
		for _, watcher := range each.checks {
			_, findings := watcher.run(found)
			at := slices.IndexFunc(findings, func(finding string) bool { return strings.Contains(finding, clue) })
			if at < 0 {
				return fmt.Errorf("%s, but %q says nothing of %q: %q", each.name, watcher.name, clue, findings)
			}
			out.row(each.name, watcher.name, fmt.Sprintf("%.80s", findings[at]))
		}
	}
	return nil
}

func changeRow(store *sql.DB, statement string, args ...any) error {
	result, err := store.Exec(statement, args...)
	if err != nil {
		return err
	}
	changed, err := result.RowsAffected()
	if err == nil && changed != 1 {
		err = fmt.Errorf("%d rows were changed by %s", changed, statement)
	}
	return err
}

func copyAward(_ evidence, store *sql.DB) (string, error) {
	const others = "campaign_id, holder, participant, guest, pool, prize, status, won_milli, claim_by_milli"
	return gold, changeRow(store, "INSERT INTO awards (id, "+others+") SELECT 1, "+others+" FROM awards WHERE prize = ? LIMIT 1", gold)
}

func deleteAward(_ evidence, store *sql.DB) (string, error) {
	var id int64
	if err := store.QueryRow("SELECT MAX(id) FROM awards").Scan(&id); err != nil {
		return "", err
	}
	return ledger.ID(id).String(), changeRow(store, "DELETE FROM awards WHERE id = ?", id)
}

// raiseBalance adds a portion, and books one unit of it as spent.
func raiseBalance(e evidence, store *sql.DB) (string, error) {
	if err := e.supply(); err != nil {
		return "", err
	}
	err := changeRow(store, "UPDATE ledger_accounts SET balance = balance + 1 WHERE name LIKE ?", "%/budget/"+packetBudget)
	e.drainPackets(2 * time.Second)
	return packetBudget, err
}

func changeKey(e evidence, store *sql.DB) (string, error) {
	first := e.operations[slices.IndexFunc(e.operations, func(op operation) bool { return op.kind == draw && op.succeeded() })]
	id, err := ledger.ParseID(first.ID)
	if err != nil {
		return "", err
	}
	return first.ID, changeRow(store, "UPDATE ledger_journal SET op_key = 'changed' WHERE id = ?", int64(id))
}
