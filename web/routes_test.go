package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"image"
	"image/png"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"gorm.io/gorm"

	"waggle/handlers/route"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/testenv"
	client "waggle/internal/testenv/node"
	"waggle/models/identity"
	"waggle/models/media"
	"waggle/models/reminder"
	"waggle/models/trail"
)

const walkedCampaign = `
name: Only for main
begins: 2020-01-01
ends: 2099-01-01
status: live
cards: {sun: {}}
memberships: {vip: {}}
lotteries: {grand: {drawsAt: 2098-01-01, pool: grand}}
luckyMoments: {lucky: {pool: lucky}}
pools:
  grand: {prizes: [{key: cup, stock: 1}]}
  lucky: {prizes: [{key: cup, stock: 1}]}
  wheel: {release: now, prizes: [{key: cup, name: Cup, stock: 100, weight: 1}]}
budgets: {main: {total: 100}}
calls: {main: {}}
shelves: {top: {}}
sales: {card: {price: 1, stock: 9}}
tasks:
  spin: {reward: [{draw: wheel}]}
  rush: {reward: [saleToken: card]}
  risky: {validator: [risk: walked]}
pages:
  home: {title: Home, blocks: [{kind: wheel, task: spin}, {kind: tripRequest}, {kind: myTripRequests}, {kind: reminder, at: 2089-01-01}]}
`

// openRoutes are all that need no permission. They are written out, so that none joins them unnoticed.
const openRoutes = `
/ /healthz /readyz /language /static/:version/* /api/v1/openapi.json /api/v1/campaign.schema.json /media/:name
/sign-in /sign-out /join/:token /reset/:token /demo/:token /account /account/password /workspaces
/v/:workspace/sign-in /v/:workspace/enter /v/:workspace/sign-out
/p/:workspace/:campaign/:page /p/:workspace/:campaign/:page/live /p/:workspace/:campaign/:page/tasks/:task/plays
/p/:workspace/:campaign/:page/join /p/:workspace/:campaign/:page/awards/:award /p/:workspace/:campaign/:page/awards/:award/claim
/p/:workspace/:campaign/proofs/:lottery.json /p/:workspace/:campaign/:page/trips
/p/:workspace/:campaign/:page/trips/:trip/changes /p/:workspace/:campaign/:page/trips/:trip/confirmation
/p/:workspace/:campaign/:page/trips/:trip/cancellation /p/:workspace/:campaign/:page/trips/:trip/rating
/p/:workspace/:campaign/:page/qr /p/:workspace/:campaign/:page/pass /p/:workspace/:campaign/:page/wechat
/v/:workspace/wechat /v/:workspace/wechat/return /.well-known/waggle/:key /MP_verify_:code.txt
/p/:workspace/:campaign/:page/sign-in/:block /p/:workspace/:campaign/:page/sign-in/:block/codes /p/:workspace/:campaign/:page/sign-out
/p/:workspace/:campaign/:page/reminders/:block /p/:workspace/:campaign/:page/reminders/:block/codes
/p/:workspace/:campaign/:page/reminders/:block/cancellations /p/:workspace/:campaign/:page/reminders/:block/calendar.ics
/preview/:workspace/:campaign/:pass/:page /preview/:workspace/:campaign/:pass/:page/live
/preview/:workspace/:campaign/:pass/:page/tasks/:task/plays /preview/:workspace/:campaign/:pass/:page/awards/:award/claim
/wechat/bind /wechat/bound /p/:workspace/:campaign/cashier/order
`

// onlyComputes are the routes that take a body and change nothing.
var onlyComputes = regexp.MustCompile(`/(pricing/preview|pricing/simulations|checkout/simulator|experiments/analyze|experiments/sample-size)$|/audiences/(count|preview)$`)

// onlyInMain marks what no answer in another workspace may hold.
var onlyInMain = regexp.MustCompile(`Only for main|(operator|support|finance|viewer|invited)@main\.test`)

func TestMain(m *testing.M) { testenv.Main(m) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// caller is one kind of visitor. The zero value is nobody.
type caller struct {
	name      string
	client    client.Client
	access    route.Access
	workspace string
	can       []identity.Permission
}

// walk is a serving node whose workspace main has one of everything.
type walk struct {
	*testing.T
	node    *node
	main    identity.Workspace
	origin  string
	nobody  client.Client
	callers []caller
	// things gives a path parameter's value in main, by the segment before it.
	things map[string]string
}

func startWalk(t *testing.T) *walk {
	n := must(openNode(t.Context(), settings{Data: t.TempDir()}, testenv.Log(t)))
	n.Jobs.Handle("walked", func(context.Context, *job.Job) error { return nil })
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, stop := context.WithCancel(context.Background())
	served := make(chan error)
	go func() { served <- n.serve(ctx, listener) }()
	t.Cleanup(func() {
		stop()
		testenv.Require(t, <-served)
		testenv.Require(t, n.close())
	})
	w := &walk{T: t, node: n, main: must(n.workspaces.Cached(ctx, identity.MainWorkspace))}
	w.origin = "http://" + listener.Addr().String()
	w.nobody = client.NewClient(t, w.origin).With(route.ParticipantHeader, "walker")
	w.callers = []caller{{name: "nobody", client: w.nobody}}

	// These are written out, so that a role cannot gain a permission unnoticed.
	owner := w.addMember(w.main, identity.Admin, append(identity.Permissions(), "changes:approve")...)
	w.addMember(w.main, identity.Operator, "campaigns:read", "campaigns:write", "awards:read", "awards:write", "trips:read", "trips:write", "people:manage", "metrics:read", "changes:approve")
	w.addMember(w.main, identity.Support, "campaigns:read", "awards:read", "participants:support", "trips:read")
	w.addMember(w.main, identity.Finance, "campaigns:read", "awards:read", "finance:manage", "changes:approve")
	w.addMember(w.main, identity.Viewer, "campaigns:read", "awards:read", "trips:read")
	w.addMember(w.main, identity.Customizer, "trips:work")
	w.addMember(w.main, identity.SupplierManager, "trips:supply")
	w.addMember(w.main, identity.Merchant, "shop:run")
	for _, scope := range identity.Permissions() {
		w.addKey(w.main, scope)
	}
	w.furnish(w.addKey(w.main, identity.Permissions()...), owner)
	other := must(n.workspaces.Create(ctx, owner, "other", identity.WorkspaceSettings{Name: "Other", Currency: "EUR", Timezone: "UTC"}))
	w.addMember(other, identity.Admin, append(identity.Permissions(), "changes:approve")...)
	w.addMember(other, identity.Customizer, "trips:work")
	w.addMember(other, identity.SupplierManager, "trips:supply")
	otherAPI := w.addKey(other, identity.Permissions()...)
	w.addSupplier(otherAPI, other, "rivals", "Rivals")
	w.addMember(other, identity.Merchant, "shop:run")
	w.addShop(otherAPI, other, "rivals", "Rivals")
	twin := strings.Replace(walkedCampaign, "Only for main", "Twin", 1)
	otherAPI.With("Content-Type", "application/yaml").Put("/api/v1/campaigns/twin", twin).Want(http.StatusOK)
	testenv.Require(t, n.staff.Remove(ctx, identity.System(other), owner.UserID))
	return w
}

func (w *walk) addMember(workspace identity.Workspace, role identity.Role, can ...identity.Permission) identity.Session {
	staff, email := w.node.staff, string(role)+"@"+workspace.Slug+".test"
	link := must(staff.Invite(w.Context(), identity.System(workspace), identity.Invitee{Email: email, RoleChoice: identity.RoleChoice{Role: role}}))
	token := must(staff.Join(w.Context(), link, identity.Newcomer{Name: email}, identity.Session{}, ""))
	w.callers = append(w.callers, caller{email, w.nobody.With("Cookie", route.SessionCookie+"="+token), route.ConsoleAccess, workspace.Slug, append(can, identity.OwnNotices)})
	return must(staff.Session(w.Context(), token))
}

func (w *walk) addKey(workspace identity.Workspace, scopes ...identity.Permission) client.Client {
	_, token, err := w.node.apiKeys.Create(w.Context(), identity.System(workspace), identity.KeySettings{Name: "Walker", Scopes: scopes})
	testenv.Require(w, err)
	keyed := w.nobody.With("Authorization", "Bearer "+token)
	w.callers = append(w.callers, caller{fmt.Sprint("a key of ", workspace.Slug, " for ", scopes), keyed, route.KeyAccess, workspace.Slug, scopes})
	return keyed
}

func (w *walk) furnish(api client.Client, owner identity.Session) {
	if put := api.With("Content-Type", "application/yaml").Put("/api/v1/campaigns/walked", walkedCampaign); put.Status >= http.StatusMultipleChoices {
		w.Fatalf("the campaign was refused: %s", put.Body)
	}
	var play struct {
		Rewards []struct{ ID json.RawMessage }
	}
	api.With("Idempotency-Key", "first").Post("/api/v1/campaigns/walked/tasks/spin/plays", nil).Want(http.StatusOK).JSON(&play)
	award := strings.Trim(string(play.Rewards[0].ID), `"`)
	api.Post("/api/v1/campaigns/walked/awards/"+award+"/claim", nil).Want(http.StatusOK)
	api.Put("/api/v1/participants/walker", `{"nickname": "Only for main"}`).Want(http.StatusOK)
	api.Post("/api/v1/invitations", `{"email": "invited@main.test", "role": "viewer"}`).Want(http.StatusCreated)
	api.Post("/api/v1/campaigns/walked/templates", `{"name": "Only for main"}`).Want(http.StatusCreated)
	var signing struct{ Kid string }
	api.Post("/api/v1/signing-keys", nil).Want(http.StatusCreated).JSON(&signing)
	spare, _, err := w.node.apiKeys.Create(w.Context(), identity.System(w.main), identity.KeySettings{Name: "Only for main"})
	testenv.Require(w, err)
	api.Post("/api/v1/code-lists", `{"name": "vouchers", "title": "Only for main"}`).Want(http.StatusCreated)
	draft := must(w.node.Codes.Upload(w.Context(), identity.System(w.main), "vouchers", "codes.csv", strings.NewReader("code\nOnly for main\n")))
	// This is the node itself, which the guard refuses to dial.
	api.Post("/api/v1/webhooks", map[string]string{"name": "shop", "url": strings.Replace(w.origin, "127.0.0.1", "localhost", 1)}).Want(http.StatusCreated)
	tested := must(w.node.Webhooks.Test(w.Context(), identity.System(w.main), "shop"))
	var pixel bytes.Buffer
	testenv.Require(w, png.Encode(&pixel, image.NewGray(image.Rect(0, 0, 1, 1))))
	picture := must(media.New(w.node.store).Add(w.Context(), identity.System(w.main), "Only for main", &pixel))
	api.Post("/api/v1/orders", `{"id": "walked-order", "lines": [{"id": "a", "name": "Only for main", "unitPrice": 1}], "payable": 1}`).Want(http.StatusCreated)
	api.Post("/api/v1/statements", `{"until": "2020-01-01"}`).Want(http.StatusCreated)
	w.addShop(api, w.main, "tea", "Only for main")
	api.Post("/api/v1/campaigns/walked/calls/main/entries", `{"shop": "tea", "entries": [{"product": "tea-pot", "price": 1}]}`).Want(http.StatusOK)
	api.Post("/api/v1/campaigns/walked/sale-entries/reviews", `{"status": "approved", "upTo": 1}`).Want(http.StatusOK)
	api.Put("/api/v1/risk/scenes/walked", `{"name": "Only for main", "rules": [{"test": "list", "values": "walker", "action": "hold"}]}`).Want(http.StatusOK)
	var section struct{ ID int64 }
	api.Post("/api/v1/saved-sections", `{"name": "Only for main", "block": {"kind": "heading"}}`).Want(http.StatusCreated).JSON(&section)
	w.things = map[string]string{
		"shops": "tea", "products": "tea-pot", "calls": "main", "shelves": "top", "sales": "card", "sale-tokens": w.addReward(api, "rush"),
		"scenes": "walked", "decisions": w.addReward(api, "risky"),
		"orders": "walked-order", "statements": "1", "budgets": "main",
		"saved-sections": fmt.Sprint(section.ID),
		"pictures":       picture.Name,
		"trips":          w.addTrip(api), "suppliers": "tours",
		"code-lists": "vouchers", "imports": fmt.Sprint(draft.ID), "webhooks": "shop", "deliveries": fmt.Sprint(tested.ID), "switch": "on",
		"campaigns": "walked", "numbers": "1", "pools": "wheel", "tasks": "spin", "pages": "home", "prizes": "cup", "participants": "walker",
		"awards": award, "jobs": w.addJob(), "keys": signing.Kid, "signing-keys": signing.Kid, "audit-log": "1",
		"reminders": w.addReminder(),
		"lotteries": "grand", "lucky-moments": "lucky", "memberships": "vip",
		"notices": w.addNotices(api), "sections": "cards", "parts": "sun", "templates": "1",
		"members": fmt.Sprint(owner.UserID), "api-keys": fmt.Sprint(spare.ID),
		"invitations": fmt.Sprint(must(w.node.staff.Invitations(w.Context(), w.main.ID))[0].ID),
	}
	w.furnishPeople(api)
	w.furnishAudiences(api)
	w.furnishResults(api)
	w.furnishDelivery(api)
	w.furnishOperations(api)
}

// addShop gives the workspace's merchant a shop with a product.
func (w *walk) addShop(api client.Client, in identity.Workspace, id, name string) {
	api.Put("/api/v1/shops/"+id, map[string]string{"name": name}).Want(http.StatusOK)
	api.Put("/api/v1/products/"+id+"-pot", map[string]any{"shop": id, "title": name, "price": 9}).Want(http.StatusOK)
	testenv.Require(w, w.node.Catalog.Desk(identity.System(in)).AddMerchant(w.Context(), id, "merchant@"+in.Slug+".test"))
}

func (w *walk) addReward(api client.Client, task string) string {
	var play struct{ Rewards []struct{ ID string } }
	api.Post("/api/v1/campaigns/walked/tasks/"+task+"/plays", nil).Want(http.StatusOK).JSON(&play)
	return play.Rewards[0].ID
}

// addSupplier gives the workspace's customizer and manager somewhere to work.
func (w *walk) addSupplier(api client.Client, in identity.Workspace, slug, name string) {
	api.Put("/api/v1/suppliers/"+slug, map[string]any{"name": name, "customizers": []any{map[string]string{"id": "desk", "email": "customizer@" + in.Slug + ".test"}}}).Want(http.StatusOK)
	testenv.Require(w, w.node.trips.Suppliers.ChangeManagers(w.Context(), identity.System(in), slug, func([]string) []string { return []string{"supplier@" + in.Slug + ".test"} }))
}

// addTrip gives the walk's customizer a seat in a request.
func (w *walk) addTrip(api client.Client) string {
	var trip struct{ ID string }
	w.addSupplier(api, w.main, "tours", "Only for main")
	api.Post("/api/v1/trip-requests", `{"from": "Only for main", "to": "Kyoto", "departs": "2098-01-01", "returns": "2098-01-02", "travellers": 2, "phone": "2025550100"}`).
		Want(http.StatusCreated).JSON(&trip)
	api.Post("/api/v1/trip-requests/"+trip.ID+"/grabs", `{"customizer": "desk"}`).Want(http.StatusCreated)
	return trip.ID
}

// addNotices names the node itself as both channels' server, and gives the id of a test that the guard refused.
func (w *walk) addNotices(api client.Client) string {
	itself := strings.Replace(w.origin, "127.0.0.1", "localhost", 1)
	api.Put("/api/v1/notice-channels/email", map[string]string{"host": "localhost", "port": itself[strings.LastIndex(itself, ":")+1:], "from": "support@main.test"}).Want(http.StatusOK)
	api.Put("/api/v1/notice-channels/wechat", map[string]any{
		"appId": "wx1", "appSecret": "secret", "templateId": "Only for main", "apiUrl": itself, "keywords": []any{map[string]string{"name": "thing1"}},
	}).Want(http.StatusOK)
	var tested struct{ ID int64 }
	api.Post("/api/v1/notice-channels/email/tests", `{"to": "viewer@main.test"}`).Want(http.StatusOK).JSON(&tested)
	return fmt.Sprint(tested.ID)
}

func (w *walk) addReminder() string {
	walked := must(w.node.Campaigns.Get(w.Context(), w.main.ID, "walked"))
	place := must(w.node.reminders.Places(w.Context(), walked, "home"))[0]
	must(w.node.reminders.Add(w.Context(), walked, reminder.Request{Place: place, Contact: "invited@main.test"}))
	return fmt.Sprint(must(w.node.reminders.List(w.Context(), identity.System(w.main), walked, 0, 1))[0].ID)
}

func (w *walk) addJob() string {
	var id int64
	testenv.Require(w, w.node.store.Write(w.Context(), func(tx *gorm.DB) (err error) {
		id, err = w.node.Jobs.Enqueue(tx, job.Spec{Workspace: w.main.ID, Kind: "walked"})
		return err
	}))
	return fmt.Sprint(id)
}

// path fills a route's parameters with main's things, and counts those.
func (w *walk) path(pattern, workspace string) (path string, things int) {
	segments := strings.Split(pattern, "/")
	for i, segment := range segments {
		name, isParameter := strings.CutPrefix(segment, ":")
		if !isParameter {
			continue
		}
		switch thing := cmp.Or(w.things[name+"s"], w.things[segments[i-1]]); {
		case name == "workspace":
			segments[i] = workspace
		case name == "starter":
			segments[i] = "lucky-wheel"
		case name == "language":
			segments[i] = "en"
		case thing != "":
			segments[i], things = thing, things+1
		case isOpen(pattern):
			segments[i] = "1"
		default:
			w.Fatalf("%s needs a thing for :%s. Add one in furnish.", pattern, name)
		}
	}
	if strings.Contains(pattern, ":starter") { // the gallery is the same in every workspace
		things = 0
	}
	return strings.Join(segments, "/"), things
}

func isOpen(pattern string) bool {
	return slices.Contains(strings.Fields(openRoutes+openResultsRoutes+openDeliveryRoutes+openOperationsRoutes), pattern)
}

// refusal is the status that keeps who from the route in main, or 0.
func refusal(each route.Route, who caller) int {
	switch {
	case each.Access == route.PublicAccess, each.Access == route.AccountAccess && who.access == route.ConsoleAccess:
		return 0
	case each.Access != who.access:
		return http.StatusUnauthorized
	case each.Access == route.ConsoleAccess && who.workspace != identity.MainWorkspace:
		return http.StatusNotFound
	case !slices.Contains(who.can, each.Needs):
		return http.StatusForbidden
	}
	return 0
}

func (w *walk) trailLength() int {
	return len(must(trail.List(w.node.store.Read(w.Context()), w.main.ID, trail.Filter{Limit: 1000, Brief: true})))
}

func TestEveryRouteKeepsToItsPermission(t *testing.T) {
	w := startWalk(t)
	// Changes come after reads, and signing out last, so that each finds what it needs.
	routes := slices.Clone(w.node.router.Routes())
	turn := func(each route.Route) int {
		return slices.Index([]bool{each.Path == "/sign-out", each.Method == http.MethodDelete, each.Method != http.MethodGet, true}, true)
	}
	slices.SortStableFunc(routes, func(a, b route.Route) int { return turn(b) - turn(a) })

	logged := w.trailLength()
	for _, each := range routes {
		w.checkDeclaration(each)
		for _, who := range w.callers {
			w.checkRefused(each, who)
			w.checkIsolated(each, who)
		}
	}
	if now := w.trailLength(); now != logged {
		t.Errorf("callers without the right made %d changes in main", now-logged)
	}
	for _, each := range routes {
		for _, who := range w.callers {
			w.checkAdmitted(each, who)
		}
	}
	t.Logf("walked %d routes as %d callers", len(routes), len(w.callers))
}

func (w *walk) checkDeclaration(each route.Route) {
	if !isOpen(each.Path) && !slices.Contains(append(identity.Permissions(), identity.OwnNotices, identity.ApproveChanges, identity.WorkOnTrips, identity.RunSupplier, identity.RunShop), each.Needs) {
		w.Errorf("%s %s states no permission, and is not among openRoutes", each.Method, each.Path)
	}
	if each.Method != http.MethodGet && strings.HasSuffix(string(each.Needs), ":read") && !onlyComputes.MatchString(each.Path) {
		w.Errorf("%s %s makes a change under %s", each.Method, each.Path, each.Needs)
	}
}

func (w *walk) checkRefused(each route.Route, who caller) {
	path, _ := w.path(each.Path, identity.MainWorkspace)
	if want := refusal(each, who); want != 0 {
		if got := who.client.Do(each.Method, path, nil).Status; got != want {
			w.Errorf("%s %s as %s answered %d, want %d", each.Method, path, who.name, got, want)
		}
	}
	if each.Access != route.KeyAccess && each.Method != http.MethodGet {
		if got := who.client.With("Origin", "https://elsewhere.test").Do(each.Method, path, nil).Status; got != http.StatusForbidden {
			w.Errorf("%s %s from another site, as %s, answered %d", each.Method, path, who.name, got)
		}
	}
}

// checkIsolated asks for main's things from inside the other workspace, with the right to do so there.
func (w *walk) checkIsolated(each route.Route, who caller) {
	published := strings.HasPrefix(each.Path, "/p/")
	if who.workspace != "other" || !published && (each.Access != who.access || each.Access != route.AccountAccess && !slices.Contains(who.can, each.Needs)) {
		return
	}
	path, things := w.path(each.Path, who.workspace)
	if ownProfile := strings.Contains(path, "/participants/") && each.Method != http.MethodGet; ownProfile {
		return
	}
	answer := who.client.Do(each.Method, path, nil)
	refused := answer.Status == http.StatusNotFound || answer.Status == http.StatusUnprocessableEntity && each.Method != http.MethodGet
	if things > 0 && !refused || onlyInMain.Match(answer.Body) {
		w.Errorf("%s %s as %s answered %d: %.300s", each.Method, path, who.name, answer.Status, answer.Body)
	}
	// A campaign of its own, with the same keys inside, must not lead to main's award either.
	if path = strings.Replace(path, "/walked", "/twin", 1); each.Method == http.MethodGet || strings.Contains(each.Path, ":award") {
		answer = who.client.Do(each.Method, path, nil)
		reached := strings.Contains(each.Path, ":award") && answer.Status < http.StatusBadRequest
		if reached || bytes.Contains(answer.Body, []byte(w.things["awards"])) && answer.Status == http.StatusOK || onlyInMain.Match(answer.Body) {
			w.Errorf("%s %s as %s answered %d: %.300s", each.Method, path, who.name, answer.Status, answer.Body)
		}
	}
}

func (w *walk) checkAdmitted(each route.Route, who caller) {
	if refusal(each, who) != 0 || who.workspace == "other" && each.Access == route.KeyAccess {
		return
	}
	path, _ := w.path(each.Path, identity.MainWorkspace)
	answer := who.client.Do(each.Method, path, nil)
	// Who may create a workspace or send sample traffic, and what a visitor may do, is decided past the router.
	decidedLater := each.Access == route.PublicAccess || path == "/workspaces" || strings.HasSuffix(path, "/traffic")
	switch status := answer.Status; {
	case status >= http.StatusInternalServerError,
		!decidedLater && (status == http.StatusUnauthorized || status == http.StatusForbidden),
		!decidedLater && status == http.StatusNotFound && each.Method == http.MethodGet,
		strings.HasPrefix(answer.Header.Get("Content-Type"), "text/html") && bytes.Contains(answer.Body, []byte(i18n.MissingMark)):
		w.Errorf("%s %s as %s answered %d: %.300s", each.Method, path, who.name, status, answer.Body)
	}
}

func TestOpenAPIDescribesRealAnswers(t *testing.T) {
	w := startWalk(t)
	document := must(openapi3.NewLoader().LoadFromData(w.nobody.Get(route.APIPrefix + "/openapi.json").Want(http.StatusOK).Body))
	testenv.Require(t, document.Validate(t.Context()))
	api, checked := w.addKey(w.main, identity.Permissions()...), 0
	for _, each := range w.node.router.Routes() {
		if each.Operation == nil || each.Operation.Answer == nil || each.Method != http.MethodGet {
			continue
		}
		path, _ := w.path(each.Path, identity.MainWorkspace)
		answer := api.Get(path)
		responses := document.Paths.Value(regexp.MustCompile(`:(\w+)`).ReplaceAllString(strings.TrimPrefix(each.Path, route.APIPrefix), "{$1}")).Get.Responses
		described := cmp.Or(responses.Status(answer.Status), responses.Default()).Value.Content.Get(answer.Header.Get("Content-Type"))
		var body any
		answer.JSON(&body)
		if checked++; described == nil {
			t.Errorf("GET %s answered %s, which is not described", path, answer.Header.Get("Content-Type"))
		} else if err := described.Schema.Value.VisitJSON(body); err != nil {
			t.Errorf("GET %s: %v", path, err)
		}
	}
	if checked == 0 {
		t.Error("no answer was checked")
	}
}
