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
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/step"
	"waggle/models/task"
)

// Batch is what the host sends.
type Batch struct {
	Events []Sent `json:"events" field:"required,max=5000,hidden"`
}

// Sent is one of the host's events.
type Sent struct {
	Participant string   `json:"participant" field:"required,max=128,hidden"`
	Name        string   `json:"name" field:"required,max=64,hidden" doc:"Such as order.paid. It starts the tasks that have it as their trigger."`
	At          string   `json:"at" field:"required,hidden" doc:"RFC 3339. Windows and limits go by it, but never by a time to come."`
	ID          string   `json:"id,omitempty" field:"max=128,hidden" doc:"An id that the workspace has sent before is ignored."`
	Order       string   `json:"order,omitempty" field:"max=128,hidden" doc:"order.refunded takes back what the order's events earned."`
	Amount      *int64   `json:"amount,omitempty" field:"min=-1000000000000,hidden" doc:"In minor units."`
	Item        string   `json:"item,omitempty" field:"hidden"`
	Lat         *float64 `json:"lat,omitempty" field:"min=-90,max=90,hidden"`
	Lon         *float64 `json:"lon,omitempty" field:"min=-180,max=180,hidden"`
}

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

func readBatch(node *doc.Node, workspace int64) ([]hostEvent, error) {
	sent, err := field.For[Batch]("event").Read(node, field.Scope{})
	if err != nil {
		return nil, err
	}
	events := make([]hostEvent, len(sent.Events))
	for i, each := range sent.Events {
		written := node.Get("events").Elements()[i]
		at, err := time.Parse(time.RFC3339, each.At)
		// Reading trims text, and an id is compared exactly.
		who, badID := identity.HostParticipant(written.Get("participant").Text)
		switch {
		case err != nil:
			return nil, written.FaultAt("at", "trigger.error.time", "text", each.At)
		case badID != nil:
			return nil, written.FaultAt("participant", "participant.badId", "limit", identity.MaxParticipantChars)
		case !task.IsEventName(each.Name):
			return nil, written.FaultAt("name", "task.error.eventName")
		case each.Name == refunded && each.Order == "":
			return nil, written.FaultAt("order", "field.error.required")
		}
		events[i] = hostEvent{
			WorkspaceID: workspace, EventID: cmp.Or(each.ID, rand.Text()), Participant: who.ID, Name: each.Name,
			AtMilli: at.UnixMilli(), OrderID: each.Order, Item: each.Item, Amount: each.Amount, Lat: each.Lat, Lon: each.Lon,
		}
	}
	return events, nil
}

type batchWork struct {
	Batch string
	Sent  int64
}

// Receive stores a Batch whole or not at all, with the job that acts on its new events.
// That job counts them as accepted, and the repeated ones as rejected.
func (s *Triggers) Receive(ctx context.Context, workspace int64, node *doc.Node) (jobID int64, err error) {
	events, err := readBatch(node, workspace)
	if err != nil {
		return 0, err
	}
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		jobID, err = s.store(tx, workspace, slices.Clone(events))
		return err
	})
	return jobID, err
}

func (s *Triggers) store(tx *gorm.DB, workspace int64, events []hostEvent) (jobID int64, err error) {
	const rowsPerInsert = 100
	batch := rand.Text()
	for i := range events {
		events[i].Batch = batch
	}
	// In one order, two batches that share ids wait for each other and do not deadlock.
	slices.SortStableFunc(events, func(a, b hostEvent) int { return cmp.Compare(a.EventID, b.EventID) })
	if err := tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(events, rowsPerInsert).Error; err != nil {
		return 0, err
	}
	return s.Jobs.Enqueue(tx, job.Spec{Workspace: workspace, Kind: hostEventsJob, Payload: batchWork{batch, int64(len(events))}})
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
	running.Progress(int64(len(events)), work.Sent-int64(len(events)))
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
