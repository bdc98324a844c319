package live

import (
	"slices"
	"testing"
)

func TestLeavingAFeedKeepsEveryOtherMember(t *testing.T) {
	var joined feed
	staying := []*socket{{}, {}, {}, {}, {}}
	for _, member := range staying {
		joined.add(member)
	}
	// The first, then the one that took its place, then the last.
	for _, leaver := range []*socket{staying[0], staying[4], staying[2], staying[1], staying[3]} {
		joined.remove(leaver)
		staying = slices.DeleteFunc(staying, func(each *socket) bool { return each == leaver })
		lost := slices.ContainsFunc(staying, func(each *socket) bool { return !slices.Contains(joined.members, each) })
		if lost || len(joined.members) != len(staying) {
			t.Fatalf("the feed has %d members for %d who stay; one is lost: %v", len(joined.members), len(staying), lost)
		}
	}
}
