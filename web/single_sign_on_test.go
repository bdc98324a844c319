package web

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"waggle/handlers/route"
	"waggle/internal/testenv"
	"waggle/models/identity"
)

// provider stands in for an identity provider. Its code is the claims that it will sign, with the PKCE challenge among them.
func provider(t *testing.T) string {
	key, stranger, text := must(rsa.GenerateKey(rand.Reader, 2048)), must(rsa.GenerateKey(rand.Reader, 2048)), base64.RawURLEncoding.EncodeToString
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		issuer, claims, signer := "http://"+r.Host, jwt.MapClaims{}, key
		answer := map[string]any{"issuer": issuer, "authorization_endpoint": issuer + "/auth", "token_endpoint": issuer + "/token", "jwks_uri": issuer + "/keys"}
		switch r.URL.Path {
		case "/keys":
			answer = map[string]any{"keys": []any{map[string]string{"kty": "RSA", "n": text(key.N.Bytes()), "e": "AQAB"}}}
		case "/token":
			proof := sha256.Sum256([]byte(r.FormValue("code_verifier")))
			if _, secret, _ := r.BasicAuth(); json.Unmarshal([]byte(r.FormValue("code")), &claims) != nil || claims["challenge"] != text(proof[:]) || secret != "shh" {
				w.WriteHeader(http.StatusBadRequest)
			} else if claims["forged"] != nil {
				signer = stranger
			}
			answer = map[string]any{"access_token": "unused", "id_token": must(jwt.NewWithClaims(jwt.SigningMethodRS256, claims).SignedString(signer))}
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(answer)
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestStaffSignInThroughTheProvider(t *testing.T) {
	issuer := provider(t)
	n := must(openNode(t.Context(), settings{Data: t.TempDir(), SSO: ssoSettings{Issuer: issuer, ClientID: "waggle", ClientSecret: "shh"}}, testenv.Log(t)))
	t.Cleanup(func() { testenv.Require(t, n.close()) })
	get := func(path string, cookies ...*http.Cookie) (location *url.URL, set []*http.Cookie) {
		request := httptest.NewRequest(http.MethodGet, path, nil)
		for _, each := range cookies {
			request.AddCookie(each)
		}
		answer, err := n.router.App().Test(request, -1)
		testenv.Require(t, err)
		defer answer.Body.Close()
		return must(url.Parse(answer.Header.Get("Location"))), answer.Cookies()
	}
	signIn := func(changes jwt.MapClaims) (email string) {
		away, cookies := get("/sign-in/provider?next=/w/main/campaigns")
		asked := away.Query()
		claims := jwt.MapClaims{
			"iss": issuer, "aud": "waggle", "exp": time.Now().Add(time.Minute).Unix(), "sub": "1", "email": "Ann@example.com", "email_verified": true,
			"nonce": asked.Get("nonce"), "challenge": asked.Get("code_challenge"), "state": asked.Get("state"),
		}
		maps.Copy(claims, changes)
		next, cookies := get("/sign-in/provider/return?"+url.Values{"code": {string(must(json.Marshal(claims)))}, "state": {claims["state"].(string)}}.Encode(), cookies...)
		for _, each := range cookies {
			if each.Name == route.SessionCookie && next.Path == "/w/main/campaigns" {
				session := must(n.staff.Session(t.Context(), each.Value))
				return session.Email + " " + string(session.Memberships[0].Role)
			}
		}
		return ""
	}
	want := func(changes jwt.MapClaims, who string) {
		t.Helper()
		if got := signIn(changes); got != who {
			t.Errorf("with %v, %q was signed in, want %q", changes, got, who)
		}
	}
	system := identity.System(must(n.workspaces.Cached(t.Context(), identity.MainWorkspace)))
	invite := func(email string) string {
		return must(n.staff.Invite(t.Context(), system, identity.Invitee{Email: email, RoleChoice: identity.RoleChoice{Role: identity.Finance}}))
	}

	want(nil, "")
	invite("ann@example.com")
	for name, value := range map[string]any{"email_verified": false, "nonce": "x", "state": "x", "aud": "x", "iss": "x", "exp": 1, "challenge": "x", "forged": true} {
		want(jwt.MapClaims{name: value}, "")
	}
	want(jwt.MapClaims{"email_verified": nil}, "")
	want(nil, "ann@example.com finance")
	want(jwt.MapClaims{"email": "married@example.com"}, "ann@example.com finance")
	want(jwt.MapClaims{"sub": "2"}, "")

	// Whoever invited Bob could have chosen his password.
	given := identity.Credentials{Email: "bob@example.com", Password: strings.Repeat("x", 10)}
	earlier := must(n.staff.Join(t.Context(), invite(given.Email), identity.Newcomer{Name: "Bob", NewPassword: identity.NewPassword{Password: given.Password}}, identity.Session{}, ""))
	want(jwt.MapClaims{"sub": "2", "email": given.Email}, "bob@example.com finance")
	_, noSession := n.staff.Session(t.Context(), earlier)
	if _, refused := n.staff.SignIn(t.Context(), given, ""); noSession == nil || refused == nil {
		t.Errorf("the old session gives %v, and the old password %v", noSession, refused)
	}
}
