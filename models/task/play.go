package task

import (
	"context"
	"encoding/json"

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
)

// Request asks for one play.
type Request struct {
	Campaign    *campaign.Campaign
	Task        string
	Participant identity.Participant
	// Address is the visitor's network address, and empty for a call with an API key.
	Address string
	// Key is the idempotency key. Without one, every call is a new play.
	Key string
	// Body and Query hold the request's fields, and may be nil.
	Body, Query *doc.Node
}

// Result is a committed play.
type Result struct {
	ID      ledger.ID      `json:"id"`
	Rewards []step.Granted `json:"rewards" doc:"Empty when a draw misses."`
}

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
	if len(request.Key) > MaxKeyBytes {
		return Answer{}, fault.InField("Idempotency-Key", "field.error.tooLong", "limit", MaxKeyBytes)
	}
	play := s.newPlay(request.Campaign, request.Task, request.Participant)
	play.Address = request.Address
	task, refusal := s.Get(ctx, request.Campaign, request.Task)
	if refusal == nil {
		refusal = task.prepare(ctx, play, request)
	}
	outcome, err := s.commit(play, request, refusal)
	play.End(err == nil && !outcome.Replayed)
	if s.Observe != nil && task != nil && !outcome.Replayed {
		s.Observe(request.Campaign, task.Key, fault.CodeOf(err))
	}
	return Answer{outcome.Result, outcome.Replayed}, err
}

func (s *Tasks) newPlay(c *campaign.Campaign, task string, participant identity.Participant) *step.Play {
	if participant.Guest && !c.Guests {
		participant = identity.Participant{}
	}
	return &step.Play{Campaign: c, Task: task, Participant: participant, Holder: participant.Holder(c.WorkspaceID), Now: s.now()}
}

// closed is the refusal that staff have chosen, which comes before the task's own.
func closed(play *step.Play) error {
	if play.Campaign.Status == campaign.Live {
		return nil
	}
	return play.Campaign.PhaseAt(play.Now).Refusal()
}

func (t *Task) prepare(ctx context.Context, play *step.Play, request Request) error {
	if err := closed(play); err != nil {
		return err
	}
	if err := checkRequest(t.request, request.Body, request.Query); err != nil {
		return err
	}
	if !t.windowed {
		if err := (timeWindow{}).Check(play); err != nil {
			return err
		}
	}
	for _, each := range t.Steps {
		if err := each.Prepare(ctx, play); err != nil {
			return err
		}
	}
	return nil
}

// commit takes even a refused play to the ledger in two cases: an earlier validator, which
// only the ledger can ask, may answer first, and a key's stored result outranks any refusal.
func (s *Tasks) commit(play *step.Play, request Request, refusal error) (ledger.Outcome, error) {
	if refusal != nil && !play.NeedsLedger() && (request.Key == "" || fault.CodeOf(refusal).IsTransient()) {
		return ledger.Outcome{}, refusal
	}
	return s.ledger.Do(ledger.Op{
		Book: step.BookOf(play.Campaign), Kind: "play", Target: play.Task, Key: request.Key, At: play.Now,
		// A guest keeps their first answer even if guests have been shut out since.
		Holder:   request.Participant.Holder(play.Campaign.WorkspaceID),
		Request:  fingerprint(fingerprint(make([]byte, 0, 16), request.Body), request.Query.Without("lang")),
		Accounts: play.Accounts(),
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			granted, err := play.Resolve(turn)
			if err != nil {
				return nil, err
			}
			if refusal != nil {
				return nil, refusal
			}
			turn.Emit(Played, play.Task)
			return json.Marshal(Result{turn.ID, granted})
		},
	})
}

// Standing is where a participant stands with a task, without playing.
type Standing struct {
	// Closed is why nobody can play now, such as Ended, and empty when the task is open.
	Closed fault.Code
	// Left is how many plays the tightest limit leaves. It counts only when Limited.
	Left    int64
	Limited bool
}

// Standing looks at the task's window and limits. Nobody has all their plays left.
func (s *Tasks) Standing(ctx context.Context, c *campaign.Campaign, task *Task, participant identity.Participant) (Standing, error) {
	play := s.newPlay(c, task.Key, participant)
	standing := Standing{Closed: fault.CodeOf(c.PhaseAt(play.Now).Refusal())}
	for _, each := range task.Steps {
		if condition, ok := each.Step.(step.Condition); ok && standing.Closed == "" {
			standing.Closed = fault.CodeOf(condition.Check(play))
		}
		allowance, ok := each.Step.(step.Allowance)
		if !ok {
			continue
		}
		used, left := allowance.Allowance(play)
		if play.Holder != "" {
			states, err := s.ledger.Read(ctx, used)
			if err != nil {
				return standing, err
			}
			left = max(0, left-states[used].Balance)
		}
		if !standing.Limited || left < standing.Left {
			standing.Left, standing.Limited = left, true
		}
	}
	return standing, nil
}
