package results

import (
	"encoding/json"
	"slices"

	"gorm.io/gorm/clause"

	"waggle/models/checkout"
	"waggle/models/experiment"
	"waggle/models/ledger"
	"waggle/models/trigger"
)

// order is a paid one, kept so that it counts once and its refunds come off where it was counted.
type order struct {
	WorkspaceID int64  `gorm:"primaryKey;autoIncrement:false"`
	OrderID     string `gorm:"primaryKey"`
	Holder      string
	PaidMilli   int64
	// Kept is what was paid, less refunds.
	Kept int64
	// ByCheckout is set once checkout has settled it. What the host then says of it is a repeat.
	ByCheckout bool
	Credits    []credit `gorm:"serializer:json"`
}

func (order) TableName() string { return "result_orders" }

// credit is a campaign that an order counts for. Its JSON is a stored format.
type credit struct {
	Campaign int64  `json:"campaign"`
	Channel  string `json:"channel"`
}

// settlement is a payment or a refund.
type settlement struct {
	trigger.ReportedOrder
	workspace  int64
	byCheckout bool
	funded     []checkout.Funded
}

func (t *tally) takeCheckout(event ledger.Event) error {
	s := settlement{workspace: event.Workspace, byCheckout: true}
	s.ReportedOrder = trigger.ReportedOrder{ID: event.Subject, Holder: event.Holder, AtMilli: event.AtMilli, Amount: &event.Amount, Refund: event.Name != checkout.Paid.Event()}
	if err := json.Unmarshal(event.Data, &s.funded); err != nil {
		return err
	}
	return t.settle(s)
}

func (t *tally) takeHostOrders(event ledger.Event) error {
	var reported []trigger.ReportedOrder
	if err := json.Unmarshal(event.Data, &reported); err != nil {
		return err
	}
	var unmet []string
	for _, each := range reported {
		if t.people[each.Holder] == nil {
			unmet = append(unmet, each.Holder)
		}
	}
	err := t.meet(unmet)
	for i := 0; i < len(reported) && err == nil; i++ {
		err = t.settle(settlement{ReportedOrder: reported[i], workspace: event.Workspace})
	}
	return err
}

func (t *tally) settle(s settlement) error {
	var o order
	found := t.tx.Find(&o, "workspace_id = ? AND order_id = ?", s.workspace, s.ID)
	isNew, sign := found.RowsAffected == 0, int64(1)
	switch {
	case found.Error != nil, isNew && s.Refund, o.ByCheckout && !s.byCheckout:
		return found.Error
	case isNew:
		o = t.pay(s)
	case s.Refund:
		back := o.Kept
		if sign = -1; s.Amount != nil {
			back = min(back, max(*s.Amount, -*s.Amount))
		}
		t.earn(&o, experiment.Deeds{Revenue: -back})
	}
	for _, each := range s.funded {
		cost := experiment.Deeds{Cost: sign * each.Amount}
		t.add(t.credit(&o, each.Campaign), Counts{Deeds: cost})
		t.news.Outcomes = append(t.news.Outcomes, experiment.Outcome{Campaign: each.Campaign, Holder: o.Holder, AtMilli: o.PaidMilli, Deeds: cost})
	}
	o.ByCheckout = s.byCheckout
	return t.tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&o).Error
}

func (t *tally) pay(s settlement) order {
	o, paid := order{WorkspaceID: s.workspace, OrderID: s.ID, Holder: s.Holder, PaidMilli: s.AtMilli, Credits: []credit{}}, experiment.Deeds{Orders: 1}
	if s.Amount != nil {
		paid.Revenue = max(*s.Amount, 0)
	}
	t.earn(&o, paid)
	for _, each := range t.people[o.Holder] {
		if each.isRecentAt(o.PaidMilli) {
			t.credit(&o, each.CampaignID)
		}
	}
	return o
}

// earn changes the order's worth in every campaign that it counts for, and in experiments.
func (t *tally) earn(o *order, more experiment.Deeds) {
	o.Kept += more.Revenue
	for _, each := range o.Credits {
		t.add(countKey{each.Campaign, slotOf(o.PaidMilli), each.Channel}, Counts{Deeds: more})
	}
	t.news.Outcomes = append(t.news.Outcomes, experiment.Outcome{Workspace: o.WorkspaceID, Holder: o.Holder, AtMilli: o.PaidMilli, Deeds: more})
}

// credit has the order count for a campaign, unless it does, and says where.
func (t *tally) credit(o *order, campaign int64) countKey {
	key := countKey{campaign: campaign, slot: slotOf(o.PaidMilli)}
	if at := slices.IndexFunc(o.Credits, func(each credit) bool { return each.Campaign == campaign }); at >= 0 {
		key.channel = o.Credits[at].Channel
		return key
	}
	buyer, counts := t.person(o.Holder, campaign, o.PaidMilli), Counts{Deeds: experiment.Deeds{Orders: 1, Revenue: o.Kept}, Funnel: Funnel{Buyers: 1}}
	buyer.reach(&counts.Funnel)
	key.channel, o.Credits = buyer.Channel, append(o.Credits, credit{campaign, buyer.Channel})
	t.add(key, counts)
	return key
}
