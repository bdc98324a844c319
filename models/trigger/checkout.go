package trigger

import (
	"encoding/json"
	"errors"

	"gorm.io/gorm"

	"waggle/models/checkout"
	"waggle/models/ledger"
	"waggle/models/sale"
	"waggle/models/step"
	"waggle/models/task"
)

// relayOrders makes host events of the orders that checkout settles, so a host that uses it need not send them.
func (s *Triggers) relayOrders(events *ledger.Events) {
	events.Subscribe("orders", ledger.Named(checkout.Paid.Event(), checkout.Refunded.Event()), func(tx *gorm.DB, settled []ledger.Event) (err error) {
		byWorkspace := map[int64][]hostEvent{}
		for _, each := range settled {
			byWorkspace[each.Workspace] = append(byWorkspace[each.Workspace], hostEvent{
				WorkspaceID: each.Workspace, EventID: "waggle:" + each.ID.String(), Participant: each.Participant, Name: each.Name,
				AtMilli: each.AtMilli, OrderID: each.Subject, Amount: &each.Amount,
			})
		}
		for workspace, own := range byWorkspace {
			_, failed := s.store(tx, workspace, own, batchWork{Sent: int64(len(own))})
			err = errors.Join(err, failed)
		}
		return err
	})
}

// deliverSales plays the task that gives a flash sale's item. It counts as made when the token was won,
// so a payment after the campaign's end still delivers, and it is tied to the order, whose refund takes it back.
func (s *Triggers) deliverSales(events *ledger.Events) {
	events.Subscribe("sales", ledger.Named(sale.Bought), func(tx *gorm.DB, bought []ledger.Event) (err error) {
		var asked []ledger.Event
		for _, each := range bought {
			var token sale.Token
			if err := json.Unmarshal(each.Data, &token); err != nil {
				return err
			}
			if each.Data, err = json.Marshal(task.Trigger{Cause: step.Cause{Depth: 1, Event: sale.Bought, Order: each.Subject}}); token.Task != "" {
				each.Campaign, each.Subject, each.AtMilli = token.Campaign, token.Task, token.ID.Milli()
				asked = append(asked, each)
			}
		}
		return errors.Join(err, s.queueFollowUps(tx, asked))
	})
}
