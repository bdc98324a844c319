package workspace

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	screens "waggle/components/workspace"
	"waggle/handlers/account"
	"waggle/handlers/route"
	"waggle/models/identity"
)

const teamPath = "/team"

type teamAnswer struct {
	Members     []identity.Member     `json:"members"`
	Invitations []identity.Invitation `json:"invitations"`
}

type invitationAnswer struct {
	Link string `json:"link" doc:"Works once, for seven days. It cannot be read again."`
}

func (h *Handlers) mountTeam(r *route.Router) {
	r.Nav(navItem("member.title", "team", teamPath), manage)
	r.Console(fiber.MethodGet, teamPath, manage, func(c *route.Call) error {
		return h.showTeam(c, screens.Team{Revealed: h.revealed(c, teamPath)})
	})
	r.Console(fiber.MethodPost, teamPath, manage, h.invite)
	r.Console(fiber.MethodPost, teamPath+"/invitations/:id/withdraw", manage, byID(h.Staff.Withdraw, backTo(teamPath, "member.withdrawn")))
	r.Console(fiber.MethodPost, teamPath+"/members/:id/role", manage, h.changeMember(h.setRole, "member.roleChanged"))
	r.Console(fiber.MethodPost, teamPath+"/members/:id/remove", manage, h.changeMember(h.remove, "member.removed"))

	r.API(fiber.MethodGet, "/members", manage, h.getTeam, route.Operation{
		ID: "listMembers", Tag: "Workspace", Summary: "List the staff and the open invitations", Answer: teamAnswer{},
	})
	r.API(fiber.MethodPut, "/members/:id", manage, h.putRole, route.Operation{
		ID: "putMember", Tag: "Workspace", Summary: "Change a member's role", Body: identity.RoleChoice{}, Status: fiber.StatusNoContent,
	})
	r.API(fiber.MethodDelete, "/members/:id", manage, byID(h.Staff.Remove, noContent), route.Operation{
		ID: "removeMember", Tag: "Workspace", Summary: "Remove a member", Description: "The last admin stays.", Status: fiber.StatusNoContent,
	})
	r.API(fiber.MethodPost, "/invitations", manage, h.postInvitation, route.Operation{
		ID: "invite", Tag: "Workspace", Summary: "Make an invitation link", Description: "Waggle sends no e-mail: pass the link on yourself.",
		Body: identity.Invitee{}, Answer: invitationAnswer{}, Status: fiber.StatusCreated,
	})
	r.API(fiber.MethodDelete, "/invitations/:id", manage, byID(h.Staff.Withdraw, noContent), route.Operation{
		ID: "withdrawInvitation", Tag: "Workspace", Summary: "Withdraw an invitation", Status: fiber.StatusNoContent,
	})
}

func (h *Handlers) team(c *route.Call) (team teamAnswer, err error) {
	if team.Members, err = h.Staff.Members(c.UserContext(), c.Actor.Workspace.ID); err != nil {
		return team, err
	}
	team.Invitations, err = h.Staff.Invitations(c.UserContext(), c.Actor.Workspace.ID)
	return team, err
}

func (h *Handlers) getTeam(c *route.Call) error {
	team, err := h.team(c)
	if err != nil {
		return err
	}
	return c.JSON(team)
}

func (h *Handlers) showTeam(c *route.Call, view screens.Team) error {
	team, err := h.team(c)
	if err != nil {
		return err
	}
	view.Members, view.Invitations, view.You, view.Zone = team.Members, team.Invitations, c.Actor.ID, c.Actor.Workspace.Zone()
	return c.Present(cmp.Or(view.InviteErr, view.Err), screens.TeamScreen(view))
}

func (h *Handlers) invite(c *route.Call) error {
	var token string
	invitee, input, err := route.Read(c, h.invitee)
	if err == nil {
		token, err = h.Staff.Invite(c.UserContext(), c.Actor, invitee)
	}
	if err != nil {
		return h.showTeam(c, screens.Team{Typed: input, InviteErr: err})
	}
	return c.Reveal(h.Secret, teamPath, c.Origin()+account.JoinPath+token, invitee.Email)
}

func (h *Handlers) postInvitation(c *route.Call) error {
	invitee, _, err := route.Read(c, h.invitee)
	if err != nil {
		return err
	}
	token, err := h.Staff.Invite(c.UserContext(), c.Actor, invitee)
	if err != nil {
		return err
	}
	return c.Status(fiber.StatusCreated).JSON(invitationAnswer{c.Origin() + account.JoinPath + token})
}

func (h *Handlers) setRole(c *route.Call, id int64) error {
	choice, _, err := route.Read(c, h.role)
	if err != nil {
		return err
	}
	return h.Staff.SetRole(c.UserContext(), c.Actor, id, choice.Role)
}

func (h *Handlers) remove(c *route.Call, id int64) error {
	return h.Staff.Remove(c.UserContext(), c.Actor, id)
}

func (h *Handlers) putRole(c *route.Call) error {
	id, err := c.ID("id")
	if err == nil {
		err = h.setRole(c, id)
	}
	if err != nil {
		return err
	}
	return noContent(c)
}

func (h *Handlers) changeMember(change func(*route.Call, int64) error, flash string) route.Handler {
	return func(c *route.Call) error {
		id, err := c.ID("id")
		if err == nil {
			err = change(c, id)
		}
		switch {
		case err != nil:
			return h.showTeam(c, screens.Team{Err: err})
		case id == c.Actor.ID: // this screen may now be closed to them
			return c.Done("/workspaces", flash)
		}
		return c.Done(c.Href(teamPath), flash)
	}
}
