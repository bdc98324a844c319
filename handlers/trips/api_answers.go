package trips

import (
	"time"

	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

type (
	request struct {
		ID          ledger.ID `json:"id"`
		Participant string    `json:"participant"`
		Guest       bool      `json:"guest,omitempty"`
		grab.Wish
		Phase     grab.Phase `json:"phase" doc:"waiting, raised, grabbed, planned, confirmed, paid, cancelled, expired or fake."`
		Route     string     `json:"route" doc:"pool or dispatch."`
		Submitted time.Time  `json:"submitted"`
		Reported  bool       `json:"reported,omitempty" doc:"A customizer has reported it as a fake, and staff have yet to judge."`
		Order     string     `json:"order,omitempty"`
		Seats     []seat     `json:"seats" doc:"Those that are taken."`
		Offers    []seat     `json:"offers,omitempty" doc:"Dispatches that await an answer."`
	}
	seat struct {
		Number     int64          `json:"seat"`
		Customizer string         `json:"customizer"`
		Supplier   string         `json:"supplier"`
		State      grab.SeatState `json:"state" doc:"offered, held, won or lost."`
		Due        *time.Time     `json:"due,omitempty" doc:"The deadline of the answer, the contact or the plan."`
		Revision   int64          `json:"revision,omitempty" doc:"That of its latest plan."`
		Stars      int64          `json:"stars,omitempty"`
	}
	requestList struct {
		Requests []request `json:"requests"`
		Next     string    `json:"next,omitempty"`
	}
	wholeRequest struct {
		request
		Plans    []plan  `json:"plans,omitempty" doc:"Every revision of each taken seat's plan."`
		Timeline []entry `json:"timeline"`
	}
	plan struct {
		Seat     int64     `json:"seat"`
		Revision int64     `json:"revision"`
		Sent     time.Time `json:"sent"`
		grab.Proposal
	}
	entry struct {
		grab.Entry
		At         time.Time `json:"at"`
		Customizer string    `json:"customizer,omitempty"`
	}
	scored struct {
		Score   int           `json:"score"`
		Reasons []grab.Reason `json:"reasons"`
	}
	match struct {
		Customizer string `json:"customizer"`
		Supplier   string `json:"supplier"`
		InScope    bool   `json:"inScope"`
		scored
	}
	matchList struct {
		Matches []match `json:"matches"`
	}
	card struct {
		ID ledger.ID `json:"id"`
		grab.Wish
		Taken      int  `json:"taken"`
		Dispatched bool `json:"dispatched"`
		scored
	}
	boardAnswer struct {
		Cards []card `json:"cards"`
	}
)

func requestOf(d grab.Desk, trip *grab.Trip) request {
	answer := request{
		ID: trip.ID, Participant: trip.Participant, Guest: trip.Guest, Wish: d.WishFor(trip), Phase: trip.Phase, Route: trip.Course.Route,
		Submitted: trip.Created(), Reported: trip.Course.Reported, Order: trip.Course.Order, Seats: []seat{},
	}
	for _, each := range trip.Seats {
		shown := seat{each.Number, d.CustomizerByID(each.CustomizerID).Key, d.SupplierByID(each.SupplierID).Slug, each.State, nil, each.Revision, each.Stars}
		if each.DueMilli != 0 {
			shown.Due = new(time.UnixMilli(each.DueMilli).UTC())
		}
		if each.IsTaken() {
			answer.Seats = append(answer.Seats, shown)
		} else if each.State == grab.Offered {
			answer.Offers = append(answer.Offers, shown)
		}
	}
	return answer
}

func wholeRequestOf(d grab.Desk, trip *grab.Trip, plans grab.Plans, entries []grab.Entry) wholeRequest {
	answer := wholeRequest{request: requestOf(d, trip)}
	for _, taken := range trip.Taken() {
		for _, each := range plans.Of(taken) {
			answer.Plans = append(answer.Plans, plan{each.Seat, each.Revision, each.Sent(), each.Proposal})
		}
	}
	for _, each := range entries {
		if !d.Actor.Can(identity.ManageTrips) {
			each = each.Public()
		}
		answer.Timeline = append(answer.Timeline, entry{each, each.At(), d.CustomizerByID(each.CustomizerID).Key})
	}
	return answer
}
