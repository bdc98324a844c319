package code

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/heap"
	"waggle/internal/job"
	"waggle/internal/sheet"
)

var errSuperseded = errors.New("another run has taken the import over")

// run is one attempt at an import. Nothing that it writes counts until its last transaction.
type run struct {
	*Lists
	of   Import
	job  *job.Job
	list List
}

func (s *Lists) runImport(ctx context.Context, running *job.Job) error {
	var id int64
	if err := running.Decode(&id); err != nil {
		return err
	}
	this := run{Lists: s, job: running}
	if err := s.store.Read(ctx).Take(&this.of, id).Error; err != nil {
		return db.Found(err)
	}
	if this.of.State == Running {
		select {
		case s.importing <- struct{}{}:
			defer func() { <-s.importing }()
			defer heap.BeFrugal()() // the rows have no pointers, so the extra collections are cheap
		default:
			return job.ErrNotYet
		}
		if err := this.attempt(ctx); err != nil {
			running.Progress(0, 0)
			if fault.Is(err, fault.Invalid) || fault.Is(err, fault.TooLarge) {
				return errors.Join(s.fail(ctx, this.of, err), err)
			}
			return err
		}
	}
	running.Progress(this.of.Accepted, this.of.Rejected)
	if this.of.State == Failed { // its node died before the job heard of it
		return this.of.fault()
	}
	return s.dropPieces(ctx, filesTable, id)
}

func (r *run) attempt(ctx context.Context) error {
	if err := r.claim(ctx); err != nil {
		return err
	}
	rows, err := r.read(ctx)
	if err != nil {
		return err
	}
	err = walk(r.store.Read(ctx), r.list.ID, 0, r.list.Total, func(_ int64, codes []string) error {
		for _, code := range codes {
			rows.rejectListed(code)
		}
		return nil
	})
	if err != nil {
		return err
	}
	if r.job.Progress(rows.counts()); r.list.Total+rows.accepted > MaxCodes {
		return fault.New(fault.TooLarge, "code.error.listFull", "limit", MaxCodes)
	}
	if err := r.stage(ctx, rows); err != nil {
		return err
	}
	done := r.of
	done.State = Done
	done.Accepted, done.Rejected = rows.counts()
	err = r.write(ctx, func(tx *gorm.DB) error {
		if err := errors.Join(tx.Save(&done).Error, tx.Model(&List{ID: r.list.ID}).Update("writer", "").Error); err != nil {
			return err
		}
		return r.resize(tx, r.list, func(int64) int64 { return r.list.Total + done.Accepted })
	})
	if err == nil {
		r.of = done
	}
	return err
}

// claim makes this run the list's one writer, and clears what an earlier one left. A list's imports go in the order of their jobs.
func (r *run) claim(ctx context.Context) error {
	err := r.store.Write(ctx, func(tx *gorm.DB) (err error) {
		if r.list, err = lockList(tx, r.of.ListID); err != nil {
			return err
		}
		var first Import
		if err := tx.Where("list_id = ? AND state = ?", r.list.ID, Running).Order("job_id").Limit(1).Find(&first).Error; err != nil {
			return err
		}
		if first.ID != r.of.ID {
			return job.ErrNotYet
		}
		r.list.Writer = rand.Text()
		return errors.Join(
			tx.Model(&r.list).Update("writer", r.list.Writer).Error, cutPages(tx, r.list.ID, r.list.Total),
			tx.Table(rejectionsTable).Where("import_id = ?", r.of.ID).Delete(&piece{}).Error,
		)
	})
	return err
}

// write refuses a run that was paused, and woke beside its successor.
func (r *run) write(ctx context.Context, change func(tx *gorm.DB) error) error {
	return r.store.Write(ctx, func(tx *gorm.DB) error {
		var list List
		if err := db.ForUpdate(tx).Take(&list, r.list.ID).Error; err != nil {
			return err
		}
		if list.Writer != r.list.Writer {
			return errSuperseded
		}
		return change(tx)
	})
}

func (r *run) read(ctx context.Context) (*rowSet, error) {
	content, err := r.content(ctx, r.of)
	if err != nil {
		return nil, err
	}
	r.of.Expected = sheet.EstimateRows(content)
	if err := r.write(ctx, func(tx *gorm.DB) error { return tx.Model(&r.of).Update("expected", r.of.Expected).Error }); err != nil {
		return nil, err
	}
	sample, err := sheet.Peek(content, r.of.Encoding)
	if err != nil {
		return nil, err
	}
	found, err := locate(sample, r.of.Column)
	if err != nil {
		return nil, err
	}
	rows := newRowSet(r.of.Expected)
	for row, err := range sheet.ReadBytes(content, sheet.Options{Columns: []sheet.Column{found.column}, Encoding: r.of.Encoding}) {
		if err != nil {
			return nil, err
		}
		if rows.add(row, found.objection(row)); len(rows.rows)%1000 == 0 {
			if r.job.Progress(rows.counts()); ctx.Err() != nil {
				return nil, ctx.Err()
			}
		}
	}
	if len(rows.rows) == 0 {
		return nil, fault.New(fault.Invalid, "code.error.noRows")
	}
	return rows, nil
}

func (r *run) stage(ctx context.Context, rows *rowSet) error {
	pages := pager{list: r.list.ID, next: r.list.Total, save: func(full []page) error {
		return r.write(ctx, func(tx *gorm.DB) error { return tx.Create(full).Error })
	}}
	var rejections []Rejection
	for i, row := range rows.rows {
		if row.reason == 0 {
			if err := pages.add(rows.value(i)); err != nil {
				return err
			}
		} else {
			rejections = append(rejections, rows.rejection(i))
		}
		if len(rejections) == rejectionsInPiece || i == len(rows.rows)-1 && len(rejections) > 0 {
			content, err := json.Marshal(rejections)
			if err == nil {
				err = r.write(ctx, func(tx *gorm.DB) error {
					return tx.Table(rejectionsTable).Create(&piece{r.of.ID, int64(i), content}).Error
				})
			}
			if rejections = rejections[:0]; err != nil {
				return err
			}
		}
	}
	return pages.flush()
}
