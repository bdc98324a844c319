package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

// openBuilder opens the party's page as an admin, once it shows tree.
func openBuilder(t *testing.T, blocks, tree string) (party, *browser.Page) {
	t.Helper()
	p := startParty(t, blocks)
	firstAdminClient(t, p.Node)
	page := browser.New(t, browser.Options{})
	signInAs(page, p.Node, "admin@example.com")
	page.Open(p.URL + partyBuilder)
	awaitTree(page, tree)
	return p, page
}

func TestAFingerDragsABlockByItsGrip(t *testing.T) {
	t.Parallel()
	_, page := openBuilder(t, "[{kind: hero}, {kind: heading, text: Hello}]", "hero heading")
	page.Click(onCanvas("heading"))
	page.DragByFinger(".block-grip", page.Box(onCanvas("hero")).At(0.5, 0.2))
	awaitTree(page, "heading hero")
}

func TestBlocksAreDraggedAndReordered(t *testing.T) {
	t.Parallel()
	_, page := openBuilder(t, "[{kind: hero}, {kind: heading, text: Hello}]", "hero heading")
	page.Eval(nil, `() => { document.querySelector("iframe").contentDocument.querySelector(".hero").untouched = true }`)

	page.Grab(inPalette("section"))
	page.MoveTo(page.Box(onCanvas("heading")).At(0.5, 0.8))
	page.Wait(".drop-line")
	page.Screenshot("pages-builder-dragging")
	page.Drop()
	awaitTree(page, "hero heading section()")
	page.Drag(inPalette("button"), onCanvas("section"))
	awaitTree(page, "hero heading section(button)")
	page.DragTo(onCanvas("heading"), page.Box(onCanvas("button")).At(0.5, 0.2))
	awaitTree(page, "hero section(heading button)")
	page.DragTo(".block-grip", page.Box(onCanvas("hero")).At(0.5, 0.4))
	awaitTree(page, "heading hero section(button)")

	page.Grab(inPalette("wheel"))
	page.MoveTo(page.Box(onCanvas("hero")).Center())
	page.Press(input.Escape)
	page.Drop()
	page.Drag(inPalette("wheel"), ".builder-title")
	page.Fill(".palette [type=search]", "time left")
	page.WaitGone(inPalette("hero"))
	page.Click(inPalette("countdown"))
	awaitTree(page, "heading countdown hero section(button)")

	page.Click("[data-tab=outline]")
	page.DragTo(inOutline("heading"), page.Box(inOutline("button")).At(0.5, 0.8))
	awaitTree(page, "countdown hero section(button heading)")

	// A container is refused on its own child, in the outline and on the page.
	for _, child := range []string{inOutline("button"), onCanvas("button")} {
		page.Eval(nil, `() => document.querySelector(".toast")?.remove()`)
		page.Drag(inOutline("section"), child)
		page.Wait(".toast :: cannot go inside itself")
	}
	page.WaitFor(`() => document.querySelector("iframe").contentDocument.querySelector(".hero").untouched`)
	page.Reload()
	awaitTree(page, "countdown hero section(button heading)")
}

func TestTheKeyboardEditsAndEveryEditCanBeUndone(t *testing.T) {
	t.Parallel()
	_, page := openBuilder(t, "[{kind: section, blocks: [{kind: button, label: Go}]}]", "section(button)")
	page.Click(".palette [type=search]")
	page.Type("heading")
	page.Press(input.Tab)
	steps := []struct {
		keys []input.Key
		tree string
	}{
		{nil, "section(button)"},
		{[]input.Key{input.Enter}, "section(button) heading"},
		{[]input.Key{input.AltLeft, input.ArrowUp}, "section(button heading)"},
		{[]input.Key{input.AltLeft, input.ArrowUp}, "section(heading button)"},
		{[]input.Key{input.AltLeft, input.ArrowUp}, "heading section(button)"},
		{[]input.Key{input.ControlLeft, input.KeyD}, "heading heading section(button)"},
		{[]input.Key{input.Delete}, "heading section(button)"},
	}
	for _, step := range steps[1:] {
		page.Press(step.keys...)
		awaitTree(page, step.tree)
	}
	for i := len(steps) - 2; i >= 0; i-- {
		page.Press(input.ControlLeft, input.KeyZ)
		awaitTree(page, steps[i].tree)
	}
	page.Wait("[data-does=undo]:disabled")
	for _, step := range steps[1:] {
		page.Click("[data-does=redo]")
		awaitTree(page, step.tree)
	}

	page.Click(onCanvas("button"))
	page.Fill(".inspector [name=label]", "Join")
	page.Wait("iframe >>> .button :: Join")
	page.Click("[name=look][value=outline]")
	page.Wait("iframe >>> .pill-outline")
	page.Click("[data-does=undo]")
	page.WaitGone("iframe >>> .pill-outline")
	page.Click("[data-does=undo]")
	page.Wait("iframe >>> .button :: Go")
	page.WaitFor(`() => document.querySelector(".inspector [name=label]").value === "Go"`)
}

func TestAutosaveLosesNothing(t *testing.T) {
	t.Parallel()
	p, page := openBuilder(t, "[{kind: heading, text: Old}, {kind: richText, text: <p>Old</p>}]", "heading richText")
	const text, shown = ".inspector [name=text]", "iframe >>> .heading"
	wantSaved := func(want string) {
		t.Helper()
		page.Wait(shown + " :: " + want)
		awaitTree(page, "heading richText")
		if canvas, form := page.Text(shown), page.Text(text); canvas != want || form != want {
			t.Fatalf("the page has %q and the form %q, want %q", canvas, form, want)
		}
	}
	page.Click(onCanvas("heading"))

	// An input method composes while the save of the text before it comes and goes.
	page.Fill(text, "Hi ")
	for _, typed := range []string{"n", "ni", "ni h", "ni hao"} {
		testenv.Require(t, proto.InputImeSetComposition{Text: typed, SelectionStart: len(typed), SelectionEnd: len(typed)}.Call(page.Rod))
		page.Wait(shown + " :: Hi")
	}
	page.Type("你好")
	wantSaved("Hi 你好")

	page.Fill(text, "Reloaded at once")
	page.Reload()
	wantSaved("Reloaded at once")

	p.Kill()
	page.Fill(text, "Typed in an outage")
	page.Wait("[data-trouble=offline]")
	page.Screenshot("pages-builder-offline")
	p.Start()
	wantSaved("Typed in an outage")

	// The sign-in ends while the builder is open.
	elsewhere := page.NewTab()
	elsewhere.Open(p.URL + "/account")
	elsewhere.Eval(nil, `() => fetch("/sign-out", { method: "POST" }).then(() => true)`)
	testenv.Require(t, elsewhere.Rod.Close())
	page.Fill(text, "Typed while signed out")
	follow(page, "[data-trouble=signedOut] a")
	page.Fill("[name=email]", "admin@example.com")
	page.Fill("[name=password]", staffPassword)
	follow(page, "[type=submit]")
	page.Wait(".toast :: unsaved changes from last time")
	page.Click(onCanvas("heading"))
	wantSaved("Typed while signed out")

	page.Fill(".inspector [name=background]", "greenish")
	page.Wait("[data-key=background] .field-error")
	page.Fill(".inspector [name=background]", "#ffffff")
	page.Wait("iframe >>> [data-ground=light]")
	page.WaitGone("[data-key=background] .field-error")
}

func TestOnlyPublishingChangesWhatVisitorsSee(t *testing.T) {
	t.Parallel()
	const published = "[{kind: wheel, task: spin}]"
	p, page := openBuilder(t, published, "wheel")
	before := string(p.Client().Get(partyPage).Body)
	page.Click("[data-swatch=midnight] input")
	page.Wait("iframe >>> [data-theme=midnight]")
	page.Wait("[data-state] :: Unpublished changes")

	page.Click(inPalette("image"))
	awaitTree(page, "wheel image")
	file := filepath.Join(t.TempDir(), "banner.png")
	testenv.Require(t, os.WriteFile(file, []byte("not a picture"), 0o600))
	page.Upload(".inspector [type=file]", file)
	page.Wait(".inspector output :: not a PNG")
	testenv.Require(t, os.WriteFile(file, pngOf(t, 300, 80), 0o600))
	page.Upload(".inspector [type=file]", file)
	page.WaitFor(`() => {
		const { currentSrc, naturalWidth } = document.querySelector("iframe").contentDocument.querySelector(".image img");
		return currentSrc.includes("/media/") && naturalWidth > 0;
	}`)

	preview := page.NewTab()
	preview.Open(p.URL + partyBuilder + "/preview")
	preview.Click(".wheel-hub")
	fillAddress(preview, "000 0000 0000")
	preview.Click("button :: Claim my prize")
	preview.Wait("dialog :: We will send it")
	inspect(t, preview, "page-preview")
	testenv.Require(t, preview.Rod.Close()) // a tab in the background draws too rarely to be clicked quickly
	if mugs := p.mugs(); mugs.Issued != 0 {
		t.Errorf("a preview spent stock: %+v", mugs)
	}

	page.Click(onCanvas("wheel"))
	page.Wait(".inspector [name=button][placeholder=Spin]")
	page.Select(".inspector [name=task]", "staff-gift")
	page.Wait("iframe >>> [data-task=staff-gift]")
	p.apply(published, "staff-gift", "renamed")
	page.Reload()
	page.Wait("iframe >>> .lacking :: staff-gift")
	page.Click(inPalette("heading"))
	awaitTree(page, "wheel heading image")
	page.Fill(".inspector [name=text]", "")
	page.Click("button :: Publish")
	page.Wait(".findings :: Write some text")
	inspect(t, page, "page-builder-findings")
	if page.Count("button :: Publish anyway") > 0 || string(p.Client().Get(partyPage).Body) != before {
		t.Fatal("a page whose wheel names no task could be published, or the draft is public")
	}
	page.Click(".findings button :: staff-gift")
	page.Select(".inspector:not([inert]) [name=task]", "spin")
	page.Click("button :: Publish")
	page.Click("button :: Publish anyway")
	page.Wait("#builder-dialog :: Your page is published")
	inspect(t, page, "page-builder-published")
	after := string(p.Client().Get(partyPage).Body)
	if !strings.Contains(after, `data-theme="midnight"`) || !strings.Contains(after, "/media/") || strings.Contains(after, "lacking") {
		t.Errorf("visitors see %s", after)
	}

	p.apply(published, "guests: true", "guests: false")
	page.Open(p.URL + "/w/main/campaigns/party/pages")
	page.Wait(".notice :: have no way to")
	page.Click(".page-card [popovertarget]")
	page.Click("[popover] button :: Unpublish")
	follow(page, "dialog button :: Unpublish")
	p.Client().Get(partyPage).Want(http.StatusNotFound)
	page.Click(".page-card [popovertarget]")
	page.Click("[popover] button :: Delete")
	follow(page, "dialog button :: Delete")
	page.Wait("main :: No pages yet")
}

func TestAPageOf200BlocksPublishesAsItPreviews(t *testing.T) {
	t.Parallel()
	var blocks []string
	for i := range 50 {
		blocks = append(blocks, fmt.Sprintf("{kind: section, blocks: [{kind: heading, text: Part %d}, {kind: prizeShowcase, pool: wheel}, {kind: button, label: Go %d, link: 'page:home'}]}", i, i))
	}
	tree := strings.TrimSpace(strings.Repeat("section(heading prizeShowcase button) ", 50))
	p, page := openBuilder(t, "["+strings.Join(blocks, ", ")+"]", tree)
	page.Click(onCanvas("heading") + " :: Part 49")
	page.Fill(".inspector [name=text]", "The last part")
	page.Click("button :: Publish")
	page.Wait("#builder-dialog code")

	var drawn [2]string
	for i, path := range []string{partyBuilder + "/preview", partyPage} {
		page.Open(p.URL + path)
		page.Eval(&drawn[i], `() => {
			for (const link of document.links) link.href = link.href === location.href ? "here" : "elsewhere";
			return document.querySelector("main").innerHTML;
		}`)
	}
	if drawn[0] != drawn[1] || page.Count(".block") != 200 || !strings.Contains(drawn[1], "The last part") {
		t.Errorf("the preview is\n%s\nand the page is\n%s", drawn[0], drawn[1])
	}
}

func TestTheDemoPageAndItsBuilderInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const pages = "/w/demo/campaigns/golden-getaway/pages"
	for device, options := range map[string]browser.Options{"en": {}, "zh-phone-dark": {Language: "zh-CN", Phone: true, Dark: true}} {
		page := demoBrowser(t, n, "operator", options)
		page.Open(n.URL + pages)
		inspect(t, page, "page-list-"+device)
		page.Open(n.URL + pages + "/home")
		page.Wait(".builder[aria-busy=false]")
		page.WaitFor(`() => document.querySelector("[data-swatch]")`)
		inspect(t, page, "page-builder-"+device)
		page.Click("[data-tab=outline]")
		page.Click("[name=device][value=desktop]")
		page.Click(onCanvas("hero"))
		page.Wait(".inspector [name=eyebrow]")
		inspect(t, page, "page-builder-selected-"+device)
		page.Open(n.URL + "/p/demo/golden-getaway/home")
		page.Wait(".standing")
		inspect(t, page, "page-demo-"+device)
	}
}
