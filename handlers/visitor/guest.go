package visitor

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"time"

	"waggle/handlers/route"
	"waggle/models/identity"
)

const (
	// signedInMark stands in the guest's pass, in place of a key's id, once someone has signed in with this browser.
	// Without it, signing out would be one tap away from a new guest with new plays.
	signedInMark = "signed-in"
	markLifetime = 30 * 24 * time.Hour
	consentParam = "guest"
)

// guestIn is the browser's guest, or nobody.
func (v *Visitors) guestIn(c *route.Call, workspace identity.Workspace) identity.Participant {
	if id, mark := v.guest.read(c, workspace); id != "" && mark != signedInMark {
		return identity.Participant{ID: id, Guest: true}
	}
	return identity.Participant{}
}

// HasSignedInBefore reports whether the browser may no longer play as a guest.
func (v *Visitors) HasSignedInBefore(c *route.Call, workspace identity.Workspace) bool {
	_, mark := v.guest.read(c, workspace)
	return mark == signedInMark
}

// endGuest gives the heir whatever the browser's guest has, and marks the browser.
func (v *Visitors) endGuest(c *route.Call, workspace identity.Workspace, heir identity.Participant) error {
	if guest := v.guestIn(c, workspace); guest.Guest {
		if err := v.guests.Merge(c.UserContext(), workspace.ID, guest, heir); err != nil {
			return err
		}
	}
	mark := v.guest
	mark.lifetime = markLifetime
	return mark.give(c, workspace, signedInMark, signedInMark)
}

// consent is known only to the guest's own browser, and is empty for nobody.
func (v *Visitors) consent(c *route.Call, workspace identity.Workspace) string {
	guest := v.guestIn(c, workspace)
	if !guest.Guest {
		return ""
	}
	signer := hmac.New(sha256.New, v.consentKey)
	signer.Write([]byte(guest.ID))
	return hex.EncodeToString(signer.Sum(nil)[:12])
}

// ConsentQuery ends an address that leads back from a sign-in which the guest began.
func (v *Visitors) ConsentQuery(c *route.Call, workspace identity.Workspace) string {
	if consent := v.consent(c, workspace); consent != "" {
		return "&" + consentParam + "=" + consent
	}
	return ""
}

// needsConsent is true when a guest arrives by a link that a stranger could have sent, with a token for the stranger's own account.
func (v *Visitors) needsConsent(c *route.Call, workspace identity.Workspace) bool {
	consent := v.consent(c, workspace)
	return consent != "" && slices.Contains([]string{"cross-site", "none"}, c.Get("Sec-Fetch-Site")) && !hmac.Equal([]byte(c.Query(consentParam)), []byte(consent))
}
