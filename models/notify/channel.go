package notify

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/webhook"
)

// Medium is a kind of channel. The string "notice.channel.<medium>" names it.
type Medium string

// Webhook has no Channel of its own: it is every endpoint that chose notices.
const (
	Email   Medium = "email"
	WeChat  Medium = "wechat"
	Webhook Medium = "webhook"
)

// Media lists them all.
func Media() []Medium { return []Medium{Email, WeChat, Webhook} }

// Channel is a workspace's mail server or official account. Its Kind is empty when there is none.
type Channel struct {
	WorkspaceID int64    `gorm:"primaryKey;autoIncrement:false"`
	Kind        Medium   `gorm:"primaryKey"`
	Settings    Settings `gorm:"serializer:json"`
	// Secret is the password or the AppSecret, sealed.
	Secret string
	// Origin is where the console or the API was reached when the channel was saved.
	Origin string
	Paused bool
	// Revision changes with each save, so that what was learnt under old settings is not stored under new ones.
	Revision string
	// RestUntilMilli is when WeChat may be called again, after it has said that a quota is used up.
	RestUntilMilli int64
	// Token is WeChat's, sealed. RenewalMilli ends the turn of the node that is fetching the next.
	Token           string
	TokenUntilMilli int64
	RenewalMilli    int64
	// Ticket is the JS-SDK's, kept in the same way.
	Ticket             string
	TicketUntilMilli   int64
	TicketRenewalMilli int64
}

// TableName is GORM's hook.
func (Channel) TableName() string { return "notice_channels" }

// Settings has those of the channel's kind, without their secret. Its JSON is a stored format.
type Settings struct {
	Email  EmailSettings  `json:"email,omitzero"`
	WeChat WeChatSettings `json:"wechat,omitzero"`
}

// Open reports whether notices are queued for the channel.
func (c Channel) Open() bool { return c.Kind != "" && !c.Paused }

// RestsUntil is zero unless the channel is waiting for a quota.
func (c Channel) RestsUntil(now time.Time) time.Time {
	if c.RestUntilMilli <= now.UnixMilli() {
		return time.Time{}
	}
	return time.UnixMilli(c.RestUntilMilli).UTC()
}

// label ties something sealed to its channel.
func (c Channel) label(what string) string {
	return fmt.Sprintf("notice %s %d/%s", what, c.WorkspaceID, c.Kind)
}

// row picks the channel, unless it has been saved since it was read.
func (c Channel) row(tx *gorm.DB) *gorm.DB {
	return tx.Model(&Channel{}).Where("workspace_id = ? AND kind = ? AND revision = ?", c.WorkspaceID, c.Kind, c.Revision)
}

// OwnSettings are those of its kind, which hold no secret.
func (c Channel) OwnSettings() any {
	switch c.Kind {
	case Email:
		return c.Settings.Email
	case WeChat:
		return c.Settings.WeChat
	default:
		return nil
	}
}

func findChannel(tx *gorm.DB, workspace int64, kind Medium) (found Channel, err error) {
	err = tx.Limit(1).Find(&found, "workspace_id = ? AND kind = ?", workspace, kind).Error
	return found, err
}

// Channel is one of a workspace's, or the zero Channel.
func (s *Notices) Channel(ctx context.Context, workspace int64, kind Medium) (Channel, error) {
	return findChannel(s.Store.Read(ctx), workspace, kind)
}

// save stores next with a new secret, or else with what keep leaves of the old one.
func (s *Notices) save(ctx context.Context, actor identity.Actor, next Channel, secret string, keep func(old Channel) (sealed string, err error)) (Channel, error) {
	next.WorkspaceID, next.Revision = actor.Workspace.ID, rand.Text()
	err := s.Store.Write(ctx, func(tx *gorm.DB) error {
		old, err := findChannel(db.ForUpdate(tx), next.WorkspaceID, next.Kind)
		if err != nil {
			return err
		}
		if secret != "" {
			next.Secret = s.Secret.Seal(next.label("secret"), secret)
			err = actor.Record(tx, "notice.secretSet", string(next.Kind), nil, nil)
		} else {
			next.Secret, err = keep(old)
		}
		if err != nil {
			return err
		}
		return errors.Join(tx.Save(&next).Error, actor.Record(tx, "notice.channelSaved", string(next.Kind), old.OwnSettings(), next.OwnSettings()))
	})
	return next, err
}

// Delete removes a channel, and gives up what was waiting for it. The log and members' bindings stay.
func (s *Notices) Delete(ctx context.Context, actor identity.Actor, kind Medium) error {
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		old, err := findChannel(db.ForUpdate(tx), actor.Workspace.ID, kind)
		if err != nil {
			return err
		} else if old.Kind == "" {
			return fault.Of(fault.NotFound)
		}
		return errors.Join(tx.Delete(&old).Error, expire(queueOf(tx, old).Where("due_milli IS NOT NULL")), actor.Record(tx, "notice.channelDeleted", string(kind), old.OwnSettings(), nil))
	})
}

// Channels are a workspace's, by kind, with the endpoints that are on and chose notices.
func (s *Notices) Channels(ctx context.Context, workspace int64) (map[Medium]Channel, []webhook.Endpoint, error) {
	channels, err := channelsOf(s.Store.Read(ctx), workspace)
	if err != nil {
		return nil, nil, err
	}
	endpoints, err := webhook.NoticeTakers(s.Store.Read(ctx), workspace)
	return channels, endpoints, err
}

func channelsOf(tx *gorm.DB, workspace int64) (map[Medium]Channel, error) {
	var found []Channel
	err := tx.Find(&found, "workspace_id = ?", workspace).Error
	channels := map[Medium]Channel{}
	for _, each := range found {
		channels[each.Kind] = each
	}
	return channels, err
}
