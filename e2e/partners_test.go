package e2e

import (
	"bytes"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestCodesAreImportedByAPIAcrossARestart(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	putYAML(api, "sale", "{name: Sale, status: live, begins: 2020-01-01, ends: 2090-01-01, tasks: {spin: {reward: [{code: partner}]}}}").Want(http.StatusOK)
	if code := asPlayer(api, "ann", "k").Post(playsOf("sale"), nil).Want(http.StatusConflict).Code(); code != "sold_out" {
		t.Errorf("an empty list answered %s", code)
	}
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "codes.csv")
	testenv.Require(t, err)
	_, err = file.Write([]byte("n;pin\n1;000731\n2;000731\n3;B2\n"))
	testenv.Require(t, err)
	testenv.Require(t, form.WriteField("column", "pin"))
	testenv.Require(t, form.Close())
	started := api.With("Content-Type", form.FormDataContentType()).Post("/code-lists/partner/imports", body.Bytes()).Want(http.StatusAccepted)
	n.Stop()
	n.Start()
	var job struct {
		State              string
		Accepted, Rejected int
	}
	testenv.Eventually(t, "the import ends", func() bool {
		api.Get(strings.TrimPrefix(started.Header.Get("Location"), "/api/v1")).JSON(&job)
		return job.State != "running"
	})
	if job.State != "done" || job.Accepted != 2 || job.Rejected != 1 {
		t.Fatalf("the job is %+v", job)
	}
	for range 2 {
		if answer := asPlayer(api, "ann", "k").Post(playsOf("sale"), nil).Want(http.StatusOK).Body; !bytes.Contains(answer, []byte(`"code":"000731"`)) {
			t.Errorf("the play answered %s", answer)
		}
	}
	if rows := csvRecords(t, api.Get("/code-lists/partner/imports/1/rejected.csv")); len(rows) != 1 || rows[0]["reason"] != "It repeats line 2." {
		t.Errorf("the report is %v", rows)
	}
	wantCleanAudit(t, n)
}

func TestCodesAndWebhooksInTheBrowser(t *testing.T) {
	t.Parallel()
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusNoContent) }))
	defer host.Close()
	n := node.Start(t, node.Env{"WAGGLE_ALLOW_PRIVATE": "127.0.0.1"}, "--demo")
	page := demoBrowser(t, n, "admin", browser.Options{})
	follow := func(selector string) { page.Loads(func() { page.Click(selector) }) }
	look := func(name string) {
		page.Screenshot("partners-" + name)
		if strings.Contains(page.Text("body"), i18n.MissingMark) {
			t.Errorf("%s lacks a string", name)
		}
		page.CheckAccessibility()
	}
	// lookAround also shows the screen in Chinese on a phone, and comes back.
	lookAround := func(name string) {
		look(name)
		here := page.URL()
		page.Resize(390, 844)
		page.Open(here + map[bool]string{true: "&", false: "?"}[strings.Contains(here, "?")] + "lang=zh")
		page.Screenshot("partners-" + name + "-phone")
		page.Resize(1440, 900)
		page.Open(here)
	}

	page.Open(n.URL + "/w/demo/webhooks")
	page.Click(".topbar button :: Add endpoint")
	page.Fill("#name", "shop")
	page.Fill("#url", host.URL)
	page.Click("label :: A reward other than a prize was given")
	look("new-endpoint")
	follow("dialog button :: Add endpoint")
	follow("button :: Show the secret")
	wantText(t, page, ".copy-field", "whsec_")
	follow("button :: Send a test")
	wantText(t, page, ".table", "204 No Content")
	lookAround("delivery")

	page.Open(n.URL + "/w/demo/code-lists")
	lookAround("lists")
	follow("a :: Coffee voucher")
	saved := filepath.Join(t.TempDir(), "june.csv")
	testenv.Require(t, os.WriteFile(saved, []byte("\xc1\xf9\xd4\xc2\nvalue;secret\n5;JUNE-01\n5;JUNE-01\n10;JUNE-02\n"), 0o600))
	page.Click(".topbar button :: Import codes")
	page.Upload("#file", saved)
	follow("button :: Preview")
	wantText(t, page, ".notice", "not UTF-8")
	page.Loads(func() { page.Select("#encoding", "GB18030") })
	wantText(t, page, ".notice", "which column")
	page.Loads(func() { page.Select("#column", "B · secret") })
	wantText(t, page, ".table", "It repeats line 3.")
	lookAround("preview")
	follow("button :: Start the import")
	follow("a :: june.csv")
	wantText(t, page, ".table", "It repeats line 3.")
	lookAround("report")

	page.Open(n.URL + "/p/demo/coffee-break/home")
	page.Click("button :: Get my code")
	wantText(t, page, "dialog .copyable", "DEMO-0000-1234")
	page.Reload()
	wantText(t, page, ".code-ticket .copyable", "DEMO-0000-1234")
	lookAround("block")

	page.Open(n.URL + "/w/demo/code-lists/partner")
	wantText(t, page, "td.mono", "DEMO-0000-1234")
	page.Wait("td a :: Coffee break")
	lookAround("list")
	follow("td a :: Guest")
	wantText(t, page, ".timeline", "Coffee voucher")
	page.Open(n.URL + "/w/demo/webhooks/shop?state=delivered")
	testenv.Eventually(t, "the grant is delivered", func() bool {
		page.Reload()
		return page.Count("a.row-link") == 2
	})
	lookAround("endpoint")
	follow(".crumbs a")
	lookAround("endpoints")
}
