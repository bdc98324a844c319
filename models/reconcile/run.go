package reconcile

import (
	"context"
	"errors"
	"math"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/models/alert"
	"waggle/models/identity"
)

const (
	// RecheckAfter gives whatever was under way the time to finish.
	RecheckAfter = 15 * time.Second
	// retryAfter follows a run that could not finish.
	retryAfter = 5 * time.Minute
	// firstAfter leaves a node that has just started alone.
	firstAfter = time.Minute
	runJob     = "reconcile.run"
	// The values of DueMilli that are no time.
	asked = math.MaxInt64 - 1
	never = math.MaxInt64
)

// run is a check's last, and when its next is due.
type run struct {
	WorkspaceID        int64  `gorm:"primaryKey;autoIncrement:false"`
	CheckKey           string `gorm:"primaryKey"`
	DueMilli, RanMilli int64
	Compared, Found    int64
	Failure            i18n.Said `gorm:"serializer:json"`
}

func (run) TableName() string { return "check_runs" }

// lockRun makes those who change one check's differences take turns.
func lockRun(tx *gorm.DB, workspace int64, key string) (run, error) {
	found := run{WorkspaceID: workspace, CheckKey: key, DueMilli: never, Failure: i18n.Said{}}
	if locked := db.ForUpdate(tx).Find(&found); locked.Error != nil || locked.RowsAffected > 0 {
		return found, locked.Error
	}
	if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&found).Error; err != nil {
		return found, err
	}
	err := db.ForUpdate(tx).Take(&found).Error
	return found, err
}

func setDue(tx *gorm.DB, workspace int64, key string, milli int64) error {
	found, err := lockRun(tx, workspace, key)
	if err != nil {
		return err
	}
	return tx.Model(&found).Update("due_milli", milli).Error
}

// RunDue runs the checks whose time has come. One node runs it at a time.
func (s *Reconciler) RunDue(ctx context.Context) error {
	ctx = withRound(ctx)
	workspaces, err := identity.AllWorkspaces(s.store.Read(ctx))
	for _, workspace := range workspaces {
		all, unread := s.Standings(ctx, workspace.ID)
		if err = errors.Join(err, unread); unread != nil {
			continue
		}
		for _, each := range all {
			if each.due == 0 && each.Every > 0 {
				err = errors.Join(err, s.store.Write(ctx, func(tx *gorm.DB) error {
					return setDue(tx, workspace.ID, each.Key, s.now().Add(firstAfter).UnixMilli())
				}))
			} else if each.due != 0 && each.due <= s.now().UnixMilli() {
				_, failure := s.run(ctx, workspace, each.Check)
				err = errors.Join(err, failure)
			}
		}
	}
	return err
}

// Start runs a check as long work, whose accepted rows are those compared, and whose rejected ones are the differences.
func (s *Reconciler) Start(ctx context.Context, workspace int64, key string) (jobID int64, err error) {
	if _, err := s.Standing(ctx, workspace, key); err != nil {
		return 0, err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		jobID, err = s.start(tx, workspace, key)
		return err
	})
	return jobID, err
}

func (s *Reconciler) start(tx *gorm.DB, workspace int64, key string) (jobID int64, err error) {
	if err := setDue(tx, workspace, key, asked); err != nil {
		return 0, err
	}
	return s.jobs.Enqueue(tx, job.Spec{Workspace: workspace, Kind: runJob, Payload: key})
}

func (s *Reconciler) runAsked(ctx context.Context, running *job.Job) error {
	var key string
	workspace, err := identity.WorkspaceByID(s.store.Read(ctx), running.Workspace)
	if err = errors.Join(err, running.Decode(&key)); err != nil {
		return err
	}
	standing, err := s.Standing(ctx, workspace.ID, key)
	if err != nil {
		return err
	}
	outcome, err := s.run(withRound(ctx), workspace, standing.Check)
	running.Progress(outcome.Compared, outcome.Found)
	return err
}

func (s *Reconciler) run(ctx context.Context, workspace identity.Workspace, check Check) (Outcome, error) {
	began := s.now()
	outcome, failure := check.Run(ctx, workspace)
	if ctx.Err() != nil {
		return outcome, ctx.Err()
	}
	var next sequel
	err := s.store.Write(ctx, func(tx *gorm.DB) error {
		last, err := lockRun(tx, workspace.ID, check.Key)
		if err != nil {
			return err
		}
		if last.RanMilli, last.Failure = s.now().UnixMilli(), (i18n.Said{}); failure != nil {
			last.Failure = explained(failure)
		} else if next, err = s.settle(tx, workspace.ID, check, outcome, began); check.Key != RecentKey { // its subscriber does the counting
			last.Compared, last.Found = outcome.Compared, outcome.Found
		}
		last.DueMilli = s.dueAfter(check, next, failure)
		return errors.Join(err, tx.Save(&last).Error)
	})
	if err == nil && next.repair {
		err = check.Repair(ctx, workspace)
	}
	return outcome, errors.Join(failure, err)
}

// dueAfter keeps a schedule to whole hours and days of UTC, so that all workspaces share one audit.
func (s *Reconciler) dueAfter(check Check, next sequel, failure error) int64 {
	now, due := s.now(), int64(never)
	if check.Every > 0 {
		due = now.Truncate(check.Every).Add(check.Every).UnixMilli()
	}
	switch {
	case next.recheck:
		return now.Add(RecheckAfter).UnixMilli()
	case failure != nil && !fault.Is(failure, fault.Invalid) && !fault.Is(failure, fault.TooLarge):
		return min(due, now.Add(retryAfter).UnixMilli())
	}
	return due
}

// Conditions is the alert.Source of open differences, and of scheduled checks that cannot run.
func (s *Reconciler) Conditions(ctx context.Context, workspace identity.Workspace, _ alert.Settings) (found []alert.Condition, err error) {
	all, err := s.Standings(ctx, workspace.ID)
	for _, each := range all {
		condition := alert.Condition{Kind: alert.Difference, Subject: each.Key, Words: i18n.M("alert.differences", "check", each.Name, "count", each.Open), Path: each.Path()}
		if each.Open == 0 {
			condition.Words = i18n.M("alert.checkFailed", "check", each.Name, "reason", each.Failure.Text())
		}
		if each.Open > 0 || each.Failure != nil && each.Every > 0 {
			found = append(found, condition)
		}
	}
	return found, err
}
