package signin_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/signin"
	"waggle/models/signin/signintest"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const ann, phone signin.Contact = "ann@example.com", "+8613800138000"

type desk struct {
	*enginetest.Engine
	codes *signin.Codes
}

func open(e *enginetest.Engine) desk { return desk{e, signintest.Codes(e)} }

func (d desk) sendFrom(address string, to signin.Contact) error {
	setup, err := d.codes.Setup(d.T.Context(), 1)
	if err != nil {
		return err
	}
	sent, err := d.codes.Send(d.T.Context(), setup, signin.Request{Workspace: d.Actor.Workspace, Contact: to, Purpose: signin.SignIn, Address: address, Lang: i18n.English})
	if sent.Shown != "" {
		d.T.Error("a code was shown outside the demo")
	}
	return err
}

func (d desk) send(to signin.Contact) error { return d.sendFrom("192.0.2.1", to) }

func (d desk) check(contact signin.Contact, code string) error {
	return d.codes.Check(d.T.Context(), 1, contact, signin.SignIn, code)
}

func another(code string) string { return string('0'+(code[0]-'0'+1)%10) + code[1:] }

func TestACodeWorksOnceBrieflyAndForOneThing(t *testing.T) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		box, _ := signintest.SetUp(e, "")
		d := open(e)
		fresh := func() string {
			e.Clock.Advance(signin.ResendWait)
			testenv.Require(t, d.send(ann))
			return signintest.LastCode(box)
		}
		code := fresh()
		testenv.Require(t, d.send(ann))
		enginetest.Equal(t, len(box.Mails()), 1)
		enginetest.WantFault(t, d.check("bob@example.com", code), "no longer works")
		enginetest.WantFault(t, d.codes.Check(t.Context(), 2, ann, signin.SignIn, code), "no longer works")
		enginetest.WantFault(t, d.codes.Check(t.Context(), 1, ann, signin.Remind, code), "no longer works")
		enginetest.WantFault(t, d.check(ann, "12345"), "6 digits")
		enginetest.WantFault(t, d.check(ann, another(code)), "4 more tries")
		wide := strings.Map(func(digit rune) rune { return digit - '0' + '０' }, code)
		testenv.Require(t, d.check(ann, " "+wide[:9]+" "+wide[9:]))
		enginetest.WantFault(t, d.check(ann, code), "no longer works")
		enginetest.WantFault(t, d.send(ann), "60 seconds")

		code = fresh()
		e.Clock.Advance(signin.Lifetime)
		enginetest.WantFault(t, d.check(ann, code), "no longer works")

		code = fresh()
		for range signin.MaxAttempts {
			enginetest.WantFault(t, d.check(ann, another(code)), "not the code")
		}
		enginetest.WantFault(t, d.check(ann, code), "no longer works")

		for len(box.Mails()) < signin.PerContact {
			code = fresh()
		}
		testenv.Require(t, d.check(ann, code))
		e.Clock.Advance(time.Hour)
		testenv.Require(t, d.codes.Prune(t.Context()))
		enginetest.WantFault(t, d.send(ann), "today")
		e.Clock.Advance(24 * time.Hour)
		testenv.Require(t, d.codes.Prune(t.Context()))
		testenv.Require(t, d.check(ann, fresh()))
	})
}

func TestSendingHasLimitsAndLeavesNoCodeBehind(t *testing.T) {
	e := enginetest.New(t, testenv.Embedded(t))
	box, sms := signintest.SetUp(e, "perAddress: 4\nperDay: 5")
	d := open(e)
	sms.Status.Store(http.StatusBadGateway)
	enginetest.WantFault(t, d.send(phone), "could not be sent")
	sms.Status.Store(0)
	testenv.Require(t, d.send(phone))
	text := sms.Texts()[0]
	enginetest.Equal(t, fmt.Sprint(text.Type, " ", text.Data.To, " ", strings.Contains(text.Data.Text, text.Data.Code)), "sms.code +8613800138000 true")
	testenv.Require(t, d.check(phone, text.Data.Code))

	box.Refuse("gone@example.com", 550)
	enginetest.WantFault(t, d.send("gone@example.com"), "cannot be delivered")
	testenv.Require(t, d.send(ann))
	enginetest.WantFault(t, d.send("bob@example.com"), "your network")
	testenv.Require(t, d.sendFrom("192.0.2.2", "bob@example.com"))
	enginetest.WantFault(t, d.sendFrom("192.0.2.3", "cat@example.com"), "cannot send more")
	for _, table := range []string{"notice_deliveries", "webhook_deliveries"} {
		var rows int64
		testenv.Require(t, e.Store.Read(t.Context()).Table(table).Count(&rows).Error)
		enginetest.Equal(t, rows, 0)
	}

	for settings, words := range map[string]string{"smsEndpoint: none": "none", "smsEndpoint: sms": "at least one country", "callingCodes: [China]": "such as 86"} {
		enginetest.WantFault(t, d.codes.Save(t.Context(), e.Actor, e.Parse(settings)), words)
	}
}

func TestNodesRaceForOneCode(t *testing.T) {
	enginetest.Race(t, enginetest.TenDays, func(nodes [2]*enginetest.Engine) {
		box, _ := signintest.SetUp(nodes[0], "")
		desks := []desk{open(nodes[0]), open(nodes[1])}
		enginetest.AtOnce(10, func(i int) fault.Code { return fault.CodeOf(desks[i%2].send(ann)) })
		enginetest.Equal(t, len(box.Mails()), 1)
		code := signintest.LastCode(box)
		enginetest.Equal(t, enginetest.AtOnce(10, func(i int) fault.Code { return fault.CodeOf(desks[i%2].check(ann, code)) }), map[fault.Code]int{"": 1, fault.Invalid: 9})

		// A host's user with the same address, or with it as their id, is someone else.
		testenv.Require(t, nodes[0].Profiles.Put(t.Context(), 1, identity.Participant{ID: string(ann)}, nodes[0].Parse("email: "+string(ann))))
		ids := enginetest.AtOnce(10, func(i int) fault.Code {
			voucher, err := desks[i%2].codes.Vouch(t.Context(), 1, ann)
			if err != nil || strings.Contains(voucher.Participant.ID, "ann@") {
				t.Errorf("got %v, %v", voucher.Participant, err)
			}
			return fault.Code(voucher.Participant.ID)
		})
		enginetest.Equal(t, len(ids), 1)
	})
}
