package e2e

import (
	"net/http"
	"strings"
	"testing"

	"waggle/internal/i18n"
	"waggle/internal/testenv/browser"
)

func wantText(t *testing.T, page *browser.Page, selector, want string) {
	t.Helper()
	if got := page.Text(selector); !strings.Contains(got, want) {
		t.Fatalf("%s reads %q, want %q in it", selector, got, want)
	}
}

func TestAnAdminSetsAWorkspaceUpInTheBrowser(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := browser.New(t, browser.Options{})
	page.AllowError("status of 4")
	follow := func(selector string) { page.Loads(func() { page.Click(selector) }) }
	look := func(name string) {
		page.Screenshot("identity-" + name)
		if strings.Contains(page.Text("body"), i18n.MissingMark) {
			t.Errorf("%s lacks a string", name)
		}
		page.CheckAccessibility()
	}

	page.Open(n.URL + firstAdminLink(t, n))
	page.Fill("#email", "admin@example.com")
	page.Fill("#name", "First admin")
	page.Fill("#password", "short")
	follow("button :: Create account")
	wantText(t, page, "#password-error", "at least 10")
	wantText(t, page, "#name", "First admin")
	look("first-admin")
	page.Fill("#password", staffPassword)
	follow("button :: Create account")

	page.Fill("[name=name]", "Honey & <Co>")
	page.Select("[name=timezone]", "Europe/Berlin")
	follow("button :: Save")
	wantText(t, page, ".switcher", "Honey & <Co>")
	look("settings")

	follow(".tabs a :: API keys")
	page.Click(".topbar button :: New API key")
	page.Fill("dialog #name", "Shop server")
	follow("button :: Create key")
	wantText(t, page, "dialog .field-error", "at least one")
	page.Click("label :: Play and claim")
	page.Click("label :: Read awards")
	look("new-key")
	follow("button :: Create key")
	shop := n.API(page.Text(".shown-once code"))
	look("keys")
	shop.Put("/participants/u-1", `{"nickname": "Honeybee", "email": "bee@example.com", "phone": "+49 30 1234567", "groups": ["gold"], "registeredAt": "2024-05-01T10:00:00Z"}`).Want(http.StatusOK)
	page.Reload()
	if page.Count(".shown-once") != 0 || page.Count("tbody tr") != 1 {
		t.Error("a reload showed the key again, or made another")
	}
	page.Click("td button :: Revoke")
	follow("dialog button :: Revoke")
	shop.Get("/participants/u-1").Want(http.StatusUnauthorized)

	follow(".tabs a :: Visitor sign-in")
	follow("button :: Add key")
	wantText(t, page, ".shown-once", page.Text("td.mono"))
	look("visitors")

	follow(".nav a :: Participants")
	wantText(t, page, "tbody", "bee@example.com")
	look("participants")

	follow(".nav a :: Team")
	page.Click(".topbar button :: Invite someone")
	page.Fill("dialog #email", "viewer@example.com")
	page.Click("dialog label :: Viewer")
	look("invite")
	follow("button :: Create link")
	look("team")

	invited := browser.New(t, browser.Options{Phone: true, Language: "zh-CN", Dark: true})
	invited.Open(page.Text(".shown-once code"))
	invited.Fill("#name", "只读")
	invited.Fill("#password", staffPassword)
	invited.Screenshot("identity-join-phone")
	invited.Loads(func() { invited.Click("button :: 接受邀请") })
	invited.Open(n.URL + "/w/main/participants")
	wantText(t, invited, "tbody", "b•••@example.com")
	invited.Screenshot("identity-participants-phone")

	page.Reload()
	page.Click("tbody tr:nth-child(2) [popovertarget]")
	page.Click("button :: Change role")
	page.Click("dialog label :: Operator")
	follow("dialog button :: Save")
	invited.Reload()
	wantText(t, invited, "tbody", "bee@example.com")

	follow(".nav a :: Audit log")
	look("audit-log")
	follow("a :: Changed the workspace's settings")
	wantText(t, page, ".changes tr :: Time zone", "Europe/Berlin")
	wantText(t, page, ".changes tr :: Time zone", "UTC")
	look("audit-entry")

	page.Open(n.URL + "/workspaces")
	page.Click("button :: New workspace")
	page.Fill("dialog [name=name]", "Second brand")
	look("new-workspace")
	follow("button :: Create workspace")
	wantText(t, page, ".switcher", "Second brand")

	page.Open(n.URL + "/account")
	look("account")
	page.Click("[popovertarget=user-menu]")
	follow("button :: Sign out")
	page.Open(n.URL + "/w/second-brand/team")
	page.Fill("#email", "Admin@example.com")
	page.Fill("#password", staffPassword)
	look("sign-in")
	follow("button :: Sign in")
	if !strings.HasSuffix(page.URL(), "/w/second-brand/team") {
		t.Errorf("signing in led to %s", page.URL())
	}
}
