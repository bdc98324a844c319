package e2e

import (
	"net/http"
	"testing"

	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestAReleaseThatIsRefusedLeavesTheListUsable(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	api.Put("/risk/scenes/young", `{"name": "Young", "rules": [{"test": "accountAge", "within": "1d", "action": "hold"}]}`).Want(http.StatusOK)
	putYAML(api, "held", `{name: Held, status: live, begins: 2020-01-01, ends: 2090-01-01, redPackets: {one: {amount: 100, stock: 1}},
  tasks: {spin: {validator: [risk: young], reward: [redPacket: one]}}}`).Want(http.StatusOK)
	for _, who := range []string{"ann", "bob"} {
		asPlayer(api, who, "one").Post(playsOf("held"), nil).Want(http.StatusOK)
	}
	firstAdminClient(t, n)
	page := browser.New(t, browser.Options{})
	page.AllowError("status of 409")
	signInAs(page, n, "admin@example.com")
	page.Open(n.URL + "/w/main/risk")
	follow(page, "button :: Release")
	follow(page, "button :: Release")
	wantText(t, page, ".notice", "Nothing was given")
	inspect(t, page, "risk-refused")
	follow(page, "a :: To review")
	page.Wait("button :: Void")

	// A first hour's chart has two wide slots, which must stay within the page.
	page.Open(n.URL + "/w/main/campaigns/held/results")
	inspect(t, page, "results-first-hour")
}
