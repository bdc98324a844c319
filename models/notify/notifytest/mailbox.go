// Package notifytest has stand-ins on loopback for a mail server and for WeChat's API.
package notifytest

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"mime"
	"mime/quotedprintable"
	"net"
	"net/http/httptest"
	"net/mail"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/emersion/go-sasl"
	"github.com/emersion/go-smtp"

	"waggle/internal/testenv"
	"waggle/models/notify"
)

// MailUser and MailPassword are what a Mailbox with encryption wants.
const (
	MailUser     = "postman"
	MailPassword = "a password for mail"
)

// Mail is a message as its reader would see it.
type Mail struct {
	// To are the recipients of its envelope.
	To            []string
	Header        mail.Header
	Subject, Body string
}

// Mailbox is an SMTP server that keeps what it takes.
type Mailbox struct {
	// Settings lead to it, and Roots vouch for its certificate.
	Settings notify.EmailSettings
	Roots    *x509.CertPool

	mu       sync.Mutex
	mails    []Mail
	refusals map[string]int
}

// NewMailbox serves until the test ends. Security is "none", "starttls" or "tls".
func NewMailbox(t testing.TB, security string) *Mailbox {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	testenv.Require(t, err)
	box := &Mailbox{Roots: x509.NewCertPool(), refusals: map[string]int{}, Settings: notify.EmailSettings{
		Host: "127.0.0.1", Port: listener.Addr().(*net.TCPAddr).Port, Security: security, From: "notices@example.com", FromName: "Trip desk", Language: "en",
	}}
	server := smtp.NewServer(smtp.BackendFunc(func(*smtp.Conn) (smtp.Session, error) {
		return &mailSession{box: box, admitted: security == "none"}, nil
	}))
	server.ErrorLog = log.New(io.Discard, "", 0)
	if security != "none" {
		lender := httptest.NewTLSServer(nil) // its certificate is good for 127.0.0.1
		lender.Close()
		box.Roots.AddCert(lender.Certificate())
		box.Settings.Username, box.Settings.Password = MailUser, MailPassword
		server.TLSConfig = &tls.Config{Certificates: lender.TLS.Certificates, MinVersion: tls.VersionTLS12}
	}
	if security == "tls" {
		listener = tls.NewListener(listener, server.TLSConfig)
	}
	var serving sync.WaitGroup
	serving.Go(func() { _ = server.Serve(listener) })
	t.Cleanup(func() {
		_, _ = server.Close(), listener.Close()
		serving.Wait()
	})
	return box
}

// Refuse answers mail for the address with the reply code from now on. Zero takes it again.
func (b *Mailbox) Refuse(address string, code int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.refusals[address] = code
}

// Mails are all that it has taken, oldest first.
func (b *Mailbox) Mails() []Mail {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.mails)
}

type mailSession struct {
	box      *Mailbox
	admitted bool
	to       []string
}

func (*mailSession) AuthMechanisms() []string { return []string{sasl.Plain} }
func (*mailSession) Logout() error            { return nil }
func (s *mailSession) Reset()                 { s.to = nil }

func (s *mailSession) Auth(string) (sasl.Server, error) {
	return sasl.NewPlainServer(func(_, user, password string) error {
		if s.admitted = user == MailUser && password == MailPassword; !s.admitted {
			return smtp.ErrAuthFailed
		}
		return nil
	}), nil
}

func (s *mailSession) Mail(string, *smtp.MailOptions) error {
	if !s.admitted {
		return &smtp.SMTPError{Code: 530, Message: "Log in first"}
	}
	return nil
}

func (s *mailSession) Rcpt(to string, _ *smtp.RcptOptions) error {
	s.box.mu.Lock()
	defer s.box.mu.Unlock()
	if code := s.box.refusals[to]; code != 0 {
		return &smtp.SMTPError{Code: code, EnhancedCode: smtp.NoEnhancedCode, Message: "Not for this mailbox"}
	}
	s.to = append(s.to, to)
	return nil
}

func (s *mailSession) Data(data io.Reader) error {
	message, err := mail.ReadMessage(data)
	if err != nil {
		return err
	}
	subject, err := new(mime.WordDecoder).DecodeHeader(message.Header.Get("Subject"))
	if err != nil {
		return err
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	if err != nil {
		return err
	}
	s.box.mu.Lock()
	defer s.box.mu.Unlock()
	s.box.mails = append(s.box.mails, Mail{s.to, message.Header, subject, strings.ReplaceAll(string(body), "\r\n", "\n")})
	return nil
}
