package statement

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
)

// Statement is one period. Its JSON is a stored format.
type Statement struct {
	Number   int64          `json:"number" doc:"From 1. It is 0 for the period that is still open."`
	From     time.Time      `json:"from,omitzero"`
	Until    time.Time      `json:"until"`
	ClosedAt time.Time      `json:"closedAt,omitzero"`
	ClosedBy string         `json:"closedBy,omitempty"`
	Currency money.Currency `json:"currency"`
	Total    Sums           `json:"total"`
	Lines    []Line         `json:"lines"`
}

// Sums lead from what was outstanding to what is.
type Sums struct {
	Opening int64 `json:"opening"`
	Moves
	Outstanding int64 `json:"outstanding" doc:"opening + issued − redeemed + refunded − expired. It includes what unpaid orders hold."`
}

// Line is one source of one campaign, at one funder's cost.
type Line struct {
	CampaignID int64          `json:"campaignId"`
	Campaign   string         `json:"campaign" doc:"Its name."`
	Funder     string         `json:"funder,omitempty" doc:"A shop. Absent for the platform."`
	Source     pricing.Source `json:"source"`
	Sums
}

func compareLines(a, b Line) int {
	return cmp.Or(cmp.Compare(a.CampaignID, b.CampaignID), cmp.Compare(a.Funder, b.Funder), cmp.Compare(a.Source, b.Source))
}

// closing is where a period ends. It has every earlier entry that existed when it was closed, so one that comes late falls in the next.
type closing struct {
	WorkspaceID int64 `gorm:"primaryKey"`
	Number      int64 `gorm:"primaryKey"`
	UntilUnix   int64
	LastEntry   int64
	Frozen      Statement `gorm:"serializer:json"`
}

func (closing) TableName() string { return "statements" }

func entriesBetween(tx *gorm.DB, before, own closing) *gorm.DB {
	return tx.Model(&Entry{}).Where("workspace_id = ? AND at_unix < ? AND id <= ? AND (at_unix >= ? OR id > ?)",
		own.WorkspaceID, own.UntilUnix, own.LastEntry, before.UntilUnix, before.LastEntry)
}

// Statements closes periods and reads them.
type Statements struct {
	store  *db.DB
	events *ledger.Events
	now    func() time.Time
}

// New has events write the entries.
func New(store *db.DB, events *ledger.Events, now func() time.Time) *Statements {
	subscribe(events)
	return &Statements{store, events, now}
}

// span gives the closing with a number, and the one before it. Number 0 is the open period, closed as of now.
func (s *Statements) span(tx *gorm.DB, workspace, number int64) (before, own closing, err error) {
	earlier := tx.Where("workspace_id = ?", workspace)
	if number == 0 {
		own = closing{WorkspaceID: workspace, UntilUnix: s.now().Unix() + 1}
		err = tx.Model(&Entry{}).Select("COALESCE(MAX(id), 0)").Scan(&own.LastEntry).Error
	} else {
		earlier = earlier.Where("number < ?", number)
		err = db.Found(tx.Take(&own, "workspace_id = ? AND number = ?", workspace, number).Error)
	}
	err = errors.Join(err, earlier.Order("number DESC").Limit(1).Find(&before).Error)
	return before, own, err
}

func draw(tx *gorm.DB, workspace identity.Workspace, before, own closing) (Statement, error) {
	drawn := Statement{From: before.Frozen.Until, Until: time.Unix(own.UntilUnix, 0).UTC(), Currency: money.Currency(workspace.Currency), Lines: []Line{}}
	var lines []Line
	const by = "campaign_id, funder, source"
	err := entriesBetween(tx, before, own).Select(by + ", " + sumOfMoves).Group(by).Scan(&lines).Error
	names, unnamed := campaign.Names(tx, workspace.ID)
	for _, earlier := range before.Frozen.Lines {
		if earlier.Outstanding != 0 {
			earlier.Sums = Sums{Opening: earlier.Outstanding}
			lines = append(lines, earlier)
		}
	}
	slices.SortFunc(lines, compareLines)
	for _, line := range lines {
		if count := len(drawn.Lines); count == 0 || compareLines(drawn.Lines[count-1], line) != 0 {
			drawn.Lines = append(drawn.Lines, Line{CampaignID: line.CampaignID, Campaign: names[line.CampaignID], Funder: line.Funder, Source: line.Source})
		}
		for _, sums := range []*Sums{&drawn.Lines[len(drawn.Lines)-1].Sums, &drawn.Total} {
			sums.add(line.Moves)
			sums.Opening, sums.Outstanding = sums.Opening+line.Opening, sums.Outstanding+line.Opening+line.Net()
		}
	}
	return drawn, errors.Join(err, unnamed)
}

// Get reads a statement, or is NotFound. Number 0 is the open period so far.
func (s *Statements) Get(ctx context.Context, workspace identity.Workspace, number int64) (Statement, error) {
	if err := s.events.CatchUp(ctx, subscriberName); err != nil {
		return Statement{}, err
	}
	before, own, err := s.span(s.store.Read(ctx), workspace.ID, number)
	if err != nil || number != 0 {
		return own.Frozen, err
	}
	return draw(s.store.Read(ctx), workspace, before, own)
}

// List gives the closed statements without their lines, newest first.
func (s *Statements) List(ctx context.Context, workspace int64) ([]Statement, error) {
	var closed []closing
	err := s.store.Read(ctx).Where("workspace_id = ?", workspace).Order("number DESC").Find(&closed).Error
	statements := make([]Statement, len(closed))
	for i, each := range closed {
		statements[i] = each.Frozen
		statements[i].Lines = []Line{}
	}
	return statements, err
}

// Closing asks for a period to be closed.
type Closing struct {
	Until field.LocalTime `json:"until" field:"required" doc:"On the workspace's clock. The period has what came before it."`
}

// ClosingSchema describes Closing.
func ClosingSchema() field.Typed[Closing] { return field.For[Closing]("statement") }

// Close freezes the open period, up to a Closing's moment. Asking for the same moment again gives the same statement.
func (s *Statements) Close(ctx context.Context, actor identity.Actor, input *doc.Node) (closed Statement, err error) {
	asked, err := ClosingSchema().Read(input, field.Scope{Zone: actor.Workspace.Zone()})
	until := asked.Until.In(actor.Workspace.Zone())
	if err == nil && until.After(s.now()) {
		err = fault.InField("until", "statement.error.future")
	}
	if err = cmp.Or(err, s.events.CatchUp(ctx, subscriberName)); err != nil {
		return closed, err
	}
	before, own, err := s.span(s.store.Read(ctx), actor.Workspace.ID, 0)
	switch own.Number, own.UntilUnix = before.Number+1, until.Unix(); {
	case err != nil || own.UntilUnix == before.UntilUnix:
		return before.Frozen, err
	case own.UntilUnix < before.UntilUnix:
		var earlier closing
		if s.store.Read(ctx).Take(&earlier, "workspace_id = ? AND until_unix = ?", actor.Workspace.ID, until.Unix()).Error == nil {
			return earlier.Frozen, nil
		}
		return closed, fault.InField("until", "statement.error.closed")
	}
	if own.Frozen, err = draw(s.store.Read(ctx), actor.Workspace, before, own); err != nil {
		return closed, err
	}
	own.Frozen.Number, own.Frozen.ClosedAt, own.Frozen.ClosedBy = own.Number, s.now().UTC().Truncate(time.Second), actor.Name
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Create(&own).Error, actor.Record(tx, "statement.closed", "#"+strconv.FormatInt(own.Number, 10), nil, own.Frozen.Total))
	})
	if db.IsDuplicate(err) { // a colleague closed one at the same moment
		return s.Close(ctx, actor, input)
	}
	return own.Frozen, err
}

// Filter narrows a statement's entries, newest first. Without a Source it leaves all lines in.
type Filter struct {
	CampaignID int64
	Funder     string
	Source     pricing.Source
	Before     int64
	Limit      int
}

// Entries lists those that a statement adds up.
func (s *Statements) Entries(ctx context.Context, workspace, number int64, filter Filter) (entries []Entry, err error) {
	before, own, err := s.span(s.store.Read(ctx), workspace, number)
	if err != nil {
		return nil, err
	}
	query := entriesBetween(s.store.Read(ctx), before, own)
	if filter.Source != "" {
		query = query.Where("campaign_id = ? AND funder = ? AND source = ?", filter.CampaignID, filter.Funder, filter.Source)
	}
	if filter.Before != 0 {
		query = query.Where("id < ?", filter.Before)
	}
	err = query.Order("id DESC").Limit(filter.Limit).Find(&entries).Error
	return entries, err
}

// Totals adds up all of a campaign's entries, by their Source and Part.
func (s *Statements) Totals(ctx context.Context, c *campaign.Campaign) (totals []Entry, err error) {
	if err := s.events.CatchUp(ctx, subscriberName); err != nil {
		return nil, err
	}
	err = s.store.Read(ctx).Model(&Entry{}).Select("source, part, "+sumOfMoves).Where("campaign_id = ?", c.ID).Group("source, part").Scan(&totals).Error
	return totals, err
}

// HasOpenBefore reports whether the open period has an entry from before a moment.
func (s *Statements) HasOpenBefore(ctx context.Context, workspace int64, moment time.Time) (bool, error) {
	before, own, err := s.span(s.store.Read(ctx), workspace, 0)
	if own.UntilUnix = moment.Unix(); err != nil || before.UntilUnix >= own.UntilUnix {
		return false, err
	}
	var first []int64
	err = entriesBetween(s.store.Read(ctx), before, own).Limit(1).Pluck("id", &first).Error
	return len(first) > 0, err
}
