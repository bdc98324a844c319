package pages

import (
	"hash/maphash"
	"sync/atomic"

	"waggle/internal/i18n"
)

const maxPreferenceBytes = 200

// languages remembers what preferences matched, which costs more than the rest of serving a page.
// Each preference has one slot, which it takes from whichever had it, so no caller can make this grow.
type languages struct {
	seed  maphash.Seed
	slots [512]atomic.Pointer[matched]
}

type matched struct {
	preference string
	lang       i18n.Lang
}

// match takes a language tag or an Accept-Language header.
func (l *languages) match(preference []byte) i18n.Lang {
	slot := &l.slots[maphash.Bytes(l.seed, preference)%uint64(len(l.slots))]
	known := slot.Load()
	if known == nil || known.preference != string(preference) {
		if known = (&matched{string(preference), i18n.Match(string(preference))}); len(preference) <= maxPreferenceBytes {
			slot.Store(known)
		}
	}
	return known.lang
}
