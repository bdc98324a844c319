package trips

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	screens "waggle/components/trips"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/live"
	"waggle/models/grab"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/supplier"
)

// boardBackstop makes good a message that the bus has lost, and lets old news lapse.
const boardBackstop = 10 * time.Second

func boardTopic(workspace int64) string { return "board/" + strconv.FormatInt(workspace, 10) }

func (h *Handlers) changed(ctx context.Context, workspace int64) {
	h.Hub.Changed(ctx, boardTopic(workspace))
}

// working finds the customizer who is signed in.
func (h *Handlers) working(handle func(call, *supplier.Customizer) error) route.Handler {
	return h.at(func(c call) error {
		me, err := c.desk.SignedInAs(c.Session.Email)
		if err != nil {
			return err
		}
		return handle(c, me)
	})
}

func (h *Handlers) mountBoard(r *route.Router) {
	const work = identity.WorkOnTrips
	r.Nav(ui.NavItem{Label: "board.title", Icon: "bolt", Href: "/board"}, work)
	r.Console(http.MethodGet, "/board", work, h.working(func(c call, me *supplier.Customizer) error {
		boards, err := c.desk.Boards(c.UserContext())
		if err != nil {
			return err
		}
		return c.Show(screens.Board(me, boards.Cards(me), c.Actor.Workspace.Zone()))
	}))
	r.Console(http.MethodGet, "/board/live", work, h.working(h.follow))
	r.Console(http.MethodPost, "/board/duty", work, h.working(func(c call, me *supplier.Customizer) error {
		if err := h.Trips.Suppliers.SetDuty(c.UserContext(), c.Actor, me, c.FormValue("onDuty") != ""); err != nil {
			return err
		}
		return c.Done(c.Href("/board"), "")
	}))
}

// follow opens the board's socket. The query's user is whom the page was drawn for, who may no longer be who is signed in.
func (h *Handlers) follow(c call, me *supplier.Customizer) error {
	token, workspace, id := c.Cookies(route.SessionCookie), c.Actor.Workspace, me.ID
	isSame := c.Query("user") == "" || c.Query("user") == strconv.FormatInt(c.Session.UserID, 10)
	stage := &boardStage{trips: h.Trips, workspace: workspace}
	return h.Hub.Serve(c.Ctx, live.Subscription{
		Topic: boardTopic(workspace.ID), Lang: c.Lang(), Stage: stage.render, Viewer: id, Every: boardBackstop, Recheck: grab.SeenEvery,
		Allowed: func(ctx context.Context) bool {
			allowed := isSame && h.roll.Has(ctx, workspace, token)
			if allowed {
				h.Presence.Note(workspace.ID, id)
			}
			return allowed
		},
	})
}

// framed lets a part of a screen be drawn outside any request.
func framed(ctx context.Context, workspace identity.Workspace) context.Context {
	return ui.WithFrame(ctx, ui.Frame{Workspace: ui.WorkspaceLink{Href: "/w/" + workspace.Slug}, Currency: workspace.Currency})
}

// boardStage draws one workspace's boards in one language. A card is drawn once, however many boards and renderings have it.
type boardStage struct {
	trips     *grab.Trips
	workspace identity.Workspace
	// drawn has the cards of this rendering, and earlier those of the one before.
	drawn, earlier map[cardKey]live.Part
}

// cardKey is all that a card's HTML depends on.
type cardKey struct {
	trip       ledger.ID
	steps      int64
	offerMilli int64
	reasons    [grab.MaxReasons]grab.Reason
}

func (s *boardStage) render(ctx context.Context) (live.Staging, error) {
	desk, err := s.trips.Desk(ctx, identity.System(s.workspace))
	if err != nil {
		return live.Staging{}, err
	}
	boards, err := desk.Boards(ctx)
	if err != nil {
		return live.Staging{}, err
	}
	s.earlier, s.drawn = s.drawn, map[cardKey]live.Part{}
	ctx, scenes := framed(ctx, s.workspace), map[grab.Audience]*live.Scene{}
	return live.Staging{Next: boards.Next, SceneOf: func(viewer int64) (_ *live.Scene, err error) {
		who := desk.CustomizerByID(viewer)
		audience := boards.AudienceOf(who)
		if scenes[audience] == nil {
			scenes[audience], err = s.scene(ctx, boards, who)
		}
		return scenes[audience], err
	}}, nil
}

func (s *boardStage) scene(ctx context.Context, boards *grab.Boards, who *supplier.Customizer) (_ *live.Scene, err error) {
	draw := func(key string, component templ.Component) live.Part {
		var html strings.Builder
		if failed := component.Render(ctx, &html); failed != nil {
			err = failed
		}
		return live.Part{Key: key, Text: html.String()}
	}
	parts := []live.Part{{Key: "standing", Text: screens.StandingOf(who)}}
	for _, card := range boards.Cards(who) {
		key := cardKey{trip: card.Trip.ID, steps: card.Trip.Course.Steps}
		if copy(key.reasons[:], card.Reasons); card.Offer != nil {
			key.offerMilli = card.Offer.DueMilli
		}
		part, known := s.drawn[key]
		if !known {
			if part, known = s.earlier[key]; !known {
				part = draw(screens.CardID(card.Trip.ID), screens.Card(card, s.workspace.Zone()))
			}
			s.drawn[key] = part
		}
		parts = append(parts, part)
	}
	for _, entry := range boards.News(who) {
		parts = append(parts, draw("news-"+entry.ID.String(), screens.News(entry)))
	}
	return live.NewScene(parts...), err
}
