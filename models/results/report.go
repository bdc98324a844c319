package results

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
)

const (
	// hourlyUpTo is the longest span that is told by the hour.
	hourlyUpTo = 72 * time.Hour
	maxBlocks  = 200
)

// Filter narrows a report. Its zero values leave everything in.
type Filter struct {
	Channel string
	// From is included, and Until is not.
	From, Until time.Time
}

// Line is some Counts with their return.
type Line struct {
	Counts
	Return *float64 `json:"return" doc:"Revenue divided by cost. Null when nothing was spent."`
}

func lineOf(counts Counts) Line { return Line{counts, counts.Return()} }

// Report is how a campaign has done.
type Report struct {
	Totals   Line      `json:"totals"`
	Channels []Channel `json:"channels" doc:"The busiest first."`
	Step     string    `json:"step" doc:"hour or day, on the campaign's clock."`
	Series   []Point   `json:"series"`
	Blocks   []Clicked `json:"blocks" doc:"The 200 most clicked."`
}

// Channel is one way by which people came.
type Channel struct {
	Key  string `json:"key" doc:"The link's src, or direct, or other."`
	Name string `json:"name,omitempty" doc:"Of a channel that staff have made."`
	Line
}

// Point is one hour or day.
type Point struct {
	At time.Time `json:"at" doc:"Its start."`
	Counts
}

// Clicked is the clicks on one block.
type Clicked struct {
	Spot
	Clicks int64 `json:"clicks"`
}

func (f Filter) apply(tx *gorm.DB, table string, c *campaign.Campaign) *gorm.DB {
	tx = tx.Table(table).Where("campaign_id = ?", c.ID)
	if f.Channel != "" {
		tx = tx.Where("channel = ?", f.Channel)
	}
	if !f.From.IsZero() {
		tx = tx.Where("slot >= ?", slotOf(f.From.UnixMilli()))
	}
	if !f.Until.IsZero() {
		tx = tx.Where("slot <= ?", slotOf(f.Until.UnixMilli()-1))
	}
	return tx
}

// sum is a row of Counts, added up by slot, by channel or by both.
type sum struct {
	Slot    int64
	Channel string
	Counts
}

func (s sum) at(c *campaign.Campaign) time.Time {
	return time.UnixMilli(s.Slot * slotLength.Milliseconds()).In(c.Zone())
}

func (f Filter) sums(tx *gorm.DB, c *campaign.Campaign, by string) *gorm.DB {
	selected := []string{by}
	for _, column := range Columns() {
		selected = append(selected, "SUM("+column+") AS "+column)
	}
	return f.apply(tx, "result_counts", c).Select(strings.Join(selected, ", ")).Group(by).Order(by)
}

// Report reads a campaign's results, which are about a second behind. Its cost does not grow with the number of people.
func (s *Results) Report(ctx context.Context, c *campaign.Campaign, filter Filter) (Report, error) {
	report := Report{Channels: []Channel{}, Blocks: []Clicked{}}
	var byChannel, bySlot []sum
	var names map[string]string
	err := s.store.Snapshot(ctx, func(tx *gorm.DB) (err error) {
		names, err = s.names(tx, c.ID)
		clicks := filter.apply(tx, "result_clicks", c).Select("page, block, kind, SUM(clicks) AS clicks").Group("page, block, kind")
		return errors.Join(err, filter.sums(tx, c, "channel").Scan(&byChannel).Error, filter.sums(tx, c, "slot").Scan(&bySlot).Error,
			clicks.Order("4 DESC, page, block").Limit(maxBlocks).Scan(&report.Blocks).Error)
	})
	var totals Counts
	for _, each := range byChannel {
		totals.add(each.Counts)
		report.Channels = append(report.Channels, Channel{each.Channel, names[each.Channel], lineOf(each.Counts)})
	}
	slices.SortStableFunc(report.Channels, func(a, b Channel) int { return cmp.Compare(b.Views+b.Plays, a.Views+a.Plays) })
	report.Totals = lineOf(totals)
	report.Step, report.Series = series(c, bySlot)
	return report, err
}

// Channels lists every one that the campaign has counted, with no numbers.
func (s *Results) Channels(ctx context.Context, c *campaign.Campaign) ([]Channel, error) {
	keys, noKeys := channelsOf(s.store.Read(ctx), c.ID)
	names, noNames := s.names(s.store.Read(ctx), c.ID)
	channels := []Channel{{Key: Direct}}
	if len(keys) >= MaxChannels {
		keys = append(keys, Other)
	}
	for _, key := range keys {
		channels = append(channels, Channel{Key: key, Name: names[key]})
	}
	return channels, errors.Join(noKeys, noNames)
}

// series runs from the first slot to the last, with the quiet hours or days between them.
func series(c *campaign.Campaign, slots []sum) (step string, points []Point) {
	if len(slots) == 0 {
		return "hour", []Point{}
	}
	first := slots[0].at(c)
	step, nth := "hour", func(n int) time.Time {
		return first.Add(time.Duration(n)*time.Hour - time.Duration(first.Minute())*time.Minute)
	}
	if slots[len(slots)-1].at(c).Sub(first) > hourlyUpTo {
		step, nth = "day", func(n int) time.Time {
			return time.Date(first.Year(), first.Month(), first.Day()+n, 0, 0, 0, 0, c.Zone())
		}
	}
	for _, each := range slots {
		for !each.at(c).Before(nth(len(points))) {
			points = append(points, Point{At: nth(len(points))})
		}
		points[len(points)-1].add(each.Counts)
	}
	return step, points
}
