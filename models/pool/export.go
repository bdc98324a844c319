package pool

import (
	"cmp"
	"context"
	"io"
	"strconv"
	"time"

	"waggle/internal/sheet"
	"waggle/models/campaign"
	"waggle/models/ledger"
)

// WriteAwards writes every award that the filter leaves as CSV, newest first. It holds no addresses.
func (s *Pools) WriteAwards(ctx context.Context, c *campaign.Campaign, filter Filter, out io.Writer) error {
	header := []string{"id", "participant", "guest", "pool", "prize", "name", "status", "wonAt", "claimBy", "claimedAt", "fulfilledAt"}
	return writeCSV(out, header, func(last ledger.ID) ([]Award, error) {
		filter.Before, filter.Limit = last, pageRows
		return s.Awards(ctx, c, filter)
	}, func(award Award, delivery *Delivery) []string {
		return []string{
			award.ID.String(), award.Participant.ID, strconv.FormatBool(award.Participant.Guest), award.Prize.Pool, award.Prize.Key, award.Prize.Label(),
			string(award.Status), timeCell(award.WonAt), timeCell(award.ClaimBy), timeCell(delivery.ClaimedAt), timeCell(delivery.FulfilledAt),
		}
	})
}

// WriteQueue writes the fulfilment queue with its addresses as CSV. With its last column filled in, ImportTracking takes it back.
func (s *Pools) WriteQueue(ctx context.Context, c *campaign.Campaign, out io.Writer) error {
	header := []string{"id", "participant", "prize", "name", "claimedAt", "recipient", "phone", "address", "tracking"}
	return writeCSV(out, header, func(last ledger.ID) ([]Award, error) { return s.Queue(ctx, c, last, pageRows) },
		func(award Award, delivery *Delivery) []string {
			return []string{
				award.ID.String(), award.Participant.ID, award.Prize.Key, award.Prize.Label(), timeCell(delivery.ClaimedAt),
				delivery.To.Recipient, delivery.To.Phone, delivery.To.Address, delivery.Tracking,
			}
		})
}

func writeCSV(out io.Writer, header []string, next func(last ledger.ID) ([]Award, error), cells func(Award, *Delivery) []string) error {
	return sheet.WritePages(out, header, func(after ledger.ID) (rows [][]string, last ledger.ID, err error) {
		awards, err := next(after)
		for _, award := range awards {
			rows, last = append(rows, cells(award, cmp.Or(award.Delivery, &Delivery{}))), award.ID
		}
		return rows, last, err
	})
}

func timeCell(t time.Time) string {
	if t.IsZero() {
		return ""
	}
	return t.Format(time.RFC3339)
}
