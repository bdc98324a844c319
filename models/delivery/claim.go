package delivery

import (
	"context"
	"errors"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/experiment"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/notify"
)

const (
	// batchRows leaves room in the ledger's batches for people who are waiting.
	batchRows = ledger.MaxBatch / 2
	// longestCredit is how much unused time a push may make up at once. It covers the gap between two runs of the job.
	longestCredit = 3 * time.Second
)

func (p Pace) gapMicro() int64 { return (time.Minute.Microseconds() + p.PerMinute - 1) / p.PerMinute }

// Split divides the current round among its arms.
func (p *Push) Split() experiment.Split {
	split := experiment.Split{Salt: p.salt() + "/" + strconv.Itoa(p.Round()), Traffic: 1, Holdout: float64(p.Settings.Holdout) / 100}
	for _, each := range p.Settings.Variants {
		split.Weights = append(split.Weights, float64(each.Weight))
	}
	return split
}

// claim gives the next people their turn, as many as the rate allows. It sends nothing, so a crash loses nothing.
func (s *Pushes) claim(ctx context.Context, c *campaign.Campaign, p *Push, now time.Time) (more bool, err error) {
	if now.UnixMicro() < p.Progress.PacedMicro {
		return false, nil
	}
	err = s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		if more = false; p.Progress.InFlight || p.State != Trying && p.State != Sending || p.HoldAt(c, now) != "" {
			return nil
		}
		outlets, err := notify.OutletsOf(tx, p.WorkspaceID)
		if err != nil {
			return err
		}
		if p.Settings.onlyTells() && !outlets.Any() {
			p.halt(i18n.M("push.error.noOutlet"))
			return nil
		}
		if congested, err := outlets.Congested(tx); err != nil || congested {
			return err
		}
		var next []recipient
		if err := p.recipients(tx).Where("fate = ?", waiting).Order("lot").Limit(batchRows).Find(&next).Error; err != nil {
			return err
		}
		switch {
		case p.State == Trying && p.Progress.FirstMilli != 0 && (p.Progress.TrialLeft == 0 || len(next) == 0):
			p.State = Watching
		case len(next) == 0:
			p.State = Done
		default:
			more, err = p.takeTurns(tx, next, outlets, now)
		}
		return err
	})
	return more, err
}

type turn struct {
	fate Fate
	arm  int
}

func (p *Push) takeTurns(tx *gorm.DB, next []recipient, outlets notify.Outlets, now time.Time) (taken bool, err error) {
	holders := holdersOf(next)
	refusing, err := optedOut(tx, holders)
	profiles, unread := identity.ProfilesOf(tx, holders)
	if err = errors.Join(err, unread); err != nil {
		return false, err
	}
	at, split, inTrial, turns := &p.Progress, p.Split(), p.State == Trying, map[turn][]string{}
	at.PacedMicro = max(at.PacedMicro, now.Add(-longestCredit).UnixMicro())
	for _, each := range next {
		if at.PacedMicro > now.UnixMicro() || inTrial && at.TrialLeft == 0 {
			break
		}
		var own turn
		switch {
		case refusing[each.Holder]:
			own.fate = OptedOut
		case p.Settings.onlyTells() && !outlets.Reach(profiles[each.Holder].Email):
			own.fate = Unreachable
		default:
			own = p.admit(split.Assign(each.Participant), now)
		}
		at.Handled++
		turns[own] = append(turns[own], each.Holder)
	}
	at.Batch++
	for own, holders := range turns {
		changes := map[string]any{"fate": own.fate, "arm": own.arm, "trial": inTrial, "at_milli": now.UnixMilli()}
		err = errors.Join(err, p.recipients(tx).Where("holder IN ?", holders).Updates(changes).Error)
	}
	return len(turns) > 0, err
}

// admit counts one person into an arm. Someone who is held out uses up none of the rate.
func (p *Push) admit(arm int, now time.Time) turn {
	at := &p.Progress
	if at.LastMilli, at.Measuring = now.UnixMilli(), true; at.FirstMilli == 0 {
		at.FirstMilli = at.LastMilli
	}
	if p.State == Trying {
		at.TrialLeft--
	}
	if arm == experiment.HeldOut {
		return turn{HeldOut, arm}
	}
	at.InFlight, at.PacedMicro = true, at.PacedMicro+p.Settings.gapMicro()
	return turn{claimed, arm}
}

func holdersOf(rows []recipient) []string {
	holders := make([]string, len(rows))
	for i, each := range rows {
		holders[i] = each.Holder
	}
	return holders
}
