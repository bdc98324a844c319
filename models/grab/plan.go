package grab

import (
	"context"
	"encoding/json"
	"reflect"
	"sync"
	"time"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// Day is one day of a plan.
type Day struct {
	Title string `json:"title" field:"required,max=120"`
	Text  string `json:"text,omitempty" field:"long,max=2000"`
}

// Proposal is what a customizer offers.
type Proposal struct {
	Title string      `json:"title" field:"required,max=120"`
	Price field.Money `json:"price" field:"required,min=1" doc:"For the whole party, in minor units."`
	Days  []Day       `json:"days" field:"required,max=100"`
	Note  string      `json:"note,omitempty" field:"long,max=2000"`
}

// ProposalSchema describes Proposal.
var ProposalSchema = sync.OnceValue(func() field.Typed[Proposal] { return field.For[Proposal]("plan") })

// Plan is one revision of a seat's proposal. It never changes.
type Plan struct {
	TripID                  ledger.ID
	Seat, Revision          int64
	CustomizerID, SentMilli int64
	Proposal                Proposal `gorm:"serializer:json"`
}

// TableName is GORM's hook.
func (Plan) TableName() string { return plansTable.Name }

// Sent is when the traveller got it.
func (p Plan) Sent() time.Time { return time.UnixMilli(p.SentMilli).UTC() }

var plansTable = &ledger.Table{Name: "trip_plans", Columns: []string{"trip_id", "seat", "revision", "customizer_id", "sent_milli", "proposal"}}

// SendPlan adds a revision, unless it repeats the last one unasked. It also counts as a contact.
func (d Desk) SendPlan(ctx context.Context, id ledger.ID, who *supplier.Customizer, proposal Proposal) (*Trip, error) {
	encoded, err := json.Marshal(proposal)
	if err != nil {
		return nil, err
	}
	var last Plan
	err = d.trips.Store.Read(ctx).Where("trip_id = ? AND customizer_id = ?", id, who.ID).Order("seat DESC, revision DESC").Limit(1).Find(&last).Error
	if err != nil {
		return nil, err
	}
	return d.holding(ctx, id, who, "plan", "", func(m *move, seat *Seat) error {
		if last.Seat == seat.Number && last.Revision == seat.Revision && !seat.ChangesAsked && reflect.DeepEqual(last.Proposal, proposal) {
			return errAlready
		}
		if seat.Revision >= MaxRevisions {
			return fault.New(fault.LimitReached, "trip.error.tooManyRevisions", "limit", MaxRevisions)
		}
		seat.Revision, seat.ChangesAsked, seat.RemindMilli, seat.DueMilli = seat.Revision+1, false, 0, 0
		if seat.ContactedMilli == 0 {
			seat.ContactedMilli = m.now
		}
		m.turn.Insert(plansTable, int64(id), seat.Number, seat.Revision, who.ID, m.now, string(encoded))
		entry := about(*seat, "planned").saying(proposal.Title)
		entry.Amount = int64(proposal.Price)
		m.record(entry)
		return nil
	})
}

// Plans are every revision that a request has had, newest first.
type Plans []Plan

// Plans reads those of a request.
func (d Desk) Plans(ctx context.Context, trip *Trip) (plans Plans, err error) {
	err = d.trips.Store.Read(ctx).Where("trip_id = ?", trip.ID).Order("seat, revision DESC").Find(&plans).Error
	return plans, err
}

// LatestPlans is Plans with only the revision that stands in each seat which is held or won.
func (d Desk) LatestPlans(ctx context.Context, trip *Trip) (plans Plans, err error) {
	for _, seat := range trip.Seats {
		if seat.Revision > 0 && seat.ShowsContact() {
			latest, err := d.plan(ctx, trip.ID, seat.Number, seat.Revision)
			if err != nil {
				return nil, err
			}
			plans = append(plans, latest)
		}
	}
	return plans, nil
}

// Of lists a seat's revisions, newest first.
func (p Plans) Of(seat Seat) (own Plans) {
	for _, plan := range p {
		if plan.Seat == seat.Number && plan.Revision <= seat.Revision {
			own = append(own, plan)
		}
	}
	return own
}

func (d Desk) plan(ctx context.Context, id ledger.ID, seat, revision int64) (found Plan, err error) {
	err = d.trips.Store.Read(ctx).Take(&found, "trip_id = ? AND seat = ? AND revision = ?", id, seat, revision).Error
	return found, db.Found(err)
}

// Reusable are the customizer's latest plans for other requests, one for each.
func (d Desk) Reusable(ctx context.Context, who *supplier.Customizer, besides ledger.ID) (plans Plans, err error) {
	const most = 30
	err = d.trips.Store.Read(ctx).Where(`customizer_id = ? AND trip_id <> ? AND EXISTS (SELECT 1 FROM trip_seats s WHERE s.trip_id = trip_plans.trip_id
		AND s.number = trip_plans.seat AND s.revision = trip_plans.revision AND s.supplier_id = ?)`, who.ID, besides, who.SupplierID).
		Order("sent_milli DESC").Limit(most).Find(&plans).Error
	return plans, err
}
