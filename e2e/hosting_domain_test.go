package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv/node"
)

func TestADomainServesItsOwnPagesAndNothingElse(t *testing.T) {
	t.Parallel()
	const console, domain = "console.localhost", "win.localhost"
	p := startHostedParty(t, node.Env{"WAGGLE_URL": "https://" + console, "WAGGLE_PROXIES": "127.0.0.1"})
	there := p.at(domain)
	wantBody := func(answer *node.Response, words ...string) {
		t.Helper()
		for _, each := range words {
			if !strings.Contains(string(answer.Body), each) {
				t.Errorf("%s is not in %s", each, answer.Body)
			}
		}
	}
	p.api.Put("/hosting/domain", `{"domain": "console.localhost"}`).Want(http.StatusUnprocessableEntity)
	var state struct{ Domain struct{ TestURL string } }
	p.api.Put("/hosting/domain", `{"domain": "win.localhost"}`).Want(http.StatusOK).JSON(&state)
	testPath := strings.TrimPrefix(state.Domain.TestURL, "https://"+domain)
	there.Get("/party").Want(http.StatusNotFound)
	p.api.Post("/hosting/domain/verification", nil).Want(http.StatusOK)

	wantBody(p.at("127.0.0.1").Get(testPath).Want(http.StatusMisdirectedRequest), "Host header")
	wantBody(p.at(console).Get(partyPage), `<link rel="canonical" href="https://console.localhost/p/main/party/home">`)
	there.Get(testPath).Want(http.StatusOK)
	canonical := `<link rel="canonical" href="https://win.localhost/party">`
	for _, answer := range []*node.Response{
		there.Get("/party"), there.Get("/party/home"), there.Get(partyPage), p.at("WIN.localhost.:443").Get("/party"),
		p.at(console).Get(partyPage), p.at("upstream").With("X-Forwarded-Host", "other.test, "+domain).Get("/party"),
	} {
		wantBody(answer.Want(http.StatusOK), canonical, `property="og:url" content="https://win.localhost/party"`)
	}
	there.With("If-None-Match", there.Get("/party").Header.Get("ETag")).Get("/party").Want(http.StatusNotModified)
	wantSame(t, "the redirect", there.Get("/party/?friend=A").Want(http.StatusMovedPermanently).Header.Get("Location"), "/party?friend=A")

	entered := there.Get("/v/main/enter?next=/party&token=" + p.key.sign(t, "member", time.Minute)).Want(http.StatusSeeOther)
	member := withCookies(there, entered)
	member.With("Origin", "https://"+console).Post("/party/home/tasks/spin/plays", nil).Want(http.StatusForbidden)
	member.With("Origin", "https://"+domain).Post("/party/home/tasks/spin/plays", nil).Want(http.StatusOK)
	wantBody(member.Get("/party/home/live"), "https://win.localhost/party?friend=")
	there.Get("/v/main/enter?token=" + p.key.sign(t, "wechat:wx1:someone", time.Minute)).Want(http.StatusUnprocessableEntity)

	staff := firstAdminClient(t, p.Node)
	postForm(staff, "/workspaces", "name", "Other", "slug", "other", "currency", "EUR", "timezone", "UTC").Want(http.StatusSeeOther)
	staff = staff.With("Authorization", "Bearer "+setupKey)
	for _, path := range []string{"/", "/w/main", "/w/main/campaigns", "/account", "/metrics", "/api/v1/workspace", "/api/v1/openapi.json", "/v/other/sign-out"} {
		if status := staff.Get(path).Status; status >= http.StatusBadRequest {
			t.Errorf("%s answers %d on the console's host", path, status)
		}
		for _, written := range []string{path, "/static/.." + path, "/p/main/../.." + path} {
			staff.With("Host", domain).With("X-Forwarded-Host", console).Get(written).Want(http.StatusNotFound)
		}
	}

	p.api.Put("/hosting/wechat", `{"verifyFile": "MP_verify_Ab1.txt", "verifyText": "<b>Ab1"}`).Want(http.StatusOK)
	file := there.Get("/MP_verify_Ab1.txt")
	wantSame(t, "WeChat's file", file.Header.Get("Content-Type")+" "+string(file.Body), "text/plain; charset=utf-8 <b>Ab1")
	there.Get("/MP_verify_other.txt").Want(http.StatusNotFound)
	postForm(staff, "/w/other/settings/wechat", "verifyFile", "MP_verify_other.txt", "verifyText", "other").Want(http.StatusSeeOther)
	p.at(console).Get("/MP_verify_other.txt").Want(http.StatusNotFound)

	p.api.Do(http.MethodDelete, "/hosting/domain", nil).Want(http.StatusOK)
	there.Get("/party").Want(http.StatusNotFound)
	wantBody(p.at(console).Get(partyPage), `href="https://console.localhost/p/main/party/home"`)
}
