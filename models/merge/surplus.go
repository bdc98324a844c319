package merge

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/grant"
	"waggle/models/ledger"
	"waggle/models/pool"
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
}

// findSurplus marks the plays past a limit, those that they triggered, and those that they paid for.
func (m *merging) findSurplus(ctx context.Context) error {
	r := replay{m, map[taskName][]step.Past{}, map[taskName][]int64{}, map[ledger.Account]int64{}, map[ledger.Account]int64{}}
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
	c, err := r.on.Campaigns.ByID(ctx, trace.CampaignID)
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
	if r.surplus[trace.ID] = surplus; surplus {
		for _, key := range played.FollowUps() {
			r.owed[taskName{c.ID, key}] = append(r.owed[taskName{c.ID, key}], trace.AtMilli)
		}
	}
	return nil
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

// trim takes back what surplus plays gave that could be pooled. A prize was promised and a code was seen, so those stay.
func (m *merging) trim(ctx context.Context) error {
	takeBack := func(campaign int64, granted step.Granted) (int64, error) { return m.takeBack(ctx, campaign, granted) }
	for _, trace := range slices.Backward(m.Traces) {
		if !m.surplus[trace.ID] {
			continue
		}
		var result step.Result
		if err := json.Unmarshal(trace.Result, &result); err != nil {
			return err
		}
		for _, granted := range result.Rewards {
			if granted.Kind == pool.GrantKind || !m.on.Grants.CanRevoke(granted.Kind) {
				continue
			}
			if _, err := takeBack(trace.CampaignID, granted); err != nil {
				return err
			}
		}
	}
	for _, part := range m.parts {
		if part.Trim == nil {
			continue
		}
		if err := part.Trim(m.tx, &m.Merge, takeBack); err != nil {
			return err
		}
	}
	return nil
}

func (m *merging) takeBack(ctx context.Context, campaignID int64, granted step.Granted) (int64, error) {
	c, err := m.on.Campaigns.ByID(ctx, campaignID)
	if err != nil {
		return 0, err
	}
	taking, err := m.on.Grants.Prepare(ctx, c, m.Guest, granted, grant.Why{PastLimit: true})
	if err != nil {
		return 0, err
	}
	defer taking.End(false)
	err = m.on.Ledger.Within(m.tx, taking.Op())
	return taking.Outcome.Taken, err
}
