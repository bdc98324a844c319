// Package referral owns what participants do for each other: invitations, help and gifts of cards.
// One finds the other by a friend code, which a link carries.
package referral

import (
	"context"
	"crypto/rand"
	"strings"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/balance"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// FriendField is the request's field that holds a friend code.
	FriendField = "friend"
	codeChars   = 12
)

// Referrals keeps friend codes and who did what for whom.
type Referrals struct {
	store *db.DB
	cards *campaign.Parts[balance.Card]
}

// New returns the referrals in store.
func New(store *db.DB, cards *campaign.Parts[balance.Card]) *Referrals {
	return &Referrals{store, cards}
}

// Kinds are the commands between friends.
func (s *Referrals) Kinds() []step.Kind {
	return []step.Kind{s.acceptKind(), s.helpKind(), s.giveCardKind()}
}

// friendCode is random, because an id may be a phone number, and a link is shown to anyone.
type friendCode struct {
	Code        string `gorm:"primaryKey"`
	Holder      string
	WorkspaceID int64
	Participant string
	Guest       bool
}

// Code is the participant's friend code in every campaign of the workspace. The first call makes it.
func (s *Referrals) Code(ctx context.Context, workspace int64, who identity.Participant) (string, error) {
	if who.ID == "" {
		return "", fault.Of(fault.NotSignedIn)
	}
	for {
		var found friendCode
		if err := s.store.Read(ctx).Find(&found, "holder = ?", who.Holder(workspace)).Error; err != nil || found.Code != "" {
			return found.Code, err
		}
		made := friendCode{rand.Text()[:codeChars], who.Holder(workspace), workspace, who.ID, who.Guest}
		if err := s.store.Write(ctx, func(tx *gorm.DB) error { return tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&made).Error }); err != nil {
			return "", err
		}
	}
}

// Find is whose code it is, in any letter case. It is an Invalid fault for a code that is nobody's.
func (s *Referrals) Find(ctx context.Context, workspace int64, code string) (identity.Participant, error) {
	var found friendCode
	if len(code) == codeChars {
		if err := s.store.Read(ctx).Find(&found, "code = ? AND workspace_id = ?", strings.ToUpper(code), workspace).Error; err != nil {
			return identity.Participant{}, err
		}
	}
	if found.Code == "" {
		return identity.Participant{}, fault.InField(FriendField, "referral.error.code")
	}
	return identity.Participant{ID: found.Participant, Guest: found.Guest}, nil
}

// befriend sets the play's Friend, and gives the play as it concerns them. A trial may name them by id.
func (s *Referrals) befriend(ctx context.Context, play *step.Play) (friend *step.Play, err error) {
	if err := play.RequireParticipant(); err != nil {
		return nil, err
	}
	code := play.Field(FriendField)
	if play.Friend, err = s.Find(ctx, play.Campaign.WorkspaceID, code); play.Trial && code != "" && fault.Is(err, fault.Invalid) {
		play.Friend, err = identity.Participant{ID: code}, nil
	}
	switch {
	case err != nil:
		return nil, err
	case play.Friend == play.Participant:
		return nil, fault.New(fault.NotEligible, "referral.error.self")
	case play.Friend.Guest && !play.Campaign.Guests:
		return nil, fault.InField(FriendField, "referral.error.code")
	}
	return play.For(play.Friend), nil
}

func askFriend() step.Ask {
	return step.Ask{Field: FriendField, Label: i18n.M("referral.friend"), Sample: "a-friend", Friend: true}
}

// The kinds of Favour. Each is also the name of an event about the friend who gained by it, whose subject is the task's key.
const (
	Invited = "friend.joined"
	Helped  = "friend.helped"
	Gave    = "friend.gave"
)

var favoursTable = &ledger.Table{Name: "favours", Columns: []string{"campaign_id", "holder", "id", "kind", "task", "participant", "guest", "at_milli"}}

func recordFavour(turn *ledger.Turn, play, friend *step.Play, kind string) {
	turn.Insert(favoursTable, play.Campaign.ID, friend.Holder, int64(turn.NewID()), kind, play.Task, play.Participant.ID, play.Participant.Guest, turn.Now.UnixMilli())
	friend.Emit(turn, ledger.Event{Name: kind, Subject: play.Task, Amount: 1})
}

// Favour is something that a friend did for a participant.
type Favour struct {
	By identity.Participant
	At time.Time
}

// Favours lists the latest of a kind that were done for who, up to limit, and counts them all. An empty task means any.
func (s *Referrals) Favours(ctx context.Context, c *campaign.Campaign, who identity.Participant, kind, task string, limit int) (latest []Favour, count int64, err error) {
	query := s.store.Read(ctx).Table(favoursTable.Name).Where("campaign_id = ? AND holder = ? AND kind = ?", c.ID, who.Holder(c.WorkspaceID), kind)
	if task != "" {
		query = query.Where("task = ?", task)
	}
	var rows []struct {
		Participant string
		Guest       bool
		AtMilli     int64
	}
	err = query.Count(&count).Order("id DESC").Limit(limit).Find(&rows).Error
	for _, row := range rows {
		latest = append(latest, Favour{identity.Participant{ID: row.Participant, Guest: row.Guest}, time.UnixMilli(row.AtMilli).In(c.Zone())})
	}
	return latest, count, err
}
