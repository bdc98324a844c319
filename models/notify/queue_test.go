package notify_test

import (
	"errors"
	"strings"
	"testing"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/notify"
)

func TestANoticeIsRetriedOnScheduleGivenUpAndSentAgain(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		box := o.openMailbox("none")
		box.Refuse(outsider, 451)
		o.send(o.notice(outsider))
		for i, wait := range notify.Schedule() {
			o.Clock.Advance(wait - time.Millisecond)
			o.flush()
			enginetest.Equal(t, []any{o.log()[0].State, len(o.log()[0].Attempts)}, []any{notify.Pending, i + 1})
			o.Clock.Advance(wait/10 + time.Millisecond)
			o.flush()
		}
		o.wantLatest("failed 8 deferred")

		box.Refuse(outsider, 0)
		queued, err := o.Notices.ResendFailed(t.Context(), o.as[admin])
		testenv.Require(t, err)
		o.flush()
		o.wantLatest("sent 9")
		enginetest.Equal(t, []int{int(queued), len(box.Mails())}, []int{1, 1})
		enginetest.WantFault(t, o.Notices.Resend(t.Context(), o.as[admin], o.log()[0].ID), "already gone out")
	})
}

func TestANoticeIsQueuedOnceAndOnlyIfItsTransactionCommits(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		box, notice, undone := o.openMailbox("none"), o.notice(outsider), errors.New("undone")
		err := o.Store.Write(t.Context(), func(tx *gorm.DB) error { return errors.Join(o.Notices.Send(tx, o.notice(admin)), undone) })
		enginetest.Equal(t, errors.Is(err, undone), true)
		o.send(notice, notice)
		o.send(notice)
		enginetest.Equal(t, []int{len(o.log()), len(box.Mails())}, []int{1, 1})
	})
}

func TestMembersAreReachedByPermissionAsTheyPrefer(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		box, operator := o.openMailbox("none"), identity.DemoEmail(identity.Operator)
		testenv.Require(t, o.Notices.Prefer(t.Context(), o.as[admin], notify.Preferences{Email: false, Language: i18n.English}))
		testenv.Require(t, o.Notices.Prefer(t.Context(), o.as[operator], notify.Preferences{Email: true, Language: i18n.Chinese}))
		notice := o.notice("")
		notice.To = notify.Recipient{Can: identity.EditCampaigns}
		o.send(notice)
		enginetest.Equal(t, len(box.Mails()), 1)
		if got := box.Mails()[0]; got.To[0] != operator || got.Subject != i18n.Chinese.T("trip.news.opened") || !strings.Contains(got.Body, "我的通知") {
			t.Errorf("the mail is %+v", got)
		}

		o.queue(o.notice(viewer))
		testenv.Require(t, o.staff.Remove(t.Context(), o.as[admin], o.as[viewer].ID))
		o.flush()
		o.wantLatest("failed 1 left")
	})
}

func TestPausingHoldsWhatWaitsAndRemovingGivesItUp(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		box := o.openMailbox("none")
		paused := box.Settings
		paused.Paused = true
		o.queue(o.notice(outsider))
		testenv.Require(t, o.saveEmail(paused))
		o.send(o.notice(admin))
		enginetest.Equal(t, o.counts(), map[notify.State]int64{notify.Pending: 1})
		testenv.Require(t, o.saveEmail(box.Settings))
		o.flush()
		o.queue(o.notice(outsider))
		testenv.Require(t, o.Notices.Delete(t.Context(), o.as[admin], notify.Email))
		enginetest.Equal(t, o.counts(), map[notify.State]int64{notify.Sent: 1, notify.Expired: 1})
	})
}

func TestPruningEndsWhatIsOverdueAndDropsWhatIsOld(t *testing.T) {
	eachOffice(t, func(t *testing.T, o *office) {
		o.openMailbox("none")
		o.send(o.notice(outsider))
		o.Clock.Advance(notify.KeptFor - notify.Lifetime + time.Second)
		o.queue(o.notice(admin))
		o.Clock.Advance(notify.Lifetime)
		testenv.Require(t, o.Notices.Prune(t.Context()))
		enginetest.Equal(t, o.counts(), map[notify.State]int64{notify.Expired: 1})

		testenv.Require(t, o.Notices.Resend(t.Context(), o.as[admin], o.log()[0].ID))
		o.flush()
		o.wantLatest("sent 1")
	})
}

func TestAnotherWorkspaceCannotReadOrResendANotice(t *testing.T) {
	o := embeddedOffice(t)
	o.openMailbox("none")
	o.queue(o.notice(outsider))
	other := identity.System(identity.Workspace{ID: o.workspace.ID + 1})
	_, err := o.Notices.Delivery(t.Context(), other.Workspace.ID, o.log()[0].ID)
	enginetest.Equal(t, fault.CodeOf(err), fault.NotFound)
	enginetest.Equal(t, fault.CodeOf(o.Notices.Resend(t.Context(), other, o.log()[0].ID)), fault.NotFound)
}
