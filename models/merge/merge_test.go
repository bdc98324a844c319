package merge_test

import (
	"fmt"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/checkin"
	"waggle/models/engine/enginetest"
	"waggle/models/grant"
	"waggle/models/identity"
	"waggle/models/lottery"
	"waggle/models/referral"
	"waggle/models/score"
	"waggle/models/step"
	"waggle/models/support"
)

const day = 24 * time.Hour

const everything = head + `cards: {star: {name: Star}}
memberships: {vip: {name: VIP}}
lotteries: {grand: {name: Grand, drawsAt: 2026-11-09 20:00, pool: drawn, perPerson: 3}}
luckyMoments: {lucky: {pool: treats, within: 2m}}
pools:
  wheel: {release: now, prizes: [{key: mug, stock: 900}]}
  gifts: {release: now, prizes: [{key: coins, stock: 9, perPerson: 2, reward: [points: 30]}]}
  drawn: {prizes: [{key: gold, stock: 3}]}
  treats: {prizes: [{key: tea, stock: 1}]}
tasks:
  spin: {validator: [limit: {times: 3, per: day}], reward: [draw: wheel, points: 1]}
  welcome: {validator: [limit: {times: 1}], reward: [points: 100, chances: 2, card: star, draw: wheel], afterCommand: [triggerTask: bonus]}
  gift: {reward: [draw: gifts]}
  bonus: {reward: [points: 7]}
  paid: {command: [spendChances: 1], reward: [points: 10]}
  daily: {reward: [chances: {amount: 2, per: day}]}
  free: {command: [spendChances: {free: 1, amount: 50}], reward: [points: 5]}
  rest: {validator: [cooldown: 4h], reward: [points: 3]}
  check: {command: [checkIn], reward: [points: 20], afterCommand: [reportStreak]}
  loyal: {validator: [taskDone: {task: check, times: 2}]}
  member: {reward: [membership: {membership: vip, days: 2}]}
  enter: {reward: [ticket: grand]}
  visit: {command: [luckyMoment: lucky]}
  vote: {command: [vote: {options: [{key: a}, {key: b}]}]}
  join: {command: [acceptInvitation], reward: [{points: 1000, to: friend}]}
  help: {command: [helpFriend: 3]}
`

func each(t *testing.T, test func(t *testing.T, e *enginetest.Engine)) {
	t.Helper()
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(everything)
		test(t, e)
	})
}

func TestAllThatAGuestHasBecomesTheAccounts(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		ctx, g, ann := t.Context(), guest("g"), account("ann")
		plays(e, g, "welcome", "spin", "spin", "check", "member", "enter", "rest")
		e.Want(request(e, g, "vote", "choice: a"), "")
		shared := link(e, g)
		e.Gets("join", "bob", shared)
		won := must(e.Pools.Held(ctx, e.Campaign, g))
		must(e.Pools.Claim(ctx, e.Campaign, g, won[0].ID, nil))
		testenv.Require(t, e.Events.Drain(ctx))

		signIn(e, "g", "ann")
		signIn(e, "g", "ann")
		signIn(e, "g", "eve")

		enginetest.Equal(t, fmt.Sprint(e.Wallet("ann"), e.Wallet("eve")), "{2 1125 map[star:1]} {0 0 map[star:0]}")
		enginetest.Equal(t, []int{awards(e, ann), awards(e, g), awards(e, account("eve"))}, []int{3, 0, 0})
		must(e.Pools.Claim(ctx, e.Campaign, ann, won[0].ID, nil))
		must(e.Pools.Claim(ctx, e.Campaign, ann, won[1].ID, nil))
		enginetest.Equal(t, must(e.Memberships.Of(ctx, 1, ann))[0].DaysLeft, 2)
		enginetest.Equal(t, len(must(e.Lotteries.Tickets(ctx, e.Campaign, "grand", lottery.Filter{Participants: []identity.Participant{ann}, Limit: 9}))), 1)
		enginetest.Equal(t, must(e.Entries.List(ctx, e.Campaign, "vote", 0, 9))[0].Participant, "ann")
		enginetest.Equal(t, link(e, ann), shared)
		_, invited, err := e.Referrals.Favours(ctx, e.Campaign, ann, referral.Invited, "", 9)
		testenv.Require(t, err)
		enginetest.Equal(t, invited, 1)

		testenv.Require(t, e.Events.Drain(ctx))
		enginetest.Equal(t, must(e.Scores.Top(ctx, e.Campaign, score.Points, 9)), []score.Place{{Rank: 1, Score: 1125, Participant: "ann"}})
		desk := support.Desk{Store: e.Store, Ledger: e.Ledger, Campaigns: e.Campaigns, Profiles: e.Profiles, Tasks: e.Tasks, Pools: e.Pools, Grants: e.Grants, Checkout: e.Checkout}
		items, _, err := desk.Timeline(ctx, 1, ann, 0, 50)
		testenv.Require(t, err)
		enginetest.Equal(t, len(items), 9)
		enginetest.Equal(t, must(desk.Find(ctx, e.Actor, "g"))[0].Participant, ann)

		plays(e, ann, "spin")
		for _, key := range []string{"spin", "welcome", "check", "rest"} {
			refused(e, ann, key, fault.LimitReached)
			refused(e, g, key, fault.NotSignedIn)
		}
		e.Want(request(e, ann, "vote", "choice: b"), fault.LimitReached)
		e.Clock.Advance(day)
		refused(e, g, "spin", fault.NotSignedIn)
		plays(e, ann, "spin", "check", "loyal")
	})
}

func TestARetryGetsTheGuestsAnswerUnderEitherName(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		keyed := func(who identity.Participant, key string) string {
			spin := request(e, who, "spin", "")
			spin.Key = key
			return e.Want(spin, "").ID.String()
		}
		first, anns := keyed(guest("g"), "one"), keyed(account("ann"), "both")
		keyed(guest("g"), "both")
		signIn(e, "g", "ann")
		enginetest.Equal(t, []string{keyed(account("ann"), "one"), keyed(guest("g"), "one"), keyed(account("ann"), "both")}, []string{first, first, anns})
		enginetest.Equal(t, awards(e, account("ann")), 3)
		enginetest.Equal(t, must(e.Tasks.Done(t.Context(), step.NewPlay(e.Campaign, "", account("ann"), e.Clock.Now()), "spin", time.Time{})), 3)
	})
}

func TestGuestsCannotBePooledPastALimit(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Work()
		ann := account("ann")
		round := func(who identity.Participant) {
			plays(e, who, "welcome", "paid", "spin", "spin", "daily", "free", "rest", "check")
			testenv.Eventually(t, "the follow-up", func() bool { return must(e.Balances.Wallet(t.Context(), e.Campaign, who)).Points == 147 })
		}
		round(ann)
		for _, id := range []string{"g1", "g2"} {
			round(guest(id))
			signIn(e, id, "ann")
		}
		// Only the day's third spin fitted. Every prize stays.
		enginetest.Equal(t, fmt.Sprint(e.Wallet("ann")), "{3 148 map[star:1]}")
		enginetest.Equal(t, awards(e, ann), 9)
		refused(e, ann, "spin", fault.LimitReached)
		refused(e, ann, "loyal", fault.NotEligible)
		enginetest.Equal(t, e.Gets("daily", "ann", ""), "")
		enginetest.Equal(t, must(checkin.ProgressOf(t.Context(), e.Ledger, e.Campaign, "check", ann, e.Clock.Now())), checkin.Progress{Today: true, Streak: 1, CheckIns: 1})
		enginetest.Equal(t, must(e.Grants.Revocations(t.Context(), 1, ann, grant.Filter{Limit: 1}))[0].Why, grant.Why{PastLimit: true})
		testenv.Eventually(t, "the score", func() bool {
			return fmt.Sprint(must(e.Scores.Top(t.Context(), e.Campaign, score.Points, 9))) == "[{1 148 ann false}]"
		})
	})
}

func TestAPrizesOwnCapCountsToo(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		plays(e, account("ann"), "gift")
		plays(e, guest("g"), "gift", "gift")
		signIn(e, "g", "ann")
		enginetest.Equal(t, e.Gets("gift", "ann", ""), "")
		enginetest.Equal(t, e.Wallet("ann").Points, 60)
	})
}

func TestStreaksAndMembershipsJoinUp(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		ann := account("ann")
		plays(e, ann, "check")
		e.Clock.Advance(day)
		plays(e, guest("g"), "check", "member")
		e.Clock.Advance(day)
		plays(e, guest("g"), "check")
		anns := e.Want(request(e, ann, "member", ""), "").Rewards[0]
		signIn(e, "g", "ann")
		enginetest.Equal(t, must(checkin.ProgressOf(t.Context(), e.Ledger, e.Campaign, "check", ann, e.Clock.Now())), checkin.Progress{Today: true, Streak: 3, CheckIns: 3})
		enginetest.Equal(t, e.Wallet("ann").Points, 60)
		enginetest.Equal(t, must(e.Memberships.Of(t.Context(), 1, ann))[0].DaysLeft, 3)

		enginetest.Equal(t, must(e.Grants.Revoke(t.Context(), e.Campaign, ann, anns, grant.Why{Order: "1"})).Taken, 2)
		guests := must(e.Grants.Held(t.Context(), 1, ann, grant.Filter{Kind: "membership", Limit: 2}))[1].Granted
		enginetest.Equal(t, must(e.Grants.Revoke(t.Context(), e.Campaign, ann, guests, grant.Why{Order: "2"})).Taken, 1)
	})
}

func TestDrawsFindTheAccount(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		ctx, ann := t.Context(), account("ann")
		plays(e, guest("g"), "enter", "enter", "visit")
		plays(e, ann, "enter", "enter")
		testenv.Require(t, e.Moments.RunDue(ctx)) // the guest is drawn, and not yet due
		signIn(e, "g", "ann")
		refused(e, ann, "enter", fault.LimitReached)
		enginetest.Equal(t, must(e.Lotteries.Standing(ctx, e.Campaign, "grand")).Void, 1)
		e.Clock.Advance(time.Hour)
		testenv.Require(t, e.Moments.RunDue(ctx))
		enginetest.Equal(t, must(e.Moments.Wins(ctx, e.Campaign, "lucky", time.Time{}, 9))[0].Participant, ann)

		plays(e, guest("late"), "enter")
		e.Clock.Advance(9 * day)
		testenv.Require(t, e.Lotteries.RunDue(ctx))
		signIn(e, "late", "bob")
		// Of three prizes, one person wins one.
		enginetest.Equal(t, []int{awards(e, ann), awards(e, account("bob"))}, []int{2, 1})
	})
}

func TestFriendsStayCountedWhenBothSignIn(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		shared, anns := link(e, guest("g")), link(e, account("ann"))
		e.Want(request(e, guest("h"), "help", shared), "")
		signIn(e, "h", "bob")
		signIn(e, "g", "ann")
		for _, each := range []string{shared, anns} {
			enginetest.Equal(t, e.Code("help", "bob", each), fault.LimitReached)
		}
		enginetest.Equal(t, e.Code("help", "ann", shared), fault.NotEligible)
		e.Gets("help", "cat", shared)
		helpers, _, err := e.Referrals.Favours(t.Context(), e.Campaign, account("ann"), referral.Helped, "", 9)
		testenv.Require(t, err)
		enginetest.Equal(t, []identity.Participant{helpers[0].By, helpers[1].By}, []identity.Participant{account("cat"), account("bob")})
	})
}

func TestAFollowUpThatIsOwedReachesTheAccount(t *testing.T) {
	each(t, func(t *testing.T, e *enginetest.Engine) {
		plays(e, guest("g"), "welcome")
		signIn(e, "g", "ann")
		e.Work()
		testenv.Eventually(t, "the follow-up", func() bool { return e.Wallet("ann").Points == 107 })
	})
}
