package webhook_test

import (
	"net/http"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/webhook"
)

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
