package e2e

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func signInWith(client node.Client, email, password string) *node.Response {
	return postForm(client, "/sign-in", "email", email, "password", password)
}

// wantSignedOut checks that the console sends the client to sign in.
func wantSignedOut(t *testing.T, client node.Client) {
	t.Helper()
	answer := client.With("Accept", "text/html").Get("/w/main")
	if !strings.HasPrefix(answer.Header.Get("Location"), "/sign-in") {
		t.Errorf("the console answered %d to someone who should be signed out", answer.Status)
	}
}

// wantLogged checks that the audit log of main holds each action.
func wantLogged(t *testing.T, n *node.Node, actions ...string) {
	t.Helper()
	for _, action := range actions {
		var log struct{ Entries []struct{} }
		n.API(setupKey).Get("/audit-log?action=" + action).Want(http.StatusOK).JSON(&log)
		if len(log.Entries) == 0 {
			t.Errorf("the audit log lacks %s", action)
		}
	}
}

func invitationPath(n *node.Node, email, role string) string {
	var invitation struct{ Link string }
	n.API(setupKey).Post("/invitations", map[string]string{"email": email, "role": role}).Want(http.StatusCreated).JSON(&invitation)
	return strings.TrimPrefix(invitation.Link, n.URL)
}

func TestLinksThatMakeStaffWorkOnce(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	nobody, beforeRestart := n.Client(), firstAdminLink(t, n)
	wantSignedOut(t, nobody)
	n.Stop()
	n.Start()
	link := firstAdminLink(t, n)
	nobody.Get(link).Want(http.StatusOK)
	firstAdminClient(t, n).Get("/w/main/team").Want(http.StatusOK)
	for _, used := range []string{link, beforeRestart} {
		postForm(nobody, used, "name", "Late", "email", "late@example.com", "password", staffPassword).Want(http.StatusNotFound)
	}

	replaced := invitationPath(n, "viewer@example.com", "admin")
	invitation := invitationPath(n, "viewer@example.com", "viewer")
	nobody.Get(replaced).Want(http.StatusNotFound)
	postForm(nobody, invitation, "email", "viewer@example.com", "name", "Viewer", "password", "short").Want(http.StatusUnprocessableEntity)
	// The invitation decides the address, whatever the form says.
	viewer := withCookies(nobody, postForm(nobody, invitation, "email", "admin@example.com", "name", "Viewer", "password", staffPassword).Want(http.StatusSeeOther))
	nobody.Get(invitation).Want(http.StatusNotFound)
	viewer.Get("/w/main/campaigns").Want(http.StatusOK)
	viewer.Get("/w/main/team").Want(http.StatusForbidden)

	signInWith(nobody, "viewer@example.com", staffPassword).Want(http.StatusSeeOther)

	var team struct{ Members []struct{ ID int } }
	api := n.API(setupKey)
	api.Get("/members").JSON(&team)
	api.Do(http.MethodDelete, "/members/"+strconv.Itoa(team.Members[1].ID), nil).Want(http.StatusNoContent)
	viewer.Get("/w/main/campaigns").Want(http.StatusNotFound)
	api.Do(http.MethodDelete, "/members/"+strconv.Itoa(team.Members[0].ID), nil).Want(http.StatusConflict)
	wantLogged(t, n, "member.invited", "member.joined", "member.removed")

	n.Stop()
	n.Start()
	n.Stop()
	if strings.Contains(n.Stdout(), "/join/") {
		t.Errorf("a first admin is still on offer:\n%s", n.Stdout())
	}
}

func TestANewPasswordEndsOtherSessions(t *testing.T) {
	t.Parallel()
	const email, changed, reset = "admin@example.com", "the changed password", "重新设置的一个很长的密码"
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	nobody, here := n.Client(), firstAdminClient(t, n)
	elsewhere := withCookies(nobody, signInWith(nobody, email, staffPassword).Want(http.StatusSeeOther))

	postForm(here, "/account/password", "current", "not the password", "password", changed).Want(http.StatusUnprocessableEntity)
	elsewhere.Get("/w/main").Want(http.StatusOK)
	here = withCookies(nobody, postForm(here, "/account/password", "current", staffPassword, "password", changed).Want(http.StatusSeeOther))
	here.Get("/w/main").Want(http.StatusOK)
	wantSignedOut(t, elsewhere)
	signInWith(nobody, email, staffPassword).Want(http.StatusUnprocessableEntity)
	signInWith(nobody, email, changed).Want(http.StatusSeeOther)

	if output, code := n.Run("reset-password", "unknown@example.com"); code == 0 || !strings.Contains(output, "unknown@example.com") {
		t.Errorf("resetting an unknown account exited %d: %s", code, output)
	}
	output, code := n.Run("reset-password", "Admin@example.com")
	link := regexp.MustCompile(`/reset/\w+`).FindString(output)
	if code != 0 || !strings.Contains(output, n.URL+link+"\n") {
		t.Fatalf("reset-password exited %d: %s", code, output)
	}
	nobody.Get(link).Want(http.StatusOK)
	recovered := withCookies(nobody, postForm(nobody, link, "password", reset).Want(http.StatusSeeOther))
	postForm(nobody, link, "password", changed).Want(http.StatusNotFound)
	wantSignedOut(t, here)
	signInWith(nobody, email, changed).Want(http.StatusUnprocessableEntity)
	signInWith(nobody, email, reset).Want(http.StatusSeeOther)
	wantLogged(t, n, "account.passwordChanged", "account.passwordReset")

	recovered.Get("/w/main").Want(http.StatusOK)
	postForm(recovered, "/sign-out").Want(http.StatusSeeOther)
	wantSignedOut(t, recovered)
}

// The addresses are only ever written in headers. RFC 5737 reserves them for examples.
const oneAddress, anotherAddress = "192.0.2.1", "192.0.2.2"

func forwardedFor(client node.Client, address string) node.Client {
	return client.With("X-Forwarded-For", address)
}

func TestSignInIsThrottledByTheAddressThatAProxyVouchesFor(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		env         node.Env
		fromAnother int
	}{
		"behind a proxy": {node.Env{"WAGGLE_PROXIES": "127.0.0.1"}, http.StatusSeeOther},
		"with no proxy":  {node.Env{}, http.StatusTooManyRequests},
	} {
		t.Run(name, func(t *testing.T) {
			n := node.Start(t, c.env)
			firstAdminClient(t, n)
			forgetful := forwardedFor(n.Client(), oneAddress)
			for range 10 {
				signInWith(forgetful, "admin@example.com", "not the password").Want(http.StatusUnprocessableEntity)
			}
			throttled := signInWith(forgetful, "ADMIN@example.com", staffPassword).Want(http.StatusTooManyRequests)
			if throttled.Header.Get("Retry-After") == "" || !strings.Contains(string(throttled.Body), "Too many attempts") {
				t.Errorf("the refusal does not say when to come back: %v", throttled.Header)
			}
			signInWith(forwardedFor(n.Client(), anotherAddress+", "+oneAddress), "admin@example.com", staffPassword).Want(http.StatusTooManyRequests)
			signInWith(forwardedFor(n.Client(), anotherAddress), "admin@example.com", staffPassword).Want(c.fromAnother)
		})
	}
}

func TestTheBrowserRunsNoInlineScriptAndOtherSitesCannotPost(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	page := f.adminBrowser(t)
	page.AllowError("Content Security Policy")
	page.Open(f.URL + fairPath)
	page.Eval(nil, `() => {
		document.addEventListener("securitypolicyviolation", () => { window.refused = true });
		document.body.append(Object.assign(document.createElement("script"), { textContent: "window.ran = true" }));
	}`)
	page.WaitFor(`() => window.refused && !window.ran && !document.cookie.includes("waggle_session")`)

	// Another port is the same site, so the browser sends the session cookie along.
	other := serveOnLoopback(t, func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`<!doctype html><form method="post" action="` + f.URL + fairPath + `/pause"><button>Send</button></form>`))
	})
	page.Open(other)
	follow(page, "button")
	wantText(t, page, "main", "another site")
	f.play("member-1").Want(http.StatusOK)
}

func TestAnAPIKeyHasOnlyItsScopes(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	type settings map[string]any
	var shop, manager struct {
		ID  int
		Key string
	}
	f.api.Post("/api-keys", settings{"name": "Shop", "scopes": []string{"participants:act"}}).Want(http.StatusCreated).JSON(&shop)
	f.api.Post("/api-keys", settings{"name": "Manager", "scopes": []string{"workspace:manage"}}).Want(http.StatusCreated).JSON(&manager)

	player := f.API(shop.Key).With("Participant-Id", "member-1")
	player.Post("/campaigns/fair/tasks/spin/plays", nil).Want(http.StatusOK)
	if refused := player.Get("/campaigns/fair/awards.csv").Want(http.StatusForbidden); !strings.Contains(string(refused.Body), "awards:read") {
		t.Errorf("the refusal does not name the scope: %s", refused.Body)
	}
	f.API(manager.Key).Post("/api-keys", settings{"name": "More", "scopes": []string{"awards:write"}}).Want(http.StatusUnprocessableEntity)
	if listed := f.API(manager.Key).Get("/api-keys").Want(http.StatusOK); strings.Contains(string(listed.Body), shop.Key) {
		t.Error("a key can be read again")
	}
	f.API(manager.Key).Do(http.MethodDelete, "/api-keys/"+strconv.Itoa(shop.ID), nil).Want(http.StatusNoContent)
	player.Get("/campaigns/fair/my-awards").Want(http.StatusUnauthorized)
	wantLogged(t, f.Node, "key.created", "key.revoked")
}

func TestEveryWorkspaceScreenInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	for device, options := range map[string]browser.Options{"en-dark": {Dark: true}, "zh-phone": {Language: "zh-CN", Phone: true}} {
		page := demoBrowser(t, n, "admin", options)
		for name, path := range map[string]string{
			"participants": "/w/demo/participants", "team": "/w/demo/team", "audit-log": "/w/demo/audit-log",
			"workspace": "/w/demo/settings", "keys": "/w/demo/settings/api-keys", "visitors": "/w/demo/settings/visitors",
			"account": "/account", "workspaces": "/workspaces", "sign-in": "/sign-in", "stand-in": "/v/demo/sign-in",
		} {
			page.Open(n.URL + path)
			inspect(t, page, name+"-"+device)
		}
	}
}
