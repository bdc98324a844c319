package task

import (
	"context"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/hot"
	"waggle/internal/i18n"
	"waggle/models/step"
)

type lockSettings struct {
	Seconds int64 `json:"seconds" field:"min=1,max=60,default=5"`
}

// lock turns a double tap away. It is a courtesy: the ledger holds every limit without it.
type lock struct {
	locks hot.Locks
	ttl   time.Duration
}

func lockKind(locks hot.Locks) step.Kind {
	// A second lock would wait for the first, and so turn every play away.
	return step.Define(step.Kind{Name: "lock", Stage: step.Validator, Icon: "lock", Once: true, Aliases: className("Lock"), Example: "lock"},
		func(settings lockSettings, _ *doc.Node, _ field.Scope) (step.Step, error) {
			return lock{locks, time.Duration(settings.Seconds) * time.Second}, nil
		})
}

func (l lock) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil || !play.IsTapped() {
		return err
	}
	release, ok := l.locks.Lock(ctx, string(play.Own("play", play.Task)), l.ttl)
	if !ok {
		return fault.Of(fault.Busy)
	}
	play.Finally(func(bool) { release() })
	return nil
}

func (lock) Phrase(lang i18n.Lang) string { return lang.T("step.lock.phrase") }
