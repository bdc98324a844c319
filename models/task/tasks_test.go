package task_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/step"
)

const wheel = "pools: {wheel: {prizes: [{key: gold, stock: 1}]}}\n"

func TestFaultsNameTheirLine(t *testing.T) {
	e := embedded(t, enginetest.TenDays+wheel)
	for source, want := range map[string]string{
		"validator:\n  - auth\n  - limit: {times: 0}":                            "line 3: validator[1].limit.times: This must be at least 1",
		"validator:\n  - limit":                                                  "line 2: validator[0].limit.times: This is required",
		"validator:\n  - limit:\n    times: 3":                                   "line 2: validator[0]: Write each step as its own list item",
		"validator:\n  - timewindow":                                             "line 2: validator[0]: “timewindow” is not known here. Write it as “timeWindow”",
		"validator:\n  - draw: wheel":                                            "“draw” belongs under “reward”",
		"validator: [lock, lock]":                                                "validator[1]: A task can have “lock” only once",
		"validator:\n  - auth: yes":                                              "line 2: validator[0].auth",
		"name: a\nreward:\n  - draw: whee":                                       "line 3: reward[0].draw: There is no prize pool named “whee”",
		"name: a\nrewards: []":                                                   "line 2: rewards",
		"params:\n  limit:\n    times: x\nvalidator: limit":                      "line 3: params.limit.times",
		"request:\n  - field: a\n    rule: email":                                "line 3: request[0].rule: “email” is not a rule",
		"request:\n  - field: a\n    rule: regex:/(?=a)/":                        "line 3: request[0].rule: The pattern cannot be used",
		"validator:\n- timeWindow: {beginTime: 2026-02-01, endTime: 2026-01-01}": "line 2: validator[0].timeWindow.endTime",
	} {
		enginetest.WantFault(t, e.Change(func(edit *campaign.Edit) error { return e.Tasks.Save(edit, "spin", source) }), want)
	}
	if tasks, err := e.Tasks.List(t.Context(), e.Campaign); len(tasks) != 0 || err != nil {
		t.Errorf("refused edits left %v, %v", tasks, err)
	}
}

func TestEveryKindsExampleLoadsAndHasItsWords(t *testing.T) {
	// This campaign has all that the examples name.
	e := embedded(t, enginetest.TenDays+`
pools: {wheel: &prizes {prizes: [{key: gold, stock: 1}]}, grand: *prizes, lucky: *prizes}
cards: {sun: {}}
memberships: {vip: {}}
lotteries: {grand: {drawsAt: 2026-11-05, pool: grand}}
luckyMoments: {lucky: {pool: lucky}}
redPackets: {lucky: {amount: 1, stock: 1}}
coupons: {welcome: {type: freeShipping}}
sales: {gold-card: {stock: 1, price: 1}}
tasks: {check-in: {}, bonus: {}}
`)
	for _, stage := range step.Stages() {
		for _, kind := range e.Tasks.Kinds().In(stage) {
			source := string(stage) + ":\n  - " + kind.Example
			if stage == step.AfterCommand {
				source += "\ncommand: checkIn"
			}
			draft, review := checked(e, source)
			if draft == nil {
				t.Errorf("%s does not load: %s", kind.Name, review.Findings[0].Message.In(i18n.English))
				continue
			}
			for _, lang := range i18n.Langs() {
				words := fmt.Sprint(lang.T("step."+kind.Name), lang.T("step."+kind.Name+".help"), draft.Sentence(e.Campaign, lang), draft.Rules(e.Campaign, lang))
				if strings.Contains(words, i18n.MissingMark) || strings.Contains(words, "<no value>") {
					t.Errorf("%s lacks words: %s", kind.Name, words)
				}
			}
		}
	}
}

func TestSourceSurvivesTheFilesRoundTrip(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		const source = "# three a day\nname: Spin\nvalidator: [{limit: {times: 3, per: day}}]\nreward:\n  - draw: wheel # the big one\n"
		e.Apply(enginetest.TenDays + wheel + "tasks:\n  empty:\n")
		testenv.Require(t, e.Change(func(edit *campaign.Edit) error { return e.Tasks.Create(edit, "spin", source) }))
		enginetest.WantFault(t, e.Change(func(edit *campaign.Edit) error { return e.Tasks.Create(edit, "spin", "") }), "already has")
		changes := func() (count int64) {
			testenv.Require(t, e.Store.Read(t.Context()).Table("trail_entries").Count(&count).Error)
			return count
		}
		before := changes()
		file, err := e.Files.Export(t.Context(), 1, enginetest.Slug)
		testenv.Require(t, err)
		exported, err := file.YAML()
		testenv.Require(t, err)
		e.Apply(string(exported))

		found, err := e.Tasks.Get(t.Context(), e.Campaign, "spin")
		testenv.Require(t, err)
		if found.Source != source || changes() != before {
			t.Errorf("applying the export made %d changes, and the source is:\n%s", changes()-before, found.Source)
		}
		rules := found.Rules(e.Campaign, i18n.English)
		if !slices.Equal(rules, []string{"Sign in to take part.", "Each person can play 3 times a day.", "Each play draws for a prize."}) || !slices.Equal(found.Pools(), []string{"wheel"}) {
			t.Errorf("the rules are %q, and the pools %q", rules, found.Pools())
		}
	})
}

func TestAPoolInUseStays(t *testing.T) {
	e := embedded(t, spin("reward: {draw: wheel}")+wheel)
	removePool := func(edit *campaign.Edit) error { return e.Pools.Remove(edit, "wheel") }
	enginetest.WantFault(t, e.Change(removePool), "Change the task “spin” first", "“wheel”")
	testenv.Require(t, e.Change(func(edit *campaign.Edit) error { return e.Tasks.Remove(edit, "spin") }))
	testenv.Require(t, e.Change(removePool))
}
