package e2e

import (
	"net/http"
	"strings"
	"testing"

	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestACampaignFromNothingToAClaimedPrize(t *testing.T) {
	t.Parallel()
	t.Run("embedded", func(t *testing.T) {
		n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
		doTheJob(t, n, n)
	})
	t.Run("two nodes on MariaDB and Redis", func(t *testing.T) {
		c := startCluster(t)
		doTheJob(t, c.nodes[0], c.nodes[1])
	})
}

// doTheJob keeps the staff on one node and the visitor on the other.
func doTheJob(t *testing.T, console, public *node.Node) {
	firstAdminClient(t, console)
	admin := browser.New(t, browser.Options{})
	signInAs(admin, console, "admin@example.com")
	operator := inviteOperator(t, admin, console)

	follow(operator, "a :: New campaign")
	follow(operator, "a :: Blank campaign")
	operator.Fill("[name=name]", "Summer wheel")
	if operator.Count("[name=guests]:checked") == 0 {
		operator.Click("[name=guests]")
	}
	follow(operator, "button :: Create campaign")
	overview := operator.URL()
	addPoolAndTask(operator, overview)
	link := buildAndPublish(operator, overview)
	path := strings.TrimPrefix(link, console.URL)
	public.Client().Get(path).Want(http.StatusNotFound)

	operator.Open(overview)
	operator.Wait("a[href$='/preview'] :: Open the page")
	operator.Click("button :: Go live")
	follow(operator, "dialog button :: Go live")
	admin.Open(overview)
	admin.Wait(".live-state :: Updating live")
	awaitExactly(admin, "[data-count=remaining]", "50")
	admin.Eval(nil, `() => { window.neverReloaded = true }`)

	visitor := browser.New(t, browser.Options{Phone: true})
	awaitPage(t, public, path, "Spin into summer")
	visitor.Open(public.URL + path)
	visitor.Wait(".standing :: 3 chances left")
	visitor.Click(".wheel-hub")
	visitor.Wait("dialog h2 :: Picnic basket")
	if slice := sliceUnderPointer(visitor); slice != "Picnic basket" {
		t.Errorf("the wheel stopped on %q", slice)
	}
	awaitExactly(admin, "[data-count=issued]", "1")
	awaitExactly(admin, "[data-count=claimed]", "0")

	fillAddress(visitor, "000 0000 0000")
	visitor.Click("button :: Claim my prize")
	visitor.Click("dialog button :: OK")
	visitor.Wait("[data-kind=myPrizes] :: Claimed")
	visitor.Wait(".standing :: 2 chances left")
	for count, want := range map[string]string{"participants": "1", "wins": "1", "claimed": "1", "remaining": "49"} {
		awaitExactly(admin, "[data-count="+count+"]", want)
	}
	admin.WaitFor(`() => window.neverReloaded`)

	operator.Open(overview + "/awards/queue")
	operator.Wait("tbody :: A <winner>")
	operator.Fill("tbody [name=tracking]", "000731")
	follow(operator, "button :: Mark as sent")
	visitor.Reload()
	visitor.Wait("[data-kind=myPrizes] .tracking :: 000731")
	wantCleanAudit(t, public)
}

func inviteOperator(t *testing.T, admin *browser.Page, n *node.Node) *browser.Page {
	admin.Open(n.URL + "/w/main/team")
	admin.Click(".topbar button :: Invite someone")
	admin.Fill("dialog #email", "operator@example.com")
	admin.Click("dialog label :: Operator")
	follow(admin, "button :: Create link")
	operator := browser.New(t, browser.Options{})
	operator.Open(admin.Text(".shown-once code"))
	operator.Fill("[name=name]", "Operator")
	operator.Fill("[name=password]", staffPassword)
	follow(operator, "[type=submit]")
	return operator
}

func addPoolAndTask(operator *browser.Page, overview string) {
	follow(operator, ".checklist a :: New prize pool")
	operator.Fill("[name='prizes[0].name']", "Picnic basket")
	operator.Fill("[name='prizes[0].stock']", "50")
	operator.Fill(".chance input", "100")
	operator.Click("[type=checkbox][name='prizes[0].physical']")
	operator.Select("[name=release]", "now")
	follow(operator, "button :: Save the pool")

	operator.Open(overview)
	follow(operator, ".checklist a :: New task")
	follow(operator, "button :: Lucky draw")
	operator.Wait(".sentence :: 3 times a day")
	publishTask(operator)
}

func buildAndPublish(operator *browser.Page, overview string) (link string) {
	operator.Open(overview + "/pages")
	operator.Click("button :: New page")
	follow(operator, "button :: Create and edit")
	awaitTree(operator, "")
	operator.Screenshot("pages-builder-empty")
	operator.Drag(inPalette("wheel"), "iframe >>> [data-inside]")
	awaitTree(operator, "wheel")
	operator.DragTo(inPalette("myPrizes"), operator.Box(onCanvas("wheel")).At(0.5, 0.9))
	awaitTree(operator, "wheel myPrizes")
	operator.DragTo(inPalette("hero"), operator.Box(onCanvas("wheel")).At(0.5, 0.2))
	awaitTree(operator, "hero wheel myPrizes")
	operator.Fill(".inspector [name=title]", "Spin into summer")
	operator.Wait("iframe >>> h1 :: Spin into summer")
	operator.Click("button :: Publish")
	link = operator.Text("#builder-dialog code")
	operator.Screenshot("pages-published")
	return link
}
