package trips

import (
	"cmp"
	"errors"
	"net/http"
	"slices"
	"time"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	requestsTag  = "Trip requests"
	requestsPath = "/trip-requests"
	// maxMatches bounds a ranking as it is shown.
	maxMatches = 20
	// funnelDays is how far back the funnel looks.
	funnelDays = 7
)

func (h *Handlers) mountRequestAPI(r *route.Router) {
	const one = requestsPath + "/:trip"
	headers := route.ForParticipant()
	headers["Idempotency-Key"] = "Without it, the same request from the same participant is one request for as long as it is open."
	r.API(http.MethodPost, requestsPath, identity.ActForParticipants, h.at(submit), route.Operation{
		ID: "submitTrip", Tag: requestsTag, Summary: "Submit a trip request", Headers: headers, Body: grab.Wish{}, Answer: submitted{}, Status: http.StatusCreated,
	})
	r.API(http.MethodGet, requestsPath, view, h.at(listRequests), route.Operation{
		ID: "listTrips", Tag: requestsTag, Summary: "List trip requests, newest first", Headers: route.ForParticipant(), Answer: requestList{},
		Query: map[string]string{"phase": "Only those in this phase.", "q": "An id, a place, a participant or a phone number.", "after": "The previous page's `next`."},
	})
	r.API(http.MethodGet, one, view, h.at(getRequest), route.Operation{
		ID: "getTrip", Tag: requestsTag, Summary: "See a request with its seats, plans and timeline", Headers: route.ForParticipant(), Answer: wholeRequest{},
	})
	r.API(http.MethodGet, one+"/matches", view, h.at(listMatches), route.Operation{
		ID: "listTripMatches", Tag: requestsTag, Summary: "Rank the customizers who could take a request", Answer: matchList{},
	})
	r.API(http.MethodGet, "/trip-board", view, h.at(getBoard), route.Operation{
		ID: "getTripBoard", Tag: requestsTag, Summary: "See a customizer's board", Query: map[string]string{"customizer": "Required."}, Answer: boardAnswer{},
	})
	r.API(http.MethodGet, "/trip-funnel", view, h.at(func(c call) error {
		funnel, err := c.desk.Funnel(c.UserContext(), funnelDays*24*time.Hour)
		return cmp.Or(err, c.JSON(funnel))
	}), route.Operation{ID: "getTripFunnel", Tag: requestsTag, Summary: "See the funnel of the last 7 days", Answer: grab.Funnel{}})

	post := func(action Action, needs identity.Permission, headers map[string]string, check func(call) error) {
		r.API(http.MethodPost, one+"/"+action.Path, needs, h.at(func(c call) error {
			if err := check(c); err != nil {
				return err
			}
			trip, _, err := c.do(action, "")
			if err != nil {
				return err
			}
			return c.Status(cmp.Or(action.status, http.StatusOK)).JSON(requestOf(c.desk, trip))
		}), route.Operation{ID: action.id, Tag: requestsTag, Summary: action.summary, Headers: headers, Body: action.body, Answer: request{}, Status: action.status})
	}
	for _, action := range append(customizerActions(), staffActions()...) {
		post(action, manage, nil, func(call) error { return nil })
	}
	for _, action := range TravellerActions() {
		post(action, identity.ActForParticipants, route.ForParticipant(), func(c call) error {
			_, nobody := c.RequiredParticipant()
			_, err := c.visibleTrip()
			return cmp.Or(nobody, err)
		})
	}
}

// visibleTrip is the request in the path, unless the call is for another participant than its own.
func (c call) visibleTrip() (*grab.Trip, error) {
	who, unreadable := c.Participant()
	trip, err := c.trip()
	if err = cmp.Or(unreadable, err); err == nil && who.ID != "" && trip.Traveller() != who {
		return nil, fault.Of(fault.NotFound)
	}
	return trip, err
}

type submitted struct {
	ID ledger.ID `json:"id"`
}

func submit(c call) error {
	who, nobody := c.RequiredParticipant()
	input, err := c.Input()
	if err = cmp.Or(nobody, err); err != nil {
		return err
	}
	id, err := c.desk.Submit(c.UserContext(), who, input, c.Get("Idempotency-Key"))
	if err != nil {
		return err
	}
	c.Location(route.APIPrefix + requestsPath + "/" + id.String())
	return c.Status(http.StatusCreated).JSON(submitted{id})
}

func (c call) filter() grab.Filter {
	filter := grab.Filter{Search: c.Query("q")}
	if phase := c.Query("phase"); phase != "" {
		filter.Phases = []grab.Phase{grab.Phase(phase)}
	}
	return filter
}

func listRequests(c call) (err error) {
	filter := c.filter()
	if filter.Traveller, err = c.Participant(); err != nil {
		return err
	}
	trips, next, err := c.page(filter)
	list := requestList{[]request{}, next}
	for _, trip := range trips {
		list.Requests = append(list.Requests, requestOf(c.desk, trip))
	}
	return cmp.Or(err, c.JSON(list))
}

func getRequest(c call) error {
	trip, err := c.visibleTrip()
	if err != nil {
		return err
	}
	plans, noPlans := c.desk.Plans(c.UserContext(), trip)
	entries, err := c.desk.Timeline(c.UserContext(), trip)
	if who, _ := c.Participant(); who.ID != "" {
		entries = slices.DeleteFunc(entries, func(entry grab.Entry) bool { return !entry.IsForTraveller() })
	}
	return cmp.Or(errors.Join(noPlans, err), c.JSON(wholeRequestOf(c.desk, trip, plans, entries)))
}

func listMatches(c call) error {
	trip, err := c.trip()
	if err != nil {
		return err
	}
	ranked, err := c.desk.Rank(c.UserContext(), trip)
	list := matchList{[]match{}}
	for _, each := range ranked[:min(len(ranked), maxMatches)] {
		list.Matches = append(list.Matches, match{each.Customizer.Key, each.Customizer.Supplier.Slug, each.InScope, scored{each.Reasons.Score(), each.Reasons}})
	}
	return cmp.Or(err, c.JSON(list))
}

func getBoard(c call) error {
	if c.Query("customizer") == "" {
		return fault.InField("customizer", "field.error.required")
	}
	who, unknown := c.desk.Customizer(c.Query("customizer"))
	boards, err := c.desk.Boards(c.UserContext())
	if err = cmp.Or(unknown, err); err != nil {
		return err
	}
	board := boardAnswer{[]card{}}
	for _, each := range boards.Cards(who) {
		board.Cards = append(board.Cards, card{each.Trip.ID, each.Trip.Wish.Public(), len(each.Trip.Taken()), each.Offer != nil, scored{each.Reasons.Score(), each.Reasons}})
	}
	return c.JSON(board)
}
