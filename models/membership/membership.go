// Package membership owns time as a member. A membership is known by its key throughout a
// workspace, so every campaign that declares the key extends the same end date.
package membership

import (
	"context"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

const daySeconds = 24 * 60 * 60

// Settings are one membership's keys in a campaign.
type Settings struct {
	Name     string   `json:"name,omitempty" field:"max=60"`
	Benefits []string `json:"benefits,omitempty" field:"max=8"`
	// TotalDays of 0 sets no cap.
	TotalDays int64       `json:"totalDays,omitempty"`
	DayCost   field.Money `json:"dayCost,omitempty"`
}

// Memberships is the campaign file's section "memberships", and knows who is a member until when.
type Memberships struct {
	*campaign.Parts[Settings]

	store  *db.DB
	ledger *ledger.Ledger
	now    func() time.Time
}

// New returns the memberships in store.
func New(store *db.DB, books *ledger.Ledger, now func() time.Time) *Memberships {
	return &Memberships{campaign.NewParts[Settings](store, "memberships", "membership"), store, books, now}
}

// endAccount holds the second at which the membership ends, so a grant is a move like any other.
func endAccount(workspace int64, key, holder string) ledger.Account {
	return ledger.Book{Workspace: workspace}.Personal("member", key, holder)
}

// givenAccount counts the days that one campaign has given.
func givenAccount(c *campaign.Campaign, key string) ledger.Account {
	return step.BookOf(c).Shared("memberDays", key)
}

// daysIn counts a day that has begun.
func daysIn(seconds int64) int64 { return (max(seconds, 0) + daySeconds - 1) / daySeconds }

var heldTable = &ledger.Table{Name: "memberships_held", Columns: []string{
	"holder", "membership", "workspace_id", "participant", "guest", "name", "since_unix", "ends_unix",
}}

type heldRow struct {
	Holder, Membership  string
	WorkspaceID         int64
	Participant, Name   string
	Guest               bool
	SinceUnix, EndsUnix int64
}

func (heldRow) TableName() string { return heldTable.Name }

// Held is one participant's membership, running or over.
type Held struct {
	Participant identity.Participant `json:"-"`
	Key         string               `json:"key"`
	Name        string               `json:"name" doc:"As the campaign that last extended it calls it."`
	Active      bool                 `json:"active"`
	Since       time.Time            `json:"since" doc:"When it was first granted."`
	Ends        time.Time            `json:"ends"`
	DaysLeft    int64                `json:"daysLeft" doc:"A day that has begun counts."`
}

func (s *Memberships) find(query *gorm.DB) ([]Held, error) {
	var rows []heldRow
	err := query.Find(&rows).Error
	held, now := make([]Held, len(rows)), s.now().Unix()
	for i, row := range rows {
		held[i] = Held{
			Participant: identity.Participant{ID: row.Participant, Guest: row.Guest}, Key: row.Membership, Name: row.Name, Active: row.EndsUnix > now,
			Since: time.Unix(row.SinceUnix, 0).UTC(), Ends: time.Unix(row.EndsUnix, 0).UTC(), DaysLeft: daysIn(row.EndsUnix - now),
		}
	}
	return held, err
}

// Of lists a participant's memberships by key, whichever campaigns gave them. Nobody has none.
func (s *Memberships) Of(ctx context.Context, workspace int64, who identity.Participant) ([]Held, error) {
	return s.find(s.store.Read(ctx).Where("holder = ?", who.Holder(workspace)).Order("membership"))
}

// Filter narrows a list of members, latest end first.
type Filter struct {
	// Participant is a whole id, or empty for everyone.
	Participant string
	// After is the member at which the previous page ended, as Held.Cursor gave it.
	After Cursor
	Limit int
}

// Cursor is a place in a list of members. Its zero value is the top.
type Cursor struct {
	EndsUnix int64
	Holder   string
}

// Cursor is the member's place in a list.
func (h Held) Cursor(workspace int64) Cursor {
	return Cursor{h.Ends.Unix(), h.Participant.Holder(workspace)}
}

func (s *Memberships) withKey(ctx context.Context, workspace int64, key string) *gorm.DB {
	return s.store.Read(ctx).Model(&heldRow{}).Where("workspace_id = ? AND membership = ?", workspace, key)
}

// Members lists one page of those who hold or held a membership.
func (s *Memberships) Members(ctx context.Context, workspace int64, key string, filter Filter) ([]Held, error) {
	query := s.withKey(ctx, workspace, key)
	if id := filter.Participant; id != "" {
		query = query.Where("holder IN ?", []string{identity.Participant{ID: id}.Holder(workspace), identity.Participant{ID: id, Guest: true}.Holder(workspace)})
	}
	if after := filter.After; after.Holder != "" {
		query = query.Where("ends_unix <= ? AND (ends_unix < ? OR holder < ?)", after.EndsUnix, after.EndsUnix, after.Holder)
	}
	return s.find(query.Order("ends_unix DESC, holder DESC").Limit(filter.Limit))
}

// Totals sum up one membership.
type Totals struct {
	Active     int64 `json:"active" doc:"Members now, in the whole workspace."`
	EndingSoon int64 `json:"endingSoon" doc:"Those of them whose time ends within 7 days."`
	Lapsed     int64 `json:"lapsed"`
	DaysGiven  int64 `json:"daysGiven" doc:"By this campaign, less the whole days taken back."`
}

// Totals counts the workspace's members, and the campaign's days.
func (s *Memberships) Totals(ctx context.Context, c *campaign.Campaign, key string) (totals Totals, err error) {
	if _, err := s.Get(ctx, c, key); err != nil {
		return totals, err
	}
	now := s.now().Unix()
	err = s.withKey(ctx, c.WorkspaceID, key).Select(`COALESCE(SUM(ends_unix > ?), 0) AS active, COALESCE(SUM(ends_unix <= ?), 0) AS lapsed,
		COALESCE(SUM(ends_unix > ? AND ends_unix <= ?), 0) AS ending_soon`, now, now, now, now+7*daySeconds).Scan(&totals).Error
	if err != nil {
		return totals, err
	}
	states, err := s.ledger.Read(ctx, givenAccount(c, key))
	totals.DaysGiven = states[givenAccount(c, key)].Balance
	return totals, err
}

// Review adds what each membership's days can cost.
func (s *Memberships) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	for _, part := range parts {
		cost := step.Cost{
			Place: step.Place{Section: s.Key(), Key: part.Key}, What: i18n.M("membership.review.days", "name", part.Label),
			Units: part.Settings.TotalDays, Each: part.Settings.DayCost,
		}
		if cost.Units == 0 && cost.Each == 0 {
			review.Unpriced = append(review.Unpriced, step.Unpriced{Place: cost.Place, What: cost.What})
			continue
		}
		if cost.Units == 0 {
			cost.Units = -1
			review.Warn(cost.Place, "membership.review.noCap", "name", part.Label)
		}
		review.Costs = append(review.Costs, cost)
	}
	return err
}

// Audit is the ledger.Check that compares each member's end date with its account.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var rows []heldRow
	if err := tx.Select("holder", "membership", "workspace_id", "ends_unix").Find(&rows).Error; err != nil {
		return err
	}
	ends := make(map[ledger.Account]int64, len(rows))
	for _, row := range rows {
		ends[endAccount(row.WorkspaceID, row.Membership, row.Holder)] = row.EndsUnix
	}
	return report.Compare(tx, i18n.M("books.rows.memberSeconds"), ends)
}
