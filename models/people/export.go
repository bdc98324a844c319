package people

import (
	"cmp"
	"context"
	"io"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/sheet"
	"waggle/models/identity"
)

// RecordExport notes in the audit log who took a file away.
func (s *People) RecordExport(ctx context.Context, actor identity.Actor, file string) error {
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error { return actor.Record(tx, "people.exported", file, nil, nil) })
}

// WriteFeatures exports everyone who is known, as a file that an import takes.
func (s *People) WriteFeatures(ctx context.Context, workspace int64, out io.Writer) error {
	var live snapshotRow
	if err := s.on.Store.Read(ctx).Where("workspace_id = ? AND stage = ?", workspace, Live).Find(&live).Error; err != nil {
		return err
	}
	header := []string{cmp.Or(live.Options.IDColumn, "id")}
	for _, column := range live.Features {
		header = append(header, column.Name)
	}
	return sheet.WritePages(out, header, func(after string) (rows [][]string, last string, err error) {
		found, err := s.Profiles(ctx, workspace, Rule{}, after, MaxPage)
		for _, person := range found {
			row := []string{person.ID}
			for _, name := range header[1:] {
				row = append(row, Spell(person.Features[name]))
			}
			rows, last = append(rows, row), person.ID
		}
		return rows, last, err
	})
}

// WriteEvents exports what Events finds. Amounts are in minor units, as they were sent.
func (s *People) WriteEvents(ctx context.Context, workspace int64, filter EventFilter, out io.Writer) error {
	header, ended := []string{"participant", "name", "at", "id", "order", "amount", "item", "lat", "lon"}, false
	return sheet.WritePages(out, header, func(before int64) (rows [][]string, next int64, err error) {
		if ended {
			return nil, 0, nil
		}
		found, next, err := s.Events(ctx, workspace, EventFilter{filter.Participant, filter.Name, before, sheet.PageRows})
		for _, e := range found {
			row := []string{e.Participant, e.Name, e.At.Format(time.RFC3339Nano), e.ID, e.Order, strconv.FormatInt(e.Amount, 10), e.Item, "", ""}
			if e.Lat != nil && e.Lon != nil {
				row[7], row[8] = plain(*e.Lat), plain(*e.Lon)
			}
			rows = append(rows, row)
		}
		ended = next == 0
		return rows, next, err
	})
}
