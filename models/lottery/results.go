package lottery

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Phase is how far a lottery has come. The string "lottery.phase.<phase>" names it.
type Phase string

// A lottery is closed from its time until its winners are stored.
const (
	PhaseOpen   Phase = "open"
	PhaseClosed Phase = "closed"
	PhaseDrawn  Phase = "drawn"
)

// Standing is a lottery as anyone may see it.
type Standing struct {
	Key           string    `json:"key"`
	Name          string    `json:"name"`
	Phase         Phase     `json:"phase" doc:"open, closed (about to be drawn) or drawn."`
	DrawsAt       time.Time `json:"drawsAt"`
	DrawnAt       time.Time `json:"drawnAt,omitzero"`
	Tickets       int64     `json:"tickets" doc:"Void ones included."`
	Void          int64     `json:"void"`
	Pool          string    `json:"pool"`
	Prizes        []Prize   `json:"prizes"`
	RepeatWinners bool      `json:"repeatWinners"`
	Commitment    string    `json:"commitment" doc:"The SHA-256 of the seed's text, in hexadecimal."`
	Seed          string    `json:"seed,omitempty" doc:"Secret until the draw."`
}

// Places is how many winners there are, given enough tickets.
func (s Standing) Places() int64 { return placesOf(s.Prizes) }

// Standing reads one lottery, or is NotFound.
func (s *Lotteries) Standing(ctx context.Context, c *campaign.Campaign, key string) (Standing, error) {
	part, err := s.Get(ctx, c, key)
	if err != nil {
		return Standing{}, err
	}
	var row lotteryRow
	if err := s.on.Store.Read(ctx).Take(&row, ofLottery, c.ID, key).Error; err != nil {
		return Standing{}, db.Found(err)
	}
	states, err := s.on.Ledger.Read(ctx, ticketsAccount(c, key), voidAccount(c, key))
	prizes, missing := s.on.Pools.Get(ctx, c, part.Settings.Pool)
	if err := errors.Join(err, missing); err != nil {
		return Standing{}, err
	}
	tickets := states[ticketsAccount(c, key)]
	standing := Standing{
		Key: key, Name: part.Label, Phase: PhaseOpen, DrawsAt: time.UnixMilli(row.Terms.DrawsMilli).In(c.Zone()),
		Tickets: tickets.Balance, Void: states[voidAccount(c, key)].Balance, Pool: prizes.Key, Prizes: named(row.Terms.Prizes, prizes),
		RepeatWinners: row.Terms.RepeatWinners, Commitment: Commitment(row.Seed),
	}
	if row.DrawnMilli != 0 {
		standing.Phase, standing.DrawnAt, standing.Seed = PhaseDrawn, time.UnixMilli(row.DrawnMilli).In(c.Zone()), row.Seed
	} else if !saleOf(tickets).isOpen(s.on.Now()) {
		standing.Phase = PhaseClosed
	}
	return standing, nil
}

// Proof is the JSON of a lottery's Proof, gzipped, exactly as the draw stored it.
func (s *Lotteries) Proof(ctx context.Context, c *campaign.Campaign, key string) ([]byte, error) {
	var row proofRow
	err := db.Found(s.on.Store.Read(ctx).Take(&row, ofLottery, c.ID, key).Error)
	if fault.Is(err, fault.NotFound) {
		return nil, fault.New(fault.NotFound, "lottery.error.notDrawn")
	}
	return row.Gzipped, err
}

// Filter narrows a list of tickets or of winners. Its zero values leave everything in, but for Limit.
type Filter struct {
	// Participants keeps only theirs.
	Participants []identity.Participant
	// After is the ticket's number, or the winner's place, at which the previous page ended.
	After int64
	Limit int
}

// query goes through the holder's index when it can. Left to choose, the planner walks the whole lottery in order.
func (f Filter) query(tx *gorm.DB, table string, c *campaign.Campaign, key string) *gorm.DB {
	if len(f.Participants) == 0 {
		return tx.Table(table).Where(ofLottery, c.ID, key).Limit(f.Limit)
	}
	holders := make([]string, len(f.Participants))
	for i, who := range f.Participants {
		holders[i] = who.Holder(c.WorkspaceID)
	}
	index := " INDEXED BY " + table + "_holder"
	if db.IsMySQL(tx) {
		index = " FORCE INDEX (" + table + "_holder)"
	}
	return tx.Table(table+index).Select("*").Where("holder IN ? AND "+ofLottery, holders, c.ID, key).Limit(f.Limit)
}

type ticketRow struct {
	Number, Amount      int64
	Holder, Participant string
	Guest, Void         bool
	AtMilli             int64
}

func (ticketRow) TableName() string { return ticketsTable.Name }

// Tickets are those of one grant.
type Tickets struct {
	Participant identity.Participant `json:"-"`
	First       int64                `json:"first"`
	Last        int64                `json:"last"`
	Void        bool                 `json:"void"`
	At          time.Time            `json:"at"`
}

// Tickets lists one page, highest number first.
func (s *Lotteries) Tickets(ctx context.Context, c *campaign.Campaign, key string, filter Filter) ([]Tickets, error) {
	query := filter.query(s.on.Store.Read(ctx), ticketsTable.Name, c, key)
	if filter.After > 0 {
		query = query.Where("number < ?", filter.After)
	}
	var rows []ticketRow
	err := query.Order("number DESC").Find(&rows).Error
	tickets := make([]Tickets, len(rows))
	for i, row := range rows {
		tickets[i] = Tickets{
			identity.Participant{ID: row.Participant, Guest: row.Guest}, row.Number, row.Number + row.Amount - 1, row.Void, time.UnixMilli(row.AtMilli).In(c.Zone()),
		}
	}
	return tickets, err
}

// Winner is one place in a draw.
type Winner struct {
	Participant identity.Participant `json:"-"`
	Place       int64                `json:"place"`
	Ticket      int64                `json:"ticket"`
	Prize       string               `json:"prize"`
	Award       ledger.ID            `json:"award,omitzero" doc:"Absent while the prize is still owed."`
}

// Winners lists one page, first place first.
func (s *Lotteries) Winners(ctx context.Context, c *campaign.Campaign, key string, filter Filter) ([]Winner, error) {
	var rows []winnerRow
	err := filter.query(s.on.Store.Read(ctx), winnerRow{}.TableName(), c, key).Where("place > ?", filter.After).Order("place").Find(&rows).Error
	winners := make([]Winner, len(rows))
	for i, row := range rows {
		winners[i] = Winner{identity.Participant{ID: row.Participant, Guest: row.Guest}, row.Place, row.Ticket, row.Prize, row.AwardID}
	}
	return winners, err
}

// Owed counts the winners who do not have their award yet.
func (s *Lotteries) Owed(ctx context.Context, c *campaign.Campaign, key string) (owed int64, err error) {
	err = s.on.Store.Read(ctx).Model(&winnerRow{}).Where(ofLottery+" AND award_id = 0", c.ID, key).Count(&owed).Error
	return owed, err
}
