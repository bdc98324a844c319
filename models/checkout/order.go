package checkout

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/sale"
	"waggle/models/wallet"
)

// Status is how far an order has come. The string "order.status.<status>" names it.
type Status string

// An order holds its offers while it is Placed or Deposited. It stays Paid until all of it is refunded.
const (
	Placed    Status = "placed"
	Deposited Status = "deposited"
	Paid      Status = "paid"
	Refunded  Status = "refunded"
	Cancelled Status = "cancelled"
	Expired   Status = "expired"
	Forfeited Status = "forfeited"
)

// Statuses lists them all.
func Statuses() []Status {
	return []Status{Placed, Deposited, Paid, Refunded, Cancelled, Expired, Forfeited}
}

// Event is the name of the event of an order that comes to the status. Its subject is the order's id, and its amount what is payable.
func (s Status) Event() string { return "order." + string(s) }

// Hold is what an order took for one offer, so that it can go back. Its JSON is a stored format.
type Hold struct {
	Source   pricing.Source `json:"source"`
	ID       string         `json:"id"`
	Campaign int64          `json:"campaign"`
	Part     string         `json:"part"`
	Charge   budget.Charge  `json:"charge"`
	Count    budget.Count   `json:"count"`
	Claim    *wallet.Claim  `json:"claim,omitempty"`
}

func (h *Hold) accounts() []ledger.Account {
	accounts := append(h.Charge.Accounts(), h.Count.Accounts()...)
	if h.Claim != nil {
		accounts = append(accounts, h.Claim.Accounts()...)
	}
	return accounts
}

// giveBack returns some of the offer's money. A coupon and a count come back only with the whole order.
func (h *Hold) giveBack(turn *ledger.Turn, amount int64, whole bool) error {
	err := h.Charge.Return(turn, amount)
	if h.Source == pricing.RedPacket && amount > 0 {
		return h.Claim.Restore(turn, amount)
	}
	if whole {
		err = errors.Join(err, h.Count.Return(turn))
	}
	if whole && h.Source == pricing.Coupon && h.Claim != nil {
		err = errors.Join(err, h.Claim.Restore(turn, 1))
	}
	return err
}

// terms never change. Their JSON is a stored format.
type terms struct {
	Items []pricing.Line `json:"items"`
	Quote Quote          `json:"quote"`
	// Holds are in the order of the quote's offers that were used.
	Holds []Hold      `json:"holds"`
	Token *sale.Token `json:"token,omitempty"`
}

// used are the verdicts that go with the Holds.
func (t *terms) used() (verdicts []pricing.Verdict) {
	for _, each := range t.Quote.Offers {
		if each.Amount > 0 {
			verdicts = append(verdicts, each)
		}
	}
	return verdicts
}

// progress is the terms of the order's account, so every change to the order sees the one before. Its JSON is a stored format.
type progress struct {
	Status   Status `json:"status"`
	DueMilli int64  `json:"due,omitempty"`
	// Returned counts each line's refunded units.
	Returned []int64 `json:"returned,omitempty"`
	Refunds  int64   `json:"refunds,omitempty"`
}

func accountOf(workspace int64, id string) ledger.Account {
	return ledger.Book{Workspace: workspace}.Personal("order", campaign.Digest(id))
}

func progressIn(state ledger.State) (now progress, err error) {
	err = json.Unmarshal([]byte(cmp.Or(state.Terms, "{}")), &now)
	return now, err
}

var ordersTable = &ledger.Table{Name: "orders", Columns: []string{"number", "workspace_id", "order_id", "holder", "participant", "status", "payable", "saved", "due_milli", "terms"}}

// Summary is an order in a list.
type Summary struct {
	Number      ledger.ID `json:"number" gorm:"primaryKey" doc:"Waggle's own, which rises with time."`
	OrderID     string    `json:"id"`
	Participant string    `json:"participant"`
	Status      Status    `json:"status"`
	Payable     int64     `json:"payable"`
	Saved       int64     `json:"saved" doc:"By offers of every sort."`
	// PartlyRefunded is worked out by Orders, and not stored.
	PartlyRefunded bool `json:"partlyRefunded,omitempty" gorm:"-"`
}

// PlacedAt is in UTC.
func (s Summary) PlacedAt() time.Time { return time.UnixMilli(s.Number.Milli()).UTC() }

type orderRow struct {
	Summary
	WorkspaceID int64
	Holder      string
	DueMilli    int64
	Terms       terms `gorm:"serializer:json"`
}

func (orderRow) TableName() string { return ordersTable.Name }

// Order is one order as it stands.
type Order struct {
	ID          string    `json:"id"`
	Participant string    `json:"participant"`
	Status      Status    `json:"status" doc:"placed, deposited, paid, refunded, cancelled, expired or forfeited."`
	PlacedAt    time.Time `json:"placedAt"`
	Expires     time.Time `json:"expires,omitzero" doc:"When it gives its offers back, unless it is paid."`
	Quote
	Items   []pricing.Line `json:"items" doc:"The cart's lines."`
	Refunds []Refund       `json:"refunds"`
}

func (r *orderRow) order() Order {
	order := Order{ID: r.OrderID, Participant: r.Participant, Status: r.Status, PlacedAt: r.PlacedAt(), Quote: r.Terms.Quote, Items: r.Terms.Items, Refunds: []Refund{}}
	if r.DueMilli != 0 {
		order.Expires = time.UnixMilli(r.DueMilli).UTC()
	}
	return order
}
