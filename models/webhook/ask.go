package webhook

import (
	"context"
	"encoding/json"
	"strings"
	"sync"
	"time"

	"waggle/internal/excerpt"
	"waggle/internal/fault"
	"waggle/internal/i18n"
)

const (
	maxMessageChars = 500
	// asksAtOnce bounds one node's plays that are waiting for one endpoint.
	asksAtOnce = 256
	// After failuresToRest failures in a row, an endpoint is left alone for rest.
	failuresToRest = 5
	rest           = 2 * time.Second
)

// Question is a call whose answer somebody waits for.
type Question struct {
	Workspace          int64
	Endpoint, ID, Type string
	At                 time.Time
	Data               map[string]any
	Limit              time.Duration
}

// Verdict is the host's answer. Its Message may be empty.
type Verdict struct {
	Pass    bool
	Message string
}

func unavailable() *fault.Error {
	return fault.New(fault.Overloaded, "step.callHost.unavailable").After(rest)
}

// Ask is Overloaded when the endpoint gives no verdict, or is resting.
func (s *Webhooks) Ask(ctx context.Context, q Question) (Verdict, error) {
	endpoint, err := s.Get(ctx, q.Workspace, q.Endpoint)
	if err != nil || endpoint.Off != "" {
		return Verdict{}, unavailable().Because(err)
	}
	body, err := message{q.Type, q.At.UTC().Truncate(time.Millisecond), q.Data}.encode()
	if err != nil {
		return Verdict{}, err
	}
	stored, _ := s.breakers.LoadOrStore(endpoint.ID, &breaker{})
	gate := stored.(*breaker)
	if !gate.enter(s.Now()) {
		return Verdict{}, unavailable()
	}
	attempt := s.call(ctx, endpoint, q.ID, body, q.Limit)
	var verdict struct {
		Pass    *bool
		Message string
	}
	// Only a plain yes passes: an endpoint that takes any webhook with a 200 has checked nothing.
	answered := attempt.Succeeded() && json.Unmarshal(attempt.body, &verdict) == nil && verdict.Pass != nil
	if first := gate.leave(s.Now(), answered); first {
		s.Log.Warn("the host gave no verdict", "endpoint", endpoint.Name, "type", q.Type, "outcome", attempt.Outcome(i18n.English))
	}
	if !answered {
		return Verdict{}, unavailable()
	}
	return Verdict{*verdict.Pass, excerpt.Of(strings.TrimSpace(verdict.Message), maxMessageChars)}, nil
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
