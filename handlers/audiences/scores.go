package audiences

import (
	"net/http"

	screens "waggle/components/audiences"
	"waggle/handlers/route"
	"waggle/models/audience"
)

type scoreSetList struct {
	ScoreSets []audience.ScoreSet `json:"scoreSets"`
}

func (h Handlers) mountScores(r *route.Router) {
	r.Console(http.MethodGet, screens.ScoresPath, needs, func(c *route.Call) error { return h.showScores(c, "", nil) })
	r.Console(http.MethodPost, screens.ScoresPath, needs, func(c *route.Call) error {
		if _, err := h.importScores(c, c.FormValue("key")); err != nil {
			return h.showScores(c, c.FormValue("key"), err)
		}
		return c.Done(c.Href(screens.ScoresPath), "scores.done")
	})
	r.Console(http.MethodPost, screens.ScoresPath+"/:scoreSet/delete", needs, func(c *route.Call) error {
		if err := h.Audiences.DeleteScores(c.UserContext(), c.Actor, c.Params("scoreSet")); err != nil {
			return h.showScores(c, "", err)
		}
		return c.Done(c.Href(screens.ScoresPath), "parts.done.deleted")
	})

	r.API(http.MethodGet, "/score-sets", needs, func(c *route.Call) error {
		sets, err := h.Audiences.ScoreSets(c.UserContext(), c.Actor.Workspace.ID)
		return send(c, scoreSetList{sets}, err)
	}, route.Operation{ID: "listScoreSets", Tag: tag, Summary: "List the scores imported from your own models", Answer: scoreSetList{}})
	r.API(http.MethodPut, "/score-sets/:scoreSet", needs, func(c *route.Call) error {
		set, err := h.importScores(c, c.Params("scoreSet"))
		return send(c, set, err)
	}, route.Operation{
		ID: "putScoreSet", Tag: tag, Summary: "Add or replace a set of scores", Description: fileParts + " It also has a column `score`.",
		BodyTypes: []string{"multipart/form-data"}, Answer: audience.ScoreSet{},
	})
	r.API(http.MethodDelete, "/score-sets/:scoreSet", needs, func(c *route.Call) error {
		c.Status(http.StatusNoContent)
		return h.Audiences.DeleteScores(c.UserContext(), c.Actor, c.Params("scoreSet"))
	}, route.Operation{ID: "deleteScoreSet", Tag: tag, Summary: "Delete a set of scores that no audience uses", Status: http.StatusNoContent})
}

func (h Handlers) importScores(c *route.Call, key string) (audience.ScoreSet, error) {
	return withFile(c, func(file audience.File) (audience.ScoreSet, error) {
		return h.Audiences.ImportScores(c.UserContext(), c.Actor, key, file)
	})
}

func (h Handlers) showScores(c *route.Call, typedKey string, refusal error) error {
	sets, err := h.Audiences.ScoreSets(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Present(refusal, screens.Scores(c.Actor, sets, typedKey, refusal))
}
