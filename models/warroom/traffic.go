package warroom

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"waggle/internal/fault"
	"waggle/models/monitor"
)

// Span is a stretch of history that ends now. The string "room.span.<name>" names it.
type Span struct {
	Name   string
	Length time.Duration
	// Step is the width of a point, and stored that of the counts which it is made from.
	Step, stored time.Duration
}

// Spans lists them, the shortest first.
func Spans() []Span {
	const day = 24 * time.Hour
	return []Span{
		{"5m", 5 * time.Minute, 5 * time.Second, 5 * time.Second}, {"1h", time.Hour, time.Minute, time.Minute},
		{"24h", day, 20 * time.Minute, 20 * time.Minute}, {"7d", 7 * day, 2 * time.Hour, 20 * time.Minute},
	}
}

// storedSpans has the longest span of each width of stored counts.
func storedSpans() []Span { return slices.Delete(Spans(), 2, 3) }

// SpanNamed is the shortest for an unknown name.
func SpanNamed(name string) Span {
	return Spans()[max(0, slices.IndexFunc(Spans(), func(each Span) bool { return each.Name == name }))]
}

// Point is the answers of one stretch of time, from all nodes.
type Point struct {
	From    time.Time `json:"from"`
	Seconds int64     `json:"seconds"`
	// Answers has each Work, by its name.
	Answers     map[string]int64 `json:"answers" doc:"For plays, orders, grabs and other, refusals included."`
	Refused     int64            `json:"refused"`
	MedianMilli int64            `json:"medianMillis" doc:"Of the answers that were no refusal."`
	SlowMilli   int64            `json:"slowMillis" doc:"Their 99th percentile."`

	latency [len(bounds)]int64
}

// Total counts all answers.
func (p Point) Total() (total int64) {
	for _, each := range p.Answers {
		total += each
	}
	return total
}

// Traffic is a workspace's answers to participants over a span.
type Traffic struct {
	Lately   Point             `json:"lately" doc:"The last ten seconds that are complete."`
	Whole    Point             `json:"whole"`
	Points   []Point           `json:"points" doc:"Oldest first. The last may be shorter."`
	Refusals []monitor.Refusal `json:"refusals" doc:"The commonest first."`
}

// settling is how long it takes all nodes to store a second's counts.
const settling = time.Second

func newPoint(from time.Time, length time.Duration) Point {
	return Point{From: from, Seconds: max(1, int64(length.Seconds())), Answers: map[string]int64{}}
}

// Read gives a workspace's traffic up to now.
func (a *Answers) Read(ctx context.Context, workspace int64, span Span, now time.Time) (Traffic, error) {
	finest := Spans()[0].Step
	until := now.Add(-settling).Truncate(finest)
	from := until.Add(-time.Second).Truncate(span.Step).Add(span.Step - span.Length)
	traffic := Traffic{Lately: newPoint(until.Add(-2*finest), 2*finest), Whole: newPoint(from, until.Sub(from)), Refusals: []monitor.Refusal{}}
	for at := from; at.Before(until); at = at.Add(span.Step) {
		traffic.Points = append(traffic.Points, newPoint(at, min(span.Step, until.Sub(at))))
	}
	read := func(width time.Duration, from time.Time) (rows []countRow, err error) {
		err = a.store.Read(ctx).Find(&rows, "workspace_id = ? AND seconds = ? AND start_unix >= ? AND start_unix < ?", workspace, int64(width.Seconds()), from.Unix(), until.Unix()).Error
		return rows, err
	}
	latest, unread := read(finest, traffic.Lately.From)
	for _, row := range latest {
		traffic.Lately.add(row)
	}
	rows, err := read(span.stored, from)
	refusals := map[fault.Code]int64{}
	for _, row := range rows {
		traffic.Whole.add(row)
		traffic.Points[(row.Key.StartUnix-from.Unix())/int64(span.Step.Seconds())].add(row)
		if code, is := strings.CutPrefix(row.Key.Name, refusalMark); is {
			refusals[fault.Code(code)] += row.Total
		}
	}
	for code, count := range refusals {
		traffic.Refusals = append(traffic.Refusals, monitor.Refusal{Code: code, Count: count})
	}
	slices.SortFunc(traffic.Refusals, func(x, y monitor.Refusal) int {
		return cmp.Or(cmp.Compare(y.Count, x.Count), cmp.Compare(x.Code, y.Code))
	})
	return traffic, errors.Join(err, unread)
}

func (p *Point) add(row countRow) {
	mark, name, _ := strings.Cut(row.Key.Name, "/")
	switch mark + "/" {
	case workMark:
		p.Answers[name] += row.Total
	case refusalMark:
		p.Refused += row.Total
	case latencyMark:
		milli, _ := strconv.ParseInt(name, 10, 64)
		bucket, _ := slices.BinarySearch(bounds[:len(bounds)-1], milli)
		p.latency[bucket] += row.Total
		p.MedianMilli, p.SlowMilli = p.quantile(50), p.quantile(99)
	}
}

// quantile takes the answers of a bucket as spread evenly through it.
func (p *Point) quantile(percent int64) int64 {
	var all, lower int64
	for _, count := range p.latency {
		all += count
	}
	rank := (all*percent + 99) / 100
	for bucket, count := range p.latency {
		if count > 0 && rank <= count {
			return lower + ((bounds[bucket]-lower)*rank+count-1)/count
		}
		rank, lower = rank-count, bounds[bucket]
	}
	return 0
}
