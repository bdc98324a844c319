package web

import (
	"fmt"
	"net/http"
	"time"

	client "waggle/internal/testenv/node"
	"waggle/models/identity"
	"waggle/models/people"
)

func (w *walk) furnishPeople(api client.Client) {
	file, actor := []byte("id,Only for main\nwalker,Only for main\n"), identity.System(w.main)
	must(w.node.People.ImportNow(w.Context(), actor, file, people.ImportOptions{IDColumn: "id"}))
	w.things["snapshots"] = fmt.Sprint(must(w.node.People.Upload(w.Context(), actor, "Only for main", file)))
	event := people.Event{Participant: "walker", Name: "click", At: time.Now(), Item: "Only for main"}
	api.Post("/api/v1/events", map[string]any{"events": []people.Event{event}}).Want(http.StatusAccepted)
}
