package experiment_test

import (
	"testing"

	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func TestSettingsAreChecked(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		const two = "experiments: {x: {arms: [{name: A}, {name: B}]"
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays+"experiments: {x: {arms: [{name: A}]}}"), "nothing to be compared with")
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays+two+", keep: c}}"), "keep", "a, b")
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays+two+", traffic: 150}}"), "traffic")
		enginetest.WantFault(t, e.TryApply(enginetest.TenDays+two+"}}\ntasks: {spin: {reward: [{points: 5, arm: x/c}]}}"), "x/c")
		e.Apply(enginetest.TenDays + two + "}}\ntasks: {spin: {reward: [{points: 5, arm: x/a}, {points: 9, arm: x/b}]}}")
		enginetest.Equal(t, e.Gets("spin", "ann", ""), "5 points")
	})
}
