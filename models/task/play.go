package task

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// MaxKeyBytes bounds an idempotency key.
	MaxKeyBytes = 255
	// Played is the event of every committed play. Its subject is the task's key.
	Played = "task.played"
	// PlayKind is the kind of a play's operation in the journal, whose target is the task's key.
	PlayKind = "play"
	// triggeredScope keeps the keys of triggered plays apart from any that a caller can send.
	triggeredScope = "\x00"
)

// Request asks for one play.
type Request struct {
	Campaign    *campaign.Campaign
	Task        string
	Participant identity.Participant
	// Address is the visitor's network address, and empty for a call with an API key.
	Address string
	Origin  step.Origin
	// Key is the idempotency key. Without one, every call is a new play.
	Key string
	// Body and Query hold the request's fields, and may be nil.
	Body, Query *doc.Node
	// At is when the play counts as made. The zero time means now.
	At time.Time
	// Cause is zero when the participant plays.
	Cause step.Cause
	// First, if set, is prepared before the task's own steps.
	First func(*step.Play)
}

// Result is a committed play.
type Result = step.Result

// Answer is a Result as it was stored, so that a retry gets the same bytes.
type Answer struct {
	JSON     []byte
	Replayed bool
}

// Result decodes the answer.
func (a Answer) Result() (result Result, err error) {
	err = json.Unmarshal(a.JSON, &result)
	return result, err
}

// Play runs a task, and returns once the outcome is committed.
func (s *Tasks) Play(ctx context.Context, request Request) (Answer, error) {
	return s.Start(ctx, request).Wait()
}

// Serve is Play for somebody who is waiting, and can try again: it sheds what the ledger could not serve soon.
func (s *Tasks) Serve(ctx context.Context, request Request) (Answer, error) {
	if err := s.ledger.Admit(); err != nil {
		return Answer{}, err
	}
	return s.Play(ctx, request)
}

// Playing is a play that is on its way.
type Playing struct {
	tasks *Tasks
	// play is nil for a request that was never one, and task for a task that does not exist.
	play *step.Play
	task *Task
	// refusal is the answer when the play did not go to the ledger.
	refusal error
	started ledger.Started
	// request and op are kept in case the player turns out to be a guest who has signed in.
	request Request
	op      ledger.Op
}

// Start is the first half of Play. As with ledger.Start, one goroutine's plays are decided in order.
func (s *Tasks) Start(ctx context.Context, request Request) Playing {
	if len(request.Key) > MaxKeyBytes {
		return Playing{refusal: fault.InField("Idempotency-Key", "field.error.tooLong", "limit", MaxKeyBytes)}
	}
	play := s.newPlay(request)
	task, refusal := s.Get(ctx, request.Campaign, request.Task)
	if refusal == nil {
		refusal = task.admit(play)
	}
	playing := Playing{tasks: s, play: play, task: task}
	if refusal == nil && task.gate != nil && !task.screened && play.IsTapped() {
		if playing.refusal = task.gate.Shut(ctx, play); playing.refusal != nil {
			return playing
		}
	}
	if refusal == nil {
		if request.First != nil {
			request.First(play)
		}
		refusal = task.prepare(ctx, play, nil)
	}
	if task != nil && task.gate != nil && play.IsTapped() && play.Withheld() == nil {
		if playing.refusal = task.gate.Admit(ctx, play, refusal); playing.refusal != nil {
			return playing
		}
	}
	// Even a refused play goes to the ledger in two cases: an earlier validator, which only
	// the ledger can ask, may answer first, and a key's stored result outranks any refusal.
	if refusal != nil && !play.NeedsLedger() && (request.Key == "" || fault.CodeOf(refusal).IsTransient()) {
		playing.refusal = refusal
		return playing
	}
	op := operation(play, task, refusal)
	op.Request = fingerprint(fingerprint(make([]byte, 0, 16), request.Body), request.Query.Without("lang"))
	if play.Holder == "" { // a guest keeps their first answer even if guests have been shut out since
		op.Holder, op.Guests = request.Participant.Holder(op.Book.Workspace), request.Participant.AsGuest(op.Book.Workspace)
	}
	playing.started, playing.request, playing.op = s.ledger.Start(op), request, op
	return playing
}

// Wait is the second half of Play.
func (p Playing) Wait() (Answer, error) {
	outcome, err := ledger.Outcome{}, p.refusal
	if err == nil {
		outcome, err = p.started.Wait()
	}
	if p.play != nil {
		p.play.End(err == nil && !outcome.Replayed)
	}
	if merged, met := errors.AsType[ledger.MergedError](err); met {
		return p.afterMerge(merged)
	}
	if p.task != nil && p.tasks.Observe != nil && !outcome.Replayed {
		p.tasks.Observe(p.play, err)
	}
	return Answer{outcome.Result, outcome.Replayed}, err
}

func (s *Tasks) newPlay(request Request) *step.Play {
	if request.Participant.Guest && !request.Campaign.Guests {
		request.Participant = identity.Participant{}
	}
	if request.At.IsZero() {
		request.At = s.now()
	}
	play := step.NewPlay(request.Campaign, request.Task, request.Participant, request.At)
	play.Address, play.Key, play.Body, play.Query = request.Address, request.Key, request.Body, request.Query
	play.Origin, play.Cause, play.Random, play.Tasks = request.Origin, request.Cause, s.Random, s
	return play
}

// admit gives the refusals that staff have chosen, which come before the task's own.
func (t *Task) admit(play *step.Play) error {
	switch {
	case play.Campaign.Status == campaign.Paused && play.Cause.Depth > 0: // owed for a play that was answered before the pause
		return nil
	case play.Campaign.Status != campaign.Live:
		return play.Campaign.PhaseAt(play.Now).Refusal()
	case t.Trigger != "" && play.Cause == (step.Cause{}):
		return fault.New(fault.Forbidden, "task.error.triggered")
	}
	return nil
}

// prepare fills in trace, if there is one.
func (t *Task) prepare(ctx context.Context, play *step.Play, trace *Trace) error {
	play.Params, play.Integers = t.params, t.integers
	passed, err := checkRequest(t.checks, play.Body, play.Query)
	if trace != nil {
		trace.noteRequest(passed, err)
	}
	play.Body, play.Query = checkedOnly(t.checks, play.Body, play.Query)
	if err == nil && !t.windowed {
		err = timeWindow{}.Prepare(ctx, play)
	}
	for i := 0; i < len(t.Steps) && err == nil && (play.Withheld() == nil || !gives(t.Steps[i])); i++ {
		var verdict *step.Verdict
		if trace != nil {
			verdict = &trace.Steps[i]
		}
		err = t.Steps[i].Prepare(ctx, play, verdict)
	}
	if err == nil && play.Withheld() != nil {
		play.Decide(play.Withheld())
	}
	return err
}

func gives(each step.Placed) bool {
	return each.Kind.Stage == step.Reward || each.Kind.Stage == step.AfterCommand
}

// Resume prepares the steps that were withheld from an earlier play, as its task now has them.
func (s *Tasks) Resume(ctx context.Context, play *step.Play) error {
	t, err := s.Get(ctx, play.Campaign, play.Task)
	if err != nil {
		return err
	}
	play.Params, play.Integers, play.Tasks = t.params, t.integers, s
	return step.PrepareAll(ctx, play, slices.DeleteFunc(slices.Clone(t.Steps), func(each step.Placed) bool { return !gives(each) }))
}

// operation ends the play's decision with its refusal, or else with its event. Task is nil only with a refusal.
func operation(play *step.Play, task *Task, refusal error) ledger.Op {
	play.Decide(func(turn *ledger.Turn) error {
		if refusal == nil {
			play.Emit(turn, ledger.Event{Name: Played, Subject: play.Task})
		}
		return refusal
	})
	var version int64
	if task != nil {
		version = task.Version
	}
	op := play.Op(PlayKind, version)
	if op.LikelyNew = play.IsTapped(); play.Cause != (step.Cause{}) {
		op.Key = triggeredScope + op.Key
	}
	return op
}

// Done counts the participant's plays of a task. A play that is counted is never undone, so no lock is needed.
func (s *Tasks) Done(ctx context.Context, play *step.Play, task string, since time.Time) (int64, error) {
	return s.ledger.Count(ctx, ledger.Search{Holder: play.Holder, Campaign: play.Campaign.ID, Kind: PlayKind, Target: task, Since: since})
}

// PlayedAt lists when a participant played a task since a moment, newest first, up to limit.
func (s *Tasks) PlayedAt(ctx context.Context, c *campaign.Campaign, task string, who identity.Participant, since time.Time, limit int) ([]time.Time, error) {
	entries, err := s.ledger.History(ctx, ledger.Search{Holder: who.Holder(c.WorkspaceID), Campaign: c.ID, Kind: PlayKind, Target: task, Since: since}, limit)
	moments := make([]time.Time, len(entries))
	for i, entry := range entries {
		moments[i] = time.UnixMilli(entry.AtMilli).In(c.Zone())
	}
	return moments, err
}
