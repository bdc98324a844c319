package notify_test

import (
	"strings"
	"testing"
	"time"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
)

const sharedPage = "https://win.example.com/winter?friend=A%20B&lang=zh"

func TestTheCardsSignatureIsThatOfWeChatsOwnExample(t *testing.T) {
	const ticket = "sM4AOVdWfPE4DxkXGEs8VMCPGGVi4C3VM0P37wVUCFvkVAy_90u5h9nbSlYy3-Sl-HhTdfl2fzFy1AOcHKP7qg"
	enginetest.Equal(t, notify.CardSignature(ticket, "Wm3WZYTPz0wzccnW", 1414587457, "http://mp.weixin.qq.com?params=value"), "0f9de62fce790f9a083d5c99e95740ceb90c27ed")
}

func TestNodesShareOneTicket(t *testing.T) {
	t.Parallel()
	testenv.EachDB(t, func(t *testing.T, store *db.DB) {
		var wechat *notifytest.WeChat
		// Each round has new nodes, which remember nothing.
		round := func(after time.Duration, want notifytest.Calls) {
			nodes := []*office{newOffice(t, store), newOffice(t, store)}
			if wechat == nil {
				wechat = nodes[0].openWeChat()
			}
			nodes[0].Clock.Advance(after)
			nodes[1].Clock.Advance(after)
			codes := enginetest.AtOnce(20, func(i int) fault.Code {
				card, err := nodes[i%2].Notices.SignCard(t.Context(), nodes[0].workspace.ID, sharedPage)
				if err != nil || !wechat.Accepts(card, sharedPage) || card.SDK != notify.WeChatSDK {
					return fault.Invalid
				}
				return ""
			})
			enginetest.Equal(t, codes[fault.Invalid], 0)
			enginetest.Equal(t, wechat.Calls(), want)
		}
		round(0, notifytest.Calls{Tokens: 1, Tickets: 1})
		round(115*time.Minute, notifytest.Calls{Tokens: 1, Tickets: 1})
		round(117*time.Minute, notifytest.Calls{Tokens: 2, Tickets: 2})
	})
}

func TestAStaleTokenIsRenewedOnceForATicket(t *testing.T) {
	o := embeddedOffice(t)
	wechat := o.openWeChat()
	o.send(o.notice(viewer))
	wechat.VoidToken()
	_, err := o.Notices.SignCard(t.Context(), o.workspace.ID, sharedPage)
	testenv.Require(t, err)
	enginetest.Equal(t, wechat.Calls(), notifytest.Calls{Sends: 1, Tokens: 2, Tickets: 2})

	testenv.Require(t, o.saveWeChat(wechat.Settings))
	wechat.Refuse(42001)
	for range 3 {
		_, err = o.Notices.SignCard(t.Context(), o.workspace.ID, sharedPage)
		enginetest.WantFault(t, err, "no ticket", "42001")
	}
	enginetest.Equal(t, wechat.Calls(), notifytest.Calls{Sends: 1, Tokens: 4, Tickets: 4})
}

func TestAnAccountForPagesLeavesTheNoticesAlone(t *testing.T) {
	o := embeddedOffice(t)
	save := func(secret string) notify.Channel {
		channel, err := o.Notices.SaveAccount(t.Context(), o.as[admin], origin, notify.Account{AppID: "wx1234567890abcdef", AppSecret: secret})
		testenv.Require(t, err)
		return channel
	}
	enginetest.Equal(t, save("a secret").Open(), false)
	wechat := o.openWeChat()
	channel := save("")
	o.send(o.notice(viewer))
	o.wantLatest("sent 1")

	for back, want := range map[string]string{"https://win.example.com/v": "https://open.weixin.qq.com/", "http://win.localhost:1/v": wechat.Settings.APIURL} {
		if got := channel.AuthorizeURL(back, "snsapi_base", "a"); !strings.HasPrefix(got, want) {
			t.Errorf("a page at %s is sent to %s", back, got)
		}
	}
}
