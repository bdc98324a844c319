// Package checkout owns a shop's orders: what a cart costs a participant now, the offers that an order
// holds, and what a payment, a cancellation or a refund does with them. The host keeps the payments.
package checkout

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/cache"
	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/audience"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/coupon"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/promotion"
	"waggle/models/sale"
	"waggle/models/wallet"
)

// Ground is what checkout stands on.
type Ground struct {
	Store      *db.DB
	Ledger     *ledger.Ledger
	Campaigns  *campaign.Campaigns
	Budgets    *budget.Budgets
	Promotions *promotion.Promotions
	Coupons    *coupon.Coupons
	Wallets    *wallet.Wallets
	Sales      *sale.Sales
	Catalog    *catalog.Catalog
	Audiences  *audience.Audiences
	Now        func() time.Time
}

// Checkout prices carts and keeps orders.
type Checkout struct {
	on       Ground
	settings cache.Cache[int64, Settings]
}

// New returns the checkout on the ground's store.
func New(on Ground) *Checkout {
	return &Checkout{on, cache.New[int64, Settings](cache.Bounds{Size: 1000, FreshFor: 500 * time.Millisecond})}
}

// Settings are a workspace's. Their JSON is a stored format.
type Settings struct {
	Rules    pricing.Rules      `json:"rules"`
	HoldFor  field.Duration     `json:"holdFor" field:"default=30m" doc:"How long an unpaid order keeps its offers."`
	Shipping []pricing.Template `json:"shipping" field:"max=100"`
}

// SettingsSchema describes Settings.
func SettingsSchema() field.Typed[Settings] { return field.For[Settings]("cart") }

type settingsRow struct {
	WorkspaceID int64    `gorm:"primaryKey"`
	Settings    Settings `gorm:"serializer:json"`
}

func (settingsRow) TableName() string { return "checkout_settings" }

func settingsIn(tx *gorm.DB, workspace int64) (Settings, error) {
	var rows []settingsRow
	if err := tx.Find(&rows, "workspace_id = ?", workspace).Error; err != nil || len(rows) == 0 {
		return SettingsSchema().Defaults(), err
	}
	return rows[0].Settings, nil
}

// Settings are at most half a second old, and shared.
func (s *Checkout) Settings(ctx context.Context, workspace int64) (Settings, error) {
	return s.settings.Get(ctx, workspace, func(ctx context.Context) (Settings, error) { return settingsIn(s.on.Store.Read(ctx), workspace) })
}

// SaveSettings replaces those of the actor's workspace. Orders keep the prices that they have.
func (s *Checkout) SaveSettings(ctx context.Context, actor identity.Actor, input *doc.Node) (Settings, error) {
	settings, err := SettingsSchema().Read(input, field.Scope{})
	if err == nil {
		err = pricing.CheckTemplates(settings.Shipping, input.Get("shipping"))
	}
	if err != nil {
		return settings, err
	}
	defer s.settings.Forget(actor.Workspace.ID)
	return settings, s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		before, err := settingsIn(tx, actor.Workspace.ID)
		return errors.Join(
			err, tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&settingsRow{actor.Workspace.ID, settings}).Error,
			actor.Record(tx, "checkout.changed", actor.Workspace.Name, before, settings),
		)
	})
}
