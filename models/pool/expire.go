package pool

import (
	"context"

	"golang.org/x/sync/errgroup"

	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// expiriesAtOnce go to the ledger together, so that they share its transactions.
const expiriesAtOnce = 200

// Expire settles every award whose time to claim has run out. Any number of nodes may run it at once.
func (s *Pools) Expire(ctx context.Context) error {
	for {
		var due []struct {
			Deadline                 deadline `gorm:"embedded"`
			Participant, Pool, Prize string
			Guest                    bool
		}
		err := s.store.Read(ctx).Table("award_deadlines d").Select("d.*, a.participant, a.guest, a.pool, a.prize").
			Joins("JOIN awards a ON a.campaign_id = d.campaign_id AND a.id = d.award_id").
			Where("d.due_milli <= ?", s.now().UnixMilli()).Order("d.due_milli").Limit(expiriesAtOnce).Scan(&due).Error
		if err != nil {
			return err
		}
		var group errgroup.Group
		for _, each := range due {
			winner := identity.Participant{ID: each.Participant, Guest: each.Guest}
			group.Go(func() error { return s.expire(each.Deadline, winner, prizeName{each.Pool, each.Prize}) })
		}
		if err := group.Wait(); err != nil || len(due) < expiriesAtOnce {
			return err
		}
	}
}

func (s *Pools) expire(due deadline, winner identity.Participant, name prizeName) error {
	book := ledger.Book{Workspace: due.WorkspaceID, Campaign: due.CampaignID}
	settled, stock := settledAccount(book, due.AwardID), stockAccount(book, name.pool, name.prize)
	_, err := s.ledger.Do(ledger.Op{
		Book: book, Kind: "expire", Holder: winner.Holder(due.WorkspaceID), Key: due.AwardID.String(), At: s.now(), Accounts: []ledger.Account{settled, stock},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			if turn.Balance(settled) > 0 {
				return nil, fault.Of(fault.Conflict)
			}
			status := Expired
			if due.Restock {
				if err := turn.Move(stock, -1); err != nil {
					return nil, err
				}
				status = Returned
			}
			turn.Emit(ledger.Event{Name: AwardExpired, Subject: subject(name.pool, name.prize, due.AwardID), Participant: winner.ID, Guest: winner.Guest})
			return nil, settle(turn, book, due.AwardID, due.DueMilli, status)
		},
	})
	if fault.Is(err, fault.Conflict) { // claimed at the last moment
		return nil
	}
	return err
}
