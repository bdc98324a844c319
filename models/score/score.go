// Package score owns the leaderboards of a campaign. They follow the ledger's events, so they
// are a moment behind a play and cost it nothing.
package score

import (
	"context"
	"maps"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/models/balance"
	"waggle/models/campaign"
	"waggle/models/checkin"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/referral"
	"waggle/models/step"
)

// Board is what participants are ranked by.
type Board string

// Points counts those earned, less any taken back, and spending lowers nothing. Streak is the longest that was reported.
const (
	Points      Board = "points"
	Invitations Board = "invitations"
	Streak      Board = "streak"
)

// Boards lists them all.
func Boards() []Board { return []Board{Points, Invitations, Streak} }

const rowsAtOnce = 500

type row struct {
	CampaignID  int64  `gorm:"primaryKey;autoIncrement:false"`
	Board       Board  `gorm:"primaryKey"`
	Holder      string `gorm:"primaryKey"`
	Participant string
	Guest       bool
	Score       int64
	// Earliness is the negated time at which the score was reached, so that one index gives the whole order.
	Earliness int64
}

func (row) TableName() string { return "scores" }

// Scores keeps every campaign's boards.
type Scores struct{ store *db.DB }

// New returns the scores in store, and subscribes them to events.
func New(store *db.DB, events *ledger.Events) *Scores {
	events.Subscribe("scores", ledger.Named(step.RewardGranted, grant.Revoked, referral.Invited, checkin.StreakReported, step.GuestMerged), count)
	return &Scores{store}
}

type boardName struct {
	campaign int64
	board    Board
}

// boardOf is empty for an event that counts on none.
func boardOf(event ledger.Event) Board {
	switch {
	case event.Name == step.GuestMerged:
		return ""
	case event.Name == referral.Invited:
		return Invitations
	case event.Name == checkin.StreakReported:
		return Streak
	case event.Subject == balance.PointsGrant:
		return Points
	}
	return ""
}

func count(tx *gorm.DB, events []ledger.Event) error {
	if err := passToHeirs(tx, events); err != nil {
		return err
	}
	byBoard := map[boardName][]ledger.Event{}
	for _, event := range events {
		if event.Name == step.GuestMerged {
			if err := fold(tx, event); err != nil {
				return err
			}
		}
		if name := (boardName{event.Campaign, boardOf(event)}); name.board != "" {
			byBoard[name] = append(byBoard[name], event)
		}
	}
	for name, all := range byBoard {
		for some := range slices.Chunk(all, rowsAtOnce) {
			if err := name.count(tx, some); err != nil {
				return err
			}
		}
	}
	return nil
}

func (b boardName) rows(tx *gorm.DB) *gorm.DB {
	return tx.Model(&row{}).Where("campaign_id = ? AND board = ?", b.campaign, b.board)
}

// count reads and then writes with no lock, because the subscriber's cursor lets only one node in.
func (b boardName) count(tx *gorm.DB, events []ledger.Event) error {
	rows := map[string]row{}
	for _, event := range events {
		rows[event.Holder] = row{CampaignID: b.campaign, Board: b.board, Holder: event.Holder, Participant: event.Participant, Guest: event.Guest}
	}
	var stored []row
	if err := b.rows(tx).Where("holder IN ?", slices.Collect(maps.Keys(rows))).Find(&stored).Error; err != nil {
		return err
	}
	for _, each := range stored {
		rows[each.Holder] = each
	}
	for _, event := range events {
		own := rows[event.Holder]
		if next := after(own.Score, event); next != own.Score {
			own.Score, own.Earliness = next, -event.AtMilli
			rows[event.Holder] = own
		}
	}
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(slices.Collect(maps.Values(rows))).Error
}

func after(score int64, event ledger.Event) int64 {
	switch event.Name {
	case checkin.StreakReported:
		return max(score, event.Amount)
	case grant.Revoked:
		return score - event.Amount
	}
	return score + event.Amount
}

// Place is one participant's on a board. Equal scores share a rank, which is 0 for someone with no score.
type Place struct {
	Rank        int64  `json:"rank" doc:"Equal scores share a rank. It is 0 for someone with no score."`
	Score       int64  `json:"score"`
	Participant string `json:"participant"`
	Guest       bool   `json:"guest"`
}

// Who is the participant.
func (p Place) Who() identity.Participant {
	return identity.Participant{ID: p.Participant, Guest: p.Guest}
}

// Top lists the best, up to limit. Of equals, whoever got there first comes first.
func (s *Scores) Top(ctx context.Context, c *campaign.Campaign, board Board, limit int) ([]Place, error) {
	var rows []row
	err := boardName{c.ID, board}.rows(s.store.Read(ctx)).Where("score > 0").Order("score DESC, earliness DESC").Limit(limit).Find(&rows).Error
	places := make([]Place, len(rows))
	for i, each := range rows {
		if places[i] = (Place{int64(i + 1), each.Score, each.Participant, each.Guest}); i > 0 && each.Score == rows[i-1].Score {
			places[i].Rank = places[i-1].Rank
		}
	}
	return places, err
}

// Of is one participant's score.
func (s *Scores) Of(ctx context.Context, c *campaign.Campaign, board Board, who identity.Participant) (int64, error) {
	var own row
	err := boardName{c.ID, board}.rows(s.store.Read(ctx)).Where("holder = ?", who.Holder(c.WorkspaceID)).Find(&own).Error
	return own.Score, err
}

// PlaceOf adds the rank, which costs a count of everyone ahead.
func (s *Scores) PlaceOf(ctx context.Context, c *campaign.Campaign, board Board, who identity.Participant) (place Place, err error) {
	place = Place{Participant: who.ID, Guest: who.Guest}
	if place.Score, err = s.Of(ctx, c, board, who); err != nil || place.Score <= 0 {
		return place, err
	}
	err = boardName{c.ID, board}.rows(s.store.Read(ctx)).Where("score > ?", place.Score).Count(&place.Rank).Error
	place.Rank++
	return place, err
}
