// Package mechanics owns the API routes around plays: the host's events, what a participant holds, and what was handed in.
package mechanics

import (
	"io"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/sheet"
	"waggle/models/balance"
	"waggle/models/campaign"
	"waggle/models/checkin"
	"waggle/models/form"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/referral"
	"waggle/models/step"
	"waggle/models/task"
	"waggle/models/trigger"
)

const pageRows = 200

// Handlers are the routes.
type Handlers struct {
	Campaigns *campaign.Campaigns
	Ledger    *ledger.Ledger
	Tasks     *task.Tasks
	Balances  *balance.Balances
	Referrals *referral.Referrals
	Entries   *form.Entries
	Grants    *grant.Grants
	Triggers  *trigger.Triggers
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const act, below = identity.ActForParticipants, "/campaigns/:campaign"
	paged, own := map[string]string{"before": "The id of the previous page's last entry. A page has up to 200."}, route.ForParticipant()
	r.API(fiber.MethodPost, "/events", act, h.receive, route.Operation{
		ID: "sendEvents", Tag: "Plays", Summary: "Send up to 5,000 events", Body: trigger.Batch{}, Answer: route.Started{}, Status: fiber.StatusAccepted,
		Description: "Answers once all are stored. Rules see them from then on. The job plays the tasks that they trigger, and counts new events as accepted, and repeated or expired ones as rejected.",
	})
	r.API(fiber.MethodGet, "/friend-code", act, h.friendCode, route.Operation{
		ID: "getFriendCode", Tag: "Plays", Summary: "Get the code by which friends name a participant", Headers: own, Answer: friendCode{},
	})
	r.API(fiber.MethodGet, below+"/wallet", act, h.forParticipant(h.wallet), route.Operation{
		ID: "getWallet", Tag: "Plays", Summary: "See a participant's chances, points and cards", Headers: own, Answer: balance.Wallet{},
	})
	r.API(fiber.MethodGet, below+"/my-rewards", act, h.forParticipant(h.rewards), route.Operation{
		ID: "listHeldRewards", Tag: "Awards", Summary: "List a participant's rewards other than prizes, newest first", Headers: own, Query: paged, Answer: rewardList{},
	})
	r.API(fiber.MethodGet, below+"/tasks/:task/progress", act, h.forParticipant(h.progress), route.Operation{
		ID: "getProgress", Tag: "Plays", Summary: "See a participant's streak, a poll's votes, or who has joined or helped", Headers: own, Answer: progress{},
	})
	r.API(fiber.MethodGet, below+"/tasks/:task/entries.csv", identity.FulfilAwards, api.Within(h.Campaigns, h.entries), route.Operation{
		ID: "exportEntries", Tag: "Awards", Summary: "Export the forms or votes that a task recorded", AnswerTypes: []string{"text/csv"},
	})
	r.API(fiber.MethodGet, below+"/revocations", identity.ViewAwards, api.Within(h.Campaigns, h.revocations), route.Operation{
		ID: "listRevocations", Tag: "Awards", Summary: "List what refunds and support took back, and what they could not", Query: paged, Answer: revocationList{},
	})
}

func (h Handlers) forParticipant(handle func(*route.Call, *campaign.Campaign, identity.Participant) (any, error)) route.Handler {
	return api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		who, err := c.RequiredParticipant()
		if err != nil {
			return err
		}
		answer, err := handle(c, in, who)
		if err != nil {
			return err
		}
		return c.JSON(answer)
	})
}

func (h Handlers) receive(c *route.Call) error {
	batch, err := c.Input()
	if err != nil {
		return err
	}
	job, err := h.Triggers.Receive(c.UserContext(), c.Actor.Workspace.ID, batch)
	if err != nil {
		return err
	}
	return c.Started(job)
}

type friendCode struct {
	Code string `json:"code" doc:"A play takes it as the field friend."`
}

func (h Handlers) friendCode(c *route.Call) error {
	who, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	code, err := h.Referrals.Code(c.UserContext(), c.Actor.Workspace.ID, who)
	if err != nil {
		return err
	}
	return c.JSON(friendCode{code})
}

func (h Handlers) wallet(c *route.Call, in *campaign.Campaign, who identity.Participant) (any, error) {
	return h.Balances.Wallet(c.UserContext(), in, who)
}

func pageOf(c *route.Call, in *campaign.Campaign) (grant.Filter, error) {
	filter := grant.Filter{Campaign: in.ID, Limit: pageRows}
	if before := c.Query("before"); before != "" && filter.Before.UnmarshalText([]byte(before)) != nil {
		return filter, fault.InField("before", "fault.not_found")
	}
	return filter, nil
}

type rewardList struct {
	Rewards []heldReward `json:"rewards"`
}

type heldReward struct {
	step.Granted
	At time.Time `json:"at"`
}

func (h Handlers) rewards(c *route.Call, in *campaign.Campaign, who identity.Participant) (any, error) {
	filter, err := pageOf(c, in)
	if err != nil {
		return nil, err
	}
	held, err := h.Grants.Held(c.UserContext(), in.WorkspaceID, who, filter)
	list := rewardList{make([]heldReward, len(held))}
	for i, each := range held {
		list.Rewards[i] = heldReward{each.Granted, time.UnixMilli(each.AtMilli).In(in.Zone())}
	}
	return list, err
}

// progress has the parts that suit the task's commands.
type progress struct {
	CheckIn  *checkin.Progress `json:"checkIn,omitempty"`
	Votes    []form.Tally      `json:"votes,omitempty"`
	Invitees int64             `json:"invitees"`
	Helpers  int64             `json:"helpers"`
}

func (h Handlers) progress(c *route.Call, in *campaign.Campaign, who identity.Participant) (any, error) {
	ctx := c.UserContext()
	found, err := h.Tasks.Get(ctx, in, c.Params("task"))
	if err != nil {
		return nil, err
	}
	var answer progress
	for i := 0; i < len(found.Steps) && err == nil; i++ {
		switch command := found.Steps[i].Step.(type) {
		case checkin.Command:
			answer.CheckIn = &checkin.Progress{}
			*answer.CheckIn, err = checkin.ProgressOf(ctx, h.Ledger, in, found.Key, who, time.Now())
		case form.Vote:
			answer.Votes, err = command.Tallies(ctx, h.Ledger, in, found.Key, who)
		case referral.Accept:
			_, answer.Invitees, err = h.Referrals.Favours(ctx, in, who, referral.Invited, "", 1)
		case referral.Help:
			_, answer.Helpers, err = h.Referrals.Favours(ctx, in, who, referral.Helped, found.Key, 1)
		}
	}
	return answer, err
}

func (h Handlers) entries(c *route.Call, in *campaign.Campaign) error {
	ctx := c.UserContext()
	found, err := h.Tasks.Get(ctx, in, c.Params("task"))
	if err != nil {
		return err
	}
	return c.Download(in.Slug+"-"+found.Key+".csv", sheet.ContentType, func(out io.Writer) error {
		return h.Entries.Write(ctx, in, found.Key, form.AsksOf(found.Steps), out)
	})
}

type revocationList struct {
	Revocations []grant.Revocation `json:"revocations" doc:"By the ids of their rewards, newest first."`
}

func (h Handlers) revocations(c *route.Call, in *campaign.Campaign) error {
	filter, err := pageOf(c, in)
	if err != nil {
		return err
	}
	found, err := h.Grants.RevocationsIn(c.UserContext(), in, filter)
	if err != nil {
		return err
	}
	return c.JSON(revocationList{append([]grant.Revocation{}, found...)})
}
