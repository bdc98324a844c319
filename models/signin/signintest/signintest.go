// Package signintest stands in for a host's SMS service, and sets a workspace up to send codes.
package signintest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"waggle/internal/secret"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/notify/notifytest"
	"waggle/models/signin"
	"waggle/models/webhook"
)

// Text is one webhook that the service took.
type Text struct {
	Type string
	Data struct{ To, Code, Text, Link, Participant, GuestID string }
}

// SMS is an endpoint that keeps what is properly signed.
type SMS struct {
	URL string
	// Secret must be set before the first call. Status, unless 0, is what it answers.
	Secret atomic.Value
	Status atomic.Int32

	mu    sync.Mutex
	texts []Text
}

// NewSMS serves until the test ends.
func NewSMS(t testing.TB) *SMS {
	service := &SMS{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var text Text
		body, _ := io.ReadAll(r.Body) // one that is cut short fails its signature
		verifier, err := standard.NewWebhook(service.Secret.Load().(string))
		if err != nil || verifier.Verify(body, r.Header) != nil || json.Unmarshal(body, &text) != nil {
			t.Errorf("the SMS service got %s, which is not properly signed", body)
		}
		if status := service.Status.Load(); status != 0 {
			w.WriteHeader(int(status))
			return
		}
		service.mu.Lock()
		defer service.mu.Unlock()
		service.texts = append(service.texts, text)
	}))
	t.Cleanup(server.Close)
	service.URL = server.URL
	return service
}

// Texts are those taken so far.
func (s *SMS) Texts() []Text {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.texts)
}

// LastCode is the code in a mailbox's newest mail.
func LastCode(box *notifytest.Mailbox) string {
	mails := box.Mails()
	return regexp.MustCompile(`\d{6}`).FindString(mails[len(mails)-1].Subject)
}

// Codes are those of an engine's node.
func Codes(e *enginetest.Engine) *signin.Codes {
	return signin.New(signin.Ground{
		Store: e.Store, Secret: secret.New("the secret of every test"), Limiter: e.Hot.Limiter, Notices: e.Notices, Webhooks: e.Webhooks, Log: testenv.Log(e.T), Now: e.Clock.Now,
	})
}

// SetUp makes the engine's workspace, and has it send by both stand-ins. More is added to its settings.
func SetUp(e *enginetest.Engine, more string) (*notifytest.Mailbox, *SMS) {
	ctx, box, sms := e.T.Context(), notifytest.NewMailbox(e.T, "none"), NewSMS(e.T)
	_, err := identity.OpenWorkspaces(ctx, e.Store)
	testenv.Require(e.T, err)
	_, err = e.Notices.SaveEmail(ctx, e.Actor, "", box.Settings)
	testenv.Require(e.T, err)
	_, key, err := e.Webhooks.Create(ctx, e.Actor, "sms", webhook.Settings{URL: sms.URL})
	testenv.Require(e.T, err)
	sms.Secret.Store(key)
	testenv.Require(e.T, Codes(e).Save(ctx, e.Actor, e.Parse("email: true\nsmsEndpoint: sms\ncallingCodes: [86, 44]\n"+more)))
	return box, sms
}
