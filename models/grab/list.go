package grab

import (
	"context"
	"io"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/sheet"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// withSeats runs a query for requests, and then reads their seats through tx.
func withSeats(tx, query *gorm.DB) (trips []*Trip, err error) {
	if err := query.Omit("words").Find(&trips).Error; err != nil {
		return nil, err
	}
	for some := range slices.Chunk(trips, 500) {
		byID, ids := make(map[ledger.ID]*Trip, len(some)), make([]int64, len(some))
		for i, trip := range some {
			byID[trip.ID], ids[i] = trip, int64(trip.ID)
		}
		var seats []Seat
		if err := tx.Where("trip_id IN ?", ids).Order("trip_id, number").Find(&seats).Error; err != nil {
			return nil, err
		}
		for _, seat := range seats {
			byID[seat.TripID].Seats = append(byID[seat.TripID].Seats, seat)
		}
	}
	return trips, nil
}

func load(tx *gorm.DB, workspace int64, id ledger.ID) (*Trip, error) {
	found, err := withSeats(tx, tx.Where("id = ? AND workspace_id = ?", id, workspace))
	if err != nil {
		return nil, err
	} else if len(found) == 0 {
		return nil, fault.Of(fault.NotFound)
	}
	return found[0], nil
}

// Get reads one request. Its seats may be a moment newer than the rest.
func (d Desk) Get(ctx context.Context, id ledger.ID) (*Trip, error) {
	return load(d.trips.Store.Read(ctx), d.Actor.Workspace.ID, id)
}

// Filter narrows a list, newest first. Its zero values leave everything in, but for Limit.
type Filter struct {
	Phases    []Phase
	Traveller identity.Participant
	// Search finds an id, a place, a participant or, for those who may see it, a phone number's digits.
	Search string
	// Reported keeps the requests whose report staff have yet to judge.
	Reported bool
	// SupplierID and CustomizerID keep those in which they have a seat in one of States.
	SupplierID, CustomizerID int64
	States                   []SeatState
	Before                   ledger.ID
	Limit                    int
	// OldestFirst is for a single page.
	OldestFirst bool
}

// List reads one page of requests.
func (d Desk) List(ctx context.Context, filter Filter) ([]*Trip, error) {
	tx, workspace := d.trips.Store.Read(ctx), d.Actor.Workspace.ID
	query := tx.Where("workspace_id = ?", workspace)
	if len(filter.Phases) > 0 {
		query = query.Where("phase IN ?", filter.Phases)
	}
	if filter.Traveller.ID != "" {
		query = query.Where("holder = ?", filter.Traveller.Holder(workspace))
	}
	if id, err := ledger.ParseID(filter.Search); err == nil && id.Milli() > firstIDMilli {
		query = query.Where("id = ?", id)
	} else if d.Actor.Can(identity.ManageTrips) {
		query = db.Containing(query, filter.Search, "words", "phone")
	} else {
		query = db.Containing(query, filter.Search, "words")
	}
	if filter.Reported {
		query = query.Where("id IN (?) AND course LIKE ?", tx.Model(&Seat{}).Select("trip_id").Where("workspace_id = ? AND state = ?", workspace, Reported), `%"reported":true%`)
	}
	if filter.SupplierID != 0 {
		seats := tx.Model(&Seat{}).Select("trip_id").Where("supplier_id = ? AND state IN ?", filter.SupplierID, filter.States)
		if filter.CustomizerID != 0 {
			seats = seats.Where("customizer_id = ?", filter.CustomizerID)
		}
		query = query.Where("id IN (?)", seats)
	}
	if filter.Before != 0 {
		query = query.Where("id < ?", filter.Before)
	}
	return withSeats(tx, query.Order(clause.OrderByColumn{Column: clause.Column{Name: "id"}, Desc: !filter.OldestFirst}).Limit(filter.Limit))
}

// firstIDMilli tells an id from a word such as "Wuhan", which also reads as one, from the first seconds of the ids' era.
var firstIDMilli = ledger.ID(1 << 55).Milli()

// Export writes the requests that pass the filter as CSV. Contacts are left out unless the actor manages trips.
func (d Desk) Export(ctx context.Context, out io.Writer, filter Filter) error {
	header := []string{"id", "submitted", "phase", "participant", "theme", "from", "to", "departs", "returns", "travellers", "budget", "phone", "seats", "winner", "order"}
	return sheet.WritePages(out, header, func(after ledger.ID) (rows [][]string, last ledger.ID, err error) {
		filter.Before, filter.Limit = after, sheet.PageRows
		trips, err := d.List(ctx, filter)
		for _, t := range trips {
			wish, winner := d.WishFor(t), ""
			if won := t.In(Won); won != nil {
				winner = d.SupplierByID(won.SupplierID).Slug
			}
			last, rows = t.ID, append(rows, []string{
				t.ID.String(), t.Created().Format(time.RFC3339), string(t.Phase), t.Participant, wish.Theme, wish.From, wish.To, wish.Departs, wish.Returns,
				strconv.FormatInt(wish.Travellers, 10), strconv.FormatInt(int64(wish.Total()), 10), wish.Phone, strconv.Itoa(len(t.Taken())), winner, t.Course.Order,
			})
		}
		return rows, last, err
	})
}

// WishFor is the wish as the desk's member of staff or key may see it.
func (d Desk) WishFor(t *Trip) Wish {
	if d.Actor.Can(identity.ManageTrips) {
		return t.Wish
	}
	return t.Wish.Public()
}
