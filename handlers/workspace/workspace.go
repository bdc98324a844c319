// Package workspace owns the routes that run a workspace, in the console and in the API:
// its settings, team, keys, participants and audit log.
package workspace

import (
	"github.com/gofiber/fiber/v2"

	"waggle/components/form"
	"waggle/components/ui"
	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/secret"
	"waggle/models/identity"
	"waggle/models/signin"
	"waggle/models/wording"
)

const manage = identity.ManageWorkspace

// Handlers are the routes of a workspace's own screens.
type Handlers struct {
	Store       *db.DB
	Secret      *secret.Secret
	Workspaces  *identity.Workspaces
	Staff       *identity.Staff
	APIKeys     *identity.APIKeys
	SigningKeys *identity.SigningKeys
	Profiles    *identity.Profiles
	Codes       *signin.Codes
	Glossary    *wording.Glossary

	settings        field.Typed[identity.WorkspaceSettings]
	visitorSettings field.Typed[identity.VisitorSettings]
	invitee         field.Typed[identity.Invitee]
	role            field.Typed[identity.RoleChoice]
	keySettings     field.Typed[identity.KeySettings]
}

// Mount registers the routes, in the order of the sidebar.
func (h *Handlers) Mount(r *route.Router) {
	h.settings = field.For[identity.WorkspaceSettings]("workspace")
	h.visitorSettings = field.For[identity.VisitorSettings]("login")
	h.invitee = field.For[identity.Invitee]("member")
	h.role = field.For[identity.RoleChoice]("member")
	h.keySettings = field.For[identity.KeySettings]("key")

	h.mountParticipants(r)
	h.mountTeam(r)
	h.mountTrail(r)
	r.Nav(navItem("workspace.settings", "settings", "/settings"), manage)
	r.Console(fiber.MethodGet, "/settings", manage, h.showSettings)
	r.Console(fiber.MethodPost, "/settings", manage, h.saveSettings)
	r.API(fiber.MethodGet, "/workspace", manage, getSettings, route.Operation{
		ID: "getWorkspace", Tag: "Workspace", Summary: "Read the key's workspace", Answer: identity.WorkspaceSettings{},
	})
	r.API(fiber.MethodPut, "/workspace", manage, h.putSettings, route.Operation{
		ID: "putWorkspace", Tag: "Workspace", Summary: "Set the name, currency and time zone",
		Body: identity.WorkspaceSettings{}, Answer: identity.WorkspaceSettings{},
	})
	h.mountAPIKeys(r)
	h.mountLogin(r)
	h.mountCodes(r)
}

func navItem(label, icon, href string) ui.NavItem {
	return ui.NavItem{Group: "workspace.group", Label: label, Icon: icon, Href: href}
}

func (h *Handlers) showSettings(c *route.Call) error {
	return c.Show(screens.Settings(form.Props{Schema: h.settings.Schema, Values: doc.From(c.Actor.Workspace.Settings())}))
}

func (h *Handlers) saveSettings(c *route.Call) error {
	settings, input, err := route.Read(c, h.settings)
	if err == nil {
		err = h.Workspaces.Save(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return c.ShowAgain(err, screens.Settings(form.Props{Schema: h.settings.Schema, Values: input, Err: err}))
	}
	return c.Done(c.Href("/settings"), "account.saved")
}

func getSettings(c *route.Call) error { return c.JSON(c.Actor.Workspace.Settings()) }

func (h *Handlers) putSettings(c *route.Call) error {
	settings, _, err := route.Read(c, h.settings)
	if err == nil {
		err = h.Workspaces.Save(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return err
	}
	return c.JSON(settings)
}
