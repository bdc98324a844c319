package merge

import (
	"context"
	"errors"
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
)

// taskName is a task in one campaign.
type taskName struct {
	campaign int64
	key      string
}

// replay goes through a guest's plays as if the heir had made them.
type replay struct {
	*merging
	// admitted has the heir's plays of a task, and the guest's that fit beside them.
	admitted map[taskName][]step.Past
	// owed has the times of the follow-ups that surplus plays triggered.
	owed map[taskName][]int64
	// clean and tainted split each spendable balance by whether surplus plays earned it.
	clean, tainted map[ledger.Account]int64
	// filled has what the guest's plays so far have added to each account that has a Quota.
	filled map[ledger.Account]int64
}

// findSurplus marks the plays past a limit, those that they triggered, and those that they paid for.
func (m *merging) findSurplus(ctx context.Context) error {
	r := replay{
		merging: m, admitted: map[taskName][]step.Past{}, owed: map[taskName][]int64{},
		clean: map[ledger.Account]int64{}, tainted: map[ledger.Account]int64{}, filled: map[ledger.Account]int64{},
	}
	for _, trace := range m.Traces {
		deltas := trace.Deltas()
		if trace.Kind == task.PlayKind && trace.IsBy(m.From) {
			// A campaign or a task that has been deleted has no limits.
			if err := r.judge(ctx, trace, r.spendsTainted(deltas)); err != nil && !fault.Is(err, fault.NotFound) {
				return err
			}
		}
		r.count(deltas, m.surplus[trace.ID])
	}
	return nil
}

func (r replay) judge(ctx context.Context, trace ledger.Trace, surplus bool) error {
	c, err := r.campaign(ctx, trace.CampaignID)
	if err != nil {
		return err
	}
	played, err := r.on.Tasks.Get(ctx, c, trace.Target)
	if err != nil {
		return err
	}
	name := taskName{c.ID, trace.Target}
	if at := slices.Index(r.owed[name], trace.AtMilli); at >= 0 { // a follow-up is dated as the play that triggered it
		r.owed[name], surplus = slices.Delete(r.owed[name], at, at+1), true
	}
	if !surplus {
		if surplus, err = r.overfills(ctx, c, trace); err != nil {
			return err
		}
	}
	if rations := task.StepsOf[step.Ration](played); len(rations) > 0 && !surplus {
		others, err := r.admittedIn(c, name)
		if err != nil {
			return err
		}
		play := pastOf(c, trace)
		if surplus = slices.ContainsFunc(rations, func(each step.Ration) bool { return !each.Admits(play, others) }); !surplus && len(others) > 0 {
			r.admitted[name] = append(others, play)
		}
	}
	if surplus {
		r.surplus[trace.ID] = true
		for _, key := range played.FollowUps() {
			r.owed[taskName{c.ID, key}] = append(r.owed[taskName{c.ID, key}], trace.AtMilli)
		}
	}
	return nil
}

// overfills reports whether the play took an account past its Quota, beside what the heir has in theirs.
func (r replay) overfills(ctx context.Context, c *campaign.Campaign, trace ledger.Trace) (bool, error) {
	for account, delta := range trace.Deltas() {
		book, parts := account.Split()
		if !slices.Contains(parts, r.From) || r.quotas[parts[0]] == nil {
			continue
		}
		heirs := r.heirsAccount(book, parts)
		states, unread := ledger.Read(r.tx, heirs)
		most, err := r.quotas[parts[0]](ctx, c, parts)
		r.filled[account] += delta
		if err = errors.Join(unread, err); err != nil || most > 0 && states[heirs].Balance > 0 && states[heirs].Balance+r.filled[account] > most {
			return true, err
		}
	}
	return false, nil
}

// admittedIn stays empty for a task that the heir has never played, so a limit that was lowered since costs a lone guest nothing.
func (r replay) admittedIn(c *campaign.Campaign, name taskName) ([]step.Past, error) {
	if known, read := r.admitted[name]; read {
		return known, nil
	}
	traces, err := ledger.Search{Holder: r.To, Campaign: c.ID, Kind: task.PlayKind, Target: name.key}.Traces(r.tx)
	plays := make([]step.Past, len(traces))
	for i, trace := range traces {
		plays[i] = pastOf(c, trace)
	}
	r.admitted[name] = plays
	return plays, err
}

func pastOf(c *campaign.Campaign, trace ledger.Trace) step.Past {
	past := step.Past{At: time.UnixMilli(trace.AtMilli).In(c.Zone())}
	for account, delta := range trace.Deltas() {
		if _, parts := account.Split(); len(parts) > 0 && delta > 0 {
			past.Raised = append(past.Raised, parts[0])
		}
	}
	return past
}

func (r replay) spendsTainted(deltas map[ledger.Account]int64) bool {
	for account, delta := range deltas {
		if r.tainted[account] > 0 && r.clean[account]+delta < 0 {
			return true
		}
	}
	return false
}

// count spends what is clean first.
func (r replay) count(deltas map[ledger.Account]int64, surplus bool) {
	for account, delta := range deltas {
		_, parts := account.Split()
		switch {
		case !slices.Contains(parts, r.From) || !slices.ContainsFunc(r.parts, func(part step.MergePart) bool { return slices.Contains(part.Spendable, parts[0]) }):
		case delta > 0 && surplus:
			r.tainted[account] += delta
		default:
			left := r.clean[account] + delta
			r.clean[account], r.tainted[account] = max(left, 0), max(r.tainted[account]+min(left, 0), 0)
		}
	}
}
