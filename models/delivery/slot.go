package delivery

import (
	"cmp"
	"context"
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
)

// Verdict is why a placement does or does not fill its slot. The string "slot.verdict.<verdict>" says it.
type Verdict string

// The verdicts are part of the API. Only one candidate is Shown, and those that could have been are Outranked.
const (
	Shown       Verdict = "shown"
	Outranked   Verdict = "outranked"
	NotLive     Verdict = "notLive"
	SwitchedOff Verdict = "paused"
	Early       Verdict = "early"
	Over        Verdict = "over"
	OutOfHours  Verdict = "outOfHours"
	Unpublished Verdict = "unpublished"
	Anonymous   Verdict = "anonymous"
	NotAMember  Verdict = "notInAudience"
	Capped      Verdict = "capped"
)

// Candidate is one placement for a slot.
type Candidate struct {
	Campaign *campaign.Campaign
	campaign.Part[Placement]
	Verdict Verdict
	// Seen is how often Explain's participant has had it in the period of its cap.
	Seen int64
}

// Ask names a slot, and who is looking at it, who may be nobody.
type Ask struct {
	Workspace int64
	Slot      string
	Who       identity.Participant
	// Key makes a repeated Fill count once against a cap. It may be empty.
	Key string
}

// candidates are best first: by priority, then the newer campaign, then in the order of its file.
func (s *Placements) candidates(ctx context.Context, campaigns []*campaign.Campaign, slot string) (found []Candidate, err error) {
	for _, c := range campaigns {
		parts, err := s.Parts.List(ctx, c)
		if err != nil {
			return nil, err
		}
		for _, part := range parts {
			if part.Settings.Slot == slot {
				found = append(found, Candidate{Campaign: c, Part: part})
			}
		}
	}
	slices.SortStableFunc(found, func(a, b Candidate) int {
		return cmp.Or(cmp.Compare(b.Settings.Priority, a.Settings.Priority), cmp.Compare(b.Campaign.ID, a.Campaign.ID))
	})
	return found, nil
}

// Closed is why nobody can get the placement at a moment, or empty.
func (p Placement) Closed(c *campaign.Campaign, now time.Time) Verdict {
	switch {
	case p.Paused:
		return SwitchedOff
	case c.PhaseAt(now) != campaign.PhaseLive:
		return NotLive
	case now.Before(p.Begins.In(c.Zone())):
		return Early
	case p.Ends != "" && !now.Before(p.Ends.In(c.Zone())):
		return Over
	case p.From != "" && !isWithin(now.In(c.Zone()), p.From, p.Until):
		return OutOfHours
	}
	return ""
}

// obstacle is what keeps the participant from a placement, its cap aside, or empty.
func (s *Placements) obstacle(ctx context.Context, one Candidate, who identity.Participant, now time.Time) (Verdict, error) {
	p := one.Settings
	if closed := p.Closed(one.Campaign, now); closed != "" {
		return closed, nil
	}
	if s.Site != nil {
		if site, err := s.Site(ctx, one.Campaign); err != nil || site[p.Page] == "" {
			return Unpublished, err
		}
	}
	if who.ID == "" && (p.Audience != "" || p.Cap > 0) {
		return Anonymous, nil
	}
	if p.Audience != "" {
		if belongs, err := s.on.Audiences.Has(ctx, one.Campaign.WorkspaceID, p.Audience, who); err != nil || !belongs {
			return NotAMember, err
		}
	}
	return "", nil
}

func (c Candidate) seenAccount(who identity.Participant, now time.Time) ledger.Account {
	period := c.Settings.Per.Name(now.In(c.Campaign.Zone()))
	return step.BookOf(c.Campaign).Personal("shown", c.Key, period, who.Holder(c.Campaign.WorkspaceID))
}

// Fill gives the best placement for the participant, or nil, and counts it against its cap. One without a cap costs no write.
func (s *Placements) Fill(ctx context.Context, ask Ask) (*Candidate, error) {
	if len(ask.Key) > task.MaxKeyBytes {
		return nil, fault.InField("Idempotency-Key", "field.error.tooLong", "limit", task.MaxKeyBytes)
	}
	running, err := s.on.Campaigns.Running(ctx, ask.Workspace)
	if err != nil {
		return nil, err
	}
	found, err := s.candidates(ctx, running, ask.Slot)
	now := s.on.Now()
	for _, one := range found {
		if one.Verdict, err = s.obstacle(ctx, one, ask.Who, now); err == nil && one.Verdict == "" && one.Settings.Cap > 0 {
			err = s.count(one, ask, now)
		}
		switch {
		case fault.Is(err, fault.LimitReached):
		case err != nil:
			return nil, err
		case one.Verdict == "":
			one.Verdict = Shown
			return &one, nil
		}
		err = nil
	}
	return nil, err
}

// count is in the ledger, which is what makes a cap hold on any number of nodes.
func (s *Placements) count(one Candidate, ask Ask, now time.Time) error {
	if err := s.on.Ledger.Admit(); err != nil {
		return err
	}
	seen := one.seenAccount(ask.Who, now)
	_, err := s.on.Ledger.Do(ledger.Op{
		Book: step.BookOf(one.Campaign), Kind: "shown", Target: one.Key, Holder: ask.Who.Holder(ask.Workspace), Key: ask.Key, At: now, Accounts: []ledger.Account{seen},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			if turn.Balance(seen) >= one.Settings.Cap {
				return nil, fault.Of(fault.LimitReached)
			}
			return nil, turn.Move(seen, 1)
		},
	})
	return err
}

// Explain gives every placement for the slot, best first, with what Fill would make of it. It counts nothing.
func (s *Placements) Explain(ctx context.Context, ask Ask) ([]Candidate, error) {
	campaigns, err := s.on.Campaigns.List(ctx, ask.Workspace, campaign.Filter{})
	if err != nil {
		return nil, err
	}
	found, err := s.candidates(ctx, campaigns, ask.Slot)
	now, open := s.on.Now(), Shown
	for i := 0; i < len(found) && err == nil; i++ {
		one := &found[i]
		if one.Verdict, err = s.obstacle(ctx, *one, ask.Who, now); err != nil || one.Verdict != "" {
			continue
		}
		var states map[ledger.Account]ledger.State
		seen := one.seenAccount(ask.Who, now)
		states, err = s.on.Ledger.Read(ctx, seen)
		if one.Seen = states[seen].Balance; one.Settings.Cap > 0 && one.Seen >= one.Settings.Cap {
			one.Verdict = Capped
		} else {
			one.Verdict, open = open, Outranked
		}
	}
	return found, err
}
