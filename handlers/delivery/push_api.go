package delivery

import (
	"net/http"
	"time"

	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/experiment"
)

type pushList struct {
	Pushes []pushSummary `json:"pushes"`
}

type pushSummary struct {
	Key     string         `json:"key"`
	Name    string         `json:"name"`
	State   delivery.State `json:"state" doc:"draft, gathering, trying, watching, sending, done or stopped."`
	Hold    delivery.Hold  `json:"hold,omitempty" doc:"Why it sends nothing now: paused, campaignNotLive, scheduled or quietHours."`
	Trouble string         `json:"trouble,omitempty" doc:"Why it paused itself."`
	Handled int64          `json:"handled" doc:"How many of this round's people have had their turn."`
}

type pushAnswer struct {
	pushSummary
	delivery.Report
	JudgedAt    time.Time            `json:"judgedAt,omitzero" doc:"While it is watching a trial."`
	Analysis    *experiment.Analysis `json:"analysis,omitempty" doc:"Of an experiment. The first arm is the holdout, if there is one."`
	Explanation string               `json:"explanation,omitempty"`
	Past        []delivery.Report    `json:"past,omitempty" doc:"The rounds that were stopped and revised."`
}

func (h Handlers) mountPushAPI(r *route.Router) {
	const all, one = "/campaigns/:campaign/pushes", "/campaigns/:campaign/pushes/:push"
	r.API(http.MethodGet, all, view, api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		found, err := h.Pushes.List(c.UserContext(), in)
		list := pushList{make([]pushSummary, len(found))}
		for i, each := range found {
			list.Pushes[i] = summarise(c, in, each)
		}
		return send(c, list, err)
	}), route.Operation{ID: "listPushes", Tag: tag, Summary: "List a campaign's pushes", Answer: pushList{}})
	r.API(http.MethodGet, one, view, h.onPush(h.present), route.Operation{ID: "getPush", Tag: tag, Summary: "See how a push is going", Answer: pushAnswer{}})
	r.API(http.MethodPut, one, edit, api.Within(h.Campaigns, h.putPush), route.Operation{ID: "putPush", Tag: tag, Summary: "Add or replace a draft", Body: delivery.Settings{}, Answer: pushAnswer{}})
	r.API(http.MethodDelete, one, edit, api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		c.Status(http.StatusNoContent)
		return h.Pushes.Delete(c.UserContext(), c.Actor, in, c.Params("push"))
	}), route.Operation{ID: "deletePush", Tag: tag, Summary: "Delete a push that was never started", Status: http.StatusNoContent})
	r.API(http.MethodPut, one+"/pace", edit, h.onPush(h.putPace, h.present), route.Operation{
		ID: "putPushPace", Tag: tag, Summary: "Change a push's rate and quiet hours", Body: delivery.Pace{}, Answer: pushAnswer{},
	})
	r.API(http.MethodGet, one+"/recipients.csv", knows, h.onPush(func(c *route.Call, _ *campaign.Campaign, p *delivery.Push) error { return h.sendRecipients(c, p) }),
		route.Operation{ID: "exportRecipients", Tag: tag, Summary: "Export everyone who has had their turn", AnswerTypes: []string{"text/csv"}})
	r.API(http.MethodPost, one+"/start", edit, h.onPush(h.start, h.present), route.Operation{ID: "startPush", Tag: tag, Summary: "Start a draft", Answer: pushAnswer{}})
	summaries := map[delivery.Action]string{
		delivery.Pause: "Pause a push", delivery.Resume: "Resume a push", delivery.Widen: "End a trial, and send to the rest", delivery.Stop: "Stop a push",
		delivery.Revise: "Make a stopped push a draft again, for people who have not had it",
	}
	for _, action := range delivery.Actions() {
		r.API(http.MethodPost, one+"/"+string(action), edit, h.onPush(h.doing(action), h.present), route.Operation{ID: string(action) + "Push", Tag: tag, Summary: summaries[action], Answer: pushAnswer{}})
	}
}

// onPush takes the steps in order, on the push in the path.
func (h Handlers) onPush(steps ...pushAction) route.Handler {
	return api.Within(h.Campaigns, func(c *route.Call, in *campaign.Campaign) error {
		p, err := h.Pushes.Get(c.UserContext(), in, c.Params("push"))
		for i := 0; i < len(steps) && err == nil; i++ {
			err = steps[i](c, in, p)
		}
		return err
	})
}

func summarise(c *route.Call, in *campaign.Campaign, p *delivery.Push) pushSummary {
	return pushSummary{p.Slug, p.Settings.Name, p.State, p.HoldAt(in, time.Now()), p.Progress.Trouble[c.Lang()], p.Progress.Handled}
}

func (h Handlers) present(c *route.Call, in *campaign.Campaign, p *delivery.Push) error {
	report, err := h.Pushes.Report(c.UserContext(), p)
	answer := pushAnswer{pushSummary: summarise(c, in, p), Report: report, Analysis: report.Analysis(c.Lang()), Past: p.Past}
	if answer.Analysis != nil {
		answer.Explanation = answer.Analysis.Explain(c.Lang())
	}
	if p.State == delivery.Watching {
		answer.JudgedAt = p.Settles().In(in.Zone())
	}
	return send(c, answer, err)
}

func (h Handlers) putPush(c *route.Call, in *campaign.Campaign) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	p, err := h.Pushes.Put(c.UserContext(), c.Actor, in, c.Params("push"), input, false)
	if err != nil {
		return err
	}
	return h.present(c, in, p)
}

func (h Handlers) putPace(c *route.Call, in *campaign.Campaign, p *delivery.Push) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	return h.Pushes.SetPace(c.UserContext(), c.Actor, in, p, input)
}
