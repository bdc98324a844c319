package pool

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

var deliveriesTable = &ledger.Table{Name: "deliveries", Columns: []string{
	"campaign_id", "award_id", "recipient", "phone", "address", "tracking", "claimed_milli", "fulfilled_milli",
}}

type deliveryRow struct {
	CampaignID                          int64
	AwardID                             ledger.ID
	Recipient, Phone, Address, Tracking string
	ClaimedMilli, FulfilledMilli        int64
}

func (deliveryRow) TableName() string { return deliveriesTable.Name }

// Delivery is a claimed award on its way to the winner.
type Delivery struct {
	// To is empty unless the prize is physical.
	To        Address
	Tracking  string
	ClaimedAt time.Time
	// FulfilledAt is zero while the award is in the queue.
	FulfilledAt time.Time
}

// Fulfilment is what staff give when they fulfil an award.
type Fulfilment struct {
	Tracking string `json:"tracking" field:"max=100" doc:"A tracking number or a note, which the winner sees."`
}

func deliveriesOf(tx *gorm.DB, c *campaign.Campaign, awards []int64) (map[ledger.ID]*Delivery, error) {
	if len(awards) == 0 {
		return nil, nil
	}
	var rows []deliveryRow
	err := tx.Where("campaign_id = ? AND award_id IN ?", c.ID, awards).Find(&rows).Error
	deliveries := make(map[ledger.ID]*Delivery, len(rows))
	for _, row := range rows {
		deliveries[row.AwardID] = &Delivery{Address{row.Recipient, row.Phone, row.Address}, row.Tracking, moment(row.ClaimedMilli, c), moment(row.FulfilledMilli, c)}
	}
	return deliveries, err
}

func (s *Pools) waiting(ctx context.Context, c *campaign.Campaign) *gorm.DB {
	return s.store.Read(ctx).Model(&deliveryRow{}).Where("campaign_id = ? AND fulfilled_milli = 0", c.ID)
}

// Queue lists claimed awards that are yet to be fulfilled, oldest first, from after the id at which the previous page ended.
func (s *Pools) Queue(ctx context.Context, c *campaign.Campaign, after ledger.ID, limit int) ([]Award, error) {
	var ids []int64
	if err := s.waiting(ctx, c).Where("award_id > ?", int64(after)).Order("award_id").Limit(limit).Pluck("award_id", &ids).Error; err != nil || len(ids) == 0 {
		return nil, err
	}
	return s.awardsByID(ctx, c, ids)
}

// QueueLength counts what Queue lists.
func (s *Pools) QueueLength(ctx context.Context, c *campaign.Campaign) (int64, error) {
	var length int64
	err := s.waiting(ctx, c).Count(&length).Error
	return length, err
}

// Fulfil marks a claimed award as sent, with the Fulfilment in input. Doing it again corrects the tracking number.
func (s *Pools) Fulfil(ctx context.Context, actor identity.Actor, c *campaign.Campaign, id ledger.ID, input *doc.Node) (Award, error) {
	given, err := fulfilmentSchema().Read(input, field.Scope{})
	if err != nil {
		return Award{}, err
	}
	if _, err := s.Award(ctx, c, id); err != nil {
		return Award{}, err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		before, changed, err := s.fulfil(tx, c, id, given.Tracking)
		if err != nil || !changed {
			return err
		}
		return actor.Record(tx, "award.fulfilled", c.Name+" / "+id.String(), Fulfilment{before}, given)
	})
	if err != nil {
		return Award{}, err
	}
	return s.Award(ctx, c, id)
}

func fulfilmentSchema() field.Typed[Fulfilment] { return field.For[Fulfilment]("award") }

// fulfil needs no account: only a claimed award has a delivery, and nothing else changes one.
func (s *Pools) fulfil(tx *gorm.DB, c *campaign.Campaign, id ledger.ID, tracking string) (before string, changed bool, err error) {
	const ofAward = "campaign_id = ? AND award_id = ?"
	var row deliveryRow
	if err := db.Found(db.ForUpdate(tx).Take(&row, ofAward, c.ID, int64(id)).Error); fault.Is(err, fault.NotFound) {
		return "", false, fault.New(fault.Conflict, "award.error.notClaimed")
	} else if err != nil || row.FulfilledMilli != 0 && row.Tracking == tracking {
		return "", false, err
	}
	if row.FulfilledMilli == 0 {
		row.FulfilledMilli = s.now().UnixMilli()
	}
	return row.Tracking, true, errors.Join(
		tx.Exec("UPDATE deliveries SET tracking = ?, fulfilled_milli = ? WHERE "+ofAward, tracking, row.FulfilledMilli, c.ID, int64(id)).Error,
		tx.Exec("UPDATE awards SET status = ? WHERE campaign_id = ? AND id = ?", string(Fulfilled), c.ID, int64(id)).Error,
	)
}
