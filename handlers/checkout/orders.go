package checkout

import (
	"context"
	"net/http"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/checkout"
	"waggle/models/identity"
)

type orderList struct {
	Orders []checkout.Summary `json:"orders"`
	Next   string             `json:"next,omitempty"`
}

func (h Handlers) mountOrders(r *route.Router) {
	const act, one = identity.ActForParticipants, "/orders/:order"
	r.API(http.MethodPost, "/orders", act, withBody(h.place), route.Operation{
		ID: "placeOrder", Tag: tag, Summary: "Place an order, which holds its offers", Headers: route.ForParticipant(), Body: checkout.Placing{}, Answer: checkout.Order{},
		Description: "It is refused with price_changed unless it costs what was quoted. A repeat gives the order as it stands.", Status: http.StatusCreated,
	})
	r.API(http.MethodGet, "/orders", identity.ViewAwards, h.listOrders, route.Operation{
		ID: "listOrders", Tag: tag, Summary: "List orders, newest first", Answer: orderList{},
		Query: map[string]string{"q": "An order's or a participant's whole id.", "status": "Only those with this status.", "after": "The previous page's `next`."},
	})
	r.API(http.MethodGet, one, act, h.sendOrder, route.Operation{ID: "getOrder", Tag: tag, Summary: "Read an order by your own id", Answer: checkout.Order{}})
	change := func(path, id, summary string, do func(context.Context, int64, string) (checkout.Order, error)) {
		r.API(http.MethodPost, one+path, act, func(c *route.Call) error {
			order, err := do(c.UserContext(), c.Actor.Workspace.ID, orderID(c))
			if err != nil {
				return err
			}
			order.Explain(c.Lang(), order.Currency)
			return c.JSON(order)
		}, route.Operation{ID: id, Tag: tag, Summary: summary, Answer: checkout.Order{}})
	}
	change("/payment", "payOrder", "Report that an order, or a presale's balance, is paid", h.Checkout.Pay)
	change("/deposit", "payDeposit", "Report that a presale's deposit is paid", h.Checkout.PayDeposit)
	change("/cancellation", "cancelOrder", "Cancel an order that is not paid", h.Checkout.Cancel)
	r.API(http.MethodPost, one+"/refunds", act, withBody(h.refund), route.Operation{
		ID: "refundOrder", Tag: tag, Summary: "Refund some or all of a paid order", Body: checkout.Refunding{}, Answer: checkout.Refund{}, Status: http.StatusCreated,
	})
}

func markCreated(c *route.Call, created bool, err error) {
	if c.Status(http.StatusCreated); !created && err == nil {
		c.Set("Idempotent-Replayed", "true")
	}
}

func (h Handlers) place(c *route.Call, _ identity.Participant, body *doc.Node) (any, error) {
	who, err := c.RequiredParticipant()
	if err != nil {
		return nil, err
	}
	order, created, err := h.Checkout.Place(c.UserContext(), c.Actor.Workspace, who, body)
	order.Explain(c.Lang(), order.Currency)
	markCreated(c, created, err)
	return order, err
}

func (h Handlers) refund(c *route.Call, _ identity.Participant, body *doc.Node) (any, error) {
	refund, created, err := h.Checkout.Refund(c.UserContext(), c.Actor.Workspace.ID, orderID(c), body)
	markCreated(c, created, err)
	return refund, err
}

func (h Handlers) sendOrder(c *route.Call) error {
	order, err := h.order(c)
	if err != nil {
		return err
	}
	return c.JSON(order)
}

func (h Handlers) listOrders(c *route.Call) error {
	found, next, err := h.orders(c)
	if err != nil {
		return err
	}
	return c.JSON(orderList{found, next})
}
