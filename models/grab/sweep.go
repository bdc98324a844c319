package grab

import (
	"context"
	"errors"

	"golang.org/x/sync/errgroup"

	"waggle/models/identity"
	"waggle/models/supplier"
)

const (
	sweptAtOnce = 500
	// sweepers wait for the ledger side by side, and so share its transactions.
	sweepers = 16
)

// Sweep does what the clock has made due, however long ago. Any number of nodes may run it at once.
func (s *Trips) Sweep(ctx context.Context) error {
	for {
		due, err := withSeats(s.Store.Read(ctx), s.Store.Read(ctx).Where("due_milli BETWEEN 1 AND ?", s.Now().UnixMilli()).Order("due_milli").Limit(sweptAtOnce))
		var group errgroup.Group
		group.SetLimit(sweepers)
		for _, trip := range due {
			group.Go(func() error { return s.sweep(ctx, trip) })
		}
		if err = errors.Join(err, group.Wait()); err != nil || len(due) < sweptAtOnce {
			return err
		}
	}
}

func (s *Trips) sweep(ctx context.Context, seen *Trip) error {
	d, err := s.Desk(ctx, identity.System(identity.Workspace{ID: seen.WorkspaceID}))
	if err != nil {
		return err
	}
	var ranked []Match
	if at := seen.Course.DispatchMilli; at != 0 && at <= s.Now().UnixMilli() {
		if ranked, err = d.Rank(ctx, seen); err != nil {
			return err
		}
	}
	_, err = d.change(ctx, seen, "tick", nil, func(m *move) error {
		if due := m.dueMilli(); due == 0 || due > m.now {
			return errAlready
		}
		m.tick(ranked)
		return nil
	})
	return err
}

// tick brings an open request up to the present. It dispatches only if it is given a ranking, even an empty one.
func (m *move) tick(ranked []Match) {
	if m.now >= m.Course.EndsMilli {
		m.close(Expired, Entry{Kind: "expired"})
		return
	}
	for i := range m.Seats {
		switch seat := &m.Seats[i]; {
		case seat.DueMilli == 0:
		case m.now >= seat.DueMilli && seat.State == Offered:
			m.end(seat, Ignored)
			m.record(about(*seat, "ignored"))
		case m.now >= seat.DueMilli:
			m.giveUp(seat, Missed, "")
		case seat.RemindMilli != 0 && m.now >= seat.RemindMilli:
			entry := about(*seat, "remindedToPlan")
			if seat.ContactedMilli == 0 {
				entry.Kind = "remindedToCall"
			}
			seat.RemindMilli, entry.Amount = 0, seat.DueMilli
			m.record(entry)
		}
	}
	for course := &m.Course; course.Announced < supplier.Tiers && m.now >= course.OpensMilli[course.Announced]; {
		if course.Announced++; !m.isFull() {
			m.record(Entry{Kind: "opened", Amount: int64(course.Announced)})
		}
	}
	if at := m.Course.DispatchMilli; at != 0 && m.now >= at && ranked != nil {
		m.dispatch(ranked)
	}
}

// dispatch offers the request to the best customizer of each of the best suppliers that have had no part in it.
func (m *move) dispatch(ranked []Match) {
	policy := m.desk.Policy
	left := max(policy.DispatchTo, m.Wish.Wanted)
	m.Course.DispatchMilli = 0
	for _, match := range ranked {
		who := match.Customizer
		if left == 0 || !match.InScope || !who.OnDuty || policy.OpenCap > 0 && match.Workload >= policy.OpenCap ||
			m.Find(func(each Seat) bool { return each.SupplierID == who.SupplierID }) != nil {
			continue
		}
		offer := m.addSeat(who, ByDispatch, m.now)
		offer.State, offer.DueMilli = Offered, m.now+policy.AcceptWithin.Value().Milliseconds()
		entry := about(*offer, "dispatched")
		entry.Amount = offer.DueMilli
		m.record(entry)
		left--
	}
}
