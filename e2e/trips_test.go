package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
)

const travellerPhone = "+1 202 555 0142"

func askForTrip(api node.Client, traveller, to string) string {
	var answer struct{ ID string }
	api.With("Participant-Id", traveller).Post("/trip-requests", map[string]any{
		"theme": "personal", "from": "Shanghai", "to": to, "departs": "2089-04-01", "returns": "2089-04-07", "travellers": 2, "budget": 2000000,
		"phone": travellerPhone, "wanted": 3, "notes": "Call me on " + travellerPhone,
	}).Want(http.StatusCreated).JSON(&answer)
	return answer.ID
}

func putSupplier(api node.Client, slug string, people ...map[string]any) {
	api.Put("/suppliers/"+slug, map[string]any{"name": "Supplier " + slug, "destinations": []string{"Japan"}, "customizers": people}).Want(http.StatusOK)
}

func grabAs(api node.Client, trip, customizer string) *node.Response {
	return api.Post("/trip-requests/"+trip+"/grabs", map[string]string{"customizer": customizer})
}

// joinAsCustomizer gives a customizer whose address is id@example.com an account, and returns their Cookie header.
func joinAsCustomizer(n *node.Node, admin node.Client, supplier, id string) string {
	return joinBy(n, inviteBy(admin, "/w/main/trips/suppliers/"+supplier, "/people/invite", "id", id), id).Header("Cookie")
}

func TestRacingCustomizersOnTwoNodesFillExactlyThreeSeats(t *testing.T) {
	t.Parallel()
	const suppliers, team, requests = 30, 10, 100
	c := startCluster(t)
	name := func(i int) string { return fmt.Sprint("c", i%(suppliers*team)) }
	for s := range suppliers {
		var people []map[string]any
		for i := range team {
			people = append(people, map[string]any{"id": name(s*team + i), "name": "Desk", "tier": 1})
		}
		putSupplier(c.apis[s%2], fmt.Sprint("s", s), people...)
	}
	trips := make([]string, requests)
	for i := range trips {
		trips[i] = askForTrip(c.apis[i%2], fmt.Sprint("traveller", i), "Kyoto")
	}

	// Colleagues are neighbours, so they meet in one batch and across the nodes.
	var mu sync.Mutex
	told, codes := map[string]bool{}, map[string]int{}
	stampede(requests*suppliers*team, func(i int) {
		trip, who := trips[i/(suppliers*team)], name(i+i/(suppliers*team)*7)
		answer, err := c.apis[i%2].Try(http.MethodPost, "/trip-requests/"+trip+"/grabs", map[string]string{"customizer": who})
		mu.Lock()
		defer mu.Unlock()
		switch {
		case err != nil:
			codes[err.Error()]++
		case answer.Status == http.StatusCreated:
			told[trip+who] = true
		default:
			codes[answer.Code()]++
		}
	})
	if len(told) != 3*requests || len(codes) != 2 || codes["full"] == 0 || codes["company_has_seat"] == 0 {
		t.Errorf("%d were told of a seat, and the refusals were %v", len(told), codes)
	}
	for i, trip := range trips {
		var stored struct {
			Seats []struct{ Customizer, Supplier string }
		}
		c.apis[i%2].Get("/trip-requests/" + trip).Want(http.StatusOK).JSON(&stored)
		firms := map[string]bool{}
		for _, seat := range stored.Seats {
			if told[trip+seat.Customizer] {
				firms[seat.Supplier] = true
			}
		}
		if len(stored.Seats) != 3 || len(firms) != 3 {
			t.Fatalf("%s has the seats %v", trip, stored.Seats)
		}
	}
	wantCleanAudit(t, c.nodes[0])
}

func TestABoardIsPushedAcrossNodesAfterItsDelayWithNoContact(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	c.apis[0].Put("/trip-settings", map[string]int{"tier2Delay": 2, "earlyPercent": 0}).Want(http.StatusOK)
	putSupplier(c.apis[0], "a", map[string]any{"id": "late", "tier": 2, "email": "late@example.com"})
	putSupplier(c.apis[0], "b", map[string]any{"id": "rival"})
	cookie := joinAsCustomizer(c.nodes[0], firstAdminClient(t, c.nodes[0]), "a", "late")
	console := c.nodes[1].Client().With("Cookie", cookie)
	socket, answer, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(c.nodes[1].URL, "http")+"/w/main/board/live", http.Header{"Cookie": {cookie}})
	testenv.Require(t, err)
	defer answer.Body.Close()
	defer socket.Close()
	await := func(words string) string {
		for testenv.Require(t, socket.SetReadDeadline(time.Now().Add(time.Minute))); ; {
			_, message, err := socket.ReadMessage()
			if testenv.Require(t, err); strings.Contains(string(message), "555") && strings.Contains(string(message), "0142") {
				t.Fatalf("a message has the phone number: %s", message)
			} else if strings.Contains(string(message), words) {
				return string(message)
			}
		}
	}
	await(`"standing":"on"`)

	asked := time.Now()
	trip := askForTrip(c.apis[0], "traveller", "Kyoto")
	if await("Shanghai → Kyoto"); time.Since(asked) < 2*time.Second-time.Millisecond {
		t.Errorf("tier 2 saw it after %s", time.Since(asked))
	}
	console.Get("/w/main/my-trips/" + trip).Want(http.StatusNotFound)
	grabAs(c.apis[0], trip, "rival").Want(http.StatusCreated)
	if delta := await("1 of 3 seats taken"); strings.Contains(delta, `"standing":`) {
		t.Errorf("a part that has not changed was sent again: %s", delta)
	}
	c.apis[0].Post("/trip-requests/"+trip+"/contacts", map[string]string{"customizer": "rival", "note": "A rival's note"}).Want(http.StatusCreated)
	console.Post("/w/main/my-trips/"+trip+"/grabs", map[string]string{"customizer": "rival"}).Want(http.StatusSeeOther)
	await(`"order":["standing"]`)
	if own := string(console.Get("/w/main/my-trips/" + trip).Want(http.StatusOK).Body); !strings.Contains(own, travellerPhone) || strings.Contains(own, "rival") {
		t.Errorf("the holder's screen is %s", own)
	}
	testenv.Eventually(t, "the other node knows who is online", func() bool {
		return strings.Contains(string(c.apis[0].Get("/suppliers/a/scorecards").Body), `"online":true`)
	})
}
