package webhook_test

import (
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/webhook"
)

// This test only compares values, and dials none of them.
func TestWhichAddressesMayBeCalled(t *testing.T) {
	allowed := []netip.Prefix{netip.MustParsePrefix("10.1.0.0/16")}
	for want, addresses := range map[bool]string{
		true: "203.0.113.7 2001:db8::1 64:ff9b::203.0.113.7 10.1.2.3 ::ffff:10.1.2.3",
		false: "127.0.0.1 0.0.0.0 0.1.2.3 10.2.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255 " +
			":: ::1 fe80::1%eth0 fd00::1 fec0::1 ::ffff:127.0.0.1 ::127.0.0.1 64:ff9b::10.2.0.1 2002:7f00:1::",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if webhook.MayCall(netip.MustParseAddr(address), allowed) != want {
				t.Errorf("%s: want %t", address, want)
			}
		}
	}
}

func TestTheGuardHoldsWhenDiallingAndRedirectsAreNotFollowed(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	h := newHost(e, "host")
	config := e.Webhooks.Config
	config.AllowPrivate = nil
	strict := webhook.New(config)
	_, _, err := strict.Create(t.Context(), e.Actor, "literal", webhook.Settings{URL: h.URL})
	enginetest.WantFault(t, err, "WAGGLE_ALLOW_PRIVATE")
	_, _, err = strict.Create(t.Context(), e.Actor, "named", webhook.Settings{URL: strings.Replace(h.URL, "127.0.0.1", "localhost", 1)})
	testenv.Require(t, err)
	for _, name := range []string{"host", "named"} {
		test, err := strict.Test(t.Context(), e.Actor, name)
		testenv.Require(t, err)
		enginetest.Equal(t, test.Attempts[0].Failure, "private")
	}
	enginetest.Equal(t, len(h.heard()), 0)

	h.does(func(w http.ResponseWriter, r *http.Request) {
		http.Redirect(w, r, "/next", http.StatusTemporaryRedirect)
	})
	test, err := e.Webhooks.Test(t.Context(), e.Actor, "host")
	testenv.Require(t, err)
	enginetest.Equal(t, []any{test.State, test.Attempts[0].Status, len(h.heard())}, []any{webhook.Failed, 307, 1})
}
