package task_test

import (
	"cmp"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

func TestValidators(t *testing.T) {
	const hour, day = time.Hour, 24 * time.Hour
	type play struct {
		// at counts from the campaign's start, a Sunday.
		at                time.Duration
		task, who, fields string
		want              fault.Code
	}
	const quiz = "quiz: {questions: [{text: A, options: [x, y], answer: 2}, {text: B, options: [x, y], answer: 1}]"
	for validator, plays := range map[string][]play{
		`schedule: {days: [Mon], from: "22:00", to: "02:00"}`: {
			{at: hour, want: fault.NotStarted}, {at: day + 22*hour}, {at: 2*day + hour}, {at: 2*day + 2*hour, want: fault.NotStarted}, {at: 9*day + 3*hour, want: fault.Ended},
		},
		"cooldown: 4h":                    {{}, {at: 4*hour - time.Millisecond, want: fault.LimitReached}, {at: hour, who: "b"}, {at: 4 * hour}},
		"limit: {times: 2, by: everyone}": {{}, {who: "b"}, {who: "c", want: fault.SoldOut}},
		"taskDone: {task: other, times: 2, per: day}": {
			{task: "other"}, {want: fault.NotEligible}, {task: "other"}, {}, {who: "b", want: fault.NotEligible}, {at: day, want: fault.NotEligible},
		},
		"newParticipant: 3d":                            {{who: "vip"}, {at: 2 * day, who: "vip", want: fault.NotEligible}, {want: fault.NotEligible}},
		"newParticipant: {}":                            {{who: "vip", want: fault.NotEligible}},
		`allowList: {ids: "a\r\nx, y", groups: [gold]}`: {{}, {who: "x, y"}, {who: "vip"}, {who: "A", want: fault.NotEligible}},
		"denyList: {ids: b, groups: [gold]}":            {{}, {who: "b", want: fault.NotEligible}, {who: "vip", want: fault.NotEligible}},
		"passphrase: [Open Sesame, 芝麻开门]": {
			{fields: "passphrase: ＯＰＥＮsesame"}, {fields: "passphrase: 芝麻 开门"}, {fields: "passphrase: open", want: fault.WrongAnswer}, {want: fault.WrongAnswer},
		},
		quiz + "}":          {{fields: "{q1: 2, q2: '1'}"}, {fields: "{q1: 2, q2: 2}", want: fault.WrongAnswer}},
		quiz + ", pass: 1}": {{fields: "{q1: 2}"}, {fields: "{q1: 1}", want: fault.WrongAnswer}},
		`expression: 'request.seats <= params.most && participant != "b" && weekday == 7 && points == 0'`: {
			{fields: "seats: 3"}, {fields: "seats: '3'"}, {fields: "seats: 4", want: fault.NotEligible}, {want: fault.NotEligible},
			{who: "b", fields: "seats: 1", want: fault.NotEligible}, {at: day, fields: "seats: 1", want: fault.NotEligible},
		},
	} {
		name, _, _ := strings.Cut(validator, ":")
		t.Run(name, func(t *testing.T) {
			enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
				e.Apply(enginetest.TenDays + "tasks: {other: {}, spin: {request: [{field: seats, rule: integer}], params: {most: 3}, validator: [{" + validator + "}]}}")
				testenv.Require(t, e.Profiles.Put(t.Context(), 1, identity.Participant{ID: "vip"}, e.Parse("{registeredAt: 2026-10-30, groups: [gold]}")))
				for i, each := range plays {
					e.Clock.Set(e.Campaign.Begins.Add(each.at))
					if got := e.Code(cmp.Or(each.task, "spin"), cmp.Or(each.who, "a"), each.fields); got != each.want {
						t.Errorf("play %d gave %q, want %q", i, got, each.want)
					}
				}
			})
		})
	}
}

func TestAStepsOwnMessageReplacesItsRefusal(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(spin("validator: [{limit: 1, message: Come back soon}, {passphrase: [x], message: '<b>{{.no}}'}]"))
	_, err := e.Tasks.Play(t.Context(), e.Request("a"))
	enginetest.WantFault(t, err, "<b>{{.no}}")
	e.Gets("spin", "a", "passphrase: x")
	_, err = e.Tasks.Play(t.Context(), e.Request("a"))
	enginetest.WantFault(t, err, "Come back soon")
}

func TestAStepThatCannotWorkIsRefusedWhenSaved(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	for task, words := range map[string]string{
		"validator: [{expression: pionts > 1}]":                      "unknown name pionts",
		"validator: [{expression: points + 1}]":                      "bool",
		"validator: [{expression: 'all(1..9, # > 0)'}]":              "expression",
		`validator: [{expression: 'repeat("x", 9) == ""'}]`:          "repeat",
		"validator: [{expression: 'request.a matches request.b'}]":   "pattern in quotes",
		"validator: [{auth: {}, when: guest}]":                       "when",
		"reward: [{points: 1, when: streak > 1}]":                    "provides “streak”",
		"reward: [{points: {amount: 9, formula: streak * 2}}]":       "provides “streak”",
		"reward: [{points: 1, to: friend}]":                          "no friend",
		"afterCommand: reportStreak":                                 "provides “streak”",
		"afterCommand: {triggerTask: spin}":                          "for ever",
		"trigger: order paid":                                        "trigger",
		"validator: {quiz: [{text: A, options: [x, y], answer: 3}]}": "answer",
		"validator: [{schedule: [someday]}]":                         "someday",
	} {
		enginetest.WantFault(t, e.TryApply(spin(task)), words)
	}
}
