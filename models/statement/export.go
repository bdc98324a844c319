package statement

import (
	"context"
	"errors"
	"io"
	"strconv"
	"time"

	"waggle/internal/money"
	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// cells are in major units, as a spreadsheet's reader adds them up.
func cells(currency money.Currency, amounts ...int64) []string {
	written := []string{currency.Code()}
	for _, each := range amounts {
		written = append(written, currency.Major(each))
	}
	return written
}

// Write exports the statement's lines as CSV.
func (s Statement) Write(out io.Writer) error {
	writer := sheet.NewWriter(out)
	err := writer.Write("campaign", "funder", "source", "currency", "opening", "issued", "redeemed", "refunded", "expired", "outstanding")
	for _, l := range s.Lines {
		sums := cells(s.Currency, l.Opening, l.Issued, l.Redeemed, l.Refunded, l.Expired, l.Outstanding)
		err = errors.Join(err, writer.Write(append([]string{l.Campaign, l.Funder, string(l.Source)}, sums...)...))
	}
	return errors.Join(err, writer.Flush())
}

// WriteEntries exports what a statement adds up as CSV.
func (s *Statements) WriteEntries(ctx context.Context, workspace identity.Workspace, number int64, out io.Writer) error {
	names, err := campaign.Names(s.store.Read(ctx), workspace.ID)
	if err != nil {
		return err
	}
	zone := workspace.Zone()
	header := []string{"entry", "at", "campaign", "funder", "source", "key", "order", "currency", "issued", "redeemed", "refunded", "expired"}
	return sheet.WritePages(out, header, func(before int64) (rows [][]string, last int64, err error) {
		entries, err := s.Entries(ctx, workspace.ID, number, Filter{Before: before, Limit: sheet.PageRows})
		for _, e := range entries {
			row := []string{strconv.FormatInt(e.ID, 10), time.Unix(e.AtUnix, 0).In(zone).Format(time.RFC3339), names[e.CampaignID], e.Funder, string(e.Source), e.Part, e.OrderID}
			last, rows = e.ID, append(rows, append(row, cells(money.Currency(workspace.Currency), e.Issued, e.Redeemed, e.Refunded, e.Expired)...))
		}
		return rows, last, err
	})
}
