package reminder

import (
	"context"
	"fmt"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/field"
	"waggle/models/campaign"
)

// Kind is the name of the block at which visitors ask for a reminder.
const Kind = "reminder"

// Terms are the settings of that block which say what a reminder is of, and when it goes out. Their JSON is a stored format.
type Terms struct {
	// Event is empty for the campaign's name, and At for its start.
	Event  string          `json:"event" field:"max=80"`
	At     field.LocalTime `json:"at"`
	Before field.Duration  `json:"before" field:"default=15m"`
}

// Moment is the time that visitors are reminded of.
func (t Terms) Moment(c *campaign.Campaign) time.Time {
	if t.At == "" {
		return c.Begins.In(c.Zone())
	}
	return t.At.In(c.Zone())
}

// Due is when reminders go out, and no more are taken.
func (t Terms) Due(c *campaign.Campaign) time.Time { return t.Moment(c).Add(-t.Before.Value()) }

// lastChance is when a reminder is no longer worth sending. A start gets longer, because staff move it back to open at once.
func (t Terms) lastChance(c *campaign.Campaign) time.Time {
	if t.At != "" {
		return t.Moment(c).Add(time.Hour)
	}
	return slices.MinFunc([]time.Time{c.Begins.Add(24 * time.Hour), c.Ends}, time.Time.Compare)
}

// Name is what the reminder is of.
func (t Terms) Name(c *campaign.Campaign) string {
	if t.Event == "" {
		return c.Name
	}
	return t.Event
}

// Place is one reminder block on a published page.
type Place struct {
	Page, Block string
	Terms       Terms `gorm:"serializer:json"`
}

// site has the Places of each published page, even of one that has none.
type site map[string][]Place

func (s *Reminders) loadSite(ctx context.Context, c *campaign.Campaign) (site, error) {
	pages, err := s.on.Pages.List(ctx, c)
	schema, found := field.For[Terms]("block."+Kind), site{}
	for _, each := range pages {
		if each.Published == nil {
			continue
		}
		found[each.Slug] = []Place{}
		for block := range each.Published.All() {
			if block.Kind == Kind {
				terms, _ := schema.Read(block.Settings, field.Scope{Zone: c.Zone(), Stored: true}) // as the block itself reads them
				found[each.Slug] = append(found[each.Slug], Place{each.Slug, block.ID, terms})
			}
		}
	}
	return found, err
}

// follow finds a block again after edits: by its time first, because applying a campaign file numbers the blocks anew.
// One that has been removed keeps its last terms, so a promise made to visitors is kept.
func (s site) follow(last Place) Place {
	for _, same := range []func(Place) bool{
		func(each Place) bool { return each.Terms.At == last.Terms.At && each.Block == last.Block },
		func(each Place) bool { return each.Terms.At == last.Terms.At },
		func(each Place) bool { return each.Block == last.Block },
	} {
		if at := slices.IndexFunc(s[last.Page], same); at >= 0 {
			return s[last.Page][at]
		}
	}
	return last
}

// Places are the reminder blocks of a published page.
func (s *Reminders) Places(ctx context.Context, c *campaign.Campaign, page string) ([]Place, error) {
	places, err := s.sites.Get(ctx, c)
	return places[page], err
}

// occasion gathers the reminders of one block. No time is stored: it is worked out from the campaign and the page as they are.
type occasion struct {
	ID, CampaignID int64
	// Origin makes first sign-ups that race share one row.
	Origin string
	Place  Place `gorm:"embedded"`
}

func (occasion) TableName() string { return "reminder_occasions" }

func occasionOf(tx *gorm.DB, c *campaign.Campaign, places site, place Place) (found occasion, err error) {
	var known []occasion
	if err := tx.Order("id").Find(&known, "campaign_id = ? AND page = ?", c.ID, place.Page).Error; err != nil {
		return found, err
	}
	if at := slices.IndexFunc(known, func(each occasion) bool { return places.follow(each.Place) == place }); at >= 0 {
		return known[at], nil
	}
	made := occasion{CampaignID: c.ID, Origin: fmt.Sprint(place.Page, "/", place.Block, "/", c.Revision), Place: place}
	if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&made).Error; err != nil {
		return found, err
	}
	err = tx.Take(&found, "campaign_id = ? AND origin = ?", c.ID, made.Origin).Error
	return found, err
}
