package rehearsal

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

// stage is one run's engine. One goroutine starts every play, and the ledger decides them in that order, so a seed has one result.
type stage struct {
	*engine.Engine
	script
	campaign *campaign.Campaign
	now      time.Time
	luck     *rand.Rand
	report   *Report
	// asked are the triggers that have yet to be followed up.
	asked []ledger.Event
}

func (s *Rehearsals) run(ctx context.Context, workspace int64, wanted script, progress func(accepted, rejected int64)) (*Report, error) {
	ground, this := s.ground, &stage{script: wanted, luck: rand.New(rand.NewChaCha8(sha256.Sum256([]byte(wanted.Settings.Seed))))}
	ground.Now = func() time.Time { return this.now }
	err := engine.OnScratch(ctx, ground, func(scratch *engine.Engine, _ *db.DB) error {
		this.Engine = scratch
		return this.perform(ctx, workspace, progress)
	})
	return this.report, err
}

func (s *stage) perform(ctx context.Context, workspace int64, progress func(accepted, rejected int64)) error {
	if err := s.open(ctx, workspace); err != nil {
		return err
	}
	for visits := visitsOf(s.campaign, s.Settings, s.luck); len(visits) > 0; {
		wave := s.nextWave(visits)
		if err := s.play(ctx, wave); err != nil {
			return err
		}
		visits = visits[len(wave):]
		var refused int64
		for _, count := range s.report.Refusals {
			refused += count
		}
		progress(s.report.Plays, refused)
	}
	return s.finish(ctx)
}

// finish also holds the lotteries that are drawn after the end, whose prizes cost no less.
func (s *stage) finish(ctx context.Context) error {
	lotteries, err := s.Lotteries.List(ctx, s.campaign)
	if err != nil {
		return err
	}
	last := s.campaign.Ends
	for _, each := range lotteries {
		if at := each.Settings.DrawsAt.In(s.campaign.Zone()); at.After(last) {
			last = at
		}
	}
	return s.advance(ctx, last)
}

// open applies the file before the campaign begins, so that each release plan covers all of it.
func (s *stage) open(ctx context.Context, workspace int64) (err error) {
	s.now = time.Date(1971, 1, 1, 0, 0, 0, 0, time.UTC)
	s.Rehearse(s.luck)
	for _, each := range s.File.Get("tasks").Entries() { // a virtual participant has no phone number to give
		if each.Kind == doc.Map {
			each.Set("request", nil)
		}
	}
	actor := identity.System(identity.Workspace{ID: workspace, Timezone: "UTC", Currency: s.Currency})
	if s.campaign, err = s.Files.Apply(ctx, actor, "rehearsal", s.File.Set("status", doc.Text(string(campaign.Live)))); err != nil {
		return err
	}
	if err := s.fillCodeLists(ctx, actor.Workspace); err != nil {
		return err
	}
	pools, err := s.Pools.List(ctx, s.campaign)
	s.report = newReport(s.campaign, pools)
	s.Engine.Tasks.Observe = s.report.observe
	s.Events.Subscribe("rehearsal", ledger.Named(pool.AwardIssued, step.RewardGranted, step.CostIncurred, task.Triggered), func(_ *gorm.DB, events []ledger.Event) (err error) {
		for _, event := range events {
			if event.Name == task.Triggered {
				s.asked = append(s.asked, event)
			} else {
				err = errors.Join(err, s.report.count(event))
			}
		}
		return err
	})
	return err
}

// fillCodeLists passes over a list whose name is nowhere in the file, since a workspace may have millions of codes.
func (s *stage) fillCodeLists(ctx context.Context, workspace identity.Workspace) error {
	file, err := s.File.MarshalJSON()
	for name, left := range s.script.Codes {
		if err == nil && left > 0 && bytes.Contains(file, []byte(name)) {
			err = s.Engine.Codes.Fill(ctx, workspace, name, min(left, MaxPlays))
		}
	}
	return err
}

// nextWave is the visits that are played together. Each of their tasks is played by all before the
// next task is, so a wave is kept to a short stretch, within which that order matters little.
func (s *stage) nextWave(visits []visit) []visit {
	end := visits[0].atMilli + s.campaign.Ends.Sub(s.campaign.Begins).Milliseconds()/(2*Steps)
	count := 1
	for count < min(len(visits), ledger.MaxBatch) && visits[count].atMilli <= end {
		count++
	}
	return visits[:count]
}

func (s *stage) play(ctx context.Context, wave []visit) error {
	if err := s.advance(ctx, time.UnixMilli(wave[0].atMilli)); err != nil {
		return err
	}
	started := make([]task.Playing, len(wave))
	for _, key := range s.script.Tasks {
		played, err := s.Engine.Tasks.Get(ctx, s.campaign, key)
		if err != nil {
			return err
		}
		for i, each := range wave {
			request, err := s.request(ctx, played, each)
			if err != nil {
				return err
			}
			started[i] = s.Engine.Tasks.Start(ctx, request)
		}
		for _, playing := range started {
			if _, err := playing.Wait(); fault.Is(err, fault.Internal) || fault.Is(err, fault.Overloaded) {
				return err
			}
		}
	}
	return ctx.Err()
}

func participant(number int) identity.Participant {
	return identity.Participant{ID: "virtual-" + strconv.Itoa(number+1)}
}

// request answers what the task asks correctly, and names anyone at random as the friend.
func (s *stage) request(ctx context.Context, played *task.Task, by visit) (request task.Request, err error) {
	request = task.Request{Campaign: s.campaign, Task: played.Key, Participant: participant(by.participant), At: time.UnixMilli(by.atMilli), Body: doc.NewMap()}
	if played.Trigger != "" {
		const orderAmount = 10_000
		request.Cause = step.Cause{Event: played.Trigger}
		request.Body.Set("amount", doc.From(orderAmount))
	}
	for _, ask := range played.Asks() {
		if ask.Friend {
			if ask.Sample, err = s.Referrals.Code(ctx, s.campaign.WorkspaceID, participant(s.luck.IntN(s.Settings.Participants))); err != nil {
				return request, err
			}
		}
		request.Body.Set(ask.Field, doc.Text(ask.Sample))
	}
	return request, nil
}

// advance does what a server's workers would have done by then.
func (s *stage) advance(ctx context.Context, to time.Time) error {
	if err := errors.Join(s.followUp(ctx), s.holdMoments(ctx, to)); err != nil {
		return err
	}
	s.now = to
	return errors.Join(s.RunDue(ctx), s.Events.Drain(ctx))
}

func (s *stage) followUp(ctx context.Context) error {
	for {
		if err := s.Events.Drain(ctx); err != nil || len(s.asked) == 0 {
			return err
		}
		asked := s.asked
		s.asked = nil
		if err := s.Triggers.FollowUp(ctx, asked); err != nil {
			return err
		}
	}
}

// holdMoments stops the clock at each lucky moment on the way, since one that is passed is not made up for.
func (s *stage) holdMoments(ctx context.Context, until time.Time) error {
	for {
		next, err := s.Moments.Next(ctx, s.campaign)
		if err != nil || next.IsZero() || !next.Before(until) {
			return err
		}
		if s.now = s.now.Add(time.Millisecond); next.After(s.now) {
			s.now = next
		}
		if err := s.Moments.RunDue(ctx); err != nil {
			return err
		}
	}
}
