// Package statement owns the finance view of money: an entry for everything issued, redeemed, refunded
// or expired, and the frozen statements that periods are closed into.
package statement

import (
	"encoding/json"
	"errors"

	"gorm.io/gorm"

	"waggle/models/checkout"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/step"
	"waggle/models/wallet"
)

const subscriberName = "statements"

// Moves are how an outstanding amount changed.
type Moves struct {
	Issued   int64 `json:"issued" doc:"A discount is issued when its order is paid, and a refund takes that back."`
	Redeemed int64 `json:"redeemed"`
	Refunded int64 `json:"refunded"`
	Expired  int64 `json:"expired" doc:"Or taken back."`
}

// Net is what they add to what is outstanding.
func (m Moves) Net() int64 { return m.Issued - m.Redeemed + m.Refunded - m.Expired }

func (m *Moves) add(more Moves) {
	m.Issued, m.Redeemed, m.Refunded, m.Expired = m.Issued+more.Issued, m.Redeemed+more.Redeemed, m.Refunded+more.Refunded, m.Expired+more.Expired
}

const sumOfMoves = "SUM(issued) AS issued, SUM(redeemed) AS redeemed, SUM(refunded) AS refunded, SUM(expired) AS expired"

// Origin is all that tells two entries apart.
type Origin struct {
	WorkspaceID, AtUnix, CampaignID int64
	Source                          pricing.Source
	Part, Funder, OrderID           string
}

// Entry is one order's use of one offer at one funder's cost, or the packets of one kind that were issued or expired in a second.
// One subscriber writes them all, in turn, so their ids rise in the order of their commits.
type Entry struct {
	ID int64
	Origin
	Moves
}

// TableName is GORM's hook.
func (Entry) TableName() string { return "money_entries" }

func subscribe(events *ledger.Events) {
	wanted := ledger.Named(step.RewardGranted, wallet.Lapsed, checkout.Paid.Event(), checkout.Refunded.Event(), checkout.PartlyRefunded)
	events.Subscribe(subscriberName, wanted, func(tx *gorm.DB, events []ledger.Event) (err error) {
		var entries []Entry
		places := map[Origin]int{}
		for _, event := range events {
			err = errors.Join(err, enter(event, func(origin Origin, moves Moves) {
				origin.WorkspaceID, origin.AtUnix = event.Workspace, event.AtMilli/1000
				if _, seen := places[origin]; !seen {
					places[origin], entries = len(entries), append(entries, Entry{Origin: origin})
				}
				entries[places[origin]].add(moves)
			}))
		}
		if err != nil || len(entries) == 0 {
			return err
		}
		return tx.CreateInBatches(entries, 50).Error
	})
}

func enter(event ledger.Event, add func(Origin, Moves)) error {
	if event.Name == step.RewardGranted || event.Name == wallet.Lapsed {
		return enterPacket(event, add)
	}
	var funded []checkout.Funded
	err := json.Unmarshal(event.Data, &funded)
	for _, each := range funded {
		moves := Moves{Refunded: each.Amount}
		if event.Name == checkout.Paid.Event() {
			moves = Moves{Redeemed: each.Amount}
		}
		if each.Source != pricing.RedPacket {
			moves.Issued = -moves.Net()
		}
		add(Origin{CampaignID: each.Campaign, Source: each.Source, Part: each.Part, Funder: each.Funder, OrderID: event.Subject}, moves)
	}
	return err
}

// enterPacket passes coupons and shared packets by. Neither is owed to anyone as money.
func enterPacket(event ledger.Event, add func(Origin, Moves)) error {
	if event.Subject != wallet.RedPacket {
		return nil
	}
	var packet struct{ Key, Funder string }
	err := json.Unmarshal(event.Data, &packet)
	moves := Moves{Issued: event.Amount}
	if event.Name == wallet.Lapsed {
		moves = Moves{Expired: event.Amount}
	}
	add(Origin{CampaignID: event.Campaign, Source: pricing.RedPacket, Part: packet.Key, Funder: packet.Funder}, moves)
	return err
}
