package trigger

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/doc"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/step"
	"waggle/models/task"
)

// hostEvent is an event that tasks or results act on. It outlasts the retention of people's events, so that its id does not earn twice.
type hostEvent struct {
	ID          int64
	WorkspaceID int64
	EventID     string
	// Batch names the request that first brought the event.
	Batch             string
	Participant, Name string
	AtMilli           int64
	OrderID, Item     string
	Amount            *int64
	Lat, Lon          *float64
}

type batchWork struct {
	Batch string
	// Recorded are those of the Sent that were new to people's history.
	Sent, Recorded int64
}

func (s *Triggers) store(tx *gorm.DB, workspace int64, events []hostEvent, work batchWork) (jobID int64, err error) {
	const rowsPerInsert = 100
	work.Batch = rand.Text()
	for i := range events {
		events[i].Batch = work.Batch
	}
	// In one order, two batches that share ids wait for each other and do not deadlock.
	slices.SortStableFunc(events, func(a, b hostEvent) int { return cmp.Compare(a.EventID, b.EventID) })
	if err := tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(events, rowsPerInsert).Error; err != nil {
		return 0, err
	}
	return s.Jobs.Enqueue(tx, job.Spec{Workspace: workspace, Kind: hostEventsJob, Payload: work})
}

func (s *Triggers) runHostEvents(ctx context.Context, running *job.Job) error {
	var work batchWork
	var events []hostEvent
	if err := running.Decode(&work); err != nil {
		return err
	}
	if err := s.Store.Read(ctx).Where("batch = ?", work.Batch).Order("at_milli, id").Find(&events).Error; err != nil {
		return err
	}
	accepted := max(work.Recorded, int64(len(events)))
	running.Progress(accepted, work.Sent-accepted)
	if err := s.reportOrders(running.Workspace, work.Batch, events); err != nil {
		return err
	}
	// Refunds go first, so an order that was paid and refunded within one batch takes no stock on the way.
	for _, event := range events {
		if event.Name == refunded {
			if err := s.refund(ctx, running.Workspace, event.OrderID); err != nil {
				return err
			}
		}
	}
	campaigns, err := s.Campaigns.List(ctx, running.Workspace, campaign.Filter{})
	for _, c := range campaigns {
		err = errors.Join(err, s.playEvents(ctx, c, events))
	}
	return err
}

func (s *Triggers) playEvents(ctx context.Context, c *campaign.Campaign, events []hostEvent) error {
	now := s.Now()
	var requests []task.Request
	for _, event := range events {
		at := time.UnixMilli(min(event.AtMilli, now.UnixMilli()))
		if c.Status == campaign.Draft || at.Before(c.Begins) || !at.Before(c.Ends) {
			continue
		}
		tasks, err := s.Tasks.List(ctx, c)
		if err != nil {
			return err
		}
		for _, each := range tasks {
			if each.Trigger == event.Name && each.Trigger != task.ByTask {
				requests = append(requests, event.request(c, each.Key, at))
			}
		}
	}
	return s.playAll(ctx, requests)
}

func (e hostEvent) request(c *campaign.Campaign, taskKey string, at time.Time) task.Request {
	fields := Sent{ID: e.EventID, Order: e.OrderID, Amount: e.Amount, Item: e.Item, Lat: e.Lat, Lon: e.Lon}
	request := task.Request{
		Campaign: c, Task: taskKey, Participant: identity.Participant{ID: e.Participant}, At: at,
		Key: "event/" + strconv.FormatInt(e.ID, 10), Body: doc.From(fields).Without("participant", "name", "at"), Cause: step.Cause{Event: e.Name, Order: e.OrderID},
	}
	if e.Name == refunded { // a task that answers the refund itself is nothing that the order earned
		request.Cause.Order = ""
	}
	return request
}

// Forget deletes the events from before a moment, a few at a time.
func (s *Triggers) Forget(ctx context.Context, before time.Time) error {
	const atOnce = 200
	for after := int64(0); ; {
		var old []int64
		err := s.Store.Read(ctx).Model(&hostEvent{}).Where("id > ? AND at_milli < ?", after, before.UnixMilli()).Order("id").Limit(atOnce).Pluck("id", &old).Error
		if err != nil || len(old) == 0 {
			return err
		}
		if err := s.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&hostEvent{}, old).Error }); err != nil {
			return err
		}
		after = old[len(old)-1]
	}
}
