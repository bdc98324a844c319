package lottery

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// minEvery is also how often one participant's entry is renewed.
	minEvery  = 5 * time.Second
	maxWithin = 24 * time.Hour
)

// MomentSettings are the keys of one series of lucky moments.
type MomentSettings struct {
	Name   string         `json:"name,omitempty" field:"max=120"`
	Pool   string         `json:"pool" field:"required,ref=pool"`
	Every  field.Duration `json:"every" field:"default=30s"`
	Within field.Duration `json:"within" field:"default=5m"`
	// PerPerson of 0 sets no cap.
	PerPerson int64           `json:"perPerson" field:"default=1"`
	From      field.LocalTime `json:"from,omitempty"`
	Until     field.LocalTime `json:"until,omitempty"`
}

// span is the part of the campaign in which moments fall.
func (m MomentSettings) span(c *campaign.Campaign) (from, until time.Time) {
	from, until = c.Begins, c.Ends
	if own := m.From.In(c.Zone()); own.After(from) {
		from = own
	}
	if own := m.Until.In(c.Zone()); m.Until != "" && own.Before(until) {
		until = own
	}
	return from, until
}

// Moments is the campaign file's section "luckyMoments", with their entries and wins.
type Moments struct {
	*campaign.Parts[MomentSettings]
	Seed Seed

	on Ground
}

// NewMoments returns the lucky moments.
func NewMoments(on Ground) *Moments {
	s := &Moments{Parts: campaign.NewParts[MomentSettings](on.Store, "luckyMoments", "luckyMoment"), on: on}
	s.OnChange, s.Later = followMoments, []string{"pool"}
	return s
}

// seriesRow holds the next winner, whom nothing shows. DueMilli is 0 when there is none.
type seriesRow struct {
	CampaignID                      int64
	Series                          string
	FromMilli, UntilMilli, DueMilli int64
	Participant                     string
	Guest                           bool
}

func (seriesRow) TableName() string { return "lucky_series" }

const ofSeries = "campaign_id = ? AND series = ?"

func followMoments(edit *campaign.Edit, change campaign.PartChange[MomentSettings]) error {
	switch after := change.After; {
	case after == nil:
		return errors.Join(
			edit.Tx.Where(ofSeries, edit.Campaign.ID, change.Key).Delete(&seriesRow{}).Error,
			edit.Tx.Where(ofSeries, edit.Campaign.ID, change.Key).Delete(&entryRow{}).Error,
		)
	case after.Every.Value() < minEvery:
		return change.Node.FaultAt("every", "luckyMoment.error.tooOften")
	case after.Within.Value() < 2*minEvery || after.Within.Value() > maxWithin:
		return change.Node.FaultAt("within", "luckyMoment.error.within")
	case after.Until != "" && after.Until <= after.From:
		return change.Node.FaultAt("until", "campaign.error.endsFirst")
	}
	return nil
}

// Settle checks each series' pool, and follows the campaign's window.
func (s *Moments) Settle(edit *campaign.Edit) error {
	parts, err := s.Load(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	upsert := clause.OnConflict{
		Columns: []clause.Column{{Name: "campaign_id"}, {Name: "series"}}, DoUpdates: clause.AssignmentColumns([]string{"from_milli", "until_milli"}),
	}
	for _, part := range parts {
		if _, err := reservedPool(edit, s.Key(), part.Key, part.Settings.Pool); err != nil {
			return err
		}
		from, until := part.Settings.span(edit.Campaign)
		row := seriesRow{CampaignID: edit.Campaign.ID, Series: part.Key, FromMilli: from.UnixMilli(), UntilMilli: until.UnixMilli()}
		if err := edit.Tx.Clauses(upsert).Create(&row).Error; err != nil {
			return err
		}
	}
	return nil
}

var entriesTable = &ledger.Table{Name: "lucky_entries", Columns: []string{"campaign_id", "series", "at_milli", "holder", "participant", "guest"}}

type entryRow struct {
	Participant string
	Guest       bool
}

func (entryRow) TableName() string { return entriesTable.Name }

// Kind is the command "luckyMoment". Only tasks that have it do any work for lucky moments.
func (s *Moments) Kind() step.Kind {
	return step.Define(step.Kind{Name: "luckyMoment", Stage: step.Command, Icon: "bolt", Example: "luckyMoment: lucky"},
		func(settings entry, _ *doc.Node, scope field.Scope) (step.Step, error) {
			settings.moments, settings.label = s, scope.Refs.Label(s.Ref(), settings.Series)
			return settings, nil
		})
}

type entry struct {
	Series  string `json:"luckyMoment" field:"required,ref=luckyMoment"`
	label   string
	moments *Moments
}

func (e entry) Phrase(lang i18n.Lang) string {
	return lang.T("step.luckyMoment.phrase", "name", e.label)
}

func (e entry) Rule(lang i18n.Lang) string { return lang.T("step.luckyMoment.rule", "name", e.label) }

// Prepare never refuses for the series' sake: outside its time, the task goes on without it.
func (e entry) Prepare(ctx context.Context, play *step.Play) error {
	part, err := e.moments.Get(ctx, play.Campaign, e.Series)
	if err != nil {
		return err
	}
	if from, until := part.Settings.span(play.Campaign); play.Now.Before(from.Add(-part.Settings.Within.Value())) || !play.Now.Before(until) {
		return play.RequireParticipant()
	}
	// entered holds the time of the participant's last entry.
	entered := play.Own("entered", e.Series)
	play.Lock(entered)
	play.Decide(func(turn *ledger.Turn) error {
		since := turn.Now.UnixMilli() - turn.Balance(entered)
		if since < minEvery.Milliseconds() {
			return nil
		}
		turn.Insert(entriesTable, play.Campaign.ID, e.Series, turn.Now.UnixMilli(), play.Holder, play.Participant.ID, play.Participant.Guest)
		return turn.Move(entered, since)
	})
	return play.RequireParticipant()
}

var winsTable = &ledger.Table{Name: "lucky_wins", Columns: []string{
	"campaign_id", "series", "due_milli", "holder", "participant", "guest", "award_id", "pool", "prize",
}}

type winRow struct {
	DueMilli                 int64
	Participant, Pool, Prize string
	Guest                    bool
	AwardID                  ledger.ID
}

func (winRow) TableName() string { return winsTable.Name }

// Win is a lucky moment that has come.
type Win struct {
	Participant identity.Participant `json:"-"`
	At          time.Time            `json:"at"`
	Prize       string               `json:"prize"`
	PrizeName   string               `json:"prizeName"`
	PrizeImage  string               `json:"-"`
	Award       ledger.ID            `json:"award"`
}

// Wins lists one page, newest first, from before a moment unless that is the zero time.
func (s *Moments) Wins(ctx context.Context, c *campaign.Campaign, key string, before time.Time, limit int) ([]Win, error) {
	query := s.on.Store.Read(ctx).Where(ofSeries, c.ID, key)
	if !before.IsZero() {
		query = query.Where("due_milli < ?", before.UnixMilli())
	}
	var rows []winRow
	err := query.Order("due_milli DESC").Limit(limit).Find(&rows).Error
	wins := make([]Win, len(rows))
	for i, row := range rows {
		wins[i] = Win{identity.Participant{ID: row.Participant, Guest: row.Guest}, time.UnixMilli(row.DueMilli).In(c.Zone()), row.Prize, row.Prize, "", row.AwardID}
		if prizes, missing := s.on.Pools.Get(ctx, c, row.Pool); missing == nil && prizes.Prize(row.Prize) != nil {
			wins[i].PrizeName, wins[i].PrizeImage = prizes.Prize(row.Prize).Label(), prizes.Prize(row.Prize).Image
		}
	}
	return wins, err
}

// MomentTotals sum up one series.
type MomentTotals struct {
	Wins      int64 `json:"wins"`
	Remaining int64 `json:"remaining" doc:"Prizes left in its pool."`
	InRunning int64 `json:"inRunning" doc:"Recent participants who can still win."`
}

// Totals counts a series' wins, prizes and participants, or is NotFound.
func (s *Moments) Totals(ctx context.Context, c *campaign.Campaign, key string) (totals MomentTotals, err error) {
	part, err := s.Get(ctx, c, key)
	if err != nil {
		return totals, err
	}
	if totals.Remaining, err = s.remaining(ctx, c, part); err != nil {
		return totals, err
	}
	states, err := s.on.Ledger.Read(ctx, winsAccount(c, key))
	totals.Wins = states[winsAccount(c, key)].Balance
	return totals, errors.Join(err, inRunning(s.on.Store.Read(ctx), c, part, s.on.Now()).Distinct("holder").Count(&totals.InRunning).Error)
}

// inRunning finds the recent entries of those who can still win. A rehearsal stores entries ahead of its clock.
func inRunning(tx *gorm.DB, c *campaign.Campaign, part campaign.Part[MomentSettings], now time.Time) *gorm.DB {
	return mayWin(tx, c, part, now.Add(-part.Settings.Within.Value())).Where("at_milli <= ?", now.UnixMilli())
}

func mayWin(tx *gorm.DB, c *campaign.Campaign, part campaign.Part[MomentSettings], since time.Time) *gorm.DB {
	query := tx.Model(&entryRow{}).Where(ofSeries+" AND at_milli >= ?", c.ID, part.Key, since.UnixMilli())
	if most := part.Settings.PerPerson; most > 0 {
		query = query.Where("(SELECT COUNT(*) FROM lucky_wins WHERE "+ofSeries+" AND holder = lucky_entries.holder) < ?", c.ID, part.Key, most)
	}
	return query
}
