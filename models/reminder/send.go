package reminder

import (
	"context"
	"errors"
	"fmt"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/notify"
	"waggle/models/signin"
	"waggle/models/webhook"
)

const (
	// SMSType is the type of the webhook that asks the host to text a reminder. Its fields are part of the API.
	SMSType = "sms.reminder"
	// atOnce keeps each transaction short beside the plays of a campaign that is about to open.
	atOnce = 200
)

// SendDue queues the reminders whose time has come. Each changes state in the transaction that queues it,
// so any number of nodes may run this, and any of them may die midway.
func (s *Reminders) SendDue(ctx context.Context) error {
	var open []occasion
	err := s.on.Store.Read(ctx).Where("EXISTS (SELECT 1 FROM reminders WHERE occasion_id = reminder_occasions.id AND state = ?)", Waiting).Find(&open).Error
	for _, each := range open {
		if failed := s.settle(ctx, each); failed != nil {
			err = errors.Join(err, fmt.Errorf("reminders of campaign %d: %w", each.CampaignID, failed))
		}
	}
	return err
}

func (s *Reminders) settle(ctx context.Context, of occasion) error {
	c, err := s.on.Campaigns.ByID(ctx, of.CampaignID)
	if fault.Is(err, fault.NotFound) {
		return s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&row{}, "occasion_id = ?", of.ID).Error })
	} else if err != nil {
		return err
	}
	places, err := s.sites.Get(ctx, c)
	if err != nil {
		return err
	}
	if place := places.follow(of.Place); place != of.Place {
		of.Place = place
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Save(&of).Error })
	}
	now, terms := s.on.Now(), of.Place.Terms
	if err == nil && !now.Before(terms.lastChance(c)) {
		return s.on.Store.Write(ctx, func(tx *gorm.DB) error { return waitingFor(tx, of).Update("state", Missed).Error })
	}
	// Nobody is called to a page that they cannot open or play on.
	isOpen := c.Status == campaign.Live && !c.Archived && places[of.Place.Page] != nil
	for more := isOpen && !now.Before(terms.Due(c)); more && err == nil; {
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) (err error) {
			more, err = s.queue(tx, c, of)
			return err
		})
	}
	return err
}

func waitingFor(tx *gorm.DB, of occasion) *gorm.DB {
	return tx.Model(&row{}).Where("occasion_id = ? AND state = ?", of.ID, Waiting)
}

// queue leaves those waiting whose way is not working, in case it comes back in time.
func (s *Reminders) queue(tx *gorm.DB, c *campaign.Campaign, of occasion) (more bool, err error) {
	setup, err := signin.SetupIn(tx, c.WorkspaceID)
	if err != nil || len(setup.Working) == 0 {
		return false, err
	}
	query := db.ForUpdate(waitingFor(tx, of))
	if len(setup.Working) == 1 {
		query = query.Where("(contact LIKE '%@%') = ?", setup.Working[0] == signin.Email)
	}
	var rows []row
	if err := query.Order("id").Limit(atOnce).Find(&rows).Error; err != nil || len(rows) == 0 {
		return false, err
	}
	endpoint, err := webhook.Working(tx, c.WorkspaceID, setup.SMSEndpoint)
	var mails []notify.Mail
	var texts []webhook.Notice
	terms, ids := of.Place.Terms, make([]int64, len(rows))
	moment, tense := terms.Moment(c), "soon"
	if !s.on.Now().Before(moment) {
		tense = "begun"
	}
	for i, each := range rows {
		key := fmt.Sprint("reminder_", c.ID, "_", each.ID, "_", moment.Unix())
		words := func(part string) string {
			return each.Language.T("reminder.message."+part, "link", each.Link,
				"news", each.Language.T("reminder.message."+tense, "name", terms.Name(c), "time", each.Language.DateTime(moment)+moment.Format(" (UTC-07:00)")))
		}
		if ids[i] = each.ID; each.Contact.Way() == signin.Email {
			mails = append(mails, notify.Mail{Key: key, Kind: Kind, To: string(each.Contact), Lang: each.Language, Title: words("title"), Body: words("body"), Expires: terms.lastChance(c)})
			continue
		}
		texts = append(texts, webhook.Notice{Endpoint: endpoint, ID: key, Type: SMSType, Data: map[string]any{
			"to": each.Contact, "campaign": c.Slug, "event": terms.Name(c), "at": moment, "link": each.Link,
			"language": each.Language, "text": words("sms"), "expires": terms.lastChance(c).UTC(),
		}})
	}
	return len(rows) == atOnce, errors.Join(err,
		tx.Model(&row{}).Where("id IN ?", ids).Update("state", Sent).Error,
		s.on.Notices.QueueMails(tx, c.WorkspaceID, mails),
		s.on.Webhooks.QueueNotices(tx, texts),
	)
}
