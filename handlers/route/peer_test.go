package route

import (
	"net"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/valyala/fasthttp"
)

// callFrom is a request from peer, with pairs of header names and values. No socket is opened.
func callFrom(config Config, peer string, headers ...string) *Call {
	config.Proxies = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}
	router := New(config)
	var request fasthttp.Request
	request.SetRequestURI("http://waggle.test/")
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	var ctx fasthttp.RequestCtx
	ctx.Init(&request, &net.TCPAddr{IP: net.ParseIP(peer)}, nil)
	return &Call{Ctx: router.app.AcquireCtx(&ctx), router: router}
}

func TestAddressBelievesOnlyProxies(t *testing.T) {
	for _, each := range []struct {
		peer      string
		forwarded []string
		want      string
	}{
		{"192.0.2.1", []string{"198.51.100.7"}, "192.0.2.1"},
		{"10.0.0.1", nil, "10.0.0.1"},
		{"10.0.0.1", []string{"203.0.113.9, 198.51.100.7"}, "198.51.100.7"},
		{"10.0.0.1", []string{"203.0.113.9", "198.51.100.7:4711,10.0.0.2"}, "198.51.100.7"},
		{"10.0.0.1", []string{"198.51.100.7, unknown"}, "10.0.0.1"},
		{"10.0.0.1", []string{"::ffff:198.51.100.7"}, "198.51.100.7"},
		{"10.0.0.1", []string{"[2001:db8:1:2:3:4:5:6]:443"}, "2001:db8:1:2::/64"},
		{"2001:db8:1:2::9", nil, "2001:db8:1:2::/64"},
	} {
		var headers []string
		for _, value := range each.forwarded {
			headers = append(headers, "X-Forwarded-For", value)
		}
		if got := callFrom(Config{}, each.peer, headers...).Address(); got != each.want {
			t.Errorf("%s forwarding %q is %s, want %s", each.peer, each.forwarded, got, each.want)
		}
	}
}

func TestOriginAndSecureCookies(t *testing.T) {
	forwarded := []string{"X-Forwarded-Proto", "https", "X-Forwarded-Host", "elsewhere.test"}
	for want, call := range map[string]*Call{
		"http://waggle.test":  callFrom(Config{}, "192.0.2.1", forwarded...),
		"https://waggle.test": callFrom(Config{}, "10.0.0.1", forwarded...),
		"https://win.test":    callFrom(Config{PublicURL: &url.URL{Scheme: "https", Host: "win.test"}}, "192.0.2.1"),
	} {
		call.SetCookie("name", "value", "/", time.Hour)
		cookie := string(call.Response().Header.PeekCookie("name"))
		if call.Origin() != want || strings.Contains(cookie, "secure") != strings.HasPrefix(want, "https") || !strings.Contains(cookie, "HttpOnly") {
			t.Errorf("the origin is %s with the cookie %q, want %s", call.Origin(), cookie, want)
		}
	}
}

func TestLocalPathStaysOnThisSite(t *testing.T) {
	for _, path := range []string{"/w/main?q=a%20b", "/p/main/wheel/home?from=https://example.com#rules"} {
		if got := LocalPath(path); got != path {
			t.Errorf("%q became %q", path, got)
		}
	}
	for _, path := range []string{"", "home", "//example.com", `/\example.com`, "/\t/example.com", "https://example.com", "javascript:alert(1)", "/a\r\nSet-Cookie: a=b"} {
		if got := LocalPath(path); got != "/" {
			t.Errorf("%q became %q", path, got)
		}
	}
}
