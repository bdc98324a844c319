package notify

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/excerpt"
	"waggle/internal/i18n"
)

// Mail is a message to a visitor. It goes by e-mail only, whichever other channels the workspace has.
type Mail struct {
	// Key makes its Message-ID, and is unique in the store. Kind is for the log.
	Key, Kind       string
	To, Title, Body string
	Lang            i18n.Lang
	Expires         time.Time
}

// CanMail reports whether the workspace has a mail server that is not paused.
func CanMail(tx *gorm.DB, workspace int64) (bool, error) {
	channel, err := findChannel(tx, workspace, Email)
	return channel.Open(), err
}

func (s *Notices) deliveryOf(workspace int64, mail Mail) Delivery {
	now, sum := s.Now().UnixMilli(), sha256.Sum256([]byte(mail.Key))
	return Delivery{
		WorkspaceID: workspace, Channel: Email, State: Pending, DueMilli: &now, MessageID: hex.EncodeToString(sum[:16]), Kind: mail.Kind, Recipient: mail.To,
		Language: mail.Lang, Title: excerpt.Of(oneLine(mail.Title), maxTitleChars), Body: plain(mail.Body), ExpiresMilli: mail.Expires.UnixMilli(), CreatedMilli: now,
	}
}

// QueueMails stores the mails in tx. They are then sent, retried and logged like any notice.
func (s *Notices) QueueMails(tx *gorm.DB, workspace int64, mails []Mail) error {
	if len(mails) == 0 {
		return nil
	}
	rows := make([]Delivery, len(mails))
	for i, mail := range mails {
		rows[i] = s.deliveryOf(workspace, mail)
	}
	return tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(rows, 25).Error
}

// MailNow tries once and stores nothing, for a mail that holds a secret.
func (s *Notices) MailNow(ctx context.Context, workspace int64, mail Mail) (Attempt, error) {
	channel, err := s.Channel(ctx, workspace, Email)
	if err != nil || !channel.Open() {
		return Attempt{Failure: "connection"}, err
	}
	mail.Key = rand.Text()
	only := &parcel{Delivery: s.deliveryOf(workspace, mail)}
	s.mail(ctx, channel, []*parcel{only})
	return *only.attempt, nil
}
