package delivery

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/notify"
)

// MaxPushes bounds a campaign's pushes, and MaxRounds the tries of one.
const (
	MaxPushes = 200
	MaxRounds = 20
)

func record(tx *gorm.DB, actor identity.Actor, action string, c *campaign.Campaign, p *Push, before, after any) error {
	return actor.Record(tx, "push."+action, c.Name+" / "+p.Slug, before, after)
}

func wrongState(p *Push) error {
	return fault.New(fault.Conflict, "push.error.state", "state", i18n.M("push.state."+string(p.State)))
}

// Put stores a draft with the Settings in node, and creates it if it is new. With mustBeNew it refuses a key that is taken.
func (s *Pushes) Put(ctx context.Context, actor identity.Actor, c *campaign.Campaign, slug string, node *doc.Node, mustBeNew bool) (*Push, error) {
	scope, err := s.on.Campaigns.Scope(ctx, c)
	if err != nil {
		return nil, err
	}
	settings, err := s.read(c, node, scope)
	if !field.IsSlug(slug) {
		err = errors.Join(err, fault.InField("key", "field.error.slug"))
	} else if len(slug) > maxKeyChars {
		err = errors.Join(err, fault.InField("key", "field.error.tooLong", "limit", maxKeyChars))
	}
	if err != nil {
		return nil, err
	}
	p := &Push{WorkspaceID: c.WorkspaceID, CampaignID: c.ID, Slug: slug, State: Draft, Settings: settings}
	if !mustBeNew {
		err = s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
			if p.State != Draft {
				return wrongState(p)
			}
			before := p.Settings
			p.Settings = settings
			return record(tx, actor, "changed", c, p, before, settings)
		})
		if !fault.Is(err, fault.NotFound) {
			return p, err
		}
	}
	if err = s.create(ctx, actor, c, p); db.IsDuplicate(err) {
		err = fault.InField("key", "parts.error.taken", "key", slug)
	}
	return p, err
}

func (s *Pushes) create(ctx context.Context, actor identity.Actor, c *campaign.Campaign, p *Push) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		var others int64
		if err := tx.Model(&Push{}).Where("campaign_id = ?", c.ID).Count(&others).Error; err != nil {
			return err
		}
		if others >= MaxPushes {
			return fault.InField("key", "field.error.tooManyItems", "limit", MaxPushes)
		}
		if err := tx.Create(p).Error; err != nil {
			return err
		}
		return record(tx, actor, "created", c, p, nil, p.Settings)
	})
}

// SetPace changes the Pace of a push, in any state.
func (s *Pushes) SetPace(ctx context.Context, actor identity.Actor, c *campaign.Campaign, p *Push, node *doc.Node) error {
	pace, err := PaceSchema().Read(node, field.Scope{})
	if err == nil {
		err = pace.check(node)
	}
	if err != nil {
		return err
	}
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		before := p.Settings.Pace
		if p.Settings.Pace = pace; pace.PerMinute > before.PerMinute {
			p.Progress.PacedMicro = min(p.Progress.PacedMicro, s.on.Now().UnixMicro()+pace.gapMicro())
		}
		return record(tx, actor, "changed", c, p, before, pace)
	})
}

// Delete removes a draft that has reached nobody. Any other push is the record of who has had it.
func (s *Pushes) Delete(ctx context.Context, actor identity.Actor, c *campaign.Campaign, slug string) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		p, err := findPush(db.ForUpdate(tx), c.ID, slug)
		if err != nil {
			return err
		}
		if p.State != Draft || p.Round() > 1 {
			return fault.New(fault.Conflict, "push.error.started")
		}
		return errors.Join(tx.Delete(p).Error, record(tx, actor, "deleted", c, p, p.Settings, nil))
	})
}

// Start sets a draft on its way. It waits for its time, and for the campaign to be live.
func (s *Pushes) Start(ctx context.Context, actor identity.Actor, c *campaign.Campaign, p *Push, addresses func(page string) Addresses) error {
	kept, err := s.on.People.Settings(ctx, c.WorkspaceID)
	if err != nil {
		return err
	}
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		if p.State != Draft {
			return wrongState(p)
		}
		if c.PhaseAt(s.on.Now()) == campaign.PhaseEnded {
			return fault.Of(fault.Ended)
		}
		scope, err := s.on.Campaigns.ScopeIn(tx, c)
		if err == nil { // what it names may have gone since it was saved
			_, err = s.read(c, doc.From(p.Settings), scope)
		}
		outlets, unread := notify.OutletsOf(tx, c.WorkspaceID)
		if err = errors.Join(err, unread); err != nil {
			return err
		}
		if p.Settings.onlyTells() && !outlets.Any() {
			return fault.New(fault.Conflict, "push.error.noOutlet")
		}
		if judged := p.Settings.Trial > 0 || p.Settings.IsExperiment(); judged && !kept.OwnEvents && (p.Settings.Goal == GoalPlay || p.Settings.Goal == GoalOrder) {
			return fault.New(fault.Conflict, "push.error.ownEvents")
		}
		p.State, p.Progress.Addresses = Gathering, addresses(p.Settings.Page)
		return record(tx, actor, "started", c, p, nil, p.Settings)
	})
}

// Action is something that staff do to a push that has started. The string "trail.push.<action>" names it.
type Action string

// The actions are part of the API.
const (
	Pause  Action = "pause"
	Resume Action = "resume"
	// Widen ends a trial at once, and sends to the rest.
	Widen Action = "widen"
	Stop  Action = "stop"
	// Revise makes a stopped push a draft again. Its next round leaves out everyone who has had their turn.
	Revise Action = "revise"
)

// Actions lists them all.
func Actions() []Action { return []Action{Pause, Resume, Widen, Stop, Revise} }

// Allows reports whether the action makes sense now.
func (p *Push) Allows(action Action) bool {
	switch action {
	case Pause, Resume:
		return p.State.IsUnderWay() && p.Paused == (action == Resume)
	case Widen:
		return slices.Contains([]State{Trying, Watching}, p.State)
	case Stop:
		return p.State.IsUnderWay()
	default:
		return p.State == Stopped && p.Round() < MaxRounds
	}
}

// Do takes an action. The batch that is on its way, if any, still arrives.
func (s *Pushes) Do(ctx context.Context, actor identity.Actor, c *campaign.Campaign, p *Push, action Action) error {
	return s.change(ctx, p, func(tx *gorm.DB, p *Push) error {
		if !p.Allows(action) {
			return wrongState(p)
		}
		switch action {
		case Pause, Resume:
			p.Paused, p.Progress.Trouble = action == Pause, nil
		case Widen:
			p.State, p.Progress.Decision = Sending, WidenedByHand
		case Stop:
			p.end(Stopped, StoppedByHand)
		case Revise:
			if err := p.revise(tx); err != nil {
				return err
			}
		}
		return record(tx, actor, string(action), c, p, nil, nil)
	})
}

func (p *Push) revise(tx *gorm.DB) error {
	if p.Progress.InFlight {
		return fault.New(fault.Conflict, "push.error.inFlight")
	}
	report, err := p.report(tx)
	p.State, p.Past = Draft, append(p.Past, report)
	p.Progress = Progress{Batch: p.Progress.Batch, Leftovers: p.Progress.Leftovers}
	return err
}
