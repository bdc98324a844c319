package grab

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"waggle/internal/fault"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// barred is what keeps a customizer from every request.
func barred(who *supplier.Customizer) error {
	switch {
	case !who.IsActive():
		return fault.Of(fault.CustomizerInactive)
	case who.Supplier.Terms.Suspended:
		return fault.Of(fault.SupplierSuspended)
	}
	return nil
}

func (t *Trip) isOwnOf(who *supplier.Customizer) bool {
	return !t.Guest && t.Participant == who.Key || who.Phone != "" && samePhone(t.Wish.Phone, who.Phone)
}

// unseatable is what not even staff can overrule.
func (t *Trip) unseatable(who *supplier.Customizer) error {
	switch {
	case !t.Phase.IsOpen():
		return fault.Of(fault.RequestClosed)
	case t.isFull():
		return fault.Of(fault.Full)
	case t.Find(func(each Seat) bool { return each.IsTaken() && each.SupplierID == who.SupplierID }) != nil:
		return fault.Of(fault.CompanyHasSeat)
	case t.isOwnOf(who):
		return fault.Of(fault.OwnRequest)
	}
	return nil
}

// unreached is why the request has not come to the customizer. A dispatch passes over all of it.
func (d Desk) unreached(t *Trip, who *supplier.Customizer, now int64) error {
	// Someone whose offer was withdrawn is told why, and is like anyone else once a seat is free again.
	if t.seatOf(who, Offered) != nil || t.seatOf(who, Withdrawn) != nil && t.unseatable(who) != nil {
		return nil
	}
	_, served := who.Supplier.Serves(d.Atlas.Locate(t.Wish.To))
	switch {
	case max(now, t.CreatedMilli) < t.opensMilli(who.Supplier, who.Tier): // the node that took it in may have a clock ahead of ours
		return fault.Of(fault.TierNotOpen)
	case !served:
		return fault.Of(fault.DestinationOutOfScope)
	case !who.Supplier.Takes(t.Wish.Theme):
		return fault.Of(fault.ThemeOutOfScope)
	case t.Course.Route == supplier.Dispatch:
		return fault.Of(fault.NotOffered)
	}
	return nil
}

// coolsUntil is when someone who gave the request up may take it again, or 0.
func (t *Trip) coolsUntil(customizer int64, policy supplier.Policy) int64 {
	if last := t.Find(func(each Seat) bool { return each.CustomizerID == customizer && each.wasGivenUp() }); last != nil {
		return last.EndedMilli + policy.CoolDown.Value().Milliseconds()
	}
	return 0
}

// refusal has every check of a grab but the caps, which are accounts.
func (d Desk) refusal(t *Trip, who *supplier.Customizer, now int64) error {
	var offDuty, cooling error
	if !who.OnDuty {
		offDuty = fault.Of(fault.OffDuty)
	}
	if now < t.coolsUntil(who.ID, d.Policy) {
		cooling = fault.Of(fault.CoolingDown)
	}
	return cmp.Or(barred(who), offDuty, d.unreached(t, who, now), t.unseatable(who), cooling)
}

// Grab takes a seat from the pool, or accepts a dispatch. For someone who holds one already, it succeeds.
func (d Desk) Grab(ctx context.Context, id ledger.ID, who *supplier.Customizer) (*Trip, error) {
	holds := func(t *Trip) bool {
		return t.Find(func(each Seat) bool { return each.IsOf(who) && each.IsTaken() }) != nil
	}
	seen, err := d.Get(ctx, id)
	if err == nil && holds(seen) {
		return seen, nil
	}
	person, company := strconv.FormatInt(who.ID, 10), strconv.FormatInt(who.SupplierID, 10)
	if wait, allowed := d.trips.Limiter.Allow(ctx, "grab/"+person, int(d.Policy.Attempts), time.Minute); !allowed {
		return nil, fault.New(fault.RateLimited, "trip.error.tooManyAttempts").After(wait)
	}
	if err != nil {
		return nil, err
	}
	// What has just been read had committed, so most of a crowd is refused without waiting for the lock.
	if err := d.refusal(seen, who, d.Now().UnixMilli()); err != nil {
		return nil, err
	}
	if d.Policy.RiskScene != "" {
		if err := d.trips.Scenes.Screen(ctx, d.Actor.Workspace, d.Policy.RiskScene, who.Key, d.Origin); err != nil {
			return nil, err
		}
	}
	today := d.Now().In(d.Actor.Workspace.Zone()).Format(time.DateOnly)
	open, daily, shared := openAccount(who.WorkspaceID, who.ID), d.book().Personal("customizer", person, today), d.book().Shared("supplier", company, today)
	return d.change(ctx, seen, "grab", []ledger.Account{open, daily, shared}, func(m *move) error {
		if holds(m.Trip) {
			return errAlready
		}
		reached := func(account ledger.Account, most int64, code fault.Code) error {
			if most > 0 && m.turn.Balance(account) >= most {
				return fault.New(code, "fault."+string(code), "count", most)
			}
			return nil
		}
		err := cmp.Or(
			d.refusal(m.Trip, who, m.now), reached(daily, d.Policy.DailyCap, fault.DailyCap), reached(open, d.Policy.OpenCap, fault.OpenCap),
			reached(shared, cmp.Or(who.Supplier.Terms.DailyCap, d.Policy.SupplierCap), fault.SupplierCap),
		)
		if err != nil {
			return err
		}
		if offer := m.seatOf(who, Offered); offer != nil {
			m.take(offer, Entry{Kind: "accepted"})
		} else {
			m.take(m.addSeat(who, ByGrab, m.freeSince(who)), Entry{Kind: "grabbed"})
		}
		return errors.Join(m.turn.Move(daily, 1), m.turn.Move(shared, 1))
	})
}

// freeSince is when the customizer's board first showed the seat that is now free.
func (m *move) freeSince(who *supplier.Customizer) int64 {
	since := max(m.opensMilli(who.Supplier, who.Tier), m.CreatedMilli)
	for _, seat := range m.Seats {
		if seat.wasGivenUp() {
			since = max(since, seat.EndedMilli)
		}
	}
	return min(since, m.now)
}

func (m *move) take(seat *Seat, how Entry) {
	seat.State, seat.TakenMilli = Held, m.now
	seat.owe(m.now, m.desk.Policy.ContactWithin.Value())
	if m.Reached == 0 {
		m.WaitedMilli = max(m.now-m.CreatedMilli, 0)
	}
	how.CustomizerID, how.SupplierID = seat.CustomizerID, seat.SupplierID
	m.record(how)
	for i, other := range m.Seats {
		if other.State == Offered && other.SupplierID == seat.SupplierID {
			m.end(&m.Seats[i], Withdrawn)
		}
	}
}

// Assign gives a seat by hand, whatever the customizer's tier, scope, duty and caps.
func (d Desk) Assign(ctx context.Context, id ledger.ID, who *supplier.Customizer) (*Trip, error) {
	return d.act(ctx, id, "assign", func(m *move) error {
		if m.seatOf(who, Held) != nil {
			return errAlready
		}
		if err := cmp.Or(barred(who), m.unseatable(who)); err != nil {
			return err
		}
		m.take(m.addSeat(who, ByStaff, m.now), Entry{Kind: "assigned", Author: d.Actor.Name})
		return nil
	}, openAccount(who.WorkspaceID, who.ID))
}

// act is change for a request that has yet to be read.
func (d Desk) act(ctx context.Context, id ledger.ID, kind string, act func(*move) error, extra ...ledger.Account) (*Trip, error) {
	seen, err := d.Get(ctx, id)
	if err != nil {
		return nil, err
	}
	return d.change(ctx, seen, kind, extra, act)
}

// Decline turns a dispatch down.
func (d Desk) Decline(ctx context.Context, id ledger.ID, who *supplier.Customizer) (*Trip, error) {
	return d.act(ctx, id, "decline", func(m *move) error {
		offer := m.seatOf(who, Offered)
		if offer == nil && m.seatOf(who, Declined) != nil {
			return errAlready
		} else if offer == nil {
			return fault.Of(fault.NotOffered)
		}
		m.end(offer, Declined)
		m.record(about(*offer, "declined"))
		return nil
	})
}
