package engine

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/catalog"
	"waggle/models/checkout"
	"waggle/models/ledger"
	"waggle/models/people"
	"waggle/models/task"
)

// PeopleParts holds people's features, events and lists, and the rules over them. The owner runs People.
type PeopleParts struct {
	People *people.People
}

func (e *Engine) addPeople(g Ground) {
	e.People = people.New(people.Ground{Store: g.Store, Jobs: e.Jobs, Search: g.Search, Log: g.Log, Now: g.Now})
	e.People.Follow(e.Events, []string{task.Played, checkout.Paid.Event(), catalog.Sold}, ownEvents)
	e.Campaigns.OnWarm(func(ctx context.Context, c *campaign.Campaign) error { return e.People.Warm(ctx, c.WorkspaceID) })
}

// ownEvents words plays and paid orders as a host would send them.
func ownEvents(tx *gorm.DB, events []ledger.Event) (own []people.Event, err error) {
	slugs, buyers := map[int64]string{}, map[ledger.ID]string{}
	for _, each := range events {
		event := people.Event{Participant: each.Participant, At: time.UnixMilli(each.AtMilli)}
		switch {
		case each.Name == catalog.Sold && buyers[each.Op] != "": // it follows its order's payment, in the same operation
			var units map[string]int64
			err = errors.Join(err, json.Unmarshal(each.Data, &units))
			for _, product := range slices.Sorted(maps.Keys(units)) {
				own = append(own, people.Event{Participant: buyers[each.Op], Name: people.Purchase, At: event.At, Order: each.Subject, Item: product})
			}
		case each.Participant == "":
		case each.Name == task.Played:
			if _, known := slugs[each.Campaign]; !known {
				var played campaign.Campaign
				err = errors.Join(err, tx.Select("slug").Where("id = ?", each.Campaign).Find(&played).Error)
				slugs[each.Campaign] = played.Slug
			}
			event.Name, event.Item = people.Play, slugs[each.Campaign]
			own = append(own, event)
		default:
			event.Name, event.Order, event.Amount, buyers[each.Op] = people.Order, each.Subject, each.Amount, each.Participant
			own = append(own, event)
		}
	}
	return own, err
}
