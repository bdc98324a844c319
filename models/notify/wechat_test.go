package notify_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
)

func TestATemplateMessageFitsItsKeywordsAndLinksToTheCard(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		wechat, notice := o.openWeChat(), o.notice(viewer)
		notice.Title, notice.Body = i18n.Verbatim("上海\n京都 "+strings.Repeat("游", 30)), i18n.Verbatim(" ")
		o.send(notice, o.notice(admin), o.notice(outsider))
		o.wantLatest("sent 1")
		enginetest.Equal(t, len(wechat.Messages()), 1)
		got := wechat.Messages()[0]
		enginetest.Equal(t, []string{got.To, got.URL, got.ID}, []string{"viewer", cardLink, o.log()[0].MessageID})
		enginetest.Equal(t, fmt.Sprint(got.Data), "map[thing1:{上海 京都 "+strings.Repeat("游", 13)+"…} thing2:{-} time3:{2026年11月1日 08:00}]")
	})
}

func TestNodesShareOneTokenAndRenewAStaleOneOnce(t *testing.T) {
	t.Parallel()
	race := func(t *testing.T, first, second *db.DB) {
		const batch = 80
		nodes := []*office{newOffice(t, first), newOffice(t, second)}
		wechat := nodes[0].openWeChat()
		for round := 1; round <= 3; round++ {
			for range batch {
				nodes[0].queue(nodes[0].notice(viewer))
			}
			var senders sync.WaitGroup
			for i := range 4 {
				senders.Go(nodes[i%2].flush)
			}
			senders.Wait()
			ids := map[string]bool{}
			for _, message := range wechat.Messages() {
				ids[message.ID] = true
			}
			enginetest.Equal(t, []int{wechat.Calls().Tokens, len(ids), len(wechat.Messages())}, []int{round, round * batch, round * batch})
			wechat.VoidToken()
		}
		for _, delivery := range nodes[1].log() {
			enginetest.Equal(t, outcome(delivery), "sent 1")
		}
	}
	t.Run("embedded", func(t *testing.T) {
		store := testenv.Embedded(t)
		race(t, store, store)
	})
	t.Run("mariadb", func(t *testing.T) {
		config := db.Config{MySQL: testenv.MySQL(t)}
		race(t, testenv.OpenDB(t, config), testenv.OpenDB(t, config))
	})
}

func TestATokenIsRenewedInItsLastMinutesAndNeverInALoop(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		wechat := o.openWeChat()
		for _, step := range []struct {
			after time.Duration
			want  notifytest.Calls
		}{{0, notifytest.Calls{Tokens: 1, Sends: 1}}, {115 * time.Minute, notifytest.Calls{Tokens: 1, Sends: 2}}, {2 * time.Minute, notifytest.Calls{Tokens: 2, Sends: 3}}} {
			o.Clock.Advance(step.after)
			o.send(o.notice(viewer))
			enginetest.Equal(t, wechat.Calls(), step.want)
		}
		wechat.Refuse(42001)
		o.send(o.notice(viewer))
		o.wantLatest("pending 1 token")
		enginetest.Equal(t, wechat.Calls(), notifytest.Calls{Tokens: 3, Sends: 5})
	})
}

func TestTheTurnOfANodeThatDiedWhileRenewingPassesOn(t *testing.T) {
	o := embeddedOffice(t)
	wechat := o.openWeChat()
	testenv.Require(t, o.Store.Write(t.Context(), func(tx *gorm.DB) error {
		return tx.Exec("UPDATE notice_channels SET renewal_milli = ?", o.Clock.Now().Add(20*time.Second).UnixMilli()).Error
	}))
	o.queue(o.notice(viewer))
	var sender sync.WaitGroup
	sender.Go(o.flush)
	testenv.Eventually(t, "the notice is claimed", func() bool { return *o.log()[0].DueMilli > o.Clock.Now().UnixMilli() })
	enginetest.Equal(t, wechat.Calls(), notifytest.Calls{})
	o.Clock.Advance(20 * time.Second)
	sender.Wait()
	o.wantLatest("sent 1")
}

func TestAUsedUpQuotaRestsTheChannelAndCostsNoRetry(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		wechat := o.openWeChat()
		wechat.Refuse(45009)
		o.Clock.Advance(20 * time.Minute)
		brief := o.notice(viewer)
		brief.Expires = o.Clock.Now().Add(15 * time.Minute)
		o.send(o.notice(viewer))
		o.Clock.Advance(10 * time.Minute)
		o.send(brief)
		enginetest.Equal(t, wechat.Calls().Sends, 1)

		o.Clock.Advance(30 * time.Minute)
		for range 10 {
			o.flush()
			o.Clock.Advance(time.Hour)
		}
		enginetest.Equal(t, outcome(o.log()[1]), "pending 11 quota")
		wechat.Refuse(0)
		o.flush()
		enginetest.Equal(t, []string{outcome(o.log()[0]), outcome(o.log()[1])}, []string{"expired 0", "sent 12"})
	})
}

func TestATestThatSucceedsEndsTheRest(t *testing.T) {
	o := embeddedOffice(t)
	wechat := o.openWeChat()
	wechat.Refuse(45009)
	o.send(o.notice(viewer))
	wechat.Refuse(0)
	_, err := o.Notices.Test(t.Context(), o.as[admin], notify.WeChat, viewer)
	testenv.Require(t, err)
	o.flush()
	enginetest.Equal(t, o.counts(), map[notify.State]int64{notify.Sent: 2})
}

func TestWeChatsErrorCodesDecideWhatIsTriedAgain(t *testing.T) {
	o := embeddedOffice(t)
	wechat := o.openWeChat()
	for code, want := range map[int]string{
		-1: "pending 1 busy", 40014: "pending 1 token", 40164: "pending 1 allowList", 40241: "pending 1 repeated", 45011: "pending 1 tooFast", 40251: "pending 1 quota",
		43004: "failed 1 notFollowing", 40037: "failed 1 template", 47003: "failed 1 keywords", 40249: "failed 1 content", 48001: "failed 1 notEntitled", 99999: "failed 1 refused",
	} {
		o.Clock.Advance(notify.Lifetime)
		wechat.Refuse(code)
		o.send(o.notice(viewer))
		o.wantLatest(want)
		for _, lang := range i18n.Langs() {
			if words := o.log()[0].Attempts[0].Outcome(lang); strings.Contains(words, i18n.MissingMark) || !strings.Contains(words, fmt.Sprint(code)) {
				t.Errorf("%d is explained as %q", code, words)
			}
		}
	}
}

func TestNoticesWaitWhileTheAccountsSettingsAreWrong(t *testing.T) {
	o := embeddedOffice(t)
	wechat := o.openWeChat()
	wrong := wechat.Settings
	wrong.AppSecret = "mistyped"
	testenv.Require(t, o.saveWeChat(wrong))
	o.send(o.notice(viewer))
	o.wantLatest("pending 1 credentials")

	stranger := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "{}") }))
	defer stranger.Close()
	wrong.APIURL = stranger.URL
	for _, step := range []struct {
		settings notify.WeChatSettings
		want     string
	}{{wrong, "pending 2 notWeChat"}, {wechat.Settings, "sent 3"}} {
		testenv.Require(t, o.saveWeChat(step.settings))
		o.Clock.Advance(time.Hour)
		o.flush()
		o.wantLatest(step.want)
	}
}

func TestKeywordsThatWeChatWouldRefuseAreNotSaved(t *testing.T) {
	o := embeddedOffice(t)
	settings := notifytest.NewWeChat(t).Settings
	fixed := func(name, text string) notify.Keyword { return notify.Keyword{Name: name, Fill: "fixed", Text: text} }
	for keyword, words := range map[notify.Keyword]string{
		{Name: "a b", Fill: "title"}:             "such as thing1",
		{Name: "thing9", Fill: "body"}:           "already listed",
		{Name: "time2", Fill: "title"}:           "needs a keyword of the type thing",
		fixed("const1", " "):                     "Enter the text",
		fixed("thing1", strings.Repeat("长", 21)): "20",
		fixed("phrase1", "New"):                  "such as 待处理",
		fixed("character_string1", "新单"):         "such as TRIP-1",
		fixed("name1", strings.Repeat("名", 11)):  "such as Waggle",
		fixed("amount1", "free"):                 "such as ¥9.90",
	} {
		settings.Keywords = []notify.Keyword{{Name: "thing9", Fill: "title"}, keyword}
		enginetest.WantFault(t, o.saveWeChat(settings), words)
	}
	settings.Keywords = []notify.Keyword{
		{Name: "{{thing1.DATA}}", Fill: "title"}, fixed("phrase2", "待处理"), fixed("character_string3", "TRIP-1"), fixed("name4", "The trip desk"),
		fixed("amount5", "¥9.90"), fixed("time6", "15:01"), fixed("number7", "1.5"), fixed("symbol8", "%"), fixed("phone_number9", "+86-10-12345678"),
	}
	saved, err := o.Notices.SaveWeChat(t.Context(), o.as[admin], origin, settings)
	testenv.Require(t, err)
	enginetest.Equal(t, saved.Settings.WeChat.Keywords[0].Name, "thing1")
}
