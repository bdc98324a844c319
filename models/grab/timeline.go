package grab

import (
	"context"
	"encoding/json"
	"time"

	"waggle/models/ledger"
)

// Entry is one line of a request's timeline. The string "trip.entry.<kind>" words it, and "trip.<kind>" is its event.
type Entry struct {
	ID           ledger.ID `json:"-"`
	WorkspaceID  int64     `json:"-"`
	TripID       ledger.ID `json:"-"`
	Step         int64     `json:"-"`
	Kind         string    `json:"kind"`
	AtMilli      int64     `json:"-"`
	CustomizerID int64     `json:"-"`
	SupplierID   int64     `json:"-"`
	// Author is who did it, where that is not the customizer or the traveller.
	Author string `json:"by,omitempty"`
	Note   string `json:"note,omitempty"`
	// Amount is a tier, a price, a number of stars or a deadline, as Kind says.
	Amount int64 `json:"amount,omitempty"`

	// data goes only into the event.
	data any
}

// TableName is GORM's hook.
func (Entry) TableName() string { return entriesTable.Name }

// At is when it happened.
func (e Entry) At() time.Time { return time.UnixMilli(e.AtMilli).UTC() }

var entriesTable = &ledger.Table{Name: "trip_entries", Columns: []string{
	"id", "workspace_id", "trip_id", "step", "kind", "at_milli", "customizer_id", "supplier_id", "author", "note", "amount",
}}

// Public is the entry for someone who may see no contacts.
func (e Entry) Public() Entry { return e.saying(hideContacts(e.Note)) }

func about(seat Seat, kind string) Entry {
	return Entry{Kind: kind, CustomizerID: seat.CustomizerID, SupplierID: seat.SupplierID}
}

func (e Entry) saying(note string) Entry {
	e.Note = note
	return e
}

// record adds to the timeline, and emits an event whose subject is the request, then any supplier and customizer.
func (m *move) record(e Entry) {
	m.Course.Steps++
	m.turn.Insert(entriesTable, int64(m.turn.NewID()), m.WorkspaceID, int64(m.ID), m.Course.Steps, e.Kind, m.now, e.CustomizerID, e.SupplierID, e.Author, e.Note, e.Amount)
	event := ledger.Event{
		Name: "trip." + e.Kind, Subject: m.ID.String(), Amount: e.Amount,
		Holder: m.Traveller().Holder(m.WorkspaceID), Participant: m.Participant, Guest: m.Guest,
	}
	if e.CustomizerID != 0 {
		event.Subject += "/" + m.desk.SupplierByID(e.SupplierID).Slug + "/" + m.desk.CustomizerByID(e.CustomizerID).Key
	}
	if e.data != nil {
		event.Data, _ = json.Marshal(e.data) // wishes and plans hold only text and numbers
	}
	m.turn.Emit(event)
}

// Timeline is all that has happened to the request, oldest first.
func (d Desk) Timeline(ctx context.Context, trip *Trip) (entries []Entry, err error) {
	err = d.trips.Store.Read(ctx).Where("trip_id = ?", trip.ID).Order("step").Find(&entries).Error
	return entries, err
}

// IsFor reports whether a supplier's people may read the entry: it is their own, or tells nothing of a rival.
func (e Entry) IsFor(supplier int64) bool {
	return e.SupplierID == supplier || e.Kind == "submitted" || e.Kind == "cancelled" || e.Kind == "expired"
}

// IsForTraveller leaves out routing, deadlines and customizers' notes.
func (e Entry) IsForTraveller() bool {
	switch e.Kind {
	case "submitted", "grabbed", "accepted", "assigned", "planned", "changesAsked", "confirmed", "paid", "rated", "cancelled", "expired":
		return true
	}
	return false
}
