package web

import (
	"net/http"
	"strings"

	client "waggle/internal/testenv/node"
	"waggle/models/audience"
	"waggle/models/identity"
)

// The audience is in use, so it outlives the walk's deletions.
func (w *walk) furnishAudiences(api client.Client) {
	api.Put("/api/v1/audiences/walked", `{"name": "Only for main", "rule": {"event": "play"}}`).Want(http.StatusOK)
	api.Put("/api/v1/audiences/alike", `{"name": "Only for main", "lookalike": {"audience": "walked"}}`).Want(http.StatusOK)
	must(w.node.Audiences.ImportScores(w.Context(), identity.System(w.main), "model", audience.File{Content: strings.NewReader("id,score\nwalker,1\n")}))
	w.things["audiences"], w.things["scoreSets"] = "walked", "model"
}
