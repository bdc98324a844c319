package notify_test

import (
	"regexp"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
)

func TestATicketBindsOnePhoneOnce(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		wechat, ticket := o.openWeChat(), o.ticket(admin)
		if !regexp.MustCompile(`^[A-Za-z0-9]{1,128}$`).MatchString(ticket) {
			t.Errorf("WeChat would refuse the state %q", ticket)
		}
		binding, err := o.Notices.Binding(t.Context(), ticket)
		testenv.Require(t, err)
		enginetest.Equal(t, binding.AuthorizeURL(origin+"/wechat/bound"), "https://open.weixin.qq.com/connect/oauth2/authorize?appid="+wechat.Settings.AppID+
			"&redirect_uri=https%3A%2F%2Fwaggle.example.com%2Fwechat%2Fbound&response_type=code&scope=snsapi_base&state="+ticket+"#wechat_redirect")

		// The page is loaded again with a spent code, and then by another phone.
		for _, phone := range []string{"first", "first", "second"} {
			binding, err = o.Notices.Bind(t.Context(), ticket, notifytest.Code(phone), i18n.Chinese)
			testenv.Require(t, err)
			enginetest.Equal(t, binding.Done, true)
		}
		o.send(o.notice(admin))
		got := wechat.Messages()[0]
		enginetest.Equal(t, []string{got.To, got.Data["thing1"].Value}, []string{"first", i18n.Chinese.T("trip.news.opened")})

		o.queue(o.notice(admin))
		testenv.Require(t, o.Notices.Unbind(t.Context(), o.as[admin], admin))
		o.flush()
		o.wantLatest("failed 1 unwanted")
		enginetest.Equal(t, fault.CodeOf(o.bind(ticket, "third")), fault.NotFound)
	})
}

func TestNothingIsBoundWithoutAGoodTicketAndARealAccount(t *testing.T) {
	o := embeddedOffice(t)
	o.openWeChat()
	ticket := o.ticket(admin)
	spliced := o.ticket(viewer)[:26] + ticket[26:]
	for _, bad := range []string{"", "not a ticket", ticket[:40], spliced} {
		enginetest.Equal(t, fault.CodeOf(o.bind(bad, "phone")), fault.NotFound)
	}
	enginetest.WantFault(t, o.bind(ticket, "snapshot"), "did not say who you are")
	enginetest.WantFault(t, o.bind(ticket, "viewer"), "did not confirm", "40163")
	o.Clock.Advance(notify.TicketLifetime)
	enginetest.Equal(t, fault.CodeOf(o.bind(ticket, "phone")), fault.NotFound)
	bound, err := o.Notices.Bound(t.Context(), o.as[admin])
	testenv.Require(t, err)
	enginetest.Equal(t, bound, false)
}

func TestABindingHoldsOnlyForItsOfficialAccount(t *testing.T) {
	o := embeddedOffice(t)
	wechat, ticket := o.openWeChat(), o.ticket(admin)
	other := wechat.Settings
	other.AppID = "wx0000000000000002"
	testenv.Require(t, o.saveWeChat(other))
	o.send(o.notice(viewer))
	enginetest.Equal(t, len(o.log()), 0)
	enginetest.Equal(t, fault.CodeOf(o.bind(ticket, "phone")), fault.NotFound)
}
