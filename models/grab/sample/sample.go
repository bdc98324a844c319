// Package sample gives the demo its suppliers, and plays their customizers and travellers through the real rules.
package sample

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/supplier"
)

const (
	// Every is how often Step is meant to run.
	Every = 5 * time.Second
	// A new request comes about every half minute, while few are open.
	stepsPerRequest, mostOpen = 6, 12
	pastRequests              = 24
	travellerPrefix           = "sample-traveller-"
)

//go:embed suppliers.yaml
var suppliers []byte

// Add gives a workspace that has no suppliers some, with a few days of requests behind them.
func Add(ctx context.Context, on grab.Ground, workspace identity.Workspace) error {
	actor := identity.System(workspace)
	directory, unread := on.Suppliers.Directory(ctx, workspace.ID)
	file, err := doc.ParseYAML(suppliers)
	if err = errors.Join(unread, err); err != nil || len(directory.Suppliers) > 0 {
		return err
	}
	for _, each := range file.Entries() {
		err = errors.Join(err, on.Suppliers.Put(ctx, actor, each.Key, each))
	}
	err = errors.Join(err, on.Suppliers.ChangeManagers(ctx, actor, file.Entries()[0].Key, func([]string) []string { return []string{identity.DemoEmail(identity.SupplierManager)} }))
	if err != nil {
		return err
	}
	present, then := on.Now(), time.Time{}
	on.Now = func() time.Time { return then }
	desk, err := grab.New(on).Desk(ctx, actor)
	for i := 0; i < pastRequests && err == nil; i++ {
		then = present.Add(-time.Duration(pastRequests-i) * 5 * time.Hour)
		err = live(ctx, desk, func(wait time.Duration) { then = then.Add(wait) })
	}
	for i := range 3 {
		then = present.Add(-time.Duration(3-i) * 50 * time.Second)
		_, failed := submit(ctx, desk, i)
		err = errors.Join(err, failed)
	}
	return err
}

// live takes one request from its start to its end.
func live(ctx context.Context, desk grab.Desk, pass func(time.Duration)) error {
	trip, err := submit(ctx, desk, rand.IntN(len(wishes)))
	for steps := 0; err == nil && trip.Phase != grab.Paid && trip.Phase != grab.Cancelled && steps < 100; steps++ {
		pass(time.Duration(5+rand.IntN(40)) * time.Second)
		if err = advance(ctx, desk, trip, true); err == nil {
			trip, err = desk.Get(ctx, trip.ID)
		}
	}
	return err
}

// Step moves a few requests on, and while watched now and then adds one. It leaves the demo's own customizer and visitors their part.
func Step(ctx context.Context, trips *grab.Trips, workspace identity.Workspace, watched bool) error {
	desk, err := trips.Desk(ctx, identity.System(workspace))
	if err != nil {
		return err
	}
	open, err := desk.List(ctx, grab.Filter{Phases: []grab.Phase{grab.Waiting, grab.Raised, grab.Grabbed, grab.Planned, grab.Confirmed}, Limit: 4 * mostOpen})
	recent := 0
	for _, trip := range open {
		age := desk.Now().Sub(trip.Created())
		if age < 10*time.Minute {
			recent++
		}
		if age > 15*time.Second && (watched && rand.IntN(5) == 0 || !isSample(trip)) {
			err = errors.Join(err, advance(ctx, desk, trip, false))
		}
	}
	if watched && recent < mostOpen && rand.IntN(stepsPerRequest) == 0 {
		_, failed := submit(ctx, desk, rand.IntN(len(wishes)))
		err = errors.Join(err, failed)
	}
	return err
}

func isSample(trip *grab.Trip) bool { return strings.HasPrefix(trip.Participant, travellerPrefix) }

var wishes = []grab.Wish{
	{From: "Shanghai", To: "Kyoto", Travellers: 2, Budget: 1_200_000, BudgetPer: "each", Notes: "A slow week of gardens and small inns. One night with a hot spring."},
	{From: "北京", To: "北海道", Travellers: 4, Budget: 6_000_000, Notes: "带两个孩子，想滑雪，行程不要太赶。"},
	{From: "Shenzhen", To: "Chiang Mai", Travellers: 3, Budget: 500_000, BudgetPer: "each", Notes: "A cooking class and a day in the hills."},
	{From: "Hangzhou", To: "Tokyo, Osaka", Travellers: 2},
	{From: "Chengdu", To: "Bali", Travellers: 2, Budget: 3_000_000, Notes: "A honeymoon. Quiet beaches, please."},
	{From: "上海", To: "大理", Travellers: 6, Budget: 400_000, BudgetPer: "each", Notes: "有老人同行，需要包车。"},
	{From: "Beijing", To: "Florence", Travellers: 2, Budget: 5_500_000},
	{Theme: "corporate", From: "Shanghai", To: "Okinawa", Travellers: 40, Budget: 700_000, BudgetPer: "each", Notes: "A team retreat, with a meeting room for one day."},
}

func submit(ctx context.Context, desk grab.Desk, which int) (*grab.Trip, error) {
	wish, departs := wishes[which], desk.Now().AddDate(0, 0, 20+rand.IntN(80))
	wish.Departs, wish.Returns = departs.Format(time.DateOnly), departs.AddDate(0, 0, 3+rand.IntN(5)).Format(time.DateOnly)
	wish.Phone, wish.Wanted = fmt.Sprintf("+1 202 555 01%02d", rand.IntN(100)), 3 // a range that is kept for fiction
	id, err := desk.Submit(ctx, identity.Participant{ID: fmt.Sprint(travellerPrefix, rand.IntN(10_000))}, doc.From(wish), "")
	if err != nil {
		return nil, err
	}
	return desk.Get(ctx, id)
}

// advance does one thing that the request waits for. With everyone, it also acts for those who can sign in.
func advance(ctx context.Context, desk grab.Desk, trip *grab.Trip, everyone bool) error {
	isPlayed := func(who *supplier.Customizer) bool {
		return everyone || who.Email == "" && len(who.Supplier.Managers) == 0
	}
	unplanned := trip.Find(func(seat grab.Seat) bool {
		return seat.State == grab.Held && (seat.Revision == 0 || seat.ChangesAsked) && isPlayed(desk.CustomizerByID(seat.CustomizerID))
	})
	ranked, err := desk.Rank(ctx, trip)
	ranked = slices.DeleteFunc(ranked, func(match grab.Match) bool { return !match.InScope || !isPlayed(match.Customizer) })
	switch taken, age := len(trip.Taken()), desk.Now().Sub(trip.Created()); {
	case err != nil:
	case trip.Phase == grab.Confirmed:
		if _, err = desk.MarkPaid(ctx, trip.ID, "demo-"+trip.ID.String()); err == nil && isSample(trip) {
			_, err = desk.Rate(ctx, trip.ID, 3+rand.Int64N(3), "")
		}
	case everyone && rand.IntN(25) == 0:
		_, err = desk.Cancel(ctx, trip.ID, "", "")
	case unplanned != nil:
		_, err = desk.SendPlan(ctx, trip.ID, desk.CustomizerByID(unplanned.CustomizerID), proposalFor(trip.Wish))
	// The last seat is left for a while to whoever is trying the board.
	case len(ranked) > 0 && (everyone || taken < 2 || age > 5*time.Minute):
		_, err = desk.Grab(ctx, trip.ID, ranked[rand.IntN(len(ranked))].Customizer)
	case isSample(trip) && taken > 0 && (everyone || age > 8*time.Minute):
		seat := trip.Taken()[rand.IntN(taken)]
		_, err = desk.Confirm(ctx, trip.ID, seat.Number, seat.Revision)
	}
	if fault.CodeOf(err).IsRefusal() {
		return nil
	}
	return err
}

func proposalFor(wish grab.Wish) grab.Proposal {
	styles := []string{"The classics of", "A slow week in", "Food and markets of", "Off the path in"}
	days := []grab.Day{{Title: "Old town on foot", Text: "A local guide in the morning, and a free afternoon."}, {Title: "A day in the countryside", Text: "Private car, with lunch on a farm."}, {Title: "Markets and a cooking class"}}
	rand.Shuffle(len(days), func(i, j int) { days[i], days[j] = days[j], days[i] })
	price := max(wish.Total(), 400_000*field.Money(wish.Travellers)) * field.Money(80+rand.IntN(25)) / 100
	return grab.Proposal{
		Title: styles[rand.IntN(len(styles))] + " " + wish.Public().To, Price: price - price%10_000,
		Days: slices.Concat([]grab.Day{{Title: "Arrive", Text: "A driver meets you."}}, days[:min(max(wish.Days()-2, 0), len(days))], []grab.Day{{Title: "Fly home"}}),
	}
}
