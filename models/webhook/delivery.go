package webhook

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
)

const (
	// KeptDeliveries is how many delivered messages an endpoint's log keeps, and how many failed ones. KeptFor bounds their age.
	KeptDeliveries = 10_000
	KeptFor        = 30 * 24 * time.Hour
	// MaxPending is the backlog at which an endpoint is turned off.
	MaxPending   = 500_000
	keptAttempts = 12
	// TestType is the type of a test's message.
	TestType = "webhook.test"
)

// State is how far a delivery has come. The string "webhook.state.<state>" names it.
type State string

// A delivery is Failed once its retries are used up.
const (
	Pending   State = "pending"
	Delivered State = "delivered"
	Failed    State = "failed"
)

// States lists them all.
func States() []State { return []State{Pending, Delivered, Failed} }

// Delivery is one message for one endpoint.
type Delivery struct {
	ID         int64 `json:"id"`
	EndpointID int64 `json:"-"`
	State      State `json:"state"`
	// DueMilli is when any node may send it: its first try, its retry, or the end of a sender's hold. It is nil unless Pending.
	DueMilli  *int64 `json:"-"`
	MessageID string `json:"messageId" doc:"The webhook-id header, the same in every attempt."`
	Type      string `json:"type"`
	Body      string `json:"body"`
	// Failures counts since it was queued or sent again, and so places it in the schedule.
	Failures     int64     `json:"-"`
	Attempts     []Attempt `json:"attempts,omitempty" gorm:"serializer:json" doc:"The latest ones, oldest first."`
	CreatedMilli int64     `json:"-"`
}

// TableName is GORM's hook.
func (Delivery) TableName() string { return "webhook_deliveries" }

// Filter narrows a log, newest first. Its zero values leave everything in, but for Limit.
type Filter struct {
	State State
	// Before is the id at which the previous page ended.
	Before int64
	Limit  int
}

func logOf(tx *gorm.DB, endpoint int64) *gorm.DB {
	return tx.Model(&Delivery{}).Where("endpoint_id = ?", endpoint)
}

// Deliveries reads an endpoint's log.
func (s *Webhooks) Deliveries(ctx context.Context, endpoint Endpoint, filter Filter) ([]Delivery, error) {
	query, found := logOf(s.Store.Read(ctx), endpoint.ID), []Delivery{}
	if filter.State != "" {
		query = query.Where("state = ?", filter.State)
	}
	if filter.Before != 0 {
		query = query.Where("id < ?", filter.Before)
	}
	err := query.Order("id DESC").Limit(filter.Limit).Find(&found).Error
	return found, err
}

// Delivery is one of an endpoint's, or NotFound.
func (s *Webhooks) Delivery(ctx context.Context, endpoint Endpoint, id int64) (found Delivery, err error) {
	err = logOf(s.Store.Read(ctx), endpoint.ID).Take(&found, id).Error
	return found, db.Found(err)
}

// Counts are those of an endpoint's log.
func (s *Webhooks) Counts(ctx context.Context, endpoint Endpoint) (map[State]int64, error) {
	var groups []struct {
		State State
		Count int64
	}
	err := logOf(s.Store.Read(ctx), endpoint.ID).Select("state, COUNT(*) AS count").Group("state").Scan(&groups).Error
	counts := map[State]int64{}
	for _, group := range groups {
		counts[group.State] = group.Count
	}
	return counts, err
}

// Resend queues one delivery again, with the same id and a whole schedule of retries.
func (s *Webhooks) Resend(ctx context.Context, actor identity.Actor, name string, id int64) error {
	queued, err := s.requeue(ctx, actor, name, "id = ?", id)
	if err == nil && queued == 0 {
		return fault.Of(fault.NotFound)
	}
	return err
}

// ResendFailed is Resend for all of an endpoint's deliveries that failed.
func (s *Webhooks) ResendFailed(ctx context.Context, actor identity.Actor, name string) (int64, error) {
	return s.requeue(ctx, actor, name, "state = ?", Failed)
}

func (s *Webhooks) requeue(ctx context.Context, actor identity.Actor, name, condition string, value any) (queued int64, err error) {
	_, err = s.change(ctx, actor, name, func(tx *gorm.DB, endpoint *Endpoint) error {
		if endpoint.Off != "" {
			return fault.New(fault.Conflict, "webhook.error.off")
		}
		update := logOf(tx, endpoint.ID).Where(condition, value).Updates(map[string]any{"state": Pending, "failures": 0, "due_milli": s.Now().UnixMilli()})
		if queued = update.RowsAffected; update.Error != nil || queued == 0 {
			return update.Error
		}
		return actor.Record(tx, "webhook.resent", name, nil, map[string]int64{"deliveries": queued})
	})
	return queued, err
}

// Test sends a message at once, even to an endpoint that is off, and logs it. It is not retried.
func (s *Webhooks) Test(ctx context.Context, actor identity.Actor, name string) (Delivery, error) {
	endpoint, err := s.Get(ctx, actor.Workspace.ID, name)
	if err != nil {
		return Delivery{}, err
	}
	test := Delivery{EndpointID: endpoint.ID, State: Failed, MessageID: "msg_" + rand.Text(), Type: TestType, CreatedMilli: s.Now().UnixMilli()}
	if test.Body, err = (message{TestType, s.Now().UTC().Truncate(time.Millisecond), map[string]any{"endpoint": name}}).encode(); err != nil {
		return test, err
	}
	if test.Attempts = []Attempt{s.call(ctx, endpoint, test.MessageID, test.Body, SendTimeout)}; test.Attempts[0].Succeeded() {
		test.State = Delivered
	}
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Create(&test).Error, actor.Record(tx, "webhook.tested", name, nil, nil))
	})
	return test, err
}

// Prune keeps each log within its bounds, and removes those of deleted endpoints.
func (s *Webhooks) Prune(ctx context.Context) error {
	var endpoints []int64
	err := s.Store.Read(ctx).Model(&Delivery{}).Distinct().Pluck("endpoint_id", &endpoints).Error
	for _, id := range endpoints {
		err = errors.Join(err, s.prune(ctx, id))
	}
	return err
}

func (s *Webhooks) prune(ctx context.Context, id int64) error {
	tx := s.Store.Read(ctx)
	var endpoint Endpoint
	if err := tx.Limit(1).Find(&endpoint, id).Error; err != nil {
		return err
	} else if endpoint.ID == 0 {
		return s.drop(ctx, func() *gorm.DB { return logOf(tx, id) })
	}
	for _, state := range []State{Delivered, Failed} {
		err := s.drop(ctx, func() *gorm.DB {
			return logOf(tx, id).Where("state = ?", state).Order("id DESC").Offset(KeptDeliveries)
		})
		if err != nil {
			return err
		}
	}
	// What is waiting for an endpoint that is on has its own end.
	err := s.drop(ctx, func() *gorm.DB {
		return logOf(tx, id).Where("created_milli < ? AND (state <> ? OR ?)", s.Now().Add(-KeptFor).UnixMilli(), Pending, endpoint.Off != "")
	})
	if err != nil {
		return err
	}
	counts, err := s.Counts(ctx, endpoint)
	if err != nil || counts[Pending] <= MaxPending {
		return err
	}
	return s.Store.Write(ctx, func(tx *gorm.DB) error { return s.turnOff(tx, endpoint, Backlogged) })
}

func (s *Webhooks) drop(ctx context.Context, doomed func() *gorm.DB) error {
	return s.Store.InSteps(ctx, &Delivery{}, doomed, func(some *gorm.DB) error { return some.Delete(&Delivery{}).Error })
}

func (s *Webhooks) turnOff(tx *gorm.DB, endpoint Endpoint, why Off) error {
	update := tx.Model(&Endpoint{}).Where("id = ? AND off = ''", endpoint.ID).Update("off", why)
	if update.Error != nil || update.RowsAffected == 0 {
		return update.Error
	}
	s.Log.Warn("a webhook endpoint was turned off", "workspace", endpoint.WorkspaceID, "endpoint", endpoint.Name, "reason", why)
	return identity.System(identity.Workspace{ID: endpoint.WorkspaceID}).Record(tx, "webhook.turnedOff", endpoint.Name, nil, map[string]Off{"reason": why})
}
