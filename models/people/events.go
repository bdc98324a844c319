package people

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"gorm.io/gorm"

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
