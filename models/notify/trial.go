package notify

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/identity"
)

const (
	// TestKind is the kind of a test's notice.
	TestKind = "notice.test"
	// OwnPath is the console path of a member's own screen.
	OwnPath = "/my-notices"
	// testsAnHour keeps one member or key from using up a quota, or from flooding a mailbox.
	testsAnHour = 30
)

// Test sends a notice at once, even by a channel that is paused, and logs it. It is not retried.
// For WeChat, email is that of a member who has bound it.
func (s *Notices) Test(ctx context.Context, actor identity.Actor, kind Medium, email string) (Delivery, error) {
	channel, err := s.Channel(ctx, actor.Workspace.ID, kind)
	if err != nil {
		return Delivery{}, err
	} else if channel.Kind == "" || s.Offline {
		return Delivery{}, fault.Of(fault.NotFound)
	}
	notice := Notice{
		Key: rand.Text(), Kind: TestKind, To: Recipient{Email: email}, Path: OwnPath,
		Title: i18n.M("notice.test.title"), Body: i18n.M("notice.test.body", "workspace", actor.Workspace.Name),
	}
	readers, err := findReaders(s.Store.Read(ctx), channel.WorkspaceID, []Notice{notice})
	if err != nil {
		return Delivery{}, err
	}
	to := readers.of(notice.To)
	if len(to) == 0 || !to[0].takes(channel) {
		return Delivery{}, fault.InField("to", "notice.error.unreachable."+string(kind), "email", email)
	}
	if wait, ok := s.Limiter.Allow(ctx, fmt.Sprintf("notice-test:%d:%s:%d", channel.WorkspaceID, actor.Kind, actor.ID), testsAnHour, time.Hour); !ok {
		return Delivery{}, fault.Of(fault.RateLimited).After(wait)
	}
	test := &parcel{Delivery: s.write(actor.Workspace, channel, notice, to[0]).Delivery}
	if err := s.carry(ctx, channel, []*parcel{test}); err != nil || test.attempt == nil {
		return Delivery{}, cmp.Or(err, error(fault.Of(fault.Busy)))
	}
	// It expires at once, so that it is not among the failures that are sent again together.
	test.State, test.DueMilli, test.ExpiresMilli, test.Attempts = Failed, nil, test.CreatedMilli, []Attempt{*test.attempt}
	err = s.writeAnyway(ctx, func(tx *gorm.DB) (err error) {
		if test.attempt.Succeeded() { // so a quota that was used up is back
			test.State, err = Sent, channel.row(tx).Update("rest_until_milli", 0).Error
		}
		return errors.Join(err, tx.Create(&test.Delivery).Error, actor.Record(tx, "notice.tested", test.Recipient, nil, nil))
	})
	return test.Delivery, err
}
