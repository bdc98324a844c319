package e2e

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
)

// sureWinFile is a live campaign whose task spin wins the prize gold while stock lasts, so many times each.
func sureWinFile(stock, times int) string {
	return fmt.Sprintf(`name: Sure win
timezone: UTC
begins: 2020-01-01 00:00:00
ends: 2090-01-01 00:00:00
status: live
pools:
  wheel:
    release: now
    prizes:
      - {key: gold, name: Gold, stock: %d}
tasks:
  spin:
    validator: [timeWindow, auth, {limit: {times: %d}}]
    reward: [{draw: wheel}]
`, stock, times)
}

func putYAML(api node.Client, campaign, file string) *node.Response {
	return api.With("Content-Type", "application/yaml").Put("/campaigns/"+campaign, file)
}

func playsOf(campaign string) string { return "/campaigns/" + campaign + "/tasks/spin/plays" }

// asPlayer is api on behalf of a participant, with an idempotency key.
func asPlayer(api node.Client, participant, key string) node.Client {
	return api.With("Participant-Id", participant).With("Idempotency-Key", key)
}

type playAnswer struct {
	ID      string
	Rewards []struct{ Kind, ID, Prize string }
}

type prizeCount struct {
	Key                                         string
	Stock, Released, Issued, Claimed, Remaining int
}

func prizeCounts(api node.Client, campaign string) []prizeCount {
	var pool struct{ Prizes []prizeCount }
	api.Get("/campaigns/" + campaign + "/pools/wheel").Want(http.StatusOK).JSON(&pool)
	return pool.Prizes
}

// csvRecords reads an export into one map for each row, by its header.
func csvRecords(t testing.TB, export *node.Response) []map[string]string {
	t.Helper()
	rows, err := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(export.Want(http.StatusOK).Body, []byte("\ufeff")))).ReadAll()
	testenv.Require(t, err)
	records := make([]map[string]string, len(rows)-1)
	for i, row := range rows[1:] {
		records[i] = map[string]string{}
		for column, name := range rows[0] {
			records[i][name] = row[column]
		}
	}
	return records
}

func wantCleanAudit(t testing.TB, n *node.Node) {
	t.Helper()
	if output, code := n.Run("audit"); code != 0 || !strings.Contains(output, "The books agree") {
		t.Fatalf("the audit exited %d: %s", code, output)
	}
}
