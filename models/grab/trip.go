package grab

import (
	"slices"
	"time"

	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// Phase is how far a request has come. The string "trip.phase.<phase>" names it.
type Phase string

// The first four are open.
const (
	Waiting   Phase = "waiting"
	Raised    Phase = "raised"
	Grabbed   Phase = "grabbed"
	Planned   Phase = "planned"
	Confirmed Phase = "confirmed"
	Paid      Phase = "paid"
	Cancelled Phase = "cancelled"
	Expired   Phase = "expired"
	Fake      Phase = "fake"
)

// Phases lists them all, in order.
func Phases() []Phase {
	return []Phase{Waiting, Raised, Grabbed, Planned, Confirmed, Paid, Cancelled, Expired, Fake}
}

// Stages are the phases of the funnel. Trip.Reached is a place among them.
func Stages() []Phase { return []Phase{Waiting, Grabbed, Planned, Confirmed, Paid} }

// IsOpen reports whether seats can still be taken and plans sent.
func (p Phase) IsOpen() bool { return p == Waiting || p == Raised || p == Grabbed || p == Planned }

// Course is how a request finds its customizers. Its JSON is a stored format.
type Course struct {
	Route string `json:"route"`
	// OpensMilli is when each tier sees it. Announced counts the tiers whose opening has been reported.
	OpensMilli [supplier.Tiers]int64 `json:"opens"`
	Announced  int                   `json:"announced"`
	// Early opens it to small suppliers together with tier 1.
	Early bool `json:"early,omitempty"`
	// DispatchMilli is when it is dispatched unless someone holds a seat, and 0 once it has been.
	DispatchMilli int64 `json:"dispatch,omitempty"`
	// EndsMilli is the end of the day of departure.
	EndsMilli int64 `json:"ends"`
	// Reported is set from a report of a fake until staff have looked at it.
	Reported bool `json:"reported,omitempty"`
	// Groups are the traveller's, as they were when they asked.
	Groups []string `json:"groups,omitempty"`
	// Steps counts the timeline's entries, and so rises with every change.
	Steps int64 `json:"steps"`
	// Order is the host's, once it has reported the payment.
	Order string `json:"order,omitempty"`
}

// Trip is one request.
type Trip struct {
	ID          ledger.ID
	WorkspaceID int64
	Participant string
	Guest       bool
	Wish        Wish   `gorm:"serializer:json"`
	Course      Course `gorm:"serializer:json"`
	Phase       Phase
	// Reached is the furthest of Stages that it has been in.
	Reached      int
	CreatedMilli int64
	// WaitedMilli is how long it took until the first seat was taken.
	WaitedMilli int64

	// Seats has every seat that was ever offered or taken, by number.
	Seats []Seat `gorm:"-"`
}

// TableName is GORM's hook.
func (Trip) TableName() string { return tripsTable.Name }

var tripsTable = &ledger.Table{Name: "trip_requests", Columns: []string{
	"id", "workspace_id", "holder", "participant", "guest", "digest", "words", "phone", "wish", "course", "phase", "listed", "due_milli", "reached", "created_milli", "waited_milli",
}}

// Traveller is who asked.
func (t *Trip) Traveller() identity.Participant {
	return identity.Participant{ID: t.Participant, Guest: t.Guest}
}

// Created is when they asked.
func (t *Trip) Created() time.Time { return time.UnixMilli(t.CreatedMilli).UTC() }

// SeatState is what has become of a seat. The string "trip.seat.<state>" names it.
type SeatState string

// A dispatch is a seat that is Offered. It takes no room until it is accepted.
const (
	Offered  SeatState = "offered"
	Declined SeatState = "declined"
	// Ignored is an offer that ran out of time, and Withdrawn one that was no longer needed.
	Ignored   SeatState = "ignored"
	Withdrawn SeatState = "withdrawn"
	Held      SeatState = "held"
	Released  SeatState = "released"
	Missed    SeatState = "missed"
	Reported  SeatState = "reported"
	Won       SeatState = "won"
	Lost      SeatState = "lost"
	// Closed is a seat whose request was cancelled, ran out or was found to be fake.
	Closed SeatState = "closed"
)

// How a seat came to its customizer.
const (
	ByGrab     = "grab"
	ByDispatch = "dispatch"
	ByStaff    = "staff"
	ByHandover = "handover"
)

// Seat is one supplier's part in a request.
type Seat struct {
	TripID                                ledger.ID
	Number                                int64
	WorkspaceID, CustomizerID, SupplierID int64
	State                                 SeatState
	Via                                   string
	// OfferedMilli is when the customizer could first have taken it.
	OfferedMilli, TakenMilli, ContactedMilli, EndedMilli int64
	// RemindMilli and DueMilli are for what is owed next: an answer, a contact or a plan. They are 0 when nothing is.
	RemindMilli, DueMilli int64
	// Revision is that of the latest plan, and 0 before the first.
	Revision     int64
	ChangesAsked bool
	Stars        int64
	// Notes counts its contacts, handovers and requests for changes.
	Notes int64
}

// TableName is GORM's hook.
func (Seat) TableName() string { return "trip_seats" }

// IsTaken reports whether the seat counts among the wanted number.
func (s Seat) IsTaken() bool { return s.State == Held || s.State == Won || s.State == Lost }

// ShowsContact reports whether its holder may see the traveller's details.
func (s Seat) ShowsContact() bool { return s.State == Held || s.State == Won }

func (s Seat) wasGivenUp() bool {
	return s.State == Released || s.State == Missed || s.State == Reported
}

// IsOf is false for someone who has since moved to another supplier.
func (s Seat) IsOf(who *supplier.Customizer) bool {
	return s.CustomizerID == who.ID && s.SupplierID == who.SupplierID
}

// Taken lists the seats that count among the wanted number.
func (t *Trip) Taken() []Seat {
	return slices.DeleteFunc(slices.Clone(t.Seats), func(each Seat) bool { return !each.IsTaken() })
}

// Find is the latest seat that fits, or nil.
func (t *Trip) Find(fits func(Seat) bool) *Seat {
	for i, each := range slices.Backward(t.Seats) {
		if fits(each) {
			return &t.Seats[i]
		}
	}
	return nil
}

func (t *Trip) seatOf(who *supplier.Customizer, state SeatState) *Seat {
	return t.Find(func(each Seat) bool { return each.IsOf(who) && each.State == state })
}

// In is the latest seat in that state, or nil.
func (t *Trip) In(state SeatState) *Seat {
	return t.Find(func(each Seat) bool { return each.State == state })
}

func (t *Trip) isFull() bool { return int64(len(t.Taken())) >= t.Wish.Wanted }

// isListed reports whether anyone's board may show it.
func (t *Trip) isListed() bool {
	return t.Phase.IsOpen() && !t.isFull() && (t.Course.Route == supplier.Pool || t.In(Offered) != nil)
}

// tierOf is the tier together with which a tier of the supplier sees the request.
func (t *Trip) tierOf(of *supplier.Supplier, tier int64) int64 {
	if t.Course.Early && of.Terms.Small {
		return 1
	}
	return tier
}

func (t *Trip) opensMilli(of *supplier.Supplier, tier int64) int64 {
	return t.Course.OpensMilli[t.tierOf(of, tier)-1]
}

// dueMilli is when the clock next changes something, or 0.
func (t *Trip) dueMilli() int64 {
	if !t.Phase.IsOpen() {
		return 0
	}
	times := []int64{t.Course.EndsMilli, t.Course.DispatchMilli}
	if t.Course.Announced < supplier.Tiers {
		times = append(times, t.Course.OpensMilli[t.Course.Announced])
	}
	for _, seat := range t.Seats {
		times = append(times, seat.RemindMilli, seat.DueMilli)
	}
	return slices.Min(slices.DeleteFunc(times, func(milli int64) bool { return milli == 0 }))
}
