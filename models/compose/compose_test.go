package compose_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/compose"
	"waggle/models/engine/enginetest"
	"waggle/models/step"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// classic is a task as teams bring it from an in-house engine.
const classic = `# The lounge survey.
request:
  -
    field:  device
    rule: required  #必填
    method: post
  -
    field: phone
    rule:   regex:/^1\d{10}$/
    message: 手机号不对
params:
  timeWindow:
    beginTime: "2026-11-02 00:00:00"   # a day late
    endTime: "2026-11-09 23:59:59"
  points:     # per answer
    amount: 2
  ours: {free: form}    # read by nobody
validator:
  - MCommon_Validator_TimeWindowValidator
  - MCommon_Validator_AuthValidator   # members
command: MSign_Command              # once a day
reward: [points]            # settings are under params
afterCommand: MSign_Command_After
`

type desk struct {
	*enginetest.Engine
	compose.Composer
}

func newDesk(t *testing.T) desk {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + "pools: {gifts: {release: now, prizes: [{key: mug, name: Mug, stock: 9}]}}\ncards: {sun: {}}\ntasks: {other: {}}")
	return desk{e, compose.Composer{Campaigns: e.Campaigns, Tasks: e.Tasks}}
}

func (d desk) apply(source string, action compose.Action) string {
	d.T.Helper()
	changed, _, err := d.Composer.Apply(d.T.Context(), d.Campaign, "spin", source, action)
	testenv.Require(d.T, err)
	return changed
}

func (d desk) read(source string) compose.Board {
	d.T.Helper()
	board, err := d.Read(d.T.Context(), d.Campaign, "spin", source)
	testenv.Require(d.T, err)
	return board
}

func (d desk) set(card, before, after string) compose.Action {
	return compose.Action{Name: "set", Card: card, Before: d.Parse(before), After: d.Parse(after)}
}

func TestAnEditTouchesOnlyItsOwnLines(t *testing.T) {
	d := newDesk(t)
	for _, each := range []struct {
		action   compose.Action
		old, new string
	}{
		{d.set("validator[0]", `settings: {beginTime: "2026-11-02T00:00", endTime: "2026-11-09T23:59:59"}`, `settings: {beginTime: "2026-11-03T08:00", endTime: "2026-11-09T23:59:59"}`),
			`"2026-11-02 00:00:00"   #`, `"2026-11-03 08:00"  #`},
		{d.set("reward[0]", `settings: {amount: "2"}`, `settings: {amount: "7"}`), "points:     # per answer\n    amount: 2", "points:  # per answer\n    amount: 7"},
		{d.set("reward[0]", `modifiers: {when: "", to: participant}`, `modifiers: {when: "streak >= 3", to: participant}`),
			"[points]            #", `[{points: null, when: "streak >= 3"}]  #`},
		{d.set("command[0]", `modifiers: {message: ""}`, `modifiers: {message: Tomorrow}`),
			"command: MSign_Command              # once a day", "command:  # once a day\n  MSign_Command:\n  message: Tomorrow"},
		{d.set("request[1]", `settings: {check: regex, pattern: x, method: post}`, `settings: {check: in, choices: [a, b], method: post}`),
			"  -\n    field: phone\n    rule:   regex:/^1\\d{10}$/", "  - field: phone\n    rule: \"in:[a,b]\""},
		{d.set("", `settings: {name: "", startedBy: participant}`, `settings: {name: Survey, startedBy: event, event: order.paid}`),
			"request:", "name: Survey\ntrigger: order.paid\nrequest:"},
		{compose.Action{Name: "insert", Kind: "spendPoints", Index: 9},
			"command: MSign_Command              # once a day", "command:  # once a day\n  - MSign_Command\n  - spendPoints: 100"},
		{compose.Action{Name: "insert", Kind: "draw"}, "[points]            #", "[{draw: gifts}, points]  #"},
		{compose.Action{Name: "move", Card: "validator[1]"},
			"  - MCommon_Validator_TimeWindowValidator\n  - MCommon_Validator_AuthValidator   # members", "  - MCommon_Validator_AuthValidator   # members\n  - MCommon_Validator_TimeWindowValidator"},
		{compose.Action{Name: "remove", Card: "afterCommand[0]"}, "afterCommand: MSign_Command_After\n", ""},
	} {
		got, want := d.apply(classic, each.action), strings.Replace(classic, each.old, each.new, 1)
		if got != want || got == classic {
			t.Errorf("%s %s gave\n%s\nwant\n%s", each.action.Name, each.action.Card, got, want)
		}
		if err := d.read(got).Err; err != nil {
			t.Errorf("%s %s broke the task: %v", each.action.Name, each.action.Card, err)
		}
	}
}

func TestShortFormsStayShort(t *testing.T) {
	d := newDesk(t)
	source := d.apply("reward:\n  - chances: 1  # one\n", d.set("reward[0]", `settings: {amount: "1"}`, `settings: {amount: "2"}`))
	enginetest.Equal(t, source, "reward:\n  - chances: 2  # one\n")
	source = d.apply(source, d.set("reward[0]", `settings: {per: ""}`, `settings: {per: day}`))
	enginetest.Equal(t, source, "reward:\n  - chances: {amount: 2, per: day}  # one\n")

	source = d.apply("validator:\n  - auth  # us\n", d.set("validator[0]", `modifiers: {message: ""}`, `modifiers: {message: Hi}`))
	enginetest.Equal(t, d.apply(source, d.set("validator[0]", `modifiers: {message: Hi}`, `modifiers: {message: ""}`)), "validator:\n  - auth  # us\n")
}

func TestAListsItemsKeepTheirComments(t *testing.T) {
	d := newDesk(t)
	const source = "validator:\n  - passphrase:\n      - one  # 1\n      - two  # 2\n      - three  # 3\n"
	got := d.apply(source, d.set("validator[0]", `settings: {phrases: [one, two, three]}`, `settings: {phrases: [three, "007", one, four]}`))
	enginetest.Equal(t, got, "validator:\n  - passphrase:\n      - three  # 3\n      - \"007\"  # 2\n      - one  # 1\n      - four\n")
}

func TestEveryKindArrivesAsACardThatWorks(t *testing.T) {
	d := newDesk(t)
	for _, stage := range step.Stages() {
		for _, kind := range d.Kinds.In(stage) {
			source := ""
			if kind.Needs == "streak" {
				source = "command: checkIn\n"
			}
			board := d.read(d.apply(source, compose.Action{Name: "insert", Kind: kind.Name}))
			if card := board.CardAt(doc.Index(string(stage), 0)); card.Placed.Kind.Name != kind.Name || board.Err != nil && len(board.Missing(card)) == 0 {
				t.Errorf("%s arrived as %q, with %v", kind.Name, card.Name, board.Err)
			}
		}
	}
}

func TestFaultsStandOnTheirCards(t *testing.T) {
	board := newDesk(t).read("nmae: x\nrequest: [{rule: required}]\nparams: {limit: {times: none}}\nvalidator: [auth, limit, mystery]\nreward: {points: 1, when: 'streak > 1'}\n")
	var got []string
	for _, card := range append(board.Cards, board.Head) {
		got = append(got, fmt.Sprint(card.ID, "=", len(card.Findings)))
	}
	enginetest.Equal(t, strings.Join(got, " "), "request[0]=1 validator[0]=0 validator[1]=1 validator[2]=1 reward[0]=1 =1")
	enginetest.WantFault(t, board.CardAt("validator[1]").Err, "settings.times")
}

func TestATrialRunsDaysWithStartingBalances(t *testing.T) {
	d := newDesk(t)
	board := d.read("request: [{field: a.b, rule: required}]\ncommand: [checkIn, spendPoints: 10]\nreward: [{draw: gifts, when: streak == 2}]\n")
	traces, err := d.Composer.Try(t.Context(), d.Campaign, board, d.Parse("{days: 3, points: 25, cards: 1, fields: {a.b: x}}"), d.Clock.Now())
	testenv.Require(t, err)
	var got []string
	for _, trace := range traces {
		got = append(got, fmt.Sprint(board.Verdict(board.Cards[2], trace).State, "/", board.Verdict(board.Cards[3], trace).State))
	}
	enginetest.Equal(t, strings.Join(got, " "), "passed/skipped passed/passed refused/unreached")
	enginetest.Equal(t, board.Asks()[0].Label.In(i18n.English), "a.b")
	enginetest.Equal(t, d.Wallet("sample").Points, 0)
}
