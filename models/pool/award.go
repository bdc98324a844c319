package pool

import (
	"context"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Status is how far an award has come. The string "award.status.<status>" names it.
type Status string

// An award is issued, then claimed, then fulfilled. One that is not claimed in time is
// returned, when its unit goes back to stock, or expired, when it does not.
const (
	Issued    Status = "issued"
	Claimed   Status = "claimed"
	Fulfilled Status = "fulfilled"
	Returned  Status = "returned"
	Expired   Status = "expired"
)

// Statuses lists them all.
func Statuses() []Status { return []Status{Issued, Claimed, Fulfilled, Returned, Expired} }

// MaxHeld bounds the list of one participant's awards.
const MaxHeld = 200

var awardsTable = &ledger.Table{Name: "awards", Columns: []string{
	"campaign_id", "id", "holder", "participant", "guest", "pool", "prize", "status", "won_milli", "claim_by_milli",
}}

type awardRow struct {
	CampaignID             int64
	ID                     ledger.ID
	Holder, Participant    string
	Guest                  bool
	Pool, Prize            string
	Status                 Status
	WonMilli, ClaimByMilli int64
}

func (awardRow) TableName() string { return awardsTable.Name }

// Award is one unit that someone won.
type Award struct {
	ID          ledger.ID
	Participant identity.Participant
	Prize       *Prize
	Status      Status
	WonAt       time.Time
	// ClaimBy is zero when there is no deadline.
	ClaimBy time.Time
	// Delivery is nil until the award is claimed. Its address is only for the winner, and for those who fulfil.
	Delivery *Delivery
}

// claimByMilli is 0 when there is no deadline.
func (a Award) claimByMilli() int64 {
	if a.ClaimBy.IsZero() {
		return 0
	}
	return a.ClaimBy.UnixMilli()
}

// Held lists what a participant has won, up to MaxHeld. Nobody has won nothing.
func (s *Pools) Held(ctx context.Context, c *campaign.Campaign, participant identity.Participant) ([]Award, error) {
	if participant.ID == "" {
		return nil, nil
	}
	return s.Awards(ctx, c, Filter{Participant: participant, Limit: MaxHeld})
}

// Award finds one award, or is NotFound.
func (s *Pools) Award(ctx context.Context, c *campaign.Campaign, id ledger.ID) (Award, error) {
	awards, err := s.awardsByID(ctx, c, []int64{int64(id)})
	if err != nil {
		return Award{}, err
	}
	if len(awards) == 0 {
		return Award{}, fault.New(fault.NotFound, "award.error.missing")
	}
	return awards[0], nil
}

func (s *Pools) awardsByID(ctx context.Context, c *campaign.Campaign, ids []int64) ([]Award, error) {
	var rows []awardRow
	if err := s.store.Read(ctx).Where("campaign_id = ? AND id IN ?", c.ID, ids).Order("id").Find(&rows).Error; err != nil {
		return nil, err
	}
	return s.describe(ctx, c, rows)
}

// describe adds each award's prize and delivery.
func (s *Pools) describe(ctx context.Context, c *campaign.Campaign, rows []awardRow) ([]Award, error) {
	pools, err := s.List(ctx, c)
	if err != nil {
		return nil, err
	}
	var claimed []int64
	for _, row := range rows {
		if row.Status == Claimed || row.Status == Fulfilled {
			claimed = append(claimed, int64(row.ID))
		}
	}
	deliveries, err := deliveriesOf(s.store.Read(ctx), c, claimed)
	if err != nil {
		return nil, err
	}
	awards := make([]Award, len(rows))
	for i, row := range rows {
		awards[i] = Award{
			ID: row.ID, Participant: identity.Participant{ID: row.Participant, Guest: row.Guest}, Status: row.Status,
			WonAt: moment(row.WonMilli, c), ClaimBy: moment(row.ClaimByMilli, c), Delivery: deliveries[row.ID],
		}
		if pool := find(pools, row.Pool); pool != nil {
			awards[i].Prize = pool.Prize(row.Prize)
		}
		if awards[i].Prize == nil { // added after c was read
			awards[i].Prize = &Prize{PrizeSettings: PrizeSettings{Key: row.Prize}, Pool: row.Pool}
		}
	}
	return awards, nil
}

// moment is in the campaign's zone, and the zero time for 0.
func moment(milli int64, c *campaign.Campaign) time.Time {
	if milli == 0 {
		return time.Time{}
	}
	return time.UnixMilli(milli).In(c.Zone())
}

// pageRows is how many awards an export reads at a time, so that it holds no connection while a slow client reads.
const pageRows = 1000
