package pool

import (
	"context"
	"io"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	// MaxTrackingRows bounds one import.
	MaxTrackingRows = 100_000
	// trackingChunk keeps each transaction short, because plays on the embedded store wait for it.
	trackingChunk = 200
)

// TrackingReport says what became of each row. Accepted plus rejected is the number of rows.
type TrackingReport struct {
	// Accepted includes rows that change nothing: those with no tracking number, or the one already stored.
	Accepted int
	// Changed counts the awards that were fulfilled or corrected.
	Changed  int
	Rejected []Rejection
}

// Rejection is a row that was left out.
type Rejection struct {
	// Sheet is empty for CSV.
	Sheet  string
	Line   int
	ID     string
	Reason i18n.Text
}

type trackingRow struct {
	sheet.Row
	award    ledger.ID
	tracking string
	// problem is nil while the row stands.
	problem error
	changed bool
}

// ImportTracking fulfils awards from a CSV or XLSX file with the columns id and tracking.
// A fault in the file as a whole changes nothing, and importing a file again is safe.
func (s *Pools) ImportTracking(ctx context.Context, actor identity.Actor, c *campaign.Campaign, file io.Reader, encoding string) (TrackingReport, error) {
	rows, err := readTracking(file, encoding)
	if err != nil {
		return TrackingReport{}, err
	}
	var report TrackingReport
	for chunk := range slices.Chunk(rows, trackingChunk) {
		if err := s.store.Write(ctx, func(tx *gorm.DB) error { return s.fulfilRows(tx, actor, c, chunk) }); err != nil {
			return report, err
		}
		for _, row := range chunk {
			if row.problem != nil {
				report.Rejected = append(report.Rejected, Rejection{row.Sheet, row.Line, row.Cells[0], fault.All(row.problem)[0].Message})
				continue
			}
			if report.Accepted++; row.changed {
				report.Changed++
			}
		}
	}
	return report, nil
}

func readTracking(file io.Reader, encoding string) ([]*trackingRow, error) {
	options := sheet.Options{Encoding: encoding, FillMerged: true, Columns: []sheet.Column{
		{Headers: []string{"id", "award", "award id", "编号", "奖品编号", "中奖编号"}},
		{Headers: []string{"tracking", "tracking number", "tracking no", "tracking no.", "tracking #", "快递单号", "物流单号", "运单号", "运单编号", "快递号"}},
	}}
	var rows []*trackingRow
	schema, given := fulfilmentSchema(), map[ledger.ID]*trackingRow{}
	for read, err := range sheet.Read(file, options) {
		if err != nil {
			return nil, err
		}
		if sheet.IsTotal(read.Cells[0]) {
			continue
		}
		if len(rows) == MaxTrackingRows {
			return nil, fault.New(fault.TooLarge, "award.error.tooManyRows", "limit", MaxTrackingRows)
		}
		row := &trackingRow{Row: read}
		rows = append(rows, row)
		fulfilment, invalid := schema.Read(doc.NewMap().Set("tracking", doc.Text(read.Cells[1])), field.Scope{})
		row.tracking = fulfilment.Tracking
		row.award, err = ledger.ParseID(read.Cells[0])
		switch earlier := given[row.award]; {
		case read.Fault != nil:
			row.problem = read.Fault
		case err != nil:
			row.problem = fault.New(fault.NotFound, "award.error.missing")
		case invalid != nil:
			row.problem = invalid
		case row.tracking == "":
		case sheet.IsPlaceholder(row.tracking), row.tracking == "0": // a lookup formula gives 0 for an empty cell
			row.problem = fault.New(fault.Invalid, "award.error.placeholder", "value", row.tracking)
		case sheet.CheckID(row.tracking) != nil:
			row.problem = sheet.CheckID(row.tracking)
		case earlier == nil:
			given[row.award] = row
		case earlier.tracking != row.tracking:
			row.problem = fault.New(fault.Invalid, "award.error.repeated", "line", earlier.Line)
		}
	}
	return rows, nil
}

func (s *Pools) fulfilRows(tx *gorm.DB, actor identity.Actor, c *campaign.Campaign, rows []*trackingRow) error {
	before, after := map[string]string{}, map[string]string{}
	for _, row := range rows {
		if row.problem != nil || row.tracking == "" {
			continue
		}
		earlier, changed, err := s.fulfil(tx, c, row.award, row.tracking)
		if fault.Is(err, fault.Conflict) {
			row.problem = err
		} else if err != nil {
			return err
		}
		if row.changed = changed; changed {
			before[row.award.String()], after[row.award.String()] = earlier, row.tracking
		}
	}
	if len(after) == 0 {
		return nil
	}
	return actor.Record(tx, "award.imported", c.Name, before, after)
}
