package notify

import (
	"cmp"
	"time"

	"waggle/internal/excerpt"
	"waggle/internal/i18n"
	"waggle/models/webhook"
)

// forward makes a letter's webhooks. Their fields are part of the API.
func (s *Notices) forward(l letter, endpoints []webhook.Endpoint) []webhook.Notice {
	type words struct {
		Title string `json:"title"`
		Body  string `json:"body"`
	}
	type recipient struct {
		Email string `json:"email,omitempty"`
		ID    string `json:"id,omitempty"`
	}
	// The host knows the language of those who are not members, and Waggle does not.
	translations := map[i18n.Lang]words{}
	for _, lang := range i18n.Langs() {
		translations[lang] = words{excerpt.Of(oneLine(l.notice.Title.In(lang)), maxTitleChars), excerpt.Of(plain(l.notice.Body.In(lang)), maxBodyChars)}
	}
	notices := make([]webhook.Notice, len(endpoints))
	for i, endpoint := range endpoints {
		data := map[string]any{
			"kind": l.Kind, "key": l.notice.Key, "to": recipient{l.reader.email, l.reader.hostID},
			"language": l.Language, "title": l.Title, "body": l.Body, "translations": translations,
		}
		if link := s.link(endpoint.Origin, l.Delivery); link != "" {
			data["link"] = link
		}
		if !l.notice.Expires.IsZero() {
			data["expires"] = l.notice.Expires.UTC().Truncate(time.Millisecond)
		}
		notices[i] = webhook.Notice{Endpoint: endpoint, ID: l.MessageID, Data: data}
	}
	return notices
}

// link is empty rather than relative, which would lead nowhere from a mailbox.
func (s *Notices) link(savedAt string, delivery Delivery) string {
	origin := cmp.Or(s.PublicURL, savedAt)
	if origin == "" || delivery.Path == "" {
		return ""
	}
	return origin + delivery.Path
}
