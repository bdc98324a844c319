package form

import (
	"context"
	"io"
	"strconv"
	"time"

	"waggle/internal/db"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

var entriesTable = &ledger.Table{Name: "form_entries", Columns: []string{"campaign_id", "task", "id", "participant", "guest", "answers", "at_milli"}}

// Entry is one form or vote that was handed in.
type Entry struct {
	ID          ledger.ID         `json:"id"`
	Participant string            `json:"participant"`
	Guest       bool              `json:"guest"`
	Answers     map[string]string `json:"answers" gorm:"serializer:json"`
	AtMilli     int64             `json:"-"`
	At          time.Time         `json:"at" gorm:"-"`
}

// Entries reads what was handed in.
type Entries struct{ store *db.DB }

// NewEntries returns the entries in store.
func NewEntries(store *db.DB) *Entries { return &Entries{store} }

// List gives up to limit of a task's entries, newest first, with ids below before unless that is 0.
func (s *Entries) List(ctx context.Context, c *campaign.Campaign, task string, before ledger.ID, limit int) ([]Entry, error) {
	query := s.store.Read(ctx).Table(entriesTable.Name).Where("campaign_id = ? AND task = ?", c.ID, task)
	if before != 0 {
		query = query.Where("id < ?", int64(before))
	}
	entries := []Entry{}
	err := query.Order("id DESC").Limit(limit).Find(&entries).Error
	for i := range entries {
		entries[i].At = time.UnixMilli(entries[i].AtMilli).In(c.Zone())
	}
	return entries, err
}

// AsksOf are the fields that the steps record.
func AsksOf(steps []step.Placed) (asks []step.Ask) {
	for _, each := range steps {
		switch recording := each.Step.(type) {
		case Record:
			asks = append(asks, recording.Asks()...)
		case Vote:
			asks = append(asks, recording.Asks()...)
		}
	}
	return asks
}

// Write exports a task's entries as CSV, with a column for each of the asks.
func (s *Entries) Write(ctx context.Context, c *campaign.Campaign, task string, asks []step.Ask, out io.Writer) error {
	header := []string{"id", "participant", "guest", "at"}
	for _, ask := range asks {
		header = append(header, ask.Field)
	}
	return sheet.WritePages(out, header, func(before ledger.ID) (rows [][]string, last ledger.ID, err error) {
		entries, err := s.List(ctx, c, task, before, sheet.PageRows)
		for _, entry := range entries {
			cells := []string{entry.ID.String(), entry.Participant, strconv.FormatBool(entry.Guest), entry.At.Format(time.RFC3339)}
			for _, ask := range asks {
				cells = append(cells, entry.Answers[ask.Field])
			}
			last, rows = entry.ID, append(rows, cells)
		}
		return rows, last, err
	})
}
