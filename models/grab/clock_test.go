package grab_test

import (
	"testing"
	"time"

	"waggle/internal/fault"
)

func TestATierWithoutDelayIsOpenOnANodeWhoseClockIsBehind(t *testing.T) {
	each(t, func(t *testing.T, o *office) {
		o.put("b", "{name: B, customizers: [{id: b1, tier: 2}]}")
		id := o.ask("")
		o.Clock.Advance(-3 * time.Second)
		o.want("", id, "a1")
		o.want(fault.TierNotOpen, id, "b1")
	})
}
