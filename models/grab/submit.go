package grab

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// Check gives the faults that Submit would find in a request.
func (d Desk) Check(input *doc.Node) error {
	_, err := readWish(input, d.Now().In(d.Actor.Workspace.Zone()).Format(time.DateOnly))
	return err
}

// Submit stores a request and routes it. Without a key, the same wish is one request for as long as that is open.
func (d Desk) Submit(ctx context.Context, who identity.Participant, input *doc.Node, key string) (ledger.ID, error) {
	now, workspace := d.Now().In(d.Actor.Workspace.Zone()), d.Actor.Workspace.ID
	wish, err := readWish(input, now.Format(time.DateOnly))
	if err != nil {
		return 0, err
	}
	encoded, err := json.Marshal(wish)
	if err != nil {
		return 0, err
	}
	sum, holder := sha256.Sum256(encoded), who.Holder(workspace)
	digest := hex.EncodeToString(sum[:16])
	if key == "" {
		var same []struct{ ID, DueMilli int64 }
		err = d.trips.Store.Read(ctx).Model(&Trip{}).Where("holder = ? AND digest = ?", holder, digest).Order("due_milli DESC").Find(&same).Error
		if len(same) > 0 && same[0].DueMilli != 0 { // its key may be that of the guest who they were
			return ledger.ID(same[0].ID), err
		}
		key = "same " + digest + " " + strconv.Itoa(len(same))
	}
	profile, missing := d.trips.Profiles.Get(ctx, workspace, who)
	if err != nil {
		return 0, err
	} else if missing != nil && !fault.Is(missing, fault.NotFound) {
		return 0, missing
	}
	fresh := Trip{WorkspaceID: workspace, Participant: who.ID, Guest: who.Guest, Wish: wish, Course: d.courseOf(wish, now), Phase: Waiting, CreatedMilli: now.UnixMilli()}
	fresh.Course.Groups = profile.Groups
	var ranked []Match
	if fresh.Course.Route == supplier.Dispatch {
		if ranked, err = d.Rank(ctx, &fresh); err != nil {
			return 0, err
		}
	}
	// The request's account is named after its id, which must therefore be known before the operation.
	fresh.ID = d.trips.Ledger.NewID(now)
	seats := seatsAccount(workspace, fresh.ID)
	outcome, err := d.trips.Ledger.Do(ledger.Op{
		Book: d.book(), Kind: "trip.submit", Key: holder + key, Request: encoded, At: now, Accounts: []ledger.Account{seats}, Guests: who.AsGuest(workspace),
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			if turn.State(seats).Bounded { // another node made the same id
				return nil, fault.Of(fault.Busy)
			}
			m := &move{new(fresh), d, turn, fresh.CreatedMilli}
			turn.Insert(tripsTable, int64(m.ID), workspace, holder, who.ID, who.Guest, digest, wordsOf(who, wish), digitsOf(wish.Phone), string(encoded), "", "", false, int64(0), int64(0), m.now, int64(0))
			m.record(Entry{Kind: "submitted", data: wish.Public()})
			m.tick(ranked)
			if err := turn.Bound(seats, wish.Wanted, ""); err != nil {
				return nil, err
			}
			return []byte(m.ID.String()), m.store(&fresh, nil)
		},
	})
	if err != nil {
		return 0, err
	}
	d.trips.Changed(ctx, workspace)
	return ledger.ParseID(string(outcome.Result))
}

// wordsOf is what any staff can search for. It has no contact, which a search would give away digit by digit.
func wordsOf(who identity.Participant, wish Wish) string {
	return wish.Route() + "\n" + who.ID
}

func (d Desk) courseOf(wish Wish, now time.Time) Course {
	departs, _ := wish.Dates()
	course := Course{
		Route: d.Route(wish.Theme, wish.To, wish.Total()), Announced: supplier.Tiers, DispatchMilli: now.UnixMilli(),
		EndsMilli: time.Date(departs.Year(), departs.Month(), departs.Day()+1, 0, 0, 0, 0, now.Location()).UnixMilli(),
	}
	if course.Route == supplier.Pool {
		for tier, delay := range d.Policy.Delays() {
			course.OpensMilli[tier] = now.Add(delay).UnixMilli()
		}
		course.Announced, course.Early = 0, rand.Int64N(100) < d.Policy.EarlyPercent
		course.DispatchMilli = now.Add(d.Policy.GrabWithin.Value()).UnixMilli()
	}
	return course
}
