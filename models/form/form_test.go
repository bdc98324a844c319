package form_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/form"
	"waggle/models/identity"
	"waggle/models/task"
)

func TestAFormKeepsItsOwnFieldsAsText(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(enginetest.TenDays + `tasks:
  survey:
    command:
      recordForm: {fields: [{key: phone, type: phone, required: true}, {key: size, type: choice, options: [S, M]}, {key: mail, type: email}, {key: note}]}`)
		_, err := e.Tasks.Play(t.Context(), e.Of("survey", "a", "{size: XL, mail: nobody, note: [1]}"))
		enginetest.WantFault(t, err, "phone", "size", "mail", "note")
		e.Gets("survey", "a", `{phone: "013800", size: M, note: "=1+1 王", other: dropped}`)

		survey, err := e.Tasks.Get(t.Context(), e.Campaign, "survey")
		testenv.Require(t, err)
		var export strings.Builder
		testenv.Require(t, e.Entries.Write(t.Context(), e.Campaign, "survey", survey.Asks(), &export))
		if lines := strings.Split(export.String(), "\n"); len(lines) != 3 || !strings.HasSuffix(lines[1], ",a,false,2026-11-01T00:00:00Z,013800,M,,'=1+1 王") {
			t.Errorf("the export is %q", export.String())
		}
	})
}

func TestRacingVotesCountOnceEach(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays+"tasks: {poll: {command: {vote: [{key: tea}, {key: coffee}]}}}", func(nodes [2]*enginetest.Engine) {
		e := nodes[0]
		enginetest.Equal(t, e.Code("poll", "a", "choice: beer"), fault.Invalid)
		outcomes := enginetest.AtOnce(100, func(i int) fault.Code {
			return nodes[i%2].Code("poll", fmt.Sprint(i/2), "choice: "+[]string{"tea", "coffee"}[i%2])
		})
		enginetest.Equal(t, outcomes, map[fault.Code]int{"": 50, fault.LimitReached: 50})
		poll, err := e.Tasks.Get(t.Context(), e.Campaign, "poll")
		testenv.Require(t, err)
		tallies, err := task.StepsOf[form.Vote](poll)[0].Tallies(t.Context(), e.Ledger, e.Campaign, "poll", identity.Participant{ID: "7"})
		testenv.Require(t, err)
		enginetest.Equal(t, []int64{tallies[0].Votes + tallies[1].Votes, tallies[0].Own + tallies[1].Own}, []int64{50, 1})
	})
}
