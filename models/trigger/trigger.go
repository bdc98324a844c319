// Package trigger owns the plays that no participant asks for: those that the host's events
// start, and those that other tasks do. Each is a keyed play in a job, so it happens once, also across a crash.
package trigger

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/people"
	"waggle/models/sale"
	"waggle/models/task"
)

const (
	hostEventsJob = "trigger.hostEvents"
	followUpsJob  = "trigger.followUps"
	// maxDepth ends a loop of tasks that edits have closed while its plays were under way.
	maxDepth = task.MaxTasks
	// atOnce leaves room in the ledger's batches for people who are waiting.
	atOnce = ledger.MaxBatch / 2
)

// Triggers stores the host's events, and runs what is triggered.
type Triggers struct {
	Store     *db.DB
	Jobs      *job.Runner
	Ledger    *ledger.Ledger
	Campaigns *campaign.Campaigns
	Tasks     *task.Tasks
	Grants    *grant.Grants
	People    *people.People
	Now       func() time.Time
}

// Register adds the jobs and the subscriber.
func (s *Triggers) Register(events *ledger.Events) {
	s.relayOrders(events)
	s.deliverSales(events)
	s.Jobs.HandleOwed(hostEventsJob, s.runHostEvents)
	s.Jobs.HandleOwed(followUpsJob, func(ctx context.Context, running *job.Job) error {
		var asked []ledger.Event
		if err := running.Decode(&asked); err != nil {
			return err
		}
		return s.FollowUp(ctx, asked)
	})
	events.Subscribe("triggers", ledger.Named(task.Triggered), s.queueFollowUps)
}

func (s *Triggers) queueFollowUps(tx *gorm.DB, asked []ledger.Event) error {
	byWorkspace := map[int64][]ledger.Event{}
	for _, each := range asked {
		byWorkspace[each.Workspace] = append(byWorkspace[each.Workspace], each)
	}
	for workspace, own := range byWorkspace {
		for some := range slices.Chunk(own, 4*atOnce) {
			if _, err := s.Jobs.Enqueue(tx, job.Spec{Workspace: workspace, Kind: followUpsJob, Payload: some}); err != nil {
				return err
			}
		}
	}
	return nil
}

// FollowUp plays the tasks that task.Triggered events ask for, in order, each as of its event's time.
func (s *Triggers) FollowUp(ctx context.Context, asked []ledger.Event) error {
	campaigns := map[int64]*campaign.Campaign{}
	var requests []task.Request
	for _, event := range asked {
		var trigger task.Trigger
		err := json.Unmarshal(event.Data, &trigger)
		if err == nil && campaigns[event.Campaign] == nil {
			campaigns[event.Campaign], err = s.Campaigns.ByID(ctx, event.Campaign)
		}
		if fault.Is(err, fault.NotFound) || trigger.Cause.Depth > maxDepth {
			continue
		} else if err != nil {
			return err
		}
		requests = append(requests, task.Request{
			Campaign: campaigns[event.Campaign], Task: event.Subject, Participant: identity.Participant{ID: event.Participant, Guest: event.Guest},
			Key: "after/" + event.ID.String(), Body: trigger.Fields, At: time.UnixMilli(event.AtMilli), Cause: trigger.Cause,
		})
	}
	return s.playAll(ctx, requests)
}

// playAll fails only on what may pass. A refusal is the play's outcome, and the tasks' observer has heard it.
// It goes on after a failure, or one host that is down would hold up other tasks' plays, and other workspaces'.
func (s *Triggers) playAll(ctx context.Context, requests []task.Request) (failure error) {
	for some := range slices.Chunk(requests, atOnce) {
		if ctx.Err() != nil {
			return errors.Join(failure, ctx.Err())
		}
		started := make([]task.Playing, len(some))
		for i, request := range some {
			request.First = TieToOrder
			started[i] = s.Tasks.Start(ctx, request)
		}
		for i, playing := range started {
			switch _, err := playing.Wait(); {
			case fault.CodeOf(err).IsTransient() || fault.Is(err, fault.Internal):
				failure = cmp.Or(failure, err)
			case some[i].Cause.Event == sale.Bought && (fault.Is(err, fault.SoldOut) || fault.Is(err, fault.Paused)):
				// The buyer has paid, and staff can add stock or resume the campaign.
				failure = cmp.Or[error](failure, fault.New(fault.Overloaded, "sale.error.undelivered", "order", some[i].Cause.Order, "reason", fault.All(err)[0].Message))
			}
		}
	}
	return failure
}
