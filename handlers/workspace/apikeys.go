package workspace

import (
	"github.com/gofiber/fiber/v2"

	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/models/identity"
)

const apiKeysPath = "/settings/api-keys"

type keysAnswer struct {
	Keys []identity.APIKey `json:"keys"`
}

type newKeyAnswer struct {
	identity.APIKey
	Key string `json:"key" doc:"The bearer token. It cannot be read again."`
}

func (h *Handlers) mountAPIKeys(r *route.Router) {
	r.Console(fiber.MethodGet, apiKeysPath, manage, func(c *route.Call) error {
		return h.showKeys(c, screens.Keys{Revealed: h.revealed(c, apiKeysPath)})
	})
	r.Console(fiber.MethodPost, apiKeysPath, manage, h.createKey)
	r.Console(fiber.MethodPost, apiKeysPath+"/:id/revoke", manage, byID(h.APIKeys.Revoke, backTo(apiKeysPath, "key.revoked")))

	r.API(fiber.MethodGet, "/api-keys", manage, h.getKeys, route.Operation{
		ID: "listApiKeys", Tag: "Workspace", Summary: "List the API keys", Answer: keysAnswer{},
	})
	r.API(fiber.MethodPost, "/api-keys", manage, h.postKey, route.Operation{
		ID: "createApiKey", Tag: "Workspace", Summary: "Make an API key", Description: "A key can pass on only the scopes that it has.",
		Body: identity.KeySettings{}, Answer: newKeyAnswer{}, Status: fiber.StatusCreated,
	})
	r.API(fiber.MethodDelete, "/api-keys/:id", manage, byID(h.APIKeys.Revoke, noContent), route.Operation{
		ID: "revokeApiKey", Tag: "Workspace", Summary: "Revoke an API key", Status: fiber.StatusNoContent,
	})
}

func (h *Handlers) showKeys(c *route.Call, view screens.Keys) (err error) {
	if view.Keys, err = h.APIKeys.List(c.UserContext(), c.Actor.Workspace.ID); err != nil {
		return err
	}
	view.Zone, view.BaseURL = c.Actor.Workspace.Zone(), c.Origin()+route.APIPrefix
	return c.Present(view.Err, screens.KeysScreen(view))
}

func (h *Handlers) createKey(c *route.Call) error {
	var token string
	settings, _, err := route.Read(c, h.keySettings)
	if err == nil {
		_, token, err = h.APIKeys.Create(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return h.showKeys(c, screens.Keys{Typed: settings, Err: err})
	}
	return c.Reveal(h.Secret, apiKeysPath, token, settings.Name)
}

func (h *Handlers) getKeys(c *route.Call) error {
	keys, err := h.APIKeys.List(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(keysAnswer{keys})
}

func (h *Handlers) postKey(c *route.Call) error {
	settings, _, err := route.Read(c, h.keySettings)
	if err != nil {
		return err
	}
	key, token, err := h.APIKeys.Create(c.UserContext(), c.Actor, settings)
	if err != nil {
		return err
	}
	return c.Status(fiber.StatusCreated).JSON(newKeyAnswer{key, token})
}
