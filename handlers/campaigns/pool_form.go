package campaigns

import (
	"slices"

	"waggle/components/campaigns"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/pool"
)

// draftOf reads what it can of a form that is half filled in. A chance that is still empty counts as none.
func draftOf(values *doc.Node) pool.Settings {
	draft, _ := pool.SettingsSchema().Read(values, field.Scope{Stored: true})
	for i, prize := range draft.Prizes {
		if prize.Weight == nil && prize.Percent == nil {
			draft.Prizes[i].Percent = new(0.0)
		}
	}
	return draft
}

func poolForm(place campaigns.Place, saved *pool.Pool, values *doc.Node, err error) campaigns.PoolFormProps {
	screen := campaigns.PoolFormProps{Place: place, Saved: saved, Draft: draftOf(values)}
	screen.Fields = form.Props{Schema: pool.SettingsSchema().Schema, Values: values, Err: err}
	prize := screen.Fields.Only("prizes").Schema[0].Item.Fields
	for i, f := range prize {
		// A file may name a prize by its key alone. In the form, the key is made from the name.
		prize[i].Required, prize[i].Hidden = f.Required || f.Key == "name", f.Key == "key"
	}
	if saved != nil {
		screen.Seen = version(settingsJSON(doc.From(saved.Settings)))
	}
	return screen
}

func settingsJSON(settings *doc.Node) []byte {
	encoded, _ := settings.MarshalJSON() // a tree always encodes
	return encoded
}

func showOdds(c *route.Call, _ campaigns.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	return c.Show(campaigns.Odds(draftOf(posted)))
}

func (Pools) showNew(c *route.Call, place campaigns.Place) error {
	blank := doc.NewMap().Set("name", doc.Text(c.T("pools.defaultName"))).Set("prizes", doc.NewList(doc.NewMap()))
	return c.Show(campaigns.PoolForm(poolForm(place, nil, blank, nil)))
}

func (h Pools) create(c *route.Call, place campaigns.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	var key string
	_, err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		existing, err := h.Pools.Export(edit.Tx, edit.Campaign)
		if err != nil {
			return err
		}
		key = freeKey("prizes", func(key string) bool { return existing.Get(key) != nil })
		return h.Pools.Create(edit, key, posted.Without(campaigns.SeenInput))
	})
	if err != nil {
		return c.ShowAgain(err, campaigns.PoolForm(poolForm(place, nil, posted, err)))
	}
	return c.Done(place.Href("/pools/"+key), "pools.done.created")
}

func (h Pools) showForm(c *route.Call, place campaigns.Place) error {
	saved, err := h.Pools.Get(c.UserContext(), place.Campaign, c.Params("pool"))
	if err != nil {
		return err
	}
	// The form states what a file may leave to be understood.
	settings := saved.Settings
	settings.Prizes = slices.Clone(settings.Prizes)
	for i, prize := range settings.Prizes {
		settings.Prizes[i].Name = prize.Label()
		if prize.Weight == nil && prize.Percent == nil {
			settings.Prizes[i].Weight = new(saved.Settings.ImpliedWeight(prize))
		}
	}
	return c.Show(campaigns.PoolForm(poolForm(place, saved, doc.From(settings), nil)))
}

func (h Pools) save(c *route.Call, place campaigns.Place) error {
	saved, err := h.Pools.Get(c.UserContext(), place.Campaign, c.Params("pool"))
	if err != nil {
		return err
	}
	posted, err := c.Input()
	if err != nil {
		return err
	}
	_, err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		current, err := h.stored(edit, saved.Key)
		if err == nil {
			err = requireSeen(c, settingsJSON(current))
		}
		if err != nil {
			return err
		}
		for _, prize := range posted.Get("prizes").Elements() {
			keepHidden(field.For[pool.PrizeSettings]("pool.prizes").Schema, prizeIn(current, prize.Get("key").Scalar()), prize)
		}
		return h.Pools.Save(edit, saved.Key, posted.Without(campaigns.SeenInput))
	})
	if err != nil {
		return c.ShowAgain(err, campaigns.PoolForm(poolForm(place, saved, posted, err)))
	}
	return c.Done(place.Href("/pools/"+saved.Key), "campaigns.done.saved")
}
