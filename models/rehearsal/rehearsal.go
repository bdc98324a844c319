// Package rehearsal owns dry runs: a copy of a campaign is played from its start to its end by
// virtual participants, with the real engine, on a scratch store and a virtual clock.
package rehearsal

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/engine"
	"waggle/models/identity"
)

const (
	// MaxPlays bounds participants times their visits times the tasks of a visit.
	MaxPlays = 2_000_000
	// Kept is how many of a campaign's rehearsals are.
	Kept = 20

	jobKind = "rehearsal"
)

// Settings say who comes, and when.
type Settings struct {
	Participants int `json:"participants" field:"min=1,max=1000000,default=1000"`
	PlaysEach    int `json:"playsEach" field:"min=1,max=10000,default=5" doc:"Visits by each participant."`
	// Task is empty for every task that participants play, in order, at each visit.
	Task  string `json:"task,omitempty" field:"ref=task" doc:"Left out, each visit plays every task that participants can."`
	Shape Shape  `json:"shape" field:"options=even|rush|evenings|finale,default=even" doc:"even, rush, evenings or finale."`
	// Seed is text, so that any whole number keeps all its digits.
	Seed string `json:"seed" field:"max=64,default=1" doc:"A number or any text. The same seed gives the same result."`
}

// Schema describes Settings.
func Schema() field.Typed[Settings] { return field.For[Settings]("rehearsal") }

// Rehearsal is one run. Its id is its job's.
type Rehearsal struct {
	ID         int64
	CampaignID int64
	// Revision is the campaign's when it was copied.
	Revision int64
	Settings Settings `gorm:"serializer:json"`
	// Plays is how many the virtual participants attempt.
	Plays int64
	// Report is nil until the run has finished.
	Report    *Report `gorm:"serializer:json"`
	CreatedAt time.Time
}

// Rehearsals runs and keeps them.
type Rehearsals struct {
	// ground and live are the server's own. A run makes another engine like it.
	ground engine.Ground
	live   *engine.Engine
	// turn lets one run at a time take a core on this node.
	turn chan struct{}
}

// New adds the job to the server's engine, which stands on ground.
func New(ground engine.Ground, live *engine.Engine) *Rehearsals {
	s := &Rehearsals{ground, live, make(chan struct{}, 1)}
	live.Jobs.Handle(jobKind, s.work)
	return s
}

// script is a job's payload. It holds the campaign as it was, so an edit meanwhile changes nothing.
type script struct {
	Settings Settings
	Tasks    []string
	File     *doc.Node
	Currency string
	// Codes are how many each of the workspace's lists had left.
	Codes map[string]int64
}

// Start stores the job of a rehearsal. Input is Settings.
func (s *Rehearsals) Start(ctx context.Context, actor identity.Actor, c *campaign.Campaign, input *doc.Node) (id int64, err error) {
	wanted, err := s.script(ctx, c, input)
	if err != nil {
		return 0, err
	}
	plays := int64(wanted.Settings.Participants) * int64(wanted.Settings.PlaysEach) * int64(len(wanted.Tasks))
	if plays > MaxPlays {
		return 0, fault.InField("participants", "rehearsal.error.tooMany", "plays", plays, "limit", MaxPlays)
	}
	err = s.ground.Store.Write(ctx, func(tx *gorm.DB) error {
		if id, err = s.live.Jobs.Enqueue(tx, job.Spec{Workspace: c.WorkspaceID, Kind: jobKind, Payload: wanted}); err != nil {
			return err
		}
		var old []int64
		return errors.Join(
			tx.Create(&Rehearsal{ID: id, CampaignID: c.ID, Revision: c.Revision, Settings: wanted.Settings, Plays: plays}).Error,
			tx.Model(&Rehearsal{}).Where("campaign_id = ?", c.ID).Order("id DESC").Offset(Kept).Limit(Kept).Pluck("id", &old).Error,
			tx.Where("id IN ?", old).Delete(&Rehearsal{}).Error,
			actor.Record(tx, "rehearsal.started", c.Name, nil, wanted.Settings),
		)
	})
	return id, err
}

func (s *Rehearsals) script(ctx context.Context, c *campaign.Campaign, input *doc.Node) (wanted script, err error) {
	scope, err := s.live.Campaigns.Scope(ctx, c)
	if err != nil {
		return wanted, err
	}
	if wanted.Settings, err = Schema().Read(input, scope); err != nil {
		return wanted, err
	}
	tasks, err := s.live.Tasks.List(ctx, c)
	if err != nil {
		return wanted, err
	}
	for _, each := range tasks {
		if each.Key == wanted.Settings.Task || wanted.Settings.Task == "" && each.Trigger == "" {
			wanted.Tasks = append(wanted.Tasks, each.Key)
		}
	}
	if len(wanted.Tasks) == 0 {
		return wanted, fault.InField("task", "rehearsal.error.noTasks")
	}
	lists, err := s.live.Codes.All(ctx, c.WorkspaceID, "")
	if err != nil {
		return wanted, err
	}
	wanted.Currency, wanted.Codes = string(c.Currency), map[string]int64{}
	for _, list := range lists {
		wanted.Codes[list.Name] = list.Remaining
	}
	if wanted.File, err = s.live.Files.Export(ctx, c.WorkspaceID, c.Slug); err == nil {
		wanted.File.Set("pages", nil)
	}
	return wanted, err
}

func (s *Rehearsals) work(ctx context.Context, running *job.Job) error {
	select {
	case s.turn <- struct{}{}:
		defer func() { <-s.turn }()
	default: // waiting here would hold one of the node's few slots for jobs, which orders and imports need
		return job.ErrNotYet
	}
	var wanted script
	if err := running.Decode(&wanted); err != nil {
		return err
	}
	report, err := s.run(ctx, running.Workspace, wanted, running.Progress)
	if err != nil {
		return err
	}
	return s.ground.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Model(&Rehearsal{ID: running.ID}).Select("report").Updates(Rehearsal{Report: report}).Error
	})
}

// List gives a campaign's rehearsals, newest first.
func (s *Rehearsals) List(ctx context.Context, c *campaign.Campaign) (found []Rehearsal, err error) {
	err = s.ground.Store.Read(ctx).Where("campaign_id = ?", c.ID).Order("id DESC").Find(&found).Error
	return found, err
}

// OfJob is the rehearsal that a job runs, or NotFound. The caller has checked whose job it is.
func (s *Rehearsals) OfJob(ctx context.Context, id int64) (found Rehearsal, err error) {
	err = s.ground.Store.Read(ctx).Take(&found, "id = ?", id).Error
	return found, db.Found(err)
}
