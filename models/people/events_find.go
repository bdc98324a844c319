package people

import (
	"cmp"
	"context"
	"iter"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
)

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
