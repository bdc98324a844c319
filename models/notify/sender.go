package notify

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/job"
)

const (
	// roundSize bounds one node's calls to WeChat, and the repeats after a crash.
	roundSize = 16
	// Hold is how long other nodes leave a delivery to the one that is sending it.
	Hold         = 2 * roundTimeout
	keptAttempts = 12
)

// Schedule is the wait after each failure, under a day in all.
func Schedule() []time.Duration {
	return []time.Duration{10 * time.Second, time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 6 * time.Hour, 12 * time.Hour}
}

type channelKey struct {
	WorkspaceID int64
	Kind        Medium
}

// Run sends what is due until ctx ends.
func (s *Notices) Run(ctx context.Context) {
	defer s.client.CloseIdleConnections()
	if !s.Offline {
		flush := func(ctx context.Context, key channelKey) error { return s.Flush(ctx, key.WorkspaceID, key.Kind) }
		job.Lanes[channelKey]{What: "notices", Log: s.Log, Due: s.dueChannels, Serve: flush}.Run(ctx)
	}
}

func (s *Notices) dueChannels(ctx context.Context) (due []channelKey, err error) {
	tx, now := s.Store.Read(ctx), s.Now().UnixMilli()
	waiting := tx.Model(&Delivery{}).Select("1").Where("workspace_id = notice_channels.workspace_id AND channel = notice_channels.kind AND due_milli <= ?", now).Limit(1)
	err = tx.Model(&Channel{}).Select("workspace_id", "kind").Where("NOT paused AND rest_until_milli <= ? AND (?) IS NOT NULL", now, waiting).Scan(&due).Error
	return due, err
}

// Flush sends a channel's due notices for as long as it takes some, so one that is down gets a single round.
func (s *Notices) Flush(ctx context.Context, workspace int64, kind Medium) (err error) {
	for more := !s.Offline; more && err == nil && ctx.Err() == nil; {
		more, err = s.round(ctx, channelKey{workspace, kind})
	}
	return err
}

func (s *Notices) round(ctx context.Context, key channelKey) (more bool, err error) {
	channel, parcels, err := s.claim(ctx, key)
	if err != nil || len(parcels) == 0 {
		return false, err
	}
	carried := s.carry(ctx, channel, parcels)
	var rest time.Duration
	for _, each := range parcels {
		switch {
		case each.attempt == nil:
		case each.attempt.Succeeded():
			more = true
		case ctx.Err() != nil && each.attempt.Code == 0: // we are stopping, so it is no failure of theirs
			each.attempt = nil
		default:
			rest = max(rest, each.attempt.rest)
		}
	}
	return more, errors.Join(carried, s.writeAnyway(ctx, func(tx *gorm.DB) error {
		// The channel's lock comes first everywhere.
		_, err := findChannel(db.ForUpdate(tx), key.WorkspaceID, key.Kind)
		for i := 0; i < len(parcels) && err == nil; i++ {
			err = s.record(tx, parcels[i].Delivery, parcels[i].attempt)
		}
		if err != nil || rest == 0 {
			return err
		}
		return channel.row(tx).Update("rest_until_milli", s.Now().Add(rest).UnixMilli()).Error
	}))
}

// writeAnyway records what has happened outside, even while the node stops.
func (s *Notices) writeAnyway(ctx context.Context, change func(*gorm.DB) error) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	return s.Store.Write(ctx, change)
}

// claim holds the deliveries that have been due longest. Nodes take turns by the channel's lock.
func (s *Notices) claim(ctx context.Context, key channelKey) (channel Channel, parcels []*parcel, err error) {
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		parcels = nil
		now := s.Now()
		if channel, err = findChannel(db.ForUpdate(tx), key.WorkspaceID, key.Kind); err != nil || !channel.Open() || !channel.RestsUntil(now).IsZero() {
			return err
		}
		var due []Delivery
		err := queueOf(tx, channel).Where("due_milli <= ? AND expires_milli > ?", now.UnixMilli(), now.UnixMilli()).Order("due_milli, id").Limit(roundSize).Find(&due).Error
		if err != nil {
			return err
		} else if len(due) == 0 {
			return expire(queueOf(tx, channel).Where("due_milli <= ? AND expires_milli <= ?", now.UnixMilli(), now.UnixMilli()))
		}
		until, ids := now.Add(Hold).UnixMilli(), make([]int64, len(due))
		for i, each := range due {
			ids[i], each.DueMilli = each.ID, &until
			parcels = append(parcels, &parcel{Delivery: each})
		}
		return tx.Model(&Delivery{}).Where("id IN ?", ids).Update("due_milli", until).Error
	})
	return channel, parcels, err
}

// record changes nothing if the hold was lost, to another node or to a resend.
func (s *Notices) record(tx *gorm.DB, delivery Delivery, attempt *Attempt) error {
	held, schedule := delivery.DueMilli, Schedule()
	if delivery.DueMilli = new(s.Now().UnixMilli()); attempt != nil {
		delivery.Attempts = append(append([]Attempt{}, delivery.Attempts[max(0, len(delivery.Attempts)+1-keptAttempts):]...), *attempt)
	}
	switch {
	case attempt == nil, attempt.rest > 0:
	case attempt.Succeeded():
		delivery.State, delivery.DueMilli = Sent, nil
	case attempt.final, delivery.Failures >= int64(len(schedule)):
		delivery.State, delivery.DueMilli = Failed, nil
	default:
		wait := schedule[delivery.Failures]
		delivery.DueMilli = new(s.Now().Add(wait + rand.N(wait/10)).UnixMilli())
		delivery.Failures++
	}
	return tx.Model(&delivery).Where("due_milli = ?", held).Select("state", "due_milli", "failures", "attempts").Updates(&delivery).Error
}
