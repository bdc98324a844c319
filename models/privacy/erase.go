package privacy

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
)

const (
	// attempts bounds how often an erasure starts again because the participant has just played.
	attempts  = 4
	idsAtOnce = 500
)

// Erasure is one that has committed.
type Erasure struct {
	Alias string `json:"alias" doc:"The random id under which the books now know the participant. Nothing links it to the old one."`
}

// Erase deletes what is personal, and gives what the books need to a random alias. It is a Conflict while
// something is owed to the participant that needs their details. After any other error, call it again.
func (s *Privacy) Erase(ctx context.Context, actor identity.Actor, who identity.Participant) (Erasure, error) {
	subject, err := s.subject(ctx, actor.Workspace.ID, who)
	if err != nil {
		return Erasure{}, err
	}
	subject.Alias = identity.Participant{ID: identity.AliasPrefix + strings.ToLower(rand.Text()[:16]), Guest: who.Guest}
	if err := s.refuseIfOwed(s.on.Store.Read(ctx), subject); err != nil {
		return Erasure{}, err
	}
	books := &ledger.Renaming{Workspace: subject.Workspace, From: subject.Holder(subject.Workspace), To: subject.Alias.Holder(subject.Workspace)}
	for attempt := 1; ; attempt++ {
		err = s.attempt(ctx, actor, subject, books)
		if attempt == attempts || !fault.Is(err, fault.Busy) && !ledger.MayPass(err) {
			return Erasure{subject.Alias.ID}, err
		}
	}
}

func (s *Privacy) refuseIfOwed(tx *gorm.DB, subject identity.Subject) (refusal error) {
	for _, each := range s.records {
		if each.Owed == "" {
			continue
		}
		var owed int64
		if err := find(tx, each, subject).Where(each.Owed).Count(&owed).Error; err != nil {
			return err
		}
		if owed > 0 {
			refusal = errors.Join(refusal, fault.New(fault.Conflict, each.Why, "count", owed))
		}
	}
	return refusal
}

// attempt surveys the books first, so that a play at any later moment makes it Busy.
func (s *Privacy) attempt(ctx context.Context, actor identity.Actor, subject identity.Subject, books *ledger.Renaming) error {
	read := s.on.Store.Read(ctx)
	if err := books.Survey(read); err != nil {
		return err
	}
	// An event that was still on its way would write their name again.
	if err := s.on.Events.CatchUpAll(ctx); err != nil {
		return err
	}
	for _, each := range s.keepers {
		if err := each.ErasePerson(ctx, subject.Workspace, subject.Participant); err != nil {
			return fmt.Errorf("erasing %s: %w", each.name, err)
		}
	}
	scanned := make([][]int64, len(s.records))
	for i, each := range s.records {
		if each.Scanned {
			if err := find(read, each, subject).Pluck("id", &scanned[i]).Error; err != nil {
				return fmt.Errorf("%s: %w", each.Table, err)
			}
		}
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return books.Apply(tx, identity.JSONPair("participant", subject.ID), identity.JSONPair("participant", subject.Alias.ID), func() error {
			if err := s.refuseIfOwed(tx, subject); err != nil {
				return err
			}
			for i, each := range s.records {
				if err := erase(tx, each, subject, scanned[i]); err != nil {
					return fmt.Errorf("%s: %w", each.Table, err)
				}
			}
			return actor.Record(tx, "participant.erased", subject.Alias.ID, nil, nil)
		})
	})
}

func erase(tx *gorm.DB, records identity.Records, subject identity.Subject, scanned []int64) error {
	change := func(rows *gorm.DB) error {
		if records.Keep == nil {
			return rows.Delete(map[string]any{}).Error
		}
		return rows.Updates(records.Keep(subject)).Error
	}
	if !records.Scanned {
		return change(find(tx, records, subject))
	}
	for some := range slices.Chunk(scanned, idsAtOnce) {
		if err := change(tx.Table(records.Table).Where("id IN ?", some)); err != nil {
			return err
		}
	}
	return nil
}
