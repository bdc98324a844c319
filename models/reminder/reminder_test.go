package reminder_test

import (
	"fmt"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/notify"
	"waggle/models/page"
	"waggle/models/reminder"
	"waggle/models/signin"
	"waggle/models/signin/signintest"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const link = "https://shop.example/p/main/test/home"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

type desk struct {
	*enginetest.Engine
	reminders *reminder.Reminders
}

func open(e *enginetest.Engine) desk {
	schema := field.For[reminder.Terms]("block.reminder")
	pages := page.New(e.Store, e.Campaigns, page.NewKinds(page.NewKind(reminder.Kind, schema), page.NewKind("other", schema)), e.Clock.Now)
	e.Campaigns.Register(pages)
	return desk{e, reminder.New(reminder.Ground{Store: e.Store, Campaigns: e.Campaigns, Pages: pages, Notices: e.Notices, Webhooks: e.Webhooks, Now: e.Clock.Now})}
}

func (d desk) publish(begins, status, blocks string) {
	d.Apply(fmt.Sprintf("name: Sale\ntimezone: UTC\nbegins: %s\nends: 2026-12-01\nstatus: %s\npages: {home: {blocks: [%s]}}", begins, status, blocks))
}

func (d desk) add(block int, contact signin.Contact) (string, error) {
	place := must(d.reminders.Places(d.T.Context(), d.Campaign, "home"))[block]
	return d.reminders.Add(d.T.Context(), d.Campaign, reminder.Request{Place: place, Contact: contact, Lang: i18n.English, Link: link})
}

// countsAt sends what is due at a time in November.
func (d desk) countsAt(day, hour, minute int) reminder.Counts {
	d.Clock.Set(time.Date(2026, 11, day, hour, minute, 0, 0, time.UTC))
	testenv.Require(d.T, d.reminders.SendDue(d.T.Context()))
	return must(d.reminders.Counts(d.T.Context(), d.Campaign))
}

func TestAReminderFollowsTheStartAndGoesOutOnce(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		box, sms := signintest.SetUp(e, "")
		d := open(e)
		d.publish("2026-11-03 12:00", "live", "{kind: reminder}")
		enginetest.Equal(t, must(d.add(0, "ann@gmail.com")), must(d.add(0, "a.nn+2@gmail.com")))
		must(d.add(0, "+8613800138000"))
		testenv.Require(t, d.reminders.Cancel(t.Context(), e.Campaign, must(d.add(0, "bob@example.com"))))

		d.publish("2026-11-04 12:00", "paused", "{kind: reminder}")
		enginetest.Equal(t, d.countsAt(3, 11, 50), reminder.Counts{Waiting: 2})
		enginetest.Equal(t, d.countsAt(4, 11, 45), reminder.Counts{Waiting: 2})
		d.publish("2026-11-04 12:00", "live", "{kind: reminder}")
		enginetest.Equal(t, d.countsAt(4, 11, 44), reminder.Counts{Waiting: 2})
		enginetest.Equal(t, d.countsAt(4, 11, 45), reminder.Counts{Sent: 2})
		enginetest.Equal(t, d.countsAt(4, 11, 46), reminder.Counts{Sent: 2})
		_, err := d.add(0, "late@example.com")
		enginetest.WantFault(t, err, "too soon")

		e.Work()
		testenv.Require(t, e.Notices.Flush(t.Context(), 1, notify.Email))
		testenv.Eventually(t, "the SMS", func() bool { return len(sms.Texts()) > 0 })
		mails, text := box.Mails(), sms.Texts()[0]
		if len(mails) != 1 || !strings.Contains(mails[0].Subject, "Sale starts at Nov 4, 2026, 12:00") || !strings.Contains(mails[0].Body, link) {
			t.Errorf("the mails are %v", mails)
		}
		enginetest.Equal(t, []string{text.Type, text.Data.To, text.Data.Link}, []string{"sms.reminder", "+8613800138000", link})
	})
}

func TestAReminderFollowsItsBlock(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	signintest.SetUp(e, "")
	d := open(e)
	d.publish("2026-11-01", "live", "{kind: reminder, at: 2026-11-05}, {kind: reminder, at: 2026-11-10}, {kind: reminder, at: 2026-11-20}")
	for block := range 3 {
		must(d.add(block, "ann@example.com"))
	}
	const renumbered = "{kind: other}, {kind: reminder, at: 2026-11-10}, {kind: other}, {kind: reminder, at: %s}"
	d.publish("2026-11-01", "live", fmt.Sprintf(renumbered, "2026-11-05"))
	must(d.add(1, "ann@example.com"))
	enginetest.Equal(t, d.countsAt(2, 0, 0), reminder.Counts{Waiting: 3})
	d.publish("2026-11-01", "live", fmt.Sprintf(renumbered, "2026-11-07"))
	enginetest.Equal(t, d.countsAt(5, 0, 0), reminder.Counts{Waiting: 3})
	enginetest.Equal(t, d.countsAt(7, 0, 0), reminder.Counts{Waiting: 2, Sent: 1})
	enginetest.Equal(t, d.countsAt(10, 1, 0), reminder.Counts{Waiting: 1, Sent: 1, Missed: 1})

	testenv.Require(t, signintest.Codes(e).Save(t.Context(), e.Actor, e.Parse("{smsEndpoint: sms, callingCodes: [86]}")))
	enginetest.Equal(t, d.countsAt(19, 23, 50).Waiting, 1)
	testenv.Require(t, signintest.Codes(e).Save(t.Context(), e.Actor, e.Parse("email: true")))
	enginetest.Equal(t, d.countsAt(19, 23, 55).Sent, 2)
}

func TestNodesRaceToSend(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays, func(nodes [2]*enginetest.Engine) {
		const people = 210
		signintest.SetUp(nodes[0], "")
		desks := []desk{open(nodes[0]), open(nodes[1])}
		desks[0].publish("2026-11-03", "live", "{kind: reminder}")
		nodes[1].Campaign = nodes[0].Campaign
		enginetest.Equal(t, enginetest.AtOnce(people, func(i int) fault.Code {
			_, err := desks[i%2].add(0, signin.Contact(fmt.Sprintf("+86138%08d", i)))
			return fault.CodeOf(err)
		}), map[fault.Code]int{"": people})
		for _, each := range nodes {
			each.Clock.Set(time.Date(2026, 11, 3, 0, 0, 0, 0, time.UTC))
		}
		enginetest.AtOnce(6, func(i int) fault.Code { return fault.CodeOf(desks[i%2].reminders.SendDue(t.Context())) })
		enginetest.Equal(t, fmt.Sprint(must(nodes[0].Webhooks.Counts(t.Context(), must(nodes[0].Webhooks.Get(t.Context(), 1, "sms"))))["pending"]), fmt.Sprint(people))
	})
}

func TestACalendarFileKeepsTextAsText(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	e.Apply(strings.Replace(enginetest.TenDays, "UTC", "Asia/Shanghai", 1))
	name := strings.Repeat("秒杀", 30)
	file := reminder.Place{Terms: reminder.Terms{Event: "a,b;c\\\r\nEND:VEVENT" + name, Before: "1h"}}.Calendar(e.Campaign, link, e.Clock.Now())
	for line := range strings.SplitSeq(file, "\r\n") {
		if len(line) > 75 || !utf8.ValidString(line) {
			t.Errorf("%q is too long, or cut inside a character", line)
		}
	}
	for _, want := range []string{"DTSTART:20261031T160000Z", `SUMMARY:a\,b\;c\\ END:VEVENT` + name, "TRIGGER:-PT60M"} {
		if !strings.Contains(strings.ReplaceAll(file, "\r\n ", ""), "\r\n"+want+"\r\n") {
			t.Errorf("%s is not in %s", want, file)
		}
	}
}
