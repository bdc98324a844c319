package support_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/support"
	"waggle/models/trail"
	"waggle/models/wallet"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `pools:
  wheel: {release: now, prizes: [{key: cup, name: Cup, stock: 1, physical: true}]}
tasks:
  spin: {validator: [{limit: 2}], reward: [{draw: wheel}]}
  earn: {reward: [{points: 10}, {points: {amount: 99, formula: request.amount}}]}
  buy: {command: {spendPoints: 6}}
  join: {command: acceptInvitation, reward: [{chances: 1, to: friend}]}`

func deskOf(e *enginetest.Engine) *support.Desk {
	e.Actor.Workspace.SupportCap = 3
	return &support.Desk{Store: e.Store, Ledger: e.Ledger, Campaigns: e.Campaigns, Profiles: e.Profiles, Tasks: e.Tasks, Pools: e.Pools, Grants: e.Grants,
		Wallets: e.Wallets, Checkout: e.Checkout, Now: e.Clock.Now}
}

func host(id string) identity.Participant { return identity.Participant{ID: id} }

// story reads the whole timeline in pages of two.
func story(t *testing.T, desk *support.Desk, who string) (lines []string) {
	for before, first := ledger.ID(0), true; first || before != 0; first = false {
		items, next, err := desk.Timeline(t.Context(), 1, host(who), before, 2)
		testenv.Require(t, err)
		for _, item := range items {
			line := fmt.Sprint(item.Kind, " ", item.Task, " ", item.Explain(i18n.English))
			for _, reward := range item.Rewards {
				if line += reward.Label(i18n.English); reward.Award != nil {
					line += " " + string(reward.Award.Status)
				}
				if reward.Revoked != nil {
					line += fmt.Sprint(" less ", reward.Revoked.Taken)
				}
			}
			lines = append(lines, strings.Join(strings.Fields(line), " "))
		}
		before = next
	}
	return lines
}

func TestATimelineTellsWhatHappenedAndWhy(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		desk, refusals := deskOf(e), support.NewRefusals(e.Store, testenv.Log(t), e.Clock.Now)
		e.Tasks.Observe = refusals.Observe
		won := e.Want(e.Request("a"), "").Rewards[0]
		_, err := e.Pools.Claim(t.Context(), e.Campaign, host("a"), won.ID, e.Parse("{recipient: A, phone: +86 138-0000-1234, address: Here}"))
		testenv.Require(t, err)
		for range 3 {
			e.Clock.Advance(time.Second)
			e.Code("spin", "a", "")
			testenv.Require(t, refusals.Flush(t.Context()))
		}
		e.Clock.Advance(time.Second)
		code, err := e.Referrals.Code(t.Context(), 1, host("a"))
		testenv.Require(t, err)
		e.Gets("join", "b", "friend: "+code)
		want := []string{"received 1 chance", "refused spin You have used all your chances.", "missed spin", "played spin Cup claimed"}
		enginetest.Equal(t, strings.Join(story(t, desk, "a"), "\n"), strings.Join(want, "\n"))

		testenv.Require(t, e.Profiles.Put(t.Context(), 1, host("c"), e.Parse("{phone: '13800001234', nickname: Sea}")))
		for text, want := range map[string]string{"b": "[b]", "B": "[]", "138 0000 1234": "[a c]", "+8613800001234": "[a c]", "sea": "[c]", "%": "[]"} {
			people, err := desk.Find(t.Context(), e.Actor, text)
			testenv.Require(t, err)
			var ids []string
			for _, each := range people {
				ids = append(ids, each.ID)
			}
			enginetest.Equal(t, text+fmt.Sprint(ids), text+want)
		}
		for range 3 {
			e.Code("spin", "b", "")
		}
		e.Code("buy", "b", "")
		testenv.Require(t, refusals.Flush(t.Context()))
		grievances, err := desk.Grievances(t.Context(), 1)
		testenv.Require(t, err)
		enginetest.Equal(t, fmt.Sprint(len(grievances), grievances[0].People, grievances[1].People, " ", grievances[0].Reason[i18n.English]), "2 2 1 You have used all your chances.")
		e.Clock.Advance(24 * time.Hour)
		grievances, err = desk.Grievances(t.Context(), 1)
		enginetest.Equal(t, fmt.Sprint(grievances, err), "[] <nil>")

		e.Clock.Advance(support.RefusalsKept)
		testenv.Require(t, refusals.Prune(t.Context()))
		enginetest.Equal(t, len(story(t, desk, "a")), 3)
	})
}

func TestSupportGrantsAndRevokesWithAReasonWithinItsCap(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		desk := deskOf(e)
		give := func(reward, key string) (support.Given, error) {
			return desk.Grant(t.Context(), e.Actor, e.Campaign, host("a"), e.Parse("{reason: Sorry., reward: "+reward+"}"), key)
		}
		take := func(who string, reward ledger.ID) fault.Code {
			_, err := desk.Revoke(t.Context(), e.Actor, e.Campaign, host(who), e.Parse("{reason: Mistake, reward: "+reward.String()+"}"))
			return fault.CodeOf(err)
		}
		_, err := desk.Grant(t.Context(), e.Actor, e.Campaign, host("a"), e.Parse("reward: earn/1"), "")
		enginetest.WantFault(t, err, "reason")
		_, err = give("earn/2", "")
		enginetest.WantFault(t, err, "No published task")

		given, err := give("earn/1", "once")
		testenv.Require(t, err)
		again, err := give("earn/1", "once")
		enginetest.Equal(t, fmt.Sprint(again.ID, err), fmt.Sprint(given.ID, nil))
		e.Gets("buy", "a", "")
		cup := e.Want(e.Request("a"), "").Rewards[0].ID
		enginetest.Equal(t, []fault.Code{take("b", cup), take("a", given.Rewards[0].ID), take("a", cup)}, []fault.Code{fault.NotFound, "", ""})
		_, err = give("spin/1", "")
		enginetest.WantFault(t, err, "cap of 3")
		enginetest.Equal(t, story(t, desk, "a"), []string{"played spin Cup returned less 1", "played buy", "granted earn Waggle: Sorry.10 points less 4"})

		e.Clock.Advance(24 * time.Hour)
		given, err = give("spin/1", "")
		testenv.Require(t, err)
		enginetest.Equal(t, given.Rewards[0].Prize, "cup")
		logged, err := trail.List(e.Store.Read(t.Context()), 1, trail.Filter{Limit: 100})
		testenv.Require(t, err)
		enginetest.Equal(t, strings.Count(fmt.Sprint(logged), "support."), 4)
	})
}

func TestSupportIsToldWhatTheParticipantWasNot(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(enginetest.TenDays + "tasks: {spin: {validator: [denyList: {ids: a}]}}")
	refusals := support.NewRefusals(e.Store, testenv.Log(t), e.Clock.Now)
	e.Tasks.Observe = refusals.Observe
	_, err := e.Tasks.Play(t.Context(), e.Request("a"))
	enginetest.Equal(t, err.Error(), "You cannot take part in this one.")
	testenv.Require(t, refusals.Flush(t.Context()))
	enginetest.Equal(t, story(t, deskOf(e), "a"), []string{"refused spin They are on the task’s deny list. They were told: You cannot take part in this one."})
}

func TestOnlyWhatIsLeftIsOfferedForRevoking(t *testing.T) {
	now := time.UnixMilli(100)
	for benefit, want := range map[wallet.Benefit]bool{
		{Amount: 5, Spent: 4, EndsMilli: 101}: true, {Amount: 5, StartsMilli: 101, EndsMilli: 102}: true,
		{Amount: 5, Spent: 5, EndsMilli: 101}: false, {Amount: 5, EndsMilli: 100}: false,
	} {
		enginetest.Equal(t, support.Reward{Benefit: &benefit}.MayRevoke(now), want)
	}
}

func TestRacingGrantsKeepToTheCap(t *testing.T) {
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		desks := []*support.Desk{deskOf(nodes[0]), deskOf(nodes[1])}
		outcomes := enginetest.AtOnce(20, func(i int) fault.Code {
			e := nodes[i%2]
			_, err := desks[i%2].Grant(t.Context(), e.Actor, e.Campaign, host("a"), e.Parse("{reason: Sorry, reward: earn/1}"), "")
			return fault.CodeOf(err)
		})
		enginetest.Equal(t, outcomes, map[fault.Code]int{"": 3, fault.LimitReached: 17})
		enginetest.Equal(t, nodes[0].Wallet("a").Points, 30)
	})
}
