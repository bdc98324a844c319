package webhook

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/job"
)

const (
	// sendsAtOnce bounds one node's calls to one endpoint.
	sendsAtOnce = 16
	// hold is how long other nodes leave a delivery to the one that is sending it.
	hold = 4 * SendTimeout
)

// Schedule is the wait after each failure, a little over three days in all.
func Schedule() []time.Duration {
	return []time.Duration{
		5 * time.Second, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 5 * time.Hour, 10 * time.Hour, 14 * time.Hour, 20 * time.Hour, 24 * time.Hour,
	}
}

// Run sends what is due until ctx ends.
func (s *Webhooks) Run(ctx context.Context) {
	defer s.client.CloseIdleConnections()
	if !s.Offline {
		job.Lanes[int64]{What: "webhooks", Log: s.Log, Due: s.dueEndpoints, Serve: s.serve}.Run(ctx)
	}
}

func (s *Webhooks) dueEndpoints(ctx context.Context) (due []int64, err error) {
	tx := s.Store.Read(ctx)
	waiting := tx.Model(&Delivery{}).Select("1").Where("endpoint_id = webhook_endpoints.id AND due_milli <= ?", s.Now().UnixMilli()).Limit(1)
	err = tx.Model(&Endpoint{}).Where("off = '' AND (?) IS NOT NULL", waiting).Pluck("id", &due).Error
	return due, err
}

// serve goes on while the endpoint takes something, so one that is down or asks for a rest gets only a round for each poll.
func (s *Webhooks) serve(ctx context.Context, id int64) (err error) {
	for more := true; more && err == nil && ctx.Err() == nil; {
		more, err = s.round(ctx, id)
	}
	return err
}

func (s *Webhooks) round(ctx context.Context, id int64) (more bool, err error) {
	endpoint, claimed, err := s.claim(ctx, id)
	if err != nil || len(claimed) == 0 {
		return false, err
	}
	attempts := make([]Attempt, len(claimed))
	var calls sync.WaitGroup
	for i, each := range claimed {
		calls.Go(func() { attempts[i] = s.call(ctx, endpoint, each.MessageID, each.Body, SendTimeout) })
	}
	calls.Wait()
	stopping := ctx.Err() != nil
	recording, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	err = s.Store.Write(recording, func(tx *gorm.DB) error {
		// The endpoint's lock comes first everywhere.
		if err := db.ForUpdate(tx).Limit(1).Find(&endpoint, id).Error; err != nil {
			return err
		}
		for i, each := range claimed {
			if more = more || attempts[i].Succeeded(); stopping && attempts[i].Status == 0 { // our doing, so no failure of theirs
				err = logOf(tx, id).Where("id = ? AND due_milli = ?", each.ID, each.DueMilli).Update("due_milli", s.Now().UnixMilli()).Error
			} else {
				err = s.record(tx, endpoint, each, attempts[i])
			}
			if err != nil {
				return err
			}
		}
		if !more {
			return nil
		}
		return tx.Model(&endpoint).Update("delivered_milli", s.Now().UnixMilli()).Error
	})
	return more && err == nil, err
}

// claim holds the deliveries that have been due longest. Nodes take turns by the endpoint's lock.
func (s *Webhooks) claim(ctx context.Context, id int64) (endpoint Endpoint, claimed []Delivery, err error) {
	err = s.Store.Write(ctx, func(tx *gorm.DB) error {
		claimed = nil
		if found := db.ForUpdate(tx).Limit(1).Find(&endpoint, "id = ? AND off = ''", id); found.Error != nil || found.RowsAffected == 0 {
			return found.Error
		}
		now := s.Now()
		if err := logOf(tx, id).Where("due_milli <= ?", now.UnixMilli()).Order("due_milli, id").Limit(sendsAtOnce).Find(&claimed).Error; err != nil || len(claimed) == 0 {
			return err
		}
		until, ids := now.Add(hold).UnixMilli(), make([]int64, len(claimed))
		for i := range claimed {
			ids[i], claimed[i].DueMilli = claimed[i].ID, &until
		}
		return tx.Model(&Delivery{}).Where("id IN ?", ids).Update("due_milli", until).Error
	})
	return endpoint, claimed, err
}

// record changes nothing if the hold was lost, to another node or to a resend.
func (s *Webhooks) record(tx *gorm.DB, endpoint Endpoint, delivery Delivery, attempt Attempt) (err error) {
	held, schedule := delivery.DueMilli, Schedule()
	delivery.Attempts = append(delivery.Attempts[max(0, len(delivery.Attempts)+1-keptAttempts):len(delivery.Attempts):len(delivery.Attempts)], attempt)
	delivery.DueMilli = nil
	switch {
	case attempt.Succeeded():
		delivery.State = Delivered
	case attempt.Status == http.StatusGone:
		delivery.State, err = Failed, s.turnOff(tx, endpoint, Gone)
	case delivery.Failures >= int64(len(schedule)):
		if delivery.State = Failed; endpoint.DeliveredMilli < delivery.CreatedMilli {
			err = s.turnOff(tx, endpoint, Failing)
		}
	default:
		wait := schedule[delivery.Failures]
		wait = max(wait+rand.N(wait/10), min(attempt.retryAfter, schedule[len(schedule)-1]))
		delivery.DueMilli = new(s.Now().Add(wait).UnixMilli())
		delivery.Failures++
	}
	return errors.Join(err, tx.Model(&delivery).Where("due_milli = ?", held).Select("state", "due_milli", "failures", "attempts").Updates(&delivery).Error)
}
