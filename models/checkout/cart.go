package checkout

import (
	"context"
	"errors"
	"sync"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/pricing"
)

// Cart is what the host asks the price of. Its JSON is a stored format.
type Cart struct {
	Currency   string         `json:"currency,omitempty" field:"currency,hidden" doc:"If given, it must be the workspace's."`
	Lines      []pricing.Line `json:"lines" field:"required,max=500"`
	Region     string         `json:"region,omitempty" field:"max=64" doc:"Where it ships to."`
	Coupons    []string       `json:"coupons,omitzero" field:"max=50,hidden" doc:"The ids that the participant chose. Leave it out for the best, and send [] for none."`
	RedPackets []string       `json:"redPackets,omitzero" field:"max=10,hidden" doc:"The same, for red packets."`
	Codes      []string       `json:"codes,omitempty" field:"max=5" doc:"Coupon codes that the participant typed."`
	SaleToken  string         `json:"saleToken,omitempty" field:"max=32,hidden" doc:"A flash sale's token, which lowers one unit of its product."`
	Presale    bool           `json:"presale,omitempty" doc:"Buy on a presale's terms."`
}

var cartSchema = sync.OnceValue(func() field.Typed[Cart] { return field.For[Cart]("cart") })

// ReadCart reads a Cart for a workspace.
func ReadCart(node *doc.Node, workspace identity.Workspace) (Cart, error) {
	cart, err := cartSchema().Read(node, field.Scope{})
	err = cart.complete(node, workspace, err)
	return cart, err
}

// complete goes on from reading the cart out of node, if that gave no error.
func (c *Cart) complete(node *doc.Node, workspace identity.Workspace, err error) error {
	if err != nil {
		return err
	}
	for key, choice := range map[string]*[]string{"coupons": &c.Coupons, "redPackets": &c.RedPackets} {
		if written := node.Get(key); written != nil && written.Kind == doc.List && *choice == nil {
			*choice = []string{}
		}
	}
	if c.Currency != "" && c.Currency != workspace.Currency {
		err = node.FaultAt("currency", "checkout.error.currency", "currency", workspace.Currency)
	}
	return errors.Join(err, pricing.CheckLines(c.Lines, node.Get("lines")))
}

type cartRow struct {
	Holder string `gorm:"primaryKey"`
	Basket Cart   `gorm:"serializer:json"`
}

func (cartRow) TableName() string { return "carts" }

// KeepCart stores what a participant has in the host's cart, for pages to show. One without lines is removed.
func (s *Checkout) KeepCart(ctx context.Context, workspace int64, who identity.Participant, cart Cart) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		row := cartRow{who.Holder(workspace), cart}
		if len(cart.Lines) == 0 {
			return tx.Delete(&row).Error
		}
		return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&row).Error
	})
}

// KeptCart has no lines for a participant who has none.
func (s *Checkout) KeptCart(ctx context.Context, workspace int64, who identity.Participant) (Cart, error) {
	var row cartRow
	err := s.on.Store.Read(ctx).Limit(1).Find(&row, "holder = ?", who.Holder(workspace)).Error
	return row.Basket, err
}
