package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"waggle/internal/testenv/node"
)

func TestAProgramsOwnStepsBlockAndPromotionWorkLikeTheOthers(t *testing.T) {
	t.Parallel()
	n := node.StartProgram(t, "waggle/examples/extension", node.Env{"WAGGLE_API_KEY": setupKey})
	api := n.API(setupKey)
	const file = `{name: Miles, status: live, begins: 2020-01-01, ends: 2090-01-01,
  tasks: {spin: {validator: [{flewWithUs: ZZ}], reward: [{miles: {amount: 100, budget: 1050}}]}},
  promotions: {pair: {type: companionFare, fare: 9900}},
  pages: {home: {blocks: [{kind: milesOffer, route: "<Kyoto>"}]}}}`
	wantInside := func(answer *node.Response, words string) {
		t.Helper()
		if !strings.Contains(string(answer.Body), words) {
			t.Errorf("the answer lacks %s: %.400s", words, answer.Body)
		}
	}
	wantInside(putYAML(api, "miles", strings.Replace(file, "amount: 100", "amount: lots", 1)), "tasks.spin.reward[0].miles.amount")
	putYAML(api, "miles", file).Want(http.StatusOK)
	wantInside(asPlayer(api, "a", "1").With("Accept-Language", "zh").Post(playsOf("miles"), `{"flight": "XY1"}`), "该航班不属于本公司")
	wantInside(asPlayer(api, "a", "1").Post(playsOf("miles"), `{"flight": "ZZ1"}`), `"kind":"miles"`)

	var granted atomic.Int64
	stampede(50, func(i int) {
		if answer, err := asPlayer(api, fmt.Sprint(i), "1").Try(http.MethodPost, playsOf("miles"), `{"flight": "ZZ1"}`); err == nil && answer.Status == http.StatusOK {
			granted.Add(1)
		}
	})
	if granted.Load() != 9 {
		t.Errorf("the budget had room for 9 more, and %d got miles", granted.Load())
	}
	wantInside(n.Client().Get("/p/main/miles/home?lang=zh"), "赚取里程： <strong>&lt;Kyoto&gt;</strong>")
	admin := firstAdminClient(t, n)
	wantInside(admin.Get("/w/main/campaigns/miles/tasks/spin"), "get 100 miles")
	wantInside(api.Get("/blocks"), `"route"`)
	wantInside(api.Post("/quotes", `{"lines": [{"id": "seat", "unitPrice": 30000, "quantity": 3}]}`), `"payable":69900`)
	wantInside(admin.Get("/w/main/campaigns/miles/parts/promotions/pair"), `value="99.00"`)
	wantCleanAudit(t, n)
}
