package notify

import (
	"cmp"
	"context"
	"crypto/hmac"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

// bindsATicket bounds the calls to WeChat that one member's tickets cause while they last.
const bindsATicket = 10

// Binding is what a good ticket stands for.
type Binding struct {
	Workspace identity.Workspace
	Member    identity.Member
	// Done means that the ticket has been used. It then does nothing more.
	Done bool

	channel Channel
	ticket  ticket
	text    string
}

func badTicket() error { return fault.New(fault.NotFound, "notice.error.ticket") }

// Binding checks a ticket.
func (s *Notices) Binding(ctx context.Context, text string) (b Binding, err error) {
	var ok bool
	tx := s.Store.Read(ctx)
	if b.ticket, ok = claimedTicket(text); !ok || b.ticket.ExpiresUnix <= s.Now().Unix() {
		return b, badTicket()
	}
	if b.channel, err = findChannel(tx, b.ticket.Workspace, WeChat); err != nil {
		return b, err
	}
	if b.text = s.signTicket(b.channel, b.ticket); b.channel.Kind == "" || !hmac.Equal([]byte(text), []byte(b.text)) {
		return Binding{}, badTicket()
	}
	members, err := identity.MembersByID(tx, b.ticket.Workspace, b.ticket.User)
	if err != nil || len(members) == 0 {
		return Binding{}, cmp.Or(err, badTicket())
	}
	chosen, err := findPerson(tx, b.ticket.Workspace, b.ticket.User)
	if err != nil {
		return b, err
	}
	// WeChat's browser may load the page after authorization twice, and the second time must not look like a failure.
	b.Member, b.Done = members[0], uint32(chosen.Bindings) == b.ticket.Bindings+1 && chosen.boundTo(b.channel)
	if !b.Done && uint32(chosen.Bindings) != b.ticket.Bindings {
		return Binding{}, badTicket()
	}
	b.Workspace, err = identity.WorkspaceByID(tx, b.ticket.Workspace)
	return b, err
}

// AuthorizeURL leads through WeChat to back, with the query parameters code and state.
func (b Binding) AuthorizeURL(back string) string {
	return b.channel.AuthorizeURL(back, "snsapi_base", b.text)
}

// Bind asks WeChat whose code it is, and sends the ticket's member their notices there.
// Lang becomes their language if they have chosen none.
func (s *Notices) Bind(ctx context.Context, text, code string, lang i18n.Lang) (Binding, error) {
	b, err := s.Binding(ctx, text)
	if err != nil || b.Done {
		return b, err
	}
	if wait, ok := s.Limiter.Allow(ctx, "notice-bind:"+b.Workspace.Slug+":"+b.Member.Email, bindsATicket, TicketLifetime); !ok {
		return b, fault.Of(fault.RateLimited).After(wait)
	}
	user, err := s.Identify(ctx, b.channel, code)
	if err != nil {
		return b, err
	}
	actor := identity.Session{UserID: b.Member.ID, Name: b.Member.Name}.As(identity.Membership{Workspace: b.Workspace, Role: b.Member.Role})
	err = s.changePerson(ctx, actor, func(tx *gorm.DB, chosen *person) error {
		if uint32(chosen.Bindings) != b.ticket.Bindings { // another phone was quicker
			return badTicket()
		}
		chosen.AppID, chosen.OpenID, chosen.BoundMilli = b.channel.Settings.WeChat.AppID, user.OpenID, s.Now().UnixMilli()
		chosen.Language, chosen.Bindings = cmp.Or(chosen.Language, lang), chosen.Bindings+1
		return actor.Record(tx, "notice.bound", b.Member.Email, nil, nil)
	})
	b.Done = err == nil
	return b, err
}

// Unbind stops the actor's notices by WeChat, those that are waiting too.
func (s *Notices) Unbind(ctx context.Context, actor identity.Actor, email string) error {
	return s.changePerson(ctx, actor, func(tx *gorm.DB, chosen *person) error {
		if chosen.OpenID == "" {
			return nil
		}
		chosen.AppID, chosen.OpenID, chosen.BoundMilli, chosen.Bindings = "", "", 0, chosen.Bindings+1
		return actor.Record(tx, "notice.unbound", email, nil, nil)
	})
}
