package checkout

import (
	"context"

	"waggle/models/identity"
	"waggle/models/ledger"
)

// Unpaid is the money that a participant's unpaid orders hold of each red packet and coupon, by its id.
func (s *Checkout) Unpaid(ctx context.Context, workspace int64, who identity.Participant) (map[ledger.ID]int64, error) {
	if who.ID == "" || who.Guest {
		return nil, nil
	}
	var open []orderRow
	err := s.on.Store.Read(ctx).Where("holder = ? AND status IN ?", who.Holder(workspace), []Status{Placed, Deposited}).Find(&open).Error
	held := map[ledger.ID]int64{}
	for _, order := range open {
		for i, offer := range order.Terms.used() {
			if claim := order.Terms.Holds[i].Claim; claim != nil {
				held[claim.ID] += offer.Amount
			}
		}
	}
	return held, err
}
