package campaigns

import (
	"errors"
	"slices"
	"time"

	"waggle/components/campaigns"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
)

const suggestedDays = 14

// newCampaign is the form of a campaign that has no address yet.
type newCampaign struct {
	Slug string `json:"slug" field:"slug,required"`
}

func addressSchema() field.Typed[newCampaign] { return field.For[newCampaign]("campaigns") }

func settingsForm(values *doc.Node, err error) form.Props {
	schema := slices.Concat(addressSchema().Schema, campaign.SettingsSchema().Schema)
	for i := range schema {
		// A file may leave the zone out, but a form always shows one.
		schema[i].Required = schema[i].Required || schema[i].Type == field.TypeZone
	}
	return form.Props{Schema: schema, Values: values, Err: err}
}

func (Console) showNew(c *route.Call) error {
	zone, err := field.LoadZone(c.Actor.Workspace.Timezone)
	if err != nil {
		return err
	}
	year, month, day := time.Now().In(zone).Date()
	today := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return c.Show(campaigns.New(settingsForm(doc.From(campaign.Settings{
		Timezone: zone.String(), Guests: true,
		Begins: field.LocalTimeOf(today), Ends: field.LocalTimeOf(today.AddDate(0, 0, suggestedDays)),
	}), nil)))
}

func (h Console) create(c *route.Call) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	settings := posted.Without("slug")
	address, badAddress := addressSchema().Read(posted.Without(campaign.SettingsSchema().Schema.Keys()...), field.Scope{})
	_, badSettings := campaign.SettingsSchema().Read(settings, field.Scope{})
	if err = errors.Join(badAddress, badSettings); err == nil {
		_, err = h.Campaigns.Create(c.UserContext(), c.Actor, address.Slug, settings)
	}
	if err != nil {
		return c.ShowAgain(err, campaigns.New(settingsForm(posted, err)))
	}
	return c.Done(c.Href("/campaigns/"+address.Slug), "campaigns.done.created")
}

func (Console) showSettings(c *route.Call, place campaigns.Place) error {
	return c.Show(campaigns.Settings(place, settingsForm(doc.From(place.Campaign.Settings()), nil)))
}

func (h Console) saveSettings(c *route.Call, place campaigns.Place) error {
	posted, err := c.Input()
	if err != nil {
		return err
	}
	_, err = h.Campaigns.Change(c.UserContext(), c.Actor, place.Campaign.Slug, func(edit *campaign.Edit) error {
		return edit.Configure(posted)
	})
	if err != nil {
		return c.ShowAgain(err, campaigns.Settings(place, settingsForm(posted, err)))
	}
	return c.Done(place.Href("/settings"), "campaigns.done.saved")
}

func (h Console) setStatus(status campaign.Status, flash string) Handler {
	return func(c *route.Call, place campaigns.Place) error {
		if _, err := h.Campaigns.SetStatus(c.UserContext(), c.Actor, place.Campaign.Slug, status); err != nil {
			return err
		}
		return c.Done(place.Href(""), flash)
	}
}

func (h Console) deleteDraft(c *route.Call, place campaigns.Place) error {
	if err := h.Campaigns.Delete(c.UserContext(), c.Actor, place.Campaign.Slug); err != nil {
		return err
	}
	return c.Done(c.Href("/campaigns"), "campaigns.done.deleted")
}
