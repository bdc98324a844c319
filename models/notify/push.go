package notify

import (
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/i18n"
	"waggle/models/webhook"
)

// PushKind is the kind of a Push, in the log and in its webhook.
const PushKind = "push"

// pushBacklog is how many pushes may wait for the mail server. More would hold up other notices, and run on into quiet hours.
const pushBacklog = 300

// Push is a message to a participant. It goes to their address if they have one, and to the endpoints that chose notices.
type Push struct {
	// Key is unique in the store.
	Key                string
	Participant, Email string
	Title, Body        string
	Lang               i18n.Lang
	// Link may be empty. OptOut is where they can refuse further pushes. Both are absolute.
	Link, OptOut string
	Expires      time.Time
	// Data adds to the webhook's fields.
	Data map[string]any
}

// Outlets are the ways by which a workspace's pushes go out now.
type Outlets struct {
	workspace int64
	mail      bool
	endpoints []webhook.Endpoint
}

// OutletsOf finds them.
func OutletsOf(tx *gorm.DB, workspace int64) (outlets Outlets, err error) {
	outlets.workspace = workspace
	if outlets.mail, err = CanMail(tx, workspace); err == nil {
		outlets.endpoints, err = webhook.NoticeTakers(tx, workspace)
	}
	return outlets, err
}

// Any is false when nobody can be told anything.
func (o Outlets) Any() bool { return o.mail || len(o.endpoints) > 0 }

// Reach reports whether someone with that address, which may be empty, can be told.
func (o Outlets) Reach(email string) bool { return len(o.endpoints) > 0 || o.mail && email != "" }

// Congested reports whether the mail server has fallen behind with pushes.
func (o Outlets) Congested(tx *gorm.DB) (bool, error) {
	if !o.mail {
		return false, nil
	}
	var waiting int64
	err := logOf(tx, o.workspace).Where("state = ? AND kind = ? AND failures = 0", Pending, PushKind).Count(&waiting).Error
	return waiting >= pushBacklog, err
}

// QueuePushes stores the pushes in tx. They are then sent, retried and logged like any notice.
func (s *Notices) QueuePushes(tx *gorm.DB, by Outlets, pushes []Push) error {
	var mails []Delivery
	var forwarded []webhook.Notice
	for _, each := range pushes {
		mail := s.deliveryOf(by.workspace, Mail{Key: each.Key, Kind: PushKind, To: each.Email, Title: each.Title, Body: each.Body, Lang: each.Lang, Expires: each.Expires})
		for _, endpoint := range by.endpoints {
			forwarded = append(forwarded, webhook.Notice{Endpoint: endpoint, ID: mail.MessageID, Data: each.fields(mail)})
		}
		if mail.OptOut = each.OptOut; each.Link != "" {
			mail.Body += "\n\n" + each.Link
		}
		if by.mail && each.Email != "" {
			mails = append(mails, mail)
		}
	}
	if len(mails) > 0 {
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(mails, 25).Error; err != nil {
			return err
		}
	}
	return s.Webhooks.QueueNotices(tx, forwarded)
}

// fields are those of any notice's webhook, and more. They are part of the API.
func (p Push) fields(mail Delivery) map[string]any {
	to := map[string]string{"id": p.Participant}
	if p.Email != "" {
		to["email"] = p.Email
	}
	fields := map[string]any{
		"kind": PushKind, "key": p.Key, "to": to, "participant": p.Participant, "language": p.Lang,
		"title": mail.Title, "body": mail.Body, "optOut": p.OptOut, "expires": p.Expires.UTC().Truncate(time.Millisecond),
	}
	if p.Link != "" {
		fields["link"] = p.Link
	}
	for name, value := range p.Data {
		fields[name] = value
	}
	return fields
}
