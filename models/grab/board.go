package grab

import (
	"cmp"
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/models/ledger"
	"waggle/models/supplier"
)

const (
	// MaxCards bounds one board, which shows the newest. maxListed bounds the requests that all boards choose from.
	MaxCards  = 50
	maxListed = 2000
	// newsFor is how long a board carries word of what happened to a customizer's seat.
	newsFor = 2 * time.Minute
)

// Card is a request as a board shows it.
type Card struct {
	Trip    *Trip
	Reasons Reasons
	// Atlas names the places in Reasons.
	Atlas *supplier.Atlas
	// Offer is set when the request has been dispatched to the viewer.
	Offer *Seat

	inPool bool
}

// Audience is the same for customizers whose boards are the same.
type Audience struct {
	supplier, tier int64
	form           form
	// own is the customizer's id when their board has something that is only theirs.
	own    int64
	barred bool
	OnDuty bool
}

// Boards is what all of a workspace's boards show at one moment. Only one goroutine may use it.
type Boards struct {
	Desk
	// Next is when the clock alone changes a board, or the zero time.
	Next time.Time

	now    int64
	listed []*Trip
	spots  []supplier.Spot
	known  standings
	news   map[int64][]News
	// special are the customizers who have an offer, a cool-down or news.
	special map[int64]bool
	// travellers has the participant and the end of the phone number of each listed request.
	travellers map[string]bool
	// pools has each supplier's cards, before anything personal.
	pools map[int64][]Card
}

// Boards reads the requests that have a free seat.
func (d Desk) Boards(ctx context.Context) (*Boards, error) {
	tx, workspace, now := d.trips.Store.Read(ctx), d.Actor.Workspace.ID, d.Now()
	b := &Boards{Desk: d, now: now.UnixMilli(), news: map[int64][]News{}, special: map[int64]bool{}, travellers: map[string]bool{}, pools: map[int64][]Card{}}
	var err error
	if b.listed, err = withSeats(tx, tx.Where("workspace_id = ? AND listed = ?", workspace, true).Order("id DESC").Limit(maxListed)); err != nil {
		return nil, err
	}
	if b.known, err = d.standings(ctx); err != nil {
		return nil, err
	}
	err = b.readNews(tx, now)
	for _, trip := range b.listed {
		b.spots = append(b.spots, d.Atlas.Locate(trip.Wish.To))
		b.travellers[trip.Participant], b.travellers[phoneEnd(trip.Wish.Phone)] = true, true
		for _, milli := range trip.Course.OpensMilli {
			b.wakeAt(milli)
		}
		for _, seat := range trip.Seats {
			if cools := trip.coolsUntil(seat.CustomizerID, d.Policy); seat.State == Offered || cools > b.now {
				b.special[seat.CustomizerID] = true
				b.wakeAt(cools)
			}
		}
	}
	return b, err
}

// newsKinds are the entries that tell a customizer of something that they did not do themselves.
func newsKinds() []string {
	return []string{"assigned", "handedOver", "remindedToCall", "remindedToPlan", "missed", "changesAsked", "confirmed", "lost", "closed", "paid"}
}

func phoneEnd(phone string) string {
	digits := digitsOf(phone)
	return digits[max(len(digits)-7, 0):]
}

func (b *Boards) wakeAt(milli int64) {
	if at := time.UnixMilli(milli); milli > b.now && (b.Next.IsZero() || at.Before(b.Next)) {
		b.Next = at
	}
}

// AudienceOf is quick, so that Cards is worked out once for each audience and not for each customizer.
func (b *Boards) AudienceOf(who *supplier.Customizer) Audience {
	audience := Audience{supplier: who.SupplierID, tier: who.Tier, form: b.known.form(who), barred: barred(who) != nil, OnDuty: who.OnDuty}
	if b.special[who.ID] || b.travellers[who.Key] || who.Phone != "" && b.travellers[phoneEnd(who.Phone)] {
		audience.own = who.ID
	}
	return audience
}

// News is something that has lately happened to a seat.
type News struct {
	Entry
	Route string
}

func (b *Boards) readNews(tx *gorm.DB, now time.Time) error {
	lately := func() *gorm.DB {
		return tx.Model(&Entry{}).Where("workspace_id = ? AND id > ? AND kind IN ?", b.Actor.Workspace.ID, ledger.LastIDAt(now.Add(-newsFor)), newsKinds())
	}
	var entries []Entry
	if err := lately().Omit("note").Order("id").Find(&entries).Error; err != nil || len(entries) == 0 {
		return err
	}
	var trips []Trip
	err := tx.Select("id", "wish").Where("id IN (?)", lately().Select("trip_id")).Find(&trips).Error
	routes := map[ledger.ID]string{}
	for _, trip := range trips {
		routes[trip.ID] = trip.Wish.Route()
	}
	for _, entry := range entries {
		b.news[entry.CustomizerID], b.special[entry.CustomizerID] = append(b.news[entry.CustomizerID], News{entry, routes[entry.TripID]}), true
	}
	return err
}

// News is that of the customizer's seats, oldest first.
func (b *Boards) News(who *supplier.Customizer) []News { return b.news[who.ID] }

func (b *Boards) poolOf(of *supplier.Supplier) []Card {
	cards, known := b.pools[of.ID]
	if !known {
		for i, trip := range b.listed {
			if reasons, inScope := fit(trip, b.spots[i], of); inScope || trip.In(Offered) != nil {
				cards = append(cards, Card{Trip: trip, Reasons: reasons, Atlas: b.Atlas, inPool: inScope && trip.Course.Route == supplier.Pool})
			}
		}
		b.pools[of.ID] = cards
	}
	return cards
}

// Cards are the requests that the customizer could take when on duty: dispatches first, then the best matches, then the newest.
func (b *Boards) Cards(who *supplier.Customizer) (cards []Card) {
	if barred(who) != nil {
		return nil
	}
	for _, card := range b.poolOf(who.Supplier) {
		trip := card.Trip
		card.Offer = trip.seatOf(who, Offered)
		open := card.inPool && len(cards) < MaxCards && b.now >= max(trip.opensMilli(who.Supplier, who.Tier), trip.coolsUntil(who.ID, b.Policy))
		if (open || card.Offer != nil) && trip.unseatable(who) == nil {
			card.Reasons = b.known.form(who).after(card.Reasons)
			cards = append(cards, card)
		}
	}
	worth := func(card Card) int {
		if card.Offer != nil {
			return 1000
		}
		return card.Reasons.Score()
	}
	slices.SortStableFunc(cards, func(a, b Card) int { return cmp.Compare(worth(b), worth(a)) })
	return cards
}
