package support

import (
	"net/http"
	"strings"
	"time"

	"waggle/components/ui"
	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/checkout"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/support"
)

func (h Handlers) mountAPI(r *route.Router) {
	whom := map[string]string{"id": "The host's id for the participant.", "guest": "A guest's id, in place of that."}
	h.mountPrivacy(r, whom)
	r.API(http.MethodGet, "/support/people", helps, h.find, route.Operation{
		ID: "findPeople", Tag: "Support", Summary: "Find participants by id, phone number or profile", Query: map[string]string{"q": "What to look for."}, Answer: people{},
	})
	r.API(http.MethodGet, "/support/timeline", helps, h.getTimeline, route.Operation{
		ID: "getTimeline", Tag: "Support", Summary: "See a participant's plays, rewards and recent refusals, newest first", Answer: timeline{},
		Query: map[string]string{"id": whom["id"], "guest": whom["guest"], ui.CursorParam: "The previous page's next."},
	})
	r.API(http.MethodPost, "/campaigns/:campaign/grants", helps, h.remedying(http.StatusCreated, h.grant), route.Operation{
		ID: "grantReward", Tag: "Support", Summary: "Grant a reward, within the day's cap", Query: whom, Body: support.Remedy{}, Answer: support.Given{}, Status: http.StatusCreated,
		Headers: map[string]string{"Idempotency-Key": "The same key returns the first result."},
	})
	r.API(http.MethodPost, "/campaigns/:campaign/revocations", helps, h.remedying(http.StatusOK, h.revoke), route.Operation{
		ID: "revokeReward", Tag: "Support", Summary: "Take back what is left of a reward, within the day's cap", Query: whom, Body: support.Remedy{}, Answer: grant.Revocation{},
	})
	r.API(http.MethodPut, "/support/cap", manages, h.putCap, route.Operation{
		ID: "putSupportCap", Tag: "Support", Summary: "Set the day's cap", Body: identity.SupportSettings{}, Answer: identity.SupportSettings{},
	})
}

type people struct {
	People []person `json:"people"`
}

type person struct {
	ID       string `json:"id"`
	Guest    bool   `json:"guest"`
	Nickname string `json:"nickname,omitempty"`
	Phone    string `json:"phone,omitempty"`
}

func (h Handlers) find(c *route.Call) error {
	text := strings.TrimSpace(c.Query("q"))
	if text == "" {
		return fault.InField("q", "field.error.required")
	}
	found, err := h.Desk.Find(c.UserContext(), c.Actor, text)
	if err != nil {
		return err
	}
	answer := people{make([]person, len(found))}
	for i, each := range found {
		answer.People[i] = person{each.ID, each.Guest, each.Profile.Nickname, each.Profile.Phone}
	}
	return c.JSON(answer)
}

type timeline struct {
	Items []item `json:"items"`
	Next  string `json:"next,omitempty"`
}

type item struct {
	Kind     support.Kind      `json:"kind" doc:"played, missed, refused, granted (by support), pushed, received (through a friend or a draw) or ordered."`
	At       time.Time         `json:"at"`
	Campaign string            `json:"campaign,omitempty"`
	Order    *checkout.Summary `json:"order,omitempty"`
	Task     string            `json:"task,omitempty"`
	Version  int64             `json:"version,omitempty"`
	Rewards  []reward          `json:"rewards,omitempty"`
	Code     fault.Code        `json:"code,omitempty"`
	Times    int64             `json:"times,omitempty" doc:"How often it was refused so within the hour."`
	Reason   string            `json:"reason,omitempty"`
}

type reward struct {
	step.Granted
	Status    pool.Status `json:"status,omitempty" doc:"A prize's."`
	Tracking  string      `json:"tracking,omitempty"`
	Spent     int64       `json:"spent,omitempty" doc:"Of a red packet or a coupon."`
	TakenBack int64       `json:"takenBack,omitempty"`
}

func presentReward(from support.Reward) reward {
	shown := reward{Granted: from.Granted}
	if from.Award != nil {
		if shown.Status = from.Award.Status; from.Award.Delivery != nil {
			shown.Tracking = from.Award.Delivery.Tracking
		}
	}
	if from.Benefit != nil {
		shown.Spent = from.Benefit.Spent
	}
	if from.Revoked != nil {
		shown.TakenBack = from.Revoked.Taken
	}
	return shown
}

func (h Handlers) getTimeline(c *route.Call) error {
	who, err := named(c)
	if err != nil {
		return err
	}
	items, next, err := h.page(c, who)
	if err != nil {
		return err
	}
	answer := timeline{make([]item, len(items)), next}
	for i, each := range items {
		shown := &answer.Items[i]
		*shown = item{each.Kind, each.At, "", each.Order, each.Task, each.Version, nil, each.Code, each.Times, each.Explain(c.Lang())}
		if each.Campaign != nil {
			shown.At, shown.Campaign = each.At.In(each.Campaign.Zone()), each.Campaign.Slug
		}
		for _, given := range each.Rewards {
			shown.Rewards = append(shown.Rewards, presentReward(given))
		}
	}
	return c.JSON(answer)
}

func (h Handlers) remedying(status int, act func(*route.Call, *campaign.Campaign, identity.Participant, *doc.Node) (any, error)) route.Handler {
	return api.Within(h.Desk.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		who, err := named(c)
		if err != nil {
			return err
		}
		remedy, err := c.Input()
		if err != nil {
			return err
		}
		answer, err := act(c, in, who, remedy)
		if err != nil {
			return err
		}
		return c.Status(status).JSON(answer)
	})
}

func (h Handlers) grant(c *route.Call, in *campaign.Campaign, who identity.Participant, remedy *doc.Node) (any, error) {
	return h.Desk.Grant(c.UserContext(), c.Actor, in, who, remedy, c.Get("Idempotency-Key"))
}

func (h Handlers) revoke(c *route.Call, in *campaign.Campaign, who identity.Participant, remedy *doc.Node) (any, error) {
	return h.Desk.Revoke(c.UserContext(), c.Actor, in, who, remedy)
}

func (h Handlers) putCap(c *route.Call) error {
	settings, _, err := route.Read(c, capSchema())
	if err == nil {
		err = h.Workspaces.SaveSupportSettings(c.UserContext(), c.Actor, settings)
	}
	if err != nil {
		return err
	}
	return c.JSON(settings)
}
