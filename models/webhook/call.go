package webhook

import (
	"context"
	"io"
	"net/http"
	"strconv"
	"strings"
	"time"

	standard "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"waggle/internal/guard"
	"waggle/internal/i18n"
)

const (
	// SendTimeout is how long an endpoint has to answer a webhook.
	SendTimeout = 15 * time.Second
	// maxAnswerBytes is how much of an answer is read, and keptAnswerBytes how much of it the log keeps.
	maxAnswerBytes  = 16 << 10
	keptAnswerBytes = 300
)

// Attempt is one call. Its JSON is a stored format.
type Attempt struct {
	At     time.Time `json:"at"`
	Millis int64     `json:"millis"`
	Status int       `json:"status,omitempty" doc:"The HTTP status. Absent when no answer came."`
	// Failure is described by the string "webhook.failure.<failure>".
	Failure string `json:"failure,omitempty" doc:"Why no answer came: private, timeout, name, certificate, connection or secret."`
	Answer  string `json:"answer,omitempty" doc:"The start of the answer's body."`

	body       []byte
	retryAfter time.Duration
}

// Succeeded reports whether the endpoint took the call.
func (a Attempt) Succeeded() bool { return a.Failure == "" && a.Status/100 == 2 }

// Outcome says in a few words how it went.
func (a Attempt) Outcome(lang i18n.Lang) string {
	switch {
	case a.Failure != "":
		return lang.T("webhook.failure." + a.Failure)
	case a.Status/100 == 3:
		return lang.T("webhook.failure.redirect", "status", strconv.Itoa(a.Status))
	}
	return strings.TrimSpace(strconv.Itoa(a.Status) + " " + http.StatusText(a.Status))
}

// call posts one signed message.
func (s *Webhooks) call(ctx context.Context, endpoint Endpoint, id, body string, limit time.Duration) (attempt Attempt) {
	started := time.Now()
	attempt.At = s.Now().UTC().Truncate(time.Millisecond)
	defer func() { attempt.Millis = time.Since(started).Milliseconds() }()
	signatures, err := s.sign(endpoint, id, started, body)
	if err != nil {
		s.Log.Error("a webhook cannot be signed", "endpoint", endpoint.Name, "error", err)
		attempt.Failure = "secret"
		return attempt
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint.URL, strings.NewReader(body))
	if err != nil {
		attempt.Failure = guard.Failure(err)
		return attempt
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Waggle")
	request.Header.Set(standard.HeaderWebhookID, id)
	request.Header.Set(standard.HeaderWebhookTimestamp, strconv.FormatInt(started.Unix(), 10))
	request.Header.Set(standard.HeaderWebhookSignature, signatures)
	// An empty value is not sent, but lets the transport try again when a kept connection turns out to be closed.
	request.Header["Idempotency-Key"] = nil
	response, err := s.client.Do(request)
	if err != nil {
		attempt.Failure = guard.Failure(err)
		return attempt
	}
	defer response.Body.Close()
	attempt.Status = response.StatusCode
	attempt.body, _ = io.ReadAll(io.LimitReader(response.Body, maxAnswerBytes)) // the status stands even if the body is cut short
	attempt.Answer = strings.ToValidUTF8(string(attempt.body[:min(len(attempt.body), keptAnswerBytes)]), "")
	if seconds, err := strconv.ParseUint(response.Header.Get("Retry-After"), 10, 31); err == nil {
		attempt.retryAfter = time.Duration(seconds) * time.Second
	} else if until, err := http.ParseTime(response.Header.Get("Retry-After")); err == nil {
		attempt.retryAfter = time.Until(until)
	}
	return attempt
}

func (s *Webhooks) sign(endpoint Endpoint, id string, at time.Time, body string) (string, error) {
	secrets := []string{endpoint.Secret}
	if s.Now().UnixMilli() < endpoint.OldUntilMilli {
		secrets = append(secrets, endpoint.OldSecret)
	}
	signatures := make([]string, len(secrets))
	for i, sealed := range secrets {
		plain, err := s.Secret.Open(endpoint.label(), sealed)
		if err != nil {
			return "", err
		}
		signer, err := standard.NewWebhook(plain)
		if err == nil {
			signatures[i], err = signer.Sign(id, at, []byte(body))
		}
		if err != nil {
			return "", err
		}
	}
	return strings.Join(signatures, " "), nil
}
