// Package results owns how a campaign has done: what people saw, did and bought, by channel and over time.
//
// Plays, wins, claims and orders come from the ledger's events, and are exact. Views and clicks wait in
// each node's memory and are stored together, so a crash loses at most its last second of them.
package results

import (
	"log/slog"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/experiment"
	"waggle/models/ledger"
)

const (
	// slotLength divides every time zone's offset, so slots add up to any campaign's hours and days.
	slotLength = 15 * time.Minute
	// OrderWindow is how long after someone's last visit or play their order counts for the campaign.
	OrderWindow = 7 * 24 * time.Hour
)

// Results counts on one node, and reads for all of them.
type Results struct {
	// ChannelNames, if set, names the channels that staff have made, by key. Those are never counted as Other.
	ChannelNames func(tx *gorm.DB, campaign int64) (map[string]string, error)

	store  *db.DB
	events *ledger.Events
	log    *slog.Logger

	mu      sync.Mutex
	waiting pending
}

// New makes the results in store. Call Subscribe, and start Run.
func New(store *db.DB, events *ledger.Events, log *slog.Logger) *Results {
	return &Results{store: store, events: events, log: log}
}

// Counts are what happened in some time, through some channels.
type Counts struct {
	Views int64 `json:"views"`
	experiment.Deeds
	Funnel
}

// Funnel counts people, each once for each stage, when and where they first reach it.
type Funnel struct {
	Visitors int64 `json:"visitors" doc:"Browsers that opened a page, and participants whose visit the host reported."`
	Clickers int64 `json:"clickers"`
	Players  int64 `json:"players"`
	Winners  int64 `json:"winners"`
	Claimers int64 `json:"claimers"`
	Buyers   int64 `json:"buyers"`
}

// Columns name the Values, in the store and in an export.
func Columns() []string {
	return []string{"views", "clicks", "plays", "wins", "claims", "orders", "revenue", "cost", "visitors", "clickers", "players", "winners", "claimers", "buyers"}
}

// cells is an array, since a slice would be allocated for every event.
func (c *Counts) cells() [14]*int64 {
	return [...]*int64{
		&c.Views, &c.Clicks, &c.Plays, &c.Wins, &c.Claims, &c.Orders, &c.Revenue, &c.Cost,
		&c.Visitors, &c.Clickers, &c.Players, &c.Winners, &c.Claimers, &c.Buyers,
	}
}

func (f *Funnel) stages() []*int64 {
	return []*int64{&f.Visitors, &f.Clickers, &f.Players, &f.Winners, &f.Claimers, &f.Buyers}
}

// Values are in the order of Columns.
func (c Counts) Values() (values []int64) {
	for _, each := range c.cells() {
		values = append(values, *each)
	}
	return values
}

func (c *Counts) add(more Counts) {
	own := c.cells()
	for i, each := range more.cells() {
		*own[i] += *each
	}
}

// Return is the revenue for each unit of cost, and nil when nothing was spent.
func (c Counts) Return() *float64 {
	if c.Cost <= 0 {
		return nil
	}
	return new(float64(c.Revenue) / float64(c.Cost))
}

func slotOf(milli int64) int64 { return milli / slotLength.Milliseconds() }
