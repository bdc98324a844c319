package risk

import (
	"cmp"
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// But for holds, the log is outside the ledger, and bounded, so that an attack costs next to nothing.
const (
	loggedPerSecond = 200
	loggedFor       = 7 * 24 * time.Hour
)

// Outcome is what a rule does, or what became of a play. The string "risk.outcome.<outcome>" names it.
type Outcome string

// The outcomes are part of the API. A Hold ends as Released or Voided.
const (
	Allow    Outcome = "allow"
	Block    Outcome = "block"
	Miss     Outcome = "miss"
	Hold     Outcome = "hold"
	Watched  Outcome = "watched"
	Released Outcome = "released"
	Voided   Outcome = "voided"
)

// Outcomes lists them all.
func Outcomes() []Outcome { return []Outcome{Hold, Block, Miss, Watched, Allow, Released, Voided} }

var decisionsTable = &ledger.Table{Name: "risk_decisions", Columns: []string{
	"id", "workspace_id", "outcome", "campaign_id", "participant", "guest", "finding", "withheld", "reviewer",
}}

// Finding is the rule that fired, as it was then. Its JSON is a stored format.
type Finding struct {
	Scene    string `json:"scene"`
	Place    int    `json:"place" doc:"The rule's, counted from 1."`
	Rule     Rule   `json:"rule"`
	Remark   string `json:"remark,omitempty" doc:"The host's message, or no_verdict."`
	Campaign string `json:"campaign,omitempty" doc:"Absent for a grab."`
	Task     string `json:"task,omitempty"`
	step.Origin
}

// Reason puts it into words.
func (f Finding) Reason(lang i18n.Lang) string {
	switch f.Remark {
	case "":
		return f.Rule.Phrase(lang)
	case NoVerdict:
		return lang.T("risk.noVerdict", "endpoint", f.Rule.Endpoint)
	}
	return lang.T("risk.remark", "reason", f.Rule.Phrase(lang), "remark", f.Remark)
}

// Decision is one time that a rule fired.
type Decision struct {
	ID          ledger.ID `json:"id"`
	WorkspaceID int64     `json:"-"`
	CampaignID  int64     `json:"-"`
	Participant string    `json:"participant"`
	Guest       bool      `json:"guest"`
	Outcome     Outcome   `json:"outcome" doc:"allow, block, miss, hold, watched, released or voided."`
	Finding     Finding   `json:"finding" gorm:"serializer:json"`
	Withheld    withheld  `json:"-" gorm:"serializer:json"`
	Reviewer    string    `json:"reviewer,omitempty"`
}

// TableName is GORM's hook.
func (Decision) TableName() string { return decisionsTable.Name }

// Who is whom it concerns.
func (d *Decision) Who() identity.Participant {
	return identity.Participant{ID: d.Participant, Guest: d.Guest}
}

// note drops what the log has no room for.
func (s *Scenes) note(made Decision) {
	if made.Outcome == "" {
		return
	}
	made.ID = s.on.Ledger.NewID(s.on.Now())
	select {
	case s.noted <- made:
	default:
	}
}

// Flush writes what has been noted so far.
func (s *Scenes) Flush(ctx context.Context) error {
	rows := make([]Decision, len(s.noted))
	for i := range rows {
		rows[i] = <-s.noted
	}
	if len(rows) == 0 {
		return nil
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Clauses(clause.OnConflict{DoNothing: true}).CreateInBatches(rows, 25).Error
	})
}

// Run flushes each second until ctx ends, and then once more.
func (s *Scenes) Run(ctx context.Context) {
	for ticks := time.Tick(time.Second); ctx.Err() == nil; {
		select {
		case <-ctx.Done():
		case <-ticks:
		}
		writing, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		if err := s.Flush(writing); err != nil {
			s.on.Log.Warn("some risk decisions were not logged", "error", err)
		}
		cancel()
	}
}

// Prune deletes old decisions, a little at a time. Holds are kept, with what became of them.
func (s *Scenes) Prune(ctx context.Context) error {
	const atOnce = 900
	for {
		var old []int64
		err := s.on.Store.Read(ctx).Model(&Decision{}).Where("id < ? AND outcome NOT IN ?", int64(s.on.Ledger.NewID(s.on.Now().Add(-loggedFor))), []Outcome{Hold, Released, Voided}).
			Order("id").Limit(atOnce).Pluck("id", &old).Error
		if len(old) > 0 {
			err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&Decision{}, old).Error })
		}
		if err != nil || len(old) < atOnce {
			return err
		}
	}
}

// Filter narrows a list of decisions, newest first. Its zero values leave everything in, but for Limit.
type Filter struct {
	Outcome     Outcome
	Participant string
	Before      ledger.ID
	Limit       int
}

// Decisions lists a workspace's.
func (s *Scenes) Decisions(ctx context.Context, workspace int64, filter Filter) ([]Decision, error) {
	found := []Decision{}
	err := s.on.Store.Read(ctx).Where("workspace_id = ? AND id < ?", workspace, int64(cmp.Or(filter.Before, ledger.LastID))).
		Where(&Decision{Outcome: filter.Outcome, Participant: filter.Participant}).Order("id DESC").Limit(filter.Limit).Find(&found).Error
	return found, err
}

// Waiting has the people behind a campaign's newest holds. A guest's is also theirs who has since signed in.
func (s *Scenes) Waiting(ctx context.Context, workspace, campaign int64) (map[identity.Participant]bool, error) {
	const newest = 10_000
	var held []Decision
	err := s.on.Store.Read(ctx).Select("participant", "guest").Where("workspace_id = ? AND outcome = ? AND campaign_id = ?", workspace, Hold, campaign).
		Order("id DESC").Limit(newest).Find(&held).Error
	people := map[identity.Participant]bool{}
	var guests []string
	for i := range held {
		if people[held[i].Who()] = true; held[i].Guest {
			guests = append(guests, held[i].Who().Holder(workspace))
		}
	}
	heirs, unread := ledger.Heirs(s.on.Store.Read(ctx), workspace, guests...)
	for _, heir := range heirs {
		people[identity.Participant{ID: heir}] = true
	}
	return people, errors.Join(err, unread)
}
