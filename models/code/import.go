package code

import (
	"context"
	"errors"
	"io"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/excerpt"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/sheet"
	"waggle/models/identity"
)

const (
	importJob       = "codes.import"
	filesTable      = "code_files"
	rejectionsTable = "code_rejections"
	pieceBytes      = 256 << 10
	maxFileChars    = 200
	// draftLife is how long a file waits to be confirmed, and ImportLife how long an import and its report are kept.
	draftLife  = 24 * time.Hour
	ImportLife = 90 * 24 * time.Hour
)

// State is how far an import has come. The string "code.import.<state>" names it.
type State string

// A Draft is a file that is stored, and whose import has not been started.
const (
	Draft   State = "draft"
	Running State = "running"
	Done    State = "done"
	Failed  State = "failed"
)

// Reading says how to read a file.
type Reading struct {
	// Column is a header's text or a column letter. When it is empty, the column must be plain from the file.
	Column   string `json:"column" field:"max=200" gorm:"column:code_column"`
	Encoding string `json:"encoding" field:"max=40"`
}

// ReadingSchema describes Reading.
func ReadingSchema() field.Typed[Reading] { return field.For[Reading]("code") }

// Import is one file on its way into a list.
type Import struct {
	ID          int64  `json:"id"`
	WorkspaceID int64  `json:"-"`
	ListID      int64  `json:"-"`
	JobID       int64  `json:"job"`
	State       State  `json:"state"`
	File        string `json:"file"`
	Bytes       int64  `json:"bytes"`
	Reading
	Author string `json:"author"`
	// Expected is about how many rows the file has, once its reading has begun.
	Expected  int64                `json:"-"`
	Accepted  int64                `json:"accepted"`
	Rejected  int64                `json:"rejected"`
	Failure   map[i18n.Lang]string `json:"-" gorm:"serializer:json"`
	CreatedAt time.Time            `json:"createdAt"`
}

// TableName is GORM's hook.
func (Import) TableName() string { return "code_imports" }

// piece is a part of an import's file, or of its report.
type piece struct {
	ImportID, Place int64
	Content         []byte
}

// Upload stores a file as a draft, in SQL so that any node can import it. It creates the list if it is new.
func (s *Lists) Upload(ctx context.Context, actor identity.Actor, name, fileName string, file io.Reader) (Import, error) {
	list, err := s.ensure(ctx, actor, name)
	if err != nil {
		return Import{}, err
	}
	draft := Import{
		WorkspaceID: list.WorkspaceID, ListID: list.ID, State: Draft, File: excerpt.Of(fileName, maxFileChars), Author: actor.Name, CreatedAt: s.now().UTC(),
	}
	if err := s.store.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&draft).Error }); err != nil {
		return draft, err
	}
	for place := int64(0); ; place++ {
		content, err := io.ReadAll(io.LimitReader(file, pieceBytes))
		if err != nil {
			return draft, err
		}
		if len(content) == 0 {
			return draft, s.store.Write(ctx, func(tx *gorm.DB) error { return tx.Model(&draft).Update("bytes", draft.Bytes).Error })
		}
		if draft.Bytes += int64(len(content)); draft.Bytes > sheet.MaxBytes {
			return draft, fault.New(fault.TooLarge, "sheet.tooLarge", "limit", sheet.MaxBytes>>20)
		}
		err = s.store.Write(ctx, func(tx *gorm.DB) error { return tx.Table(filesTable).Create(&piece{draft.ID, place, content}).Error })
		if err != nil {
			return draft, err
		}
	}
}

// Start sets a draft's import going. Asking again changes nothing.
func (s *Lists) Start(ctx context.Context, actor identity.Actor, name string, id int64, reading Reading) (started Import, err error) {
	if err := sheet.CheckEncoding(reading.Encoding); err != nil {
		return started, err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		list, err := find(db.ForUpdate(tx), actor.Workspace.ID, name)
		if err != nil {
			return err
		}
		if started, err = findImport(db.ForUpdate(tx), list, id); err != nil || started.State != Draft {
			return err
		}
		if started.JobID, err = s.jobs.Enqueue(tx, job.Spec{Workspace: list.WorkspaceID, Kind: importJob, Payload: id}); err != nil {
			return err
		}
		started.State, started.Reading = Running, reading
		return errors.Join(tx.Save(&started).Error, actor.Record(tx, "codes.imported", name, nil, map[string]any{"file": started.File, "bytes": started.Bytes}))
	})
	return started, err
}

func findImport(tx *gorm.DB, list List, id int64) (found Import, err error) {
	err = tx.Take(&found, "id = ? AND list_id = ?", id, list.ID).Error
	return found, db.Found(err)
}

// Import is one of the list's imports, with its progress.
func (s *Lists) Import(ctx context.Context, list List, id int64) (Import, error) {
	found, err := findImport(s.store.Read(ctx), list, id)
	if err == nil {
		err = s.addProgress(ctx, &found)
	}
	return found, err
}

// Imports are the list's newest imports that were started.
func (s *Lists) Imports(ctx context.Context, list List, limit int) ([]Import, error) {
	found := []Import{}
	err := s.store.Read(ctx).Where("list_id = ? AND state <> ?", list.ID, Draft).Order("id DESC").Limit(limit).Find(&found).Error
	for i := 0; i < len(found) && err == nil; i++ {
		err = s.addProgress(ctx, &found[i])
	}
	return found, err
}

func (s *Lists) addProgress(ctx context.Context, each *Import) error {
	if each.State != Running {
		return nil
	}
	status, err := s.jobs.Get(ctx, each.WorkspaceID, each.JobID)
	each.Accepted, each.Rejected = status.Accepted, status.Rejected
	return err
}

func (s *Lists) content(ctx context.Context, of Import) ([]byte, error) {
	content := make([]byte, 0, of.Bytes)
	for place := 0; int64(len(content)) < of.Bytes; place++ {
		var next piece
		if err := s.store.Read(ctx).Table(filesTable).Take(&next, "import_id = ? AND place = ?", of.ID, place).Error; err != nil {
			return nil, err
		}
		content = append(content, next.Content...)
	}
	return content, nil
}

// dropPieces deletes a few at a time, so that it never holds the store for long.
func (s *Lists) dropPieces(ctx context.Context, table string, id int64) error {
	for {
		var places []int64
		err := s.store.Read(ctx).Table(table).Where("import_id = ?", id).Limit(8).Pluck("place", &places).Error
		if err != nil || len(places) == 0 {
			return err
		}
		err = s.store.Write(ctx, func(tx *gorm.DB) error {
			return tx.Table(table).Where("import_id = ? AND place IN ?", id, places).Delete(&piece{}).Error
		})
		if err != nil {
			return err
		}
	}
}

// fail ends a running import, and removes what it had written beyond the list's ceiling.
func (s *Lists) fail(ctx context.Context, running Import, why error) error {
	failure := map[i18n.Lang]string{}
	for _, lang := range i18n.Langs() {
		failure[lang] = fault.Explain(why, lang)
	}
	ended := false
	err := s.store.Write(ctx, func(tx *gorm.DB) error {
		list, err := lockList(tx, running.ListID)
		if err != nil {
			return err
		}
		update := tx.Model(&Import{}).Where("id = ? AND state = ?", running.ID, Running).Updates(Import{State: Failed, Failure: failure})
		if ended = update.RowsAffected > 0; update.Error != nil || !ended {
			return update.Error
		}
		return errors.Join(tx.Model(&list).Update("writer", "").Error, cutPages(tx, list.ID, list.Total))
	})
	if err != nil || !ended {
		return err
	}
	return errors.Join(s.dropPieces(ctx, rejectionsTable, running.ID), s.dropPieces(ctx, filesTable, running.ID))
}

func lockList(tx *gorm.DB, id int64) (List, error) {
	found := make([]List, 1)
	if err := db.ForUpdate(tx).Take(&found[0], id).Error; err != nil {
		return List{}, err
	}
	err := count(tx, found)
	return found[0], err
}

// Sweep ends the imports whose job has given up, and deletes old drafts and reports.
func (s *Lists) Sweep(ctx context.Context) error {
	var found []Import
	now := s.now().UTC()
	err := s.store.Read(ctx).Where("state = ? OR state = ? AND created_at < ? OR created_at < ?", Running, Draft, now.Add(-draftLife), now.Add(-ImportLife)).Find(&found).Error
	for _, each := range found {
		if each.State != Running {
			err = errors.Join(err, s.forget(ctx, each))
			continue
		}
		if status, failed := s.jobs.Get(ctx, each.WorkspaceID, each.JobID); status.State == job.Failed || fault.Is(failed, fault.NotFound) {
			err = errors.Join(err, s.fail(ctx, each, fault.Of(fault.Internal)))
		}
	}
	return err
}

func (s *Lists) forget(ctx context.Context, old Import) error {
	if err := errors.Join(s.dropPieces(ctx, filesTable, old.ID), s.dropPieces(ctx, rejectionsTable, old.ID)); err != nil {
		return err
	}
	return s.store.Write(ctx, func(tx *gorm.DB) error { return tx.Delete(&Import{}, "id = ? AND state = ?", old.ID, old.State).Error })
}
