// Package account owns the staff's routes outside any workspace: signing in and out,
// one-time links, the user's own account, and their list of workspaces.
package account

import (
	"github.com/gofiber/fiber/v2"

	screens "waggle/components/account"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

// A link is one of these paths followed by its token.
const (
	JoinPath  = "/join/"
	ResetPath = "/reset/"
	DemoPath  = "/demo/"
)

type nameForm struct {
	Name string `json:"name" field:"required,max=80"`
}

type workspaceForm struct {
	Slug string `json:"slug" field:"required,slug"`
	identity.WorkspaceSettings
}

type handlers struct {
	staff      *identity.Staff
	workspaces *identity.Workspaces
	provider   *Provider

	credentials    field.Typed[identity.Credentials]
	newcomer       field.Typed[identity.Newcomer]
	newPassword    field.Typed[identity.NewPassword]
	passwordChange field.Typed[identity.PasswordChange]
	name           field.Typed[nameForm]
	workspace      field.Typed[workspaceForm]
}

// Mount registers the routes.
func Mount(r *route.Router, staff *identity.Staff, workspaces *identity.Workspaces, provider *Provider) {
	h := handlers{
		staff: staff, workspaces: workspaces, provider: provider,
		credentials:    field.For[identity.Credentials]("account"),
		newcomer:       field.For[identity.Newcomer]("account"),
		newPassword:    field.For[identity.NewPassword]("account"),
		passwordChange: field.For[identity.PasswordChange]("account"),
		name:           field.For[nameForm]("account"),
		workspace:      field.For[workspaceForm]("workspace"),
	}
	r.Public(fiber.MethodGet, "/", h.home)
	r.Public(fiber.MethodGet, "/sign-in", h.showSignIn)
	r.Public(fiber.MethodPost, "/sign-in", h.signIn)
	r.Public(fiber.MethodGet, screens.ProviderPath, h.leaveForProvider)
	r.Public(fiber.MethodGet, returnPath, h.returnFromProvider)
	r.Public(fiber.MethodPost, "/sign-out", h.signOut)
	r.Public(fiber.MethodGet, JoinPath+":token", byLink(h.showJoin))
	r.Public(fiber.MethodPost, JoinPath+":token", byLink(h.join))
	r.Public(fiber.MethodGet, ResetPath+":token", byLink(h.showReset))
	r.Public(fiber.MethodPost, ResetPath+":token", byLink(h.reset))
	r.Public(fiber.MethodGet, DemoPath+":token", byLink(h.enterDemo))
	r.Account(fiber.MethodGet, "/account", showAccount)
	r.Account(fiber.MethodPost, "/account", h.rename)
	r.Account(fiber.MethodPost, "/account/password", h.changePassword)
	r.Account(fiber.MethodGet, "/workspaces", h.showWorkspaces)
	r.Account(fiber.MethodPost, "/workspaces", h.createWorkspace)
}

func showAccount(c *route.Call) error { return c.Show(screens.Account(c.Session, c.Session.Name, nil)) }

func (h handlers) rename(c *route.Call) error {
	typed, input, err := route.Read(c, h.name)
	if err == nil {
		err = h.staff.Rename(c.UserContext(), c.Session, typed.Name)
	}
	if err != nil {
		return c.ShowAgain(err, screens.Account(c.Session, input.Get("name").Scalar(), err))
	}
	return c.Done("/account", "account.saved")
}

func (h handlers) changePassword(c *route.Call) error {
	var token string
	change, _, err := route.Read(c, h.passwordChange)
	if err == nil {
		token, err = h.staff.ChangePassword(c.UserContext(), c.Session, change, c.Address())
	}
	if err != nil {
		return c.ShowAgain(err, screens.Account(c.Session, c.Session.Name, err))
	}
	return h.begin(c, token, "/account", "account.passwordChanged")
}

func (h handlers) showWorkspaces(c *route.Call) error {
	main, _ := c.Session.In(identity.MainWorkspace)
	like := identity.WorkspaceSettings{Currency: main.Workspace.Currency, Timezone: main.Workspace.Timezone}
	return c.Show(screens.Workspaces(c.Session, form.Props{Schema: h.workspace.Schema, Values: doc.From(like)}))
}

func (h handlers) createWorkspace(c *route.Call) error {
	if !c.Session.MayCreateWorkspaces() {
		return fault.New(fault.Forbidden, "workspace.error.mayNotCreate")
	}
	typed, input, err := route.Read(c, h.workspace)
	if err == nil {
		_, err = h.workspaces.Create(c.UserContext(), c.Session, typed.Slug, typed.WorkspaceSettings)
	}
	if err != nil {
		return c.ShowAgain(err, screens.Workspaces(c.Session, form.Props{Schema: h.workspace.Schema, Values: input, Err: err}))
	}
	return c.Done("/w/"+typed.Slug, "workspace.created")
}
