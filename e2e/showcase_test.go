package e2e

import (
	"testing"

	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestATemplatesPreviewFillsItsFrame(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{})
	firstAdminClient(t, n)
	page := browser.New(t, browser.Options{})
	signInAs(page, n, "admin@example.com")
	page.Open(n.URL + "/w/main/campaigns/_gallery/quiz")
	page.WaitFor(`() => {
		const [frame, inside] = ["scaled-frame", "iframe"].map((each) => document.querySelector(each).getBoundingClientRect());
		return Math.abs(frame.left - inside.left) < 1 && Math.abs(frame.right - inside.right) < 1;
	}`)
}
