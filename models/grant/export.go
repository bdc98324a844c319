package grant

import (
	"context"
	"io"
	"strconv"
	"time"

	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/ledger"
)

// WriteRevocations exports a campaign's revocations as CSV.
func (s *Grants) WriteRevocations(ctx context.Context, c *campaign.Campaign, out io.Writer) error {
	header := []string{"id", "participant", "kind", "name", "taken", "kept", "order", "author", "reason", "at"}
	return sheet.WritePages(out, header, func(before ledger.ID) (rows [][]string, last ledger.ID, err error) {
		found, err := s.RevocationsIn(ctx, c, Filter{Before: before, Limit: sheet.PageRows})
		for _, each := range found {
			last, rows = each.Granted.ID, append(rows, []string{
				each.Granted.ID.String(), each.Participant, each.Granted.Kind, each.Granted.Name, strconv.FormatInt(each.Taken, 10), strconv.FormatInt(each.Kept, 10),
				each.Order, each.Author, each.Reason, time.UnixMilli(each.AtMilli).In(c.Zone()).Format(time.RFC3339),
			})
		}
		return rows, last, err
	})
}
