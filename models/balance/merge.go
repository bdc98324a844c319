package balance

import "waggle/models/step"

// MergePart is the balances' share when a guest signs in. All of them add up.
func MergePart() step.MergePart {
	return step.MergePart{Spendable: []string{"points", "chances", "card"}}
}

// Admits lets a period's fixed chances be given once.
func (c chances) Admits(play step.Past, others []step.Past) bool {
	return c.Per == "" || c.Per.CountBeside(play, others, "chancesGiven") == 0
}

// Admits counts the plays that were free.
func (s spendChances) Admits(play step.Past, others []step.Past) bool {
	return s.Free == 0 || s.Per.CountBeside(play, others, "free") < s.Free
}
