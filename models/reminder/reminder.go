// Package reminder owns visitors' requests to be told shortly before a campaign begins, or before another time.
package reminder

import (
	"context"
	"crypto/rand"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/notify"
	"waggle/models/page"
	"waggle/models/signin"
	"waggle/models/webhook"
)

// State is how far a reminder has come. The string "reminder.state.<state>" names it.
type State string

// Sent means handed to the mail queue or the endpoint's, whose logs have the rest. Missed means that it could not go out in time.
const (
	Waiting State = "waiting"
	Sent    State = "sent"
	Missed  State = "missed"
)

// Ground is what reminders stand on.
type Ground struct {
	Store     *db.DB
	Campaigns *campaign.Campaigns
	Pages     *page.Pages
	Notices   *notify.Notices
	Webhooks  *webhook.Webhooks
	Now       func() time.Time
}

// Reminders keeps and sends every campaign's.
type Reminders struct {
	on    Ground
	sites *campaign.Memo[site]
}

// New returns the reminders in the store.
func New(on Ground) *Reminders {
	s := &Reminders{on: on}
	s.sites = campaign.NewMemo(s.loadSite)
	return s
}

type row struct {
	ID, CampaignID, OccasionID int64
	// Mailbox keeps one inbox from getting a reminder for each way of writing its address.
	Mailbox string
	Contact signin.Contact
	// Token is all that it takes to cancel.
	Token        string
	Language     i18n.Lang
	Link         string
	State        State
	CreatedMilli int64
}

func (row) TableName() string { return "reminders" }

// Request asks for one reminder. Its Contact must have been proven.
type Request struct {
	Place   Place
	Contact signin.Contact
	Lang    i18n.Lang
	// Link is the page's whole address.
	Link string
}

// Refusal says why no reminder is taken now, or is nil.
func (t Terms) Refusal(c *campaign.Campaign, now time.Time) error {
	if !now.Before(t.Due(c)) {
		return fault.New(fault.Ended, "reminder.error.late")
	}
	return nil
}

// Add stores a reminder, and gives the token that cancels it. Asking again gives the same one, or renews one that went out for an earlier date.
func (s *Reminders) Add(ctx context.Context, c *campaign.Campaign, request Request) (token string, err error) {
	if err := request.Place.Terms.Refusal(c, s.on.Now()); err != nil {
		return "", err
	}
	places, err := s.sites.Get(ctx, c)
	if err != nil {
		return "", err
	}
	err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		of, err := occasionOf(tx, c, places, request.Place)
		if err != nil {
			return err
		}
		made := row{
			CampaignID: c.ID, OccasionID: of.ID, Mailbox: request.Contact.Mailbox(), Contact: request.Contact, Token: rand.Text(),
			Language: request.Lang, Link: request.Link, State: Waiting, CreatedMilli: s.on.Now().UnixMilli(),
		}
		renew := clause.OnConflict{Columns: []clause.Column{{Name: "occasion_id"}, {Name: "mailbox"}}, DoUpdates: clause.AssignmentColumns([]string{"contact", "language", "link", "state"})}
		if err := tx.Clauses(renew).Create(&made).Error; err != nil {
			return err
		}
		return tx.Model(&row{}).Select("token").Where("occasion_id = ? AND mailbox = ?", of.ID, made.Mailbox).Scan(&token).Error
	})
	return token, err
}

// Cancel forgets a reminder, with its contact. One that is already gone is no error.
func (s *Reminders) Cancel(ctx context.Context, c *campaign.Campaign, token string) error {
	var ids []int64
	if err := s.on.Store.Read(ctx).Model(&row{}).Where("token = ? AND campaign_id = ?", token, c.ID).Pluck("id", &ids).Error; err != nil || len(ids) == 0 {
		return err
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&row{}, ids).Error })
}

// Remove is Cancel for staff, by id.
func (s *Reminders) Remove(ctx context.Context, actor identity.Actor, c *campaign.Campaign, id int64) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		var found row
		if err := tx.Take(&found, "id = ? AND campaign_id = ?", id, c.ID).Error; err != nil {
			return db.Found(err)
		}
		if err := tx.Delete(&found).Error; err != nil {
			return err
		}
		return actor.Record(tx, "reminder.removed", c.Name+" / "+found.Contact.Masked(), nil, nil)
	})
}
