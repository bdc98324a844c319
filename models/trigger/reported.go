package trigger

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"time"

	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	// OrdersReported is the event of the payments and refunds in a batch of the host's events. Its data lists them as ReportedOrder.
	OrdersReported = "orders.reported"
	// oldestReported keeps a host's import of its history out of the results.
	oldestReported = 90 * 24 * time.Hour
	ordersPerEvent = 200
)

// ReportedOrder is a payment or a refund that the host told of. Its JSON is a stored format.
type ReportedOrder struct {
	ID      string `json:"id"`
	Holder  string `json:"holder"`
	AtMilli int64  `json:"at"`
	// Amount is nil when the host gave none.
	Amount *int64 `json:"amount,omitempty"`
	Refund bool   `json:"refund,omitempty"`
}

// reportOrders passes the host's own orders on to subscribers. Those that checkout settled have their events already.
func (s *Triggers) reportOrders(workspace int64, batch string, events []hostEvent) error {
	var paid, returned []ReportedOrder
	now := s.Now()
	for _, each := range events {
		order := ReportedOrder{cmp.Or(each.OrderID, each.EventID), identity.Participant{ID: each.Participant}.Holder(workspace), min(each.AtMilli, now.UnixMilli()), each.Amount, each.Name == refunded}
		switch {
		case strings.HasPrefix(each.EventID, "waggle:") || each.AtMilli < now.Add(-oldestReported).UnixMilli():
		case order.Refund:
			returned = append(returned, order)
		case each.Name == checkout.Paid.Event():
			paid = append(paid, order)
		}
	}
	for i, some := range slices.Collect(slices.Chunk(append(paid, returned...), ordersPerEvent)) {
		data, unwritten := json.Marshal(some)
		_, err := s.Ledger.Do(ledger.Op{
			Book: ledger.Book{Workspace: workspace}, Kind: "orders", Key: batch + "/" + strconv.Itoa(i), At: now,
			Decide: func(turn *ledger.Turn) ([]byte, error) {
				turn.Emit(ledger.Event{Name: OrdersReported, Data: data})
				return nil, unwritten
			},
		})
		if err != nil {
			return err
		}
	}
	return nil
}
