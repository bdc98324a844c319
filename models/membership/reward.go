package membership

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// GrantKind is the Kind of what the reward gives. Its Amount is days, and its Number the days
	// that the participant had been given in all once it was added.
	GrantKind = "membership"
	// MaxYears bounds how far ahead a membership can end.
	MaxYears = 100
)

// Register adds the reward "membership" and the variable "memberDays".
func (s *Memberships) Register(kinds *step.Registry) {
	kind := step.Kind{
		Name: "membership", Stage: step.Reward, Icon: "shield", Example: "membership: {membership: vip, days: 7}", Grants: GrantKind, Revoke: s.revoke,
	}
	kinds.Add(step.Define(kind, func(settings reward, _ *doc.Node, scope field.Scope) (step.Step, error) {
		settings.memberships, settings.label = s, scope.Refs.Label(s.Ref(), settings.Membership)
		return settings, nil
	}))
	kinds.AddVariables(step.Variable{Name: "memberDays", Sample: map[string]int64{}, Bind: s.bindDaysLeft})
}

func (s *Memberships) bindDaysLeft(ctx context.Context, play *step.Play) (step.Reader, error) {
	parts, err := s.List(ctx, play.Campaign)
	ends := map[string]ledger.Account{}
	for _, part := range parts {
		ends[part.Key] = accountsOf(play, part.Key).end
		play.Lock(ends[part.Key])
	}
	return func(turn *ledger.Turn) any {
		left := make(map[string]int64, len(ends))
		for key, end := range ends {
			left[key] = daysIn(turn.Peek(end) - turn.Now.Unix())
		}
		return left
	}, err
}

// accounts are those of one participant's membership.
type accounts struct {
	end ledger.Account
	// days counts all that they were ever given, which places each grant in a queue.
	days ledger.Account
	// cuts holds nothing. Its terms are the seconds taken back, by each grant's Number.
	cuts  ledger.Account
	given ledger.Account
}

func accountsOf(play *step.Play, key string) accounts {
	book := ledger.Book{Workspace: play.Campaign.WorkspaceID}
	return accounts{
		end: endAccount(book.Workspace, key, play.Holder), days: book.Personal("memberDays", key, play.Holder),
		cuts: book.Personal("memberCuts", key, play.Holder), given: givenAccount(play.Campaign, key),
	}
}

type reward struct {
	Membership  string `json:"membership" field:"required,ref=membership"`
	Days        int64  `json:"days" field:"min=1,max=3650,default=30"`
	label       string
	memberships *Memberships
}

func (r reward) Phrase(lang i18n.Lang) string {
	return lang.T("step.membership.phrase", "count", r.Days, "name", r.label)
}

func (r reward) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	part, err := r.memberships.Get(ctx, play.Campaign, r.Membership)
	if err != nil {
		return err
	}
	now := play.Now
	if play.Cause != (step.Cause{}) && !play.Trial { // an event that arrives late must not give days that are already over
		now = r.memberships.now()
	}
	own := accountsOf(play, r.Membership)
	play.Lock(own.end, own.days, own.given)
	play.Decide(func(turn *ledger.Turn) error { return r.extend(turn, play, part, own, now) })
	return nil
}

func (r reward) extend(turn *ledger.Turn, play *step.Play, part campaign.Part[Settings], own accounts, now time.Time) error {
	before := turn.Balance(own.end)
	ends := max(before, now.Unix()) + r.Days*daySeconds
	if total := part.Settings.TotalDays; total > 0 && turn.Balance(own.given)+r.Days > total {
		return fault.New(fault.SoldOut, "membership.error.soldOut", "name", part.Label)
	}
	if ends > now.AddDate(MaxYears, 0, 0).Unix() {
		return fault.New(fault.LimitReached, "membership.error.tooLong", "years", MaxYears)
	}
	if before == 0 {
		turn.Insert(heldTable, play.Holder, part.Key, play.Campaign.WorkspaceID, play.Participant.ID, play.Participant.Guest, part.Label, now.Unix(), ends)
	} else {
		turn.Exec("UPDATE memberships_held SET ends_unix = ?, name = ? WHERE holder = ? AND membership = ?", ends, part.Label, play.Holder, part.Key)
	}
	if err := errors.Join(turn.Move(own.end, ends-before), turn.Move(own.days, r.Days), turn.Move(own.given, r.Days)); err != nil {
		return err
	}
	return play.Grant(turn, step.Granted{
		Kind: GrantKind, Key: part.Key, Name: part.Label, Amount: r.Days, Number: turn.Balance(own.days), Expires: time.Unix(ends, 0).UTC(),
	})
}

// revoke takes the grant's time that has not run yet. Time is used oldest first, so that is
// whatever is left beyond what later grants still add.
func (s *Memberships) revoke(_ context.Context, play *step.Play, granted step.Granted) (func(*ledger.Turn) (int64, error), error) {
	own := accountsOf(play, granted.Key)
	play.Lock(own.end, own.days, own.cuts, own.given)
	return func(turn *ledger.Turn) (int64, error) {
		cuts, err := cutsIn(turn, own.cuts)
		if err != nil {
			return 0, err
		}
		later := (turn.Balance(own.days) - granted.Number) * daySeconds
		for number, seconds := range cuts {
			if number > granted.Number {
				later -= seconds
			}
		}
		ends := turn.Balance(own.end)
		unused := min(ends-turn.Now.Unix()-later, granted.Amount*daySeconds)
		if unused <= 0 {
			return 0, nil
		}
		cuts[granted.Number] += unused
		terms, err := json.Marshal(cuts)
		turn.Exec("UPDATE memberships_held SET ends_unix = ? WHERE holder = ? AND membership = ?", ends-unused, play.Holder, granted.Key)
		return daysIn(unused), errors.Join(err, turn.Bound(own.cuts, 0, string(terms)), turn.Move(own.end, -unused), turn.Move(own.given, -unused/daySeconds))
	}, nil
}
