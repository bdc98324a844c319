package reminder

import (
	"context"
	"errors"
	"io"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Reminder is one sign-up, as staff see it.
type Reminder struct {
	ID        int64     `json:"id"`
	Contact   string    `json:"contact" doc:"An e-mail address or a phone number. Masked for those who may not see contacts."`
	Language  i18n.Lang `json:"language"`
	Page      string    `json:"page"`
	Event     string    `json:"event"`
	Due       time.Time `json:"due" doc:"When it goes out, as the campaign and the page are now."`
	State     State     `json:"state" doc:"waiting, sent or missed."`
	CreatedAt time.Time `json:"createdAt"`
}

// Counts are a campaign's reminders, by state.
type Counts struct {
	Waiting int64 `json:"waiting"`
	Sent    int64 `json:"sent"`
	Missed  int64 `json:"missed"`
}

// Counts counts them.
func (s *Reminders) Counts(ctx context.Context, c *campaign.Campaign) (counts Counts, err error) {
	err = s.on.Store.Read(ctx).Model(&row{}).Where("campaign_id = ?", c.ID).
		Select("COALESCE(SUM(state = ?), 0) AS waiting, COALESCE(SUM(state = ?), 0) AS sent, COALESCE(SUM(state = ?), 0) AS missed", Waiting, Sent, Missed).Scan(&counts).Error
	return counts, err
}

// List gives up to limit, newest first, with ids below before unless that is 0.
func (s *Reminders) List(ctx context.Context, actor identity.Actor, c *campaign.Campaign, before int64, limit int) ([]Reminder, error) {
	query := s.on.Store.Read(ctx).Where("campaign_id = ?", c.ID)
	if before > 0 {
		query = query.Where("id < ?", before)
	}
	var rows []row
	var occasions []occasion
	places, err := s.sites.Get(ctx, c)
	err = errors.Join(err, query.Order("id DESC").Limit(limit).Find(&rows).Error, s.on.Store.Read(ctx).Find(&occasions, "campaign_id = ?", c.ID).Error)
	placeOf := map[int64]Place{}
	for _, each := range occasions {
		placeOf[each.ID] = places.follow(each.Place)
	}
	listed := make([]Reminder, len(rows))
	for i, each := range rows {
		place, contact := placeOf[each.OccasionID], each.Contact.Masked()
		if actor.SeesContacts() {
			contact = string(each.Contact)
		}
		listed[i] = Reminder{each.ID, contact, each.Language, place.Page, place.Terms.Name(c), place.Terms.Due(c), each.State, time.UnixMilli(each.CreatedMilli).In(c.Zone())}
	}
	return listed, err
}

// Export notes in the audit log that the list is leaving, and gives what writes it as CSV.
func (s *Reminders) Export(ctx context.Context, actor identity.Actor, c *campaign.Campaign) (write func(io.Writer) error, err error) {
	err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return actor.Record(tx, "reminder.exported", c.Name, nil, nil) })
	return func(out io.Writer) error {
		return sheet.WritePages(out, []string{"id", "contact", "language", "page", "event", "due", "state", "createdAt"}, func(before int64) (rows [][]string, last int64, err error) {
			listed, err := s.List(context.WithoutCancel(ctx), actor, c, before, sheet.PageRows)
			for _, r := range listed {
				last, rows = r.ID, append(rows, []string{
					strconv.FormatInt(r.ID, 10), r.Contact, string(r.Language), r.Page, r.Event, r.Due.Format(time.RFC3339), string(r.State), r.CreatedAt.Format(time.RFC3339),
				})
			}
			return rows, last, err
		})
	}, err
}
