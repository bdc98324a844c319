package partners

import (
	"fmt"
	"strconv"

	"github.com/gofiber/fiber/v2"

	screens "waggle/components/partners"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/models/webhook"
)

func (h Webhooks) mountConsole(r *route.Router) {
	here := func(c *route.Call) string { return endpointsPath + "/" + c.Params("endpoint") }
	resend := func(c *route.Call) error {
		_, err := h.resend(c)
		return done(c, here(c), "webhook.queued", err)
	}
	r.Nav(ui.NavItem{Group: "workspace.group", Label: "webhook.title", Icon: "link", Href: endpointsPath}, manage)
	r.Console(fiber.MethodGet, endpointsPath, manage, func(c *route.Call) error { return h.showAll(c, screens.EndpointForm{}) })
	r.Console(fiber.MethodPost, endpointsPath, manage, func(c *route.Call) error {
		typed, _, err := h.create(c)
		if err != nil {
			return h.showAll(c, screens.EndpointForm{Name: c.FormValue("name"), Settings: asTyped(c, typed.Settings), Err: err})
		}
		return c.Done(c.Href(endpointsPath+"/"+typed.Name), "webhook.added")
	})
	r.Console(fiber.MethodGet, endpointPath, manage, h.with(func(c *route.Call, endpoint webhook.Endpoint) error {
		return h.showOne(c, screens.EndpointView{Endpoint: endpoint})
	}))
	// Showing the secret is a post, because it is written to the audit log.
	r.Console(fiber.MethodPost, endpointPath, manage, h.with(func(c *route.Call, endpoint webhook.Endpoint) error {
		plain, err := h.Hooks.Reveal(c.UserContext(), c.Actor, endpoint.Name)
		if err != nil {
			return err
		}
		return h.showOne(c, screens.EndpointView{Endpoint: endpoint, Secret: plain})
	}))
	r.Console(fiber.MethodPost, endpointPath+"/settings", manage, h.with(func(c *route.Call, endpoint webhook.Endpoint) error {
		if typed, _, err := h.change(c); err != nil {
			return h.showOne(c, screens.EndpointView{Endpoint: endpoint, Form: screens.EndpointForm{Settings: asTyped(c, typed), Err: err}})
		}
		return c.Done(c.Href(here(c)), "account.saved")
	}))
	r.Console(fiber.MethodPost, endpointPath+"/switch/:to", manage, h.with(func(c *route.Call, endpoint webhook.Endpoint) error {
		settings := endpoint.Settings()
		settings.Paused = c.Params("to") != "on"
		_, err := h.Hooks.Change(c.UserContext(), c.Actor, endpoint.Name, settings)
		return done(c, here(c), "account.saved", err)
	}))
	r.Console(fiber.MethodPost, endpointPath+"/rotate", manage, func(c *route.Call) error {
		_, err := h.Hooks.Rotate(c.UserContext(), c.Actor, c.Params("endpoint"))
		return done(c, here(c), "webhook.rotated", err)
	})
	r.Console(fiber.MethodPost, endpointPath+"/test", manage, func(c *route.Call) error {
		test, err := h.Hooks.Test(c.UserContext(), c.Actor, c.Params("endpoint"))
		return done(c, fmt.Sprintf("%s/deliveries/%d", here(c), test.ID), "", err)
	})
	r.Console(fiber.MethodGet, deliveryPath, manage, h.with(h.showDelivery))
	r.Console(fiber.MethodPost, deliveryPath+"/resend", manage, resend)
	r.Console(fiber.MethodPost, endpointPath+"/resend", manage, resend)
	r.Console(fiber.MethodPost, endpointPath+"/delete", manage, func(c *route.Call) error {
		return done(c, endpointsPath, "webhook.deleted", h.Hooks.Delete(c.UserContext(), c.Actor, c.Params("endpoint")))
	})
}

// asTyped puts back an address that could not be read.
func asTyped(c *route.Call, settings webhook.Settings) webhook.Settings {
	settings.URL = c.FormValue("url")
	return settings
}

func (h Webhooks) showAll(c *route.Call, typed screens.EndpointForm) error {
	endpoints, err := h.Hooks.All(c.UserContext(), c.Actor.Workspace.ID)
	counts := make([]map[webhook.State]int64, len(endpoints))
	for i := 0; i < len(endpoints) && err == nil; i++ {
		counts[i], err = h.Hooks.Counts(c.UserContext(), endpoints[i])
	}
	if err != nil {
		return err
	}
	if typed.Topics = h.Hooks.Topics(); typed.Err != nil {
		return c.ShowAgain(typed.Err, screens.Endpoints(endpoints, counts, typed))
	}
	return c.Show(screens.Endpoints(endpoints, counts, typed))
}

func (h Webhooks) showOne(c *route.Call, shown screens.EndpointView) (err error) {
	if shown.Counts, err = h.Hooks.Counts(c.UserContext(), shown.Endpoint); err != nil {
		return err
	}
	if shown.Log, err = h.log(c, shown.Endpoint); err != nil {
		return err
	}
	if len(shown.Log) == pageSize {
		shown.Next = strconv.FormatInt(shown.Log[pageSize-1].ID, 10)
	}
	if shown.Zone, shown.Form.Topics = c.Actor.Workspace.Zone(), h.Hooks.Topics(); shown.Form.Err != nil {
		return c.ShowAgain(shown.Form.Err, screens.Endpoint(shown))
	}
	shown.Form.Settings = shown.Endpoint.Settings()
	return c.Show(screens.Endpoint(shown))
}

func (h Webhooks) showDelivery(c *route.Call, endpoint webhook.Endpoint) error {
	id, err := c.ID("delivery")
	if err != nil {
		return err
	}
	delivery, err := h.Hooks.Delivery(c.UserContext(), endpoint, id)
	if err != nil {
		return err
	}
	return c.Show(screens.Delivery(endpoint, delivery, c.Actor.Workspace.Zone()))
}
