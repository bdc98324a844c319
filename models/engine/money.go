package engine

import (
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/coupon"
	"waggle/models/identity"
	"waggle/models/packet"
	"waggle/models/pricing"
	"waggle/models/promotion"
	"waggle/models/statement"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Money holds the domains that give money away and take it as payment.
type Money struct {
	Deals      pricing.Kinds
	Budgets    *budget.Budgets
	Wallets    *wallet.Wallets
	Packets    *packet.Packets
	Coupons    *coupon.Coupons
	Promotions *promotion.Promotions
	Checkout   *checkout.Checkout
	Statements *statement.Statements
}

func (e *Engine) addMoney(g Ground) {
	e.Deals = pricing.NewKinds(g.Deals...)
	e.Budgets, e.Wallets = budget.New(g.Store, e.Ledger), wallet.New(g.Store, e.Ledger, e.Deals, g.Now)
	e.Packets = packet.New(packet.Ground{
		Store: g.Store, Ledger: e.Ledger, Budgets: e.Budgets, Wallets: e.Wallets, Profiles: e.Profiles, Referrals: e.Referrals, Audiences: e.Audiences,
	})
	e.Coupons, e.Promotions = coupon.New(g.Store, e.Ledger, e.Wallets, e.Deals), promotion.New(g.Store, e.Ledger, e.Deals)
	for _, section := range []campaign.Section{e.Budgets, e.Packets, e.Coupons, e.Promotions} {
		e.Campaigns.Register(section)
	}
	e.Kinds.Add(append(e.Packets.Kinds(), e.Coupons.Kinds()...)...)
	e.Grants.Elsewhere = e.Wallets.Grants
	e.addSaleDay(g)
	e.Checkout = checkout.New(checkout.Ground{
		Store: g.Store, Ledger: e.Ledger, Campaigns: e.Campaigns, Budgets: e.Budgets, Promotions: e.Promotions, Coupons: e.Coupons, Wallets: e.Wallets,
		Sales: e.Sales, Catalog: e.Catalog, Audiences: e.Audiences, Now: g.Now,
	})
	e.Statements = statement.New(g.Store, e.Events, g.Now)
	e.Jobs.Every("benefits.expire", 2*time.Second, e.Wallets.Expire)
	e.Jobs.Every("orders.expire", time.Second, e.Checkout.Expire)
}

// ChangeCurrency refuses once the workspace owes anyone money in the old one, or if a task's amount would have too many decimals.
func (e *Engine) ChangeCurrency(tx *gorm.DB, workspace identity.Workspace) error {
	hasGiven, noBenefits := wallet.Any(tx, workspace.ID)
	hasSold, noOrders := checkout.Any(tx, workspace.ID)
	if hasGiven || hasSold {
		return fault.InField("currency", "workspace.error.currencyInUse")
	}
	campaigns, err := campaign.SetCurrency(tx, workspace.ID, workspace.Currency)
	for _, c := range campaigns {
		err = errors.Join(err, e.Tasks.Review(tx, c, &step.Review{}))
	}
	return errors.Join(noBenefits, noOrders, err)
}
