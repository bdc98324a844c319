package partners

import (
	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/webhook"
)

const (
	manage        = identity.ManageWorkspace
	endpointsPath = "/webhooks"
	endpointPath  = endpointsPath + "/:endpoint"
	deliveryPath  = endpointPath + "/deliveries/:delivery"
)

// Webhooks are the routes of endpoints and their logs.
type Webhooks struct{ Hooks *webhook.Webhooks }

type newEndpoint struct {
	Name string `json:"name" field:"required,slug"`
	webhook.Settings
}

type endpointsAnswer struct {
	Endpoints []webhook.Endpoint `json:"endpoints"`
	Events    []string           `json:"events" doc:"All that an endpoint may choose."`
}

type secretAnswer struct {
	Secret string `json:"secret" doc:"For any Standard Webhooks library."`
}

type newEndpointAnswer struct {
	webhook.Endpoint
	Secret string `json:"secret" doc:"For any Standard Webhooks library."`
}

type deliveriesAnswer struct {
	Deliveries []webhook.Delivery `json:"deliveries"`
}

type queuedAnswer struct {
	Queued int64 `json:"queued"`
}

// Mount registers the routes.
func (h Webhooks) Mount(r *route.Router) {
	h.mountConsole(r)
	api := func(method, path string, handle route.Handler, operation route.Operation) {
		operation.Tag = "Webhooks"
		r.API(method, path, manage, handle, operation)
	}
	resend := func(c *route.Call) error {
		queued, err := h.resend(c)
		return answer(c, queuedAnswer{queued}, err)
	}
	api(fiber.MethodGet, endpointsPath, func(c *route.Call) error {
		endpoints, err := h.Hooks.All(c.UserContext(), c.Actor.Workspace.ID)
		return answer(c, endpointsAnswer{endpoints, h.Hooks.Topics()}, err)
	}, route.Operation{ID: "listEndpoints", Summary: "List the endpoints", Answer: endpointsAnswer{}})
	api(fiber.MethodPost, endpointsPath, func(c *route.Call) error {
		_, made, err := h.create(c)
		c.Status(fiber.StatusCreated)
		return answer(c, made, err)
	}, route.Operation{ID: "createEndpoint", Summary: "Add an endpoint", Body: newEndpoint{}, Answer: newEndpointAnswer{}, Status: fiber.StatusCreated})
	api(fiber.MethodGet, endpointPath, h.with(func(c *route.Call, endpoint webhook.Endpoint) error { return c.JSON(endpoint) }), route.Operation{
		ID: "getEndpoint", Summary: "Read an endpoint", Answer: webhook.Endpoint{},
	})
	api(fiber.MethodPut, endpointPath, func(c *route.Call) error {
		_, changed, err := h.change(c)
		return answer(c, changed, err)
	}, route.Operation{ID: "putEndpoint", Summary: "Change, pause or resume an endpoint", Body: webhook.Settings{}, Answer: webhook.Endpoint{}})
	api(fiber.MethodDelete, endpointPath, func(c *route.Call) error {
		return noContent(c, h.Hooks.Delete(c.UserContext(), c.Actor, c.Params("endpoint")))
	}, route.Operation{ID: "deleteEndpoint", Summary: "Delete an endpoint and its log", Status: fiber.StatusNoContent})
	api(fiber.MethodPost, endpointPath+"/rotations", func(c *route.Call) error {
		plain, err := h.Hooks.Rotate(c.UserContext(), c.Actor, c.Params("endpoint"))
		return answer(c, secretAnswer{plain}, err)
	}, route.Operation{ID: "rotateEndpointSecret", Summary: "Make a new secret. The old one signs beside it for a day", Answer: secretAnswer{}})
	api(fiber.MethodPost, endpointPath+"/tests", func(c *route.Call) error {
		test, err := h.Hooks.Test(c.UserContext(), c.Actor, c.Params("endpoint"))
		return answer(c, test, err)
	}, route.Operation{ID: "testEndpoint", Summary: "Send a test message, and wait for its answer", Answer: webhook.Delivery{}})
	api(fiber.MethodGet, endpointPath+"/deliveries", h.with(func(c *route.Call, endpoint webhook.Endpoint) error {
		found, err := h.log(c, endpoint)
		return answer(c, deliveriesAnswer{found}, err)
	}), route.Operation{
		ID: "listDeliveries", Summary: "Read the log, 50 at a time, newest first", Answer: deliveriesAnswer{},
		Query: map[string]string{"state": "pending, delivered or failed.", "after": "The last id of the page before."},
	})
	api(fiber.MethodPost, deliveryPath+"/resends", resend, route.Operation{ID: "resendDelivery", Summary: "Send one message again", Answer: queuedAnswer{}})
	api(fiber.MethodPost, endpointPath+"/resends", resend, route.Operation{ID: "resendFailed", Summary: "Send all that failed again", Answer: queuedAnswer{}})
}

func (h Webhooks) with(handle func(*route.Call, webhook.Endpoint) error) route.Handler {
	return func(c *route.Call) error {
		endpoint, err := h.Hooks.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("endpoint"))
		if err != nil {
			return err
		}
		return handle(c, endpoint)
	}
}

func (h Webhooks) create(c *route.Call) (typed newEndpoint, made newEndpointAnswer, err error) {
	if typed, _, err = route.Read(c, field.For[newEndpoint]("webhook")); err == nil {
		typed.Origin = c.Origin()
		made.Endpoint, made.Secret, err = h.Hooks.Create(c.UserContext(), c.Actor, typed.Name, typed.Settings)
	}
	return typed, made, err
}

func (h Webhooks) change(c *route.Call) (typed webhook.Settings, changed webhook.Endpoint, err error) {
	if typed, _, err = route.Read(c, webhook.Schema()); err == nil {
		typed.Origin = c.Origin()
		changed, err = h.Hooks.Change(c.UserContext(), c.Actor, c.Params("endpoint"), typed)
	}
	return typed, changed, err
}

func (h Webhooks) log(c *route.Call, endpoint webhook.Endpoint) ([]webhook.Delivery, error) {
	return h.Hooks.Deliveries(c.UserContext(), endpoint, webhook.Filter{State: webhook.State(c.Query("state")), Before: int64(c.QueryInt("after")), Limit: pageSize})
}

func (h Webhooks) resend(c *route.Call) (int64, error) {
	if c.Params("delivery") == "" {
		return h.Hooks.ResendFailed(c.UserContext(), c.Actor, c.Params("endpoint"))
	}
	id, err := c.ID("delivery")
	if err != nil {
		return 0, err
	}
	return 1, h.Hooks.Resend(c.UserContext(), c.Actor, c.Params("endpoint"), id)
}
