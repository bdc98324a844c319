package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

// wantDraft waits until the stored draft of the party's page holds each of the words.
func (p party) wantDraft(words ...string) {
	p.t.Helper()
	for _, each := range words {
		testenv.Eventually(p.t, "the draft holds "+each, func() bool {
			var draft struct{ Page any }
			p.api.Get("/campaigns/party/pages/home/draft").Want(http.StatusOK).JSON(&draft)
			return strings.Contains(fmt.Sprint(draft.Page), each)
		})
	}
}

func TestTextIsTypedIntoThePage(t *testing.T) {
	p, page := openBuilder(t, "[{kind: heading, text: Old}, {kind: richText, text: <p>Old</p>}]", "heading richText")
	page.Click("iframe >>> .heading")
	page.Wait(".inspector [name=text]")
	page.Click("iframe >>> .heading")
	page.Wait("iframe >>> [contenteditable]")
	page.Press(input.ControlLeft, input.KeyA)
	page.Type("Hi ")
	// The save of what came before returns in the middle of a word.
	for _, typed := range []string{"n", "ni", "ni h", "ni hao"} {
		testenv.Require(t, proto.InputImeSetComposition{Text: typed, SelectionStart: len(typed), SelectionEnd: len(typed)}.Call(page.Rod))
		p.wantDraft("text:Hi]")
	}
	page.Type("你好 <b>")
	page.Press(input.Enter)
	p.wantDraft("text:Hi 你好 <b>]")
	page.Wait("iframe >>> .heading:not([contenteditable]) :: Hi 你好 <b>")
	wantSame(t, "the form's text", page.Text(".inspector [name=text]"), "Hi 你好 <b>")

	page.Click(onCanvas("richText"))
	page.Wait(".inspector rich-text")
	page.Press(input.F2)
	page.Wait("iframe >>> [contenteditable]")
	page.Click(".text-tools [data-command=bold]")
	p.wantDraft("<b>Old</b>")
	inspect(t, page, "page-builder-typing")
	page.Eval(nil, `(html) => navigator.clipboard.write([new ClipboardItem({"text/html": new Blob([html], {type: "text/html"})})])`,
		`<h1>Terms</h1><p class="MsoNormal"><font face="Arial">One <i>each</i></font><img src="data:,"></p>`)
	page.Press(input.ControlLeft, input.KeyA)
	page.Press(input.ControlLeft, input.KeyV)
	p.wantDraft("<h3>Terms</h3><p>One <i>each</i></p>]")
	page.Press(input.Escape)

	for range 2 {
		page.Click("[data-does=undo]")
	}
	page.Wait("iframe >>> .heading :: Old")
}

func TestBlocksTravelBetweenPagesAndCampaigns(t *testing.T) {
	p, page := openBuilder(t, "[{kind: section, blocks: [{kind: heading, text: Our terms}, {kind: wheel, task: spin}]}]\n  more: {draft: true}", "section(heading wheel)")
	page.Click("[data-tab=outline]")
	page.Click(inOutline("section"))
	page.Press(input.ControlLeft, input.KeyC)
	page.Wait(".toast :: Copied")
	page.Click(".block-tools [popovertarget]")
	page.Click("[data-does=saveSection]")
	page.Click("#builder-dialog [type=submit]")
	page.Wait("#builder-dialog .field-error")
	page.Fill("#builder-dialog [name=name]", "Terms <&> wheel")
	inspect(t, page, "page-builder-save-section")
	page.Press(input.Enter)
	page.WaitGone("#builder-dialog")

	page.Open(p.URL + "/w/main/campaigns/party/pages/more")
	awaitTree(page, "")
	page.Press(input.ControlLeft, input.KeyV)
	awaitTree(page, "section(heading wheel)")
	page.Wait("iframe >>> [data-task=spin]")
	pastePNG(t, page, pngOf(t, 300, 80))
	awaitTree(page, "section(heading wheel image)")

	putYAML(p.api, "other", strings.ReplaceAll(partyFile, "spin:", "turn:")+"      [{kind: hero}]").Want(http.StatusOK)
	page.Open(p.URL + "/w/main/campaigns/other/pages/home")
	awaitTree(page, "hero")
	page.DragTo("[data-section] :: Terms <&> wheel", page.Box(onCanvas("hero")).At(0.5, 0.9))
	awaitTree(page, "hero section(heading wheel)")
	page.Wait("iframe >>> .heading :: Our terms")
	page.Hover("[data-section]")
	inspect(t, page, "page-builder-sections")
	page.Click(".saved-section [data-asks]")
	page.Click("#builder-dialog [type=submit]")
	page.WaitGone("[data-section]")
	awaitTree(page, "hero section(heading wheel)")
}

func TestAPageIsBuiltAndPublishedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	p, page := openBuilder(t, "[]", "")
	add := func(name, tree string) {
		t.Helper()
		page.Press(input.Slash)
		page.Type(name)
		page.Press(input.Enter)
		awaitTree(page, tree)
	}
	add("wheel", "wheel")
	add("heading", "wheel heading")
	page.Press(input.AltLeft, input.ArrowUp)
	awaitTree(page, "heading wheel")
	page.Press(input.F2)
	page.Wait("iframe >>> [contenteditable]")
	page.Type("Spin to win")
	page.Press(input.Enter)
	add("button", "heading button wheel")
	page.Press(input.AltLeft, input.Enter)
	page.Wait(".inspector [name=label]:focus")
	page.Press(input.ControlLeft, input.KeyA)
	page.Type("Visit the shop")
	page.Press(input.Tab)
	page.Press(input.Tab)
	page.Press(input.ControlLeft, input.KeyA)
	page.Type("shopapp://sale")
	page.Press(input.AltLeft, input.Enter)
	page.Wait(inOutline("button") + ":focus")
	page.Press(input.AltLeft, input.ArrowDown)
	awaitTree(page, "heading wheel button")
	page.Press(input.AltLeft, input.KeyP)
	page.Wait("#builder-dialog :: Your page is published")

	visitor := p.visitor("en")
	wantText(t, visitor, ".heading", "Spin to win")
	visitor.Wait(`a[href="shopapp://sale"] :: Visit the shop`)
	visitor.Click(".wheel-hub")
	visitor.Wait("dialog h2 :: Enamel mug")
}

func TestTwoPeopleEditOnePage(t *testing.T) {
	t.Parallel()
	p, mine := openBuilder(t, "[{kind: heading, text: Old}, {kind: button, label: Go}]", "heading button")
	postForm(p.Client(), invitationPath(p.Node, "second@example.com", "operator"), "name", "Second editor", "email", "second@example.com", "password", staffPassword).Want(http.StatusSeeOther)
	theirs := browser.New(t, browser.Options{})
	signInAs(theirs, p.Node, "second@example.com")
	theirs.Open(p.URL + partyBuilder)
	awaitTree(theirs, "heading button")
	theirs.Click(onCanvas("button"))
	theirs.Wait(".colleagues [data-name='First admin']")
	mine.Wait("[data-marks=colleague][data-name='Second editor']")

	mine.Click(onCanvas("heading"))
	mine.Fill(".inspector [name=text]", "Mine")
	theirs.Fill(".inspector [name=label]", "Theirs")
	for _, page := range []*browser.Page{mine, theirs} {
		page.Wait("iframe >>> .heading :: Mine")
		page.Wait("iframe >>> .button :: Theirs")
	}

	// The cursor stays in this form while the other changes the same text.
	const text = ".inspector [name=text]"
	for _, round := range []struct{ other, own, keeps, stands string }{{"B1", "A1", "keepTheirs", "B1"}, {"B2", "A2", "keepMine", "A2"}} {
		mine.Click(text)
		theirs.Click(onCanvas("heading"))
		theirs.Fill(text, round.other)
		p.wantDraft("text:" + round.other)
		mine.Fill(text, round.own)
		mine.Wait("[data-trouble=conflict] :: Second editor")
		p.wantDraft("text:" + round.other)
		inspect(t, mine, "page-builder-conflict")
		mine.Click("[data-does=" + round.keeps + "]")
		for _, page := range []*browser.Page{mine, theirs} {
			page.Wait("iframe >>> .heading :: " + round.stands)
		}
		awaitTree(mine, "heading button")
		wantSame(t, "the form's text", mine.Text(text), round.stands)
	}
}

func TestOneRefusedEditHoldsUpNoOthers(t *testing.T) {
	t.Parallel()
	p := startParty(t, "[{kind: heading, text: Old}, "+strings.Repeat("{kind: spacer}, ", 499)+"]")
	firstAdminClient(t, p.Node).Post(partyBuilder+"/edits", json.RawMessage(`{"edits": [
		{"editor": "tab", "number": 1, "action": {"do": "duplicate", "id": "b1"}},
		{"editor": "tab", "number": 2, "action": {"do": "paste"}, "section": 7},
		{"editor": "tab", "number": 3, "action": {"do": "replace"}, "version": 7},
		{"editor": "tab", "number": 4, "action": {"do": "set", "id": "b1", "path": "text", "text": "New"}, "insists": true}]}`)).Want(http.StatusOK)
	p.wantDraft("text:New")
}

func TestSavingOutlastsADeletedSectionFullStorageAndImpatience(t *testing.T) {
	t.Parallel()
	p, page := openBuilder(t, "[{kind: hero}, {kind: heading, text: Old}, {kind: button, label: Go}]", "hero heading button")
	page.AllowError("Failed to load resource")
	var saved struct{ ID int }
	p.api.Post("/saved-sections", map[string]any{"name": "Gap", "block": map[string]string{"kind": "spacer"}}).Want(http.StatusCreated).JSON(&saved)
	page.Reload()
	awaitTree(page, "hero heading button")
	p.api.Do(http.MethodDelete, fmt.Sprint("/saved-sections/", saved.ID), nil).Want(http.StatusNoContent)
	page.Click("[data-section]")
	page.Wait(".toast :: has been deleted")

	// Nothing seems to happen in an outage, so the key is pressed again.
	page.Click(onCanvas("hero"))
	page.Wait(".inspector [name=eyebrow]")
	p.Kill()
	page.Press(input.Delete)
	page.Wait("[data-trouble=offline]")
	page.Press(input.Delete)
	page.Press(input.Delete)
	p.Start()
	page.WaitGone(onCanvas("hero"))
	page.Click(inPalette("spacer"))
	awaitTree(page, "heading button spacer")

	page.Eval(nil, `() => { Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError") } }`)
	page.Click(onCanvas("heading"))
	page.Fill(".inspector [name=text]", "New")
	page.Wait("iframe >>> .heading :: New")
}

func TestTypingOnDoesNotOverwriteAChangeThatIsNotShownYet(t *testing.T) {
	t.Parallel()
	p := startParty(t, "[{kind: hero, title: Old, subtitle: Old}]")
	colleague, page := firstAdminClient(t, p.Node), browser.New(t, browser.Options{})
	page.AllowError("409")
	signInAs(page, p.Node, "admin@example.com")
	page.Open(p.URL + partyBuilder)
	awaitTree(page, "hero")
	page.Click(onCanvas("hero"))
	page.Wait(".inspector [name=eyebrow]")
	page.Press(input.F2)
	page.Wait("iframe >>> [contenteditable][data-edits=title]")
	colleague.Post(partyBuilder+"/edits", json.RawMessage(`{"edits": [
		{"editor": "tab", "number": 1, "action": {"do": "set", "id": "b1", "path": "subtitle", "text": "Theirs"}, "insists": true}]}`)).Want(http.StatusOK)
	page.Wait(".toast :: First admin")
	page.Press(input.Tab)
	page.Wait("iframe >>> [contenteditable][data-edits=subtitle] :: Old")
	page.Type("Mine")
	page.Click("[data-does=keepTheirs]")
	page.Wait("iframe >>> [data-edits=subtitle] :: Theirs")
}

func TestASalePageIsClickedTogether(t *testing.T) {
	t.Parallel()
	p, page := openBuilder(t, "[{kind: accordion, blocks: [{kind: heading, text: Yes, anchor: Old}]}]", "accordion(heading)")
	page.Click("iframe >>> .bookmark-label")
	page.Wait(".inspector [name=text]")
	page.Press(input.F2)
	page.Type("Is delivery free?")
	p.wantDraft("anchor:Is delivery free?")
	page.Press(input.Enter)

	page.Click("[data-tab=outline]")
	page.Click(inOutline("accordion"))
	page.Click("[data-tab=blocks]")
	page.Click(inPalette("footer"))
	awaitTree(page, "accordion(heading) footer")
	page.Click("button :: Publish")
	page.Wait("[data-concern=brokenLink] :: “Terms” has no link")
}
