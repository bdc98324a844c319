package signin

import (
	"context"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/notify"
)

const (
	// CodeType is the type of the webhook that asks the host to text a code. Its fields are part of the API.
	CodeType = "sms.code"
	// sendsAtOnce bounds the visitors on a node who are waiting for a mail server or an endpoint.
	sendsAtOnce = 64
	// sendTimeout is below the 15 s after which a page gives up, so the visitor hears what happened.
	sendTimeout = 10 * time.Second
)

// deliver passes the queues by, because they keep what they send. Of a failure it logs only the kind: an answer may quote the code.
func (s *Codes) deliver(ctx context.Context, setup Setup, request Request, code string) error {
	select {
	case s.sending <- struct{}{}:
		defer func() { <-s.sending }()
	default:
		return fault.Of(fault.Overloaded)
	}
	ctx, cancel := context.WithTimeout(ctx, sendTimeout)
	defer cancel()
	words := func(part string) string {
		return request.Lang.T("signin.message."+part, "code", code, "name", request.Workspace.Name, "minutes", int(Lifetime.Minutes()),
			"purpose", i18n.M("signin.message.for."+string(request.Purpose)))
	}
	if request.Contact.Way() == Email {
		attempt, err := s.on.Notices.MailNow(ctx, request.Workspace.ID, notify.Mail{To: string(request.Contact), Lang: request.Lang, Title: words("title"), Body: words("body")})
		if err != nil || attempt.Succeeded() {
			return err
		}
		return s.unsent(request, attempt.Failure, attempt.Code)
	}
	attempt, err := s.on.Webhooks.CallNow(ctx, request.Workspace.ID, setup.SMSEndpoint, CodeType, map[string]any{
		"to": request.Contact, "code": code, "purpose": request.Purpose, "language": request.Lang, "text": words("sms"),
		"expires": s.on.Now().Add(Lifetime).UTC().Truncate(time.Second),
	})
	if err != nil || attempt.Succeeded() {
		return err
	}
	return s.unsent(request, attempt.Failure, attempt.Status)
}

func (s *Codes) unsent(request Request, failure string, status int) error {
	s.on.Log.Warn("a one-time code was not sent", "workspace", request.Workspace.Slug, "way", request.Contact.Way(), "failure", failure, "status", status)
	if failure == "rejected" || status == 422 {
		return fault.InField(ContactField, "signin.error.refused")
	}
	return fault.New(fault.Overloaded, "signin.error.unsent")
}
