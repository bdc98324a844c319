package catalog

import (
	"context"
	"errors"
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/campaign"
)

// Call is a call for entries. A rule of zero is none.
type Call struct {
	Name        string          `json:"name,omitempty" field:"max=60"`
	About       string          `json:"about,omitempty" field:"long,max=1000"`
	Opens       field.LocalTime `json:"opens,omitempty"`
	Closes      field.LocalTime `json:"closes,omitempty"`
	Categories  []string        `json:"categories,omitempty" field:"max=200"`
	MinDiscount int64           `json:"minDiscount,omitempty" field:"max=99"`
	MinStock    int64           `json:"minStock,omitempty"`
	MaxPerShop  int64           `json:"maxPerShop,omitempty"`
	Allowance   string          `json:"allowance,omitempty" field:"ref=promotion"`
}

// Opening is a call in its campaign.
type Opening struct {
	campaign.Part[Call]
	Campaign *campaign.Campaign
}

// Closes is the campaign's end, unless the call has its own.
func (o Opening) Closes() time.Time {
	if o.Settings.Closes != "" {
		return o.Settings.Closes.In(o.Campaign.Zone())
	}
	return o.Campaign.Ends
}

// hasOpened goes by the call's date, or else by whether its campaign has left the draft.
func (o Opening) hasOpened(now time.Time) bool {
	if o.Settings.Opens == "" {
		return o.Campaign.Status != campaign.Draft
	}
	return !now.Before(o.Settings.Opens.In(o.Campaign.Zone()))
}

// IsOpen reports whether merchants may enter and withdraw.
func (o Opening) IsOpen(now time.Time) bool { return o.hasOpened(now) && now.Before(o.Closes()) }

// Highest is the most that a product may be entered at.
func (c *Call) Highest(listPrice field.Money) int64 {
	return min(int64(listPrice)*(100-c.MinDiscount)/100, int64(listPrice)-1)
}

// Bar is why a product cannot be entered at any price, or the zero Text.
func (c *Call) Bar(product Product) i18n.Text {
	switch {
	case len(c.Categories) > 0 && !slices.ContainsFunc(c.Categories, func(each string) bool { return fold(each) == fold(product.Category) }):
		return i18n.M("call.refusal.category")
	case product.Stock < c.MinStock:
		return i18n.M("call.refusal.stock", "count", c.MinStock)
	}
	return i18n.Text{}
}

func (c *Call) screen(product Product, price int64, entered int64, currency money.Currency) i18n.Text {
	switch bar := c.Bar(product); {
	case bar.Key != "":
		return bar
	case price > c.Highest(product.Price):
		return i18n.M("call.refusal.price", "amount", currency.Text(c.Highest(product.Price)))
	case c.MaxPerShop > 0 && entered >= c.MaxPerShop:
		return i18n.M("call.refusal.perShop", "count", c.MaxPerShop)
	}
	return i18n.Text{}
}

// Rules puts them into sentences.
func (c *Call) Rules(lang i18n.Lang) (rules []string) {
	if len(c.Categories) > 0 {
		rules = append(rules, lang.T("call.rule.categories", "names", lang.List(c.Categories)))
	}
	for i, number := range []int64{c.MinDiscount, c.MinStock, c.MaxPerShop} {
		if number > 0 {
			rules = append(rules, lang.T("call.rule."+[]string{"discount", "stock", "perShop"}[i], "count", number))
		}
	}
	return rules
}

func (s *Catalog) followCall(edit *campaign.Edit, change campaign.PartChange[Call]) error {
	if after := change.After; after != nil {
		if after.Closes != "" && after.Closes <= after.Opens {
			return change.Node.FaultAt("closes", "campaign.error.endsFirst")
		}
		return nil
	}
	const within = "campaign_id = ? AND call_key = ?"
	var standing int64
	if err := edit.Tx.Model(&Entry{}).Where(within+" AND status <> ?", edit.Campaign.ID, change.Key, Rejected).Count(&standing).Error; err != nil {
		return err
	} else if standing > 0 {
		return fault.New(fault.Conflict, "call.error.hasEntries", "key", change.Key)
	}
	return errors.Join(edit.Tx.Delete(&Entry{}, within, edit.Campaign.ID, change.Key).Error, edit.Tx.Delete(&joiner{}, within, edit.Campaign.ID, change.Key).Error)
}

// Opening finds one call. A merchant finds none before it has opened.
func (d Desk) Opening(ctx context.Context, slug, key string) (found Opening, err error) {
	if found.Campaign, err = d.catalog.on.Campaigns.Get(ctx, d.Actor.Workspace.ID, slug); err != nil {
		return found, err
	}
	if found.Part, err = d.catalog.Calls.Get(ctx, found.Campaign, key); err == nil && d.Own != "" && !found.hasOpened(d.catalog.on.Now()) {
		err = fault.Of(fault.NotFound)
	}
	return found, err
}

// Openings lists the calls that the desk can see, of campaigns that have not ended.
func (d Desk) Openings(ctx context.Context) (found []Opening, err error) {
	campaigns, err := d.catalog.on.Campaigns.List(ctx, d.Actor.Workspace.ID, campaign.Filter{})
	now := d.catalog.on.Now()
	for _, c := range slices.DeleteFunc(campaigns, func(c *campaign.Campaign) bool { return !now.Before(c.Ends) }) {
		parts, unread := d.catalog.Calls.List(ctx, c)
		for _, part := range parts {
			if each := (Opening{part, c}); d.Own == "" || each.hasOpened(now) {
				found = append(found, each)
			}
		}
		err = errors.Join(err, unread)
	}
	return found, err
}
