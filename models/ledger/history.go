package ledger

import (
	"context"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// Entry is a committed operation, as the journal has it.
type Entry struct {
	ID           ID
	CampaignID   int64
	Kind, Target string
	AtMilli      int64
	Result       []byte
}

// Search finds operations of one holder. Its other zero values leave everything in.
type Search struct {
	Holder       string
	Campaign     int64
	Kind, Target string
	Since        time.Time
	// Before is the id at which the previous page ended.
	Before ID
}

const entryColumns = "id, campaign_id, kind, target, at_milli, result"

// query goes through the index of keys, which start with their holder.
func (s Search) query(tx *gorm.DB) *gorm.DB {
	table := "ledger_journal INDEXED BY ledger_journal_key"
	if db.IsMySQL(tx) {
		table = "ledger_journal FORCE INDEX (ledger_journal_key)"
	}
	query := tx.Table(table).Where("op_key > ? AND op_key < ?", s.Holder+"/", s.Holder+string('/'+1))
	if s.Campaign != 0 {
		query = query.Where("campaign_id = ?", s.Campaign)
	}
	if s.Kind != "" {
		query = query.Where("kind = ?", s.Kind)
	}
	if s.Target != "" {
		query = query.Where("target = ?", s.Target)
	}
	if !s.Since.IsZero() {
		query = query.Where("at_milli >= ?", s.Since.UnixMilli())
	}
	if s.Before != 0 {
		query = query.Where("id < ?", int64(s.Before))
	}
	return query
}

// History lists up to limit operations, newest first. Nobody has none.
func (l *Ledger) History(ctx context.Context, search Search, limit int) (entries []Entry, err error) {
	if search.Holder != "" {
		err = search.query(l.store.Read(ctx)).Select(entryColumns).Order("id DESC").Limit(limit).Scan(&entries).Error
	}
	return entries, err
}

// Count is the length of the whole History.
func (l *Ledger) Count(ctx context.Context, search Search) (count int64, err error) {
	if search.Holder != "" {
		err = search.query(l.store.Read(ctx)).Count(&count).Error
	}
	return count, err
}

// Entry finds one operation, or is NotFound.
func (l *Ledger) Entry(ctx context.Context, id ID) (entry Entry, err error) {
	err = l.store.Read(ctx).Table(journalTable.Name).Select(entryColumns).Where("id = ?", int64(id)).Take(&entry).Error
	return entry, db.Found(err)
}
