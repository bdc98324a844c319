package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func chooseInBuilderMenu(page *browser.Page, item string) {
	page.Click("[popovertarget=builder-menu]")
	page.Click("#builder-menu button :: " + item)
}

func TestTheCheckLeadsToEachFault(t *testing.T) {
	t.Parallel()
	shop := serveOnLoopback(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/gone" {
			http.NotFound(w, r)
		}
	})
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_ALLOW_PRIVATE": "127.0.0.1"})
	p := party{n, t, n.API(setupKey)}
	p.apply(fmt.Sprintf(`[{kind: button, label: Fine, link: "%[1]s/here"}, {kind: button, label: Dead, link: "%[1]s/gone"},
        {kind: button, label: Lost, link: "#nowhere"}, {kind: button, label: Shut, link: "page:later"}, {kind: image, image: "/media/none.png"}]
  later: {draft: true}`, shop))
	var listed struct{ Findings []struct{ Concern string } }
	p.api.Get("/campaigns/party/pages/home/findings").Want(http.StatusOK).JSON(&listed)
	wantSame(t, "the findings", fmt.Sprint(listed.Findings), "[{brokenLink} {unseen} {missingAlt}]")

	firstAdminClient(t, n)
	page := browser.New(t, browser.Options{})
	page.AllowError("404")
	signInAs(page, n, "admin@example.com")
	page.Open(n.URL + partyBuilder)
	awaitTree(page, "button button button button image")
	chooseInBuilderMenu(page, "Check the page")
	page.Click("button :: Try them")
	page.Wait(".findings :: /gone answered with the error 404")
	wantSame(t, "the number of findings", page.Count(".findings button"), 4)
	inspect(t, page, "page-builder-check")
	page.Click("[data-concern=missingAlt] button")
	page.Wait(".inspector [name=alt]:focus")
	page.Wait(onCanvas("image") + "[data-selected]")
}

func TestAPreviewShowsAnotherVisitorOnAnotherDay(t *testing.T) {
	t.Parallel()
	p, page := openBuilder(t, `[{kind: wheel, task: spin}, {kind: heading, text: Boxing Day, showFrom: 2088-12-26, showUntil: 2088-12-27},
        {kind: conditional, when: signedOut, blocks: [{kind: heading, text: Join us}]}]`, "wheel heading conditional(heading)")
	page.Open(p.URL + partyBuilder + "/review")
	page.Wait("iframe >>> .standing")
	wantSame(t, "the headings for a member today", page.Count("iframe >>> .heading"), 0)
	page.SetValue("[name=at]", "2088-12-26T09:00")
	page.Click("label:has([name=as][value=guest])")
	follow(page, "button :: Show again")
	page.Wait("iframe >>> .heading :: Boxing Day")
	page.Wait("iframe >>> .heading :: Join us")
	inspect(t, page, "page-review")

	link := scanOnScreen(t, page, ".review-side .qr")
	phone := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	phone.Open(link)
	phone.Wait(".heading :: Boxing Day")
	phone.Click(".wheel-hub")
	phone.Wait("dialog h2 :: Enamel mug")
	wantSame(t, "the mugs issued", p.mugs().Issued, 0)

	path := strings.TrimPrefix(link, p.URL)
	putYAML(p.api, "other", partyFile+"      []").Want(http.StatusOK)
	for _, forged := range []string{strings.Replace(path, "/party/", "/other/", 1), strings.Replace(path, "/party/A", "/party/B", 1)} {
		p.Client().Get(forged).Want(http.StatusNotFound)
	}
}

func TestVersionsAreComparedRolledBackAndScheduled(t *testing.T) {
	t.Parallel()
	p, page := openBuilder(t, "[{kind: hero, title: First}, {kind: wheel, task: spin}]", "hero wheel")
	const api = "/campaigns/party/pages/home"
	awaitPublic := func(status int, words string) {
		t.Helper()
		testenv.Eventually(t, fmt.Sprint("visitors get ", status, words), func() bool {
			answer := p.Client().Get(partyPage)
			return answer.Status == status && strings.Contains(string(answer.Body), words)
		})
	}
	page.Click(onCanvas("hero"))
	page.Fill(".inspector [name=title]", "Second")
	page.Click(inPalette("countdown"))
	awaitTree(page, "hero countdown wheel")
	p.api.Post(api+"/publish", nil).Want(http.StatusOK)
	awaitPublic(http.StatusOK, "Second")

	chooseInBuilderMenu(page, "Versions")
	page.Click(".version :: Version 2")
	for _, words := range []string{"First", "Second", "Added"} {
		page.Wait(".history-changes :: " + words)
	}
	page.Wait(".history-frames figure:last-child iframe >>> .countdown")
	inspect(t, page, "page-builder-history")
	page.Click(".version :: Version 1")
	page.Click("button :: Roll back to version 1")
	awaitPublic(http.StatusOK, "First")
	page.Wait("[data-state] :: Unpublished changes")
	awaitTree(page, "hero countdown wheel")

	chooseInBuilderMenu(page, "Versions")
	page.Click(".version :: Version 1")
	page.Click("[data-restores='1']")
	awaitTree(page, "hero wheel")
	page.Click("[data-does=undo]")
	awaitTree(page, "hero countdown wheel")

	chooseInBuilderMenu(page, "Schedule")
	page.SetValue("[name=publishAt]", "2021-01-01T10:00")
	page.Click("#builder-dialog [type=submit]")
	page.Wait(".field-error :: still to come")
	inspect(t, page, "page-builder-schedule")
	page.SetValue("[name=publishAt]", "2088-01-01T10:00")
	page.Click("#builder-dialog [type=submit]")
	page.Wait("[data-state] :: Goes up Jan 1, 2088")

	soon := func() string {
		return time.Now().Add(2 * time.Second).UTC().Format(time.DateTime)
	}
	p.api.Put(api+"/schedule", map[string]string{"publishAt": soon()}).Want(http.StatusOK)
	awaitPublic(http.StatusOK, "Second")
	p.api.Put(api+"/schedule", map[string]string{"takeDownAt": soon()}).Want(http.StatusOK)
	awaitPublic(http.StatusNotFound, "")
	var kept struct {
		Versions []struct{ Number, RestoredFrom int }
	}
	p.api.Get(api + "/versions").Want(http.StatusOK).JSON(&kept)
	wantSame(t, "the versions", fmt.Sprint(kept.Versions), "[{4 0} {3 1} {2 0} {1 0}]")
}
