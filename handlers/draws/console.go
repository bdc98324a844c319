package draws

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	frame "waggle/components/campaigns"
	"waggle/components/draws"
	"waggle/components/ui"
	"waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/models/identity"
	"waggle/models/lottery"
)

func (h Handlers) mountConsole(r *route.Router) {
	inside := campaigns.Inside(r, h.Campaigns)
	inside(http.MethodGet, draws.Path, identity.ViewAwards, h.overview)
	inside(http.MethodGet, draws.Path+"/lotteries/:lottery", identity.ViewAwards, h.showLottery)
	inside(http.MethodGet, draws.Path+"/lucky-moments/:series", identity.ViewAwards, h.showMoments)
	inside(http.MethodGet, draws.Path+"/memberships/:membership", identity.ViewAwards, h.showMembers)
}

func show(c *route.Call, screen templ.Component, errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return c.Show(screen)
}

func (h Handlers) overview(c *route.Call, place frame.Place) error {
	ctx, within, screen := c.UserContext(), place.Campaign, draws.OverviewProps{Place: place}
	lotteries, noLotteries := h.Lotteries.List(ctx, within)
	series, noSeries := h.Moments.List(ctx, within)
	memberships, noMemberships := h.Memberships.List(ctx, within)
	errs := []error{noLotteries, noSeries, noMemberships}
	for _, part := range lotteries {
		standing, err := h.Lotteries.Standing(ctx, within, part.Key)
		screen.Lotteries, errs = append(screen.Lotteries, standing), append(errs, err)
	}
	for _, part := range series {
		totals, err := h.Moments.Totals(ctx, within, part.Key)
		screen.Series, errs = append(screen.Series, draws.Series{Key: part.Key, Name: part.Label, MomentTotals: totals}), append(errs, err)
	}
	for _, part := range memberships {
		totals, err := h.Memberships.Totals(ctx, within, part.Key)
		screen.Memberships, errs = append(screen.Memberships, draws.Membership{Key: part.Key, Name: part.Label, Totals: totals}), append(errs, err)
	}
	return show(c, draws.Overview(screen), errs...)
}

func (h Handlers) showLottery(c *route.Call, place frame.Place) error {
	standing, err := h.Lotteries.Standing(c.UserContext(), place.Campaign, c.Params("lottery"))
	if err != nil {
		return err
	}
	screen := draws.LotteryProps{Place: place, Standing: standing, Proof: proofPath(c, place.Campaign, standing.Key)}
	if screen.Owed, err = h.Lotteries.Owed(c.UserContext(), place.Campaign, standing.Key); err != nil {
		return err
	}
	if screen.ListsWinners = standing.Phase == lottery.PhaseDrawn && c.Query("list") == ""; screen.ListsWinners {
		found, err := h.winners(c, place.Campaign, c.Query("q"), c.Query(ui.CursorParam))
		screen.Winners, screen.Next = found.rows, found.next
		return show(c, draws.Lottery(screen), err)
	}
	found, err := h.tickets(c, place.Campaign, c.Query("q"), c.Query(ui.CursorParam))
	screen.Tickets, screen.Next = found.rows, found.next
	return show(c, draws.Lottery(screen), err)
}

func (h Handlers) showMoments(c *route.Call, place frame.Place) error {
	part, err := h.Moments.Get(c.UserContext(), place.Campaign, c.Params("series"))
	if err != nil {
		return err
	}
	totals, uncounted := h.Moments.Totals(c.UserContext(), place.Campaign, part.Key)
	found, err := h.wins(c, place.Campaign, c.Query(ui.CursorParam))
	return show(c, draws.Moments(place, draws.Series{Key: part.Key, Name: part.Label, MomentTotals: totals}, found.rows, found.next), uncounted, err)
}

func (h Handlers) showMembers(c *route.Call, place frame.Place) error {
	part, err := h.Memberships.Get(c.UserContext(), place.Campaign, c.Params("membership"))
	if err != nil {
		return err
	}
	totals, uncounted := h.Memberships.Totals(c.UserContext(), place.Campaign, part.Key)
	found, err := h.members(c, place.Campaign, c.Query("q"), c.Query(ui.CursorParam))
	return show(c, draws.Members(place, draws.Membership{Key: part.Key, Name: part.Label, Totals: totals}, found.rows, found.next), uncounted, err)
}
