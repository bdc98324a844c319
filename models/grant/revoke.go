package grant

import (
	"context"
	"encoding/json"

	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// RevokeKind is the kind of a revocation's operation in the journal.
	RevokeKind = "revoke"
	// Revoked is its event. The subject is the grant's kind, the amount what was taken, and the data the Revocation.
	Revoked = "reward.revoked"
)

// Why is the ground for taking a grant back: a refunded order, someone on the staff with a reason, or a limit.
type Why struct {
	Order  string `json:"order,omitempty" gorm:"column:order_id"`
	Author string `json:"author,omitempty"`
	Reason string `json:"reason,omitempty"`
	// PastLimit is for what a guest had earned past a limit of the participant as whom they signed in.
	PastLimit bool `json:"pastLimit,omitempty" doc:"A guest earned it past a limit that their account had used."`
}

// Explain puts the ground into words.
func (w Why) Explain(lang i18n.Lang) string {
	if w.PastLimit {
		return lang.T("revocations.pastLimit")
	}
	if w.Order != "" {
		return lang.T("revocations.refund", "order", w.Order)
	}
	return lang.T("revocations.byStaff", "author", w.Author, "reason", w.Reason)
}

// Revocation is what came of it. Its JSON is a stored format.
type Revocation struct {
	CampaignID  int64        `json:"-"`
	Participant string       `json:"participant"`
	Guest       bool         `json:"guest,omitempty"`
	Granted     step.Granted `json:"reward" gorm:"column:detail;serializer:json"`
	Taken       int64        `json:"taken"`
	Kept        int64        `json:"kept" doc:"What was already spent, claimed or seen, and so stays."`
	Why
	AtMilli int64 `json:"-"`
}

var revocationsTable = &ledger.Table{Name: "revocations", Columns: []string{
	"holder", "grant_id", "campaign_id", "participant", "guest", "detail", "taken", "kept", "order_id", "author", "reason", "past_limit", "at_milli",
}}

// Taking is a revocation that is ready for the ledger. More may be added to its Play.
type Taking struct {
	*step.Play
	// Outcome is set while deciding, for the parts that were added.
	Outcome Revocation
}

// Prepare gets ready to take back what is left of a grant, once: asked again, for any reason, the operation gives the first outcome.
func (s *Grants) Prepare(ctx context.Context, c *campaign.Campaign, who identity.Participant, granted step.Granted, why Why) (_ *Taking, err error) {
	play := step.NewPlay(c, "", who, s.now())
	play.Key = granted.ID.String()
	take := func(*ledger.Turn) (int64, error) { return 0, nil }
	if kind, _ := s.kinds.Granting(granted.Kind); kind.Revoke != nil {
		if take, err = kind.Revoke(ctx, play, granted); err != nil {
			return nil, err
		}
	}
	granted.Code = "" // the report is for staff, and whoever reads a code can spend it
	detail, err := json.Marshal(granted)
	taking := &Taking{Play: play}
	play.Decide(func(turn *ledger.Turn) error {
		taken, err := take(turn)
		if err != nil {
			return err
		}
		kept := granted.Units() - taken
		taking.Outcome = Revocation{Participant: who.ID, Guest: who.Guest, Granted: granted, Taken: taken, Kept: kept, Why: why}
		report, err := json.Marshal(taking.Outcome)
		turn.Insert(revocationsTable, play.Holder, int64(granted.ID), c.ID, who.ID, who.Guest, string(detail), taken, kept, why.Order, why.Author, why.Reason, why.PastLimit, turn.Now.UnixMilli())
		play.Emit(turn, ledger.Event{Name: Revoked, Subject: granted.Kind, Amount: taken, Data: report})
		return err
	})
	return taking, err
}

// Op is the operation, whose result is the Revocation.
func (t *Taking) Op() ledger.Op {
	op := t.Play.Op(RevokeKind, 0)
	decide := op.Decide
	op.Decide = func(turn *ledger.Turn) ([]byte, error) {
		if _, err := decide(turn); err != nil {
			return nil, err
		}
		return json.Marshal(t.Outcome)
	}
	return op
}

// Revoke is Prepare, and then commits.
func (s *Grants) Revoke(ctx context.Context, c *campaign.Campaign, who identity.Participant, granted step.Granted, why Why) (outcome Revocation, err error) {
	taking, err := s.Prepare(ctx, c, who, granted, why)
	if err != nil {
		return outcome, err
	}
	committed, err := s.ledger.Do(taking.Op())
	if taking.End(err == nil && !committed.Replayed); err == nil {
		err = json.Unmarshal(committed.Result, &outcome)
	}
	return outcome, err
}

// Revocations lists a participant's, by the ids of their grants.
func (s *Grants) Revocations(ctx context.Context, workspace int64, who identity.Participant, filter Filter) (found []Revocation, err error) {
	err = filter.Apply(s.store.Read(ctx).Table(revocationsTable.Name).Where("holder = ?", who.Holder(workspace)), "grant_id").Find(&found).Error
	return found, err
}

// RevocationsIn lists a campaign's, by the ids of their grants.
func (s *Grants) RevocationsIn(ctx context.Context, c *campaign.Campaign, filter Filter) (found []Revocation, err error) {
	filter.Campaign = c.ID
	err = filter.Apply(s.store.Read(ctx).Table(revocationsTable.Name), "grant_id").Find(&found).Error
	return found, err
}
