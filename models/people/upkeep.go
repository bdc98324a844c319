package people

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/fault"
	"waggle/internal/job"
)

const (
	// bookEvery is how often a node adds what it has spent to the workspaces' usage.
	bookEvery = 10 * time.Second
	// keptFiles is how long a draft's or a failed import's file is kept.
	keptFiles = day
	// keptLists is how long a list with no key is left alone: one that is being written, or that a node may still be reading.
	keptLists = time.Hour
	// keptErasures outlasts any file that was uploaded before them.
	keptErasures = 30 * day
	keptHistory  = 90 * day
	deleteRows   = 2000
)

// Run keeps this node's warm indexes up to date and releases the idle ones, until ctx ends.
func (s *People) Run(ctx context.Context) {
	for follow, book := time.Tick(followEvery), time.Tick(bookEvery); ; {
		select {
		case <-follow:
			for _, h := range s.allHandles() {
				if h.view.Load() != nil {
					s.refresh(h) // a failure shows in the queries that need it
				}
			}
		case <-book:
			if err := s.Settle(ctx); err != nil && ctx.Err() == nil {
				s.on.Log.Warn("the usage of people's indexes was not stored", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

func (s *People) allHandles() []*handle {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.handles))
}

// Settle stores what this node has spent on each workspace, and releases its indexes that are idle.
func (s *People) Settle(ctx context.Context) (err error) {
	for _, h := range s.allHandles() {
		if s.on.Now().Sub(time.UnixMilli(h.usedMilli.Load())) > IdleAfter {
			h.release()
		}
		err = errors.Join(err, s.storeUsage(ctx, h))
	}
	return err
}

// release outlasts a refresh that is under way, which would put the view back.
func (h *handle) release() {
	h.mu.Lock()
	running := h.running
	h.mu.Unlock()
	if running != nil {
		select {
		case <-running.done:
		case <-time.After(followEvery):
		}
	}
	h.view.Store(nil)
}

func (s *People) storeUsage(ctx context.Context, h *handle) error {
	spent := usageRow{h.workspace, s.on.Now().UTC().Format(time.DateOnly), h.queries.Swap(0), h.queryMicros.Swap(0), h.buildMicros.Swap(0)}
	if spent.Queries+spent.BuildMicros == 0 {
		return nil
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		add := clause.OnConflict{Columns: []clause.Column{{Name: "workspace_id"}, {Name: "day"}}, DoUpdates: clause.Assignments(map[string]any{
			"queries": gorm.Expr("queries + ?", spent.Queries), "query_micros": gorm.Expr("query_micros + ?", spent.QueryMicros),
			"build_micros": gorm.Expr("build_micros + ?", spent.BuildMicros),
		})}
		used := h.usedMilli.Load()
		return errors.Join(
			tx.Model(&state{}).Where("workspace_id = ? AND used_milli < ?", h.workspace, used).Update("used_milli", used).Error,
			tx.Clauses(add).Create(&spent).Error,
		)
	})
}

// Tidy deletes what has had its time: events, files, replaced snapshots and lists. One node runs it at a time.
func (s *People) Tidy(ctx context.Context) error {
	var states []state
	if err := s.on.Store.Read(ctx).Where("workspace_id <> ?", queueLock).Find(&states).Error; err != nil || len(states) == 0 {
		return err
	}
	now := s.on.Now()
	err := errors.Join(s.endLostBuilds(ctx), s.dropSnapshots(ctx), s.dropLists(ctx))
	for _, at := range states {
		pruned, failure := s.pruneEvents(ctx, at)
		if err = errors.Join(err, failure); s.on.Search != nil && at.SearchIndex != "" {
			err = errors.Join(err, s.tidyIndex(ctx, at, pruned))
		}
	}
	return errors.Join(err, s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(
			tx.Where("at_milli < ? AND NOT EXISTS (SELECT 1 FROM people_states s WHERE s.workspace_id = people_erasures.workspace_id AND s.search_index <> '' AND s.search_seq < people_erasures.seq)",
				now.Add(-keptErasures).UnixMilli()).Delete(&erasure{}).Error,
			tx.Where("day < ?", now.Add(-keptHistory).UTC().Format(time.DateOnly)).Delete(&usageRow{}).Error,
			tx.Where("stage = ? AND added_milli < ?", Draft, now.Add(-keptFiles).UnixMilli()).Delete(&snapshotRow{}).Error,
			tx.Where("stage IN ? AND added_milli < ?", []Stage{Failed, Replaced}, now.Add(-keptHistory).UnixMilli()).Delete(&snapshotRow{}).Error,
		)
	}))
}

// endLostBuilds frees the queue of a build whose job gave up without being able to say so.
func (s *People) endLostBuilds(ctx context.Context) error {
	waiting, err := waitingBuilds(s.on.Store.Read(ctx))
	for _, row := range waiting {
		status, unread := s.on.Jobs.Get(ctx, row.WorkspaceID, row.JobID)
		if fault.Is(unread, fault.NotFound) || unread == nil && status.State == job.Failed {
			err = errors.Join(err, s.fail(ctx, &row, fault.Of(fault.Internal)))
		}
	}
	return err
}

func (s *People) dropSnapshots(ctx context.Context) (err error) {
	for table, needed := range map[any]*gorm.DB{
		&chunkRow{}: s.on.Store.Read(ctx).Model(&snapshotRow{}).Select("id").Where("stage IN ?", []Stage{Queued, Building, Live}),
		&pieceRow{}: s.on.Store.Read(ctx).Model(&snapshotRow{}).Select("id").Where("stage IN ? OR stage IN ? AND added_milli >= ?",
			[]Stage{Queued, Building}, []Stage{Draft, Failed}, s.on.Now().Add(-keptFiles).UnixMilli()),
	} {
		var unneeded []int64
		err = errors.Join(err, s.on.Store.Read(ctx).Model(table).Where("snapshot_id NOT IN (?)", needed).Distinct().Pluck("snapshot_id", &unneeded).Error)
		for _, id := range unneeded {
			err = errors.Join(err, s.dropParts(ctx, table, id))
		}
	}
	return err
}

func (s *People) dropLists(ctx context.Context) error {
	var old []listRow
	err := s.on.Store.Read(ctx).Where("list_key IS NULL AND added_milli < ?", s.on.Now().Add(-keptLists).UnixMilli()).Find(&old).Error
	for _, list := range old {
		for more := true; more && err == nil; {
			err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
				var some []string
				if err := tx.Table(entriesTable).Where("list_id = ?", list.ID).Order("participant").Limit(deleteRows).Pluck("participant", &some).Error; err != nil {
					return err
				} else if more = len(some) > 0; !more {
					return tx.Delete(&list).Error
				}
				return tx.Exec("DELETE FROM "+entriesTable+" WHERE list_id = ? AND participant <= ?", list.ID, some[len(some)-1]).Error
			})
		}
	}
	return err
}

func (s *People) pruneEvents(ctx context.Context, at state) (pruned bool, err error) {
	for {
		var old []int64
		err := s.on.Store.Read(ctx).Model(&eventRow{}).Where("workspace_id = ? AND at_milli < ?", at.WorkspaceID, at.cutoff(s.on.Now())).
			Order("at_milli").Limit(valuesAtOnce).Pluck("seq", &old).Error
		if err != nil || len(old) == 0 {
			return pruned, err
		}
		if err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
			return tx.Where("workspace_id = ? AND seq IN ?", at.WorkspaceID, old).Delete(&eventRow{}).Error
		}); err != nil {
			return pruned, err
		}
		pruned = true
	}
}
