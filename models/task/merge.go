package task

import (
	"context"
	"slices"

	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// SurplusKind replaces PlayKind for a guest's play that turned out to be past a limit when they signed in.
// It used the limit up like any other, but does not count as the task being done.
const SurplusKind = "surplusPlay"

// MergePart is the tasks' share when a guest signs in.
func MergePart() step.MergePart {
	return step.MergePart{Folds: map[string]step.Fold{"cooldown": step.Larger}}
}

func (l limit) Admits(play step.Past, others []step.Past) bool {
	return l.isShared() || l.Per.CountBeside(play, others, "limit") < l.Times
}

func (c cooldown) Admits(play step.Past, others []step.Past) bool {
	return !slices.ContainsFunc(others, func(other step.Past) bool { return play.At.Sub(other.At).Abs() < c.Wait.Value() })
}

// FollowUps are the keys of the tasks that a play of this one may trigger.
func (t *Task) FollowUps() (keys []string) {
	for _, each := range StepsOf[triggerTask](t) {
		keys = append(keys, each.Task)
	}
	return keys
}

// afterMerge answers a play that met a guest who has signed in.
func (p Playing) afterMerge(merged ledger.MergedError) (Answer, error) {
	heir := identity.Participant{ID: merged.Heir}
	switch {
	case merged.Holder != p.op.Holder: // a friend, whose code names the heir by now
		return Answer{}, fault.Of(fault.Busy)
	case p.request.Cause != (step.Cause{}): // it is owed, so it follows the guest
		p.request.Participant = heir
		return p.tasks.Play(context.Background(), p.request)
	}
	// The old cookie gets the answers that it had, and never plays as the heir.
	again := p.op
	again.Holder, again.Guests, again.Accounts, again.Loaders = heir.Holder(again.Book.Workspace), nil, nil, nil
	again.Decide = func(*ledger.Turn) ([]byte, error) {
		return nil, fault.New(fault.NotSignedIn, "guest.error.signInAgain")
	}
	outcome, err := p.tasks.ledger.Do(again)
	return Answer{outcome.Result, outcome.Replayed}, err
}
