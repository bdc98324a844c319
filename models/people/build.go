package people

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/models/identity"
)

const (
	buildJob = "people.build"
	// queueLock is no workspace. Its state's row is what builds lock to take their turns.
	queueLock = -1
)

var errOvertaken = errors.New("another node has taken the build over")

// nextBuild is the one under way, or else the most urgent. A workspace's own keep their order, or an old file could replace a new one.
func nextBuild(waiting []snapshotRow) (next snapshotRow) {
	seen := map[int64]bool{}
	for _, row := range slices.SortedFunc(slices.Values(waiting), func(a, b snapshotRow) int { return cmp.Compare(a.JobID, b.JobID) }) {
		if row.Stage == Building {
			return row
		}
		if !seen[row.WorkspaceID] && (next.ID == 0 || row.Urgency > next.Urgency) {
			next = row
		}
		seen[row.WorkspaceID] = true
	}
	return next
}

func waitingBuilds(tx *gorm.DB) (waiting []snapshotRow, err error) {
	err = tx.Where("stage IN ? AND job_id > 0", []Stage{Queued, Building}).Find(&waiting).Error
	return waiting, err
}

// takeTurn gives no row for a build that has already ended.
func (s *People) takeTurn(ctx context.Context, id int64) (row snapshotRow, err error) {
	err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return withState(tx, queueLock, func(*state) error {
			waiting, err := waitingBuilds(tx)
			if row = (snapshotRow{}); err != nil || !slices.ContainsFunc(waiting, func(each snapshotRow) bool { return each.ID == id }) {
				return err
			}
			if row = nextBuild(waiting); row.ID != id {
				return job.ErrNotYet
			}
			row.Stage, row.Attempt = Building, row.Attempt+1
			return tx.Save(&row).Error
		})
	})
	return row, err
}

func (s *People) runBuild(ctx context.Context, j *job.Job) error {
	var id int64
	if err := j.Decode(&id); err != nil {
		return err
	}
	row, err := s.takeTurn(ctx, id)
	if err != nil || row.ID == 0 {
		return err
	}
	var content []byte
	if !row.Reindex {
		content, err = s.fileOf(ctx, &row)
	}
	if err == nil {
		err = s.build(ctx, &row, content, func(people int64) { j.Progress(people, 0) })
	}
	if code := fault.CodeOf(err); err != nil && ctx.Err() == nil && (code != fault.Internal && !code.IsTransient() || j.Attempt >= job.MaxAttempts) {
		j.Progress(0, 0)
		return errors.Join(err, s.fail(ctx, &row, err))
	}
	return err
}

// ImportNow builds a snapshot in the caller's goroutine, outside the queue. It is for the small files of the demo and of tests.
func (s *People) ImportNow(ctx context.Context, actor identity.Actor, content []byte, options ImportOptions) (Snapshot, error) {
	row, err := s.addSnapshot(ctx, actor, snapshotRow{Stage: Building, File: "people.csv", Options: options})
	if err != nil {
		return Snapshot{}, err
	}
	if err = s.build(ctx, &row, content, func(int64) {}); err != nil {
		err = errors.Join(err, s.fail(ctx, &row, err))
	}
	return row.public(ctx), err
}

// hold fails unless the build is still this holder's.
func (r *snapshotRow) hold(tx *gorm.DB) error {
	var held snapshotRow
	err := db.ForUpdate(tx).Select("id").Where("id = ? AND attempt = ? AND stage IN ?", r.ID, r.Attempt, []Stage{Queued, Building}).Find(&held).Error
	if err == nil && held.ID == 0 {
		return errOvertaken
	}
	return err
}

func (s *People) fail(ctx context.Context, row *snapshotRow, cause error) error {
	err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		if err := row.hold(tx); err != nil {
			return err
		} else if row.Reindex {
			return tx.Delete(row).Error
		}
		row.Stage, row.People, row.Features = Failed, 0, []Column{}
		for _, lang := range i18n.Langs() {
			row.Reasons[lang] = fault.Explain(cause, lang)
		}
		return tx.Model(row).Select("stage", "people", "features", "reasons").Updates(row).Error
	})
	if err != nil {
		return err
	}
	return s.dropParts(ctx, &chunkRow{}, row.ID)
}

// build writes the snapshot beside the live one, and then switches. Until that one transaction, no query can see any of it.
func (s *People) build(ctx context.Context, row *snapshotRow, content []byte, progress func(people int64)) error {
	began, h := time.Now(), s.handleOf(row.WorkspaceID)
	built := *row
	if !row.Reindex {
		if err := s.writeChunks(ctx, &built, content, progress); err != nil {
			return err
		}
	}
	v, err := s.describe(ctx, row.WorkspaceID, nil)
	if err == nil && !row.Reindex {
		v.SnapshotID = row.ID
		err = errors.Join(v.show(built), s.on.Store.Write(ctx, func(tx *gorm.DB) error { return scrubErased(tx, &built, row.SinceSeq) }))
	}
	var index string
	if err == nil && s.on.Search != nil && (!row.Reindex || v.SearchEdition != v.Edition) {
		index, err = s.buildIndex(ctx, v)
	}
	if err != nil {
		return err
	}
	built.TookMilli = time.Since(began).Milliseconds()
	h.buildMicros.Add(time.Since(began).Microseconds())
	var replaced int64
	if err := s.change(ctx, row.WorkspaceID, func(tx *gorm.DB, at *state) error {
		replaced = at.SnapshotID
		return switchTo(tx, at, &built, v, index)
	}); err != nil || row.Reindex {
		return err
	}
	*row = built
	// The import has succeeded. Tidy and the next query make up for what fails from here on.
	if err := errors.Join(s.Warm(ctx, row.WorkspaceID), s.dropParts(ctx, &pieceRow{}, row.ID), s.dropParts(ctx, &chunkRow{}, replaced)); err != nil {
		s.on.Log.Warn("a new snapshot is live, but the work after it failed", "error", err)
	}
	return nil
}

// switchTo takes the view for which index, if any, was built.
func switchTo(tx *gorm.DB, at *state, row *snapshotRow, v *view, index string) error {
	if err := row.hold(tx); err != nil {
		return err
	}
	stillRight := at.Edition == v.Edition
	if !row.Reindex {
		at.SnapshotID, at.Edition = row.ID, at.Edition+1
	}
	if index != "" {
		if at.SearchIndex, at.SearchSeq, at.SearchEdition = index, v.Seq, 0; stillRight {
			at.SearchEdition = at.Edition
		}
	}
	if row.Reindex {
		return tx.Delete(row).Error
	}
	row.Stage = Live
	if err := scrubErased(tx, row, v.Seq); err != nil {
		return err
	}
	return errors.Join(tx.Model(&snapshotRow{}).Where("workspace_id = ? AND stage = ?", row.WorkspaceID, Live).Update("stage", Replaced).Error, tx.Save(row).Error)
}

func (s *People) writeChunks(ctx context.Context, row *snapshotRow, content []byte, progress func(people int64)) error {
	r, err := newReading(content, row.Options, row.Zone)
	if err != nil {
		return err
	} else if err := s.dropParts(ctx, &chunkRow{}, row.ID); err != nil { // those of an earlier attempt
		return err
	}
	live, err := s.describe(ctx, row.WorkspaceID, nil)
	if err != nil {
		return err
	}
	for _, each := range r.surveys {
		if column, err := live.column(each.name, ""); err == nil {
			each.was = column.Kind
		}
	}
	row.Estimate, row.Chunks, row.Bytes = r.table.Estimate, 0, 0
	row.Features, err = r.all(func(encoded [][]byte) error {
		for _, each := range encoded {
			row.Bytes += int64(len(each))
		}
		if row.People = int64(r.ids.size()); row.Bytes > maxSnapshotBytes {
			return fault.New(fault.TooLarge, "sheet.tableTooLargeUnpacked", "limit", maxSnapshotBytes>>20)
		}
		err := s.on.Store.Write(ctx, func(tx *gorm.DB) error {
			err := row.hold(tx)
			for place := 0; place < len(encoded) && err == nil; place++ {
				err = tx.Create(&chunkRow{row.ID, row.Chunks, place, encoded[place]}).Error
			}
			if err != nil {
				return err
			}
			return tx.Model(row).Select("people", "estimate").Updates(row).Error
		})
		row.Chunks++
		progress(row.People)
		return err
	})
	return err
}
