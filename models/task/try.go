package task

import (
	"context"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/step"
)

// MaxTrialPlays bounds one trial.
const MaxTrialPlays = 100

// Trial runs a task against the accounts as they stand, and stores nothing.
// The campaign counts as live, whatever its status.
type Trial struct {
	Participant identity.Participant
	// Moments are when the participant plays. Each play sees what the earlier ones did.
	Moments []time.Time
	// Fields are the request's, in its body and its query string alike.
	Fields *doc.Node
	// Given, if set, is a list of rewards that the participant gets first.
	Given *doc.Node
}

// Trace is how one play of a trial went.
type Trace struct {
	At time.Time
	// Request has a verdict for each request rule, and Steps one for each of the task's Steps.
	Request, Steps []step.Verdict
	// Refusal is nil when the play went through. The campaign's window may refuse it before any step.
	Refusal *fault.Error
	Result  Result
}

func unreached(count int) []step.Verdict {
	verdicts := make([]step.Verdict, count)
	for i := range verdicts {
		verdicts[i].State = step.Unreached
	}
	return verdicts
}

func (t *Trace) noteRequest(passed int, refusal error) {
	for i := range passed {
		t.Request[i].State = step.Passed
	}
	if refusal != nil && passed < len(t.Request) {
		t.Request[passed] = step.Verdict{State: step.Refused, Reason: fault.All(refusal)[0].Message}
	}
}

// trialRecord adds the trial's own plays to those in the journal.
type trialRecord struct {
	*Tasks
	played []time.Time
}

func (r *trialRecord) Done(ctx context.Context, play *step.Play, task string, since time.Time) (int64, error) {
	done, err := r.Tasks.Done(ctx, play, task, since)
	for _, at := range r.played {
		if task == play.Task && !at.Before(since) {
			done++
		}
	}
	return done, err
}

// Try runs the trial on task, which may be a draft, and gives a trace for each moment.
func (s *Tasks) Try(ctx context.Context, c *campaign.Campaign, task *Task, trial Trial) ([]Trace, error) {
	if len(trial.Moments) == 0 || len(trial.Moments) > MaxTrialPlays {
		return nil, fault.InField("plays", "task.error.trialPlays", "limit", MaxTrialPlays)
	}
	sandbox, record := s.ledger.Sandbox(), &trialRecord{Tasks: s}
	newPlay := func(at time.Time) *step.Play {
		play := s.newPlay(Request{Campaign: c, Task: task.Key, Participant: trial.Participant, At: at, Body: trial.Fields, Query: trial.Fields})
		play.Trial, play.Tasks = true, record
		return play
	}
	given := newPlay(trial.Moments[0])
	err := s.prepareGiven(ctx, given, trial.Given)
	if err == nil {
		_, err = sandbox.Do(ctx, given.Op("given", 0))
	}
	if err != nil {
		return nil, err
	}
	traces := make([]Trace, len(trial.Moments))
	for i, at := range trial.Moments {
		trace, play := &traces[i], newPlay(at)
		*trace = Trace{At: at, Request: unreached(len(task.Request)), Steps: unreached(len(task.Steps))}
		refusal := task.prepare(ctx, play, trace)
		outcome, err := sandbox.Do(ctx, operation(play, task, refusal))
		play.End(false)
		if err == nil {
			record.played = append(record.played, at)
			trace.Result, err = Answer{JSON: outcome.Result}.Result()
		}
		if fault.Is(err, fault.Internal) {
			return nil, err
		} else if err != nil {
			trace.Refusal = fault.All(err)[0]
		}
	}
	return traces, nil
}

func (s *Tasks) prepareGiven(ctx context.Context, play *step.Play, given *doc.Node) error {
	scope, err := s.campaigns.Scope(ctx, play.Campaign)
	if err != nil {
		return err
	}
	rewards, err := s.kinds.Compile(step.Reward, given, nil, scope, nil)
	if err != nil {
		return err
	}
	return step.PrepareAll(ctx, play, rewards)
}
