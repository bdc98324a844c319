package notify

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha1" //nolint:gosec // WeChat prescribes it
	"fmt"
	"net/url"
	"time"

	"waggle/internal/fault"
)

// ticketRecall is how long a node goes by what it last learnt of a ticket, a failure too. A crowd then costs WeChat's quota next to nothing.
const ticketRecall = 10 * time.Second

// Card is what a page needs to set its share card.
type Card struct {
	SDK string `json:"sdk"`
	// Config is for wx.config.
	Config struct {
		AppID     string `json:"appId"`
		Timestamp int64  `json:"timestamp"`
		Nonce     string `json:"nonceStr"`
		Signature string `json:"signature"`
	} `json:"config"`
}

type knownTicket struct {
	text   string
	failed *Attempt
}

// SignCard lets the page at address, which has no fragment, act for the workspace's account. The caller checks that the page is the workspace's.
func (s *Notices) SignCard(ctx context.Context, workspace int64, address string) (card Card, err error) {
	channel, err := s.OfficialAccount(ctx, workspace)
	if err != nil {
		return card, err
	}
	known, err := s.tickets.Get(ctx, channel.Revision, func(ctx context.Context) (knownTicket, error) {
		shared, failed, err := s.shared(ctx, channel, jsapiTicket(s), token{})
		return knownTicket{shared.plain, failed}, err
	})
	if err != nil {
		return card, fault.Of(fault.Overloaded).Because(err)
	} else if known.text == "" {
		return card, fault.New(fault.Conflict, "hosting.error.ticket", "reason", cmp.Or(known.failed, &Attempt{Failure: "busy"}).Outcome)
	}
	card.SDK = channel.forBrowser(wechatFiles, address) + WeChatSDKPath
	config := &card.Config
	config.AppID, config.Timestamp, config.Nonce = channel.Settings.WeChat.AppID, s.Now().Unix(), rand.Text()
	config.Signature = CardSignature(known.text, config.Nonce, config.Timestamp, address)
	return card, nil
}

// CardSignature is the JS-SDK's: the fields in order of name, with nothing escaped.
func CardSignature(ticket, nonce string, timestamp int64, address string) string {
	signed := fmt.Appendf(nil, "jsapi_ticket=%s&noncestr=%s&timestamp=%d&url=%s", ticket, nonce, timestamp, address)
	return fmt.Sprintf("%x", sha1.Sum(signed)) //nolint:gosec // WeChat prescribes it
}

func jsapiTicket(s *Notices) credential {
	return credential{
		column: "ticket", renewalColumn: "ticket_renewal_milli", fetch: s.fetchTicket,
		of: func(c Channel) (string, int64, int64) { return c.Ticket, c.TicketUntilMilli, c.TicketRenewalMilli },
	}
}

// fetchTicket renews a stale access token once.
func (s *Notices) fetchTicket(ctx context.Context, channel Channel) (answer wechatAnswer, failed *Attempt) {
	var used token
	for range 2 {
		if used, failed, _ = s.token(ctx, channel, used); used.plain == "" {
			return answer, cmp.Or(failed, &Attempt{Failure: "busy"})
		}
		answer, failed = s.callWeChat(ctx, channel, "/cgi-bin/ticket/getticket?access_token="+url.QueryEscape(used.plain)+"&type=jsapi", nil)
		if failed == nil || failed.Failure != staleToken {
			break
		}
	}
	if answer.Token = answer.Ticket; failed == nil && (answer.Token == "" || len(answer.Token) > maxTokenBytes) {
		failed = &Attempt{Failure: "notWeChat"}
	}
	return answer, failed
}
