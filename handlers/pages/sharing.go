package pages

import (
	"net/http"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/models/identity"
)

// SharingParts are what sharing and embedding work with.
type SharingParts struct{}

func (h *handlers) mountSharing(r *route.Router, path string) {
	r.Public(http.MethodGet, path+"/qr", h.visiting(h.ownQR))
}

// ownQR draws the visitor's link for their poster. It takes no text, so that nobody can make codes under this site's name.
func (h *handlers) ownQR(c *route.Call, v visit, who identity.Participant) (err error) {
	var code string
	if v.sheet.Stage.HasInvitations() && who.ID != "" && (!who.Guest || v.campaign.Guests) {
		if code, err = h.Referrals.Code(c.UserContext(), v.workspace.ID, who); err != nil {
			return err
		}
	}
	c.Set(fiber.HeaderContentType, fiber.MIMETextPlainCharsetUTF8)
	return ui.QR(blocks.FriendLink(c.PageURL(v.workspace, v.campaign.Slug, v.slug), code), "").Render(c.UserContext(), c.Response().BodyWriter())
}
