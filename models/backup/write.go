package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/db/migrations"
)

// A page becomes one transaction, far below MariaDB's default packet of 16 MB.
const (
	pageRows  = 2000
	pageBytes = 1 << 20
)

// Write copies one snapshot of the store, in whichever format it has, while nodes go on serving.
func Write(ctx context.Context, store *db.DB, out io.Writer) (made Summary, err error) {
	err = store.Snapshot(ctx, func(tx *gorm.DB) error {
		tables, err := allTables(tx)
		if err == nil {
			made.Format, err = migrations.Stored(tx)
		}
		switch made.Made = time.Now().UTC(); {
		case err != nil:
			return err
		case made.Format == 0 || slices.Contains(tables, db.UnfinishedTable):
			return errors.New("the database holds no Waggle store")
		}
		own, err := tablesOfFormat(ctx, made.Format)
		if err != nil {
			return err
		}
		return encode(out, func(send func(any) error) error {
			err := send(made.head)
			for i, previous := 0, ""; i < len(own) && err == nil; i++ {
				err = copyTable(tx, own[i], func(each page) error {
					made.count(each, previous)
					previous = each.Table
					return send(each)
				})
			}
			return err
		})
	})
	return made, err
}

// tablesOfFormat leaves out whatever else shares the database, which a restore would have no place for.
func tablesOfFormat(ctx context.Context, format int) (tables []string, err error) {
	if format > migrations.Latest() {
		return nil, fmt.Errorf("the store has format %d from a newer Waggle, and this one knows up to %d", format, migrations.Latest())
	}
	err = db.OnScratch(ctx, db.Config{Unmigrated: true}, func(model *db.DB) error {
		if err := model.MigrateTo(ctx, format); err != nil {
			return err
		}
		tables, err = allTables(model.Read(ctx))
		return err
	})
	return slices.DeleteFunc(tables, migrations.IsOwnTable), err
}

func copyTable(tx *gorm.DB, table string, send func(page) error) error {
	next, err := nextID(tx, table)
	if err != nil {
		return err
	}
	rows, err := tx.Raw("SELECT * FROM " + quote(table)).Rows()
	if err != nil {
		return err
	}
	defer rows.Close()
	current, size := page{Table: table}, 0
	current.Columns, err = rows.Columns()
	into := make([]any, len(current.Columns))
	for err == nil && rows.Next() {
		row := make([]any, len(into))
		for i := range row {
			into[i] = &row[i]
		}
		err = rows.Scan(into...)
		current.Rows, size = append(current.Rows, row), size+asStored(row)
		if err == nil && (len(current.Rows) == pageRows || size >= pageBytes) {
			err = send(current)
			current.Rows, size = current.Rows[:0], 0
		}
	}
	if err = errors.Join(err, rows.Err()); err != nil {
		return fmt.Errorf("table %s: %w", table, err)
	}
	current.NextID = next
	return send(current)
}

// asStored gives the row's values the types of a page, and measures its text.
func asStored(row []any) (size int) {
	for i, value := range row {
		switch value := value.(type) {
		case []byte:
			row[i], size = string(value), size+len(value)
		case string:
			size += len(value)
		case time.Time:
			row[i] = value.UTC()
		}
	}
	return size
}
