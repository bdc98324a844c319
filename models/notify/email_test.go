package notify_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
)

func TestMailGoesOutUnderEachKindOfEncryption(t *testing.T) {
	o := embeddedOffice(t)
	for _, security := range []string{"none", "starttls", "tls"} {
		box := o.openMailbox(security)
		o.send(o.notice(outsider))
		o.wantLatest("sent 1")
		got := box.Mails()[0]
		enginetest.Equal(t, got.To, []string{outsider})
		enginetest.Equal(t, got.Header.Get("From"), `"Trip desk" <notices@example.com>`)
		enginetest.Equal(t, got.Header.Get("Message-ID"), "<"+o.log()[0].MessageID+"@example.com>")
		enginetest.Equal(t, got.Body, got.Subject+"\n\nShanghai → Kyoto, party of 2\n\n"+cardLink+"\n")
	}
}

func TestAMailServerThatCannotBeTrustedOrEnteredGetsNothing(t *testing.T) {
	o := embeddedOffice(t)
	secure, open := o.openMailbox("starttls"), notifytest.NewMailbox(t, "none")
	try := func(settings notify.EmailSettings, want string) {
		t.Helper()
		testenv.Require(t, o.saveEmail(settings))
		_, err := o.Notices.Test(t.Context(), o.as[admin], notify.Email, outsider)
		testenv.Require(t, err)
		o.wantLatest("failed 1 " + want)
	}
	mistyped, downgraded := secure.Settings, secure.Settings
	mistyped.Password, downgraded.Port = "mistyped", open.Settings.Port
	try(mistyped, "login")
	try(downgraded, "encryption")
	downgraded.Security = "tls"
	try(downgraded, "encryption")
	o.Notices.MailRoots = open.Roots
	try(secure.Settings, "certificate")
	enginetest.Equal(t, len(secure.Mails())+len(open.Mails()), 0)
}

func TestWhatLooksLikeAHeaderStaysText(t *testing.T) {
	o := embeddedOffice(t)
	box := o.openMailbox("none")
	box.Settings.FromName = "Desk\r\nBcc: other@example.com"
	testenv.Require(t, o.saveEmail(box.Settings))
	const body = "<b>Hello</b>\n.\nRCPT TO:<other@example.com>"
	for title, want := range map[string]string{
		"Hello\r\nBcc: other@example.com": "Hello Bcc: other@example.com",
		"=?UTF-8?q?Other_words?=":         "=?UTF-8?q?Other_words?=",
		strings.Repeat("京都", 40):          strings.Repeat("京都", 40),
	} {
		notice := o.notice(outsider)
		notice.Title, notice.Body = i18n.Verbatim(title), i18n.Verbatim(body)
		o.send(notice)
		got := box.Mails()[len(box.Mails())-1]
		enginetest.Equal(t, got.Subject, want)
		if len(got.To) != 1 || got.Header.Get("Bcc") != "" || !strings.Contains(got.Body, body) || !strings.HasPrefix(got.Header.Get("Content-Type"), "text/plain") {
			t.Errorf("the title %q made %+v", title, got)
		}
	}
	for _, to := range []string{outsider + "\r\nBcc: other@example.com", outsider + ", other@example.com", "Name <other@example.com>"} {
		o.send(o.notice(to))
		o.wantLatest("failed 1 address")
	}
	enginetest.Equal(t, len(box.Mails()), 3)
}

func TestOneRefusedAddressHoldsUpNoOther(t *testing.T) {
	o := embeddedOffice(t)
	box := o.openMailbox("none")
	box.Refuse("gone@example.com", 550)
	o.send(o.notice(outsider), o.notice("gone@example.com"), o.notice(admin))
	log := o.log()
	enginetest.Equal(t, []string{outcome(log[0]), outcome(log[1]), outcome(log[2])}, []string{"sent 1", "failed 1 rejected", "sent 1"})
	enginetest.Equal(t, fmt.Sprint(log[1].Attempts[0].Code, " ", log[1].Attempts[0].Answer), "550 Not for this mailbox")
}

func TestASecretIsSealedAndKeptOnlyForTheSameServer(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		box, wechat := o.openMailbox("starttls"), o.openWeChat()
		mail, account := box.Settings, wechat.Settings
		mail.Password, account.AppSecret = "", ""
		testenv.Require(t, o.saveEmail(mail))
		testenv.Require(t, o.saveWeChat(account))
		o.send(o.notice(viewer))
		enginetest.Equal(t, o.counts(), map[notify.State]int64{notify.Sent: 2})

		channels, _, err := o.Notices.Channels(t.Context(), o.workspace.ID)
		testenv.Require(t, err)
		for _, secret := range []string{box.Settings.Password, wechat.Settings.AppSecret, "tttttttt"} {
			if strings.Contains(fmt.Sprint(channels), secret) {
				t.Errorf("%q is stored in the clear", secret)
			}
		}
		mail.Port, account.APIURL = notifytest.NewMailbox(t, "none").Settings.Port, account.APIURL+"/other"
		enginetest.WantFault(t, o.saveEmail(mail), "Enter the password")
		enginetest.WantFault(t, o.saveWeChat(account), "Enter the AppSecret")
		box.Settings.Security = "none"
		enginetest.WantFault(t, o.saveEmail(box.Settings), "never sent unencrypted")
	})
}

func TestPrivateAddressesAreRefusedUnlessAllowed(t *testing.T) {
	o := embeddedOffice(t)
	box, wechat := o.openMailbox("none"), o.openWeChat()
	strict := o.Notices.Config
	strict.AllowPrivate = nil
	o.Notices = notify.New(strict)
	o.send(o.notice(viewer))
	enginetest.Equal(t, []string{outcome(o.log()[0]), outcome(o.log()[1])}, []string{"pending 1 private", "pending 1 private"})
	enginetest.Equal(t, len(box.Mails())+wechat.Calls().Tokens, 0)
	refusal := i18n.English.T("webhook.failure.private")
	enginetest.WantFault(t, o.saveEmail(box.Settings), refusal)
	enginetest.WantFault(t, o.saveWeChat(wechat.Settings), refusal)
}

func TestARefusedPasswordIsTriedAgain(t *testing.T) {
	o := embeddedOffice(t)
	mistyped := o.openMailbox("starttls").Settings
	mistyped.Password = "mistyped"
	testenv.Require(t, o.saveEmail(mistyped))
	o.send(o.notice(outsider))
	o.wantLatest("pending 1 login")
}
