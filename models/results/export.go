package results

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"strconv"
	"time"

	"waggle/internal/sheet"
	"waggle/models/campaign"
)

// Write exports a row for each day and channel, with money in major units.
func (s *Results) Write(ctx context.Context, c *campaign.Campaign, filter Filter, out io.Writer) error {
	days, err := s.byDay(ctx, c, filter)
	if err != nil {
		return err
	}
	rows, columns := sheet.NewWriter(out), Columns()
	err = rows.Write(slices.Concat([]string{"date", "channel"}, columns, []string{"return"})...)
	for _, key := range slices.SortedFunc(maps.Keys(days), func(a, b [2]string) int { return slices.Compare(a[:], b[:]) }) {
		cells := key[:]
		for i, value := range days[key].Values() {
			if columns[i] == "revenue" || columns[i] == "cost" {
				cells = append(cells, c.Currency.Major(value))
			} else {
				cells = append(cells, strconv.FormatInt(value, 10))
			}
		}
		var earned string
		if times := days[key].Return(); times != nil {
			earned = strconv.FormatFloat(*times, 'f', 2, 64)
		}
		err = errors.Join(err, rows.Write(append(cells, earned)...))
	}
	return errors.Join(err, rows.Flush())
}

func (s *Results) byDay(ctx context.Context, c *campaign.Campaign, filter Filter) (map[[2]string]*Counts, error) {
	rows, err := filter.sums(s.store.Read(ctx), c, "slot, channel").Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var each sum
	targets, days := []any{&each.Slot, &each.Channel}, map[[2]string]*Counts{}
	for _, cell := range each.cells() {
		targets = append(targets, cell)
	}
	for rows.Next() {
		if err := rows.Scan(targets...); err != nil {
			return nil, err
		}
		key := [2]string{each.at(c).Format(time.DateOnly), each.Channel}
		if days[key] == nil {
			days[key] = &Counts{}
		}
		days[key].add(each.Counts)
	}
	return days, rows.Err()
}
