package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestAnOperatorBuildsAnAudienceAndFindsMoreLikeIt(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := demoBrowser(t, n, "operator", browser.Options{})
	page.AllowError("status of 409")
	const rule = `() => document.querySelector("[name=rule]").value`
	counted := func() string {
		page.WaitGone("audience-insight[aria-busy]")
		return page.Text(".insight-count b")
	}
	press := func(keys ...input.Key) {
		for _, key := range keys {
			page.Press(key)
		}
	}
	add := func(kind string) {
		page.Click("rule-builder > .rule-group > .group-foot > [data-part=opener]")
		page.Click(":popover-open [data-add=" + kind + "]")
	}
	follow(page, "a :: Audiences")
	inspect(t, page, "audiences")
	follow(page, "a :: Worth a nudge")
	counted()
	inspect(t, page, "audiences-demo")
	follow(page, "a :: Audiences")
	page.Click("button :: New audience")
	follow(page, "a :: Build a rule")
	everyone := counted()
	inspect(t, page, "audiences-new")
	page.Fill("[name=name]", "Tea lovers")

	page.Click(".starter[data-add=feature]")
	page.Select(".clause [data-part=feature]", "age")
	page.Select(".clause [data-part=op]", "between")
	page.Fill(".clause [data-part=value]", "25")
	page.Fill(".clause [data-part=upper]", "50")
	page.Click(".clause [data-part=orMissing]")

	page.Click("button :: Add a group")
	press(input.Tab, input.Tab, input.Tab, input.Enter, input.ArrowDown, input.Enter)
	press(input.KeyC, input.KeyI)
	press(input.Tab, input.Tab)
	for _, city := range []string{"Shanghai", "Hangzhou", "Atlantis"} {
		page.Type(city)
		page.Press(input.Enter)
	}
	page.Press(input.Backspace)
	page.Click(".group-clauses [data-part=opener]")
	page.Click(":popover-open [data-add=near]")
	page.Click(".store-shop :: Tea house")
	page.Screenshot("audiences-stores")
	page.Click("button :: Use these")
	page.Fill(".place + .place input", "0.5")

	add("event")
	page.Fill("[data-kind=event] [data-part=times]", "2")
	page.Fill("[data-kind=event] [data-part=length]", "180")
	add("list")
	file := filepath.Join(t.TempDir(), "Staff 员工.csv")
	testenv.Require(t, os.WriteFile(file, []byte("Name;User ID\nA colleague;staff-1\n"), 0o600))
	page.Upload("[data-kind=list] [type=file]", file)
	page.WaitFor(`() => document.querySelector("[data-kind=list] [data-part=audience]").value !== ""`)
	page.Select("[data-kind=list] [data-part=negate]", "no")

	var built, reopened string
	page.Eval(&built, rule)
	want := `{"all":[{"any":[{"all":[{"feature":"age","op":">=","value":25},{"feature":"age","op":"<=","value":50}]},{"feature":"age","op":"missing"}]},` +
		`{"any":[{"feature":"city","op":"in","value":["Shanghai","Hangzhou"]},{"event":"visit","within":"7d","near":[` +
		`{"name":"Tea house · Riverside","lat":31.24,"lon":121.49,"meters":3000},{"name":"Tea house · West Lake","lat":30.25,"lon":120.15,"meters":500}]}]},` +
		`{"event":"purchase","times":2,"within":"180d"},{"not":{"audience":"staff-`
	if !strings.HasPrefix(built, want) {
		t.Fatalf("the builder made\n%s\nwant\n%s", built, want)
	}
	count := counted()
	page.Click(".chips label :: Radius")
	follow(page, "button :: Save")
	if page.Eval(&reopened, rule); reopened != built || page.Count("[data-kind=raw]") > 0 || count == everyone || count == "0" {
		t.Fatalf("%s of %s matched, and the rule came back as\n%s", count, everyone, reopened)
	}
	counted()
	inspect(t, page, "audiences-rule")
	exported := demoClient(t, n, "operator").Get("/w/demo/audiences/tea-lovers/members.csv").Want(http.StatusOK).Body
	if rows := strings.Count(string(exported), "\n") - 1; i18n.English.Number(int64(rows)) != count {
		t.Errorf("the export has %d rows, and the builder counted %s", rows, count)
	}

	page.Click("[popovertarget=audience-menu]")
	follow(page, "a :: Find people like these")
	page.Fill("[name=name]", "More tea lovers")
	page.Fill("[name='lookalike.size']", "20")
	page.Click("#use-notIn")
	page.Select("[name='lookalike.operators.notIn.audience']", "regulars")
	follow(page, "button :: Save and search")
	page.Wait(".insight-count b :: 20")
	wantText(t, page, ".notice", "Found by what people bought")
	inspect(t, page, "audiences-lookalike")

	page.Open(n.URL + "/w/demo/audiences/tea-lovers")
	page.Click("[popovertarget=audience-menu]")
	page.Click(".menu-item :: Delete")
	follow(page, "dialog button :: Delete")
	wantText(t, page, ".notice", "used by the audience “More tea lovers”")

	page = demoBrowser(t, n, "operator", browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	for _, path := range []string{"", "/tea-lovers", "/like-tea-buyers", "/_list", "/_scores"} {
		page.Open(n.URL + "/w/demo/audiences" + path)
		page.WaitGone("audience-insight[aria-busy]")
		inspect(t, page, "audiences-zh"+strings.ReplaceAll(path, "/", "-"))
	}
}

func TestAListOfLongIDsMayPassTheUsualUploadLimit(t *testing.T) {
	t.Parallel()
	api := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey}).API(setupKey)
	row := "ann," + strings.Repeat("x", 1000) + "\n"
	uploader, upload := withUpload(t, api, "participant,remark\n"+strings.Repeat(row, route.MaxUploadBytes/len(row)+1))
	if answer := uploader.Put("/audiences/long/members", upload); answer.Status >= http.StatusMultipleChoices {
		t.Errorf("the list was refused: %s", answer.Body)
	}
}
