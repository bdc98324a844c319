package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/db/migrations"
	"waggle/models/catalog"
	"waggle/models/people"
)

// Restore fills an empty store from a file, and migrates it to this program's format. It checks the whole file
// before it opens the store. No node opens a store whose restore broke off, and the next restore starts it afresh.
func Restore(ctx context.Context, file io.ReaderAt, size int64, into db.Config) (restored Summary, err error) {
	source, err := open(file, size)
	if err != nil {
		return restored, fmt.Errorf("cannot use the backup: %w", err)
	}
	into.Unmigrated = true
	store, err := db.Open(ctx, into)
	if err != nil {
		return restored, err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	if err := store.Write(ctx, claim); err != nil {
		return restored, err
	}
	if err := store.MigrateTo(ctx, source.Format); err != nil {
		return restored, err
	}
	previous := ""
	restored.head = source.head
	err = source.eachPage(func(each page) error {
		restored.count(each, previous)
		previous = each.Table
		if err := store.Write(ctx, each.insert); err != nil {
			return fmt.Errorf("table %s: %w", each.Table, err)
		}
		return nil
	})
	if err == nil {
		err = store.MigrateTo(ctx, migrations.Latest())
	}
	if err != nil {
		return restored, err
	}
	return restored, store.Write(ctx, func(tx *gorm.DB) error {
		if err := errors.Join(people.ForgetIndexes(tx), catalog.ForgetIndexes(tx)); err != nil {
			return err
		}
		return tx.Exec("DROP TABLE " + db.UnfinishedTable).Error
	})
}

// claim marks an empty store as being restored, or empties one that was.
func claim(tx *gorm.DB) error {
	tables, err := allTables(tx)
	switch {
	case err != nil:
		return err
	case len(tables) == 0:
		return tx.Exec("CREATE TABLE " + db.UnfinishedTable + " (id INTEGER PRIMARY KEY)").Error
	case !slices.Contains(tables, db.UnfinishedTable):
		return errors.New("the store is not empty: restore into a new folder, or a new database that no node has started on")
	}
	for _, table := range tables {
		if table != db.UnfinishedTable {
			err = errors.Join(err, tx.Exec("DROP TABLE "+quote(table)).Error)
		}
	}
	return err
}

func (p page) insert(tx *gorm.DB) error {
	blobs, err := blobColumns(tx, p)
	if err != nil {
		return err
	}
	values := make([]any, 0, len(p.Rows)*len(p.Columns))
	for _, row := range p.Rows {
		for i, value := range row {
			if text, isText := value.(string); isText && blobs[i] {
				value = []byte(text)
			}
			values = append(values, value)
		}
	}
	head := "INSERT INTO " + quote(p.Table) + " (" + columnList(p) + ") VALUES "
	oneRow := ",(?" + strings.Repeat(",?", len(p.Columns)-1) + ")"
	for some := range slices.Chunk(values, max(1, db.MaxValues(tx)/len(p.Columns))*len(p.Columns)) {
		if _, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, head+strings.Repeat(oneRow, len(some)/len(p.Columns))[1:], some...); err != nil {
			return err
		}
	}
	if p.NextID == 0 {
		return nil
	}
	return setNextID(tx, p.Table, p.NextID)
}
