package webhook_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/task"
)

func TestTheHostDecidesAndARetryOutlivesIt(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(telling)
	e.Want(e.Of("ask", "ann", ""), fault.Overloaded)
	h, keyed := newHost(e, "host"), e.Of("ask", "ann", "order: A7")
	keyed.Key = "k"
	e.Want(keyed, fault.Overloaded) // a bare 200 is no verdict
	h.answers(http.StatusOK, `{"pass": false, "message": "Members only."}`)
	_, err := e.Tasks.Play(t.Context(), keyed)
	enginetest.WantFault(t, err, "Members only.")
	enginetest.Equal(t, fault.CodeOf(err), fault.NotEligible)
	h.answers(http.StatusOK, `{"pass": true}`)
	first := e.Want(keyed, "")
	for _, call := range h.heard() {
		if !call.verifies(h.secret) || call.header.Get("Webhook-Id") != h.heard()[0].header.Get("Webhook-Id") || !strings.Contains(call.body, `"request":{"order":"A7"}`) {
			t.Errorf("the host heard %v", call)
		}
	}

	h.hangs()
	e.Want(e.Of("hurry", "ann", ""), fault.Overloaded)
	h.answers(http.StatusInternalServerError, `{"pass": true}`)
	for range 10 {
		e.Want(e.Of("ask", "ann", ""), fault.Overloaded)
	}
	enginetest.Equal(t, len(h.heard()), 3+5)
	enginetest.Equal(t, e.Want(keyed, "").ID, first.ID)
	e.Clock.Advance(time.Minute)
	h.Close()
	enginetest.Equal(t, e.Want(keyed, "").ID, first.ID)
	enginetest.Equal(t, e.Wallet("ann").Points, 1)
}

func TestTrialsAndOfflineEnginesCallNobody(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(telling)
	h := newHost(e, "host")
	ask, err := e.Tasks.Get(t.Context(), e.Campaign, "ask")
	testenv.Require(t, err)
	traces, err := e.Tasks.Try(t.Context(), e.Campaign, ask, task.Trial{Participant: identity.Participant{ID: "ann"}, Moments: []time.Time{e.Clock.Now()}})
	testenv.Require(t, err)
	enginetest.Equal(t, len(traces[0].Result.Rewards), 1)

	offline := engine.New(engine.Ground{Store: e.Store, Hot: e.Hot, Log: testenv.Log(t), Now: e.Clock.Now, Offline: true})
	defer offline.Ledger.Close()
	_, err = offline.Tasks.Play(t.Context(), e.Of("ask", "ann", ""))
	testenv.Require(t, err)
	enginetest.Equal(t, len(h.heard()), 0)
}
