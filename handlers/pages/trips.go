package pages

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bojanz/currency"
	"golang.org/x/text/width"

	"waggle/components/blocks"
	"waggle/handlers/route"
	"waggle/handlers/trips"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	shownTrips = 10
	// suggestedPlaces bounds the names that a page carries. Any other can still be typed.
	suggestedPlaces = 1000
	// The most posts in an hour. Each request is pushed to every board, and rings phones.
	tripPostsPerPerson, tripPostsPerAddress = 60, 600
)

func (h *handlers) mountTrips(r *route.Router, path string) {
	r.Public(http.MethodPost, path+"/trips", h.visiting(h.travelling(blocks.TripForms().Need(""), h.submitTrip)))
	for _, action := range trips.TravellerActions() {
		r.Public(http.MethodPost, path+"/trips/:trip/"+action.Path, h.visiting(h.travelling(blocks.OwnTrips().Need(""),
			func(c *route.Call, _ visit, who identity.Participant, desk grab.Desk, input *doc.Node) (ledger.ID, error) {
				id, err := ledger.ParseID(c.Params("trip"))
				if err == nil {
					_, err = desk.Own(c.UserContext(), id, who)
				}
				if err == nil {
					_, err = action.Do(c.UserContext(), desk, id, input)
				}
				return id, err
			})))
	}
}

// travelling runs do only for a page that has the block with that need.
func (h *handlers) travelling(need blocks.Need, do func(*route.Call, visit, identity.Participant, grab.Desk, *doc.Node) (ledger.ID, error)) func(*route.Call, visit, identity.Participant) error {
	return func(c *route.Call, v visit, who identity.Participant) error {
		switch {
		case !slices.Contains(v.sheet.Needs, need):
			return fault.Of(fault.NotFound)
		case who.ID == "" && v.campaign.Guests:
			return h.admit(c, v)
		case who.ID == "", who.Guest && !v.campaign.Guests:
			return fault.Of(fault.NotSignedIn)
		}
		for key, most := range map[string]int{who.Holder(v.workspace.ID): tripPostsPerPerson, c.Address(): tripPostsPerAddress} {
			if wait, allowed := h.Trips.Limiter.Allow(c.UserContext(), "trips/"+key, most, time.Hour); !allowed {
				return fault.Of(fault.RateLimited).After(wait)
			}
		}
		input, unreadable := c.Input()
		desk, err := h.Trips.Desk(c.UserContext(), identity.Actor{Workspace: v.workspace})
		if err = errors.Join(unreadable, err); err != nil {
			return err
		}
		id, err := do(c, v, who, desk, input)
		if err != nil {
			return err
		}
		return c.JSON(map[string]ledger.ID{"id": id})
	}
}

func (h *handlers) submitTrip(c *route.Call, v visit, who identity.Participant, desk grab.Desk, input *doc.Node) (ledger.ID, error) {
	if err := v.campaign.PhaseAt(time.Now()).Refusal(); err != nil {
		return 0, err
	}
	if typed := strings.TrimSpace(input.Get("budget").Scalar()); typed != "" {
		minor, err := minorUnits(typed, v.workspace.Currency)
		if err != nil {
			return 0, errors.Join(fault.InField("budget", "wish.error.budget").Because(err), desk.Check(input.Without("budget")))
		}
		input.Set("budget", doc.From(minor))
	}
	return desk.Submit(c.UserContext(), who, input, "")
}

// grouped is a whole number with marks between its thousands, whichever the traveller's language uses.
var grouped = regexp.MustCompile(`^\d{1,3}([,. ]\d{3})+$`)

// minorUnits reads an amount as a traveller types it.
func minorUnits(typed, code string) (int64, error) {
	if typed = strings.Trim(width.Fold.String(typed), "$€£¥元 "); grouped.MatchString(typed) {
		typed = strings.NewReplacer(",", "", ".", "", " ", "").Replace(typed)
	} else if strings.Contains(typed, ".") {
		typed = strings.ReplaceAll(typed, ",", "")
	}
	amount, err := currency.NewAmount(typed, code)
	if err != nil {
		return 0, err
	}
	return amount.Round().Int64()
}

func (h *handlers) loadTripForm(ctx context.Context, v blocks.Viewer, _ string) (form blocks.TripForm, err error) {
	directory, err := h.Trips.Suppliers.Directory(ctx, v.Workspace.ID)
	if err != nil {
		return form, err
	}
	form.Today, form.Closed = v.Now.In(v.Workspace.Zone()).Format(time.DateOnly), fault.CodeOf(v.Campaign.PhaseAt(v.Now).Refusal())
	for _, place := range directory.Atlas.Places {
		if len(form.Places) < suggestedPlaces {
			form.Places = append(append(form.Places, place.Name), place.Spellings...)
		}
	}
	return form, nil
}

func (h *handlers) loadOwnTrips(ctx context.Context, v blocks.Viewer, _ string) (own []blocks.OwnTrip, err error) {
	if v.Who.ID == "" {
		return nil, nil
	}
	desk, err := h.Trips.Desk(ctx, identity.Actor{Workspace: v.Workspace})
	if err != nil {
		return nil, err
	}
	listed, err := desk.List(ctx, grab.Filter{Traveller: v.Who, Limit: shownTrips})
	for _, trip := range listed {
		plans, noPlans := desk.LatestPlans(ctx, trip)
		entries, noEntries := desk.Timeline(ctx, trip)
		own, err = append(own, ownTripOf(desk, trip, plans, entries)), errors.Join(err, noPlans, noEntries)
	}
	return own, err
}

func ownTripOf(desk grab.Desk, trip *grab.Trip, plans grab.Plans, entries []grab.Entry) blocks.OwnTrip {
	own := blocks.OwnTrip{ID: trip.ID.String(), Wish: trip.Wish, Phase: trip.Phase}
	for _, seat := range trip.Seats {
		if seat.ShowsContact() {
			offer := blocks.TripOffer{Seat: seat, Supplier: desk.SupplierByID(seat.SupplierID).Terms.Name, Customizer: desk.CustomizerByID(seat.CustomizerID).Name}
			if revisions := plans.Of(seat); len(revisions) > 0 {
				offer.Plan = &revisions[0].Proposal
			}
			own.Offers = append(own.Offers, offer)
		}
	}
	for _, entry := range entries {
		if entry.Author = desk.SupplierByID(entry.SupplierID).Terms.Name; entry.IsForTraveller() {
			own.Entries = append(own.Entries, entry)
		}
	}
	if checkout, err := url.Parse(desk.Policy.PayURL); err == nil && desk.Policy.PayURL != "" && trip.Phase == grab.Confirmed {
		query := checkout.Query()
		query.Set("trip", own.ID)
		checkout.RawQuery = query.Encode()
		own.PayURL = checkout.String()
	}
	return own
}
