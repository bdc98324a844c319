package web

import (
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gorm.io/gorm"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	client "waggle/internal/testenv/node"
	"waggle/models/alert"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/reconcile"
)

const openOperationsRoutes = ` /sign-in/provider /sign-in/provider/return `

func (w *walk) furnishOperations(api client.Client) {
	const secret = "Only for main"
	api.Put("/api/v1/approval-policy", `{"required": true}`).Want(http.StatusOK)
	held := api.Do(http.MethodPatch, "/api/v1/campaigns/walked/levers", `{"pools/wheel/cup/stock": 200}`).Want(http.StatusConflict)
	if held.Code() != "awaiting_approval" || held.Header.Get("Location") != "/api/v1/approvals/1" {
		w.Fatalf("a rise in cost answered %s at %q", held.Body, held.Header.Get("Location"))
	}
	api.Put("/api/v1/approval-policy", `{}`).Want(http.StatusOK)
	api.Post("/api/v1/freezes", `{"name": "Only for main", "begins": "2098-01-01", "ends": "2098-01-02"}`).Want(http.StatusCreated)
	must(w.node.reconciler.AddStatement(w.Context(), identity.System(w.main), doc.From(reconcile.Upload{Name: "bank"}), secret, strings.NewReader("id\nOnly for main\n")))
	api.Put("/api/v1/checks/bank", `{"name": "Only for main", "left": "orders", "right": "statement:bank", "leftKey": "order", "rightKey": "id"}`).Want(http.StatusAccepted)
	words := i18n.Verbatim(secret).Said()
	difference := reconcile.Difference{WorkspaceID: w.main.ID, CheckKey: "bank", State: reconcile.Open, Subject: secret, Words: words}
	alarm := alert.Alert{WorkspaceID: w.main.ID, State: alert.Over, Kind: alert.Trips, Words: words}
	testenv.Require(w, w.node.store.Write(w.Context(), func(tx *gorm.DB) error {
		letter := ledger.DeadLetter{WorkspaceID: w.main.ID, Subscriber: "totals", Event: `{"i": "w1", "o": "w1", "p": "Only for main"}`}
		return errors.Join(tx.Create(&difference).Error, tx.Create(&alarm).Error, tx.Create(&letter).Error)
	}))
	w.things["approvals"], w.things["freezes"], w.things["letters"], w.things["checks"], w.things["partnerStatements"] = "1", "1", "event-1", "bank", "bank"
	w.things["differences"], w.things["alerts"] = fmt.Sprint(difference.ID), fmt.Sprint(alarm.ID)
}

func TestAFreezeBindsPagesAndSalePricesThroughTheAPI(t *testing.T) {
	w := startWalk(t)
	api := w.addKey(w.main, identity.Permissions()...)
	api.Post("/api/v1/freezes", `{"name": "Peak", "begins": "2020-01-01", "ends": "2097-01-01"}`).Want(http.StatusCreated)
	file := strings.Replace(string(api.Get("/api/v1/campaigns/walked").Body), `"Home"`, `"Changed"`, 1)
	for _, want := range []string{"frozen", ""} {
		for _, answer := range []*client.Response{
			api.Put("/api/v1/campaigns/walked", file),
			api.Post("/api/v1/campaigns/walked/sale-entries/reviews", `{"status": "rejected", "reason": "No", "upTo": 1}`),
		} {
			if answer.Code() != want {
				t.Errorf("got %d %s, want %q", answer.Status, answer.Body, want)
			}
		}
		api.Post("/api/v1/freeze-overrides", `{"reason": "A typing error"}`).Want(http.StatusOK)
	}
}

func TestContactsAreMaskedForRolesThatDoNotNeedThem(t *testing.T) {
	w := startWalk(t)
	api := w.addKey(w.main, identity.Permissions()...)
	api.Put("/api/v1/participants/walker", `{"phone": "2025550100", "email": "whole@example.com"}`).Want(http.StatusOK)
	file := strings.Replace(string(api.Get("/api/v1/campaigns/walked").Body), `"name":"Cup"`, `"name":"Cup","physical":true`, 1)
	api.Put("/api/v1/campaigns/walked", file).Want(http.StatusOK)
	w.things["awards"] = w.addReward(api, "spin")
	api.Post("/api/v1/campaigns/walked/awards/"+w.things["awards"]+"/claim", `{"recipient": "A", "phone": "2025550100", "address": "1 Hidden Lane"}`).Want(http.StatusOK)

	contact, seen := regexp.MustCompile(`2025550100|whole@example|Hidden Lane`), 0
	for _, who := range w.callers {
		sees := slices.ContainsFunc(who.can, func(can identity.Permission) bool {
			return slices.Contains([]identity.Permission{"awards:write", "participants:support", "participants:act", "trips:write", "trips:work", "trips:supply"}, can)
		})
		for _, each := range w.node.router.Routes() {
			if each.Method != http.MethodGet || each.Access == route.PublicAccess || refusal(each, who) != 0 || sees && seen > 2 {
				continue
			}
			path, _ := w.path(each.Path, identity.MainWorkspace)
			if found := contact.Find(who.client.Get(path).Body); found != nil && sees {
				seen++
			} else if found != nil {
				t.Errorf("%s shows %s to %s", path, found, who.name)
			}
		}
	}
	if seen == 0 {
		t.Error("nobody at all saw a contact")
	}
}

func TestTheSearchBoxFindsWhatTheCallerMayRead(t *testing.T) {
	w := startWalk(t)
	for scopes, want := range map[[2]identity.Permission]string{
		{"campaigns:read", "metrics:read"}:         "[{campaign walked}] []",
		{"campaigns:read", "awards:read"}:          "[{campaign walked} {participant walker}] [{order walked-order}]",
		{"campaigns:read", "participants:support"}: "[{campaign walked} {participant walker}] []",
	} {
		var some, order struct{ Matches []struct{ Kind, ID string } }
		api := w.addKey(w.main, scopes[:]...)
		api.Get("/api/v1/search?q=only+FOR").Want(http.StatusOK).JSON(&some)
		api.Get("/api/v1/search?q=walked-order").Want(http.StatusOK).JSON(&order)
		if got := fmt.Sprint(some.Matches, order.Matches); got != want {
			t.Errorf("with %v it found %s, want %s", scopes, got, want)
		}
	}
}
