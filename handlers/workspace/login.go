package workspace

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"waggle/components/form"
	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/handlers/visitor"
	"waggle/internal/doc"
	"waggle/models/identity"
)

const loginPath = "/settings/visitors"

type signingKeysAnswer struct {
	Keys []identity.SigningKey `json:"keys"`
}

type newSigningKeyAnswer struct {
	identity.SigningKey
	Secret string `json:"secret" doc:"The HS256 key, as text. It cannot be read again."`
}

func (h *Handlers) mountLogin(r *route.Router) {
	r.Console(fiber.MethodGet, loginPath, manage, func(c *route.Call) error {
		return h.showLogin(c, screens.Login{Revealed: h.revealed(c, loginPath)})
	})
	r.Console(fiber.MethodPost, loginPath, manage, h.saveLogin)
	r.Console(fiber.MethodPost, loginPath+"/keys", manage, h.createSigningKey)
	r.Console(fiber.MethodPost, loginPath+"/keys/:kid/retire", manage, h.retire(backTo(loginPath, "login.retired")))

	r.API(fiber.MethodGet, "/workspace/visitors", manage, getLogin, route.Operation{
		ID: "getVisitorSettings", Tag: "Workspace", Summary: "Read the host's login address and the guest limit", Answer: identity.VisitorSettings{},
	})
	r.API(fiber.MethodPut, "/workspace/visitors", manage, h.putLogin, route.Operation{
		ID: "putVisitorSettings", Tag: "Workspace", Summary: "Set the host's login address and the guest limit",
		Body: identity.VisitorSettings{}, Answer: identity.VisitorSettings{},
	})
	r.API(fiber.MethodGet, "/signing-keys", manage, h.getSigningKeys, route.Operation{
		ID: "listSigningKeys", Tag: "Workspace", Summary: "List the keys that sign participants' tokens", Answer: signingKeysAnswer{},
	})
	r.API(fiber.MethodPost, "/signing-keys", manage, h.postSigningKey, route.Operation{
		ID: "createSigningKey", Tag: "Workspace", Summary: "Add a signing key", Answer: newSigningKeyAnswer{}, Status: fiber.StatusCreated,
	})
	r.API(fiber.MethodDelete, "/signing-keys/:kid", manage, h.retire(noContent), route.Operation{
		ID: "retireSigningKey", Tag: "Workspace", Summary: "Retire a signing key",
		Description: "Visitors who came in by this key are signed out.", Status: fiber.StatusNoContent,
	})
}

func (h *Handlers) showLogin(c *route.Call, view screens.Login) (err error) {
	workspace := c.Actor.Workspace
	if view.Keys, err = h.SigningKeys.List(c.UserContext(), workspace.ID); err != nil {
		return err
	}
	if view.Codes, err = h.codesCard(c, view.Codes.Form); err != nil {
		return err
	}
	view.Form.Schema, view.Form.Values = h.visitorSettings.Schema, cmp.Or(view.Form.Values, doc.From(workspace.VisitorSettings()))
	view.Workspace, view.EntryURL = workspace, c.Origin()+visitor.EntryPath(workspace)
	return c.Present(cmp.Or(view.Form.Err, view.Codes.Form.Err), screens.LoginScreen(view))
}

func (h *Handlers) saveLogin(c *route.Call) error {
	settings, input, err := route.Read(c, h.visitorSettings)
	if err == nil {
		err = h.Workspaces.SaveVisitorSettings(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return h.showLogin(c, screens.Login{Form: form.Props{Values: input, Err: err}})
	}
	return c.Done(c.Href(loginPath), "account.saved")
}

func (h *Handlers) createSigningKey(c *route.Call) error {
	key, text, err := h.SigningKeys.Create(c.UserContext(), c.Actor)
	if err != nil {
		return h.showLogin(c, screens.Login{Form: form.Props{Err: err}})
	}
	return c.Reveal(h.Secret, loginPath, text, key.Kid)
}

func (h *Handlers) retire(answer route.Handler) route.Handler {
	return func(c *route.Call) error {
		if err := h.SigningKeys.Retire(c.UserContext(), c.Actor, c.Params("kid")); err != nil {
			return err
		}
		return answer(c)
	}
}

func getLogin(c *route.Call) error { return c.JSON(c.Actor.Workspace.VisitorSettings()) }

func (h *Handlers) putLogin(c *route.Call) error {
	settings, _, err := route.Read(c, h.visitorSettings)
	if err == nil {
		err = h.Workspaces.SaveVisitorSettings(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return err
	}
	return c.JSON(settings)
}

func (h *Handlers) getSigningKeys(c *route.Call) error {
	keys, err := h.SigningKeys.List(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(signingKeysAnswer{keys})
}

func (h *Handlers) postSigningKey(c *route.Call) error {
	key, text, err := h.SigningKeys.Create(c.UserContext(), c.Actor)
	if err != nil {
		return err
	}
	return c.Status(fiber.StatusCreated).JSON(newSigningKeyAnswer{key, text})
}
