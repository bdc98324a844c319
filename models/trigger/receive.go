package trigger

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/identity"
	"waggle/models/people"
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
	Lat         *float64 `json:"lat,omitempty" field:"min=-1000000,hidden" doc:"From -90 to 90."`
	Lon         *float64 `json:"lon,omitempty" field:"min=-1000000,hidden" doc:"From -180 to 180."`
}

func readBatch(node *doc.Node) ([]Sent, []people.Event, error) {
	batch, err := field.For[Batch]("event").Read(node, field.Scope{})
	if err != nil {
		return nil, nil, err
	}
	events := make([]people.Event, len(batch.Events))
	for i, each := range batch.Events {
		written := node.Get("events").Elements()[i]
		at, err := time.Parse(time.RFC3339, each.At)
		// Reading trims text, and an id is compared exactly.
		who, badID := identity.HostParticipant(written.Get("participant").Text)
		switch {
		case err != nil:
			return nil, nil, written.FaultAt("at", "trigger.error.time", "text", each.At)
		case badID != nil:
			return nil, nil, written.FaultAt("participant", "participant.badId", "limit", identity.MaxParticipantChars)
		case !task.IsEventName(each.Name):
			return nil, nil, written.FaultAt("name", "task.error.eventName")
		case each.Name == refunded && each.Order == "":
			return nil, nil, written.FaultAt("order", "field.error.required")
		}
		events[i] = people.Event{
			Participant: who.ID, Name: each.Name, At: at, ID: each.ID, Order: each.Order, Amount: *cmp.Or(each.Amount, new(int64)), Item: each.Item, Lat: each.Lat, Lon: each.Lon,
		}
	}
	return batch.Events, events, nil
}

// Receive stores a Batch whole or not at all, with the job that acts on its new events.
// That job counts them as accepted, and the repeated and expired ones as rejected.
func (s *Triggers) Receive(ctx context.Context, workspace int64, node *doc.Node) (jobID int64, err error) {
	sent, events, err := readBatch(node)
	if err != nil {
		return 0, err
	}
	acted, err := s.namesActedOn(ctx, workspace)
	if err != nil {
		return 0, err
	}
	_, err = s.People.RecordWith(ctx, workspace, events, func(tx *gorm.DB, receipt people.Receipt) (err error) {
		var due []hostEvent
		for i, each := range events {
			if _, repeated := slices.BinarySearch(receipt.Repeated, i); acted[each.Name] && !repeated {
				due = append(due, hostEvent{
					WorkspaceID: workspace, EventID: cmp.Or(each.ID, rand.Text()), Participant: each.Participant, Name: each.Name,
					AtMilli: each.At.UnixMilli(), OrderID: each.Order, Item: each.Item, Amount: sent[i].Amount, Lat: each.Lat, Lon: each.Lon,
				})
			}
		}
		jobID, err = s.store(tx, workspace, due, batchWork{Sent: int64(len(events)), Recorded: int64(receipt.Accepted)})
		return err
	})
	return jobID, err
}

// namesActedOn are those of orders, and of every task's trigger.
func (s *Triggers) namesActedOn(ctx context.Context, workspace int64) (map[string]bool, error) {
	names := map[string]bool{checkout.Paid.Event(): true, refunded: true}
	campaigns, err := s.Campaigns.List(ctx, workspace, campaign.Filter{})
	for _, c := range campaigns {
		tasks, unread := s.Tasks.List(ctx, c)
		for _, each := range tasks {
			names[each.Trigger] = true
		}
		err = errors.Join(err, unread)
	}
	return names, err
}
