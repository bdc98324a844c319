package draws

import (
	"errors"
	"net/http"

	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/lottery"
	"waggle/models/membership"
)

func (h Handlers) mountAPI(r *route.Router) {
	const tag, cursor = "Lotteries and memberships", "The previous page's `next`."
	filters := map[string]string{"participant": "Only this participant's.", "after": cursor}
	get := func(path string, needs identity.Permission, handle func(*route.Call, *campaign.Campaign) error, operation route.Operation) {
		operation.Tag = tag
		r.API(http.MethodGet, "/campaigns/:campaign"+path, needs, api.Within(h.Campaigns, handle), operation)
	}
	get("/lotteries/:lottery", identity.ViewCampaigns, h.getLottery, route.Operation{
		ID: "getLottery", Summary: "See a lottery, with its commitment", Answer: lotteryAnswer{},
	})
	get("/lotteries/:lottery/tickets", identity.ViewAwards, h.listTickets, route.Operation{
		ID: "listTickets", Summary: "List a lottery's tickets, highest first", Query: filters, Answer: ticketList{},
	})
	get("/lotteries/:lottery/winners", identity.ViewAwards, h.listWinners, route.Operation{
		ID: "listLotteryWinners", Summary: "List a lottery's winners, first place first", Query: filters, Answer: winnerList{},
	})
	get("/lucky-moments/:series", identity.ViewAwards, h.getMoments, route.Operation{
		ID: "getLuckyMoments", Summary: "See the lucky moments that have come, newest first", Query: map[string]string{"after": cursor}, Answer: momentList{},
	})
	get("/memberships/:membership", identity.ViewAwards, h.listMembers, route.Operation{
		ID: "listMembershipMembers", Summary: "List a membership's members, latest end first", Query: filters, Answer: memberList{},
	})
	r.API(http.MethodGet, "/memberships", identity.ActForParticipants, h.listMemberships, route.Operation{
		ID: "listMemberships", Tag: tag, Summary: "List a participant's memberships, from every campaign", Headers: route.ForParticipant(), Answer: membershipList{},
	})
}

type holder struct {
	ID    string `json:"participant"`
	Guest bool   `json:"guest,omitempty"`
}

type (
	lotteryAnswer struct {
		lottery.Standing
		Proof string `json:"proof,omitempty" doc:"The public path of the file for waggle verify, once drawn."`
	}
	heldTickets struct {
		holder
		lottery.Tickets
	}
	ticketList struct {
		Tickets []heldTickets `json:"tickets"`
		Next    string        `json:"next,omitempty"`
	}
	lotteryWinner struct {
		holder
		lottery.Winner
	}
	winnerList struct {
		Winners []lotteryWinner `json:"winners"`
		Next    string          `json:"next,omitempty"`
	}
	luckyWinner struct {
		holder
		lottery.Win
	}
	momentList struct {
		lottery.MomentTotals
		Winners []luckyWinner `json:"winners"`
		Next    string        `json:"next,omitempty"`
	}
	member struct {
		holder
		membership.Held
	}
	memberList struct {
		Totals  membership.Totals `json:"totals"`
		Members []member          `json:"members"`
		Next    string            `json:"next,omitempty"`
	}
	membershipList struct {
		Memberships []membership.Held `json:"memberships"`
	}
)

func converted[From, To any](rows []From, convert func(From) To) []To {
	shown := make([]To, len(rows))
	for i, row := range rows {
		shown[i] = convert(row)
	}
	return shown
}

func answer(c *route.Call, body any, errs ...error) error {
	if err := errors.Join(errs...); err != nil {
		return err
	}
	return c.JSON(body)
}

func (h Handlers) getLottery(c *route.Call, within *campaign.Campaign) error {
	standing, err := h.Lotteries.Standing(c.UserContext(), within, c.Params("lottery"))
	body := lotteryAnswer{Standing: standing}
	if standing.Phase == lottery.PhaseDrawn {
		body.Proof = proofPath(c, within, standing.Key)
	}
	return answer(c, body, err)
}

func (h Handlers) listTickets(c *route.Call, within *campaign.Campaign) error {
	_, missing := h.Lotteries.Get(c.UserContext(), within, c.Params("lottery"))
	found, err := h.tickets(c, within, c.Query("participant"), c.Query("after"))
	rows := converted(found.rows, func(row lottery.Tickets) heldTickets { return heldTickets{holder(row.Participant), row} })
	return answer(c, ticketList{rows, found.next}, missing, err)
}

func (h Handlers) listWinners(c *route.Call, within *campaign.Campaign) error {
	_, missing := h.Lotteries.Get(c.UserContext(), within, c.Params("lottery"))
	found, err := h.winners(c, within, c.Query("participant"), c.Query("after"))
	rows := converted(found.rows, func(row lottery.Winner) lotteryWinner { return lotteryWinner{holder(row.Participant), row} })
	return answer(c, winnerList{rows, found.next}, missing, err)
}

func (h Handlers) getMoments(c *route.Call, within *campaign.Campaign) error {
	totals, missing := h.Moments.Totals(c.UserContext(), within, c.Params("series"))
	found, err := h.wins(c, within, c.Query("after"))
	rows := converted(found.rows, func(row lottery.Win) luckyWinner { return luckyWinner{holder(row.Participant), row} })
	return answer(c, momentList{totals, rows, found.next}, missing, err)
}

func (h Handlers) listMembers(c *route.Call, within *campaign.Campaign) error {
	totals, missing := h.Memberships.Totals(c.UserContext(), within, c.Params("membership"))
	found, err := h.members(c, within, c.Query("participant"), c.Query("after"))
	rows := converted(found.rows, func(row membership.Held) member { return member{holder(row.Participant), row} })
	return answer(c, memberList{totals, rows, found.next}, missing, err)
}

func (h Handlers) listMemberships(c *route.Call) error {
	who, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	held, err := h.Memberships.Of(c.UserContext(), c.Actor.Workspace.ID, who)
	return answer(c, membershipList{held}, err)
}
