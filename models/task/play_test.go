package task_test

import (
	"context"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/task"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func spin(body string) string { return enginetest.TenDays + "tasks: {spin: {" + body + "}}\n" }

func embedded(t *testing.T, file string) *enginetest.Engine {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	return e
}

func TestLimitsFollowTheCampaignsCalendar(t *testing.T) {
	berlin, _ := time.LoadLocation("Europe/Berlin")
	// Each pair is a period's first and last second. The clocks change on 29 March and 25 October.
	periods := map[string][][2]string{
		"hour":     {{"2026-03-29 01:00:00", "2026-03-29 01:59:59"}, {"2026-03-29 03:00:00", "2026-03-29 03:59:59"}},
		"day":      {{"2026-03-28 00:00:00", "2026-03-28 23:59:59"}, {"2026-03-29 00:00:00", "2026-03-29 23:59:59"}, {"2026-03-30 00:00:00", "2026-03-30 23:59:59"}, {"2026-10-25 00:00:00", "2026-10-25 23:59:59"}},
		"week":     {{"2026-12-21 00:00:00", "2026-12-27 23:59:59"}, {"2026-12-28 00:00:00", "2027-01-03 23:59:59"}, {"2027-01-04 00:00:00", "2027-01-10 23:59:59"}},
		"month":    {{"2026-02-01 00:00:00", "2026-02-28 23:59:59"}, {"2026-03-01 00:00:00", "2026-03-31 23:59:59"}, {"2027-03-01 00:00:00", "2027-03-31 23:59:59"}},
		"campaign": {{"2026-01-01 00:00:00", "2027-12-31 23:59:59"}},
	}
	enginetest.Each(t, func(_ *testing.T, e *enginetest.Engine) {
		for per, pairs := range periods {
			e.Apply("name: T\ntimezone: Europe/Berlin\nbegins: 2026-01-01\nends: 2028-01-01\nstatus: live\ntasks: {spin: {validator: [{limit: {times: 1, per: " + per + "}}]}}")
			for _, pair := range pairs {
				e.Clock.Set(field.LocalTime(pair[0]).In(berlin))
				e.Want(e.Request("a"), "")
				e.Clock.Set(field.LocalTime(pair[1]).In(berlin))
				e.Want(e.Request("a"), fault.LimitReached)
				e.Want(e.Request("A"), "")
			}
		}
	})
}

func TestEditingALimitResetsNobody(t *testing.T) {
	e := embedded(t, spin("validator: [{limit: {times: 1, per: day}}]"))
	e.Want(e.Request("a"), "")
	e.Apply(spin("validator: [auth, {limit: {times: 5, per: day}}, {limit: {times: 3, per: day}}, {limit: 4}]"))
	found, err := e.Tasks.Get(t.Context(), e.Campaign, "spin")
	testenv.Require(t, err)
	for _, left := range []int64{2, 1, 0} {
		if standing, err := e.Tasks.Standing(t.Context(), e.Campaign, found, e.Request("a").Participant); err != nil || standing != (task.Standing{Left: left, Limited: true}) {
			t.Fatalf("got %+v and %v, want %d left", standing, err, left)
		}
		if left > 0 {
			e.Want(e.Request("a"), "")
		}
	}
	e.Want(e.Request("a"), fault.LimitReached)
	e.Clock.Advance(24 * time.Hour) // the refusal used none of the campaign's four
	e.Want(e.Request("a"), "")
	e.Want(e.Request("a"), "")
	e.Want(e.Request("a"), fault.LimitReached)
}

func TestTheFirstValidatorThatFailsAnswers(t *testing.T) {
	const limit, rate = "{limit: 1}", "{rateLimit: {times: 1, per: hour}}"
	for order, second := range map[string]fault.Code{limit + ", " + rate: fault.LimitReached, rate + ", " + limit: fault.RateLimited} {
		e := embedded(t, spin("validator: ["+order+"]"))
		e.Want(e.Request("a"), "")
		e.Want(e.Request("a"), second)
	}
	for order, code := range map[string]fault.Code{"auth, timeWindow": fault.NotSignedIn, "timeWindow, auth": fault.NotStarted, "auth": fault.NotStarted} {
		e := embedded(t, spin("validator: ["+order+"]"))
		e.Clock.Advance(-time.Second)
		e.Want(e.Request(""), code)
	}
}

func TestWindowsAndStatus(t *testing.T) {
	e := embedded(t, spin(`validator: MCommon_Validator_TimeWindowValidator, params: {timeWindow: {beginTime: 2026-11-02, endTime: "2026-11-03 23:59:59"}, own: {a: b}}`))
	for moment, code := range map[field.LocalTime]fault.Code{
		"2026-11-01 23:59:59": fault.NotStarted, "2026-11-02 00:00:00": "", "2026-11-03 23:59:59": "", "2026-11-04 00:00:00": fault.Ended,
	} {
		e.Clock.Set(moment.In(time.UTC))
		e.Want(e.Request(""), code)
	}
	e.Apply(spin("validator: [{timeWindow: {endTime: 2030-01-01}}]"))
	e.Clock.Set(e.Campaign.Ends)
	e.Want(e.Request(""), fault.Ended)
	e.Clock.Set(e.Campaign.Begins)
	for status, code := range map[string]fault.Code{"draft": fault.NotStarted, "paused": fault.Paused, "live": ""} {
		e.Apply(strings.Replace(spin(""), "live", status, 1))
		e.Want(e.Request(""), code)
	}
}

func TestGuestsPassOnlyWhereAllowed(t *testing.T) {
	e := embedded(t, spin("validator: [auth, {limit: 1}]"))
	guest := func() task.Request {
		request := e.Request("a")
		request.Participant.Guest = true
		return request
	}
	e.Want(guest(), fault.NotSignedIn)
	e.Apply(spin("validator: [auth, {limit: 1}]") + "guests: true")
	e.Want(e.Request("a"), "")
	e.Want(guest(), "")
	e.Want(guest(), fault.LimitReached)
}

func TestARetryGetsItsFirstAnswerWhateverHasChanged(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		const pools = "pools: {wheel: {release: now, prizes: [{key: gold, stock: 1}]}}\n"
		file := spin("validator: [{limit: 1}], reward: [{draw: wheel}]") + pools
		e.Apply(file)
		retry := func(body string) task.Request {
			request := e.Request("a")
			request.Key, request.Body = "key", e.Parse(body)
			return request
		}
		first := e.Want(retry("{a: 1, b: x}"), "")
		for _, changed := range []string{
			file, strings.Replace(file, "live", "paused", 1), strings.Replace(file, "2026-11-01\nends: 2026-11-11", "2026-10-01\nends: 2026-10-02", 1),
			spin("request: [{field: new, rule: required}]") + pools, enginetest.TenDays + pools,
		} {
			e.Apply(changed)
			if again := e.Want(retry(`{b: x, a: "1"}`), ""); len(first.Rewards) != 1 || !reflect.DeepEqual(first, again) {
				t.Errorf("got %+v, then %+v", first, again)
			}
			e.Want(retry("{a: 2, b: x}"), fault.KeyReused)
		}
	})
}

func TestRateLimitByAddressSparesAPIKeys(t *testing.T) {
	e := embedded(t, spin("validator: [{rateLimit: {times: 1, per: hour, by: address}}]"))
	for _, each := range []struct {
		address string
		code    fault.Code
	}{{"", ""}, {"", ""}, {"192.0.2.1", ""}, {"192.0.2.2", ""}, {"192.0.2.1", fault.RateLimited}} {
		request := e.Request("a")
		request.Address = each.address
		e.Want(request, each.code)
	}
}

// probe is a step that runs a test's function.
type probe func(play *step.Play) error

func (p probe) Prepare(_ context.Context, play *step.Play) error { return p(play) }
func (probe) Phrase(i18n.Lang) string                            { return "" }

func addProbe(e *enginetest.Engine, name string, stage step.Stage, run probe) {
	e.Tasks.Kinds().Add(step.Define(step.Kind{Name: name, Stage: stage}, func(struct{}, *doc.Node, field.Scope) (step.Step, error) { return run, nil }))
}

func TestStagesRunInOrderAndCommitTogether(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		var ran []string
		refusal := error(fault.Of(fault.NotEnough))
		for _, stage := range step.Stages() {
			addProbe(e, "my-"+string(stage), stage, func(play *step.Play) error {
				play.Decide(func(*ledger.Turn) error {
					if ran = append(ran, string(stage)); stage == step.AfterCommand {
						return refusal
					}
					return nil
				})
				return nil
			})
		}
		e.Apply(spin("afterCommand: my-afterCommand, reward: [{draw: wheel}, my-reward], command: my-command, validator: [my-validator, {limit: 1}]") +
			"pools: {wheel: {release: now, prizes: [{key: gold, stock: 1}]}}")
		e.Want(e.Request("a"), fault.NotEnough)
		if !slices.Equal(ran, []string{"validator", "command", "reward", "afterCommand"}) {
			t.Errorf("the order was %v", ran)
		}
		refusal = nil
		if result := e.Want(e.Request("a"), ""); len(result.Rewards) != 1 {
			t.Error("the refused play kept the only unit")
		}
	})
}

func TestLockTurnsAwayOnlyTheSamePersonsSecondTap(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	var meanwhile []fault.Code
	addProbe(e, "meanwhile", step.Command, func(*step.Play) error {
		if meanwhile == nil {
			meanwhile = []fault.Code{}
			for _, who := range []string{"a", "b"} {
				_, code := e.Try(e.Request(who))
				meanwhile = append(meanwhile, code)
			}
		}
		return nil
	})
	e.Apply(spin("validator: [lock], command: meanwhile"))
	e.Want(e.Request("a"), "")
	e.Want(e.Request("a"), "")
	if !slices.Equal(meanwhile, []fault.Code{fault.Busy, ""}) {
		t.Errorf("plays during a's gave %q", meanwhile)
	}
}

func TestRequestRules(t *testing.T) {
	e := embedded(t, enginetest.TenDays+`tasks:
  spin:
    request:
      - {field: device, rule: required, message: "缺少 {{.x}} <b>"}
      - {field: cabin, rule: "in:[0,1,2]", method: POST}
      - {field: mobile, rule: 'regex:/^1[3-9]\d{9}$/'}
      - {field: word, rule: 'regex:/^a.c$/iu'}
      - {field: nickname, rule: "max:4"}
      - {field: nickname, rule: "min:2"}
      - {field: seats, rule: "max:12", method: get}
      - {field: seats, rule: integer, method: get}
`)
	for _, each := range []struct{ body, query, problem string }{
		{`{device: 0, cabin: 0, mobile: 13800000000, word: A好C, nickname: 四个汉字}`, "{seats: 12}", ""},
		{`{device: x, cabin: "", nickname: 9999, seats: many}`, "{}", ""},
		{`{device: " ", cabin: 9}`, "{}", "device: 缺少 {{.x}} <b>"},
		{`{}`, "{device: x}", "device: 缺少"},
		{`{device: x, cabin: 3}`, "{}", "cabin: Choose one of: 0, 1, 2."},
		{`{device: x, cabin: [1]}`, "{}", "cabin: Choose"},
		{`{device: x, mobile: "13800000000\n"}`, "{}", "mobile: This is not"},
		{`{device: x, nickname: 五个汉字啊}`, "{}", "nickname: Use at most 4 characters."},
		{`{device: x, nickname: a}`, "{}", "nickname: Use at least 2"},
		{`{device: x}`, "{seats: 13}", "seats: This must be at most 12."},
		{`{device: x}`, "{seats: 1.5}", "seats: Enter a whole number."},
		{`[device]`, "{}", "JSON object"},
	} {
		request := e.Request("a")
		request.Body, request.Query = e.Parse(each.body), e.Parse(each.query)
		if _, err := e.Tasks.Play(t.Context(), request); each.problem != "" {
			enginetest.WantFault(t, err, each.problem)
		} else if err != nil {
			t.Errorf("%s: %v", each.body, err)
		}
	}
}

func TestStepsSeeOnlyTheValueThatARuleChecked(t *testing.T) {
	e := embedded(t, enginetest.TenDays+`tasks:
  spin:
    request:
      - {field: stars, rule: integer}
      - {field: stars, rule: "max:5"}
      - {field: seats, rule: integer, method: get}
      - {field: seats, rule: "max:5", method: get}
    reward: [points: {amount: 1000, formula: request.stars}, points: {amount: 1000, formula: request.seats}]
`)
	for i, each := range []struct {
		body, query string
		points      int64
	}{{"{stars: 3}", "{stars: 900}", 3}, {"{}", "{stars: 900}", 0}, {"{seats: 900}", "{seats: 4}", 4}, {"{seats: 900}", "{}", 0}} {
		who := string(rune('a' + i))
		request := e.Request(who)
		request.Body, request.Query = e.Parse(each.body), e.Parse(each.query)
		e.Want(request, "")
		enginetest.Equal(t, e.Wallet(who).Points, each.points)
	}
}
