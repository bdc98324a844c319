package account

import (
	"github.com/gofiber/fiber/v2"

	screens "waggle/components/account"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/identity"
)

// current is the caller's session, and the zero Session for nobody.
func (h handlers) current(c *route.Call) (identity.Session, error) {
	session, err := h.staff.Session(c.UserContext(), c.Cookies(route.SessionCookie))
	if fault.Is(err, fault.NotSignedIn) {
		return identity.Session{}, nil
	}
	return session, err
}

// begin puts a new session in the place of the browser's old one.
func (h handlers) begin(c *route.Call, token, href, flash string) error {
	if old := c.Cookies(route.SessionCookie); old != "" {
		if err := h.staff.SignOut(c.UserContext(), old); err != nil {
			return err
		}
	}
	c.SetCookie(route.SessionCookie, token, "/", identity.SessionLifetime)
	return c.Done(href, flash)
}

func (h handlers) home(c *route.Call) error {
	switch session, err := h.current(c); {
	case err != nil:
		return err
	case session.UserID == 0:
		return c.Done("/sign-in", "")
	case len(session.Memberships) == 0:
		return c.Done("/workspaces", "")
	default:
		return c.Done("/w/"+session.Memberships[0].Workspace.Slug, "")
	}
}

func (h handlers) hasProvider() bool { return h.provider.Issuer != "" }

func (h handlers) showSignIn(c *route.Call) error {
	return c.Show(screens.SignIn(nil, nil, h.hasProvider()))
}

func (h handlers) signIn(c *route.Call) error {
	var token string
	given, input, err := route.Read(c, h.credentials)
	if err == nil {
		token, err = h.staff.SignIn(c.UserContext(), given, c.Address())
	}
	if err != nil {
		return c.ShowAgain(err, screens.SignIn(input, err, h.hasProvider()))
	}
	return h.begin(c, token, route.LocalPath(c.Query("next")), "")
}

func (h handlers) signOut(c *route.Call) error {
	return h.begin(c, "", "/sign-in", "account.signedOut")
}

// byLink gives a link that no longer works a screen of its own.
func byLink(handle func(c *route.Call, token string) error) route.Handler {
	return func(c *route.Call) error {
		err := handle(c, c.Params("token"))
		if fault.Is(err, fault.NotFound) {
			c.Status(fiber.StatusNotFound)
			return c.Show(screens.DeadLink())
		}
		return err
	}
}

func (h handlers) offer(c *route.Call, link string) (identity.Offer, identity.Session, error) {
	offer, err := h.staff.Offer(c.UserContext(), link)
	if err != nil {
		return offer, identity.Session{}, err
	}
	session, err := h.current(c)
	return offer, session, err
}

func (h handlers) showJoin(c *route.Call, link string) error {
	offer, session, err := h.offer(c, link)
	if err != nil {
		return err
	}
	offer.ByProvider = h.hasProvider() && offer.Email != ""
	return c.Show(screens.Join(offer, session.Email == offer.Email, nil, nil))
}

func (h handlers) join(c *route.Call, link string) error {
	offer, session, err := h.offer(c, link)
	if err != nil {
		return err
	}
	var token string
	who, input, err := route.Read(c, h.newcomer)
	if offer.HasAccount { // nothing is being chosen, so the rules for a new account do not apply
		who.Password, err = input.Get("password").Scalar(), nil
	}
	if err == nil {
		token, err = h.staff.Join(c.UserContext(), link, who, session, c.Address())
	}
	if err != nil {
		return c.ShowAgain(err, screens.Join(offer, session.Email == offer.Email, input, err))
	}
	if offer.Email == "" {
		return h.begin(c, token, "/w/"+offer.Workspace.Slug+"/settings", "account.first.done")
	}
	return h.begin(c, token, "/w/"+offer.Workspace.Slug, "")
}

func (h handlers) showReset(c *route.Call, link string) error {
	email, err := h.staff.ResetFor(c.UserContext(), link)
	if err != nil {
		return err
	}
	return c.Show(screens.Reset(email, nil))
}

func (h handlers) reset(c *route.Call, link string) error {
	email, err := h.staff.ResetFor(c.UserContext(), link)
	if err != nil {
		return err
	}
	var token string
	chosen, _, err := route.Read(c, h.newPassword, "email")
	if err == nil {
		token, err = h.staff.Reset(c.UserContext(), link, chosen)
	}
	if err != nil {
		return c.ShowAgain(err, screens.Reset(email, err))
	}
	return h.begin(c, token, "/", "account.passwordChanged")
}

func (h handlers) enterDemo(c *route.Call, link string) error {
	token, err := h.staff.EnterDemo(c.UserContext(), link)
	if err != nil {
		return err
	}
	return h.begin(c, token, "/w/"+identity.DemoWorkspace, "")
}
