package e2e

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
)

// inviteBy posts a team's form, and gives the link that its screen then shows.
func inviteBy(client node.Client, team, form string, fields ...string) string {
	answer := postForm(client, team+form, fields...).Want(http.StatusSeeOther)
	shown := client.With("Cookie", client.Header("Cookie")+"; "+withCookies(client, answer).Header("Cookie")).Get(team)
	return string(regexp.MustCompile(`/join/\w+`).Find(shown.Body))
}

func joinBy(n *node.Node, link, id string) node.Client {
	return withCookies(n.Client(), postForm(n.Client(), link, "name", id, "email", id+"@example.com", "password", staffPassword).Want(http.StatusSeeOther))
}

func TestAManagerRunsTheirOwnTeamAndNoOther(t *testing.T) {
	t.Parallel()
	const team, desk = "/w/main/supplier", "desk@example.com"
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api, admin := n.API(setupKey), firstAdminClient(t, n)
	api.Put("/trip-settings", map[string]int{"tier2Delay": 0, "tier3Delay": 0}).Want(http.StatusOK)
	putSupplier(api, "a", map[string]any{"id": "night"})
	putSupplier(api, "b", map[string]any{"id": "rival"})
	manager := joinBy(n, inviteBy(admin, "/w/main/trips/suppliers/a", "/managers", "email", "manager@example.com"), "manager")
	invited := joinBy(n, inviteBy(manager, team, "/people", "name", "Desk", "email", desk, "tier", "1"), "desk")
	wantTier := func(tier int) {
		t.Helper()
		var file struct{ Customizers []struct{ Tier int } }
		if api.Get("/suppliers/a").JSON(&file); len(file.Customizers) != 2 || max(file.Customizers[0].Tier, file.Customizers[1].Tier) != tier {
			t.Errorf("the team is %+v, want the invited one in tier %d", file, tier)
		}
	}
	wantTier(2)

	ours, theirs := askForTrip(api, "one", "Kyoto"), askForTrip(api, "two", "Osaka")
	grabAs(api, ours, desk).Want(http.StatusCreated)
	grabAs(api, theirs, "rival").Want(http.StatusCreated)
	manager.Get("/w/main/supplier-trips/" + theirs).Want(http.StatusNotFound)
	postForm(manager, "/w/main/supplier-trips/"+theirs+"/handovers", "to", "night").Want(http.StatusNotFound)
	postForm(manager, team+"/people/change", "id", "rival", "paused", "true").Want(http.StatusNotFound)
	postForm(manager, "/w/main/supplier-trips/"+ours+"/handovers", "to", "night").Want(http.StatusSeeOther)
	invited.Get("/w/main/my-trips/" + ours).Want(http.StatusNotFound)

	postForm(manager, team+"/people/change", "id", desk, "paused", "true").Want(http.StatusSeeOther)
	if refusal := grabAs(api, theirs, desk).Want(http.StatusConflict); !strings.Contains(string(refusal.Body), "customizer_inactive") {
		t.Errorf("a paused customizer got %s", refusal.Body)
	}
	postForm(admin, "/w/main/trips/suppliers/a/people/change", "id", desk, "tier", "3").Want(http.StatusSeeOther)
	postForm(manager, team+"/people/remove", "id", desk).Want(http.StatusSeeOther)
	inviteBy(manager, team, "/people", "name", "Desk", "email", desk)
	wantTier(3)
}

func TestAnAddressThatMovesToAnotherSupplierLeavesItsAccountBehind(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api, person := n.API(setupKey), map[string]any{"id": "desk", "email": "desk@example.com"}
	putSupplier(api, "a", person)
	console := n.Client().With("Cookie", joinAsCustomizer(n, firstAdminClient(t, n), "a", "desk"))
	putSupplier(api, "a", person)
	console.Get(boardPath).Want(http.StatusOK)
	putSupplier(api, "a", map[string]any{"id": "other"})
	putSupplier(api, "b", person)
	if status := console.Get(boardPath).Status; status == http.StatusOK {
		t.Error("the old account sees the new supplier's board")
	}
}

func TestTheHostHearsOfAConfirmedPlanAndTheTravellerOfNoPrivateNote(t *testing.T) {
	t.Parallel()
	heard := make(chan json.RawMessage, 8)
	host := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		var message json.RawMessage
		if json.NewDecoder(r.Body).Decode(&message) == nil {
			heard <- message
		}
	}))
	defer host.Close()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_ALLOW_PRIVATE": "127.0.0.1"})
	api := n.API(setupKey)
	api.Post("/webhooks", map[string]any{"name": "shop", "url": host.URL, "events": []string{"trip.confirmed"}}).Want(http.StatusCreated)
	putSupplier(api, "a", map[string]any{"id": "desk"})
	trip := askForTrip(api, "traveller", "Kyoto")
	path, traveller := "/trip-requests/"+trip, api.With("Participant-Id", "traveller")
	grabAs(api, trip, "desk").Want(http.StatusCreated)
	api.Post(path+"/contacts", map[string]string{"customizer": "desk", "note": "Hard to please"}).Want(http.StatusCreated)
	api.Post(path+"/plans", map[string]any{"customizer": "desk", "title": "Gardens", "price": 987654, "days": []map[string]string{{"title": "Arrive"}}}).Want(http.StatusCreated)
	if own := string(traveller.Get(path).Want(http.StatusOK).Body); strings.Contains(own, "Hard to please") || !strings.Contains(own, "Gardens") {
		t.Errorf("the traveller gets %s", own)
	}
	traveller.Post(path+"/confirmation", map[string]int{"seat": 1, "revision": 1}).Want(http.StatusOK)
	testenv.Eventually(t, "the host is told", func() bool { return len(heard) > 0 })
	message := string(<-heard)
	for _, part := range []string{trip, "987654", "Gardens", "traveller", "desk"} {
		if !strings.Contains(message, part) {
			t.Errorf("%q is not in %s", part, message)
		}
	}
}
