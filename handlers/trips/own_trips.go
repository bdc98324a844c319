package trips

import (
	"cmp"
	"errors"
	"net/http"
	"slices"

	screens "waggle/components/trips"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/supplier"
)

// side is a supplier's view of requests: one customizer's, or with none the manager's.
type side struct {
	path string
	of   *supplier.Supplier
	who  *supplier.Customizer
}

func (h *Handlers) mountOwnTrips(r *route.Router) {
	const work, run, mine, ours = identity.WorkOnTrips, identity.RunSupplier, "/my-trips", "/supplier-trips"
	asCustomizer := func(handle func(call, side) error) route.Handler {
		return h.working(func(c call, me *supplier.Customizer) error { return handle(c, side{mine, me.Supplier, me}) })
	}
	asManager := func(handle func(call, side) error) route.Handler {
		return h.managing(func(c call, of *supplier.Supplier) error { return handle(c, side{ours, of, nil}) })
	}
	show := func(c call, s side) error { return h.showOwn(c, s, screens.Attempt{}) }

	r.Nav(ui.NavItem{Label: "trip.mine", Icon: "suitcase", Href: mine}, work)
	r.Console(http.MethodGet, mine, work, asCustomizer(listOwn))
	r.Console(http.MethodGet, mine+"/:trip", work, asCustomizer(show))
	r.Console(http.MethodGet, mine+"/:trip/plan", work, asCustomizer(func(c call, s side) error { return h.showPlanForm(c, s, screens.Attempt{}) }))
	for _, action := range customizerActions() {
		r.Console(http.MethodPost, mine+"/:trip/"+action.Path, work, asCustomizer(func(c call, s side) error { return h.work(c, s, action, s.who.Key) }))
	}

	r.Nav(ui.NavItem{Label: "trip.ours", Icon: "suitcase", Href: ours}, run)
	r.Console(http.MethodGet, ours, run, asManager(listOwn))
	r.Console(http.MethodGet, ours+"/:trip", run, asManager(show))
	passOn := handOver()
	r.Console(http.MethodPost, ours+"/:trip/"+passOn.Path, run, asManager(func(c call, s side) error {
		_, seat, err := s.seat(c)
		if err != nil {
			return err
		}
		return h.work(c, s, passOn, c.desk.CustomizerByID(seat.CustomizerID).Key)
	}))
}

func (s side) owns(seat grab.Seat) bool {
	return seat.TakenMilli != 0 && seat.SupplierID == s.of.ID && (s.who == nil || seat.CustomizerID == s.who.ID)
}

// seat finds the request in the path, which exists for this side only once it has taken a seat.
func (s side) seat(c call) (*grab.Trip, *grab.Seat, error) {
	trip, err := c.trip()
	if err != nil {
		return nil, nil, err
	}
	if seat := trip.Find(s.owns); seat != nil {
		return trip, seat, nil
	}
	return nil, nil, fault.Of(fault.NotFound)
}

func listOwn(c call, s side) error {
	filter := grab.Filter{SupplierID: s.of.ID, States: []grab.SeatState{grab.Held}}
	switch c.Query("show") {
	case "won":
		filter.States = []grab.SeatState{grab.Won}
	case "past":
		filter.States = []grab.SeatState{grab.Lost, grab.Released, grab.Missed, grab.Reported, grab.Closed}
	}
	if s.who != nil {
		filter.CustomizerID = s.who.ID
	}
	trips, next, unlisted := c.page(filter)
	cards, err := c.desk.Scorecards(c.UserContext(), s.of)
	if err = cmp.Or(unlisted, err); err != nil {
		return err
	}
	list := screens.OwnList{Desk: c.desk, Path: s.path, Who: s.who, Record: cards[filter.CustomizerID], Next: next}
	for _, trip := range trips {
		if seat := trip.Find(s.owns); seat != nil {
			list.Rows = append(list.Rows, screens.OwnRow{Trip: trip, Seat: *seat})
		}
	}
	return c.Show(screens.OwnTrips(list))
}

// work runs an action, and shows its refusal on the screen that sent it.
func (h *Handlers) work(c call, s side, action Action, customizer string) error {
	trip, typed, err := c.do(action, customizer)
	attempt := screens.Attempt{Action: action.Path, Typed: typed, Err: err}
	switch {
	case err != nil && (action.Path == "grabs" || action.Path == "declines"): // the board puts it on the card
		return err
	case err != nil && action.Path == "plans":
		return h.showPlanForm(c, s, attempt)
	case err != nil:
		return h.showOwn(c, s, attempt)
	case action.Path == "declines":
		return c.Done(c.Href("/board"), "")
	case action.Path == "grabs":
		return c.Done(c.Href(s.path+"/"+trip.ID.String()), "")
	case trip.Find(func(seat grab.Seat) bool { return s.owns(seat) && seat.State == grab.Held }) == nil:
		return c.Done(c.Href(s.path), "trip.done."+action.Path)
	}
	return c.Done(c.Href(s.path+"/"+trip.ID.String()), "trip.done."+action.Path)
}

// detail reads all that is known of a request. The caller takes out what its viewer may not see.
func (h *Handlers) detail(c call, trip *grab.Trip, attempt screens.Attempt) (screens.Detail, error) {
	plans, noPlans := c.desk.Plans(c.UserContext(), trip)
	entries, noEntries := c.desk.Timeline(c.UserContext(), trip)
	names, err := h.Trips.Profiles.Nicknames(c.UserContext(), trip.WorkspaceID, []identity.Participant{trip.Traveller()})
	return screens.Detail{Desk: c.desk, Trip: trip, Wish: trip.Wish, Nickname: names[trip.Traveller()], Plans: plans, Entries: entries, Attempt: attempt},
		errors.Join(noPlans, noEntries, err)
}

// ownDetail has only what the side may see.
func (h *Handlers) ownDetail(c call, s side, attempt screens.Attempt) (screens.Detail, *grab.Seat, error) {
	trip, seat, err := s.seat(c)
	if err != nil {
		return screens.Detail{}, nil, err
	}
	detail, err := h.detail(c, trip, attempt)
	detail.Entries = slices.DeleteFunc(detail.Entries, func(entry grab.Entry) bool { return !entry.IsFor(s.of.ID) })
	if !seat.ShowsContact() {
		detail.HideContacts()
	}
	return detail, seat, err
}

func (h *Handlers) showOwn(c call, s side, attempt screens.Attempt) error {
	detail, seat, err := h.ownDetail(c, s, attempt)
	if err != nil {
		return err
	}
	return c.Present(attempt.Err, screens.OwnTrip(detail, *seat, s.path, s.who != nil))
}

func (h *Handlers) showPlanForm(c call, s side, attempt screens.Attempt) error {
	detail, seat, err := h.ownDetail(c, s, attempt)
	if err != nil {
		return err
	}
	trip, own := detail.Trip, detail.Plans
	reusable, err := c.desk.Reusable(c.UserContext(), s.who, trip.ID)
	if err != nil {
		return err
	}
	form := screens.PlanForm{Detail: detail, Seat: *seat, Reusable: reusable}
	reused := slices.IndexFunc(reusable, func(plan grab.Plan) bool { return screens.PlanKey(plan) == c.Query("from") })
	switch {
	case attempt.Err != nil:
		form.Typed = form.Typed.Without("customizer")
	case reused >= 0:
		form.Typed = doc.From(reusable[reused].Proposal)
	case len(own.Of(*seat)) > 0:
		form.Typed = doc.From(own.Of(*seat)[0].Proposal)
	default:
		form.Typed = doc.From(map[string]any{"days": make([]grab.Day, min(trip.Wish.Days(), 3))})
	}
	return c.Present(attempt.Err, screens.PlanEditor(form))
}
