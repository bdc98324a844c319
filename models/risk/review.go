package risk

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// withheld is what a play's rewards may read of it. Its JSON is a stored format.
type withheld struct {
	Body   *doc.Node            `json:"body,omitempty"`
	Query  *doc.Node            `json:"query,omitempty"`
	Facts  map[string]int64     `json:"facts,omitempty"`
	Friend identity.Participant `json:"friend,omitzero"`
	Cause  step.Cause           `json:"cause,omitzero"`
}

// Review ends a hold as Released or Voided, once. A release gives the task's rewards now, and is refused if they have run out.
func (s *Scenes) Review(ctx context.Context, actor identity.Actor, id ledger.ID, as Outcome) (Decision, error) {
	var held Decision
	if err := s.on.Store.Read(ctx).Take(&held, "id = ? AND workspace_id = ?", int64(id), actor.Workspace.ID).Error; err != nil || held.Outcome == as {
		return held, db.Found(err)
	}
	err := s.review(ctx, actor, held, held.Who(), as)
	if heir := ledger.HeirIn(err, held.Who().Holder(held.WorkspaceID)); heir != "" {
		err = s.review(ctx, actor, held, identity.Participant{ID: heir}, as)
	}
	held.Outcome, held.Reviewer = as, actor.Name
	return held, err
}

func (s *Scenes) review(ctx context.Context, actor identity.Actor, held Decision, who identity.Participant, as Outcome) error {
	reviewed := fault.New(fault.Conflict, "risk.error.reviewed")
	if held.Outcome != Hold {
		return reviewed
	}
	c, err := s.on.Campaigns.ByID(ctx, held.CampaignID)
	if err != nil {
		return err
	}
	play, once := step.NewPlay(c, held.Finding.Task, who, s.on.Now()), ledger.Book{Workspace: held.WorkspaceID}.Personal("reviewed", held.ID.String())
	play.Body, play.Query, play.Friend, play.Cause = held.Withheld.Body, held.Withheld.Query, held.Withheld.Friend, cmp.Or(held.Withheld.Cause, step.Cause{Depth: 1})
	play.Lock(once)
	play.Decide(func(turn *ledger.Turn) error {
		if turn.Balance(once) > 0 {
			return reviewed
		}
		for name, value := range held.Withheld.Facts {
			play.SetFact(name, value)
		}
		turn.Exec("UPDATE risk_decisions SET outcome = ?, reviewer = ? WHERE id = ?", string(as), actor.Name, int64(held.ID))
		return turn.Move(once, 1)
	})
	if as == Released {
		err = s.on.Resume(ctx, play)
	}
	if err == nil {
		err = s.on.Ledger.Transact(ctx, play.Op("review", 0), func(tx *gorm.DB, _ ledger.Outcome) error {
			return actor.Record(tx, "hold."+string(as), held.Participant, nil, held.Finding)
		})
	}
	play.End(err == nil)
	return err
}
