package delivery

import (
	"errors"
	"net/http"

	"waggle/components/campaigns"
	screens "waggle/components/delivery"
	"waggle/handlers/api"
	console "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/results"
)

type linkList struct {
	Channels []screens.Link `json:"channels"`
}

func (h Handlers) mountChannels(r *route.Router) {
	const all = "/campaigns/:campaign/channels"
	inside := console.Inside(r, h.Campaigns)
	inside(http.MethodGet, screens.ChannelsPath, view, h.showChannels)
	entries[delivery.Channel]{h, h.Channels.Parts, screens.ChannelsPath, "Channel", screens.Channel}.mount(r)
	r.API(http.MethodGet, all, view, api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		links, err := h.links(c, in)
		return send(c, linkList{links}, err)
	}), route.Operation{ID: "listChannels", Tag: tag, Summary: "List a campaign's channels, with their links", Answer: linkList{}})
	for _, as := range qrFormats() {
		inside(http.MethodGet, screens.ChannelsPath+"/:entry/qr."+as.extension, view, func(c *route.Call, place campaigns.Place) error { return h.sendQR(c, place.Campaign, as) })
		r.API(http.MethodGet, all+"/:entry/qr."+as.extension, view, api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error { return h.sendQR(c, in, as) }),
			route.Operation{ID: as.operation, Tag: tag, Summary: "Get a channel's QR code as " + as.mediaType, AnswerTypes: []string{as.mediaType}})
	}
}

func addressOf(c *route.Call, in *campaign.Campaign, channel campaign.Part[delivery.Channel]) string {
	return delivery.WithSource(c.PageURL(c.Actor.Workspace, in.Slug, channel.Settings.Page), channel.Key)
}

func (h Handlers) links(c *route.Call, in *campaign.Campaign) ([]screens.Link, error) {
	parts, err := h.Channels.Parts.List(c.UserContext(), in)
	site, unread := h.Pages.Site(c.UserContext(), in)
	links := make([]screens.Link, len(parts))
	for i, each := range parts {
		links[i] = screens.Link{Key: each.Key, Name: each.Label, Page: each.Settings.Page, URL: addressOf(c, in, each), Published: site[each.Settings.Page] != ""}
	}
	return links, errors.Join(err, unread)
}

func (h Handlers) showChannels(c *route.Call, place campaigns.Place) error {
	links, err := h.links(c, place.Campaign)
	report, unread := h.Results.Report(c.UserContext(), place.Campaign, results.Filter{})
	if err = errors.Join(err, unread); err != nil {
		return err
	}
	visitors := map[string]int64{}
	for _, each := range report.Channels {
		visitors[each.Key] = each.Visitors
	}
	return c.Show(screens.Channels(place, links, visitors))
}
