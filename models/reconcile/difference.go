package reconcile

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

const (
	// MaxDifferences bounds those that one run keeps. It counts the rest.
	MaxDifferences = 1000
	// KeptFor is how long a difference that has gone stays listed, and how long a partner's statement is kept.
	KeptFor = 400 * 24 * time.Hour
)

// State is how far a difference has come. The string "reconcile.state.<state>" names it.
type State string

// A Suspected difference has been seen once. It is forgotten if the second look does not find it.
const (
	Suspected State = "suspected"
	Repairing State = "repairing"
	Open      State = "open"
	Accepted  State = "accepted"
	Repaired  State = "repaired"
	Cleared   State = "cleared"
)

// Difference is a finding from its first sight to its end.
type Difference struct {
	ID, WorkspaceID int64
	CheckKey        string
	State           State
	Subject         string
	Words           i18n.Said `gorm:"serializer:json"`
	// EndedMilli is 0 for as long as the check finds it.
	FoundMilli, EndedMilli int64
	AcceptedBy, Note       string
}

// sequel is what a run leaves to be done.
type sequel struct{ recheck, repair bool }

func current(tx *gorm.DB, workspace int64, key string) (found []Difference, err error) {
	err = tx.Order("id").Find(&found, "workspace_id = ? AND check_key = ? AND ended_milli = 0", workspace, key).Error
	return found, err
}

// settle brings a check's differences in line with the outcome of a run that began at a moment.
func (s *Reconciler) settle(tx *gorm.DB, workspace int64, check Check, outcome Outcome, began time.Time) (next sequel, err error) {
	known, err := current(tx, workspace, check.Key)
	unmatched := map[string]i18n.Said{}
	for _, each := range outcome.Findings {
		unmatched[each.Subject] = each.Words.Said()
	}
	for _, each := range known {
		was := each
		words, isThere := unmatched[each.Subject]
		delete(unmatched, each.Subject)
		isYoung := each.State == Suspected && each.FoundMilli > began.Add(-RecheckAfter).UnixMilli()
		switch {
		case isYoung && isThere: // too young for this run to confirm
			each.Words = words
		case isYoung && check.Comparison == nil: // or to clear, unless a corrected file or key is the reason
		case isThere:
			each.persist(words, check.Repair != nil)
		case each.State == Suspected:
			err = errors.Join(err, tx.Delete(&each).Error)
			continue
		case outcome.Found == int64(len(outcome.Findings)): // otherwise it may be among those that were only counted
			each.end(s.now())
		}
		next = sequel{next.recheck || each.State == Suspected || each.State == Repairing, next.repair || was.State == Suspected && each.State == Repairing}
		if each.State != was.State || each.EndedMilli != 0 || each.Words[i18n.English] != was.Words[i18n.English] {
			err = errors.Join(err, tx.Save(&each).Error)
		}
	}
	var fresh []Finding
	for _, each := range outcome.Findings {
		if unmatched[each.Subject] != nil {
			delete(unmatched, each.Subject)
			fresh, next.recheck = append(fresh, each), true
		}
	}
	return next, errors.Join(err, suspect(tx, workspace, check.Key, fresh, s.now()))
}

func suspect(tx *gorm.DB, workspace int64, key string, findings []Finding, now time.Time) error {
	if len(findings) == 0 {
		return nil
	}
	rows := make([]Difference, len(findings))
	for i, each := range findings {
		rows[i] = Difference{WorkspaceID: workspace, CheckKey: key, State: Suspected, Subject: each.Subject, Words: each.Words.Said(), FoundMilli: now.UnixMilli()}
	}
	return tx.CreateInBatches(rows, 25).Error
}

// persist opens an accepted difference again if its figures have moved, since nobody has accepted the new ones.
func (d *Difference) persist(words i18n.Said, canRepair bool) {
	switch {
	case d.State == Suspected && canRepair:
		d.State = Repairing
	case d.State != Accepted || words[i18n.English] != d.Words[i18n.English]:
		d.State = Open
	}
	d.Words = words
}

func (d *Difference) end(now time.Time) {
	switch d.EndedMilli = now.UnixMilli(); d.State {
	case Repairing:
		d.State = Repaired
	case Open:
		d.State = Cleared
	}
}

// Filter narrows a check's differences, oldest first.
type Filter struct {
	// Past lists those that need nobody, in place of those that may.
	Past bool
	// After is the id at which the previous page ended.
	After int64
	Limit int
}

// Differences lists those of one check.
func (s *Reconciler) Differences(ctx context.Context, workspace int64, key string, filter Filter) (found []Difference, err error) {
	states := []State{Suspected, Repairing, Open}
	if filter.Past {
		states = []State{Accepted, Repaired, Cleared}
	}
	err = s.store.Read(ctx).Order("id").Limit(filter.Limit).Find(&found, "workspace_id = ? AND check_key = ? AND state IN ? AND id > ?", workspace, key, states, filter.After).Error
	return found, err
}

// Acceptance says why a difference may stand.
type Acceptance struct {
	Note string `json:"note" field:"required,max=300"`
}

// AcceptanceSchema describes Acceptance.
func AcceptanceSchema() field.Typed[Acceptance] { return field.For[Acceptance]("reconcile") }

// Accept reads an Acceptance, and stops an open difference from alarming. It changes nothing else.
func (s *Reconciler) Accept(ctx context.Context, actor identity.Actor, key string, id int64, input *doc.Node) error {
	acceptance, err := AcceptanceSchema().Read(input, field.Scope{})
	if err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		var found Difference
		if _, err := lockRun(tx, actor.Workspace.ID, key); err != nil {
			return err
		}
		if err := tx.Take(&found, "workspace_id = ? AND check_key = ? AND id = ?", actor.Workspace.ID, key, id).Error; err != nil {
			return db.Found(err)
		} else if found.State != Open {
			return fault.Of(fault.Conflict)
		}
		found.State, found.AcceptedBy, found.Note = Accepted, actor.Name, acceptance.Note
		return errors.Join(tx.Save(&found).Error, actor.Record(tx, "difference.accepted", key, nil, map[string]any{"difference": found.ID, "note": found.Note}))
	})
}

// Prune deletes the differences that went long ago, and old statements.
func (s *Reconciler) Prune(ctx context.Context) error {
	before := s.now().Add(-KeptFor).UnixMilli()
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(
			tx.Where("ended_milli > 0 AND ended_milli < ?", before).Delete(&Difference{}).Error,
			deleteStatements(tx, "added_milli < ?", before),
		)
	})
}
