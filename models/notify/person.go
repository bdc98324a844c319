package notify

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

const recentDeliveries = 10

// person is what a member has chosen in one workspace. Its zero value is the default.
type person struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	UserID      int64 `gorm:"primaryKey;autoIncrement:false"`
	NoEmail     bool
	Language    i18n.Lang
	// OpenID means something only to the official account AppID.
	AppID, OpenID string
	BoundMilli    int64
	// Bindings counts the times that WeChat was bound or unbound, each of which voids the QR codes before it.
	Bindings int64
}

func (person) TableName() string { return "notice_people" }

func (p person) boundTo(channel Channel) bool {
	return p.OpenID != "" && p.AppID == channel.Settings.WeChat.AppID
}

// peopleOf has an entry for each member, by id.
func peopleOf(tx *gorm.DB, workspace int64, members []identity.Member) (map[int64]person, error) {
	people, users := map[int64]person{}, make([]int64, len(members))
	for i, member := range members {
		people[member.ID], users[i] = person{WorkspaceID: workspace, UserID: member.ID}, member.ID
	}
	for some := range slices.Chunk(users, atOnce) {
		var chosen []person
		if err := tx.Find(&chosen, "workspace_id = ? AND user_id IN ?", workspace, some).Error; err != nil {
			return nil, err
		}
		for _, each := range chosen {
			people[each.UserID] = each
		}
	}
	return people, nil
}

func findPerson(tx *gorm.DB, workspace, user int64) (person, error) {
	people, err := peopleOf(tx, workspace, []identity.Member{{ID: user}})
	return people[user], err
}

// changePerson runs on the actor's locked row.
func (s *Notices) changePerson(ctx context.Context, actor identity.Actor, change func(*gorm.DB, *person) error) error {
	return s.Store.Write(ctx, func(tx *gorm.DB) error {
		if err := tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&person{WorkspaceID: actor.Workspace.ID, UserID: actor.ID}).Error; err != nil {
			return err
		}
		chosen, err := findPerson(db.ForUpdate(tx), actor.Workspace.ID, actor.ID)
		if err == nil {
			err = change(tx, &chosen)
		}
		if err != nil {
			return err
		}
		return tx.Save(&chosen).Error
	})
}

// Preferences are a member's own.
type Preferences struct {
	Email    bool      `json:"email"`
	Language i18n.Lang `json:"language" field:"options=en|zh,default=en"`
}

// PreferencesSchema describes Preferences.
func PreferencesSchema() field.Typed[Preferences] { return field.For[Preferences]("notice.own") }

// Prefer stores the preferences of the actor, who is a member.
func (s *Notices) Prefer(ctx context.Context, actor identity.Actor, preferences Preferences) error {
	return s.changePerson(ctx, actor, func(_ *gorm.DB, chosen *person) error {
		chosen.NoEmail, chosen.Language = !preferences.Email, preferences.Language
		return nil
	})
}

// Own is how notices reach one member.
type Own struct {
	Preferences Preferences
	// Channels are the workspace's, by kind.
	Channels map[Medium]Channel
	// BoundAt is zero unless WeChat is bound.
	BoundAt time.Time
	// Recent are their latest notices by e-mail and WeChat.
	Recent []Delivery
}

// Own is how notices reach the actor, who is a member.
func (s *Notices) Own(ctx context.Context, actor identity.Actor) (own Own, err error) {
	tx := s.Store.Read(ctx)
	chosen, err := findPerson(tx, actor.Workspace.ID, actor.ID)
	if err == nil {
		own.Channels, err = channelsOf(tx, actor.Workspace.ID)
	}
	if err != nil {
		return own, err
	}
	own.Preferences = Preferences{!chosen.NoEmail, cmp.Or(chosen.Language, own.Channels[Email].Settings.Email.Language, i18n.English)}
	if chosen.boundTo(own.Channels[WeChat]) {
		own.BoundAt = time.UnixMilli(chosen.BoundMilli)
	}
	err = logOf(tx, actor.Workspace.ID).Where("user_id = ? AND channel <> ?", actor.ID, Webhook).Order("id DESC").Limit(recentDeliveries).Find(&own.Recent).Error
	return own, err
}

// Bound reports whether the actor, who is a member, has bound WeChat.
func (s *Notices) Bound(ctx context.Context, actor identity.Actor) (bool, error) {
	channel, err := s.Channel(ctx, actor.Workspace.ID, WeChat)
	if err != nil {
		return false, err
	}
	chosen, err := findPerson(s.Store.Read(ctx), actor.Workspace.ID, actor.ID)
	return chosen.boundTo(channel), err
}
