package e2e

import (
	"fmt"
	"html"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/go-rod/rod/lib/proto"

	screens "waggle/components/hosting"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

const (
	embeddedFrame = "waggle-page >>> iframe"
	shopPage      = `<!DOCTYPE html><link rel="icon" href="data:,"><body style="margin: 0"><h1 style="height: 300px">The shop</h1>
<script>
  const heard = [];
  for (const type of ["play", "error"]) addEventListener("waggle:" + type, ({ detail }) => heard.push(detail.prize ?? detail.message));
</script>%s<footer style="height: 900px"></footer>`
	// loseNextPlay lets the server decide the frame's next play, and keeps the answer from it.
	loseNextPlay = `() => {
		const send = fetch;
		window.fetch = async (address, options) => {
			const response = await send(address, options);
			return address.includes("/plays") ? new Promise(() => { window.lost = true }) : response;
		};
	}`
)

func (p hostedParty) playEmbedded(domain string) {
	t, before := p.t, len(p.winners())
	serve := func(w http.ResponseWriter, r *http.Request) {
		snippet := screens.Snippet(domain+"/party", "Garden party")
		if r.URL.Query().Has("token") {
			snippet = strings.Replace(snippet, "<waggle-page", `<waggle-page token="`+html.EscapeString(r.FormValue("token"))+`"`, 1)
		}
		fmt.Fprintf(w, shopPage, snippet)
	}
	shop, stranger := serveOnLoopback(t, serve), serveOnLoopback(t, serve)
	p.api.Put("/hosting/embedding", map[string]any{"origins": []string{shop}}).Want(http.StatusOK)
	page := browser.New(t, browser.Options{ReducedMotion: true})
	open := func(query string) browser.Frame {
		page.Open("about:blank")
		page.Open(shop + query)
		return page.Frame(embeddedFrame, domain)
	}

	frame := open("/?lang=zh&private=1")
	wantSame(t, "the frame's address", frame.URL(), domain+"/party?lang=zh")
	var cookies string
	frame.Eval(&cookies, `() => { document.cookie = "probe=1; SameSite=None; Secure"; return document.cookie }`)
	wantSame(t, "a third party's cookie", cookies, "")
	frame.Wait("[data-joins]")
	frame.WaitFor(`() => innerHeight > 1500 && innerHeight === document.body.offsetHeight`)
	frame.Eval(nil, `() => Object.defineProperty(window, "sessionStorage", { get() { throw new Error("denied") } }) && null`)
	frame.Eval(nil, loseNextPlay)
	frame.Click(".wheel-hub")
	frame.WaitFor(`() => window.lost`)

	frame = open("/")
	frame.Click("[data-kind=myPrizes] [data-award]")
	if box := frame.OnScreen("dialog[open]"); box.Y < 0 || box.Y+box.Height > 900 {
		t.Errorf("the dialog is out of view, at %v", box)
	}
	page.Screenshot("embedded")
	frame.Click(".outcome-close")
	frame.Click(".wheel-hub")
	page.WaitFor(`() => heard.join() === "mug"`)
	if winners := p.winners(); len(winners) != before+2 || len(slices.Compact(slices.Sorted(slices.Values(winners)))) != before+1 {
		t.Errorf("one guest should have won twice, among %v", winners)
	}

	open("/?token=" + p.key.sign(t, "member", -time.Hour))
	page.WaitFor(`() => heard.join().includes("expired")`)
	frame = open("/?token=" + p.key.sign(t, "member", time.Minute))
	frame.WaitFor(`() => document.querySelectorAll("[data-kind=myPrizes] [data-award]").length === 2`)
	wantSame(t, "the guest's prizes having gone to the member", strings.Count(strings.Join(p.winners(), " "), "member"), 2)
	frame.Click("a :: 规则")
	frame.Wait("a :: Back")
	frame.Wait("[data-share-link*=friend]")
	page.Eval(nil, `() => document.querySelector("waggle-page").removeAttribute("token")`)
	page.WaitFor(`() => !Object.values(localStorage).join().includes("participant")`)
	frame = open("/")
	frame.Wait("[data-kind=myPrizes] .nothing")
	page.Eval(nil, `() => addEventListener("waggle:signin", (event) => heard.push("signin") && event.preventDefault())`)
	frame.Click(".wheel-hub")
	frame.Click("dialog a :: Sign in")
	page.WaitFor(`() => heard.includes("signin")`)
	page.Eval(nil, `(token) => document.querySelector("waggle-page").setAttribute("token", token)`, p.key.sign(t, "member", time.Minute))
	page.Frame(embeddedFrame, domain).Wait("[data-kind=myPrizes] [data-award]")
	kept, err := proto.StorageGetCookies{BrowserContextID: page.Rod.Browser().BrowserContextID}.Call(page.Rod.Browser())
	testenv.Require(t, err)
	wantSame(t, "the number of cookies", len(kept.Cookies), 0)

	page.AllowError("frame-ancestors")
	page.Open(stranger)
	wantSame(t, "another origin's frame", page.Frame(embeddedFrame, domain).URL(), "chrome-error://chromewebdata/")
	p.at("").With("Origin", stranger).With("Waggle-Passes", "none").Post(partyPage+"/pass", nil).Want(http.StatusForbidden)
}
