package task

import (
	"context"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Standing is where a participant stands with a task, without playing.
type Standing struct {
	// Closed is why nobody can play now, such as Ended, and empty when the task is open.
	Closed fault.Code
	// Left is how many plays the tightest limit leaves. It counts only when Limited.
	Left    int64
	Limited bool
}

// Standing looks at the task's windows and limits. Nobody stands where a newcomer would.
func (s *Tasks) Standing(ctx context.Context, c *campaign.Campaign, task *Task, participant identity.Participant) (Standing, error) {
	play := s.newPlay(Request{Campaign: c, Task: task.Key, Participant: participant})
	standing := Standing{Closed: fault.CodeOf(c.PhaseAt(play.Now).Refusal())}
	for _, window := range StepsOf[step.Window](task) {
		if standing.Closed == "" {
			standing.Closed = fault.CodeOf(refusalOf(window, play))
		}
	}
	for _, allowance := range StepsOf[step.Allowance](task) {
		accounts, leftFrom := allowance.Allowance(play)
		if leftFrom == nil {
			continue
		}
		states, err := s.ledger.Read(ctx, accounts...)
		if err != nil {
			return standing, err
		}
		left := max(0, leftFrom(func(account ledger.Account) int64 { return states[account].Balance }))
		if !standing.Limited || left < standing.Left {
			standing.Left, standing.Limited = left, true
		}
	}
	return standing, nil
}
