package pricing

import (
	"errors"
	"slices"
	"sync"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// Preview is a cart that brings its own offers.
type Preview struct {
	Currency   string      `json:"currency,omitempty" field:"currency,hidden" doc:"For the explanations. The default is the workspace's."`
	Lines      []Line      `json:"lines" field:"required,max=500"`
	Promotions []*doc.Node `json:"promotions" field:"max=500,hidden" doc:"Each has id, type and that type's settings. It may have lines, a list of line ids, and a promotion's conditions and stacking."`
	Rules      Rules       `json:"rules"`
	Region     string      `json:"region,omitempty" field:"max=64"`
	Shipping   []Template  `json:"shipping,omitempty" field:"max=100"`
}

type inline struct {
	ID    string   `json:"id" field:"required,max=128,hidden"`
	Name  string   `json:"name"`
	Lines []string `json:"lines" field:"max=500,hidden"`
	Conditions
	Stacking
}

var (
	previewSchema = sync.OnceValue(func() field.Typed[Preview] { return field.For[Preview]("cart") })
	inlineSchema  = sync.OnceValue(func() field.Typed[inline] { return field.For[inline]("offer") })
)

// ReadPreview makes the cart that a Preview describes.
func (k Kinds) ReadPreview(node *doc.Node) (cart Cart, currency string, err error) {
	sent, err := previewSchema().Read(node, field.Scope{})
	if err != nil {
		return cart, "", err
	}
	faults := []error{CheckLines(sent.Lines, node.Get("lines")), CheckTemplates(sent.Shipping, node.Get("shipping"))}
	known := make(map[string]bool, len(sent.Lines))
	for _, line := range sent.Lines {
		known[line.ID] = true
	}
	cart = Cart{Lines: sent.Lines, Rules: sent.Rules}
	for _, written := range sent.Promotions {
		offer, err := k.readInline(written)
		if at := slices.IndexFunc(offer.Lines, func(id string) bool { return !known[id] }); at >= 0 && err == nil {
			err = written.FaultAt("lines", "pricing.error.noLine", "id", offer.Lines[at])
		}
		cart.Offers, faults = append(cart.Offers, offer), append(faults, err)
	}
	if err = errors.Join(faults...); err == nil {
		cart.Shipping, err = Ship(sent.Lines, sent.Region, sent.Shipping)
	}
	return cart, sent.Currency, err
}

func (k Kinds) readInline(written *doc.Node) (Offer, error) {
	deal, rest, err := k.Read(written, field.Scope{})
	if rest == nil {
		return Offer{}, err
	}
	own, unread := inlineSchema().Read(rest, field.Scope{})
	if own.Scope.Audience != "" {
		err = errors.Join(err, written.Get("scope").FaultAt("audience", "pricing.error.audience"))
	}
	return Offer{ID: own.ID, Name: own.Name, Source: Promotion, Deal: deal, Conditions: own.Conditions, Stacking: own.Stacking, Lines: own.Lines}, errors.Join(err, unread)
}
