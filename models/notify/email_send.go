package notify

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/textproto"
	"slices"
	"strconv"
	"strings"

	"github.com/wneessen/go-mail"
	"github.com/wneessen/go-mail/smtp"

	"waggle/internal/guard"
)

// mail sends the parcels in turn over one connection. If that breaks, the rest are left untried.
func (s *Notices) mail(ctx context.Context, channel Channel, parcels []*parcel) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	client, session, failed := s.dialMail(ctx, channel)
	if failed != nil {
		failAll(parcels, failed)
		return
	}
	for _, each := range parcels {
		message, err := s.compose(channel, each.Delivery)
		if err != nil {
			each.attempt = finalFailure("address")
			continue
		}
		// Once the server has taken it, an error is about tidying up, and a retry would send it twice.
		if err = client.SendWithSMTPClient(session, message); message.IsDelivered() {
			each.attempt = &Attempt{Answer: message.ServerResponse()}
		} else {
			each.attempt = mailFailure(err)
		}
		if err != nil && (each.attempt.Code == 0 || each.attempt.Code == smtpClosing) {
			return
		}
	}
	_ = client.CloseWithSMTPClient(session) // every message has its answer
}

// dialMail opens a session, which ends with ctx.
func (s *Notices) dialMail(ctx context.Context, channel Channel) (*mail.Client, *smtp.Client, *Attempt) {
	settings := channel.Settings.Email
	secure := &tls.Config{ServerName: settings.Host, RootCAs: s.MailRoots, MinVersion: tls.VersionTLS12}
	dial := func(dialling context.Context, _, _ string) (net.Conn, error) {
		conn, err := guard.Dialer(s.AllowPrivate, callTimeout).DialContext(dialling, "tcp", net.JoinHostPort(settings.Host, strconv.Itoa(settings.PortInUse())))
		if err != nil {
			return nil, err
		}
		// The library neither watches a context after dialling, nor closes a connection whose greeting or login failed.
		context.AfterFunc(ctx, func() { conn.Close() })
		if settings.Security == "tls" {
			return tls.Client(conn, secure), nil
		}
		return conn, nil
	}
	options := []mail.Option{mail.WithDialContextFunc(dial), mail.WithTimeout(callTimeout), mail.WithTLSConfig(secure), mail.WithTLSPolicy(mail.NoTLS), mail.WithoutNoop()}
	if settings.Security == "starttls" {
		options = append(options, mail.WithTLSPolicy(mail.TLSMandatory))
	}
	if settings.Username != "" {
		password, err := s.Secret.Open(channel.label("secret"), channel.Secret)
		if err != nil {
			return nil, nil, &Attempt{Failure: "secret"}
		}
		options = append(options, mail.WithSMTPAuthCustom(&mailLogin{settings: settings, password: password}))
	}
	client, err := mail.NewClient(settings.Host, options...)
	if err != nil {
		return nil, nil, mailFailure(err)
	}
	session, err := client.DialToSMTPClientWithContext(ctx)
	if err != nil {
		return nil, nil, mailFailure(err)
	}
	return client, session, nil
}

// mailLogin is PLAIN, or LOGIN for a server that offers only that. The library can choose by itself,
// but takes a connection from our own dialer for one without TLS, and so would refuse both.
type mailLogin struct {
	smtp.Auth
	settings EmailSettings
	password string
}

func (l *mailLogin) Start(server *smtp.ServerInfo) (string, []byte, error) {
	l.Auth = smtp.PlainAuth("", l.settings.Username, l.password, l.settings.Host, false)
	if !slices.Contains(server.Auth, "PLAIN") && slices.Contains(server.Auth, "LOGIN") {
		l.Auth = smtp.LoginAuth(l.settings.Username, l.password, l.settings.Host, false)
	}
	return l.Auth.Start(server)
}

const (
	smtpClosing       = 421
	smtpLoginRequired = 530
	smtpLoginRefused  = 535
)

func mailFailure(err error) *Attempt {
	var failed Attempt
	if reply, ok := errors.AsType[*textproto.Error](err); ok {
		failed.Code, failed.Answer = reply.Code, reply.Msg
	} else if refusal, ok := errors.AsType[*mail.SendError](err); ok && refusal.ErrorCode() != 0 {
		// The library gives the reply only inside its own sentence. What it adds may name addresses of our network.
		_, said, _ := strings.Cut(refusal.Error(), strconv.Itoa(refusal.ErrorCode())+" ")
		for _, addition := range []string{", affected ", ", read tcp", ", write tcp"} {
			said, _, _ = strings.Cut(said, addition)
		}
		failed.Code, failed.Answer = refusal.ErrorCode(), strings.Trim(said, `"`)
	}
	_, notTLS := errors.AsType[tls.RecordHeaderError](err)
	switch failed.final = failed.Code >= 500; {
	case failed.Code == smtpLoginRequired, failed.Code == smtpLoginRefused:
		failed.Failure, failed.final = "login", false // an admin can mend it before the retries run out
	case failed.final:
		failed.Failure = "rejected"
	case failed.Code != 0:
		failed.Failure = "deferred"
	case notTLS, strings.Contains(err.Error(), "does not support STARTTLS"):
		failed.Failure = "encryption"
	default:
		failed.Failure = guard.Failure(err)
	}
	return &failed
}
