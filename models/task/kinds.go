package task

import (
	"waggle/internal/hot"
	"waggle/models/identity"
	"waggle/models/step"
)

// Kinds are the steps that belong to no other domain. Their expressions use the variables in registry.
func Kinds(registry *step.Registry, store *hot.Store, profiles *identity.Profiles) []step.Kind {
	return []step.Kind{
		authKind(),
		limitKind(),
		timeWindowKind(),
		scheduleKind(),
		roundsKind(),
		cooldownKind(),
		taskDoneKind(),
		newcomerKind(profiles),
		listKind("allowList", "team", true, profiles),
		listKind("denyList", "eye-off", false, profiles),
		passphraseKind(),
		quizKind(),
		conditionKind(registry),
		rateLimitKind(store.Limiter),
		lockKind(store.Locks),
		triggerTaskKind(),
	}
}

// className is a validator's name in tasks that come from an in-house engine.
func className(title string) []string { return []string{"MCommon_Validator_" + title + "Validator"} }
