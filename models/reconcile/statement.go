package reconcile

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/excerpt"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/sheet"
	"waggle/models/identity"
)

const (
	// MaxRows bounds each side of a comparison.
	MaxRows = 1_000_000
	// MaxStatements bounds a workspace's.
	MaxStatements = 100
	pieceBytes    = 1 << 20
)

// Statement is a partner's file, as it was uploaded.
type Statement struct {
	ID, WorkspaceID      int64
	Slug, File           string
	KeyColumn, Encoding  string
	Header               []string `gorm:"serializer:json"`
	RowCount, AddedMilli int64
}

// TableName is GORM's hook.
func (Statement) TableName() string { return "partner_statements" }

// Source is its key in a comparison.
func (s Statement) Source() string { return statementMark + s.Slug }

type piece struct {
	StatementID, Number int64
	Content             []byte
}

func (piece) TableName() string { return "partner_statement_pieces" }

// Upload goes with a statement's file.
type Upload struct {
	Name      string `json:"name" field:"required,slug" doc:"A file under a name that is taken replaces the earlier one."`
	KeyColumn string `json:"keyColumn" field:"max=200" doc:"A header by which to find the header row, and rows of totals. The first column by default."`
	Encoding  string `json:"encoding" field:"max=32,hidden"`
}

// UploadSchema describes Upload.
func UploadSchema() field.Typed[Upload] { return field.For[Upload]("partnerStatement") }

// Statements lists a workspace's, by name.
func (s *Reconciler) Statements(ctx context.Context, workspace int64) (found []Statement, err error) {
	err = s.store.Read(ctx).Order("slug").Find(&found, "workspace_id = ?", workspace).Error
	return found, err
}

// AddStatement reads an Upload and the whole file before it stores anything, and starts the comparisons that use it.
func (s *Reconciler) AddStatement(ctx context.Context, actor identity.Actor, input *doc.Node, fileName string, file io.Reader) (Statement, error) {
	upload, err := UploadSchema().Read(input, field.Scope{})
	if err != nil {
		return Statement{}, err
	}
	content, err := io.ReadAll(file)
	if err != nil {
		return Statement{}, err
	}
	added := Statement{WorkspaceID: actor.Workspace.ID, Slug: upload.Name, File: excerpt.Of(fileName, 200), KeyColumn: upload.KeyColumn, Encoding: upload.Encoding, AddedMilli: s.now().UnixMilli()}
	if err := added.survey(content); err != nil {
		return added, err
	}
	own, err := s.comparisons(ctx, actor.Workspace.ID)
	if err != nil {
		return added, err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) error {
		err := added.store(tx, content)
		for _, check := range own {
			if source := added.Source(); err == nil && (check.Comparison.Left == source || check.Comparison.Right == source) {
				_, err = s.start(tx, actor.Workspace.ID, check.Key)
			}
		}
		return errors.Join(err, actor.Record(tx, "partnerStatement.added", added.Slug, nil, map[string]any{"file": added.File, "rows": added.RowCount}))
	})
	return added, err
}

func (s *Statement) survey(content []byte) error {
	table, err := sheet.OpenTable(content, s.KeyColumn, s.Encoding)
	if err != nil {
		return err
	}
	s.Header = table.Header
	for _, err := range table.Rows {
		if s.RowCount++; err != nil {
			return err
		} else if s.RowCount > MaxRows {
			return fault.New(fault.TooLarge, "comparison.error.tooLong", "source", s.Slug, "limit", MaxRows)
		}
	}
	return nil
}

func (s *Statement) store(tx *gorm.DB, content []byte) error {
	var others int64
	err := errors.Join(deleteStatements(tx, "workspace_id = ? AND slug = ?", s.WorkspaceID, s.Slug), tx.Model(&Statement{}).Where("workspace_id = ?", s.WorkspaceID).Count(&others).Error)
	if err == nil && others >= MaxStatements {
		err = fault.InField("name", "field.error.tooManyItems", "limit", MaxStatements)
	}
	if s.ID = 0; err == nil {
		err = tx.Create(s).Error
	}
	for number, some := range slices.Collect(slices.Chunk(content, pieceBytes)) {
		if err == nil {
			err = tx.Create(&piece{s.ID, int64(number), some}).Error
		}
	}
	return err
}

func deleteStatements(tx *gorm.DB, where string, args ...any) error {
	var ids []int64
	if err := tx.Model(&Statement{}).Where(where, args...).Pluck("id", &ids).Error; err != nil || len(ids) == 0 {
		return err
	}
	return errors.Join(tx.Where("statement_id IN ?", ids).Delete(&piece{}).Error, tx.Delete(&Statement{}, ids).Error)
}

// DeleteStatement leaves the comparisons that use it, for the next file of its name.
func (s *Reconciler) DeleteStatement(ctx context.Context, actor identity.Actor, slug string) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		var found Statement
		if err := tx.Take(&found, "workspace_id = ? AND slug = ?", actor.Workspace.ID, slug).Error; err != nil {
			return db.Found(err)
		}
		return errors.Join(deleteStatements(tx, "id = ?", found.ID), actor.Record(tx, "partnerStatement.deleted", slug, map[string]string{"file": found.File}, nil))
	})
}

func (s Statement) eachRow(tx *gorm.DB, _ scope, visit func(record) error) error {
	var pieces [][]byte
	if err := tx.Model(&piece{}).Where("statement_id = ?", s.ID).Order("number").Pluck("content", &pieces).Error; err != nil {
		return err
	}
	table, err := sheet.OpenTable(bytes.Join(pieces, nil), s.KeyColumn, s.Encoding)
	if err != nil {
		return err
	}
	for row, err := range table.Rows {
		if err == nil {
			err = visit(record{row.Cells, row.Line, row.Fault})
		}
		if err != nil {
			return err
		}
	}
	return nil
}
