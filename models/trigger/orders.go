package trigger

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"strconv"

	"waggle/internal/fault"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
)

// refunded is the host's event that takes back what an order earned.
const refunded = "order.refunded"

var orderPlaysTable = &ledger.Table{Name: "order_plays", Columns: []string{"order_key", "op_id", "participant"}}

// orderKey can stand in an account's name, which an order's own id may not.
func orderKey(workspace int64, order string) string {
	digest := sha256.Sum256([]byte(strconv.FormatInt(workspace, 10) + "/" + order))
	return hex.EncodeToString(digest[:16])
}

// refundedAccount goes from 0 to 1 once. Every play of the order locks it, so each one
// either commits before the refund, which then finds it, or is refused.
func refundedAccount(workspace int64, key string) ledger.Account {
	return ledger.Book{Workspace: workspace}.Personal("refunded", key)
}

// TieToOrder has the refund of the order that caused a play take its rewards back, or refuse it.
func TieToOrder(play *step.Play) {
	if play.Cause.Order == "" {
		return
	}
	key := orderKey(play.Campaign.WorkspaceID, play.Cause.Order)
	closed := refundedAccount(play.Campaign.WorkspaceID, key)
	play.Lock(closed)
	play.Decide(func(turn *ledger.Turn) error {
		if turn.Balance(closed) > 0 {
			return fault.New(fault.NotEligible, "trigger.error.refunded")
		}
		turn.Insert(orderPlaysTable, key, int64(turn.ID), play.Participant.ID)
		return nil
	})
}

func (s *Triggers) refund(ctx context.Context, workspace int64, order string) error {
	key := orderKey(workspace, order)
	closed := refundedAccount(workspace, key)
	_, err := s.Ledger.Do(ledger.Op{
		Book: ledger.Book{Workspace: workspace}, Kind: "refund", Key: key, At: s.Now(), Accounts: []ledger.Account{closed},
		Decide: func(turn *ledger.Turn) ([]byte, error) { return nil, turn.Move(closed, 1) },
	})
	if err != nil {
		return err
	}
	var plays []struct {
		OpID        ledger.ID
		Participant string
	}
	if err := s.Store.Read(ctx).Table(orderPlaysTable.Name).Where("order_key = ?", key).Order("op_id").Find(&plays).Error; err != nil {
		return err
	}
	for _, play := range plays {
		if err := s.takeBack(ctx, play.OpID, identity.Participant{ID: play.Participant}, order); err != nil {
			return err
		}
	}
	return nil
}

func (s *Triggers) takeBack(ctx context.Context, play ledger.ID, who identity.Participant, order string) error {
	entry, err := s.Ledger.Entry(ctx, play)
	if fault.Is(err, fault.NotFound) { // older than the journal keeps
		return nil
	} else if err != nil {
		return err
	}
	result, err := task.Answer{JSON: entry.Result}.Result()
	if err != nil {
		return err
	}
	c, err := s.Campaigns.ByID(ctx, entry.CampaignID)
	if fault.Is(err, fault.NotFound) { // deleted, and its balances with it
		return nil
	}
	for i := 0; i < len(result.Rewards) && err == nil; i++ {
		_, err = s.Grants.Revoke(ctx, c, who, result.Rewards[i], grant.Why{Order: order})
	}
	return err
}
