package webhook_test

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/webhook"
)

const telling = enginetest.TenDays + `
tasks:
  spin: {reward: [{points: 5}]}
  tell: {reward: [{points: 7}], afterCommand: [{sendWebhook: {endpoint: host, type: quiz.passed}}]}
  ask: {command: [{callHost: {endpoint: host, seconds: 10}}], reward: [{points: 1}]}
  hurry: {command: [{callHost: {endpoint: host, seconds: 1}, message: Not for you.}], reward: [{points: 1}]}
`

type heard struct {
	header http.Header
	body   string
}

// host is an endpoint on loopback.
type host struct {
	*httptest.Server
	e            *enginetest.Engine
	name, secret string
	answer       atomic.Pointer[http.HandlerFunc]

	mu    sync.Mutex
	calls []heard
}

func newHost(e *enginetest.Engine, name string, events ...string) *host {
	h := &host{e: e, name: name}
	h.answers(http.StatusOK, "")
	h.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		answer := *h.answer.Load()
		h.mu.Lock()
		h.calls = append(h.calls, heard{r.Header, string(body)})
		h.mu.Unlock()
		answer(w, r)
	}))
	e.T.Cleanup(h.Close)
	var err error
	_, h.secret, err = e.Webhooks.Create(e.T.Context(), e.Actor, name, webhook.Settings{URL: h.URL, Events: events})
	testenv.Require(e.T, err)
	return h
}

func (h *host) does(answer http.HandlerFunc) { h.answer.Store(&answer) }

func (h *host) hangs() { h.does(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }) }

func (h *host) answers(status int, body string) {
	h.does(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		fmt.Fprint(w, body)
	})
}

func (h *host) heard() []heard {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.calls
}

func (h *host) endpoint() webhook.Endpoint {
	endpoint, err := h.e.Webhooks.Get(h.e.T.Context(), 1, h.name)
	testenv.Require(h.e.T, err)
	return endpoint
}

// await waits until the newest delivery is in the state, after so many attempts.
func (h *host) await(state webhook.State, attempts int) webhook.Delivery {
	h.e.T.Helper()
	var log []webhook.Delivery
	testenv.Eventually(h.e.T, fmt.Sprint(state, " after ", attempts), func() bool {
		log, _ = h.e.Webhooks.Deliveries(h.e.T.Context(), h.endpoint(), webhook.Filter{Limit: 1})
		return len(log) > 0 && log[0].State == state && len(log[0].Attempts) == attempts
	})
	return log[0]
}

func (c heard) verifies(secret string) bool {
	verifier, err := standard.NewWebhook(secret)
	return err == nil && verifier.Verify([]byte(c.body), c.header) == nil
}

func TestAMessageIsSignedRetriedAndSentAgainUnderOneID(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(telling)
		h := newHost(e, "host")
		h.answers(http.StatusInternalServerError, "")
		e.Work()
		e.Want(e.Of("spin", "ann", ""), "")
		e.Want(e.Of("tell", "ann", "colour: red"), "")
		if waiting := h.await(webhook.Pending, 1); *waiting.DueMilli < e.Clock.Now().Add(5*time.Second).UnixMilli() {
			t.Error("the retry does not wait")
		}
		h.answers(http.StatusNoContent, "")
		rotated, err := e.Webhooks.Rotate(t.Context(), e.Actor, "host")
		testenv.Require(t, err)
		e.Clock.Advance(6 * time.Second)
		delivered := h.await(webhook.Delivered, 2)
		e.Clock.Advance(webhook.Overlap)
		testenv.Require(t, e.Webhooks.Resend(t.Context(), e.Actor, "host", delivered.ID))
		h.await(webhook.Delivered, 3)

		var signed []string
		for _, call := range h.heard() {
			enginetest.Equal(t, call.header.Get("Webhook-Id")+call.body, delivered.MessageID+delivered.Body)
			signed = append(signed, fmt.Sprint(call.verifies(h.secret), call.verifies(rotated)))
		}
		enginetest.Equal(t, signed, []string{"true false", "true true", "false true"})
		var told struct {
			Type string
			Data struct {
				Campaign, Task, Participant string
				Request                     map[string]string
				Rewards                     []struct{ Amount int }
			}
		}
		testenv.Require(t, json.Unmarshal([]byte(delivered.Body), &told))
		enginetest.Equal(t, fmt.Sprint(told), "{quiz.passed {test tell ann map[colour:red] [{7}]}}")
		if strings.Contains(h.endpoint().Secret, strings.TrimPrefix(rotated, "whsec_")) {
			t.Error("the secret is stored in the clear")
		}
	})
}

func TestAnEndpointThatIsGoneOrNeverAnswersIsTurnedOff(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(telling)
	gone, broken := newHost(e, "gone", "task.played"), newHost(e, "broken", "task.played")
	gone.answers(http.StatusGone, "")
	broken.answers(http.StatusBadGateway, "")
	e.Work()
	e.Want(e.Of("spin", "ann", ""), "")
	gone.await(webhook.Failed, 1)
	for i, wait := range webhook.Schedule() {
		broken.await(webhook.Pending, i+1)
		e.Clock.Advance(wait + wait/10)
	}
	broken.await(webhook.Failed, 10)
	enginetest.Equal(t, []webhook.Off{gone.endpoint().Off, broken.endpoint().Off}, []webhook.Off{webhook.Gone, webhook.Failing})

	broken.answers(http.StatusOK, "")
	_, err := e.Webhooks.Change(t.Context(), e.Actor, "broken", webhook.Settings{URL: broken.URL})
	testenv.Require(t, err)
	_, err = e.Webhooks.ResendFailed(t.Context(), e.Actor, "broken")
	testenv.Require(t, err)
	broken.await(webhook.Delivered, 11)
}

func TestTwoNodesSendEachEventOncePastASlowEndpoint(t *testing.T) {
	enginetest.Race(t, telling, func(nodes [2]*enginetest.Engine) {
		slow, quick := newHost(nodes[0], "a-slow", "task.played"), newHost(nodes[0], "quick", "reward.granted")
		slow.hangs()
		defer nodes[0].Work()()
		defer nodes[1].Work()()
		played := enginetest.AtOnce(200, func(i int) fault.Code { return nodes[i%2].Code("spin", fmt.Sprint("p", i), "") })
		enginetest.Equal(t, played, map[fault.Code]int{"": 200})
		testenv.Eventually(t, "all are delivered", func() bool {
			counts, _ := nodes[0].Webhooks.Counts(t.Context(), quick.endpoint())
			return counts[webhook.Delivered] == 200
		})
		ids := map[string]bool{}
		for _, call := range quick.heard() {
			ids[call.header.Get("Webhook-Id")] = true
		}
		enginetest.Equal(t, []int{len(ids), len(quick.heard())}, []int{200, 200})
	})
}

func TestTheLogIsBounded(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		endpoint := newHost(e, "host").endpoint()
		testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error {
			log := make([]webhook.Delivery, webhook.KeptDeliveries+6)
			for i := range log {
				log[i] = webhook.Delivery{EndpointID: endpoint.ID, State: webhook.Delivered, CreatedMilli: e.Clock.Now().UnixMilli()}
			}
			log[0].State = webhook.Pending
			return tx.CreateInBatches(log, 25).Error
		}))
		for _, want := range []map[webhook.State]int64{{webhook.Delivered: webhook.KeptDeliveries, webhook.Pending: 1}, {webhook.Pending: 1}} {
			testenv.Require(t, e.Webhooks.Prune(t.Context()))
			counts, err := e.Webhooks.Counts(t.Context(), endpoint)
			testenv.Require(t, err)
			enginetest.Equal(t, counts, want)
			e.Clock.Advance(webhook.KeptFor + time.Hour)
		}
	})
}
