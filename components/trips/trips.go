// Package trips owns the console's screens for trip requests: the board, a supplier's own work and team, and staff's.
package trips

import (
	"context"
	"time"

	"waggle/components/form"
	"waggle/components/ui"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/grab"
	"waggle/models/identity"
)

// Attempt is a form as it was typed, and why it was refused. Action says which of a screen's forms it is.
type Attempt struct {
	Action string
	Typed  *doc.Node
	Err    error
}

// of is the attempt if it is that form's, and otherwise none.
func (a Attempt) of(action string) Attempt {
	if a.Action != action {
		return Attempt{}
	}
	return a
}

func (a Attempt) input(ctx context.Context, form, name, label string) ui.InputProps {
	return ui.InputProps{ID: form + "-" + name, Name: name, Label: i18n.T(ctx, label), Value: a.Typed.Get(name).Scalar(), Error: ui.FieldError(ctx, a.Err, name), Autocomplete: "off"}
}

func (a Attempt) fields(schema field.Schema, prefix string, otherwise any) form.Props {
	props := form.Props{Schema: schema, Values: a.Typed, Err: a.Err, IDPrefix: prefix}
	if a.Typed == nil && otherwise != nil {
		props.Values = doc.From(otherwise)
	}
	return props
}

func page(title string, crumbs ...ui.Link) ui.Page {
	return ui.Page{Title: title, Crumbs: crumbs, Styles: []string{"css/campaigns.css", "css/support.css", "css/trips.css"}}
}

func crumb(ctx context.Context, key, path string) ui.Link {
	return ui.Link{Label: i18n.T(ctx, key), Href: ui.Href(ctx, path)}
}

// staffPage is one of the tabs, by its path below /trips.
func staffPage(ctx context.Context, actor identity.Actor, current string) ui.Page {
	screen := page(i18n.T(ctx, "trip.title"))
	for _, tab := range [][2]string{{"", "trip.overview"}, {"/requests", "trip.requests"}, {"/suppliers", "supplier.title"}, {"/places", "place.places"}, {"/settings", "policy.title"}} {
		if tab[0] != "/settings" || actor.Can(identity.ManageTrips) {
			screen.Tabs = append(screen.Tabs, ui.Link{Label: i18n.T(ctx, tab[1]), Href: ui.Href(ctx, "/trips"+tab[0]), Current: tab[0] == current})
		}
	}
	return screen
}

// Dates words a trip's first and last day.
func Dates(ctx context.Context, wish grab.Wish) string {
	departs, _ := wish.Dates()
	return i18n.T(ctx, "trip.dates", "departs", i18n.Of(ctx).Date(departs), "count", wish.Days())
}

// Party words how many travel.
func Party(ctx context.Context, wish grab.Wish) string {
	return i18n.T(ctx, "trip.party", "count", wish.Travellers)
}

// Budget words it as the traveller gave it.
func Budget(ctx context.Context, wish grab.Wish) string {
	if wish.Budget == 0 {
		return i18n.T(ctx, "trip.budget.open")
	}
	return i18n.T(ctx, "trip.budget."+wish.BudgetPer, "amount", ui.Money(ctx, wish.Budget))
}

// roughly words a length of time in its largest whole unit.
func roughly(ctx context.Context, length time.Duration) string {
	for _, unit := range []time.Duration{24 * time.Hour, time.Hour, time.Minute} {
		if length >= 2*unit {
			return i18n.Of(ctx).Duration(length.Truncate(unit))
		}
	}
	return i18n.Of(ctx).Duration(max(length.Round(time.Second), time.Second))
}

func phaseTone(phase grab.Phase) ui.Tone {
	return map[grab.Phase]ui.Tone{
		grab.Waiting: ui.Honey, grab.Raised: ui.Bad, grab.Grabbed: ui.Info, grab.Planned: ui.Info, grab.Confirmed: ui.Good, grab.Paid: ui.Good,
	}[phase]
}

// nextStep names where a seat stands, from its customizer's side.
func nextStep(trip *grab.Trip, seat grab.Seat) (key string, tone ui.Tone) {
	switch {
	case seat.State == grab.Won && trip.Phase == grab.Paid:
		return "trip.phase.paid", ui.Good
	case seat.State != grab.Held:
		return "trip.seat." + string(seat.State), map[grab.SeatState]ui.Tone{grab.Won: ui.Good, grab.Missed: ui.Bad, grab.Offered: ui.Honey}[seat.State]
	case seat.ContactedMilli == 0:
		return "trip.next.call", ui.Honey
	case seat.Revision == 0:
		return "trip.next.plan", ui.Honey
	case seat.ChangesAsked:
		return "trip.next.revise", ui.Honey
	}
	return "trip.next.wait", ui.Info
}
