package notify

import (
	"encoding/base64"
	"errors"
	netmail "net/mail"
	"slices"
	"strings"
	"time"

	"github.com/wneessen/go-mail"
)

// compose makes plain text only, so nothing that a user wrote can become markup.
func (s *Notices) compose(channel Channel, delivery Delivery) (*mail.Msg, error) {
	// A recipient comes from the caller unchecked, and may be a list, or a name with another address.
	to, err := netmail.ParseAddress(delivery.Recipient)
	if err != nil || to.Address != delivery.Recipient {
		return nil, errors.New("the recipient is not one address")
	}
	settings, message := channel.Settings.Email, mail.NewMsg(mail.WithNoDefaultUserAgent())
	message.FromMailAddress(&netmail.Address{Name: settings.FromName, Address: settings.From})
	message.ToMailAddress(to)
	message.Subject(literalSubject(delivery.Title))
	message.SetDateWithValue(time.UnixMilli(delivery.CreatedMilli).UTC())
	// The same in every attempt, so that a mailbox can drop a repeat.
	message.SetMessageIDWithValue(delivery.MessageID + settings.From[strings.LastIndex(settings.From, "@"):])
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	parts := []string{delivery.Title, delivery.Body, s.link(channel.Origin, delivery)}
	if delivery.UserID != 0 {
		parts = append(parts, "-- \n"+delivery.Language.T("notice.email.footer"))
	}
	if delivery.OptOut != "" {
		parts = append(parts, "-- \n"+delivery.Language.T("push.email.footer", "link", delivery.OptOut))
		message.SetListUnsubscribe(delivery.OptOut)
	}
	if strings.HasPrefix(delivery.OptOut, "https:") { // RFC 8058 allows one click only over HTTPS
		message.SetGenHeader(mail.HeaderListUnsubscribePost, "List-Unsubscribe=One-Click")
	}
	message.SetBodyString(mail.TypeTextPlain, strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n")+"\n")
	return message, nil
}

// literalSubject encodes a title that looks encoded. The library leaves ASCII alone, so a reader would decode it into other words.
func literalSubject(title string) string {
	if !strings.Contains(title, "=?") {
		return title
	}
	var words []string
	for some := range slices.Chunk([]rune(title), 11) { // a word has at most 75 characters
		words = append(words, "=?UTF-8?b?"+base64.StdEncoding.EncodeToString([]byte(string(some)))+"?=")
	}
	return strings.Join(words, " ")
}
