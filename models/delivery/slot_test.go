package delivery_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/delivery"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
)

const placed = file + `
placements:
  plain: {name: Plain, page: home, slot: top, priority: 10}
  vip: {name: VIP, page: home, slot: top, priority: 90, audience: first, cap: 2}
  night: {name: Night, page: home, slot: top, from: "22:00", until: "01:00"}
  later: {name: Later, page: home, slot: top, priority: 20, begins: 2026-11-03, ends: 2026-11-04}
  off: {name: Off, page: home, slot: top, priority: 100, paused: true}
  side: {name: Side, page: home, slot: side, priority: 100}
`

func (d desk) fill(who identity.Participant, key string) string {
	best, err := d.Placements.Fill(d.T.Context(), delivery.Ask{Workspace: 1, Slot: "top", Who: who, Key: key})
	if err != nil || best == nil {
		return fmt.Sprint(err)
	}
	return best.Key
}

func (d desk) explain(who identity.Participant) string {
	found, err := d.Placements.Explain(d.T.Context(), delivery.Ask{Workspace: 1, Slot: "top", Who: who})
	testenv.Require(d.T, err)
	var verdicts []string
	for _, each := range found {
		verdicts = append(verdicts, each.Key+":"+string(each.Verdict))
	}
	return strings.Join(verdicts, " ")
}

func TestASlotGoesByAudienceSchedulePriorityAndCap(t *testing.T) {
	each(t, 2, func(t *testing.T, d desk) {
		d.Apply(placed)
		vip, nobody := person(0), identity.Participant{}
		enginetest.Equal(t, d.explain(vip), "off:paused vip:shown night:outranked later:early plain:outranked")
		enginetest.Equal(t, []string{d.fill(vip, "a"), d.fill(vip, "a"), d.fill(vip, ""), d.fill(vip, ""), d.fill(vip, "a")}, []string{"vip", "vip", "vip", "night", "vip"})
		enginetest.Equal(t, []any{d.fill(person(1), ""), d.fill(nobody, ""), d.count("(SELECT id FROM ledger_journal WHERE kind = 'shown') AS counted")}, []any{"night", "night", 2})

		d.Clock.Advance(time.Hour)
		enginetest.Equal(t, d.explain(vip), "off:paused vip:capped night:outOfHours later:early plain:shown")
		d.Clock.Advance(48 * time.Hour)
		enginetest.Equal(t, []string{d.fill(vip, ""), d.fill(person(1), "")}, []string{"vip", "later"})
		d.Clock.Advance(24 * time.Hour)
		enginetest.Equal(t, d.explain(person(1)), "off:paused vip:notInAudience night:outOfHours later:over plain:shown")
		enginetest.Equal(t, d.explain(nobody), "off:paused vip:anonymous night:outOfHours later:over plain:shown")
		d.Clock.Advance(10 * 24 * time.Hour)
		enginetest.Equal(t, d.fill(vip, ""), "<nil>")

		enginetest.WantFault(t, d.TryApply(file+`placements: {a: {name: A, page: home, slot: top, begins: 2026-11-03, ends: 2026-11-02}}`), "ends")
		enginetest.WantFault(t, d.TryApply(file+`channels: {push-me: {name: A, page: home}}`), "push-me")
	})
}

func TestACapHoldsAcrossNodes(t *testing.T) {
	enginetest.Race(t, placed, func(nodes [2]*enginetest.Engine) {
		desk{nodes[0]}.with(1)
		shown := enginetest.AtOnce(60, func(i int) fault.Code { return fault.Code(desk{nodes[i%2]}.fill(person(0), "")) })
		enginetest.Equal(t, shown, map[fault.Code]int{"vip": 2, "night": 58})
	})
}
