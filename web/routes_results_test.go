package web

import (
	"net/http"

	"waggle/internal/testenv"
	client "waggle/internal/testenv/node"
)

func (w *walk) furnishResults(api client.Client) {
	const experiment = "/api/v1/campaigns/walked/experiments/tried"
	api.Put(experiment, `{"name": "Only for main", "status": "running", "holdout": 10, "arms": [{"name": "Old"}, {"name": "New"}]}`).Want(http.StatusOK)
	api.Post(experiment+"/exposures", nil).Want(http.StatusOK)
	api.With("Channel", "poster").Post("/api/v1/campaigns/walked/visits", `{"block": "banner"}`).Want(http.StatusAccepted)
	testenv.Require(w, w.node.Results.CatchUp(w.Context()))
	w.things["experiments"] = "tried"
}

const openResultsRoutes = ` /p/:workspace/:campaign/:page/seen `
