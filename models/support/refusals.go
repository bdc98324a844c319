package support

import (
	"context"
	"encoding/json"
	"log/slog"
	"slices"
	"sync"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/excerpt"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/step"
)

// The log of refusals is outside the ledger, and bounded, so that a stampede of them costs next to nothing.
const (
	// RefusalsKept is how long one stays, unless maxRefusals newer ones push it out.
	RefusalsKept = 7 * 24 * time.Hour
	maxRefusals  = 1_000_000
	// refusalsPerFlush is how many different ones a node writes each second. It drops the rest.
	refusalsPerFlush = 200
	flushInterval    = time.Second
)

// refusalKey makes one row of a person's repeated refusals within an hour.
type refusalKey struct {
	Holder           string
	Hour, CampaignID int64
	Task             string
	Code             fault.Code
}

type refusal struct {
	Key            refusalKey `gorm:"embedded"`
	Times, AtMilli int64
	// Reason is JSON: the last refusal's words, by language.
	Reason string
	cause  error
}

// Refusals logs why plays were turned down.
type Refusals struct {
	store *db.DB
	log   *slog.Logger
	now   func() time.Time

	mu      sync.Mutex
	waiting map[refusalKey]*refusal
}

// NewRefusals makes a log. Give Observe to the tasks and Prune to the jobs, and start Run.
func NewRefusals(store *db.DB, log *slog.Logger, now func() time.Time) *Refusals {
	return &Refusals{store: store, log: log, now: now, waiting: map[refusalKey]*refusal{}}
}

// Observe notes how a play ended.
func (r *Refusals) Observe(play *step.Play, err error) {
	if err == nil || play.Holder == "" {
		return
	}
	now := r.now()
	key := refusalKey{play.Holder, now.Unix() / 3600, play.Campaign.ID, play.Task, fault.CodeOf(err)}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.waiting[key] == nil && len(r.waiting) < refusalsPerFlush {
		r.waiting[key] = &refusal{Key: key}
	}
	if noted := r.waiting[key]; noted != nil {
		noted.Times, noted.AtMilli, noted.cause = noted.Times+1, now.UnixMilli(), err
	}
}

// Run writes what was observed, until ctx ends, and then once more.
func (r *Refusals) Run(ctx context.Context) {
	for ticks := time.Tick(flushInterval); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-ticks:
		}
		writing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*flushInterval)
		if err := r.Flush(writing); err != nil {
			r.log.Warn("some refusals were not logged", "error", err)
		}
		cancel()
	}
}

// Flush writes what has been observed so far.
func (r *Refusals) Flush(ctx context.Context) error {
	const maxReasonChars = 500
	r.mu.Lock()
	noted := r.waiting
	r.waiting = map[refusalKey]*refusal{}
	r.mu.Unlock()
	var rows []*refusal
	for _, each := range noted {
		words := map[i18n.Lang]string{}
		for _, lang := range i18n.Langs() {
			first := fault.All(each.cause)[0]
			if words[lang] = excerpt.Of(first.Detail(lang), maxReasonChars); first.Why.Key != "" {
				words[lang] = lang.T("support.why", "told", words[lang], "why", first.Why)
			}
		}
		encoded, _ := json.Marshal(words) // strings always encode
		each.Reason, rows = string(encoded), append(rows, each)
	}
	if len(rows) == 0 {
		return nil
	}
	return r.store.Write(ctx, func(tx *gorm.DB) error {
		added := "times + excluded.times"
		if db.IsMySQL(tx) {
			added = "times + VALUES(times)"
		}
		return tx.Clauses(clause.OnConflict{
			Columns:   []clause.Column{{Name: "holder"}, {Name: "hour"}, {Name: "campaign_id"}, {Name: "task"}, {Name: "code"}},
			DoUpdates: append(clause.AssignmentColumns([]string{"at_milli", "reason"}), clause.Assignment{Column: clause.Column{Name: "times"}, Value: gorm.Expr(added)}),
		}).CreateInBatches(rows, 50).Error
	})
}

// Prune deletes what is too old or too much, a little at a time.
func (r *Refusals) Prune(ctx context.Context) error {
	const rowsPerDelete = 2000
	nth := func(order string, skipped int) (moments []int64, err error) {
		err = r.store.Read(ctx).Model(&refusal{}).Order(order).Offset(skipped).Limit(1).Pluck("at_milli", &moments).Error
		return moments, err
	}
	excess, err := nth("at_milli DESC", maxRefusals)
	cutoff := slices.Max(append(excess, r.now().Add(-RefusalsKept).UnixMilli()))
	for reached := int64(0); err == nil && reached < cutoff; {
		var next []int64
		if next, err = nth("at_milli", rowsPerDelete); err == nil {
			reached = slices.Min(append(next, cutoff))
			err = r.store.Write(ctx, func(tx *gorm.DB) error { return tx.Where("at_milli <= ?", reached).Delete(&refusal{}).Error })
		}
	}
	return err
}
