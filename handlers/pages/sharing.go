package pages

import (
	"hash/maphash"
	"net/http"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/blocks"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/notify"
)

// SharingParts are what sharing and embedding work with.
type SharingParts struct {
	OfficialAccounts *notify.Notices

	languages *languages
}

func (h *handlers) mountSharing(r *route.Router, path string) {
	h.languages = &languages{seed: maphash.MakeSeed()}
	r.Public(http.MethodGet, path+"/qr", h.visiting(h.ownQR))
	r.Public(http.MethodPost, path+"/pass", h.visiting(h.givePass))
	r.Public(http.MethodGet, path+"/wechat", h.visiting(h.signCard))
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

// givePass is for an embedded page. It trades the host's token, or else makes a guest of nobody where one could play.
func (h *handlers) givePass(c *route.Call, v visit, who identity.Participant) error {
	if !c.IsEmbedded() || len(c.Site(v.workspace).Embedding.Origins) == 0 {
		return fault.Of(fault.NotFound)
	}
	input, err := c.Input()
	if err != nil {
		return err
	}
	switch token := input.Get("token").Scalar(); {
	case token != "":
		err = h.Visitors.Trade(c, v.workspace, token)
	case who.ID == "" && v.campaign.Guests && v.campaign.PhaseAt(time.Now()).Refusal() == nil:
		// A refusal is left to the request that follows, which may need no guest, such as a sign-in.
		if _, err = h.Visitors.Admit(c, v.workspace); !fault.Is(err, fault.Internal) {
			err = nil
		}
	}
	if err != nil {
		return err
	}
	return c.SendStatus(http.StatusNoContent)
}

// signCard signs only this page's own address, since a signature lets any page on the domain act for the account.
func (h *handlers) signCard(c *route.Call, v visit, _ identity.Participant) error {
	if !c.Site(v.workspace).WeChat.ShareCard {
		return fault.Of(fault.NotFound)
	}
	address := c.Query("url")
	rest, here := strings.CutPrefix(address, c.Origin())
	if path, _, _ := strings.Cut(rest, "?"); !here || !strings.HasPrefix(path, "/") || !v.isAt(c, path) || strings.Contains(rest, "#") {
		return fault.InField("url", "hosting.error.otherPage")
	}
	card, err := h.OfficialAccounts.SignCard(c.UserContext(), v.workspace.ID, address)
	if err != nil {
		return err
	}
	return c.JSON(card)
}
