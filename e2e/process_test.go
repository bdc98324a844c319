package e2e

import (
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
	"waggle/internal/testenv/service"
)

func TestSIGTERMAnswersWhatItCommitsAndExitsZero(t *testing.T) {
	t.Parallel()
	const plays = 1500
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	putYAML(api, "drain", sureWinFile(plays, 1)).Want(http.StatusOK)
	participant := func(i int) string { return fmt.Sprint("p", i) }
	answers, exitCode := make([]*node.Response, plays), -1
	stampede(plays, func(i int) {
		if i == plays/3 {
			exitCode = n.Stop()
		}
		answers[i], _ = asPlayer(api, participant(i), "only").Try(http.MethodPost, playsOf("drain"), nil)
	})
	if exitCode != 0 {
		t.Fatalf("the node exited %d", exitCode)
	}
	n.Start()
	won := wonAwards(t, answers, participant)
	if stored := wantStored(t, api, "drain", won); len(won) == 0 || stored != len(won) {
		t.Fatalf("%d wins were answered and %d stored", len(won), stored)
	}
	wantCleanAudit(t, n)
}

func TestABadStartSaysWhyInOneLine(t *testing.T) {
	t.Parallel()
	nobody, err := service.FreeAddr()
	testenv.Require(t, err)
	for name, each := range map[string]struct{ flag, want string }{
		"unreachable database": {"--mysql=root:hunter2@tcp(" + nobody + ")/waggle", nobody},
		"not a DSN":            {"--mysql=mysql://root:hunter2@" + nobody, "WAGGLE_MYSQL"},
		"not a Redis URL":      {"--redis=" + nobody, "WAGGLE_REDIS"},
		"short secret":         {"--secret=hunter2", "32 characters"},
		"short key":            {"--api-key=hunter2", "32 characters"},
		"URL with a path":      {"--url=https://example.com/win", "WAGGLE_URL"},
	} {
		t.Run(name, func(t *testing.T) {
			command := exec.CommandContext(t.Context(), node.Binary(t), "serve", "--addr=127.0.0.1:0", "--data="+t.TempDir(), each.flag)
			printed, _ := command.CombinedOutput()
			line := strings.TrimSpace(string(printed))
			if command.ProcessState.ExitCode() <= 0 || strings.Contains(line, "\n") || !strings.Contains(line, each.want) || strings.Contains(line, "hunter2") {
				t.Fatalf("exited %d with %q, want one line with %q and no secret", command.ProcessState.ExitCode(), line, each.want)
			}
		})
	}
}

func TestTheAuditNamesEachDifferenceAndExitsOne(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_DATA": folder})
	api := n.API(setupKey)
	putYAML(api, "books", sureWinFile(5, 5)).Want(http.StatusOK)
	asPlayer(api, "ann", "one").Post(playsOf("books"), nil).Want(http.StatusOK)
	wantCleanAudit(t, n)

	store := testenv.OpenDB(t, db.Config{Folder: folder})
	testenv.Require(t, store.Write(t.Context(), tamper))
	output, code := n.Run("audit")
	if code != 1 || !strings.Contains(output, "prize/wheel/gold") || !strings.Contains(output, "limit/spin") {
		t.Fatalf("the audit exited %d: %s", code, output)
	}
}

func tamper(tx *gorm.DB) error {
	return tx.Exec("UPDATE ledger_accounts SET balance = balance + 1").Error
}

func TestMetricsNeedAKeyAndCountPlays(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	putYAML(api, "counted", sureWinFile(5, 1)).Want(http.StatusOK)
	asPlayer(api, "ann", "one").Post(playsOf("counted"), nil).Want(http.StatusOK)
	asPlayer(api, "ann", "two").Post(playsOf("counted"), nil).Want(http.StatusConflict)

	n.Client().Get("/healthz").Want(http.StatusOK)
	n.Client().Get("/metrics").Want(http.StatusUnauthorized)
	metrics := string(n.Client().With("Authorization", "Bearer "+setupKey).Get("/metrics").Want(http.StatusOK).Body)
	for _, line := range []string{`waggle_plays_total{outcome="ok"} 1`, `waggle_plays_total{outcome="limit_reached"} 1`} {
		if !strings.Contains(metrics, line+"\n") {
			t.Errorf("the metrics lack %s", line)
		}
	}
}

func TestPlaysWaitOutALostDatabase(t *testing.T) {
	t.Parallel()
	server, err := service.StartMariaDB(service.Volatile)
	testenv.Require(t, err)
	t.Cleanup(server.Close)
	dsn, err := server.NewDatabase()
	testenv.Require(t, err)
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_MYSQL": dsn})
	api := n.API(setupKey)
	putYAML(api, "outage", sureWinFile(5, 1)).Want(http.StatusOK)

	server.Kill()
	n.Client().Get("/readyz").Want(http.StatusServiceUnavailable)
	n.Client().Get("/healthz").Want(http.StatusOK)
	player := asPlayer(api, "ann", "one")
	if refused := player.Post(playsOf("outage"), nil); refused.Code() != "overloaded" || refused.Header.Get("Retry-After") == "" {
		t.Fatalf("with no database, a play answered %d: %s", refused.Status, refused.Body)
	}
	testenv.Require(t, server.Start())
	testenv.Eventually(t, "the retry is taken", func() bool { return player.Post(playsOf("outage"), nil).Status == http.StatusOK })
	if count := prizeCounts(api, "outage")[0]; count.Issued != 1 {
		t.Fatalf("the pool counts %+v", count)
	}
}
