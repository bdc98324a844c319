// Package privacy owns the export and the erasure of all that is stored about one participant.
// Each domain lists its own identity.Records, or is a Keeper.
package privacy

import (
	"context"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Keeper is a domain whose data is not all in plain rows, such as a snapshot or a search index.
type Keeper interface {
	// ExportPerson gives what it has as a value for JSON, or nil.
	ExportPerson(ctx context.Context, workspace int64, who identity.Participant) (any, error)
	// ErasePerson is safe to repeat.
	ErasePerson(ctx context.Context, workspace int64, who identity.Participant) error
}

type keeper struct {
	Keeper
	name string
}

// Ground is what privacy stands on.
type Ground struct {
	Store    *db.DB
	Events   *ledger.Events
	Profiles *identity.Profiles
	Now      func() time.Time
}

// Privacy exports and erases.
type Privacy struct {
	on      Ground
	records []identity.Records
	keepers []keeper
	tables  []string
}

// New covers only the profile, the audit log and the ledger.
func New(on Ground) *Privacy {
	s := &Privacy{on: on, tables: []string{"ledger_mentions"}}
	s.Register(identity.PersonalRecords(), ledgerRecords())
	return s
}

// Register adds domains' records. They are erased in this order, so rows that are found through others come before those.
func (s *Privacy) Register(domains ...[]identity.Records) {
	for _, records := range domains {
		for _, each := range records {
			s.records, s.tables = append(s.records, each), append(s.tables, each.Table)
		}
	}
}

// Add adds a Keeper, under its key in an export and with the tables that it answers for.
func (s *Privacy) Add(name string, domain Keeper, tables ...string) {
	s.keepers, s.tables = append(s.keepers, keeper{domain, name}), append(s.tables, tables...)
}

// Tables lists those that are covered.
func (s *Privacy) Tables() []string { return s.tables }

func ledgerRecords() []identity.Records {
	return []identity.Records{
		{Table: "ledger_dead_letters", Scanned: true, Find: func(rows *gorm.DB, s identity.Subject) *gorm.DB {
			return rows.Where("workspace_id = ?", s.Workspace).Where(identity.Holding(rows, "event", identity.JSONPair("p", s.ID)))
		}},
		{
			Table: "ledger_accounts",
			Find:  func(rows *gorm.DB, s identity.Subject) *gorm.DB { return ledger.FencesOf(rows, s.Workspace, s.ID) },
			Keep:  func(s identity.Subject) map[string]any { return map[string]any{"terms": s.Alias.ID} },
		},
	}
}

func (s *Privacy) subject(ctx context.Context, workspace int64, who identity.Participant) (identity.Subject, error) {
	profile, err := s.on.Profiles.Get(ctx, workspace, who)
	if fault.Is(err, fault.NotFound) {
		err = nil
	}
	return identity.Subject{Participant: who, Workspace: workspace, Profile: profile}, err
}

func find(tx *gorm.DB, records identity.Records, subject identity.Subject) *gorm.DB {
	return records.Find(tx.Table(records.Table), subject)
}
