package web

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"waggle/internal/testenv"
	client "waggle/internal/testenv/node"
)

func (w *walk) furnishDelivery(api client.Client) {
	const campaign = "/api/v1/campaigns/walked"
	api.Put("/api/v1/audiences/pushed", `{"name": "Only for main", "rule": {}}`).Want(http.StatusOK)
	api.Put(campaign+"/channels/poster", `{"name": "Only for main", "page": "home"}`).Want(http.StatusOK)
	api.Put(campaign+"/placements/top", `{"name": "Only for main", "page": "home", "slot": "banner", "audience": "pushed"}`).Want(http.StatusOK)
	api.Put(campaign+"/pushes/hello", `{"name": "Only for main", "audience": "pushed", "holdout": 10, "variants": [{"reward": "points", "amount": 1}]}`).Want(http.StatusOK)
	api.With("Participant-Id", "Only for main").Put("/api/v1/opt-out", nil).Want(http.StatusOK)
	w.things["channels"], w.things["placements"], w.things["pushes"] = "poster", "top", "hello"
}

const openDeliveryRoutes = ` /v/:workspace/opt-out/:token `

func TestPrivacyCoversEveryTableThatNamesAPerson(t *testing.T) {
	n := must(openNode(t.Context(), settings{Data: t.TempDir()}, testenv.Log(t)))
	t.Cleanup(func() { testenv.Require(t, n.close()) })
	var columns []struct{ Owner, Name string }
	testenv.Require(t, n.store.Read(t.Context()).Raw(
		"SELECT m.name AS owner, c.name FROM sqlite_master m, pragma_table_info(m.name) c WHERE m.type = 'table'").Scan(&columns).Error)
	// These hold staff and partners, who are no participants.
	others := strings.Fields("users links customizers shop_merchants")
	personal, found := strings.Fields("participant holder contact contact_key recipient mailbox email phone address browser device_id"), map[string]bool{}
	for _, each := range columns {
		if found[each.Owner] = true; slices.Contains(personal, each.Name) && !slices.Contains(others, each.Owner) && !slices.Contains(n.Privacy.Tables(), each.Owner) {
			t.Errorf("%s has the column %s, and no domain exports or erases it: see docs/privacy.md", each.Owner, each.Name)
		}
	}
	for _, table := range n.Privacy.Tables() {
		if !found[table] {
			t.Errorf("privacy covers %s, which is no table", table)
		}
	}
}
