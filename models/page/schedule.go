package page

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/job"
	"waggle/models/campaign"
	"waggle/models/identity"
)

const dueJob = "page.due"

// Timing is when a page goes up and comes down, on the campaign's clock. Either may be empty.
type Timing struct {
	PublishAt  field.LocalTime `json:"publishAt,omitempty"`
	TakeDownAt field.LocalTime `json:"takeDownAt,omitempty"`
}

// TimingSchema describes Timing.
func TimingSchema() field.Typed[Timing] { return field.For[Timing]("schedule") }

// Schedule is what is still to happen to a page. The zero value is nothing.
type Schedule struct {
	CampaignID            int64  `gorm:"primaryKey"`
	Slug                  string `gorm:"primaryKey"`
	PublishAt, TakeDownAt *time.Time
	// Content is the draft as it was checked and scheduled, so that later, half-made edits stay private.
	Content   Content `gorm:"-"`
	Stored    string  `gorm:"column:content"`
	PlannedBy string
}

// TableName is GORM's hook.
func (Schedule) TableName() string { return "page_schedules" }

// Timing writes the schedule on the clock of zone.
func (s Schedule) Timing(zone *time.Location) (timing Timing) {
	if s.PublishAt != nil {
		timing.PublishAt = field.LocalTimeOf(s.PublishAt.In(zone))
	}
	if s.TakeDownAt != nil {
		timing.TakeDownAt = field.LocalTimeOf(s.TakeDownAt.In(zone))
	}
	return timing
}

// Schedules reads those of a campaign's pages, by slug.
func (p *Pages) Schedules(ctx context.Context, c *campaign.Campaign) (map[string]Schedule, error) {
	return p.schedules(p.store.Read(ctx), c)
}

func (p *Pages) schedules(tx *gorm.DB, c *campaign.Campaign) (map[string]Schedule, error) {
	var found []Schedule
	if err := tx.Find(&found, "campaign_id = ?", c.ID).Error; err != nil {
		return nil, err
	}
	bySlug := map[string]Schedule{}
	for _, each := range found {
		if each.PublishAt != nil {
			var err error
			if each.Content, err = p.kinds.decode(each.Stored); err != nil {
				return nil, err
			}
		}
		bySlug[each.Slug] = each
	}
	return bySlug, nil
}

// RunOn has jobs carry out the schedules.
func (p *Pages) RunOn(jobs *job.Runner) {
	p.jobs = jobs
	jobs.HandleOwed(dueJob, p.runDue)
}

type due struct {
	Campaign int64
	Slug     string
	At       time.Time
}

// Plan replaces the page's schedule with timing, a Timing. To publish, the draft must be as for Publish.
func (p *Pages) Plan(edit *campaign.Edit, slug string, revision int64, timing *doc.Node) error {
	c := edit.Campaign
	planned, err := readSchedule(edit, slug, timing)
	if err != nil {
		return err
	}
	var found *Page
	if planned.PublishAt == nil {
		found, err = p.find(edit.Tx, c, slug)
	} else if found, err = p.finishedDraft(edit, slug, revision); err == nil {
		planned.Stored, err = found.Draft.encode()
	}
	if err != nil {
		return err
	}
	if up, down := planned.PublishAt, planned.TakeDownAt; down != nil && found.Published == nil && (up == nil || up.After(*down)) {
		return fault.InField("takeDownAt", "schedule.error.notUp")
	}
	for _, at := range []*time.Time{planned.PublishAt, planned.TakeDownAt} {
		if at != nil {
			_, failed := p.jobs.Enqueue(edit.Tx, job.Spec{Workspace: c.WorkspaceID, Kind: dueJob, Payload: due{c.ID, slug, *at}, RunAt: *at})
			err = errors.Join(err, failed)
		}
	}
	return errors.Join(err, planned.save(edit.Tx), edit.Record("page.scheduled", slug, nil, planned.Timing(c.Zone())))
}

func readSchedule(edit *campaign.Edit, slug string, timing *doc.Node) (Schedule, error) {
	zone := edit.Campaign.Zone()
	typed, err := TimingSchema().Read(timing, field.Scope{Zone: zone})
	ahead := func(key string, reading field.LocalTime) *time.Time {
		if reading == "" {
			return nil
		}
		if !reading.In(zone).After(edit.Now) {
			err = errors.Join(err, fault.InField(key, "schedule.error.past"))
		}
		return new(reading.In(zone).UTC())
	}
	planned := Schedule{CampaignID: edit.Campaign.ID, Slug: slug, PlannedBy: edit.Actor.Name}
	planned.PublishAt, planned.TakeDownAt = ahead("publishAt", typed.PublishAt), ahead("takeDownAt", typed.TakeDownAt)
	if err == nil && typed.PublishAt != "" && typed.PublishAt == typed.TakeDownAt {
		err = fault.InField("takeDownAt", "schedule.error.notUp")
	}
	return planned, err
}

func (s Schedule) save(tx *gorm.DB) error {
	if err := ofPage(tx, s.CampaignID, s.Slug).Delete(&Schedule{}).Error; err != nil || s.PublishAt == nil && s.TakeDownAt == nil {
		return err
	}
	return tx.Create(&s).Error
}

// overtakeSchedule keeps an older draft from replacing what has just been published.
// A page that is to go down first still comes back, as it is now.
func (p *Pages) overtakeSchedule(edit *campaign.Edit, published *Page) error {
	all, err := p.schedules(edit.Tx, edit.Campaign)
	planned := all[published.Slug]
	if err != nil || planned.PublishAt == nil {
		return err
	}
	if down := planned.TakeDownAt; down != nil && down.Before(*planned.PublishAt) {
		planned.Stored, err = published.Published.encode()
	} else {
		planned.PublishAt, planned.Stored = nil, ""
		err = edit.Record("page.scheduled", published.Slug, nil, planned.Timing(edit.Campaign.Zone()))
	}
	return errors.Join(err, planned.save(edit.Tx))
}

// runDue does all that the schedule has up to the job's time. So a job for a time that was
// changed since does nothing, and two that are late do the same in either order.
func (p *Pages) runDue(ctx context.Context, running *job.Job) error {
	var wake due
	if err := running.Decode(&wake); err != nil {
		return err
	}
	c, err := p.campaigns.ByID(ctx, wake.Campaign)
	if err == nil {
		_, err = p.campaigns.Change(ctx, identity.System(identity.Workspace{ID: c.WorkspaceID}), c.Slug, func(edit *campaign.Edit) error {
			return p.carryOut(edit, wake.Slug, wake.At)
		})
	}
	if fault.Is(err, fault.NotFound) {
		return nil
	}
	return err
}

func (p *Pages) carryOut(edit *campaign.Edit, slug string, now time.Time) error {
	all, err := p.schedules(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	planned, isDue := all[slug], func(at *time.Time) bool { return at != nil && !at.After(now) }
	up, down := planned.PublishAt, planned.TakeDownAt
	if !isDue(up) && !isDue(down) {
		return fault.Of(fault.NotFound)
	}
	found, err := p.findLocked(edit, slug)
	if err != nil {
		return err
	}
	if isDue(up) {
		edit.Actor.Name, planned.PublishAt, planned.Stored = planned.PlannedBy, nil, ""
		err = found.publish(edit, planned.Content, 0)
	}
	if isDue(down) {
		if planned.TakeDownAt = nil; !isDue(up) || down.After(*up) {
			err = errors.Join(err, found.unpublish(edit))
		}
	}
	return errors.Join(err, found.save(edit.Tx), planned.save(edit.Tx))
}
