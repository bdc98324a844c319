package warroom

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	// LettersPath is that of the dead letters.
	LettersPath = "/dead-letters"
	// LettersListed bounds a list of each sort. The rest move up as these are settled.
	LettersListed = 100
	// The starts of a Letter's id.
	eventMark, jobMark = "event-", "job-"
)

// Letter is an event that a subscriber could not take, or owed work that keeps failing.
type Letter struct {
	ID string `json:"id"`
	// For is named by the string "letter.for.<for>", where there is one.
	For    string    `json:"for" doc:"The subscriber, or the kind of work."`
	Reason string    `json:"reason"`
	At     time.Time `json:"at,omitzero"`
	// Event is nil for work, and for an event that cannot be read.
	Event    *Happening `json:"event,omitempty"`
	Attempts int64      `json:"attempts,omitempty"`
	Retrying bool       `json:"retrying" doc:"It is still being tried by itself."`
}

// Happening is an event as people read it.
type Happening struct {
	ID          string `json:"id"`
	Name        string `json:"name"`
	Subject     string `json:"subject"`
	Participant string `json:"participant,omitempty"`
	Amount      int64  `json:"amount,omitempty"`
	Data        string `json:"data,omitempty" doc:"JSON."`
}

// Letters lists a workspace's, oldest first, and counts them all.
func (r *Room) Letters(ctx context.Context, workspace int64, limit int) (_ []Letter, count int64, err error) {
	letters := []Letter{}
	events, count, unread := r.Engine.Events.DeadLetters(ctx, workspace, limit)
	for _, each := range events {
		letter := Letter{ID: eventMark + strconv.FormatInt(each.ID, 10), For: each.Subscriber, Reason: each.Reason, At: each.CreatedAt.UTC()}
		if event, err := each.Open(); err == nil {
			letter.Event = &Happening{event.ID.String(), event.Name, event.Subject, event.Participant, event.Amount, string(event.Data)}
		}
		letters = append(letters, letter)
	}
	jobs, stuck, err := r.Engine.Jobs.Stuck(ctx, workspace, limit)
	for _, each := range jobs {
		letters = append(letters, Letter{ID: jobMark + strconv.FormatInt(each.ID, 10), For: each.Kind, Reason: each.Reason[i18n.Of(ctx)], Attempts: each.Attempts, Retrying: !each.GaveUp})
	}
	return letters, count + stuck, errors.Join(err, unread)
}

// DeadLetters counts a workspace's Letters.
func (r *Room) DeadLetters(ctx context.Context, workspace int64) (int64, error) {
	_, count, err := r.Letters(ctx, workspace, 0)
	return count, err
}

// SettleLetter replays one, or drops it for good.
func (r *Room) SettleLetter(ctx context.Context, actor identity.Actor, id string, replay bool) error {
	action := "letter.dropped"
	if replay {
		action = "letter.replayed"
	}
	mark := id[:strings.IndexByte(id, '-')+1]
	number, err := strconv.ParseInt(id[len(mark):], 10, 64)
	switch {
	case err == nil && mark == eventMark:
		return r.Engine.Events.Settle(ctx, actor.Workspace.ID, number, replay, func(tx *gorm.DB, letter ledger.DeadLetter) error {
			return actor.Record(tx, action, id, map[string]string{"for": letter.Subscriber}, nil)
		})
	case err == nil && mark == jobMark:
		return r.Store.Write(ctx, func(tx *gorm.DB) error {
			return errors.Join(job.Settle(tx, actor.Workspace.ID, number, replay), actor.Record(tx, action, id, nil, nil))
		})
	}
	return fault.Of(fault.NotFound)
}

// ReplayLetters replays all that are listed, and gives the last failure.
func (r *Room) ReplayLetters(ctx context.Context, actor identity.Actor) error {
	letters, _, err := r.Letters(ctx, actor.Workspace.ID, LettersListed)
	for _, each := range letters {
		if failure := r.SettleLetter(ctx, actor, each.ID, true); failure != nil && !fault.Is(failure, fault.NotFound) {
			err = failure
		}
	}
	return err
}
