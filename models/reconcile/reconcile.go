// Package reconcile owns the checks that compare two accounts of the same thing, and the differences that they find.
// A difference is checked again before anyone is told. Only copies are ever repaired: no check changes the books.
package reconcile

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/models/code"
	"waggle/models/identity"
)

// Path is that of the list of checks, in the console and in the API.
const Path = "/checks"

// Finding is one thing that a check found not to agree.
type Finding struct {
	// Subject is the same each time that it is found.
	Subject string
	Words   i18n.Text
}

// Outcome is what one run of a check found.
type Outcome struct {
	Compared, Found int64
	// Findings are the first MaxDifferences.
	Findings []Finding
}

// Add counts a finding, and keeps it if there is room.
func (o *Outcome) Add(subject string, words i18n.Text) {
	if o.Found++; len(o.Findings) < MaxDifferences {
		o.Findings = append(o.Findings, Finding{subject, words})
	}
}

// Check is one kind of check, or one comparison that an admin has made.
type Check struct {
	Key        string
	Name, Help i18n.Text
	// Every is 0 for a check that has no schedule.
	Every time.Duration
	Run   func(context.Context, identity.Workspace) (Outcome, error)
	// Repair, if set, makes a copy again from its source.
	Repair func(context.Context, identity.Workspace) error
	// Comparison is nil for a registered kind.
	Comparison *Comparison
}

// Path is the check's, in the console and in the API.
func (c Check) Path() string { return Path + "/" + c.Key }

// Reconciler runs every workspace's checks.
type Reconciler struct {
	store *db.DB
	jobs  *job.Runner
	codes *code.Lists
	now   func() time.Time
	kinds []Check
}

// New makes a Reconciler with no kinds. Its owner calls RunDue every few seconds.
func New(store *db.DB, jobs *job.Runner, codes *code.Lists, now func() time.Time) *Reconciler {
	s := &Reconciler{store: store, jobs: jobs, codes: codes, now: now}
	jobs.Handle(runJob, s.runAsked)
	return s
}

// Register adds kinds. The strings "reconcile.kind.<key>" and its ".help" describe each.
func (s *Reconciler) Register(kinds ...Check) {
	for _, kind := range kinds {
		if slices.ContainsFunc(s.kinds, func(each Check) bool { return each.Key == kind.Key }) {
			panic("reconcile: " + kind.Key + " is registered twice")
		}
		kind.Name, kind.Help = i18n.M("reconcile.kind."+kind.Key), i18n.M("reconcile.kind."+kind.Key+".help")
		s.kinds = append(s.kinds, kind)
	}
}

// Standing is a check with its last run.
type Standing struct {
	Check
	// Ran is zero before the first run.
	Ran             time.Time
	Running         bool
	Compared, Found int64
	// Open counts the differences that wait for a person, and Unconfirmed those that are about to be checked again.
	Open, Unconfirmed int64
	// Failure is nil unless the last run could not finish.
	Failure i18n.Said

	due int64
}

// Standings lists a workspace's checks, the registered kinds first.
func (s *Reconciler) Standings(ctx context.Context, workspace int64) ([]Standing, error) {
	own, unread := s.comparisons(ctx, workspace)
	var runs []run
	var counts []struct {
		CheckKey string
		State    State
		Total    int64
	}
	err := errors.Join(unread, s.store.Read(ctx).Find(&runs, "workspace_id = ?", workspace).Error,
		s.store.Read(ctx).Model(&Difference{}).Select("check_key, state, COUNT(*) AS total").
			Where("workspace_id = ? AND state IN ?", workspace, []State{Suspected, Repairing, Open}).Group("check_key, state").Scan(&counts).Error)
	var all []Standing
	for _, check := range slices.Concat(s.kinds, own) {
		standing := Standing{Check: check}
		if at := slices.IndexFunc(runs, func(each run) bool { return each.CheckKey == check.Key }); at >= 0 {
			standing.show(runs[at])
		}
		for _, each := range counts {
			if each.CheckKey == check.Key && each.State == Open {
				standing.Open = each.Total
			} else if each.CheckKey == check.Key {
				standing.Unconfirmed += each.Total
			}
		}
		all = append(all, standing)
	}
	return all, err
}

func (s *Standing) show(last run) {
	s.Running, s.Compared, s.Found, s.due = last.DueMilli == asked, last.Compared, last.Found, last.DueMilli
	if last.RanMilli != 0 {
		s.Ran = time.UnixMilli(last.RanMilli)
	}
	if len(last.Failure) > 0 {
		s.Failure = last.Failure
	}
}

// Standing finds one check, or is NotFound.
func (s *Reconciler) Standing(ctx context.Context, workspace int64, key string) (Standing, error) {
	all, err := s.Standings(ctx, workspace)
	if at := slices.IndexFunc(all, func(each Standing) bool { return each.Key == key }); at >= 0 || err != nil {
		return all[max(at, 0)], err
	}
	return Standing{}, fault.Of(fault.NotFound)
}

func explained(err error) i18n.Said {
	return i18n.Lazy(func(lang i18n.Lang) string { return strings.TrimSpace(fault.Explain(err, lang)) }).Said()
}
