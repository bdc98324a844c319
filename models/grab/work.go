package grab

import (
	"context"

	"waggle/internal/fault"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// holding runs act on the seat that the customizer holds. A seat that ended as done makes it a repeat, and a success.
func (d Desk) holding(ctx context.Context, id ledger.ID, who *supplier.Customizer, kind string, done SeatState, act func(*move, *Seat) error, extra ...ledger.Account) (*Trip, error) {
	return d.act(ctx, id, kind, func(m *move) error {
		switch last := m.Find(func(each Seat) bool { return each.IsOf(who) && each.TakenMilli != 0 }); {
		case last != nil && last.State == Held:
			return act(m, last)
		case last != nil && last.State == done:
			return errAlready
		case last != nil && !m.Phase.IsOpen():
			return fault.Of(fault.RequestClosed)
		}
		return fault.Of(fault.NoSeat)
	}, extra...)
}

// MaxNotes and MaxRevisions bound what one seat adds to a timeline. A bound on the whole would let a holder shut the others out.
const MaxNotes, MaxRevisions = 200, 50

func (s *Seat) countNote() error {
	if s.Notes++; s.Notes > MaxNotes {
		return fault.New(fault.LimitReached, "trip.error.tooManyNotes", "limit", MaxNotes)
	}
	return nil
}

// Contact adds to the contact log. The first entry meets the contact deadline, and the plan's comes next.
func (d Desk) Contact(ctx context.Context, id ledger.ID, who *supplier.Customizer, note string) (*Trip, error) {
	return d.holding(ctx, id, who, "contact", "", func(m *move, seat *Seat) error {
		if seat.ContactedMilli == 0 {
			seat.ContactedMilli = m.now
			seat.owe(m.now, d.Policy.PlanWithin.Value())
		}
		m.record(about(*seat, "contacted").saying(note))
		return seat.countNote()
	})
}

// Release gives the seat up.
func (d Desk) Release(ctx context.Context, id ledger.ID, who *supplier.Customizer, note string) (*Trip, error) {
	return d.holding(ctx, id, who, "release", Released, func(m *move, seat *Seat) error {
		m.giveUp(seat, Released, note)
		return nil
	})
}

// Report gives the seat up at no cost to the scorecard, and asks staff to look at the request.
func (d Desk) Report(ctx context.Context, id ledger.ID, who *supplier.Customizer, note string) (*Trip, error) {
	if note == "" {
		return nil, fault.InField("note", "field.error.required")
	}
	return d.holding(ctx, id, who, "report", Reported, func(m *move, seat *Seat) error {
		m.Course.Reported = true
		m.giveUp(seat, Reported, note)
		return nil
	})
}

// giveUp puts the seat back in the pool, also that of a request which was dispatched.
func (m *move) giveUp(seat *Seat, state SeatState, note string) {
	m.end(seat, state)
	m.record(about(*seat, string(state)).saying(note))
	if m.Course.Route == supplier.Dispatch {
		m.Course.Route, m.Course.Announced = supplier.Pool, 0
		for tier, delay := range m.desk.Policy.Delays() {
			m.Course.OpensMilli[tier] = m.now + delay.Milliseconds()
		}
	} else {
		m.Course.Announced = 0 // those who are away hear of it again
	}
}

// HandOver passes the seat to a colleague, with its plans and its deadline.
func (d Desk) HandOver(ctx context.Context, id ledger.ID, who, to *supplier.Customizer) (*Trip, error) {
	if to.SupplierID != who.SupplierID || to.ID == who.ID {
		return nil, fault.InField("to", "trip.error.noColleague")
	}
	open := openAccount(to.WorkspaceID, to.ID)
	return d.holding(ctx, id, who, "handOver", "", func(m *move, seat *Seat) error {
		switch most := d.Policy.OpenCap; {
		case !to.IsActive():
			return fault.InField("to", "trip.error.noColleague")
		case m.isOwnOf(to):
			return fault.Of(fault.OwnRequest)
		case most > 0 && m.turn.Balance(open) >= most:
			return fault.New(fault.OpenCap, "trip.error.colleagueBusy", "name", to.Name)
		}
		seat.CustomizerID, seat.Via = to.ID, ByHandover
		entry := about(*seat, "handedOver")
		entry.Author = who.Name
		m.record(entry)
		return seat.countNote()
	}, open)
}

// clearReports counts them as releases, or reporting would be a free way to collect phone numbers.
func (m *move) clearReports() {
	m.Course.Reported = false
	for i, seat := range m.Seats {
		if seat.State == Reported {
			m.end(&m.Seats[i], Released)
		}
	}
}

// Judge ends a report. A fake is closed, and costs none of its customizers anything.
func (d Desk) Judge(ctx context.Context, id ledger.ID, fake bool) (*Trip, error) {
	return d.act(ctx, id, "judge", func(m *move) error {
		switch {
		case m.Phase == Fake, !fake && !m.Course.Reported:
			return errAlready
		case !fake:
			m.clearReports()
			m.record(Entry{Kind: "cleared", Author: d.Actor.Name})
			return nil
		case m.In(Won) != nil:
			return fault.Of(fault.RequestClosed)
		}
		m.close(Fake, Entry{Kind: "fake", Author: d.Actor.Name})
		for i, seat := range m.Seats {
			if seat.State == Released || seat.State == Missed {
				m.end(&m.Seats[i], Closed)
			}
		}
		return nil
	})
}
