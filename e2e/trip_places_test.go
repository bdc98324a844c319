package e2e

import (
	"net/http"
	"testing"

	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestStaffAreToldOfPlacesThatTheListLacks(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	addDesks(t, n, "east")
	api.Put("/trip-settings", map[string]any{"rules": []map[string]string{{"destination": "Eurpoe", "route": "dispatch"}}}).Want(http.StatusOK)
	admin := browser.New(t, browser.Options{})
	signInAs(admin, n, "admin@example.com")

	admin.Open(n.URL + "/w/main/trips/settings")
	wantWords(t, admin, "main", "“Eurpoe” is not among the places")
	inspect(t, admin, "trip-rule-unknown-place")
	admin.Open(n.URL + "/w/main/trips/requests/" + askForTrip(api, "one", "Atlantis"))
	wantWords(t, admin, "main", "“Atlantis” is not among the places")
	inspect(t, admin, "trip-request-unknown-place")

	admin.Open(n.URL + "/w/main/trips/suppliers")
	admin.Click("[data-opens=new]")
	admin.Fill("#new [name=name]", "Anywhere Travel")
	inspect(t, admin, "trip-new-supplier")
	follow(admin, "#new [type=submit]")
	wantWords(t, admin, "main", "Serves everywhere")
}
