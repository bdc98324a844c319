package risk_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/risk"
	"waggle/models/step"
	"waggle/models/webhook"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `redPackets: {one: {amount: 100, stock: 1}}
tasks:
  play: {validator: [risk: rush], reward: [points: 1]}
  daily: {validator: [risk: rush], command: checkIn, reward: [{redPacket: one, when: streak == 1 && request.pick == "a"}]}`

func scene(e *enginetest.Engine, settings string) error {
	_, err := e.Scenes.Put(e.T.Context(), e.Actor, "rush", e.Parse("{name: Rush, "+settings+"}"), false)
	return err
}

// outcomes plays as each "who device address", and says what came of it.
func outcomes(e *enginetest.Engine, plays ...string) string {
	words := make([]string, len(plays))
	for i, each := range plays {
		parts := append(strings.Fields(each), "", "")
		request := e.Of("play", parts[0], "")
		request.Origin = step.Origin{Device: parts[1], Address: parts[2]}
		result, code := e.Try(request)
		if words[i] = string(code); code == "" {
			words[i] = append(result.Rewards, step.Granted{Kind: "miss"})[0].Kind
		}
	}
	return strings.Join(words, " ")
}

func logged(e *enginetest.Engine, outcome risk.Outcome) []risk.Decision {
	testenv.Require(e.T, e.Scenes.Flush(e.T.Context()))
	found, err := e.Scenes.Decisions(e.T.Context(), 1, risk.Filter{Outcome: outcome, Limit: 99})
	testenv.Require(e.T, err)
	return found
}

func TestEachTestFiresAndTheFirstDecides(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	enginetest.Equal(t, outcomes(e, "a"), "points")
	testenv.Require(t, e.Profiles.Put(t.Context(), 1, identity.Participant{ID: "old"}, e.Parse("{registeredAt: 2020-01-01, deviceId: bad, groups: [staff]}")))
	testenv.Require(t, e.Profiles.Put(t.Context(), 1, identity.Participant{ID: "new"}, e.Parse("{registeredAt: 2026-10-30}")))
	for _, each := range []struct {
		rules, want string
		plays       []string
	}{
		{`{test: list, values: vip, action: allow}, {test: list, by: device, values: "x\n bad "}`, "points not_eligible points not_eligible", []string{"vip bad", "a bad", "a good", "old"}},
		{`{test: list, by: address, values: "192.0.2.0/24\n2001:db8::1"}`, "not_eligible points not_eligible points", []string{"a d 192.0.2.9", "a d 192.0.3.9", "a d 2001:db8::/64", "a"}},
		{"{test: velocity, limit: 2, within: 1h, action: miss}", "points points miss points", []string{"a", "a", "a", "b"}},
		{"{test: velocity, by: address, limit: 1, within: 1h}", "points not_eligible points points", []string{"a d 192.0.2.1", "b e 192.0.2.1", "c", "d"}},
		{"{test: accountsPerDevice, limit: 2, within: 1h, action: hold}", "points points review points points", []string{"a d", "b d", "c d", "a d", "c e"}},
		{"{test: accountAge, within: 7d}", "points not_eligible not_eligible", []string{"old", "new", "unknown"}},
		{`{test: expression, condition: '"staff" in groups || hasPrefix(device, "emu")'}`, "not_eligible not_eligible points", []string{"old", "a emulator", "a phone"}},
	} {
		testenv.Require(t, scene(e, "rules: ["+each.rules+"]"))
		enginetest.Equal(t, outcomes(e, each.plays...), each.want)
	}
	enginetest.Equal(t, logged(e, risk.Miss)[0].Finding.Reason(i18n.English), "More than 2 tries by one participant in 1 hour")
	testenv.Require(t, scene(e, "watchOnly: true, rules: [{test: list, values: a}]"))
	enginetest.Equal(t, fmt.Sprint(outcomes(e, "a", "b"), len(logged(e, risk.Watched))), "points points1")
	for rules, words := range map[string]string{"{test: velocity, limit: 1}": "rules[0].within", "{test: list, by: address, values: nope}": "“nope”", "{test: expression, condition: points > 1}": "points"} {
		enginetest.WantFault(t, scene(e, "rules: ["+rules+"]"), words)
	}
}

func TestAHoldIsReleasedOrVoidedOnce(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		testenv.Require(t, scene(e, "rules: [{test: accountAge, within: 1d, action: hold}]"))
		ann, bob := e.Want(e.Of("daily", "ann", "pick: a"), "").Rewards[0].ID, e.Want(e.Of("daily", "bob", "pick: a"), "").Rewards[0].ID
		e.Want(e.Of("daily", "ann", "pick: a"), fault.LimitReached)
		enginetest.Equal(t, fmt.Sprint(len(logged(e, risk.Hold)), e.Holds("ann")), "2")
		enginetest.AtOnce(8, func(int) fault.Code {
			_, err := e.Scenes.Review(t.Context(), e.Actor, ann, risk.Released)
			return fault.CodeOf(err)
		})
		enginetest.Equal(t, e.Holds("ann"), "one 100 usable")
		waiting, err := e.Scenes.Waiting(t.Context(), 1, e.Campaign.ID)
		testenv.Require(t, err)
		enginetest.Equal(t, waiting, map[identity.Participant]bool{{ID: "bob"}: true})
		var codes []fault.Code
		for _, as := range []risk.Outcome{risk.Released, risk.Voided, risk.Voided, risk.Released} {
			_, err := e.Scenes.Review(t.Context(), e.Actor, bob, as)
			codes = append(codes, fault.CodeOf(err))
		}
		enginetest.Equal(t, codes, []fault.Code{fault.SoldOut, "", "", fault.Conflict})
		e.Clock.Advance(e.Campaign.Ends.Sub(e.Campaign.Begins))
		testenv.Require(t, e.Scenes.Prune(t.Context()))
		enginetest.Equal(t, []int{len(logged(e, risk.Hold)), len(logged(e, ""))}, []int{0, 2})
	})
}

func TestAGuestsHoldFollowsThemWhenTheySignIn(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file + "\nguests: true")
	testenv.Require(t, scene(e, "rules: [{test: accountAge, within: 1d, action: hold}]"))
	guest, ann, request := identity.Participant{ID: "g", Guest: true}, identity.Participant{ID: "ann"}, e.Of("play", "g", "")
	request.Participant = guest
	e.Want(request, "")
	testenv.Require(t, e.Guests.Merge(t.Context(), 1, guest, ann))
	waiting, err := e.Scenes.Waiting(t.Context(), 1, e.Campaign.ID)
	testenv.Require(t, err)
	enginetest.Equal(t, waiting[ann], true)
}

func TestARefundReachesAHeldReward(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file + "\n  thanks: {trigger: order.paid, validator: [risk: rush], reward: [points: 5]}")
	testenv.Require(t, scene(e, "rules: [{test: accountAge, within: 1d, action: hold}]"))
	e.Work()
	send := func(name, who string) {
		id, err := e.Triggers.Receive(t.Context(), 1, e.Parse(fmt.Sprintf("events: [{name: %s, participant: %s, order: %[2]s, at: %s}]", name, who, e.Clock.Now().Format(time.RFC3339))))
		testenv.Require(t, err)
		testenv.Eventually(t, "the event is acted on", func() bool {
			status, err := e.Jobs.Get(t.Context(), 1, id)
			return err == nil && status.State == job.Done
		})
	}
	release := func() fault.Code {
		_, err := e.Scenes.Review(t.Context(), e.Actor, logged(e, risk.Hold)[0].ID, risk.Released)
		return fault.CodeOf(err)
	}
	send("order.paid", "ann")
	enginetest.Equal(t, []any{release(), e.Wallet("ann").Points}, []any{"", 5})
	send("order.refunded", "ann")
	send("order.paid", "bob")
	send("order.refunded", "bob")
	enginetest.Equal(t, []any{release(), e.Wallet("ann").Points, e.Wallet("bob").Points}, []any{fault.NotEligible, 0, 0})
}

func TestTheHostsServiceFailsOpenOrClosedAndIsLeftToRest(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	var calls atomic.Int64
	host := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		calls.Add(1)
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), `"participant":"slow"`) {
			<-r.Context().Done()
		} else {
			fmt.Fprintf(w, `{"pass": %t, "message": "farm"}`, !strings.Contains(string(body), `"device":"bad"`))
		}
	}))
	defer host.Close()
	_, _, err := e.Webhooks.Create(t.Context(), e.Actor, "guard", webhook.Settings{URL: host.URL})
	testenv.Require(t, err)
	testenv.Require(t, scene(e, "rules: [{test: host, endpoint: guard, millis: 5000}]"))
	enginetest.Equal(t, outcomes(e, "a good", "a bad"), "points not_eligible")
	enginetest.Equal(t, logged(e, risk.Block)[0].Finding.Reason(i18n.English), "Your service “guard” says no: farm")
	testenv.Require(t, scene(e, "rules: [{test: host, endpoint: guard, millis: 10}]"))
	enginetest.Equal(t, outcomes(e, "slow", "slow", "slow", "slow", "slow"), "points points points points points")
	testenv.Require(t, scene(e, "rules: [{test: host, endpoint: guard, onFailure: closed}]"))
	enginetest.Equal(t, outcomes(e, "a good"), "not_eligible")
	if calls.Load() > 7 {
		t.Errorf("a host that is down was called %d times", calls.Load())
	}
	enginetest.Equal(t, fault.CodeOf(e.Scenes.Screen(t.Context(), e.Actor.Workspace, "rush", "desk", step.Origin{})), fault.NotEligible)
}
