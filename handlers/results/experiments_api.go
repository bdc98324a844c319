package results

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"waggle/handlers/api"
	"waggle/handlers/route"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/experiment"
	"waggle/models/identity"
)

type experimentList struct {
	Experiments []experiment.Report `json:"experiments"`
}

type countedArms struct {
	Arms []countedArm `json:"arms" field:"required,min=2,max=100,hidden" doc:"The control first."`
	Lift float64      `json:"lift,omitempty" field:"min=0.005,max=5,default=0.1,hidden" doc:"The smallest that is worth finding. The default is 0.1, which is 10%."`
}

type countedArm struct {
	Name      string  `json:"name" field:"hidden"`
	Weight    float64 `json:"weight" field:"min=0.000001,default=1,hidden" doc:"Its planned size, beside the others'."`
	Exposed   int64   `json:"exposed" field:"required,hidden"`
	Converted int64   `json:"converted" field:"required,hidden"`
}

type explainedAnalysis struct {
	experiment.Analysis
	Explanation string `json:"explanation" doc:"The verdict in plain words, in the language of Accept-Language."`
}

func (h Handlers) mountExperimentsAPI(r *route.Router) {
	const one = below + "/experiments/:experiment"
	r.API(http.MethodPost, "/experiments/analyze", identity.ViewCampaigns, analyze, route.Operation{
		ID: "analyzeExperiment", Tag: tag, Summary: "Compare counts of your own", Description: "It stores nothing.", Body: countedArms{}, Answer: explainedAnalysis{},
	})
	r.API(http.MethodGet, below+"/experiments", view, api.Within(h.Campaigns, h.sendAll), route.Operation{
		ID: "listExperiments", Tag: tag, Summary: "List a campaign's experiments, with their verdicts", Answer: experimentList{},
	})
	r.API(http.MethodGet, one, view, api.Within(h.Campaigns, h.sendOne), route.Operation{
		ID: "getExperiment", Tag: tag, Summary: "See an experiment's arms, lifts and verdict", Answer: experiment.Report{},
	})
	r.API(http.MethodPut, one, edit, h.put, route.Operation{
		ID: "putExperiment", Tag: tag, Summary: "Create, widen, start or stop an experiment", Body: experiment.Settings{}, Answer: experiment.Report{},
	})
	r.API(http.MethodDelete, one, edit, func(c *route.Call) error {
		if err := h.removeInPath(c); err != nil {
			return err
		}
		return c.SendStatus(http.StatusNoContent)
	}, route.Operation{ID: "deleteExperiment", Tag: tag, Summary: "Delete an experiment with its results", Status: http.StatusNoContent})
	r.API(http.MethodPost, one+"/exposures", identity.ActForParticipants, h.expose, route.Operation{
		ID: "exposeParticipant", Tag: tag, Summary: "Get a participant's arm, and count them in it", Headers: route.ForParticipant(), Answer: experiment.Assignment{},
		Description: "Call it where the host's own page or app shows what differs. Calling it again gives the same arm.",
	})
}

func analyze(c *route.Call) error {
	body, err := c.Input()
	if err != nil {
		return err
	}
	sent, err := field.For[countedArms]("experiment.analyze").Read(body, field.Scope{})
	if err != nil {
		return err
	}
	groups := make([]experiment.Group, len(sent.Arms))
	for i, arm := range sent.Arms {
		if arm.Converted > arm.Exposed {
			return body.Get("arms").Elements()[i].FaultAt("converted", "experiment.error.converted")
		}
		groups[i] = experiment.Group{Name: cmp.Or(arm.Name, strconv.Itoa(i+1)), Weight: arm.Weight, Sample: experiment.Rate(arm.Exposed, arm.Converted)}
	}
	analysis := experiment.Analyze(groups, sent.Lift)
	return c.JSON(explainedAnalysis{analysis, analysis.Explain(c.Lang())})
}

func (h Handlers) sendAll(c *route.Call, in *campaign.Campaign) error {
	reports, err := h.reports(c, in)
	if err != nil {
		return err
	}
	return c.JSON(experimentList{reports})
}

func (h Handlers) sendOne(c *route.Call, in *campaign.Campaign) error {
	report, err := h.reportInPath(c, in)
	if err != nil {
		return err
	}
	return c.JSON(report)
}

func (h Handlers) put(c *route.Call) error {
	settings, err := c.Input()
	if err != nil {
		return err
	}
	changed, err := h.Campaigns.Change(c.UserContext(), c.Actor, c.Params("campaign"), func(change *campaign.Edit) error {
		return h.Experiments.Parts.Save(change, c.Params("experiment"), settings)
	})
	if err != nil {
		return err
	}
	return h.sendOne(c, changed)
}

func (h Handlers) expose(c *route.Call) error {
	in, err := h.Campaigns.Cached(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
	if err != nil {
		return err
	}
	who, err := c.RequiredParticipant()
	if err != nil {
		return err
	}
	assigned, err := h.Experiments.Assign(c.UserContext(), in, c.Params("experiment"), time.Now(), experiment.UnitOf(in.WorkspaceID, who, ""))
	if err == nil {
		err = h.Experiments.ExposeNow(c.UserContext(), assigned[0])
	}
	if err != nil {
		return err
	}
	return c.JSON(assigned[0])
}
