package delivery

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"waggle/components/campaigns"
	screens "waggle/components/delivery"
	"waggle/components/form"
	console "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/notify"
)

func (h Handlers) mountPushes(r *route.Router) {
	const one = screens.PushesPath + "/:push"
	inside := console.Inside(r, h.Campaigns)
	r.Console(http.MethodGet, screens.Path, knows, h.listRecent)
	inside(http.MethodGet, screens.Tab, view, h.listPushes)
	inside(http.MethodGet, screens.PushesPath+"/_new", edit, h.showNewPush)
	inside(http.MethodPost, screens.PushesPath+"/_new", edit, func(c *route.Call, place campaigns.Place) error { return h.savePush(c, place, nil) })
	inside(http.MethodGet, one, view, h.withPush(func(c *route.Call, place campaigns.Place, p *delivery.Push) error {
		return h.showPush(c, screens.PushProps{Place: place, Push: p})
	}))
	inside(http.MethodGet, one+"/edit", edit, h.withPush(func(c *route.Call, place campaigns.Place, p *delivery.Push) error {
		return h.showPushForm(c, place, p, doc.From(p.Settings), nil)
	}))
	inside(http.MethodPost, one+"/edit", edit, h.withPush(h.savePush))
	inside(http.MethodGet, one+"/recipients.csv", knows, h.withPush(func(c *route.Call, _ campaigns.Place, p *delivery.Push) error { return h.sendRecipients(c, p) }))
	inside(http.MethodPost, one+"/pace", edit, h.withPush(h.savePace))
	inside(http.MethodPost, one+"/delete", edit, h.acting("parts.done.deleted", screens.Tab, func(c *route.Call, in *campaign.Campaign, p *delivery.Push) error {
		return h.Pushes.Delete(c.UserContext(), c.Actor, in, p.Slug)
	}))
	inside(http.MethodPost, one+"/start", edit, h.acting("push.done.start", "", h.start))
	for _, action := range delivery.Actions() {
		inside(http.MethodPost, one+"/"+string(action), edit, h.acting("push.done."+string(action), "", h.doing(action)))
	}
}

type pushAction func(*route.Call, *campaign.Campaign, *delivery.Push) error

func (h Handlers) start(c *route.Call, in *campaign.Campaign, p *delivery.Push) error {
	workspace := c.Actor.Workspace
	return h.Pushes.Start(c.UserContext(), c.Actor, in, p, func(page string) delivery.Addresses {
		addresses := delivery.Addresses{OptOut: c.PagesOrigin(workspace) + OptOutPath(workspace.Slug)}
		if page != "" {
			addresses.Page = c.PageURL(workspace, in.Slug, page)
		}
		return addresses
	})
}

func (h Handlers) doing(action delivery.Action) pushAction {
	return func(c *route.Call, in *campaign.Campaign, p *delivery.Push) error {
		return h.Pushes.Do(c.UserContext(), c.Actor, in, p, action)
	}
}

func (h Handlers) sendRecipients(c *route.Call, p *delivery.Push) error {
	ctx := context.WithoutCancel(c.UserContext())
	return c.Download(p.Slug+"-recipients.csv", "text/csv; charset=utf-8", func(out io.Writer) error { return h.Pushes.WriteRecipients(ctx, p, out) })
}

func (h Handlers) withPush(handle func(*route.Call, campaigns.Place, *delivery.Push) error) console.Handler {
	return func(c *route.Call, place campaigns.Place) error {
		p, err := h.Pushes.Get(c.UserContext(), place.Campaign, c.Params("push"))
		if err != nil {
			return err
		}
		return handle(c, place, p)
	}
}

// acting goes on to next, below the campaign, or else back to the push: to its form if it is now a draft.
func (h Handlers) acting(flash, next string, act pushAction) console.Handler {
	return h.withPush(func(c *route.Call, place campaigns.Place, p *delivery.Push) error {
		switch err := act(c, place.Campaign, p); {
		case err != nil:
			return h.showPush(c, screens.PushProps{Place: place, Push: p, Refusal: err})
		case next != "":
			return c.Done(place.Href(next), flash)
		case p.State == delivery.Draft:
			return c.Done(place.Href(screens.PushesPath+"/"+p.Slug+"/edit"), flash)
		}
		return c.Done(place.Href(screens.PushesPath+"/"+p.Slug), flash)
	})
}

func (h Handlers) listRecent(c *route.Call) error {
	const most = 200
	ctx, workspace := c.UserContext(), c.Actor.Workspace.ID
	found, err := h.Pushes.Recent(ctx, workspace, most)
	all, noCampaigns := h.Campaigns.List(ctx, workspace, campaign.Filter{})
	refs, noRefs := h.Audiences.Refs(ctx, workspace)
	if err = errors.Join(err, noCampaigns, noRefs); err != nil {
		return err
	}
	pushes := listed(found, all...)
	open := slices.DeleteFunc(all, func(each *campaign.Campaign) bool { return each.PhaseAt(time.Now()) == campaign.PhaseEnded })
	return c.Show(screens.AllPushes(c.Actor, pushes, refs, open))
}

func listed(pushes []*delivery.Push, among ...*campaign.Campaign) (found []screens.Listed) {
	for _, p := range pushes {
		if at := slices.IndexFunc(among, func(each *campaign.Campaign) bool { return each.ID == p.CampaignID }); at >= 0 {
			found = append(found, screens.Listed{Push: p, Campaign: among[at]})
		}
	}
	return found
}

func (h Handlers) listPushes(c *route.Call, place campaigns.Place) error {
	found, err := h.Pushes.List(c.UserContext(), place.Campaign)
	refs, noRefs := h.Audiences.Refs(c.UserContext(), c.Actor.Workspace.ID)
	if err = errors.Join(err, noRefs); err != nil {
		return err
	}
	return c.Show(screens.Pushes(place, listed(found, place.Campaign), refs))
}

// refs adds the rewards and Waggle's own goals to what the campaign offers.
func (h Handlers) refs(c *route.Call, in *campaign.Campaign) (field.Refs, error) {
	scope, err := h.Campaigns.Scope(c.UserContext(), in)
	if err != nil {
		return nil, err
	}
	scope.Refs["gift"] = delivery.Gifts(c.Lang(), scope.Refs)
	scope.Refs["goal"] = []field.Option{{Value: delivery.GoalPlay, Label: c.T("push.goal.play")}, {Value: delivery.GoalOrder, Label: c.T("push.goal.order")}}
	return scope.Refs, nil
}

func (h Handlers) showPush(c *route.Call, screen screens.PushProps) (err error) {
	ctx, p := c.UserContext(), screen.Push
	if screen.Refs, err = h.refs(c, screen.Campaign); err != nil {
		return err
	}
	if screen.Report, err = h.Pushes.Report(ctx, p); err != nil {
		return err
	}
	if p.State == delivery.Draft {
		outlets, err := notify.OutletsOf(h.Store.Read(ctx), p.WorkspaceID)
		if err != nil {
			return err
		}
		// An audience whose rule no longer runs is explained like any other refusal.
		size, uncounted := h.Audiences.Count(ctx, p.WorkspaceID, p.Settings.Audience)
		screen.CanTell, screen.Audience, screen.Refusal = outlets.Any(), size, errors.Join(screen.Refusal, uncounted)
	}
	if screen.Pace.Schema, screen.Pace.IDPrefix = delivery.PaceSchema().Schema, "pace"; screen.Pace.Values == nil {
		screen.Pace.Values = doc.From(p.Settings.Pace)
	}
	return c.Present(errors.Join(screen.Refusal, screen.Pace.Err), screens.Push(screen))
}

func (h Handlers) savePace(c *route.Call, place campaigns.Place, p *delivery.Push) error {
	typed, err := c.Input()
	if err != nil {
		return err
	}
	if err := h.Pushes.SetPace(c.UserContext(), c.Actor, place.Campaign, p, typed); err != nil {
		return h.showPush(c, screens.PushProps{Place: place, Push: p, Pace: form.Props{Values: typed, Err: err}})
	}
	return c.Done(place.Href(screens.PushesPath+"/"+p.Slug), "campaigns.done.saved")
}
