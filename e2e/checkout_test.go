package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
	"waggle/internal/testenv/service"
)

// A comment in the guide is a part of what the commands before it print.
func TestTheCheckoutGuideWorksAsWritten(t *testing.T) {
	t.Parallel()
	_, err := service.Find("apt-get install curl", "curl")
	testenv.Require(t, err)
	guide, err := os.ReadFile("../docs/checkout.md")
	testenv.Require(t, err)
	script := "set -e\n"
	for _, block := range regexp.MustCompile("(?s)```sh\n(.*?)```").FindAllSubmatch(guide, -1) {
		script += string(block[1])
	}
	comment := regexp.MustCompile(`(?m)^# (.*)$`)
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	shell := exec.CommandContext(t.Context(), "sh", "-c", comment.ReplaceAllString(script, "printf '\\f'"))
	shell.Env = []string{"PATH=" + os.Getenv("PATH"), "WAGGLE=" + n.URL, "KEY=" + setupKey}
	output, err := shell.CombinedOutput()
	wanted, printed := comment.FindAllStringSubmatch(script, -1), strings.Split(string(output), "\f")
	if err != nil || len(wanted) < 8 {
		t.Fatalf("%v after %s", err, output)
	}
	for i, want := range wanted {
		if !strings.Contains(printed[i], want[1]) {
			t.Errorf("the guide says %s, and got %s", want[1], printed[i])
		}
	}
	wantCleanAudit(t, n)
}

func TestAnOrderIsFoundByAnyIdAndBadOnesChangeNothing(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api, admin := asPlayer(n.API(setupKey), "ann", ""), firstAdminClient(t, n)
	const line = `"lines": [{"id": "a", "name": "<b>tea", "unitPrice": 100}]`
	for _, id := range []string{"a/b?c#d %41", "订单 Ⅰ", "a.csv", "Ab", "ab"} {
		body := fmt.Sprintf(`{"id": %q, "payable": 100, %s}`, id, line)
		api.Post("/orders", body).Want(http.StatusCreated)
		wantSame(t, "a repeat's header", api.Post("/orders", body).Want(http.StatusCreated).Header.Get("Idempotent-Replayed"), "true")
		var paid struct{ ID string }
		api.Post("/orders/"+url.PathEscape(id)+"/payment", nil).Want(http.StatusOK).JSON(&paid)
		wantSame(t, "the order's id", paid.ID, id)
		if screen := string(admin.Get("/w/main/checkout/orders/" + url.PathEscape(id)).Want(http.StatusOK).Body); !strings.Contains(screen, "&lt;b&gt;tea") {
			t.Errorf("the screen of %s is %s", id, screen)
		}
	}
	for field, body := range map[string]string{
		"payable": `"id": "x", "payable": 99.5`, "currency": `"id": "x", "payable": 100, "currency": "JPY"`, "id": `"id": "..", "payable": 100`,
		"redPackets": `"id": "x", "payable": 100, "redPackets": [1,2,3,4,5,6,7,8,9,10,11]`,
	} {
		var problem struct{ Errors []struct{ Field string } }
		api.Post("/orders", "{"+line+", "+body+"}").Want(http.StatusUnprocessableEntity).JSON(&problem)
		wantSame(t, "the field at fault", problem.Errors[0].Field, field)
	}
	wantSame(t, "a stale price", api.Post("/orders", `{"id": "x", "payable": 99, `+line+"}").Want(http.StatusConflict).Code(), "price_changed")
	api.Get("/orders/x").Want(http.StatusNotFound)
	wantSame(t, "the orders exported", len(csvRecords(t, admin.Get("/w/main/checkout/orders.csv"))), 5)
	refused := postForm(admin, "/w/main/settings", "name", "Main", "currency", "JPY", "timezone", "UTC").Want(http.StatusUnprocessableEntity)
	wantSame(t, "the reason being given", strings.Contains(string(refused.Body), "so it cannot change"), true)
}

func TestTheHostsCouponCentreIsAskedUntilItAnswers(t *testing.T) {
	t.Parallel()
	calls := make(chan string, 8)
	centre := serveOnLoopback(t, func(w http.ResponseWriter, r *http.Request) {
		var message struct {
			Type string
			Data struct{ Participant, Serial, Channel string }
		}
		if err := json.NewDecoder(r.Body).Decode(&message); err != nil || len(calls) == 0 {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		calls <- fmt.Sprint(r.Header.Get("Webhook-Id"), message)
	})
	api := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_ALLOW_PRIVATE": "127.0.0.1"}).API(setupKey)
	api.Post("/webhooks", map[string]any{"name": "centre", "url": centre}).Want(http.StatusCreated)
	putYAML(api, "gift", `{name: Gift, status: live, begins: 2020-01-01, ends: 2090-01-01,
  tasks: {spin: {reward: [hostCoupon: {endpoint: centre, serial: "000731", channel: app, stock: 1}]}}}`).Want(http.StatusOK)
	asPlayer(api, "ann", "1").Post(playsOf("gift"), nil).Want(http.StatusOK)
	wantSame(t, "the second play", asPlayer(api, "bo", "1").Post(playsOf("gift"), nil).Code(), "sold_out")
	testenv.Eventually(t, "the call is made again", func() bool { return len(calls) == 2 })
	if first, again := <-calls, <-calls; first != again || !strings.HasSuffix(first, "{coupon.issue {ann 000731 app}}") {
		t.Errorf("the centre got %s and %s", first, again)
	}
}

func TestATaskFromAnInHouseEngineRunsAsItIs(t *testing.T) {
	t.Parallel()
	file, err := os.ReadFile(cmp.Or(os.Getenv("WAGGLE_SAMPLE_TASK"), "../../shared/examples/classic-task.yaml"))
	if err != nil {
		t.Skip("WAGGLE_SAMPLE_TASK names no sample campaign file") //nolint:forbidigo // testenv.Skip would fail CI
	}
	api := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey}).API(setupKey)
	putYAML(api, "survey", string(file)).Want(http.StatusOK)
	for i := range 6 {
		answer := asPlayer(api, fmt.Sprint(i), "1").Post("/campaigns/survey/tasks/answer/plays?seats=2", `{"handset": "h", "cabin": 1, "mobile": "13800000000"}`)
		if want := map[bool]string{true: `"amount":200`, false: "sold_out"}[i < 5]; !strings.Contains(string(answer.Body), want) {
			t.Errorf("play %d got %s", i, answer.Body)
		}
	}
}
