package checkout

import (
	"net/http"
	"time"

	"waggle/handlers/route"
	"waggle/internal/money"
	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/wallet"
)

type walletAnswer struct {
	Currency   money.Currency `json:"currency"`
	RedPackets pocket         `json:"redPackets"`
	Coupons    pocket         `json:"coupons"`
}

type pocket struct {
	Count int64     `json:"count" doc:"Those that can be used now."`
	Total int64     `json:"total" doc:"What is left in those red packets. For coupons it is the count."`
	Items []benefit `json:"items" doc:"Soonest to expire first, and then the latest that are used or expired."`
}

type benefit struct {
	ID      ledger.ID    `json:"id"`
	Key     string       `json:"key"`
	Name    string       `json:"name"`
	State   wallet.State `json:"state" doc:"usable, upcoming, used (or held by an order) or expired."`
	Amount  int64        `json:"amount,omitempty"`
	Left    int64        `json:"left,omitempty"`
	Summary string       `json:"summary" doc:"What it gives and needs, in words."`
	pricing.Conditions
	Starts  time.Time `json:"starts"`
	Expires time.Time `json:"expires"`
}

func (h Handlers) mountWallet(r *route.Router) {
	const act = identity.ActForParticipants
	own := route.ForParticipant()
	r.API(http.MethodGet, "/wallet", act, h.sendWallet, route.Operation{
		ID: "getBenefits", Tag: tag, Summary: "See a participant's red packets and coupons, from every campaign", Headers: own, Answer: walletAnswer{},
	})
	r.API(http.MethodPut, "/cart", act, h.keepCart, route.Operation{
		ID: "putCart", Tag: tag, Summary: "Say what is in a participant's cart, for the cart block", Headers: own, Body: checkout.Cart{}, Status: http.StatusNoContent,
	})
	r.API(http.MethodDelete, "/cart", act, h.keepCart, route.Operation{ID: "emptyCart", Tag: tag, Summary: "Say that it is empty", Headers: own, Status: http.StatusNoContent})
}

func (h Handlers) sendWallet(c *route.Call) error {
	who, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	held, err := h.Wallets.Of(c.UserContext(), c.Actor.Workspace.ID, who)
	if err != nil {
		return err
	}
	answer, now := walletAnswer{Currency: money.Currency(c.Actor.Workspace.Currency)}, time.Now()
	for kind, into := range map[string]*pocket{wallet.RedPacket: &answer.RedPackets, wallet.Coupon: &answer.Coupons} {
		into.Count, into.Total = held.Sum(kind, now)
		into.Items = []benefit{}
		for i := range held {
			if b := &held[i]; b.Kind == kind {
				into.Items = append(into.Items, present(c, b, now))
			}
		}
	}
	return c.JSON(answer)
}

func present(c *route.Call, b *wallet.Benefit, now time.Time) benefit {
	shown := benefit{
		ID: b.ID, Key: b.Part, Name: b.Label(), State: b.StateAt(now), Summary: b.Terms.Summary(b.Deal(), b.Currency).In(c.Lang()),
		Conditions: b.Terms.Conditions, Starts: time.UnixMilli(b.StartsMilli).UTC(), Expires: b.Ends(),
	}
	if b.Kind == wallet.RedPacket {
		shown.Amount, shown.Left = b.Amount, b.Left()
	}
	return shown
}

func (h Handlers) keepCart(c *route.Call) error {
	who, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	var cart checkout.Cart
	if c.Method() == http.MethodPut {
		body, err := c.Input()
		if err == nil {
			cart, err = checkout.ReadCart(body, c.Actor.Workspace)
		}
		if err != nil {
			return err
		}
	}
	if err := h.Checkout.KeepCart(c.UserContext(), c.Actor.Workspace.ID, who, cart); err != nil {
		return err
	}
	return c.SendStatus(http.StatusNoContent)
}
