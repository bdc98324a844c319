package main

import (
	"fmt"
	"net/http"
)

const (
	campaignPath = "/campaigns/chaos"
	webhookPath  = "/webhooks/chaos"

	drawsEach, goldEach, packetsEach = 3, 1, 2
	// discount is the promotion's, on each order.
	discount = 100
	// Each supplier has two customizers.
	suppliers = 20
)

// The scarce things.
const (
	gold         = "gold"
	tin          = "tin"
	packetBudget = "packets"
	offerBudget  = "offers"
)

// portion is what the load uses up in a second or two. One is added before each fault, so that the last units go during it.
var portion = map[string]int64{gold: 12, tin: 40, packetBudget: 2000, offerBudget: 2000}

func (r *run) supplied(thing string) int64 { return r.portions * portion[thing] }

// The rate limit refuses nobody. It is there to write to Redis.
const campaignFile = `{
  "name": "Chaos", "timezone": "UTC", "status": "live", "begins": "2020-01-01", "ends": "2090-01-01",
  "budgets": {"packets": {"total": %d}, "offers": {"total": %d}},
  "redPackets": {"lucky": {"min": 1, "max": 99, "budget": "packets", "perPerson": %d}},
  "promotions": {"off": {"type": "amountOff", "amount": %d, "budget": "offers"}},
  "pools": {"wheel": {"release": "now", "missWeight": 1, "prizes": [
    {"key": "gold", "stock": %d, "weight": 2, "perPerson": %d}, {"key": "tin", "stock": %d, "weight": 3}]}},
  "tasks": {
    "spin": {"validator": ["timeWindow", "auth", {"rateLimit": {"times": 10000, "per": "hour"}}, {"limit": {"times": %d}}], "reward": [{"draw": "wheel"}]},
    "open": {"validator": ["timeWindow", "auth"], "reward": [{"redPacket": "lucky"}]}}}`

// supply edits the live campaign, to add a portion of everything.
func (r *run) supply() error {
	r.portions++
	_, err := r.api.manage(http.MethodPut, campaignPath, fmt.Sprintf(campaignFile,
		r.supplied(packetBudget), r.supplied(offerBudget), packetsEach, discount, r.supplied(gold), goldEach, r.supplied(tin), drawsEach))
	return err
}

func (r *run) setUp() error {
	_, err := r.api.manage(http.MethodPost, "/webhooks", fmt.Sprintf(
		`{"name": "chaos", "url": %q, "events": ["task.played", "award.issued", "reward.granted", "trip.submitted"]}`, r.receiver.server.URL))
	for i := 0; i < suppliers && err == nil; i++ {
		_, err = r.api.manage(http.MethodPut, fmt.Sprint("/suppliers/s", i), fmt.Sprintf(
			`{"name": "Supplier %d", "destinations": ["Japan"], "customizers": [{"id": %q, "name": "Day"}, {"id": %q, "name": "Night"}]}`,
			i, customizer(i, 0), customizer(i, 1)))
	}
	if err != nil {
		return err
	}
	return r.supply()
}

func customizer(supplier, desk int) string { return fmt.Sprintf("s%d-%d", supplier%suppliers, desk) }

func drawRequest(person, key string) request {
	return request{kind: draw, path: campaignPath + "/tasks/spin/plays", person: person, key: key}
}

func packetRequest(person, key string) request {
	return request{kind: packet, path: campaignPath + "/tasks/open/plays", person: person, key: key}
}

func grabRequest(trip, customizer string) request {
	return request{kind: grab, path: "/trip-requests/" + trip + "/grabs", body: fmt.Sprintf(`{"customizer": %q}`, customizer), subject: trip, customizer: customizer}
}

// order quotes a cart of one line, and places it at that price with the person's red packets.
func (c *client) order(person, id string, unitPrice, quantity int64) operation {
	lines := fmt.Sprintf(`"lines": [{"id": "1", "unitPrice": %d, "quantity": %d}]`, unitPrice, quantity)
	quoted := c.do(request{kind: quote, path: "/quotes", person: person, body: "{" + lines + "}"})
	if !quoted.succeeded() {
		return quoted
	}
	return c.do(request{kind: place, path: "/orders", person: person, subject: id,
		body: fmt.Sprintf(`{"id": %q, "payable": %d, "holdFor": "24h", %s}`, id, quoted.Payable, lines)})
}
