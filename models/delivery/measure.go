package delivery

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/people"
)

// lookBack is how far a look for conversions goes behind the one before. The last look starts from the first turn, so it finds events that came later still.
const lookBack = 5 * time.Minute

// Measure counts the conversions of every push, and judges each trial whose window has closed. Any number of nodes may run it.
func (s *Pushes) Measure(ctx context.Context) error { return s.eachBusy(ctx, s.measure) }

func (s *Pushes) measure(ctx context.Context, c *campaign.Campaign, p *Push) error {
	at, round, now := p.Progress, p.Round(), s.on.Now()
	lookEvery := min(p.Settings.Within.Value()/10, 30*time.Second)
	isLast := !now.Before(p.Settles())
	if !at.Measuring && p.State != Watching || !isLast && now.Sub(time.UnixMilli(at.LookedMilli)) < lookEvery {
		return nil
	}
	since := at.FirstMilli
	if !isLast {
		since = max(since, at.LookedMilli-lookBack.Milliseconds())
	} else if err := s.on.Events.CatchUp(ctx, people.Subscriber); err != nil { // a trial must not fail because plays are queued
		return err
	}
	if err := s.look(ctx, c, p, time.UnixMilli(since).Truncate(time.Second)); err != nil {
		return err
	}
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		if p.Round() != round {
			return nil
		}
		if p.Progress.LookedMilli = now.UnixMilli(); !isLast || p.Progress.LastMilli != at.LastMilli {
			return nil
		}
		if p.Progress.Measuring = false; p.State != Watching {
			return nil
		}
		return p.judge(tx, c)
	})
}

func (p *Push) judge(tx *gorm.DB, c *campaign.Campaign) error {
	report, err := p.report(tx)
	if report.Trial.Meets(p.Settings.Threshold) {
		p.State, p.Progress.Decision = Sending, Passed
	} else {
		p.end(Stopped, FellShort)
	}
	waggle := identity.System(identity.Workspace{ID: p.WorkspaceID})
	return errors.Join(err, record(tx, waggle, string(p.Progress.Decision), c, p, nil, report.Trial))
}

// look marks the recipients who have met the goal. Doing it twice changes nothing.
func (s *Pushes) look(ctx context.Context, c *campaign.Campaign, p *Push, since time.Time) error {
	moments := map[string][]int64{}
	for event, err := range s.on.People.EventsNamed(ctx, p.WorkspaceID, p.Settings.Goal, since) {
		if err != nil {
			return err
		}
		if p.Settings.Goal == GoalPlay && event.Item != c.Slug {
			continue
		}
		holder := identity.Participant{ID: event.Participant}.Holder(p.WorkspaceID)
		if moments[holder] = append(moments[holder], event.At.UnixMilli()); len(moments) < pageRows {
			continue
		}
		if err := s.convert(ctx, p, moments); err != nil {
			return err
		}
		clear(moments)
	}
	return s.convert(ctx, p, moments)
}

func (s *Pushes) convert(ctx context.Context, p *Push, moments map[string][]int64) error {
	var open []recipient
	err := p.recipients(s.on.Store.Read(ctx)).Where("holder IN ? AND round = ? AND converted_milli = 0", slices.Collect(maps.Keys(moments)), p.Round()).Find(&open).Error
	firsts := map[string]int64{}
	for _, each := range open {
		// A host's clock often gives whole seconds, which may fall just before the turn.
		from, until := each.AtMilli/1000*1000, each.AtMilli+p.Settings.Within.Value().Milliseconds()
		within := slices.DeleteFunc(moments[each.Holder], func(at int64) bool { return at < from || at > until })
		if len(within) > 0 && slices.Contains([]Fate{Sent, Refused, HeldOut}, each.Fate) {
			firsts[each.Holder] = slices.Min(within)
		}
	}
	if err != nil || len(firsts) == 0 {
		return err
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		for _, holder := range slices.Sorted(maps.Keys(firsts)) {
			if err := p.recipients(tx).Where("holder = ?", holder).Update("converted_milli", firsts[holder]).Error; err != nil {
				return err
			}
		}
		return nil
	})
}
