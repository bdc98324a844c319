package delivery_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/engine/enginetest"
	"waggle/models/experiment"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
	"waggle/models/people"
)

const (
	gift = "variants: [{title: Hi, reward: points, amount: 5}], "
	fast = "perMinute: 60000"
)

func TestAPushKeepsToItsRateQuietHoursAndOptOuts(t *testing.T) {
	each(t, 40, func(t *testing.T, d desk) {
		testenv.Require(t, d.OptOuts.Set(t.Context(), d.Actor, person(7), true, delivery.ByHost))
		d.start(gift + `perMinute: 120, quietFrom: "21:00", quietUntil: "09:00"`)
		d.run(9*time.Hour - time.Second)
		enginetest.Equal(t, len(d.told()), 0)
		d.run(time.Second, time.Second, time.Second, time.Second)
		enginetest.Equal(t, len(d.told()), 7) // one at 09:00, and two a second

		d.do(delivery.Pause)
		d.run(time.Hour)
		enginetest.Equal(t, len(d.told()), 7)
		d.do(delivery.Resume)
		d.run()
		enginetest.Equal(t, len(d.told()), 14) // the hour is not made up

		_, err := d.Campaigns.SetStatus(t.Context(), d.Actor, enginetest.Slug, campaign.Paused)
		testenv.Require(t, err)
		d.run(time.Minute)
		enginetest.Equal(t, len(d.told()), 14)
		d.Apply(file)
		testenv.Require(t, d.Pushes.SetPace(t.Context(), d.Actor, d.Campaign, d.push(), d.Parse(fast)))
		d.run(time.Second)

		told := d.told()
		enginetest.Equal(t, []any{len(told), distinct(told), slices.Contains(told, "p7"), d.push().State, d.report().OptedOut}, []any{39, 39, false, delivery.Done, 1})
		enginetest.Equal(t, []int64{d.Wallet("p7").Points, d.Wallet("p8").Points}, []int64{0, 5})
	})
}

func TestARewardThatRunsOutPausesThePushAndSkipsNobody(t *testing.T) {
	each(t, 40, func(t *testing.T, d desk) {
		d.Gets("claim", "p3", "")
		d.start(`variants: [{title: Hi, reward: "coupon:welcome"}], ` + fast)
		d.run(time.Second, time.Second)
		enginetest.Equal(t, []any{d.count("benefits"), len(d.told()), d.push().Paused}, []any{30, 29, true})
		if trouble := d.push().Progress.Trouble[i18n.English]; !strings.Contains(trouble, "could not be given") {
			t.Errorf("the trouble is %q", trouble)
		}
		d.Apply(strings.Replace(file, "stock: 30", "stock: 100", 1))
		d.do(delivery.Resume)
		d.run(time.Second)
		enginetest.Equal(t, []any{d.count("benefits"), distinct(d.told()), d.report().Refused, d.push().Progress.Handled, d.push().State}, []any{40, 39, 1, 40, delivery.Done})
	})
}

func TestANodeThatDiesAfterItsRewardsGivesNoneTwice(t *testing.T) {
	each(t, 20, func(t *testing.T, d desk) {
		rename := func(from, to string) {
			testenv.Require(t, d.Store.Write(t.Context(), func(tx *gorm.DB) error { return tx.Exec("ALTER TABLE " + from + " RENAME TO " + to).Error }))
		}
		d.start(gift + fast)
		d.run()
		d.Clock.Advance(time.Second)
		rename("webhook_deliveries", "away")
		if d.Pushes.Advance(t.Context()) == nil {
			t.Fatal("notices were queued in no table")
		}
		rename("away", "webhook_deliveries")
		enginetest.Equal(t, []any{d.count("grants"), len(d.told())}, []any{20, 1})

		next := desk{enginetest.New(t, d.Store)}
		next.Campaign = d.Campaign
		next.run(2 * time.Second)
		enginetest.Equal(t, []any{d.count("grants"), len(d.told()), distinct(d.told()), d.push().State}, []any{20, 20, 20, delivery.Done})
	})
}

func TestTwoNodesShareOneRateAndReachEachPersonOnce(t *testing.T) {
	enginetest.Race(t, file, func(nodes [2]*enginetest.Engine) {
		d := desk{nodes[0]}.with(1100)
		d.start(gift + "perMinute: 24000")
		for _, want := range []int{1, 401, 801, 1100} {
			codes := enginetest.AtOnce(6, func(i int) fault.Code { return fault.CodeOf(nodes[i%2].Pushes.Advance(t.Context())) })
			enginetest.Equal(t, codes, map[fault.Code]int{"": 6})
			enginetest.Equal(t, []any{len(d.told()), distinct(d.told()), d.count("grants")}, []any{want, want, want})
			nodes[0].Clock.Advance(time.Second)
			nodes[1].Clock.Advance(time.Second)
		}
	})
}

func TestATrialStopsIsRevisedAndThenWidens(t *testing.T) {
	each(t, 100, func(t *testing.T, d desk) {
		const staged = "trial: 10, threshold: 30, within: 1h, " + fast
		d.start(gift + staged)
		d.run(time.Second)
		first := d.told()
		enginetest.Equal(t, []any{len(first), d.push().State}, []any{10, delivery.Watching})
		for _, id := range []string{first[0], first[1], first[1], "a stranger"} {
			d.Gets("spin", id, "")
		}
		d.Clock.Advance(time.Hour + time.Second)
		d.Gets("spin", first[2], "") // too late
		d.run(time.Minute, time.Second)
		enginetest.Equal(t, []any{d.report().Trial, d.report().Decision, len(d.told()), d.count("push_recipients")}, []any{delivery.Tally{People: 10, Converted: 2}, delivery.FellShort, 10, 10})

		d.do(delivery.Revise)
		d.start("variants: [{title: Hi, reward: points, amount: 50}], trial: 11, threshold: 30, within: 1h, " + fast)
		d.run(time.Second)
		second := d.told()[10:]
		enginetest.Equal(t, []any{d.report().People, len(second), distinct(d.told())}, []any{90, 10, 20})
		for _, id := range second[:3] {
			d.Gets("spin", id, "")
		}
		d.run(59 * time.Minute)
		enginetest.Equal(t, d.push().State, delivery.Watching)
		d.run(2*time.Minute, time.Second)
		enginetest.Equal(t, []any{d.report().Decision, d.push().State, len(d.told()), distinct(d.told())}, []any{delivery.Passed, delivery.Done, 100, 100})
		enginetest.Equal(t, []any{d.Wallet(first[5]).Points, d.Wallet(second[5]).Points, d.push().Past[0].Trial.Converted}, []any{5, 50, 2})
		d.run(2 * time.Hour)
		enginetest.Equal(t, d.push().Busy, false)
	})
}

func TestAnExperimentFindsTheBetterVariantAgainstItsHoldout(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	d := desk{e}.with(900)
	d.start("variants: [{title: A}, {title: B}], holdout: 30, goal: purchase, " + fast)
	d.run(time.Second)
	var bought []people.Event
	var held int64
	for i := range 900 {
		arm := d.push().Split().Assign(person(i).ID)
		if arm == experiment.HeldOut {
			held++
		}
		if i%10 == 0 || arm == 1 && i%10 < 4 {
			bought = append(bought, people.Event{Participant: person(i).ID, Name: "purchase", At: d.Clock.Now().Add(time.Minute)})
		}
	}
	d.Clock.Advance(2 * time.Minute)
	_, err := d.People.Record(t.Context(), 1, bought)
	testenv.Require(t, err)
	d.run()
	report := d.report()
	analysis := report.Analysis(i18n.English)
	enginetest.Equal(t, []any{report.Holdout.People, len(d.told()), report.Holdout.Converted + report.Reached().Converted}, []any{held, 900 - held, len(bought)})
	enginetest.Equal(t, []any{analysis.Verdict, analysis.Arms[analysis.Best].Name}, []any{experiment.Winner, "Variant B"})
}

func TestAMailCarriesItsSourceAndAWayOut(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	d, box := desk{e}.with(2), notifytest.NewMailbox(t, "none")
	testenv.Require(t, d.Webhooks.Delete(t.Context(), d.Actor, "host"))
	p, err := d.put(`variants: [{title: "Hi {name}", body: "<b>Come</b> in"}], ` + fast)
	testenv.Require(t, err)
	enginetest.WantFault(t, d.Pushes.Start(t.Context(), d.Actor, d.Campaign, p, addresses), "no way out")

	_, err = d.Notices.SaveEmail(t.Context(), d.Actor, "", box.Settings)
	testenv.Require(t, errors.Join(err, d.Profiles.Put(t.Context(), 1, person(1), d.Parse("{nickname: 小明, email: one@example.com}"))))
	testenv.Require(t, d.Pushes.Start(t.Context(), d.Actor, d.Campaign, p, addresses))
	d.run(time.Second)
	enginetest.Equal(t, []any{d.report().Unreachable, d.report().Reached().People}, []any{1, 1})

	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan struct{})
	go func() { d.Notices.Run(ctx); close(stopped) }()
	defer func() { stop(); <-stopped }()
	testenv.Eventually(t, "the mail", func() bool { return len(box.Mails()) == 1 })
	mail := box.Mails()[0]
	token := strings.TrimPrefix(strings.Trim(mail.Header.Get("List-Unsubscribe"), "<>"), "https://shop.example.com/out/")
	who, err := d.OptOuts.Open(1, token)
	testenv.Require(t, err)
	enginetest.Equal(t, []any{mail.Subject, who, mail.Header.Get("List-Unsubscribe-Post")}, []any{"Hi 小明", person(1), "List-Unsubscribe=One-Click"})
	if !strings.Contains(mail.Body, "/home?src=push-hello") || !strings.Contains(mail.Body, token) || !strings.Contains(mail.Body, "<b>Come</b>") {
		t.Errorf("a %s reads %q", notify.PushKind, mail.Body)
	}
	if _, err := d.OptOuts.Open(2, token); !fault.Is(err, fault.NotFound) {
		t.Errorf("another workspace opened the token: %v", err)
	}
}

func TestBadPushesNameTheirFault(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(file)
	d := desk{e}.with(2)
	for settings, want := range map[string]string{
		"variants: []":                                    "variants",
		"variants: [{body: Words}]":                       "variants[0].title",
		"variants: [{reward: points}]":                    "variants[0].amount",
		"variants: [{reward: gold}]":                      "variants[0].reward",
		`variants: [{title: A}, {reward: "coupon:gone"}]`: "variants[1].reward",
		gift + "trial: 10":                                "threshold",
		gift + "within: 31d":                              "within",
		gift + "perMinute: 60001":                         "perMinute",
		gift + `quietFrom: "21:00"`:                       "quietUntil",
		gift + `quietFrom: "00:00", quietUntil: "24:00"`:  "quietUntil",
		gift + "startsAt: 2027-01-01":                     "startsAt",
	} {
		if _, err := d.put(settings); !fault.Is(err, fault.Invalid) || fault.All(err)[0].Field != want {
			t.Errorf("%s gave %v, want a fault at %s", settings, err, want)
		}
	}
	d.start(gift + "startsAt: 2026-11-02")
	enginetest.WantFault(t, d.Audiences.Delete(t.Context(), d.Actor, "all"), "Hello")
	_, err := d.put(gift + fast)
	enginetest.WantFault(t, err, "Gathering")
	enginetest.WantFault(t, d.Pushes.Delete(t.Context(), d.Actor, d.Campaign, "hello"), "has started")
	d.run(23*time.Hour, 10*24*time.Hour)
	enginetest.Equal(t, []any{d.report().Decision, len(d.told())}, []any{delivery.CampaignEnded, 0})
}
