package pool

import (
	"context"
	"encoding/json"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Address is where a physical prize goes.
type Address struct {
	Recipient string `json:"recipient" field:"required,max=100"`
	Phone     string `json:"phone" field:"required,min=5,max=40"`
	Address   string `json:"address" field:"required,long,max=500"`
}

// AddressSchema describes Address.
func AddressSchema() field.Typed[Address] { return field.For[Address]("award") }

var deadlinesTable = &ledger.Table{Name: "award_deadlines", Columns: []string{"due_milli", "award_id", "workspace_id", "campaign_id", "restock"}}

// deadline exists while an award is waiting to be claimed in time.
type deadline struct {
	DueMilli    int64
	AwardID     ledger.ID
	WorkspaceID int64
	CampaignID  int64
	Restock     bool
}

func (deadline) TableName() string { return deadlinesTable.Name }

// settledAccount goes from 0 to 1 once. A claim and an expiry both lock it, so no clock decides between them.
func settledAccount(book ledger.Book, award ledger.ID) ledger.Account {
	return book.Personal("settled", award.String())
}

func settle(turn *ledger.Turn, book ledger.Book, award ledger.ID, claimByMilli int64, status Status) error {
	turn.Exec("UPDATE awards SET status = ? WHERE campaign_id = ? AND id = ?", string(status), book.Campaign, int64(award))
	if claimByMilli != 0 {
		turn.Exec("DELETE FROM award_deadlines WHERE due_milli = ? AND award_id = ?", claimByMilli, int64(award))
	}
	return turn.Move(settledAccount(book, award), 1)
}

// Claim takes up a participant's own award, also after the campaign has ended. A physical prize
// needs an Address in input. Sending the same claim again is safe.
func (s *Pools) Claim(ctx context.Context, c *campaign.Campaign, participant identity.Participant, id ledger.ID, input *doc.Node) (Award, error) {
	award, err := s.Award(ctx, c, id)
	if err != nil {
		return Award{}, err
	}
	if award.Participant != participant {
		return Award{}, fault.New(fault.NotFound, "award.error.missing")
	}
	if award.Delivery != nil && award.Prize.IsInstant() {
		return award, nil
	}
	var address Address
	if award.Prize.Physical {
		if address, err = AddressSchema().Read(input, field.Scope{}); err != nil {
			return Award{}, err
		}
	}
	request, err := json.Marshal(address)
	if err != nil {
		return Award{}, err
	}
	book, prize := step.BookOf(c), award.Prize
	settled, claimed := settledAccount(book, id), claimedAccount(book, prize.Pool, prize.Key)
	_, err = s.ledger.Do(ledger.Op{
		Book: book, Kind: "claim", Holder: participant.Holder(c.WorkspaceID), Key: id.String(), Request: request, At: s.now(),
		Accounts: []ledger.Account{settled, claimed}, Guests: participant.AsGuest(c.WorkspaceID),
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			claimBy := award.claimByMilli()
			if turn.Balance(settled) > 0 || award.Status != Issued || claimBy != 0 && turn.Now.UnixMilli() >= claimBy {
				return nil, fault.New(fault.Ended, "award.error.tooLate")
			}
			turn.Insert(deliveriesTable, c.ID, int64(id), address.Recipient, address.Phone, address.Address, "", turn.Now.UnixMilli(), 0)
			turn.Emit(ledger.Event{Name: AwardClaimed, Subject: subject(prize.Pool, prize.Key, id), Participant: participant.ID, Guest: participant.Guest})
			if err := turn.Move(claimed, 1); err != nil {
				return nil, err
			}
			return nil, settle(turn, book, id, claimBy, Claimed)
		},
	})
	if fault.Is(err, fault.KeyReused) {
		return Award{}, fault.New(fault.Conflict, "award.error.claimedBefore")
	}
	if err != nil {
		return Award{}, err
	}
	return s.Award(ctx, c, id)
}
