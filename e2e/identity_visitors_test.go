package e2e

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

const (
	fairPage = "/p/main/fair/home"
	fairSpin = fairPage + "/tasks/spin/plays"
)

func serveOnLoopback(t *testing.T, handle http.HandlerFunc) (address string) {
	server := httptest.NewServer(handle)
	t.Cleanup(server.Close)
	return server.URL
}

// startPublicFair is the fair with a published wheel. More is added to its file.
func startPublicFair(t *testing.T, env node.Env, more string) fair {
	t.Helper()
	env["WAGGLE_API_KEY"] = setupKey
	n := node.Start(t, env)
	f := fair{n, n.API(setupKey)}
	file := fairFile() + "pages:\n  home: {title: Fair, blocks: [{kind: wheel, task: spin}, {kind: myPrizes}]}\n" + more
	f.api.With("Content-Type", "application/yaml").Put("/campaigns/fair", file).Want(http.StatusOK)
	return f
}

// hostKey is a signing key as the host site holds it.
type hostKey struct{ Kid, Secret string }

func (f fair) addHostKey() (key hostKey) {
	f.api.Post("/signing-keys", nil).Want(http.StatusCreated).JSON(&key)
	return key
}

func (k hostKey) sign(t *testing.T, id string, lasts time.Duration) string {
	token := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{
		"sub": id, "exp": time.Now().Add(lasts).Unix(), "nickname": "Honeybee", "groups": []string{"gold"},
	})
	token.Header["kid"] = k.Kid
	signed, err := token.SignedString([]byte(k.Secret))
	if err != nil {
		t.Error(err)
	}
	return signed
}

func (f fair) enterWith(token string) *node.Response {
	return f.Client().Get("/v/main/enter?next=" + url.QueryEscape(fairPage) + "&token=" + token)
}

func TestTheHostsLoginKeepsThePlaceAndFillsTheProfile(t *testing.T) {
	t.Parallel()
	f := startPublicFair(t, node.Env{}, "")
	key := f.addHostKey()
	host := serveOnLoopback(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			_, _ = w.Write([]byte(`<!doctype html><form method="post"><button>Log in to the shop</button></form>`))
			return
		}
		w.Header().Set("Location", r.URL.Query().Get("return_to")+"&token="+key.sign(t, r.URL.Query().Get("shop")+"/42", time.Minute))
		w.WriteHeader(http.StatusSeeOther)
	})
	f.api.Put("/workspace/visitors", map[string]any{"loginUrl": host + "/login?shop=berlin", "guestLimit": 50}).Want(http.StatusOK)

	page := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	place := f.URL + fairPage + "?utm_source=mail&lang=en"
	page.Open(place)
	follow(page, "a :: Sign in")
	follow(page, "button :: Log in to the shop")
	if page.URL() != place {
		t.Errorf("the visitor left %s and came back to %s", place, page.URL())
	}
	page.Click(".wheel-hub")
	page.Wait("dialog[open] :: Enamel mug")

	// The token and the API name the same person, who has had their one play.
	f.play("berlin/42").Want(http.StatusConflict)
	if profile := string(f.api.Get("/participants/berlin%2F42").Want(http.StatusOK).Body); !strings.Contains(profile, `"Honeybee"`) || !strings.Contains(profile, `["gold"]`) {
		t.Errorf("the token left the profile %s", profile)
	}
	page.Open(f.URL + "/v/main/sign-out?next=" + fairPage)
	page.Wait("a :: Sign in")
}

func TestSigningKeysRotate(t *testing.T) {
	t.Parallel()
	f := startPublicFair(t, node.Env{}, "")
	old, fresh := f.addHostKey(), f.addHostKey()
	enter := func(key hostKey, id string) node.Client {
		return withCookies(f.Client(), f.enterWith(key.sign(t, id, time.Minute)).Want(http.StatusSeeOther))
	}
	enter(old, "early").Post(fairSpin, nil).Want(http.StatusOK)
	byOld, byFresh := enter(old, "by-old"), enter(fresh, "by-fresh")

	f.api.Do(http.MethodDelete, "/signing-keys/"+old.Kid, nil).Want(http.StatusNoContent)
	byOld.Post(fairSpin, nil).Want(http.StatusUnauthorized)
	byFresh.Post(fairSpin, nil).Want(http.StatusOK)
	for cause, token := range map[string]string{
		"none of this workspace": old.sign(t, "late", time.Minute),
		"does not match":         hostKey{fresh.Kid, old.Secret}.sign(t, "late", time.Minute),
		"has expired":            fresh.sign(t, "late", -time.Hour),
	} {
		if refused := f.enterWith(token).Want(http.StatusUnprocessableEntity); !strings.Contains(string(refused.Body), cause) {
			t.Errorf("the refusal does not say %q: %s", cause, refused.Body)
		}
	}
	away := f.Client().Get("/v/main/enter?next=//elsewhere.test&token=" + fresh.sign(t, "late", time.Minute)).Want(http.StatusSeeOther)
	if got := away.Header.Get("Location"); got != "/" {
		t.Errorf("a visitor is sent on to %s", got)
	}
	wantLogged(t, f.Node, "signingKey.created", "signingKey.retired")
}

func TestGuestsAreLimitedByAddress(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		env         node.Env
		fromAnother int
	}{
		"behind a proxy": {node.Env{"WAGGLE_PROXIES": "127.0.0.0/8"}, http.StatusTemporaryRedirect},
		"with no proxy":  {node.Env{}, http.StatusConflict},
	} {
		t.Run(name, func(t *testing.T) {
			f := startPublicFair(t, c.env, "guests: true\n")
			f.api.Put("/workspace/visitors", map[string]int{"guestLimit": 2}).Want(http.StatusOK)
			household := forwardedFor(f.Client(), oneAddress)
			first := withCookies(household, household.Post(fairSpin, nil).Want(http.StatusTemporaryRedirect))
			second := withCookies(household, household.Post(fairSpin, nil).Want(http.StatusTemporaryRedirect))
			if third := household.Post(fairSpin, nil).Want(http.StatusConflict); !strings.Contains(string(third.Body), "Too many guests") {
				t.Errorf("the third guest is told %s", third.Body)
			}
			forwardedFor(f.Client(), anotherAddress).Post(fairSpin, nil).Want(c.fromAnother)

			first.Post(fairSpin, nil).Want(http.StatusOK)
			first.Post(fairSpin, nil).Want(http.StatusConflict)
			f.api.With("Content-Type", "application/yaml").Put("/campaigns/fair", strings.Replace(
				string(f.api.With("Accept", "application/yaml").Get("/campaigns/fair").Body), "guests: true", "guests: false", 1)).Want(http.StatusOK)
			second.Post(fairSpin, nil).Want(http.StatusUnauthorized)
		})
	}
}

func TestTheDemoStandsInForAHostsLogin(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const next = "/p/demo/golden-getaway/home"
	entered := postForm(n.Client(), "/v/demo/sign-in?next="+next, "nickname", "新访客").Want(http.StatusSeeOther)
	if got := entered.Header.Get("Location"); got != next {
		t.Errorf("the stand-in leads to %s", got)
	}
	withCookies(n.Client(), entered).Post(next+"/tasks/spin/plays", nil).Want(http.StatusOK)
	if listed := demoClient(t, n, "viewer").Get("/w/demo/participants.csv"); !strings.Contains(string(listed.Body), "新访客") {
		t.Errorf("the participants are %s", listed.Body)
	}
	postForm(n.Client(), "/v/main/sign-in", "nickname", "Anyone").Want(http.StatusNotFound)
}

func TestNoSecretIsStoredOrLoggedInTheClear(t *testing.T) {
	t.Parallel()
	const root = "the secret of this installation, which is long"
	data := t.TempDir()
	f := startPublicFair(t, node.Env{"WAGGLE_DATA": data, "WAGGLE_SECRET": root}, "")
	firstAdminClient(t, f.Node)
	session := (&http.Response{Header: signInWith(f.Client(), "admin@example.com", staffPassword).Header}).Cookies()[0].Value
	var made struct{ Key string }
	f.api.Post("/api-keys", `{"name": "A name in the clear", "scopes": ["awards:read"]}`).Want(http.StatusCreated).JSON(&made)
	signing, invitation := f.addHostKey(), strings.TrimPrefix(invitationPath(f.Node, "new@example.com", "viewer"), "/join/")
	f.Stop()

	stored := []byte(f.Stderr())
	files, err := filepath.Glob(filepath.Join(data, "*"))
	testenv.Require(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		testenv.Require(t, err)
		stored = append(stored, content...)
	}
	if !bytes.Contains(stored, []byte("A name in the clear")) {
		t.Fatalf("the store is not among %v", files)
	}
	for name, secret := range map[string]string{
		"WAGGLE_SECRET": root, "WAGGLE_API_KEY": setupKey, "a password": staffPassword, "a session": session,
		"an API key": made.Key, "a signing key": signing.Secret, "an invitation": invitation,
	} {
		if bytes.Contains(stored, []byte(secret)) {
			t.Errorf("%s is in the store or the log", name)
		}
	}
	f.Start()
	f.enterWith(signing.sign(t, "member-1", time.Minute)).Want(http.StatusSeeOther)
}
