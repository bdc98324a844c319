package sale

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Bought is the event of a token whose order is paid. Its subject is the order's id, and its data the Token.
const Bought = "sale.bought"

// A token's stage is also the balance of its account, on which a payment, an order and the sweep take turns.
const (
	held int64 = iota
	ordered
	bought
	lapsed
)

var tokensTable = &ledger.Table{Name: "sale_tokens", Columns: []string{"id", "workspace_id", "campaign_id", "sale", "holder", "participant", "stage", "due_milli", "terms"}}

// Token is one win, on the terms that its sale had then. Its JSON is a stored format.
type Token struct {
	ID          ledger.ID    `json:"id"`
	Workspace   int64        `json:"workspace"`
	Campaign    int64        `json:"campaign"`
	Sale        string       `json:"sale"`
	Name        string       `json:"name"`
	Participant string       `json:"participant"`
	Product     string       `json:"product"`
	Price       int64        `json:"price"`
	ListPrice   int64        `json:"listPrice"`
	Task        string       `json:"task,omitempty"`
	Expires     time.Time    `json:"expires"`
	Count       budget.Count `json:"count"`
}

// Kept is a token as it stands.
type Kept struct {
	ID    ledger.ID
	Stage int64
	Token Token `gorm:"column:terms;serializer:json"`
}

// TableName is GORM's hook.
func (Kept) TableName() string { return tokensTable.Name }

// Status is how a token stands. The string "sale.token.<status>" names it.
type Status string

// The statuses are part of the API.
const (
	Held    Status = "held"
	Ordered Status = "ordered"
	Paid    Status = "bought"
	Lapsed  Status = "lapsed"
)

// StatusAt does not wait for the sweep to call a token lapsed.
func (k Kept) StatusAt(now time.Time) Status {
	if k.Stage == held && !now.Before(k.Token.Expires) {
		return Lapsed
	}
	return [...]Status{Held, Ordered, Paid, Lapsed}[k.Stage]
}

func tokensOf(tx *gorm.DB, campaign int64, key string) *gorm.DB {
	return tx.Model(&Kept{}).Where("campaign_id = ? AND sale = ?", campaign, key)
}

// Find reads one of a workspace's tokens, or is NotFound.
func (s *Sales) Find(ctx context.Context, workspace int64, written string) (found Kept, err error) {
	id, err := ledger.ParseID(written)
	if err == nil {
		err = s.store.Read(ctx).Take(&found, "id = ? AND workspace_id = ?", int64(id), workspace).Error
	}
	return found, db.Found(err)
}

// Latest is a participant's newest token of a sale, or nil.
func (s *Sales) Latest(ctx context.Context, c *campaign.Campaign, key string, who identity.Participant) (*Kept, error) {
	if who.ID == "" || who.Guest {
		return nil, nil
	}
	var found []*Kept
	if err := tokensOf(s.store.Read(ctx), c.ID, key).Where("holder = ?", who.Holder(c.WorkspaceID)).Order("id DESC").Limit(1).Find(&found).Error; len(found) == 0 {
		return nil, err
	}
	return found[0], nil
}

func (t *Token) account() ledger.Account {
	return ledger.Book{Workspace: t.Workspace}.Personal("token", t.ID.String())
}

// Accounts are those that the token's changes move. Like those changes, it does nothing for a nil token.
func (t *Token) Accounts() []ledger.Account {
	if t == nil {
		return nil
	}
	return append(t.Count.Accounts(), t.account())
}

func (t *Token) advance(turn *ledger.Turn, stage int64) error {
	turn.Exec("UPDATE sale_tokens SET stage = ?, due_milli = 0 WHERE id = ?", stage, int64(t.ID))
	return turn.Move(t.account(), stage-turn.Balance(t.account()))
}

// Order gives the token to one order, which from then on decides what becomes of it.
func (t *Token) Order(turn *ledger.Turn) error {
	if t == nil {
		return nil
	} else if turn.Balance(t.account()) != held || !turn.Now.Before(t.Expires) {
		return fault.Of(fault.TokenClosed)
	}
	return t.advance(turn, ordered)
}

// Buy is for the payment of the token's order.
func (t *Token) Buy(turn *ledger.Turn, order string) error {
	if t == nil {
		return nil
	}
	data, err := json.Marshal(t)
	turn.Emit(ledger.Event{Name: Bought, Subject: order, Amount: t.Price, Data: data, Participant: t.Participant})
	return errors.Join(err, t.advance(turn, bought))
}

// Return puts the token's unit back on sale.
func (t *Token) Return(turn *ledger.Turn) error {
	if t == nil {
		return nil
	}
	return errors.Join(t.Count.Return(turn), t.advance(turn, lapsed))
}

// returnIfHeld gives how many it put back.
func (t *Token) returnIfHeld(turn *ledger.Turn) (int64, error) {
	if turn.Balance(t.account()) != held {
		return 0, nil
	}
	return 1, t.Return(turn)
}

// Expire puts back the tokens that no order took in time. Any number of nodes may run it.
func (s *Sales) Expire(ctx context.Context) error {
	for {
		var due []Kept
		now := s.now()
		err := s.store.Read(ctx).Where("due_milli BETWEEN 1 AND ?", now.UnixMilli()).Order("due_milli").Limit(ledger.MaxBatch / 2).Find(&due).Error
		started := make([]ledger.Started, len(due))
		for i := range due {
			t := &due[i].Token
			started[i] = s.ledger.Start(ledger.Op{
				Book: ledger.Book{Workspace: t.Workspace, Campaign: t.Campaign}, Kind: "expire", Target: t.ID.String(), At: now, Accounts: t.Accounts(),
				Decide: func(turn *ledger.Turn) ([]byte, error) {
					_, err := t.returnIfHeld(turn)
					return nil, err
				},
			})
		}
		for _, each := range started {
			_, failed := each.Wait()
			err = errors.Join(err, failed)
		}
		if err != nil || len(due) < ledger.MaxBatch/2 {
			return err
		}
	}
}

// Audit is the ledger.Check that compares each token with its account, and each sale's count with its tokens.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var some []Kept
	out := map[ledger.Account]int64{}
	err := tx.FindInBatches(&some, sheet.PageRows, func(*gorm.DB, int) error {
		stages := make(map[ledger.Account]int64, len(some))
		for _, each := range some {
			stages[each.Token.account()] = each.Stage
			out[each.Token.Count.Given] += min(1, lapsed-each.Stage)
		}
		return report.Compare(tx, i18n.M("books.rows.stage"), stages)
	}).Error
	return errors.Join(err, report.Compare(tx, i18n.M("books.rows.tokens"), out))
}
