package notify

import (
	"cmp"
	"context"
	"net/netip"
	"regexp"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/guard"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

// EmailSettings name a mail server, and whom its mail is from.
type EmailSettings struct {
	Host     string    `json:"host" field:"required,max=200"`
	Port     int       `json:"port,omitempty" field:"max=65535" doc:"587, 465 or 25 by default, as security has it."`
	Security string    `json:"security" field:"options=starttls|tls|none,default=starttls" doc:"starttls, tls or none."`
	Username string    `json:"username"`
	Password string    `json:"password,omitempty" field:"password" doc:"Never given back. Leave it out to keep it, while the server and the user stay the same."`
	From     string    `json:"from" field:"required,email"`
	FromName string    `json:"fromName" field:"max=80"`
	Language i18n.Lang `json:"language" field:"options=en|zh,default=en" doc:"For recipients who have chosen none: en or zh."`
	Paused   bool      `json:"paused"`
}

// EmailSchema describes EmailSettings.
func EmailSchema() field.Typed[EmailSettings] { return field.For[EmailSettings]("notice.email") }

// PortInUse is the one that is set, or the usual one.
func (e EmailSettings) PortInUse() int {
	return cmp.Or(e.Port, map[string]int{"starttls": 587, "tls": 465}[e.Security], 25)
}

var hostName = regexp.MustCompile(`^[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]+)*\.?$`)

// SaveEmail sets the workspace's mail server. Origin is where the caller reached Waggle.
func (s *Notices) SaveEmail(ctx context.Context, actor identity.Actor, origin string, settings EmailSettings) (Channel, error) {
	_, notLiteral := netip.ParseAddr(settings.Host)
	switch {
	case notLiteral != nil && !hostName.MatchString(settings.Host):
		return Channel{}, fault.InField("host", "notice.error.host")
	case guard.RefusesLiteral(settings.Host, s.AllowPrivate):
		return Channel{}, fault.InField("host", "webhook.failure.private")
	case settings.Username == "" && settings.Password != "":
		return Channel{}, fault.InField("username", "notice.error.username")
	case settings.Username != "" && settings.Security == "none":
		return Channel{}, fault.InField("security", "notice.error.clearPassword")
	}
	password := settings.Password
	settings.Password, settings.FromName = "", oneLine(settings.FromName)
	next := Channel{Kind: Email, Settings: Settings{Email: settings}, Origin: origin, Paused: settings.Paused}
	return s.save(ctx, actor, next, password, func(old Channel) (string, error) {
		// Were it kept for another server, whoever runs that one could read it.
		switch before := old.Settings.Email; {
		case settings.Username == "":
			return "", nil
		case before.Host != settings.Host || before.PortInUse() != settings.PortInUse() || before.Username != settings.Username:
			return "", fault.InField("password", "notice.error.password")
		}
		return old.Secret, nil
	})
}
