package lottery

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
)

const (
	// Drawn is the event of a draw. Its subject is the lottery's key, and its amount the number of winners.
	Drawn = "lottery.drawn"
	// AwardKind is the kind of the operation that gives a winner their prize. Its result is a step.Result.
	AwardKind = "lotteryWin"
	// retryAfter is the wait for a winner whose prize refused, such as one whose code list is empty.
	retryAfter = time.Minute
	// awardsAtOnce leaves room in the ledger's batches for people who are waiting.
	awardsAtOnce = ledger.MaxBatch / 2
	rowsAtOnce   = 20_000
)

type winnerRow struct {
	CampaignID          int64
	Lottery             string
	Place, Ticket       int64
	Prize               string
	Holder, Participant string
	Guest               bool
	// AwardID is 0 until the prize has been given.
	AwardID ledger.ID
}

func (winnerRow) TableName() string { return "lottery_winners" }

type proofRow struct {
	CampaignID int64
	Lottery    string
	Gzipped    []byte
}

func (proofRow) TableName() string { return "lottery_proofs" }

// RunDue closes, draws and pays out every lottery whose time has come, however long ago. Each of the three
// is stored whole and only once, so any number of nodes may run it, and any of them may die midway.
func (s *Lotteries) RunDue(ctx context.Context) error {
	var due []lotteryRow
	err := s.on.Store.Read(ctx).Select("campaign_id", "lottery").Where("due_milli BETWEEN 1 AND ?", s.on.Now().UnixMilli()).
		Order("due_milli, campaign_id, lottery").Find(&due).Error
	for _, each := range due {
		if failed := s.run(ctx, each.CampaignID, each.Lottery); failed != nil {
			err = errors.Join(err, fmt.Errorf("lottery %s of campaign %d: %w", each.Lottery, each.CampaignID, failed))
		}
	}
	return err
}

func (s *Lotteries) run(ctx context.Context, campaignID int64, key string) error {
	c, err := s.on.Campaigns.ByID(ctx, campaignID)
	if err != nil {
		return err
	}
	if err := s.close(c, key); err != nil {
		return err
	}
	// An edit can move a lottery that has no tickets at any point, even a closed one, and then renews its seed.
	var row lotteryRow
	var tickets ledger.State
	err = s.on.Store.Snapshot(ctx, func(tx *gorm.DB) error {
		states, err := ledger.Read(tx, ticketsAccount(c, key))
		tickets = states[ticketsAccount(c, key)]
		return errors.Join(err, tx.Where(ofLottery, c.ID, key).Find(&row).Error)
	})
	if err != nil || row.Seed == "" || !saleOf(tickets).Closed {
		return err
	}
	if c, err = s.on.Campaigns.ByID(ctx, campaignID); err != nil { // as it is now that the terms cannot change
		return err
	}
	prizes, err := s.on.Pools.Get(ctx, c, row.Terms.Pool)
	if err == nil && row.DrawnMilli == 0 {
		err = s.draw(ctx, c, row, tickets.Balance, prizes)
	}
	if err != nil {
		return err
	}
	return s.payOut(ctx, c, row, prizes)
}

// close lowers the ceiling to the tickets that are out. A ticket is then either in the draw or refused, whatever its node's clock says.
func (s *Lotteries) close(c *campaign.Campaign, key string) error {
	tickets := ticketsAccount(c, key)
	_, err := s.on.Ledger.Do(ledger.Op{
		Book: step.BookOf(c), Kind: "lotteryClose", Target: key, At: s.on.Now(), Accounts: []ledger.Account{tickets},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			terms := saleOf(turn.State(tickets))
			if terms.Closed || terms.isOpen(turn.Now) {
				return nil, fault.Of(fault.Conflict)
			}
			terms.Closed = true
			return nil, turn.Bound(tickets, turn.Balance(tickets), terms.String())
		},
	})
	if fault.Is(err, fault.Conflict) {
		return nil
	}
	return err
}

// ticketList is a Proof's tickets, with the first number of each row that holds them.
type ticketList struct {
	entrants []uint32
	firsts   []int64
}

func readTickets(tx *gorm.DB, c *campaign.Campaign, key string) (list ticketList, err error) {
	list.entrants = []uint32{}
	for read := -1; err == nil && read < len(list.entrants); {
		read = len(list.entrants)
		err = list.readMore(tx, c, key)
	}
	return list, err
}

func (l *ticketList) readMore(tx *gorm.DB, c *campaign.Campaign, key string) error {
	rows, err := tx.Raw("SELECT number, amount, CASE WHEN void THEN 0 ELSE entrant END FROM lottery_tickets WHERE "+ofLottery+
		" AND number > ? ORDER BY number LIMIT ?", c.ID, key, len(l.entrants), rowsAtOnce).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	var number, amount int64
	var entrant uint32
	for rows.Next() {
		if err := rows.Scan(&number, &amount, &entrant); err != nil {
			return err
		}
		if next := int64(len(l.entrants)) + 1; number != next {
			return fmt.Errorf("ticket %d %w", next, errMissing)
		}
		l.firsts = append(l.firsts, number)
		for range amount {
			l.entrants = append(l.entrants, entrant)
		}
	}
	return rows.Err()
}

var errMissing = errors.New("is missing")

func (row lotteryRow) proof(c *campaign.Campaign, list ticketList) *Proof {
	proof := &Proof{
		Format: ProofFormat, Campaign: c.Slug, Lottery: row.Lottery, DrawsAt: time.UnixMilli(row.Terms.DrawsMilli).In(c.Zone()),
		Commitment: Commitment(row.Seed), Seed: row.Seed, RepeatWinners: row.Terms.RepeatWinners, Prizes: row.Terms.Prizes, Tickets: list.entrants,
	}
	proof.Winners = proof.Draw()
	return proof
}

// draw works everything out first, and then stores it in one short transaction. Nodes that race compute the same.
func (s *Lotteries) draw(ctx context.Context, c *campaign.Campaign, row lotteryRow, issued int64, prizes *pool.Pool) error {
	list, err := readTickets(s.on.Store.Read(ctx), c, row.Lottery)
	if err != nil {
		return err
	}
	if found := int64(len(list.entrants)); found != issued {
		return fmt.Errorf("%d tickets were issued, but %d are stored", issued, found)
	}
	proof := row.proof(c, list)
	proof.Prizes = named(proof.Prizes, prizes)
	winners, err := winnersOf(s.on.Store.Read(ctx), c, proof, list.firsts)
	if err != nil {
		return err
	}
	var gzipped bytes.Buffer
	packer := gzip.NewWriter(&gzipped)
	if err := errors.Join(json.NewEncoder(packer).Encode(proof), packer.Close()); err != nil {
		return err
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		now := s.on.Now()
		first := tx.Model(&lotteryRow{}).Where(ofLottery+" AND seed = ? AND drawn_milli = 0", c.ID, row.Lottery, row.Seed).Update("drawn_milli", now.UnixMilli())
		if first.Error != nil || first.RowsAffected == 0 {
			return first.Error
		}
		if err := errors.Join(tx.CreateInBatches(winners, 100).Error, tx.Create(&proofRow{c.ID, row.Lottery, gzipped.Bytes()}).Error); err != nil {
			return err
		}
		return s.on.Ledger.Within(tx, ledger.Op{Book: step.BookOf(c), Kind: "lotteryDraw", Target: row.Lottery, At: now, Decide: func(turn *ledger.Turn) ([]byte, error) {
			turn.Emit(ledger.Event{Name: Drawn, Subject: row.Lottery, Amount: int64(len(winners))})
			return nil, nil
		}})
	})
}

// named gives the prizes the names that they have now.
func named(prizes []Prize, from *pool.Pool) []Prize {
	prizes = slices.Clone(prizes)
	for i, prize := range prizes {
		if prizes[i].Name = prize.Key; from.Prize(prize.Key) != nil {
			prizes[i].Name = from.Prize(prize.Key).Label()
		}
	}
	return prizes
}
