package notify_test

import (
	"crypto/rand"
	"fmt"
	"testing"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/notify"
	"waggle/models/notify/notifytest"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const (
	origin   = "https://waggle.example.com"
	cardLink = origin + "/w/demo/board#trip-1"
	outsider = "outsider@example.com"
)

var (
	admin  = identity.DemoEmail(identity.Admin)
	viewer = identity.DemoEmail(identity.Viewer)
)

// office is a node at work in the demo workspace, which has a member of each role.
type office struct {
	*enginetest.Engine
	staff     *identity.Staff
	workspace identity.Workspace
	// as has each member's actor, by e-mail address.
	as map[string]identity.Actor
}

func newOffice(t *testing.T, store *db.DB) *office {
	o := &office{Engine: enginetest.New(t, store), as: map[string]identity.Actor{}}
	o.staff = identity.NewStaff(store, o.Hot.Limiter, o.Clock.Now)
	var err error
	o.workspace, _, err = o.staff.OpenDemo(t.Context())
	testenv.Require(t, err)
	members, err := o.staff.Members(t.Context(), o.workspace.ID)
	testenv.Require(t, err)
	for _, member := range members {
		o.as[member.Email] = identity.Session{UserID: member.ID, Name: member.Name}.As(identity.Membership{Workspace: o.workspace, Role: member.Role})
	}
	return o
}

func eachOffice(t *testing.T, test func(t *testing.T, o *office)) {
	t.Parallel()
	testenv.EachDB(t, func(t *testing.T, store *db.DB) { test(t, newOffice(t, store)) })
}

func embeddedOffice(t *testing.T) *office {
	t.Parallel()
	return newOffice(t, testenv.Embedded(t))
}

func (o *office) saveEmail(settings notify.EmailSettings) error {
	_, err := o.Notices.SaveEmail(o.T.Context(), o.as[admin], origin, settings)
	return err
}

func (o *office) saveWeChat(settings notify.WeChatSettings) error {
	_, err := o.Notices.SaveWeChat(o.T.Context(), o.as[admin], origin, settings)
	return err
}

func (o *office) openMailbox(security string) *notifytest.Mailbox {
	box := notifytest.NewMailbox(o.T, security)
	o.Notices.MailRoots = box.Roots
	testenv.Require(o.T, o.saveEmail(box.Settings))
	return box
}

// openWeChat also binds the viewer, whose OpenID is "viewer".
func (o *office) openWeChat() *notifytest.WeChat {
	wechat := notifytest.NewWeChat(o.T)
	testenv.Require(o.T, o.saveWeChat(wechat.Settings))
	testenv.Require(o.T, o.bind(o.ticket(viewer), "viewer"))
	return wechat
}

func (o *office) ticket(member string) string {
	ticket, err := o.Notices.Ticket(o.T.Context(), o.as[member])
	testenv.Require(o.T, err)
	return ticket
}

func (o *office) bind(ticket, openID string) error {
	_, err := o.Notices.Bind(o.T.Context(), ticket, notifytest.Code(openID), i18n.English)
	return err
}

func (o *office) notice(to string) notify.Notice {
	return notify.Notice{
		Workspace: o.workspace.ID, Key: rand.Text(), Kind: "trip.opened", To: notify.Recipient{Email: to}, Path: "/board#trip-1",
		Title: i18n.M("trip.news.opened"), Body: i18n.Verbatim("Shanghai → Kyoto, party of 2"),
	}
}

func (o *office) queue(notices ...notify.Notice) {
	testenv.Require(o.T, o.Store.Write(o.T.Context(), func(tx *gorm.DB) error { return o.Notices.Send(tx, notices...) }))
}

// flush is safe in any goroutine.
func (o *office) flush() {
	for _, kind := range []notify.Medium{notify.Email, notify.WeChat} {
		if err := o.Notices.Flush(o.T.Context(), o.workspace.ID, kind); err != nil {
			o.T.Error(err)
		}
	}
}

func (o *office) send(notices ...notify.Notice) {
	o.queue(notices...)
	o.flush()
}

// log is newest first.
func (o *office) log() []notify.Delivery {
	log, err := o.Notices.Deliveries(o.T.Context(), o.workspace.ID, notify.Filter{Limit: 500})
	testenv.Require(o.T, err)
	return log
}

func (o *office) counts() map[notify.State]int64 {
	counts, err := o.Notices.Counts(o.T.Context(), o.workspace.ID)
	testenv.Require(o.T, err)
	return counts
}

// outcome is a delivery's state, the number of its attempts, and why the last failed: "pending 2 busy".
func outcome(delivery notify.Delivery) string {
	words := fmt.Sprint(delivery.State, " ", len(delivery.Attempts))
	if count := len(delivery.Attempts); count > 0 && !delivery.Attempts[count-1].Succeeded() {
		words += " " + delivery.Attempts[count-1].Failure
	}
	return words
}

func (o *office) wantLatest(want string) {
	o.T.Helper()
	if latest := o.log()[0]; outcome(latest) != want {
		o.T.Fatalf("the latest notice is %q, want %q: %+v", outcome(latest), want, latest.Attempts)
	}
}
