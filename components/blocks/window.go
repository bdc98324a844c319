package blocks

import "time"

// window is the time in which visitors see a block. A zero end is open.
type window struct{ from, until time.Time }

func (w window) hasOpened(now time.Time) bool { return !now.Before(w.from) }

func (w window) holds(now time.Time) bool {
	return w.hasOpened(now) && (w.until.IsZero() || now.Before(w.until))
}

func (w window) isEmpty() bool { return !w.until.IsZero() && !w.from.Before(w.until) }

func (w window) within(from, until time.Time) window {
	if from.After(w.from) {
		w.from = from
	}
	w.until = earlier(w.until, until)
	return w
}

// next is the first of its ends after now, or zero.
func (w window) next(now time.Time) time.Time {
	for _, end := range []time.Time{w.from, w.until} {
		if end.After(now) {
			return end
		}
	}
	return time.Time{}
}

// earlier takes the zero time for never.
func earlier(a, b time.Time) time.Time {
	if a.IsZero() || !b.IsZero() && b.Before(a) {
		return b
	}
	return a
}
