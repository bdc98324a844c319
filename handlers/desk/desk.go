// Package desk owns what looks across all areas for one member: the search box, and what needs them now.
package desk

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"waggle/components/campaigns"
	screens "waggle/components/desk"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/alert"
	"waggle/models/approval"
	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/engine"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/support"
)

const (
	// foundOfEach bounds the matches of one kind. Each area's own list has the rest.
	foundOfEach = 10
	maxSearch   = 200
)

// Desk reads from every area.
type Desk struct {
	Engine    *engine.Engine
	Support   *support.Desk
	Alerts    *alert.Alerts
	Approvals *approval.Approvals
}

type matchAnswer struct {
	Kind  string `json:"kind" doc:"campaign, participant or order."`
	ID    string `json:"id"`
	Title string `json:"title"`
	Note  string `json:"note"`
}

type matchList struct {
	Matches []matchAnswer `json:"matches" doc:"Up to ten of each kind that the key may read."`
}

// Mount registers the routes.
func (d Desk) Mount(r *route.Router) {
	r.Console(http.MethodGet, ui.SearchPath, identity.ViewCampaigns, func(c *route.Call) error {
		text, matches, err := d.search(c)
		if err != nil {
			return err
		}
		return c.Show(screens.Search(text, matches))
	})
	r.API(http.MethodGet, ui.SearchPath, identity.ViewCampaigns, func(c *route.Call) error {
		_, matches, err := d.search(c)
		answer := matchList{make([]matchAnswer, len(matches))}
		for i, each := range matches {
			answer.Matches[i] = matchAnswer{each.Kind, each.ID, each.Title, each.Note.In(c.Lang())}
		}
		return c.Reply(answer, err)
	}, route.Operation{
		ID: "search", Tag: "Workspace", Summary: "Find campaigns, participants and orders", Answer: matchList{},
		Query: map[string]string{"q": "Part of a campaign's name, a nickname or a recent order's id, or a participant's or an order's whole id."},
	})
}

func (d Desk) search(c *route.Call) (text string, matches []screens.Match, err error) {
	letters := []rune(strings.TrimSpace(c.Query("q")))
	if text = string(letters[:min(len(letters), maxSearch)]); text == "" {
		return "", nil, nil
	}
	finders := []func(context.Context, identity.Actor, string) ([]screens.Match, error){d.campaigns}
	if c.Actor.Can(identity.SupportParticipants) {
		finders = append(finders, d.timelines)
	} else if c.Actor.Can(identity.ViewAwards) {
		finders = append(finders, d.participants)
	}
	if c.Actor.Can(identity.ViewAwards) {
		finders = append(finders, d.orders)
	}
	for _, find := range finders {
		found, failure := find(c.UserContext(), c.Actor, text)
		matches, err = append(matches, found[:min(len(found), foundOfEach)]...), errors.Join(err, failure)
	}
	return text, matches, err
}

func (d Desk) campaigns(ctx context.Context, actor identity.Actor, text string) (matches []screens.Match, err error) {
	current, unlisted := d.Engine.Campaigns.List(ctx, actor.Workspace.ID, campaign.Filter{Search: text, Limit: foundOfEach})
	archived, err := d.Engine.Campaigns.List(ctx, actor.Workspace.ID, campaign.Filter{Search: text, Limit: foundOfEach, Archived: true})
	for _, c := range slices.Concat(current, archived) {
		note := i18n.M("campaign.phase." + string(c.PhaseAt(d.Alerts.Now())))
		if c.Archived {
			note = i18n.M("archive.archived")
		}
		matches = append(matches, screens.Match{Kind: "campaign", ID: c.Slug, Title: c.Name, Note: note, Path: "/campaigns/" + c.Slug})
	}
	return matches, errors.Join(err, unlisted)
}

func personMatch(id, nickname, path string) screens.Match {
	if nickname == "" {
		return screens.Match{Kind: "participant", ID: id, Title: id, Note: i18n.M("profile.participant"), Path: path}
	}
	return screens.Match{Kind: "participant", ID: id, Title: nickname, Note: i18n.Verbatim(id), Path: path}
}

func (d Desk) timelines(ctx context.Context, actor identity.Actor, text string) (matches []screens.Match, err error) {
	people, err := d.Support.Find(ctx, actor, text)
	for _, each := range people {
		matches = append(matches, personMatch(each.ID, each.Profile.Nickname, campaigns.TimelinePath(each.Participant)))
	}
	return matches, err
}

// participants is for those who may not see timelines. It leads to a profile, or to a winner's awards.
func (d Desk) participants(ctx context.Context, actor identity.Actor, text string) (matches []screens.Match, err error) {
	wins, unread := d.Engine.Pools.Wins(ctx, identity.Participant{ID: text}.Holder(actor.Workspace.ID), ledger.LastID, 1)
	for _, win := range wins {
		c, err := d.Engine.Campaigns.ByID(ctx, win.CampaignID)
		if err != nil {
			return nil, err
		}
		matches = append(matches, screens.Match{Kind: "participant", ID: text, Title: text, Note: i18n.M("find.won", "campaign", c.Name), Path: "/campaigns/" + c.Slug + "/awards?q=" + url.QueryEscape(text)})
	}
	profiles, err := d.Engine.Profiles.List(ctx, actor, text, 0, foundOfEach)
	for _, each := range profiles {
		matches = append(matches, personMatch(each.Participant, each.Nickname, "/participants?q="+url.QueryEscape(each.Participant)))
	}
	return matches, errors.Join(err, unread)
}

func (d Desk) orders(ctx context.Context, actor identity.Actor, text string) (matches []screens.Match, err error) {
	orders, err := d.Engine.Checkout.Orders(ctx, actor.Workspace.ID, checkout.Filter{Search: text, Limit: foundOfEach})
	if len(orders) == 0 && err == nil {
		orders, err = d.Engine.Checkout.Orders(ctx, actor.Workspace.ID, checkout.Filter{Part: text, Limit: foundOfEach})
	}
	for _, each := range orders {
		status := i18n.M("order.status." + string(each.Status))
		if each.PartlyRefunded {
			status = i18n.M("order.partlyRefunded")
		}
		note := i18n.M("find.order", "status", status, "amount", money.Currency(actor.Workspace.Currency).Text(each.Payable))
		matches = append(matches, screens.Match{Kind: "order", ID: each.OrderID, Title: each.OrderID, Note: note, Path: "/checkout/orders/" + url.PathEscape(each.OrderID)})
	}
	return matches, err
}
