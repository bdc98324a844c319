// Package visitor owns who is looking at a published page: a participant whom the host site
// vouched for, a guest, or nobody. It also owns the trip to the host's login and back.
package visitor

import (
	"context"
	"crypto/rand"
	"net/url"
	"strconv"
	"strings"
	"time"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/internal/secret"
	"waggle/models/identity"
	"waggle/models/merge"
)

const (
	// hostLifetime is short because Waggle never hears that someone signed out of the host.
	hostLifetime   = 24 * time.Hour
	provenLifetime = 30 * 24 * time.Hour
	// guestLifetime is the longest that browsers keep a cookie.
	guestLifetime = 400 * 24 * time.Hour
	guestWindow   = 24 * time.Hour
)

// Visitors recognises visitors by signed cookies.
type Visitors struct {
	workspaces  *identity.Workspaces
	signingKeys *identity.SigningKeys
	profiles    *identity.Profiles
	guests      *merge.Guests
	limiter     hot.Limiter
	consentKey  []byte
	host, guest pass
}

// New makes the Visitors of one node.
func New(workspaces *identity.Workspaces, signingKeys *identity.SigningKeys, profiles *identity.Profiles, guests *merge.Guests, limiter hot.Limiter, root *secret.Secret) *Visitors {
	return &Visitors{
		workspaces: workspaces, signingKeys: signingKeys, profiles: profiles, guests: guests, limiter: limiter, consentKey: root.Derive("guest consent"),
		host:  pass{"waggle_participant_", root.Derive("participant cookie"), hostLifetime},
		guest: pass{"waggle_guest_", root.Derive("guest cookie"), guestLifetime},
	}
}

// Workspace is the workspace with that slug, as it was at most a second ago.
func (v *Visitors) Workspace(ctx context.Context, slug string) (identity.Workspace, error) {
	return v.workspaces.Cached(ctx, slug)
}

// Current is the host's participant, or else the guest, or else nobody.
func (v *Visitors) Current(c *route.Call, workspace identity.Workspace) identity.Participant {
	if id, kid := v.host.read(c, workspace); id != "" && !v.isRetired(c.UserContext(), workspace, kid) {
		return identity.Participant{ID: id}
	}
	return v.guestIn(c, workspace)
}

// isRetired signs out those who came in by a key that may have leaked. The demo's stand-in has no key.
// While the store cannot be asked, a participant stays who they are and does not turn into a guest.
func (v *Visitors) isRetired(ctx context.Context, workspace identity.Workspace, kid string) bool {
	if kid == "" {
		return false
	}
	_, err := v.signingKeys.Find(ctx, workspace.ID, kid)
	return fault.Is(err, fault.Invalid)
}

// Admit makes a new guest. It is a LimitReached fault when the caller's address has brought too many today.
func (v *Visitors) Admit(c *route.Call, workspace identity.Workspace) (identity.Participant, error) {
	if v.HasSignedInBefore(c, workspace) {
		return identity.Participant{}, fault.New(fault.NotSignedIn, "guest.error.signInAgain")
	}
	key := "guests:" + strconv.FormatInt(workspace.ID, 10) + ":" + c.Address()
	if _, ok := v.limiter.Allow(c.UserContext(), key, workspace.GuestLimit, guestWindow); !ok {
		return identity.Participant{}, fault.New(fault.LimitReached, "visitor.error.tooManyGuests")
	}
	guest := identity.Participant{ID: strings.ToLower(rand.Text()), Guest: true}
	return guest, v.guest.give(c, workspace, guest.ID, "")
}

// SignInHref is a local address that leads to the host's login and back to returnPath.
// It is empty when the workspace has no login.
func (v *Visitors) SignInHref(workspace identity.Workspace, returnPath string) string {
	if workspace.LoginURL == "" && !workspace.Demo {
		return ""
	}
	return href(workspace, "/sign-in", returnPath)
}

// EntryPath is where a host sends a visitor with a token.
func EntryPath(workspace identity.Workspace) string { return "/v/" + workspace.Slug + "/enter" }

func href(workspace identity.Workspace, path, next string) string {
	return "/v/" + workspace.Slug + path + "?next=" + url.QueryEscape(next)
}
