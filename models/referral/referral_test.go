package referral_test

import (
	"fmt"
	"strings"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/referral"
)

const file = enginetest.TenDays + `tasks:
  join: {command: {acceptInvitation: {most: 5}}, reward: [{points: 1}, {points: 100, to: friend}]}
  help: {command: {helpFriend: 3}, reward: [{chances: 1, to: friend, when: helpers == 3}]}`

type codes = map[fault.Code]int

// linkOf is the request that a participant's link leads to.
func linkOf(e *enginetest.Engine, who string) string {
	code, err := e.Referrals.Code(e.T.Context(), 1, identity.Participant{ID: who})
	testenv.Require(e.T, err)
	return "friend: " + code
}

func TestBothSidesOfAnInvitationAreRewardedOnce(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		enginetest.Equal(t, linkOf(e, "a"), linkOf(e, "a"))
		enginetest.Equal(t, e.Code("join", "a", linkOf(e, "a")), fault.NotEligible)
		enginetest.Equal(t, e.Gets("join", "b", strings.ToLower(linkOf(e, "a"))), "1 point")
		enginetest.Equal(t, e.Gets("join", "c", linkOf(e, "b")), "1 point")
		enginetest.Equal(t, e.Code("join", "b", linkOf(e, "x")), fault.LimitReached)
		enginetest.Equal(t, e.Code("join", "a", linkOf(e, "c")), fault.NotEligible)
		elsewhere, err := e.Referrals.Code(t.Context(), 2, identity.Participant{ID: "a"})
		testenv.Require(t, err)
		for _, fields := range []string{"", "friend: a", "friend: " + elsewhere} {
			enginetest.Equal(t, e.Code("join", "d", fields), fault.Invalid)
		}
		enginetest.Equal(t, []int64{e.Wallet("a").Points, e.Wallet("b").Points, e.Wallet("c").Points}, []int64{100, 101, 1})
		joined, count, err := e.Referrals.Favours(t.Context(), e.Campaign, identity.Participant{ID: "a"}, referral.Invited, "", 10)
		if err != nil || count != 1 || joined[0].By.ID != "b" {
			t.Errorf("a has invited %v, %d, %v", joined, count, err)
		}
	})
}

func TestRacingInvitationsCloseNoCircleAndKeepTheirLimit(t *testing.T) {
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		const rings, size = 20, 3
		member := func(ring, place int) string { return fmt.Sprint(ring, "/", place%size) }
		links := map[string]string{"star": linkOf(nodes[0], "star")}
		for i := range rings * size {
			links[member(i/size, i)] = linkOf(nodes[0], member(i/size, i))
		}
		enginetest.AtOnce(rings*size, func(i int) fault.Code { return nodes[i%2].Code("join", member(i/size, i), links[member(i/size, i+1)]) })
		for ring := range rings {
			var points int64
			for place := range size {
				points += nodes[0].Wallet(member(ring, place)).Points
			}
			if points != 101 && points != 202 {
				t.Errorf("a ring of three holds %d points", points)
			}
		}
		outcomes := enginetest.AtOnce(40, func(i int) fault.Code { return nodes[i%2].Code("join", fmt.Sprint(i/2), links["star"]) })
		enginetest.Equal(t, outcomes, codes{"": 5, fault.LimitReached: 35})
		enginetest.Equal(t, nodes[0].Wallet("star").Points, 500)
	})
}

func TestRacingHelpersRewardTheFriendOnce(t *testing.T) {
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		link := linkOf(nodes[0], "a")
		enginetest.Equal(t, enginetest.AtOnce(10, func(i int) fault.Code { return nodes[i%2].Code("help", "b", link) }), codes{"": 1, fault.LimitReached: 9})
		enginetest.Equal(t, nodes[0].Wallet("a").Chances, 0)
		enginetest.Equal(t, enginetest.AtOnce(30, func(i int) fault.Code { return nodes[i%2].Code("help", fmt.Sprint(i), link) }), codes{"": 2, fault.LimitReached: 28})
		enginetest.Equal(t, nodes[0].Wallet("a").Chances, 1)
	})
}

func TestTheAuditFindsAFavourThatWasLost(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	e.Gets("join", "b", linkOf(e, "a"))
	e.Gets("join", "c", linkOf(e, "a"))
	testenv.Require(t, e.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec("DELETE FROM favours WHERE participant = 'b'").Error }))
	if found := e.Audit(); !strings.Contains(found, "holds 2, but there are 1 friends") {
		t.Errorf("the audit says %q", found)
	}
}
