// Package notify owns notices to people who are away from the console: a workspace's channels,
// each member's choices, and the queue that is also the log. It knows nothing of what notices are about.
package notify

import (
	"crypto/x509"
	"log/slog"
	"net/http"
	"net/netip"
	"time"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/guard"
	"waggle/internal/hot"
	"waggle/internal/i18n"
	"waggle/internal/secret"
	"waggle/models/identity"
	"waggle/models/webhook"
)

// Notice is one thing to tell.
type Notice struct {
	Workspace int64
	// Key, with the recipient, makes a repeated Send harmless while the log keeps the first. It has up to 64 bytes.
	Key string
	// Kind, such as "trip.opened", is passed on to webhooks and shown in the log.
	Kind string
	To   Recipient
	// Title and Body are rendered in the recipient's language when they are queued.
	Title, Body i18n.Text
	// Path is a console path below the workspace, such as "/board#trip-w1x". A notice without one has no link.
	Path string
	// Expires, unless zero, is when the notice is no longer worth sending.
	Expires time.Time
}

// Recipient is one person, or all members who may do something.
type Recipient struct {
	// Email is a person's, who may or may not be a member.
	Email string
	// ID is the host's own id for them, for the webhook channel. Either may be empty.
	ID string
	// Can, instead of those, means every member whose role has the permission.
	Can identity.Permission
}

// Config is what Notices stand on.
type Config struct {
	Store    *db.DB
	Secret   *secret.Secret
	Webhooks *webhook.Webhooks
	Limiter  hot.Limiter
	Log      *slog.Logger
	Now      func() time.Time
	// AllowPrivate are the networks that may be called although they are not public.
	AllowPrivate []netip.Prefix
	// Offline queues and sends nothing.
	Offline bool
	// PublicURL starts every link. Without it, a link starts with the origin at which its channel was saved.
	PublicURL string
	// MailRoots vouch for mail servers' certificates. Nil means the system's.
	MailRoots *x509.CertPool
}

// Notices queues and sends every workspace's notices.
type Notices struct {
	Config
	client *http.Client
	// tickets are by the revision of their channel.
	tickets cache.Cache[string, knownTicket]
}

// callTimeout is how long WeChat or a mail server has for one step.
const callTimeout = 15 * time.Second

// New makes Notices that send nothing until Run.
func New(config Config) *Notices {
	return &Notices{Config: config, client: guard.Client(config.AllowPrivate, callTimeout), tickets: cache.New[string, knownTicket](cache.Bounds{Size: 1000, FreshFor: ticketRecall})}
}
