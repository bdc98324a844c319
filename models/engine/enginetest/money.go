package enginetest

import (
	"fmt"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/budget"
	"waggle/models/checkout"
	"waggle/models/identity"
)

// Budget is how one of the campaign's stands.
func (e *Engine) Budget(key string) budget.Standing {
	e.T.Helper()
	standing, err := e.Budgets.Standing(e.T.Context(), e.Campaign, key, e.Clock.Now())
	testenv.Require(e.T, err)
	return standing
}

// Holds lists what a host's participant has, as "lucky 150 usable", separated by commas.
func (e *Engine) Holds(who string) string {
	e.T.Helper()
	held, err := e.Wallets.Of(e.T.Context(), e.Actor.Workspace.ID, identity.Participant{ID: who})
	testenv.Require(e.T, err)
	words := make([]string, len(held))
	for i := range held {
		words[i] = fmt.Sprint(held[i].Part, " ", held[i].Left(), " ", held[i].StateAt(e.Clock.Now()))
	}
	return strings.Join(words, ", ")
}

// Quote prices a cart, which is the inside of a YAML map.
func (e *Engine) Quote(who, cart string) checkout.Quote {
	e.T.Helper()
	read, err := checkout.ReadCart(e.Parse("{"+cart+"}"), e.Actor.Workspace)
	testenv.Require(e.T, err)
	quote, err := e.Checkout.Quote(e.T.Context(), e.Actor.Workspace, identity.Participant{ID: who}, read)
	testenv.Require(e.T, err)
	return quote
}

// TryPlace places an order for the cart. It is safe in any goroutine.
func (e *Engine) TryPlace(id, who, cart string, payable int64) (checkout.Order, fault.Code) {
	node, err := doc.ParseYAML(fmt.Appendf(nil, "{id: %q, payable: %d, %s}", id, payable, cart))
	if err != nil {
		return checkout.Order{}, fault.Invalid
	}
	order, _, err := e.Checkout.Place(e.T.Context(), e.Actor.Workspace, identity.Participant{ID: who}, node)
	return order, fault.CodeOf(err)
}

// Place quotes the cart and places it.
func (e *Engine) Place(id, who, cart string) checkout.Order {
	e.T.Helper()
	order, code := e.TryPlace(id, who, cart, e.Quote(who, cart).Payable)
	Equal(e.T, code, "")
	return order
}

// Buy is Place, and pays.
func (e *Engine) Buy(id, who, cart string) checkout.Order {
	e.T.Helper()
	e.Place(id, who, cart)
	order, err := e.Checkout.Pay(e.T.Context(), e.Actor.Workspace.ID, id)
	testenv.Require(e.T, err)
	return order
}

// Refund takes the inside of a YAML map.
func (e *Engine) Refund(order, asked string) (checkout.Refund, error) {
	refund, _, err := e.Checkout.Refund(e.T.Context(), e.Actor.Workspace.ID, order, e.Parse("{"+asked+"}"))
	return refund, err
}
