package checks

import (
	"net/http"
	"time"

	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/models/reconcile"
)

type checkAnswer struct {
	Key         string                `json:"key"`
	Name        string                `json:"name"`
	RanAt       time.Time             `json:"ranAt,omitzero"`
	Running     bool                  `json:"running"`
	Compared    int64                 `json:"compared"`
	Found       int64                 `json:"found" doc:"By the last run. The first 1,000 are kept."`
	Unconfirmed int64                 `json:"unconfirmed" doc:"Differences that are about to be checked again."`
	Open        int64                 `json:"open" doc:"Differences that wait for a person."`
	Failure     string                `json:"failure,omitempty"`
	Comparison  *reconcile.Comparison `json:"comparison,omitempty"`
}

type checkList struct {
	Checks []checkAnswer `json:"checks"`
}

type differenceAnswer struct {
	ID         int64           `json:"id"`
	State      reconcile.State `json:"state" doc:"suspected, repairing, open, accepted, repaired or cleared."`
	Detail     string          `json:"detail"`
	FoundAt    time.Time       `json:"foundAt"`
	AcceptedBy string          `json:"acceptedBy,omitempty"`
	Note       string          `json:"note,omitempty"`
}

type checkDetail struct {
	checkAnswer
	Differences []differenceAnswer `json:"differences"`
	Next        string             `json:"next,omitempty" doc:"Pass it as after for the next page."`
}

type sourceList struct {
	Sources []reconcile.Source `json:"sources"`
}

func answerOf(s reconcile.Standing, lang i18n.Lang) checkAnswer {
	return checkAnswer{s.Key, s.Name.In(lang), s.Ran.UTC(), s.Running, s.Compared, s.Found, s.Unconfirmed, s.Open, s.Failure[lang], s.Comparison}
}

func (h Handlers) mountAPI(r *route.Router) {
	const asJob = "The job's accepted counts what was compared, and its rejected the differences."
	r.API(http.MethodGet, all, needs, func(c *route.Call) error {
		standings, err := h.Reconciler.Standings(c.UserContext(), c.Actor.Workspace.ID)
		answer := checkList{make([]checkAnswer, len(standings))}
		for i, each := range standings {
			answer.Checks[i] = answerOf(each, c.Lang())
		}
		return c.Reply(answer, err)
	}, route.Operation{ID: "listChecks", Tag: tag, Summary: "List the checks, with their last runs", Answer: checkList{}})
	r.API(http.MethodGet, one, needs, h.send, route.Operation{
		ID: "getCheck", Tag: tag, Summary: "Read a check's differences", Answer: checkDetail{},
		Query: map[string]string{"past": "true lists those that were accepted, repaired or cleared.", "after": "The previous page's next."},
	})
	r.API(http.MethodPost, one+"/runs", needs, func(c *route.Call) error {
		job, err := h.Reconciler.Start(c.UserContext(), c.Actor.Workspace.ID, c.Params("check"))
		return started(c, job, err)
	}, route.Operation{ID: "runCheck", Tag: tag, Summary: "Run a check now", Description: asJob, Answer: route.Started{}, Status: http.StatusAccepted})
	r.API(http.MethodPost, accepted, needs, func(c *route.Call) error { return c.NoContent(h.accept(c)) }, route.Operation{
		ID: "acceptDifference", Tag: tag, Summary: "Let an open difference stand", Body: reconcile.Acceptance{}, Status: http.StatusNoContent,
	})
	r.API(http.MethodGet, "/check-sources", needs, func(c *route.Call) error {
		sources, err := h.Reconciler.Sources(c.UserContext(), c.Actor.Workspace.ID)
		return c.Reply(sourceList{sources}, err)
	}, route.Operation{ID: "listCheckSources", Tag: tag, Summary: "List what can be compared, with its columns", Answer: sourceList{}})
	r.API(http.MethodPut, one, needs, func(c *route.Call) error {
		input, err := c.Input()
		if err != nil {
			return err
		}
		job, err := h.Reconciler.Save(c.UserContext(), c.Actor, c.Params("check"), input, false)
		return started(c, job, err)
	}, route.Operation{ID: "putCheck", Tag: tag, Summary: "Save a comparison, and run it", Description: asJob, Body: reconcile.Comparison{}, Answer: route.Started{}, Status: http.StatusAccepted})
	r.API(http.MethodDelete, one, needs, func(c *route.Call) error {
		return c.NoContent(h.Reconciler.Delete(c.UserContext(), c.Actor, c.Params("check")))
	}, route.Operation{ID: "deleteCheck", Tag: tag, Summary: "Delete a comparison", Status: http.StatusNoContent})
}

func started(c *route.Call, job int64, err error) error {
	if err != nil {
		return err
	}
	return c.Started(job)
}

func (h Handlers) send(c *route.Call) error {
	found, err := h.read(c.UserContext(), c.Actor, c.Params("check"), filterOf(c))
	if err != nil {
		return err
	}
	answer := checkDetail{answerOf(found.Standing, c.Lang()), make([]differenceAnswer, len(found.Differences)), found.Next}
	for i, d := range found.Differences {
		answer.Differences[i] = differenceAnswer{d.ID, d.State, d.Words[c.Lang()], time.UnixMilli(d.FoundMilli).UTC(), d.AcceptedBy, d.Note}
	}
	return c.JSON(answer)
}
