package grab

import (
	"context"
	"slices"

	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
)

// Own is Get for a traveller, to whom anyone else's request does not exist.
func (d Desk) Own(ctx context.Context, id ledger.ID, who identity.Participant) (*Trip, error) {
	found, err := d.Get(ctx, id)
	if err == nil && found.Traveller() != who {
		return nil, fault.Of(fault.NotFound)
	}
	return found, err
}

// planned is the seat with that number, if the traveller can still answer its plan.
func (m *move) planned(number int64) (*Seat, error) {
	seat := m.Find(func(each Seat) bool { return each.Number == number && each.State == Held && each.Revision > 0 })
	switch {
	case !m.Phase.IsOpen():
		return nil, fault.Of(fault.RequestClosed)
	case seat == nil:
		return nil, fault.New(fault.Conflict, "trip.error.noPlan")
	}
	return seat, nil
}

// AskChanges sends a note to one seat's customizer. Their plan stands until they revise it, or miss the deadline for that.
func (d Desk) AskChanges(ctx context.Context, id ledger.ID, number int64, note string) (*Trip, error) {
	if note == "" {
		return nil, fault.InField("note", "field.error.required")
	}
	return d.act(ctx, id, "askChanges", func(m *move) error {
		seat, err := m.planned(number)
		if err != nil {
			return err
		}
		if !seat.ChangesAsked {
			seat.ChangesAsked = true
			seat.owe(m.now, d.Policy.PlanWithin.Value())
		}
		m.record(about(*seat, "changesAsked").saying(note))
		return seat.countNote()
	})
}

// Confirm chooses one plan and closes the request. The revision is the one that the traveller saw, so a price cannot change under them.
func (d Desk) Confirm(ctx context.Context, id ledger.ID, number, revision int64) (*Trip, error) {
	chosen, err := d.plan(ctx, id, number, revision)
	if fault.Is(err, fault.NotFound) {
		return nil, fault.New(fault.Conflict, "trip.error.noPlan")
	} else if err != nil {
		return nil, err
	}
	return d.act(ctx, id, "confirm", func(m *move) error {
		if won := m.In(Won); won != nil && won.Number == number && won.Revision == revision {
			return errAlready
		}
		seat, err := m.planned(number)
		if err != nil {
			return err
		}
		if seat.Revision != revision {
			return fault.New(fault.Conflict, "trip.error.revised")
		}
		m.Phase, m.Course.Reported = Confirmed, false
		m.end(seat, Won)
		entry := about(*seat, "confirmed").saying(chosen.Proposal.Title)
		entry.Amount, entry.data = int64(chosen.Proposal.Price), chosen.Proposal
		m.record(entry)
		for i, other := range m.Seats {
			if other.State == Held {
				m.end(&m.Seats[i], Lost)
				m.record(about(other, "lost"))
			}
		}
		return nil
	})
}

// Cancel ends a request that has not been paid. By is empty for the traveller.
func (d Desk) Cancel(ctx context.Context, id ledger.ID, by, note string) (*Trip, error) {
	return d.act(ctx, id, "cancel", func(m *move) error {
		if m.Phase == Cancelled {
			return errAlready
		} else if !m.Phase.IsOpen() && m.Phase != Confirmed {
			return fault.Of(fault.RequestClosed)
		}
		m.close(Cancelled, Entry{Kind: "cancelled", Author: by, Note: note})
		if won := m.In(Won); won != nil {
			m.end(won, Closed)
			m.record(about(*won, "closed"))
		}
		return nil
	})
}

// Rate scores the confirmed plan's customizer, from 1 to 5, once.
func (d Desk) Rate(ctx context.Context, id ledger.ID, stars int64, note string) (*Trip, error) {
	return d.act(ctx, id, "rate", func(m *move) error {
		won := m.In(Won)
		switch {
		case won == nil:
			return fault.New(fault.Conflict, "trip.error.unconfirmed")
		case won.Stars == stars:
			return errAlready
		case won.Stars != 0:
			return fault.New(fault.Conflict, "trip.error.rated")
		}
		won.Stars = stars
		entry := about(*won, "rated").saying(note)
		entry.Amount = stars
		m.record(entry)
		return nil
	})
}

// MarkPaid is the host's report that the confirmed plan was paid, under its own order.
func (d Desk) MarkPaid(ctx context.Context, id ledger.ID, order string) (*Trip, error) {
	return d.act(ctx, id, "pay", func(m *move) error {
		switch {
		case m.Phase == Paid && slices.Contains([]string{"", m.Course.Order}, order):
			return errAlready
		case m.Phase == Paid:
			return fault.New(fault.Conflict, "trip.error.paid", "order", m.Course.Order)
		case m.Phase != Confirmed:
			return fault.New(fault.Conflict, "trip.error.unconfirmed")
		}
		m.Phase, m.Course.Order = Paid, order
		m.record(about(*m.In(Won), "paid").saying(order))
		return nil
	})
}
