package webhook

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// CheckType is the type of callHost's message.
	CheckType       = "play.check"
	maxMessageChars = 500
	// asksAtOnce bounds one node's plays that are waiting for one endpoint.
	asksAtOnce = 256
	// After failuresToRest failures in a row, an endpoint is left alone for rest.
	failuresToRest = 5
	rest           = 2 * time.Second
)

type callHost struct {
	Endpoint string `json:"endpoint" field:"required,ref=endpoint,open"`
	Seconds  int64  `json:"seconds" field:"min=1,max=10,default=3"`
	webhooks *Webhooks
}

func (s *Webhooks) callHostKind() step.Kind {
	return step.Define(step.Kind{Name: "callHost", Stage: step.Command, Icon: "globe", Once: true, Example: "callHost: host"},
		func(settings callHost, _ *doc.Node, _ field.Scope) (step.Step, error) {
			settings.webhooks = s
			return settings, nil
		})
}

// Prepare leaves even a failure to the ledger, where a key's first answer outranks it.
func (c callHost) Prepare(ctx context.Context, play *step.Play) error {
	fields, err := fieldsOf(play)
	if err != nil || play.Trial || c.webhooks.Offline {
		return err
	}
	if refusal := c.ask(ctx, play, fields); refusal != nil {
		play.Decide(func(*ledger.Turn) error { return refusal })
	}
	return nil
}

func unavailable() *fault.Error {
	return fault.New(fault.Overloaded, "step.callHost.unavailable").After(rest)
}

func (c callHost) ask(ctx context.Context, play *step.Play, fields json.RawMessage) error {
	s := c.webhooks
	endpoint, err := s.Get(ctx, play.Campaign.WorkspaceID, c.Endpoint)
	if err != nil || endpoint.Off != "" {
		return unavailable().Because(err)
	}
	data := map[string]any{"campaign": play.Campaign.Slug, "task": play.Task, "request": fields}
	if play.Holder != "" {
		data["participant"], data["guest"] = play.Participant.ID, play.Participant.Guest
	}
	body, err := message{CheckType, play.Now.UTC().Truncate(time.Millisecond), data}.encode()
	if err != nil {
		return err
	}
	stored, _ := s.breakers.LoadOrStore(endpoint.ID, &breaker{})
	gate := stored.(*breaker)
	if !gate.enter(s.Now()) {
		return unavailable()
	}
	attempt := s.call(ctx, endpoint, checkID(play, fields), body, time.Duration(c.Seconds)*time.Second)
	var verdict struct {
		Pass    *bool
		Message string
	}
	// Only a plain yes passes: an endpoint that takes any webhook with a 200 has checked nothing.
	answered := attempt.Succeeded() && json.Unmarshal(attempt.body, &verdict) == nil && verdict.Pass != nil
	if first := gate.leave(s.Now(), answered); first {
		s.Log.Warn("the host gave no verdict", "endpoint", endpoint.Name, "campaign", play.Campaign.Slug, "outcome", attempt.Outcome(i18n.English))
	}
	words := []rune(strings.TrimSpace(verdict.Message))
	switch {
	case !answered:
		return unavailable()
	case *verdict.Pass:
		return nil
	case len(words) == 0:
		return fault.Of(fault.NotEligible)
	}
	return &fault.Error{Code: fault.NotEligible, Message: i18n.Verbatim(string(words[:min(len(words), maxMessageChars)]))}
}

// checkID is the same for every retry of a play, so the host can tell them for one.
func checkID(play *step.Play, fields json.RawMessage) string {
	if play.Key == "" {
		return "chk_" + rand.Text()
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %q %q %q %t %s", play.Campaign.ID, play.Task, play.Holder, play.Key, play.IsTapped(), fields))
	return fmt.Sprintf("chk_%x", digest[:16])
}

func (c callHost) Phrase(lang i18n.Lang) string {
	return lang.T("step.callHost.phrase", "endpoint", c.Endpoint)
}

func (c callHost) Doubt(tx *gorm.DB, in *campaign.Campaign) (i18n.Text, error) {
	return Doubt(tx, in, c.Endpoint, i18n.M("step.callHost.unreachable", "endpoint", c.Endpoint))
}

// breaker keeps plays from piling up behind a host that is down.
type breaker struct {
	mu                sync.Mutex
	waiting, failures int
	restUntil         time.Time
}

func (b *breaker) enter(now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.waiting >= asksAtOnce || now.Before(b.restUntil) {
		return false
	}
	b.waiting++
	return true
}

// leave reports whether this is the first failure since an answer.
func (b *breaker) leave(now time.Time, answered bool) (first bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.waiting--; answered {
		b.failures, b.restUntil = 0, time.Time{}
	} else if b.failures++; b.failures >= failuresToRest {
		b.restUntil = now.Add(rest)
	}
	return !answered && b.failures == 1
}
