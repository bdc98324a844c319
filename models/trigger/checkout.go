package trigger

import (
	"errors"

	"gorm.io/gorm"

	"waggle/models/checkout"
	"waggle/models/ledger"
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
			_, failed := s.store(tx, workspace, own)
			err = errors.Join(err, failed)
		}
		return err
	})
}
