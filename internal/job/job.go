// Package job owns scheduled and long work. A job is a row in SQL, which one node at a time
// holds under a lease on the database's clock, so it survives a restart.
//
// A job runs at least once, and a paused holder can wake beside its successor,
// so its effects must be safe to repeat.
package job

import (
	"context"
	"encoding/json"
	"fmt"
	"sync/atomic"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
)

const (
	// MaxPayloadBytes bounds a payload as JSON.
	MaxPayloadBytes = 4 << 20
	// MaxAttempts counts the runs that ended in an error or with their node's death.
	MaxAttempts = 6
	// owedAttempts is MaxAttempts for work that is owed. With the waits between them, they take about a day.
	owedAttempts = 48
	// Retention is how long a finished job can still be looked up.
	Retention = 7 * 24 * time.Hour
)

// State is how far a job has come. A job that is waiting for its turn counts as Running.
type State string

// The states, by their names in the API.
const (
	Running State = "running"
	Done    State = "done"
	Failed  State = "failed"
)

type row struct {
	ID          int64
	WorkspaceID int64
	Kind        string
	// Schedule repeats the kind in the one row of recurring work, and is null in all others.
	Schedule *string
	Payload  []byte
	State    State
	// DueMilli is when any node may claim the row: its start, its retry, or the end of its lease.
	DueMilli *int64
	// Claims only rises. A holder's writes count only while it is the number that the holder set.
	Claims             int64
	Attempts           int64
	Accepted, Rejected int64
	// Detail is JSON: why the job failed, by language.
	Detail     []byte
	EndedMilli *int64
}

func (row) TableName() string { return "jobs" }

// Spec describes a job to run once.
type Spec struct {
	Workspace int64
	Kind      string
	// Payload is kept as JSON until the job has finished.
	Payload any
	// RunAt is the earliest start. The zero time means now.
	RunAt time.Time
}

// Enqueue adds a job, which exists only if tx commits.
func (r *Runner) Enqueue(tx *gorm.DB, spec Spec) (id int64, err error) {
	if known, ok := r.kind(spec.Kind); !ok || known.interval > 0 {
		return 0, fmt.Errorf("jobs of kind %q have no handler", spec.Kind)
	}
	payload, err := json.Marshal(spec.Payload)
	if err != nil {
		return 0, err
	}
	if len(payload) > MaxPayloadBytes {
		return 0, fault.Of(fault.TooLarge)
	}
	added := row{WorkspaceID: spec.Workspace, Kind: spec.Kind, Payload: payload, State: Running, DueMilli: new(spec.RunAt.UnixMilli())}
	err = tx.Create(&added).Error
	return added.ID, err
}

// Job is one run of a job, as its handler sees it.
type Job struct {
	ID        int64
	Workspace int64
	// Attempt counts from 1.
	Attempt int

	payload  []byte
	progress atomic.Pointer[[2]int64]
}

// Decode reads the payload.
func (j *Job) Decode(payload any) error { return json.Unmarshal(j.payload, payload) }

// Progress sets the totals so far. They are saved every few seconds, and when the run ends.
func (j *Job) Progress(accepted, rejected int64) { j.progress.Store(&[2]int64{accepted, rejected}) }

// Status is a job as the API shows it.
type Status struct {
	ID       int64 `json:"id"`
	State    State `json:"state"`
	Accepted int64 `json:"accepted"`
	Rejected int64 `json:"rejected"`
	// Detail says why the job failed.
	Detail string `json:"detail,omitempty"`
}

// Get gives a job's status in ctx's language. Another workspace's job is NotFound.
func (r *Runner) Get(ctx context.Context, workspace, id int64) (Status, error) {
	var found row
	err := r.store.Read(ctx).Omit("payload").Take(&found, "id = ? AND workspace_id = ? AND schedule IS NULL", id, workspace).Error
	if err != nil {
		return Status{}, db.Found(err)
	}
	status := Status{ID: found.ID, State: found.State, Accepted: found.Accepted, Rejected: found.Rejected}
	if found.State == Failed {
		var details map[i18n.Lang]string
		err = json.Unmarshal(found.Detail, &details)
		status.Detail = details[i18n.Of(ctx)]
	}
	return status, err
}

// prune deletes old jobs a few at a time, so that it never holds the store for long.
func (r *Runner) prune(ctx context.Context) error {
	now, err := r.store.Now(ctx)
	if err != nil {
		return err
	}
	for {
		var old []int64
		err := r.store.Read(ctx).Model(&row{}).Where("ended_milli < ? AND payload IS NULL", now.Add(-Retention).UnixMilli()).Limit(500).Pluck("id", &old).Error
		if err != nil || len(old) == 0 {
			return err
		}
		if err := r.store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&row{}, old).Error }); err != nil {
			return err
		}
	}
}
