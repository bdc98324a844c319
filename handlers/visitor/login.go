package visitor

import (
	"net/url"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/account"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

type standInForm struct {
	Nickname string `json:"nickname" field:"required,max=40"`
}

// Mount registers the routes.
func (v *Visitors) Mount(r *route.Router) {
	r.Public(fiber.MethodGet, "/v/:workspace/sign-in", v.inWorkspace(v.signIn))
	r.Public(fiber.MethodPost, "/v/:workspace/sign-in", v.inWorkspace(v.standIn(field.For[standInForm]("visitor.standIn"))))
	r.Public(fiber.MethodGet, "/v/:workspace/enter", v.inWorkspace(v.enter))
	r.Public(fiber.MethodGet, "/v/:workspace/sign-out", v.inWorkspace(v.signOut))
}

type workspaceHandler func(*route.Call, identity.Workspace) error

func (v *Visitors) inWorkspace(handle workspaceHandler) route.Handler {
	return func(c *route.Call) error {
		workspace, err := v.Workspace(c.UserContext(), c.Params("workspace"))
		if err != nil {
			return err
		}
		return handle(c, workspace)
	}
}

func next(c *route.Call) string { return route.LocalPath(c.Query("next")) }

func hasStandIn(workspace identity.Workspace) bool { return workspace.Demo && workspace.LoginURL == "" }

func (v *Visitors) signIn(c *route.Call, workspace identity.Workspace) error {
	if hasStandIn(workspace) {
		return c.Show(account.StandIn("", nil))
	}
	if workspace.LoginURL == "" {
		return fault.New(fault.NotFound, "visitor.error.noLogin")
	}
	login, err := url.Parse(workspace.LoginURL)
	if err != nil {
		return err
	}
	// The host's own parameters stay as they were written, in case it signs them.
	back := "return_to=" + url.QueryEscape(c.Origin()+href(workspace, "/enter", next(c))+v.ConsentQuery(c, workspace))
	login.RawQuery = strings.TrimPrefix(login.RawQuery+"&"+back, "&")
	return c.Redirect(login.String(), fiber.StatusSeeOther)
}

// enter trades a token for a cookie and moves on, so that the token never stands in a page's address.
func (v *Visitors) enter(c *route.Call, workspace identity.Workspace) error {
	voucher, err := v.signingKeys.Verify(c.UserContext(), workspace.ID, c.Query("token"))
	if err == nil && v.needsConsent(c, workspace) {
		agreed := href(workspace, "/enter", c.Query("next")) + "&token=" + url.QueryEscape(c.Query("token")) + v.ConsentQuery(c, workspace)
		return c.Show(account.KeepPrizes(strings.TrimSpace(voucher.Claims.Get("nickname").Scalar()+" ("+voucher.Participant.ID+")"), agreed, next(c)))
	}
	if err == nil {
		err = v.accept(c, workspace, voucher)
	}
	switch {
	case err != nil:
		return c.ShowAgain(err, account.EntryFailed(err, v.SignInHref(workspace, next(c))))
	case c.Query("next") == "":
		return c.Show(account.Entered(voucher.Participant.ID))
	}
	return c.Redirect(next(c), fiber.StatusSeeOther)
}

// accept is where every way of signing in ends. No cookie changes until the guest's merge has committed, so a failure can be tried again.
func (v *Visitors) accept(c *route.Call, workspace identity.Workspace, voucher identity.Voucher) error {
	if err := v.profiles.Merge(c.UserContext(), workspace.ID, voucher.Participant, voucher.Claims); err != nil {
		return err
	}
	if err := v.endGuest(c, workspace, voucher.Participant); err != nil {
		return err
	}
	return v.host.give(c, workspace, voucher.Participant.ID, voucher.Kid)
}

// AcceptProven signs in someone who has proven a contact. Their pass lasts longer than a host's, because only they sign out of it.
func (v *Visitors) AcceptProven(c *route.Call, workspace identity.Workspace, voucher identity.Voucher) error {
	longer := *v
	longer.host.lifetime = provenLifetime
	return longer.accept(c, workspace, voucher)
}

// SignOut replaces the participant's pass with one that names nobody and has run out.
func (v *Visitors) SignOut(c *route.Call, workspace identity.Workspace) error {
	spent := v.host
	spent.lifetime = -time.Second
	return spent.give(c, workspace, "", "")
}

// StandInParticipant is whom the demo's stand-in login takes a nickname for.
func StandInParticipant(nickname string) identity.Participant {
	return identity.Participant{ID: "demo:" + nickname}
}

// standIn plays the host's part in the demo: a visitor is whoever they say.
func (v *Visitors) standIn(schema field.Typed[standInForm]) workspaceHandler {
	return func(c *route.Call, workspace identity.Workspace) error {
		if !hasStandIn(workspace) {
			return fault.Of(fault.NotFound)
		}
		input, err := c.Input()
		if err != nil {
			return err
		}
		typed, err := schema.Read(input, field.Scope{})
		if err == nil {
			err = v.accept(c, workspace, identity.Voucher{Participant: StandInParticipant(typed.Nickname), Claims: doc.From(typed)})
		}
		if err != nil {
			return c.ShowAgain(err, account.StandIn(input.Get("nickname").Scalar(), err))
		}
		return c.Redirect(next(c), fiber.StatusSeeOther)
	}
}

// signOut is a GET so that the host's own sign-out can lead through it.
func (v *Visitors) signOut(c *route.Call, workspace identity.Workspace) error {
	if err := v.SignOut(c, workspace); err != nil {
		return err
	}
	if c.Query("next") == "" {
		return c.SendStatus(fiber.StatusNoContent)
	}
	return c.Redirect(next(c), fiber.StatusSeeOther)
}
