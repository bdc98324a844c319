package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/proto"
	"github.com/golang-jwt/jwt/v5"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

func (p party) visitor(language string) *browser.Page {
	page := browser.New(p.t, browser.Options{Phone: true, ReducedMotion: true, Language: language})
	page.Open(p.URL + partyPage)
	return page
}

func TestAVisitorClaimsLaterAndRunsOutOfChances(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	page := p.visitor("zh-CN")
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: Enamel mug")
	inspect(t, page, "page-address-zh")
	page.Click(".outcome-close")

	page.Reload()
	page.Click("[data-kind=myPrizes] [data-award]")
	fillAddress(page, "1")
	page.Click("dialog form button")
	page.Wait("[name=phone][aria-invalid]")
	inspect(t, page, "page-address-refused-zh")
	wantText(t, page, "[name=recipient]", "A <winner>")
	page.Fill("[name=phone]", "000 0000 0000")
	page.Click("dialog form button")
	page.Wait("[data-status=claimed]")
	inspect(t, page, "page-claimed-zh")
	page.Click("dialog .pill[data-close]")

	page.Click(".wheel-hub")
	page.Wait("dialog form")
	page.Click(".outcome-close")
	page.Click(".wheel-hub")
	page.Wait("dialog .art")
	inspect(t, page, "page-no-chances-zh")
	if mugs := p.mugs(); mugs.Issued != 2 || mugs.Claimed != 1 {
		t.Errorf("the pool counts %+v", mugs)
	}
}

func TestEveryRefusalHasAFriendlyState(t *testing.T) {
	t.Parallel()
	for _, each := range []struct {
		name, standing, dialog, slice string
		changes                       []string
	}{
		{"early", "Opens Jan 1, 2080", "Not open yet", "", []string{"begins: 2020", "begins: 2080", "  home:", "  home:\n    theme: midnight"}},
		{"ended", "ended", "That’s a wrap", "", []string{"ends: 2090", "ends: 2021", "  home:", "  home:\n    theme: lagoon"}},
		{"paused", "paused", "Taking a short break", "", []string{"status: live", "status: paused", "  home:", "  home:\n    theme: honey"}},
		{"members", "Sign in to play", "Sign in to play", "", []string{"guests: true", "guests: false"}},
		{"all-gone", "Every prize has found its winner", "Not this time", "Next time", []string{"stock: 100", "stock: 0"}},
	} {
		t.Run(each.name, func(t *testing.T) {
			page := startParty(t, partyBlocks, each.changes...).visitor("en")
			page.Wait(".standing :: " + each.standing)
			page.Screenshot("pages-standing-" + each.name)
			page.Click(".wheel-hub")
			page.Wait("dialog h2 :: " + each.dialog)
			inspect(t, page, "page-refusal-"+each.name)
			if slice := sliceUnderPointer(page); slice != each.slice {
				t.Errorf("the wheel stopped on %q", slice)
			}
			page.Click("dialog button :: OK")
			page.WaitGone("dialog")
		})
	}
}

func TestALostAnswerCostsNoSecondChance(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	page := p.visitor("en")
	const loseAnswers = `() => {
		const send = window.fetch;
		window.fetch = async (...request) => {
			const answer = await send(...request);
			if (window.connected) return answer;
			throw new TypeError("the answer was lost");
		};
	}`
	page.Eval(nil, loseAnswers)
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: No connection")
	inspect(t, page, "page-refusal-offline")
	page.Eval(nil, `() => { window.connected = true }`)
	page.Click("button :: Try again")
	page.Wait("dialog h2 :: Enamel mug")
	page.Wait(".standing :: 1 chance left")

	page.Reload()
	page.Eval(nil, loseAnswers)
	page.Click(".wheel-hub")
	testenv.Eventually(t, "the second play is stored", func() bool { return p.mugs().Issued == 2 })
	page.Reload()
	page.Wait("dialog h2 :: Enamel mug")
}

func TestAVisitorGoesToTheHostsLoginAndComesBack(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks, "guests: true", "guests: false")
	var key struct{ Kid, Secret string }
	p.api.Post("/signing-keys", nil).Want(http.StatusCreated).JSON(&key)
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"sub": "member-1", "nickname": "Honeybee", "exp": time.Now().Add(time.Hour).Unix()})
	token.Header["kid"] = key.Kid
	signed, err := token.SignedString([]byte(key.Secret))
	testenv.Require(t, err)
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, r.FormValue("return_to")+"&token="+signed, http.StatusSeeOther)
	}))
	defer host.Close()
	p.api.Put("/workspace/visitors", map[string]any{"loginUrl": host.URL, "guestLimit": 1}).Want(http.StatusOK)
	awaitPage(t, p.Node, partyPage+"/live", "/sign-in")

	page := p.visitor("en")
	page.Wait(".standing a :: Sign in")
	page.Click(".wheel-hub")
	follow(page, "dialog a :: Sign in")
	if page.URL() != p.URL+partyPage {
		t.Fatalf("the login led back to %s", page.URL())
	}
	page.Click(".wheel-hub")
	page.Wait("dialog h2 :: Enamel mug")
	if awards := csvRecords(t, p.api.Get("/campaigns/party/awards.csv")); len(awards) != 1 || awards[0]["participant"] != "member-1" {
		t.Errorf("the awards are %v", awards)
	}
	awaitPage(t, p.Node, partyPage+"/live", "H***e")
}

func TestAPageIsReadableWithoutJavaScript(t *testing.T) {
	t.Parallel()
	p := startParty(t, "[{kind: countdown}, {kind: wheel, task: spin}, {kind: rulesSheet, task: spin}]")
	page := browser.New(t, browser.Options{Phone: true})
	testenv.Require(t, proto.EmulationSetScriptExecutionDisabled{Value: true}.Call(page.Rod))
	page.Open(p.URL + partyPage)
	for _, words := range []string{"Jan 1, 2090", "Enamel mug", "100%", "Turn on JavaScript"} {
		wantText(t, page, "main", words)
	}
}
