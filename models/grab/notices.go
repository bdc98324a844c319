package grab

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/notify"
	"waggle/models/supplier"
)

const (
	// MaxCalled bounds how many people who are away hear of one tier's opening. The best matches go first.
	MaxCalled = 200
	// calledFor is how long such a notice is worth sending.
	calledFor = 15 * time.Minute
)

// SendNotices turns the requests' events into notices.
func (s *Trips) SendNotices(events *ledger.Events, notices *notify.Notices, presence *Presence) {
	var names []string
	for _, kind := range append(newsKinds(), "opened", "dispatched", "raised", "reported") {
		names = append(names, "trip."+kind)
	}
	events.Subscribe("trip-notices", ledger.Named(names...), func(tx *gorm.DB, events []ledger.Event) error {
		for _, event := range events {
			due, err := s.noticesOf(tx, event, presence)
			if err == nil && len(due) > 0 {
				err = notices.Send(tx, due...)
			}
			if err != nil && !fault.Is(err, fault.NotFound) {
				return err
			}
		}
		return nil
	})
}

func (s *Trips) noticesOf(tx *gorm.DB, event ledger.Event, presence *Presence) ([]notify.Notice, error) {
	subject, kind := strings.SplitN(event.Subject, "/", 3), strings.TrimPrefix(event.Name, "trip.")
	id, _ := ledger.ParseID(subject[0])
	trip, err := load(tx, event.Workspace, id)
	if err != nil {
		return nil, err
	}
	directory, err := s.Suppliers.Within(tx, event.Workspace)
	if err != nil {
		return nil, err
	}
	wish := trip.Wish
	notice := notify.Notice{
		Workspace: event.Workspace, Key: event.ID.String(), Kind: event.Name, Title: i18n.M("trip.news." + kind), Path: "/my-trips/" + subject[0],
		Body: i18n.M("trip.notice.body", "route", wish.Route(), "departs", wish.Departs, "count", wish.Travellers),
	}
	switch kind {
	case "raised", "reported":
		notice.To, notice.Path = notify.Recipient{Can: identity.ManageTrips}, "/trips/requests/"+subject[0]
		return []notify.Notice{notice}, nil
	case "opened":
		notice.Path, notice.Expires = "/board#trip-"+subject[0], time.UnixMilli(event.AtMilli).Add(calledFor)
		online := presence.Online(tx.Statement.Context, event.Workspace)
		return addressed(notice, Desk{Directory: directory, trips: s}.away(trip, event.Amount, online)...), nil
	case "dispatched":
		notice.Path, notice.Expires = "/board#trip-"+subject[0], time.UnixMilli(event.Amount)
	case "remindedToCall", "remindedToPlan":
		notice.Expires = time.UnixMilli(event.Amount)
	}
	who, err := directory.Customizer(subject[len(subject)-1])
	if err != nil || who.Removed {
		return nil, err
	}
	return addressed(notice, who), nil
}

func addressed(notice notify.Notice, people ...*supplier.Customizer) (each []notify.Notice) {
	for _, who := range people {
		notice.To = notify.Recipient{Email: who.Email, ID: who.Key}
		each = append(each, notice)
	}
	return each
}

// away lists those for whom the tier's opening is news, who could take the request, and who have no board open.
func (d Desk) away(t *Trip, tier int64, online map[int64]bool) (people []*supplier.Customizer) {
	scores, spot := map[int64]int{}, d.Atlas.Locate(t.Wish.To)
	for _, each := range d.Suppliers {
		reasons, inScope := fit(t, spot, each)
		scores[each.ID] = reasons.Score()
		for _, who := range each.Team {
			if inScope && t.tierOf(each, who.Tier) == tier && !online[who.ID] && who.OnDuty &&
				cmp.Or(barred(who), t.unseatable(who)) == nil && t.coolsUntil(who.ID, d.Policy) <= d.Now().UnixMilli() {
				people = append(people, who)
			}
		}
	}
	rand.Shuffle(len(people), func(i, j int) { people[i], people[j] = people[j], people[i] })
	slices.SortStableFunc(people, func(a, b *supplier.Customizer) int { return scores[b.SupplierID] - scores[a.SupplierID] })
	return people[:min(len(people), MaxCalled)]
}
