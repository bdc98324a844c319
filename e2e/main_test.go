// Package e2e tests the real binary as its users meet it: over HTTP and in a browser.
// Tests run side by side, except those that use the browser's one clipboard or watch the clock.
package e2e

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

// setupKey is a WAGGLE_API_KEY, which has every scope in the workspace main.
const setupKey = "a-key-for-tests-with-32-characters-or-more"

// staffPassword is the password of every account that these helpers make.
const staffPassword = "a long enough password"

func TestMain(m *testing.M) { testenv.Main(m) }

// startDemo starts a node on the embedded store, with the demo workspace and setupKey.
func startDemo(t testing.TB) *node.Node {
	t.Helper()
	return node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey}, "--demo")
}

// printedPath is the first group of pattern in what the node has printed.
func printedPath(t testing.TB, n *node.Node, pattern string) string {
	t.Helper()
	var found []string
	testenv.Eventually(t, "the node prints "+pattern, func() bool {
		found = regexp.MustCompile(pattern).FindStringSubmatch(n.Stdout())
		return found != nil
	})
	return found[1]
}

// demoLink is the path that signs in to the demo as "admin", "operator" or "viewer". It works any number of times.
func demoLink(t testing.TB, n *node.Node, role string) string {
	t.Helper()
	return printedPath(t, n, role+` +http\S+(/demo/\w+)\n`)
}

// firstAdminLink is the path that makes the first admin of the workspace main.
func firstAdminLink(t testing.TB, n *node.Node) string {
	t.Helper()
	return printedPath(t, n, `http\S+(/join/\w+)\n`)
}

// demoBrowser is a browser that has signed in to the demo workspace, /w/demo, with the role.
func demoBrowser(t testing.TB, n *node.Node, role string, options browser.Options) *browser.Page {
	t.Helper()
	page := browser.New(t, options)
	page.Open(n.URL + demoLink(t, n, role))
	return page
}

// demoClient is a client that has signed in to the demo workspace with the role.
func demoClient(t testing.TB, n *node.Node, role string) node.Client {
	t.Helper()
	return withCookies(n.Client(), n.Client().Get(demoLink(t, n, role)).Want(http.StatusSeeOther))
}

// firstAdminClient makes the first admin, admin@example.com, and is signed in to the workspace main.
func firstAdminClient(t testing.TB, n *node.Node) node.Client {
	t.Helper()
	joined := postForm(n.Client(), firstAdminLink(t, n), "name", "First admin", "email", "admin@example.com", "password", staffPassword)
	return withCookies(n.Client(), joined.Want(http.StatusSeeOther))
}

// postForm posts pairs of names and values as a browser's form would.
func postForm(client node.Client, path string, pairs ...string) *node.Response {
	var fields []string
	for i := 0; i < len(pairs); i += 2 {
		fields = append(fields, url.QueryEscape(pairs[i])+"="+url.QueryEscape(pairs[i+1]))
	}
	return client.With("Content-Type", "application/x-www-form-urlencoded").Post(path, strings.Join(fields, "&"))
}

// withCookies is client with the cookies that the answers set, and no others.
func withCookies(client node.Client, answers ...*node.Response) node.Client {
	var pairs []string
	for _, answer := range answers {
		for _, cookie := range (&http.Response{Header: answer.Header}).Cookies() {
			pairs = append(pairs, cookie.Name+"="+cookie.Value)
		}
	}
	return client.With("Cookie", strings.Join(pairs, "; "))
}
