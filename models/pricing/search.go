package pricing

import "slices"

// maxSteps bounds the search, in offers tried on lines after the first whole combination.
// It counts work and not time, so that a quote and its order agree.
const maxSteps = 20_000

// search finds which offers of the exclusive groups save most, by branch and bound.
type search struct {
	*till
	entries []*entry
	// used is by group, and taken by entry.
	used, taken []bool

	best      []bool
	bestSaved int64
	// emptied is set if the best leaves all of a coupon's lines at nothing.
	emptied bool
	steps   int
}

// choose reports for each entry whether to use it, and whether it ruled out every other combination. It leaves the till as it was.
func choose(t *till, entries []*entry, groups int) (taken []bool, proven bool) {
	s := &search{till: t, entries: entries, used: make([]bool, groups+1), taken: make([]bool, len(entries))}
	var hope int64
	greatest := make([]int64, groups+1)
	for _, e := range slices.Backward(entries) {
		if e.most = t.measure(e).amount; e.Budget != "" { // it may shrink until its budget covers it
			e.most = min(e.most, t.budgets[e.Budget])
		}
		if e.group == 0 {
			hope += e.most
			continue
		}
		e.later = greatest[e.group]
		greatest[e.group] = max(e.later, e.most)
		hope += greatest[e.group] - e.later
	}
	s.visit(0, 0, hope)
	if s.emptied {
		s.spareCoupons()
	}
	return s.best, s.steps <= maxSteps
}

// visit goes on from the entry at, with hope as a bound on what the rest can save.
func (s *search) visit(at int, saved, hope int64) {
	switch {
	case s.best != nil && (saved+hope <= s.bestSaved || s.steps > maxSteps):
		return
	case at == len(s.entries):
		s.best, s.bestSaved = slices.Clone(s.taken), saved
		s.emptied = slices.ContainsFunc(s.entries, func(e *entry) bool {
			return e.Source == Coupon && e.most > 0 && !slices.ContainsFunc(e.lines, func(i int) bool { return s.left[i] > 0 })
		})
		return
	}
	e := s.entries[at]
	switch {
	case e.group == 0:
		if !s.visitWith(at, saved, hope-e.most) {
			s.visit(at+1, saved, hope-e.most)
		}
	case s.used[e.group]:
		s.visit(at+1, saved, hope)
	case e.most >= e.later:
		s.visitWith(at, saved, hope-e.most)
		s.visit(at+1, saved, hope-e.most+e.later)
	default:
		s.visit(at+1, saved, hope)
		s.visitWith(at, saved, hope-e.later)
	}
}

// visitWith uses the entry, and reports whether it could.
func (s *search) visitWith(at int, saved, hope int64) bool {
	e := s.entries[at]
	if e.most == 0 || s.best != nil && saved+e.most+hope <= s.bestSaved {
		return e.most > 0
	}
	if s.best != nil {
		s.steps += len(e.lines)
	}
	made := s.measure(e)
	// Sharing an amount out is most of the work, so a branch that is already lost is left before it.
	if made.reason != "" || s.best != nil && saved+made.amount+hope <= s.bestSaved {
		return made.reason == ""
	}
	s.take(e, &made)
	s.taken[at], s.used[e.group] = true, true
	s.visit(at+1, saved+made.amount, hope)
	s.taken[at], s.used[e.group] = false, false
	s.undo(e, &made)
	return true
}

// spareCoupons leaves a coupon with its owner if the cart costs the same without it, as when it comes to nothing either way.
func (s *search) spareCoupons() {
	for at, e := range slices.Backward(s.entries) {
		if s.best[at] && e.Source == Coupon && e.group != 0 {
			s.best[at] = false
			saved := s.replay()
			s.best[at], s.bestSaved = saved < s.bestSaved, max(saved, s.bestSaved)
		}
	}
}

// replay gives what the best combination saves.
func (s *search) replay() (saved int64) {
	for at, e := range s.entries {
		if e.group != 0 && !s.best[at] {
			continue
		}
		if made := s.measure(e); made.reason == "" {
			s.take(e, &made)
			defer s.undo(e, &made)
			saved += made.amount
		}
	}
	return saved
}
