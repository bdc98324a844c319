package grab

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

var (
	// errAlready ends a change that finds its work done, which is a success.
	errAlready = errors.New("there is nothing to change")
	// errMoved ends a change that met a holder whose account it had not declared.
	errMoved = errors.New("the seats have changed hands")
)

const maxTries = 8

// seatsAccount counts the seats that are taken, up to the wanted number. Every change to the request locks it.
func seatsAccount(workspace int64, id ledger.ID) ledger.Account {
	return ledger.Book{Workspace: workspace}.Shared("trip", id.String(), "seats")
}

// openAccount counts the seats that a customizer holds in open requests.
func openAccount(workspace, customizer int64) ledger.Account {
	return ledger.Book{Workspace: workspace}.Personal("customizer", strconv.FormatInt(customizer, 10), "open")
}

// move is one change to a request. It works on a copy, so a refusal leaves nothing behind.
type move struct {
	*Trip
	desk Desk
	turn *ledger.Turn
	now  int64
}

// change runs act on the request as it stands under its lock. Seen is a recent reading, which says whose
// accounts to declare, and extra are any others that act moves.
func (d Desk) change(ctx context.Context, seen *Trip, kind string, extra []ledger.Account, act func(*move) error) (*Trip, error) {
	seats := seatsAccount(seen.WorkspaceID, seen.ID)
	// The batch shares the loaded request, so each operation in it starts from what the one before left.
	loader := ledger.Loader{Account: seats, Rows: func(tx *gorm.DB, _ ledger.State, _ int) (any, error) { return load(tx, seen.WorkspaceID, seen.ID) }}
	for range maxTries {
		accounts := append([]ledger.Account{seats}, extra...)
		for _, seat := range seen.Seats {
			if seat.State == Held {
				accounts = append(accounts, openAccount(seen.WorkspaceID, seat.CustomizerID))
			}
		}
		var result Trip
		_, err := d.trips.Ledger.Do(ledger.Op{
			Book: d.book(), Kind: "trip." + kind, Target: seen.ID.String(), At: d.Now(), Accounts: accounts, Loaders: []ledger.Loader{loader},
			Decide: func(turn *ledger.Turn) ([]byte, error) {
				stored := turn.Loaded(seats).(*Trip)
				result = *stored
				after := *stored
				after.Seats = slices.Clone(stored.Seats)
				m := &move{&after, d, turn, turn.Now.UnixMilli()}
				if err := act(m); err != nil {
					return nil, err
				}
				if err := m.store(stored, accounts); err != nil {
					return nil, err
				}
				*stored, result = after, after
				return nil, nil
			},
		})
		switch {
		case err == nil:
			d.trips.Changed(ctx, seen.WorkspaceID)
			return &result, nil
		case errors.Is(err, errAlready):
			return &result, nil
		case !errors.Is(err, errMoved):
			return nil, err
		}
		seen = &result
	}
	return nil, fault.Of(fault.Busy)
}

// settle derives what follows from the seats of an open request.
func (m *move) settle() {
	if m.Phase.IsOpen() {
		switch held := m.In(Held) != nil; {
		case m.Find(func(each Seat) bool { return each.State == Held && each.Revision > 0 }) != nil:
			m.Phase = Planned
		case held:
			m.Phase = Grabbed
		case m.Phase == Grabbed || m.Phase == Planned: // its last holder has gone, so the wait starts again
			m.Phase, m.Course.DispatchMilli = Waiting, m.now+m.desk.Policy.GrabWithin.Value().Milliseconds()
		case m.Phase == Waiting && m.Course.DispatchMilli == 0 && m.In(Offered) == nil:
			m.Phase = Raised
			m.record(Entry{Kind: "raised"})
		}
		if m.In(Held) != nil {
			m.Course.DispatchMilli = 0
		}
	}
	for i, seat := range m.Seats {
		if seat.State == Offered && (m.isFull() || !m.Phase.IsOpen()) {
			m.end(&m.Seats[i], Withdrawn)
		}
	}
	m.Reached = max(m.Reached, slices.Index(Stages(), m.Phase))
}

// store moves the accounts by what has changed since before, and writes the rows.
func (m *move) store(before *Trip, declared []ledger.Account) error {
	m.settle()
	open := map[int64]int64{}
	for i, trip := range []*Trip{before, m.Trip} {
		for _, seat := range trip.Seats {
			if seat.State == Held {
				open[seat.CustomizerID] += int64(2*i - 1)
			}
		}
	}
	for customizer, delta := range open {
		if account := openAccount(m.WorkspaceID, customizer); delta != 0 && !slices.Contains(declared, account) {
			return errMoved
		} else if delta != 0 {
			if err := m.turn.Move(account, delta); err != nil {
				return err
			}
		}
	}
	if err := m.turn.Move(seatsAccount(m.WorkspaceID, m.ID), int64(len(m.Taken())-len(before.Taken()))); err != nil {
		return err
	}
	for i, seat := range m.Seats {
		if i >= len(before.Seats) || seat != before.Seats[i] {
			m.storeSeat(seat)
		}
	}
	course, err := json.Marshal(m.Course)
	m.turn.Exec("UPDATE trip_requests SET course = ?, phase = ?, listed = ?, due_milli = ?, reached = ?, waited_milli = ? WHERE id = ?",
		string(course), string(m.Phase), m.isListed(), m.dueMilli(), int64(m.Reached), m.WaitedMilli, int64(m.ID))
	return err
}

func (m *move) storeSeat(s Seat) {
	m.turn.Exec(`REPLACE INTO trip_seats (trip_id, number, workspace_id, customizer_id, supplier_id, state, via, offered_milli, taken_milli,
		contacted_milli, ended_milli, remind_milli, due_milli, revision, changes_asked, stars, notes) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		int64(s.TripID), s.Number, s.WorkspaceID, s.CustomizerID, s.SupplierID, string(s.State), s.Via, s.OfferedMilli, s.TakenMilli,
		s.ContactedMilli, s.EndedMilli, s.RemindMilli, s.DueMilli, s.Revision, s.ChangesAsked, s.Stars, s.Notes)
}

// addSeat's result is valid until the next seat is added.
func (m *move) addSeat(who *supplier.Customizer, via string, offeredMilli int64) *Seat {
	m.Seats = append(m.Seats, Seat{
		TripID: m.ID, Number: int64(len(m.Seats) + 1), WorkspaceID: m.WorkspaceID, CustomizerID: who.ID, SupplierID: who.SupplierID, Via: via, OfferedMilli: offeredMilli,
	})
	return &m.Seats[len(m.Seats)-1]
}

// owe sets a deadline, with a reminder when a quarter of the time is left.
func (s *Seat) owe(fromMilli int64, within time.Duration) {
	s.DueMilli = fromMilli + within.Milliseconds()
	s.RemindMilli = s.DueMilli - within.Milliseconds()/4
}

func (m *move) end(seat *Seat, state SeatState) {
	seat.State, seat.EndedMilli, seat.RemindMilli, seat.DueMilli = state, cmp.Or(seat.EndedMilli, m.now), 0, 0
}

// close ends the request, and tells whoever still holds a seat.
func (m *move) close(phase Phase, why Entry) {
	m.Phase, m.Course.Reported = phase, false
	m.record(why)
	for i, seat := range m.Seats {
		if seat.State == Held {
			m.end(&m.Seats[i], Closed)
			m.record(about(seat, "closed"))
		}
	}
}
