package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestEveryOperationsScreenInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	screens := []string{
		"", "/war-room?span=24h", "/war-room?adjust=coffee-break", "/alerts", "/dead-letters", "/approvals", "/approvals/1", "/approvals/freezes",
		"/checks", "/checks/books", "/checks/_new", "/checks/_statements", "/search?q=o",
	}
	for device, options := range map[string]browser.Options{"en": {}, "zh-phone-dark": {Language: "zh-CN", Phone: true, Dark: true}} {
		page := demoBrowser(t, n, "admin", options)
		for i, path := range screens {
			page.Open(n.URL + "/w/demo" + path)
			inspect(t, page, fmt.Sprintf("operations-%02d-%s", i, device))
		}
		page.Wait("main a[href$='/campaigns/coffee-break']")
	}
	admin := demoClient(t, n, "admin")
	for _, each := range [][2]string{{"?traffic=on", "Stop sample traffic"}, {"", "Send sample traffic"}} {
		postForm(admin, "/w/demo/war-room/traffic"+each[0]).Want(http.StatusSeeOther)
		if !strings.Contains(string(admin.Get("/w/demo/war-room").Body), each[1]) {
			t.Errorf("the war room does not offer %q", each[1])
		}
	}
}

func TestAnAdminSpotsAPrizeRunningOutAndASecondPersonApprovesMore(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	n, api := c.nodes[0], c.apis[0]
	putYAML(api, "night", sureWinFile(100, 1)).Want(http.StatusOK)
	api.Put("/approval-policy", `{"required": true}`).Want(http.StatusOK)
	firstAdminClient(t, n)
	admin := browser.New(t, browser.Options{})
	signInAs(admin, n, "admin@example.com")
	follow(admin, "a :: War room")
	stampede(150, func(i int) {
		_, _ = asPlayer(c.apis[i%2], fmt.Sprint(i%120), fmt.Sprint(i)).Try(http.MethodPost, playsOf("night"), nil)
	})
	admin.Wait("[data-refusals] :: 30")
	admin.Wait(".stats :: 2 / 2")
	admin.Wait("[data-alerts] a :: is gone")
	inspect(t, admin, "war-room")
	for _, line := range []string{`waggle_supply_left{campaign="night",key="wheel/gold",section="pools"} 0`, `waggle_alerts_open{kind="runningOut"} 1`, `waggle_answer_seconds_count{work="plays"}`} {
		if metrics := n.Client().With("Authorization", "Bearer "+setupKey).Get("/metrics").Body; !strings.Contains(string(metrics), line) {
			t.Errorf("the metrics lack %s", line)
		}
	}

	follow(admin, "[data-alerts] a")
	admin.Fill("[data-chosen] [name='now.pools/wheel/gold/stock']:focus", "500")
	inspect(t, admin, "war-room-levers")
	follow(admin, "button :: Apply")
	admin.Wait(".notice :: Nothing has changed yet")
	wantSame(t, "the stock before the approval", prizeCounts(api, "night")[0].Stock, 100)
	request := admin.URL()
	follow(admin, "a :: War room")
	follow(admin, "[data-campaign=night] button :: Pause")
	admin.Wait("[data-campaign=night] :: Paused")

	var invited struct{ Link string }
	api.Post("/invitations", `{"email": "finance@example.com", "role": "finance"}`).Want(http.StatusCreated).JSON(&invited)
	postForm(n.Client(), strings.TrimPrefix(invited.Link, n.URL), "name", "Finance", "email", "finance@example.com", "password", staffPassword).Want(http.StatusSeeOther)
	finance := browser.New(t, browser.Options{})
	signInAs(finance, n, "finance@example.com")
	follow(finance, "a :: Raise the cost")
	wantSame(t, "the request", finance.URL(), request)
	finance.Wait(".lines :: from 100 in all to 500 in all")
	inspect(t, finance, "approval")
	follow(finance, "button :: Approve")
	wantSame(t, "the stock after it", prizeCounts(api, "night")[0].Stock, 500)

	file := filepath.Join(t.TempDir(), "courier.csv")
	testenv.Require(t, os.WriteFile(file, []byte("Winner;Item\n0;gold\nstranger;gold\n"), 0o600))
	follow(finance, "a :: Reconciliation")
	follow(finance, "a :: Partners’ statements")
	finance.Click("button :: Upload a statement")
	finance.Upload("[name=file]", file)
	finance.Fill("[name=name]", "courier")
	follow(finance, "dialog button :: Upload a statement")
	follow(finance, "a :: Compare")
	finance.Select("[name=left]", "awards")
	follow(finance, "button :: Next")
	finance.Fill("[name=name]", "Parcels")
	for name, option := range map[string]string{"leftKey": "participant", "rightKey": "Winner", "pairs[0].left": "prize", "pairs[0].right": "Item"} {
		finance.Select("[name='"+name+"']", option)
	}
	finance.Select("[name=extra]", "left")
	inspect(t, finance, "comparison")
	follow(finance, "button :: Save and run")
	finance.Wait("td :: stranger: is in Statement courier, but not in Awards")
	inspect(t, finance, "check")

	// The history outlives both nodes, and moves with a backup to the embedded store.
	backup, data := filepath.Join(t.TempDir(), "waggle.backup"), filepath.Join(t.TempDir(), "data")
	for _, args := range [][]string{{"backup", backup}, {"restore", backup, "--mysql=", "--data=" + data}} {
		if output, code := n.Run(args...); code != 0 {
			t.Fatalf("waggle %s: %s", args[0], output)
		}
	}
	var view struct {
		Traffic struct{ Whole struct{ Refused int } }
	}
	restored := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_DATA": data})
	restored.API(setupKey).Get("/war-room?span=1h").Want(http.StatusOK).JSON(&view)
	wantSame(t, "the refusals in the history", view.Traffic.Whole.Refused, 30)
	wantCleanAudit(t, restored)
}
