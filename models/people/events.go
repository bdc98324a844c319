package people

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
)

// The limits of events.
const (
	MaxBatch     = 5000
	MaxNameChars = 64
	maxTextChars = identity.MaxParticipantChars
	maxItemChars = 200
)

// Event is something that a person did.
type Event struct {
	Participant string    `json:"participant"`
	Name        string    `json:"name" doc:"Such as purchase, cart, click or visit."`
	At          time.Time `json:"at"`
	ID          string    `json:"id,omitempty" doc:"A repeated id counts once."`
	Order       string    `json:"order,omitempty"`
	Amount      int64     `json:"amount,omitempty" doc:"In minor units."`
	Item        string    `json:"item,omitempty"`
	Lat         *float64  `json:"lat,omitempty"`
	Lon         *float64  `json:"lon,omitempty"`
}

// Receipt accounts for every event of a batch.
type Receipt struct {
	Accepted int
	// Repeated are the places in the batch of those whose ids were known, in order.
	Repeated []int
	// Expired are older than the workspace keeps events.
	Expired int
}

type eventRow struct {
	WorkspaceID, Seq  int64
	Participant, Name string
	AtMilli           int64
	EventKey          *string
	OrderID, Item     string
	Amount            int64
	Lat, Lon          *float64
}

func (eventRow) TableName() string { return "people_events" }

const eventColumns = "workspace_id, seq, participant, name, at_milli, event_key, order_id, item, amount, lat, lon"

func (r *eventRow) event() Event {
	return Event{r.Participant, r.Name, time.UnixMilli(r.AtMilli).UTC(), *cmp.Or(r.EventKey, new("")), r.OrderID, r.Amount, r.Item, r.Lat, r.Lon}
}

func isText(text string, limit int) bool {
	return utf8.RuneCountInString(text) <= limit && utf8.ValidString(text)
}

func (e *Event) check() *fault.Error {
	for _, each := range [][2]string{{"participant", e.Participant}, {"id", e.ID}, {"order", e.Order}} {
		if !isText(each[1], maxTextChars) {
			return fault.InField(each[0], "people.error.tooLong", "limit", maxTextChars)
		}
	}
	switch {
	case e.Participant == "":
		return fault.InField("participant", "people.error.required")
	case e.Name == "":
		return fault.InField("name", "people.error.required")
	case !isText(e.Name, MaxNameChars):
		return fault.InField("name", "people.error.tooLong", "limit", MaxNameChars)
	case e.At.IsZero():
		return fault.InField("at", "people.error.required")
	case !isText(e.Item, maxItemChars):
		return fault.InField("item", "people.error.tooLong", "limit", maxItemChars)
	case e.Lat == nil && e.Lon != nil:
		return fault.InField("lat", "people.error.halfPosition")
	case e.Lat != nil && e.Lon == nil:
		return fault.InField("lon", "people.error.halfPosition")
	case e.Lat != nil:
		return checkPosition(*e.Lat, *e.Lon)
	}
	return nil
}

// Record stores a batch whole, or not at all if an event is at fault.
func (s *People) Record(ctx context.Context, workspace int64, events []Event) (Receipt, error) {
	return s.RecordWith(ctx, workspace, events, func(*gorm.DB, Receipt) error { return nil })
}

// RecordWith is Record in one transaction with what another domain stores of the same batch.
func (s *People) RecordWith(ctx context.Context, workspace int64, events []Event, also func(*gorm.DB, Receipt) error) (receipt Receipt, err error) {
	if len(events) > MaxBatch {
		return receipt, fault.New(fault.TooLarge, "people.error.tooManyEvents", "limit", MaxBatch)
	}
	now := s.on.Now()
	for i := range events {
		if problem := events[i].check(); problem != nil {
			problem.Field = doc.Join(doc.Index("events", i), problem.Field)
			return receipt, problem
		}
	}
	err = s.change(ctx, workspace, func(tx *gorm.DB, at *state) (err error) {
		if receipt, err = addEvents(tx, at, events, now); err != nil {
			return err
		}
		return also(tx, receipt)
	})
	return receipt, err
}

func addEvents(tx *gorm.DB, at *state, events []Event, now time.Time) (receipt Receipt, err error) {
	known, err := knownKeys(tx, at.WorkspaceID, events)
	if err != nil {
		return receipt, err
	}
	var values []any
	for i, e := range events {
		var key any
		switch {
		case known[e.ID]:
			receipt.Repeated = append(receipt.Repeated, i)
			continue
		case e.At.UnixMilli() < at.cutoff(now):
			receipt.Expired++
			continue
		case e.ID != "":
			key, known[e.ID] = e.ID, true
		}
		receipt.Accepted++
		// A time to come counts as now, or a wrong clock would keep its event the newest, and within every period.
		values = append(values, at.WorkspaceID, at.next(), e.Participant, e.Name, min(e.At.UnixMilli(), now.UnixMilli()), key, e.Order, e.Item, e.Amount, e.Lat, e.Lon)
	}
	return receipt, insert(tx, "people_events", eventColumns, values)
}

// insert writes rows whose values follow one another. It passes GORM by, whose reflection would double the time.
func insert(tx *gorm.DB, table, columns string, values []any) error {
	width := strings.Count(columns, ",") + 1
	row := ",(?" + strings.Repeat(",?", width-1) + ")"
	for some := range slices.Chunk(values, valuesAtOnce/width*width) {
		statement := "INSERT INTO " + table + " (" + columns + ") VALUES " + strings.Repeat(row, len(some)/width)[1:]
		if _, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, statement, some...); err != nil {
			return err
		}
	}
	return nil
}

func knownKeys(tx *gorm.DB, workspace int64, events []Event) (map[string]bool, error) {
	var keys []string
	for _, e := range events {
		if e.ID != "" {
			keys = append(keys, e.ID)
		}
	}
	known := map[string]bool{}
	for some := range slices.Chunk(keys, valuesAtOnce) {
		var found []string
		if err := tx.Model(&eventRow{}).Where("workspace_id = ? AND event_key IN ?", workspace, some).Pluck("event_key", &found).Error; err != nil {
			return nil, err
		}
		for _, key := range found {
			known[key] = true
		}
	}
	return known, nil
}

func findEvents(query *gorm.DB) (found []eventRow, err error) {
	rows, err := query.Model(&eventRow{}).Select(eventColumns).Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var r eventRow
		if err := rows.Scan(&r.WorkspaceID, &r.Seq, &r.Participant, &r.Name, &r.AtMilli, &r.EventKey, &r.OrderID, &r.Item, &r.Amount, &r.Lat, &r.Lon); err != nil {
			return nil, err
		}
		found = append(found, r)
	}
	return found, rows.Err()
}

// eventsAfter gives up to pageRows events, in the order in which they were stored.
func eventsAfter(tx *gorm.DB, workspace, after, upTo int64) ([]eventRow, error) {
	return findEvents(tx.Where("workspace_id = ? AND seq > ? AND seq <= ?", workspace, after, upTo).Order("seq").Limit(pageRows))
}

// EventsNamed yields the retained events of a name since a moment, in the order in which they were stored.
func (s *People) EventsNamed(ctx context.Context, workspace int64, name string, since time.Time) iter.Seq2[Event, error] {
	return func(yield func(Event, error) bool) {
		at, err := readState(s.on.Store.Read(ctx), workspace)
		from := max(since.UnixMilli(), at.cutoff(s.on.Now()))
		for after := int64(0); err == nil; {
			var rows []eventRow
			rows, err = eventsAfter(s.on.Store.Read(ctx).Where("name = ?", name), workspace, after, at.Seq)
			for i := range rows {
				if after = rows[i].Seq; rows[i].AtMilli >= from && !yield(rows[i].event(), nil) {
					return
				}
			}
			if err == nil && len(rows) < pageRows {
				return
			}
		}
		yield(Event{}, err)
	}
}

// EventFilter picks events. Its zero fields pick all.
type EventFilter struct {
	Participant, Name string
	// Before is the cursor that the previous page gave.
	Before int64
	Limit  int
}

// Events lists retained events, the last to arrive first. Next is 0 on the last page.
func (s *People) Events(ctx context.Context, workspace int64, filter EventFilter) (events []Event, next int64, err error) {
	at, err := readState(s.on.Store.Read(ctx), workspace)
	if err != nil {
		return nil, 0, err
	}
	// The sum keeps the planner off the index of times, which would have to sort every event.
	query := s.on.Store.Read(ctx).Where("workspace_id = ? AND seq < ? AND at_milli + 0 >= ?", workspace, cmp.Or(filter.Before, at.Seq+1), at.cutoff(s.on.Now()))
	if filter.Participant != "" {
		query = byPerson(query)
	}
	rows, err := findEvents(query.Where(&eventRow{Participant: filter.Participant, Name: filter.Name}).Order("seq DESC").Limit(filter.Limit + 1))
	if len(rows) > filter.Limit {
		rows, next = rows[:filter.Limit], rows[filter.Limit-1].Seq
	}
	events = make([]Event, len(rows))
	for i := range rows {
		events[i] = rows[i].event()
	}
	return events, next, err
}

// eventsOf gives some people's events, in the order in which they were stored.
func eventsOf(tx *gorm.DB, workspace int64, people []string) ([]eventRow, error) {
	return findEvents(byPerson(tx).Where("workspace_id = ? AND participant IN ?", workspace, people).Order("seq"))
}

// byPerson names the index. Without statistics, SQLite would sooner walk the whole workspace in the primary key's order.
func byPerson(tx *gorm.DB) *gorm.DB {
	if db.IsMySQL(tx) {
		return tx.Table("people_events FORCE INDEX (people_events_person)")
	}
	return tx.Table("people_events INDEXED BY people_events_person")
}
