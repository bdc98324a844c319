package delivery

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// State is how far a push has come. The string "push.state.<state>" names it.
type State string

// The states are part of the API. A push without a trial goes from Gathering to Sending.
const (
	Draft     State = "draft"
	Gathering State = "gathering"
	Trying    State = "trying"
	Watching  State = "watching"
	Sending   State = "sending"
	Done      State = "done"
	Stopped   State = "stopped"
)

// IsUnderWay reports whether more people may yet get it.
func (s State) IsUnderWay() bool { return s != Draft && s != Done && s != Stopped }

// Decision is what last changed a push's course. The string "push.decision.<decision>" says it.
type Decision string

// The decisions are part of the API.
const (
	Passed        Decision = "passed"
	FellShort     Decision = "fellShort"
	WidenedByHand Decision = "widenedByHand"
	StoppedByHand Decision = "stoppedByHand"
	CampaignEnded Decision = "campaignEnded"
)

// Push sends something to an audience, once for each person. Every change to it is made under its row's lock.
type Push struct {
	ID, WorkspaceID, CampaignID int64
	Slug                        string
	State                       State
	Paused                      bool
	// Busy is set while the job has something to do for it.
	Busy     bool
	Settings Settings `gorm:"serializer:json"`
	Progress Progress `gorm:"serializer:json"`
	// Past has the rounds that were stopped and revised.
	Past []Report `gorm:"serializer:json"`
}

// TableName is GORM's hook.
func (Push) TableName() string { return "pushes" }

// Source is what its links carry.
func (p *Push) Source() string { return pushSource + p.Slug }

// Round counts from 1.
func (p *Push) Round() int { return len(p.Past) + 1 }

// Addresses are where a push's links lead. They are fixed by whoever starts it, since a job has no request to go by.
type Addresses struct {
	// Page is empty for a push without one. OptOut lacks only the person's token.
	Page   string `json:"page,omitempty"`
	OptOut string `json:"optOut,omitempty"`
}

// Progress is that of the current round. Its JSON is a stored format.
type Progress struct {
	Addresses
	// Cursor is where the audience's next page starts.
	Cursor string `json:"cursor,omitempty"`
	// People were gathered, and Handled of them have had their turn. TrialLeft is how many more the trial takes.
	People    int64 `json:"people,omitempty"`
	Handled   int64 `json:"handled,omitempty"`
	TrialLeft int64 `json:"trialLeft,omitempty"`
	// Batch numbers the batches. While InFlight, the last is claimed and not yet settled, and no other is claimed.
	Batch    int64 `json:"batch,omitempty"`
	InFlight bool  `json:"inFlight,omitempty"`
	// PacedMicro is when the next person may have it.
	PacedMicro int64 `json:"paced,omitempty"`
	// FirstMilli and LastMilli are the first and the latest turn.
	FirstMilli int64 `json:"first,omitempty"`
	LastMilli  int64 `json:"last,omitempty"`
	// Measuring is set until the latest turn's window has closed. LookedMilli is when conversions were last counted.
	Measuring   bool  `json:"measuring,omitempty"`
	LookedMilli int64 `json:"looked,omitempty"`
	// Leftovers is set until the rows of those who never had their turn are deleted.
	Leftovers bool     `json:"leftovers,omitempty"`
	Decision  Decision `json:"decision,omitempty"`
	// Trouble is why the push paused itself.
	Trouble map[i18n.Lang]string `json:"trouble,omitempty"`
}

// lateEvents is how long an event may take from its moment until it can be found.
const lateEvents = 5 * time.Second

// Settles is when the latest turn's conversions are all in, which is when a trial is judged.
func (p *Push) Settles() time.Time {
	return time.UnixMilli(p.Progress.LastMilli).Add(p.Settings.Within.Value() + lateEvents)
}

// Hold is why a push that is under way sends nothing now. The string "push.hold.<hold>" says it.
type Hold string

// The holds are part of the API.
const (
	WhilePaused  Hold = "paused"
	ForCampaign  Hold = "campaignNotLive"
	ForItsTime   Hold = "scheduled"
	InQuietHours Hold = "quietHours"
)

// HoldAt is empty when nothing holds the push back.
func (p *Push) HoldAt(c *campaign.Campaign, now time.Time) Hold {
	switch {
	case !p.State.IsUnderWay():
		return ""
	case p.Paused:
		return WhilePaused
	case c.PhaseAt(now) != campaign.PhaseLive:
		return ForCampaign
	case now.Before(p.Settings.StartsAt.In(c.Zone())):
		return ForItsTime
	case p.State != Watching && p.Settings.isQuiet(now.In(c.Zone())):
		return InQuietHours
	}
	return ""
}

func (p *Push) end(as State, why Decision) {
	p.State, p.Paused, p.Progress.Decision, p.Progress.Leftovers, p.Progress.Trouble = as, false, why, true, nil
}

// halt pauses the push until someone has mended the cause.
func (p *Push) halt(why i18n.Text) {
	p.Paused, p.Progress.Trouble = true, map[i18n.Lang]string{}
	for _, lang := range i18n.Langs() {
		p.Progress.Trouble[lang] = why.In(lang)
	}
}

// Pushes keeps and sends every campaign's.
type Pushes struct{ on Ground }

// NewPushes returns the pushes in the store. Nothing is sent until someone runs Advance.
func NewPushes(on Ground) *Pushes { return &Pushes{on} }

// On is the same pushes on another clock.
func (s *Pushes) On(now func() time.Time) *Pushes {
	on := s.on
	on.Now = now
	return NewPushes(on)
}

// List gives a campaign's, newest first.
func (s *Pushes) List(ctx context.Context, c *campaign.Campaign) (found []*Push, err error) {
	err = s.on.Store.Read(ctx).Omit("past").Where("campaign_id = ?", c.ID).Order("id DESC").Find(&found).Error
	return found, err
}

// Recent gives up to limit of a workspace's, newest first.
func (s *Pushes) Recent(ctx context.Context, workspace int64, limit int) (found []*Push, err error) {
	err = s.on.Store.Read(ctx).Omit("past").Where("workspace_id = ?", workspace).Order("id DESC").Limit(limit).Find(&found).Error
	return found, err
}

// Get finds one, or is NotFound.
func (s *Pushes) Get(ctx context.Context, c *campaign.Campaign, slug string) (*Push, error) {
	return findPush(s.on.Store.Read(ctx), c.ID, slug)
}

func findPush(tx *gorm.DB, campaignID int64, slug string) (*Push, error) {
	var found Push
	err := tx.Take(&found, "campaign_id = ? AND slug = ?", campaignID, slug).Error
	return &found, db.Found(err)
}

// change runs on the push as it is under its lock, which it then stores and copies into p.
func (s *Pushes) change(ctx context.Context, p *Push, change func(tx *gorm.DB, locked *Push) error) error {
	var locked *Push
	err := s.on.Store.Write(ctx, func(tx *gorm.DB) (err error) {
		if locked, err = findPush(db.ForUpdate(tx), p.CampaignID, p.Slug); err != nil {
			return err
		}
		if err := change(tx, locked); err != nil {
			return err
		}
		now := locked.Progress
		locked.Busy = locked.State.IsUnderWay() || now.InFlight || now.Measuring || now.Leftovers
		return tx.Save(locked).Error
	})
	if err == nil {
		*p = *locked
	}
	return err
}

// Using names the pushes that have yet to gather an audience, which therefore cannot be deleted.
func (*Pushes) Using(tx *gorm.DB, workspace int64, audience string) (uses []i18n.Text, err error) {
	var found []Push
	err = tx.Omit("past").Where("workspace_id = ? AND state IN ?", workspace, []State{Draft, Gathering}).Find(&found).Error
	names, unnamed := campaign.Names(tx, workspace)
	for _, each := range found {
		if name, exists := names[each.CampaignID]; exists && each.Settings.Audience == audience {
			uses = append(uses, i18n.M("push.use", "push", each.Settings.Name, "campaign", name))
		}
	}
	return uses, errors.Join(err, unnamed)
}
