package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
	"waggle/models/identity"
)

// everyTable gives each one's rows as one text.
func everyTable(t *testing.T, read *gorm.DB) map[string]string {
	tables, err := read.Migrator().GetTables()
	testenv.Require(t, err)
	texts := map[string]string{}
	for _, table := range tables {
		var rows []map[string]any
		testenv.Require(t, read.Table(table).Find(&rows).Error)
		texts[table] = fmt.Sprintf("%s", rows)
	}
	return texts
}

// The demo has rows in most domains, so a domain that forgets to erase shows here.
func TestAnErasureLeavesNoTraceAndTheBooksAgree(t *testing.T) {
	t.Parallel()
	config := db.Config{MySQL: testenv.MySQL(t)}
	n := node.Start(t, node.Env{"WAGGLE_MYSQL": config.MySQL}, "--demo")
	admin, read := demoClient(t, n, "admin"), testenv.OpenDB(t, config).Read(t.Context())
	var workspace int64
	testenv.Require(t, read.Table("workspaces").Where("slug = 'demo'").Pluck("id", &workspace).Error)
	testenv.Eventually(t, "the demo's own events have been acted on", func() bool {
		var due int64
		testenv.Require(t, read.Table("jobs").Where("schedule IS NULL AND state = 'running' AND due_milli < ?", time.Now().Add(time.Minute).UnixMilli()).Count(&due).Error)
		return due == 0
	})
	var tables, chosen []string
	testenv.Require(t, read.Raw("SELECT table_name FROM information_schema.columns WHERE table_schema = DATABASE() AND column_name = 'participant'").Scan(&tables).Error)
	for _, table := range tables {
		var ids []string
		testenv.Require(t, read.Table(table).Where("participant <> ''").Order("participant").Limit(1).Pluck("participant", &ids).Error)
		chosen = append(chosen, ids...)
	}
	var erased []identity.Participant
	for _, id := range slices.Compact(slices.Sorted(slices.Values(chosen))) {
		admin.Get("/w/demo/support/export?id=" + url.QueryEscape(id)).Want(http.StatusOK)
		answer := postForm(admin, "/w/demo/support/erasures?id="+url.QueryEscape(id))
		if answer.Status != http.StatusConflict {
			answer.Want(http.StatusSeeOther)
			erased = append(erased, identity.Participant{ID: id})
		}
	}
	if len(erased) < 3 {
		t.Fatalf("of %v, only %v could be erased", chosen, erased)
	}
	for table, text := range everyTable(t, read) {
		for _, who := range erased {
			// An opt-out stays under its holder.
			if strings.Contains(text, ":"+who.ID+" ") || strings.Contains(text, `"`+who.ID+`"`) || table != "opt_outs" && strings.Contains(text, who.Holder(workspace)) {
				t.Errorf("%s still names %s", table, who.ID)
			}
		}
	}
	wantCleanAudit(t, n)
}
