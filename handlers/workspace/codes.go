package workspace

import (
	"cmp"

	"github.com/gofiber/fiber/v2"

	"waggle/components/form"
	screens "waggle/components/workspace"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/signin"
)

type codeSettingsAnswer struct {
	signin.Settings
	Working []signin.Way `json:"working" doc:"Which of email and phone deliver now: chosen, with their channel or endpoint on. It is ignored when sent."`
}

func (h *Handlers) mountCodes(r *route.Router) {
	r.Console(fiber.MethodPost, loginPath+"/codes", manage, h.saveCodes)
	r.API(fiber.MethodGet, "/workspace/one-time-codes", manage, h.getCodes, route.Operation{
		ID: "getCodeSettings", Tag: "Workspace", Summary: "Read how sign-in codes and reminders are sent", Answer: codeSettingsAnswer{},
	})
	r.API(fiber.MethodPut, "/workspace/one-time-codes", manage, h.putCodes, route.Operation{
		ID: "putCodeSettings", Tag: "Workspace", Summary: "Set how sign-in codes and reminders are sent", Body: signin.Settings{}, Answer: codeSettingsAnswer{},
	})
}

// codesCard keeps what was typed, if anything was.
func (h *Handlers) codesCard(c *route.Call, typed form.Props) (card screens.Codes, err error) {
	if card.Setup, err = h.Codes.Setup(c.UserContext(), c.Actor.Workspace.ID); err != nil {
		return card, err
	}
	scope, err := h.Codes.Scope(c.UserContext(), c.Actor.Workspace.ID)
	card.Form = form.Props{Schema: signin.Schema().Schema, Values: cmp.Or(typed.Values, doc.From(card.Setup.Settings)), Err: typed.Err, Refs: scope.Refs, IDPrefix: "codes-"}
	return card, err
}

func (h *Handlers) saveCodes(c *route.Call) error {
	input, err := c.Input()
	if err == nil {
		err = h.Codes.Save(c.UserContext(), c.Actor, input)
	}
	if err != nil {
		return h.showLogin(c, screens.Login{Codes: screens.Codes{Form: form.Props{Values: input, Err: err}}})
	}
	return c.Done(c.Href(loginPath), "account.saved")
}

func (h *Handlers) getCodes(c *route.Call) error {
	setup, err := h.Codes.Setup(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	setup.CallingCodes = append([]string{}, setup.CallingCodes...)
	return c.JSON(codeSettingsAnswer{setup.Settings, append([]signin.Way{}, setup.Working...)})
}

func (h *Handlers) putCodes(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	if input.Kind == doc.Map {
		input = input.Without("working")
	}
	if err := h.Codes.Save(c.UserContext(), c.Actor, input); err != nil {
		return err
	}
	return h.getCodes(c)
}
