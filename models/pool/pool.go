// Package pool owns prize pools: their prizes, when each unit is released, the draw,
// and awards from the win to the parcel.
package pool

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// MaxPools bounds one campaign's pools.
const MaxPools = 50

// Pool is a stored pool. It is shared, and must not be changed.
type Pool struct {
	Key      string
	Settings Settings
	Prizes   []*Prize
	// MissOdds is the share of draws that pick no prize.
	MissOdds float64

	fallback, guaranteed *Prize
	// unlocks is set when some prize needs the participant's draws counted.
	unlocks bool
	// cappedLate is set once a prize that may have had winners was given a per-person cap.
	cappedLate bool
}

// Label is the pool's name, or its key when it has none.
func (p *Pool) Label() string { return cmp.Or(p.Settings.Name, p.Key) }

// Prize finds a prize, or is nil.
func (p *Pool) Prize(key string) *Prize {
	if at := p.Settings.indexOf(key); at >= 0 {
		return p.Prizes[at]
	}
	return nil
}

// Prize is one prize of a Pool.
type Prize struct {
	PrizeSettings
	Pool string
	// Odds is the share of draws that pick this prize. A pick wins only when a unit is due.
	Odds float64
	// Rewards are compiled from the setting Reward.
	Rewards []step.Placed

	stock ledger.Account
	// parsed saves reading the same terms for every play.
	parsed atomic.Pointer[plan]
	gate   gateState
}

func (p *Prize) planFrom(terms string) (*plan, error) {
	if known := p.parsed.Load(); known != nil && known.terms == terms {
		return known, nil
	}
	parsed, err := parsePlan(terms)
	if err == nil {
		p.parsed.Store(parsed)
	}
	return parsed, err
}

// A prize's stock account holds the units that are out, up to the stock. The others only count.
func stockAccount(book ledger.Book, pool, prize string) ledger.Account {
	return book.Shared("prize", pool, prize)
}

func claimedAccount(book ledger.Book, pool, prize string) ledger.Account {
	return book.Shared("claimed", pool, prize)
}

type poolRow struct {
	ID         int64
	CampaignID int64
	Slug       string
	Position   int
	Settings   string
	CappedLate bool
}

func (poolRow) TableName() string { return "pools" }

// Pools keeps every campaign's pools and awards. It is the campaign file's section "pools".
type Pools struct {
	// Seed makes the secret of each new release plan. A rehearsal replaces it, to be repeatable.
	Seed func() uint64

	store     *db.DB
	ledger    *ledger.Ledger
	campaigns *campaign.Campaigns
	kinds     *step.Registry
	gates     hot.Gates
	now       func() time.Time
	loaded    *campaign.Memo[[]*Pool]
}

// New returns the pools in store, whose prizes may be any reward among the kinds.
func New(store *db.DB, books *ledger.Ledger, campaigns *campaign.Campaigns, kinds *step.Registry, gates hot.Gates, now func() time.Time) *Pools {
	s := &Pools{Seed: rand.Uint64, store: store, ledger: books, campaigns: campaigns, kinds: kinds, gates: gates, now: now}
	s.loaded = campaign.NewMemo(func(ctx context.Context, c *campaign.Campaign) (pools []*Pool, err error) {
		err = store.Snapshot(ctx, func(tx *gorm.DB) error {
			pools, err = s.loadWithRewards(tx, c)
			return err
		})
		return pools, err
	})
	return s
}

// List gives the campaign's pools in order.
func (s *Pools) List(ctx context.Context, c *campaign.Campaign) ([]*Pool, error) {
	return s.loaded.Get(ctx, c)
}

// Get finds one pool, or is NotFound.
func (s *Pools) Get(ctx context.Context, c *campaign.Campaign, key string) (*Pool, error) {
	pools, err := s.List(ctx, c)
	if err != nil {
		return nil, err
	}
	if found := find(pools, key); found != nil {
		return found, nil
	}
	return nil, fault.New(fault.NotFound, "pool.error.missing", "pool", key)
}

func find(pools []*Pool, key string) *Pool {
	if at := slices.IndexFunc(pools, func(pool *Pool) bool { return pool.Key == key }); at >= 0 {
		return pools[at]
	}
	return nil
}

func rowsOf(tx *gorm.DB, c *campaign.Campaign) ([]poolRow, error) {
	var rows []poolRow
	err := tx.Where("campaign_id = ?", c.ID).Order("position, id").Find(&rows).Error
	return rows, err
}

func load(tx *gorm.DB, c *campaign.Campaign) ([]*Pool, error) {
	rows, err := rowsOf(tx, c)
	if err != nil {
		return nil, err
	}
	pools := make([]*Pool, len(rows))
	for i, stored := range rows {
		pool := &Pool{Key: stored.Slug, cappedLate: stored.CappedLate}
		if err := json.Unmarshal([]byte(stored.Settings), &pool.Settings); err != nil {
			return nil, err
		}
		var odds []float64
		odds, pool.MissOdds = pool.Settings.Odds()
		for j, settings := range pool.Settings.Prizes {
			pool.Prizes = append(pool.Prizes, &Prize{
				PrizeSettings: settings, Pool: pool.Key, Odds: odds[j], stock: stockAccount(step.BookOf(c), pool.Key, settings.Key),
			})
		}
		pool.unlocks = slices.ContainsFunc(pool.Prizes, func(prize *Prize) bool { return prize.UnlockAfter > 0 })
		pool.fallback, pool.guaranteed, pools[i] = pool.Prize(pool.Settings.Fallback), pool.Prize(pool.Settings.GuaranteePrize), pool
	}
	return pools, nil
}
