// Package lottery owns the draws in which the clock picks the winners: scheduled lotteries, which
// anyone can verify, and lucky moments. Both give out the prizes of a pool that is theirs alone.
package lottery

import (
	"crypto/rand"
	"encoding/binary"
	"fmt"
	"time"

	"waggle/internal/db"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
)

const (
	// MaxTickets bounds one lottery, so that its proof fits in one packet of MySQL's default size.
	MaxTickets = 2_000_000
	// MaxWinners bounds the stock of a lottery's pool.
	MaxWinners = 10_000
)

// Settings are one lottery's keys. Each unit in the pool's stock has one winner, in the order of its prizes.
type Settings struct {
	Name    string          `json:"name,omitempty" field:"max=120"`
	DrawsAt field.LocalTime `json:"drawsAt" field:"required"`
	Pool    string          `json:"pool" field:"required,ref=pool"`
	// PerPerson and MaxTickets of 0 set no cap.
	PerPerson     int64 `json:"perPerson,omitempty" field:"max=2000000"`
	MaxTickets    int64 `json:"maxTickets,omitempty" field:"max=2000000"`
	RepeatWinners bool  `json:"repeatWinners,omitempty"`
}

// Ground is what lotteries and lucky moments stand on.
type Ground struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Campaigns *campaign.Campaigns
	Pools     *pool.Pools
	Now       func() time.Time
}

// Lotteries is the campaign file's section "lotteries", with their tickets and draws.
type Lotteries struct {
	*campaign.Parts[Settings]
	Seed Seed

	on Ground
}

// New returns the lotteries.
func New(on Ground) *Lotteries {
	s := &Lotteries{Parts: campaign.NewParts[Settings](on.Store, "lotteries", "lottery"), on: on}
	s.OnChange, s.Later = s.follow, []string{"pool"}
	return s
}

// Seed is where a rehearsal takes all luck from, to be repeatable. On a server it is nil.
type Seed func() uint64

func (s Seed) next() uint64 {
	if s != nil {
		return s()
	}
	var bytes [8]byte
	rand.Read(bytes[:])
	return binary.BigEndian.Uint64(bytes[:])
}

func (s *Lotteries) newSeed() string {
	return fmt.Sprintf("%016x%016x%016x%016x", s.Seed.next(), s.Seed.next(), s.Seed.next(), s.Seed.next())
}

// ticketsAccount numbers the tickets, and every ticket locks it. Its terms are a sale.
func ticketsAccount(c *campaign.Campaign, key string) ledger.Account {
	return step.BookOf(c).Shared("lottery", key, "tickets")
}

func voidAccount(c *campaign.Campaign, key string) ledger.Account {
	return step.BookOf(c).Shared("lottery", key, "void")
}

// terms are all that decides who wins what. The first ticket fixes them.
type terms struct {
	DrawsMilli    int64   `json:"drawsMilli"`
	Pool          string  `json:"pool"`
	Prizes        []Prize `json:"prizes"`
	PerPerson     int64   `json:"perPerson"`
	MaxTickets    int64   `json:"maxTickets"`
	RepeatWinners bool    `json:"repeatWinners"`
}

type lotteryRow struct {
	CampaignID int64
	Lottery    string
	Terms      terms `gorm:"serializer:json"`
	// Seed is never shown before the draw.
	Seed string
	// DueMilli is when there is next something to do, and 0 once every winner has their award.
	DueMilli   int64
	DrawnMilli int64
}

func (lotteryRow) TableName() string { return "lotteries" }

// ofLottery finds a lottery's rows in each of its tables.
const ofLottery = "campaign_id = ? AND lottery = ?"
