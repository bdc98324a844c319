package notify

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"time"

	"waggle/internal/fault"
	"waggle/models/identity"
)

const (
	// TicketLifetime is how long a QR code can bind WeChat.
	TicketLifetime = 10 * time.Minute
	// signatureBytes brings a ticket to 45 bytes, which base32 writes without padding.
	signatureBytes = 17
)

// ticket lets whoever holds it bind WeChat for one member. It travels as the state of
// WeChat's web authorization, which allows only letters and digits, and 128 of them.
type ticket struct {
	Workspace, User int64
	// Bindings is the member's count when the ticket was made, so that it works once.
	Bindings    uint32
	ExpiresUnix int64
}

// Ticket lets a phone bind WeChat for the actor, who is a member.
func (s *Notices) Ticket(ctx context.Context, actor identity.Actor) (string, error) {
	channel, err := s.Channel(ctx, actor.Workspace.ID, WeChat)
	if err != nil {
		return "", err
	} else if channel.Kind == "" {
		return "", fault.New(fault.Conflict, "notice.own.noWeChat")
	}
	chosen, err := findPerson(s.Store.Read(ctx), actor.Workspace.ID, actor.ID)
	if err != nil {
		return "", err
	}
	return s.signTicket(channel, ticket{actor.Workspace.ID, actor.ID, uint32(chosen.Bindings), s.Now().Add(TicketLifetime).Unix()}), nil
}

func (s *Notices) signTicket(channel Channel, t ticket) string {
	raw, _ := binary.Append(nil, binary.BigEndian, t) // it fails only for a type without a fixed size
	mac := hmac.New(sha256.New, s.Secret.Derive("notice tickets"))
	mac.Write(raw)
	mac.Write([]byte(channel.Settings.WeChat.AppID))
	return base32.StdEncoding.EncodeToString(append(raw, mac.Sum(nil)[:signatureBytes]...))
}

// claimedTicket reads what text claims to be. Only signing that again shows whether it is true.
func claimedTicket(text string) (claimed ticket, ok bool) {
	raw, err := base32.StdEncoding.DecodeString(text)
	if err == nil {
		_, err = binary.Decode(raw, binary.BigEndian, &claimed)
	}
	return claimed, err == nil
}
