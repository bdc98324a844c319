package notify

import (
	"context"
	"time"

	"waggle/internal/excerpt"
	"waggle/models/identity"
)

// roundTimeout bounds the sending of one round, however slow the other side is.
const roundTimeout = time.Minute

// parcel is a delivery on its way. Its attempt stays nil if it was not tried.
type parcel struct {
	Delivery
	openID  string
	attempt *Attempt
}

func failAll(parcels []*parcel, failed *Attempt) {
	for _, each := range parcels {
		each.attempt = failed
	}
}

// carry tries the parcels of one channel.
func (s *Notices) carry(ctx context.Context, channel Channel, parcels []*parcel) error {
	ctx, cancel := context.WithTimeout(ctx, roundTimeout)
	defer cancel()
	started := s.Now().UTC().Truncate(time.Millisecond)
	wanted, err := s.address(ctx, channel, parcels)
	switch {
	case err != nil, len(wanted) == 0:
	case channel.Kind == WeChat:
		err = s.post(ctx, channel, wanted)
	default:
		s.mail(ctx, channel, wanted)
	}
	for _, each := range parcels {
		if each.attempt != nil {
			each.attempt.At, each.attempt.Answer = started, excerpt.Of(oneLine(each.attempt.Answer), keptAnswerChars)
		}
	}
	return err
}

// address looks members up again, because one may have left, unbound WeChat or turned e-mail off while a notice waited.
func (s *Notices) address(ctx context.Context, channel Channel, parcels []*parcel) (wanted []*parcel, err error) {
	users := make([]int64, len(parcels))
	for i, each := range parcels {
		users[i] = each.UserID
	}
	members, err := identity.MembersByID(s.Store.Read(ctx), channel.WorkspaceID, users...)
	if err != nil {
		return nil, err
	}
	people, err := peopleOf(s.Store.Read(ctx), channel.WorkspaceID, members)
	if err != nil {
		return nil, err
	}
	for _, each := range parcels {
		switch chosen, isMember := people[each.UserID]; {
		case each.UserID != 0 && !isMember:
			each.attempt = finalFailure("left")
		case !(reader{person: chosen, email: each.Recipient}).takes(channel):
			each.attempt = finalFailure("unwanted")
		default:
			each.openID, wanted = chosen.OpenID, append(wanted, each)
		}
	}
	return wanted, nil
}
