package task

import (
	"waggle/internal/hot"
	"waggle/models/step"
)

// Validators are the kinds that belong to no other domain.
func Validators(store *hot.Store) []step.Kind {
	return []step.Kind{timeWindowKind(), authKind(), lockKind(store.Locks), limitKind(), rateLimitKind(store.Limiter)}
}

// className is a validator's name in tasks that come from an in-house engine.
func className(title string) []string { return []string{"MCommon_Validator_" + title + "Validator"} }
