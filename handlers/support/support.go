// Package support owns the help desk's routes.
package support

import (
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strings"

	"waggle/components/campaigns"
	"waggle/components/form"
	screens "waggle/components/support"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/balance"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/privacy"
	"waggle/models/support"
)

const (
	helps, manages = identity.SupportParticipants, identity.ManageWorkspace
	pageRows       = 50
)

// Handlers are the routes.
type Handlers struct {
	Desk       *support.Desk
	Workspaces *identity.Workspaces
	Balances   *balance.Balances
	Privacy    *privacy.Privacy
	OptOuts    *delivery.OptOuts
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Nav(ui.NavItem{Group: "nav.people", Label: "support.title", Icon: "search", Href: "/support"}, helps)
	r.Console(http.MethodGet, "/support", helps, func(c *route.Call) error { return h.search(c, nil, nil) })
	r.Console(http.MethodPost, "/support/cap", manages, h.saveCap)
	r.Console(http.MethodGet, "/support/timeline", helps, func(c *route.Call) error { return h.timeline(c, screens.Attempt{}) })
	r.Console(http.MethodPost, "/support/timeline", helps, h.remedy)
	h.mountAPI(r)
}

func capSchema() field.Typed[identity.SupportSettings] {
	return field.For[identity.SupportSettings]("support")
}

func (h Handlers) search(c *route.Call, typedCap *doc.Node, refusal error) (err error) {
	screen := screens.SearchProps{Actor: c.Actor, Cap: form.Props{Schema: capSchema().Schema, Values: typedCap, Err: refusal}}
	if refusal != nil {
		return c.ShowAgain(refusal, screens.Search(screen))
	}
	screen.Cap.Values = doc.From(identity.SupportSettings{Cap: c.Actor.Workspace.SupportCap})
	if screen.Text = strings.TrimSpace(c.Query("q")); screen.Text != "" {
		if screen.People, err = h.Desk.Find(c.UserContext(), c.Actor, screen.Text); err != nil {
			return err
		}
	}
	return c.Show(screens.Search(screen))
}

func (h Handlers) saveCap(c *route.Call) error {
	settings, typed, err := route.Read(c, capSchema())
	if err == nil {
		err = h.Workspaces.SaveSupportSettings(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return h.search(c, typed, err)
	}
	return c.Done(c.Href("/support"), "campaigns.done.saved")
}

// named is the participant in the query: a host's by id, or a guest.
func named(c *route.Call) (identity.Participant, error) {
	who, err := identity.HostParticipant(c.Query("id", c.Query("guest")))
	if err != nil {
		return who, fault.InField("id", "participant.badId", "limit", identity.MaxParticipantChars)
	}
	who.Guest = c.Query("id") == ""
	return who, nil
}

// page takes anything that is not an id for the first page's cursor.
func (h Handlers) page(c *route.Call, who identity.Participant) (items []support.Item, next string, err error) {
	before, _ := ledger.ParseID(c.Query(ui.CursorParam))
	items, last, err := h.Desk.Timeline(c.UserContext(), c.Actor.Workspace.ID, who, before, pageRows)
	if last != 0 {
		next = last.String()
	}
	return items, next, err
}

func (h Handlers) timeline(c *route.Call, refused screens.Attempt) error {
	who, err := named(c)
	if err != nil {
		return err
	}
	ctx, screen := c.UserContext(), screens.TimelineProps{Actor: c.Actor, Refused: refused, Key: rand.Text()}
	if screen.Person, err = h.Desk.Person(ctx, c.Actor.Workspace.ID, who); err != nil {
		return err
	}
	if screen.Items, screen.Next, err = h.page(c, who); err != nil {
		return err
	}
	if screen.Left, err = h.Desk.Left(ctx, c.Actor); err != nil {
		return err
	}
	if err := h.addCampaigns(c, &screen); err != nil {
		return err
	}
	optOut, err := h.OptOuts.Get(ctx, c.Actor.Workspace.ID, who)
	if err != nil {
		return err
	}
	screen.OptedOut = optOut != nil
	return c.Present(errors.Join(refused.Err, refused.NotErased), screens.Timeline(screen))
}

// addCampaigns offers the rewards of the campaigns that are on, and of those on this page of the timeline.
func (h Handlers) addCampaigns(c *route.Call, screen *screens.TimelineProps) error {
	ctx := c.UserContext()
	all, err := h.Desk.Campaigns.List(ctx, c.Actor.Workspace.ID, campaign.Filter{})
	if err == nil {
		screen.Benefits, err = h.Desk.Wallets.Of(ctx, c.Actor.Workspace.ID, screen.Person.Participant)
	}
	for i := 0; i < len(all) && err == nil; i++ {
		each := screens.Standing{Campaign: all[i]}
		tookPart := slices.ContainsFunc(screen.Items, func(item support.Item) bool { return item.Campaign != nil && item.Campaign.ID == all[i].ID })
		if !tookPart && all[i].PhaseAt(h.Desk.Now()) != campaign.PhaseLive {
			continue
		}
		if each.Offers, err = h.Desk.Offers(ctx, all[i]); err == nil {
			each.Wallet, err = h.Balances.Wallet(ctx, all[i], screen.Person.Participant)
		}
		screen.Campaigns = append(screen.Campaigns, each)
	}
	return err
}

// remedy takes a form whose reward is "<campaign>/<what a Remedy names>".
func (h Handlers) remedy(c *route.Call) error {
	who, err := named(c)
	if err != nil {
		return err
	}
	tried := screens.Attempt{Revoking: c.FormValue("action") == "revoke", Reward: c.FormValue("reward"), Reason: c.FormValue("reason")}
	slug, reward, _ := strings.Cut(tried.Reward, "/")
	in, err := h.Desk.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, slug)
	if err != nil {
		return err
	}
	remedy, flash := doc.From(support.Remedy{Reward: reward, Reason: tried.Reason}), "support.done.revoked"
	if tried.Revoking {
		_, tried.Err = h.Desk.Revoke(c.UserContext(), c.Actor, in, who, remedy)
	} else {
		var given support.Given
		given, tried.Err = h.Desk.Grant(c.UserContext(), c.Actor, in, who, remedy, c.FormValue("key"))
		if flash = "support.done.granted"; len(given.Rewards) == 0 {
			flash = "support.done.nothing"
		}
	}
	if tried.Err != nil {
		return h.timeline(c, tried)
	}
	return c.Done(c.Href(campaigns.TimelinePath(who)), flash)
}
