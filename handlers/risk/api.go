package risk

import (
	"maps"
	"net/http"
	"slices"

	"waggle/handlers/route"
	"waggle/models/risk"
)

const tag = "Risk control"

type sceneList struct {
	Scenes []risk.Scene `json:"scenes"`
}

type explained struct {
	risk.Decision
	Reason string `json:"reason"`
}

type decisionList struct {
	Decisions []explained `json:"decisions"`
	Next      string      `json:"next,omitempty"`
}

func send(c *route.Call, value any, err error) error {
	if err != nil {
		return err
	}
	return c.JSON(value)
}

func (h Handlers) mountAPI(r *route.Router) {
	const scene = "/risk/scenes/:scene"
	r.API(http.MethodGet, "/risk/scenes", needs, func(c *route.Call) error {
		found, err := h.Scenes.List(c.UserContext(), c.Actor.Workspace.ID)
		return send(c, sceneList{found}, err)
	}, route.Operation{ID: "listScenes", Tag: tag, Summary: "List risk scenes", Answer: sceneList{}})
	r.API(http.MethodPut, scene, needs, h.putScene, route.Operation{ID: "putScene", Tag: tag, Summary: "Add or replace a scene", Body: risk.Settings{}, Answer: risk.Scene{}})
	r.API(http.MethodDelete, scene, needs, func(c *route.Call) error {
		c.Status(http.StatusNoContent)
		return h.Scenes.Delete(c.UserContext(), c.Actor, c.Params("scene"))
	}, route.Operation{ID: "deleteScene", Tag: tag, Summary: "Delete a scene", Status: http.StatusNoContent})
	r.API(http.MethodGet, "/risk/decisions", needs, h.listDecisions, route.Operation{
		ID: "listDecisions", Tag: tag, Summary: "List decisions, newest first", Answer: decisionList{},
		Query: map[string]string{"outcome": "Only those with this outcome, such as hold.", "q": "A participant's whole id.", "after": "The previous page's `next`."},
	})
	for _, path := range slices.Sorted(maps.Keys(reviews())) {
		as := reviews()[path]
		r.API(http.MethodPost, "/risk"+path, needs, func(c *route.Call) error {
			reviewed, err := h.review(c, as)
			return send(c, explained{reviewed, reviewed.Finding.Reason(c.Lang())}, err)
		}, route.Operation{ID: string(as) + "Hold", Tag: tag, Summary: "End a hold as " + string(as), Answer: explained{}})
	}
}

func (h Handlers) putScene(c *route.Call) error {
	input, err := c.Input()
	if err != nil {
		return err
	}
	scene, err := h.Scenes.Put(c.UserContext(), c.Actor, c.Params("scene"), input, false)
	return send(c, scene, err)
}

func (h Handlers) listDecisions(c *route.Call) error {
	found, next, err := h.decisions(c)
	list := decisionList{make([]explained, len(found)), next}
	for i, each := range found {
		list.Decisions[i] = explained{each, each.Finding.Reason(c.Lang())}
	}
	return send(c, list, err)
}
