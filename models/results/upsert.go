package results

import (
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

// keysAtOnce is below the thousand at which MariaDB turns a list into a subquery.
func keysAtOnce(tx *gorm.DB) int { return min(db.MaxValues(tx), 900) }

// merging gives a column's new value, when a row has the key of a stored one.
type merging func(stored, given string) string

func adding(stored, given string) string { return stored + " + " + given }
func replacing(_, given string) string   { return given }

// upsert writes rows of the key's values and then the columns'. It runs for every batch of plays, so it spares GORM's reflection.
func upsert(tx *gorm.DB, table string, key, columns []string, merge merging, rows [][]any) error {
	ending, given := " ON CONFLICT ("+strings.Join(key, ", ")+") DO UPDATE SET ", func(column string) string { return "excluded." + column }
	if db.IsMySQL(tx) {
		ending, given = " ON DUPLICATE KEY UPDATE ", func(column string) string { return "VALUES(" + column + ")" }
	}
	updates := make([]string, len(columns))
	for i, column := range columns {
		updates[i] = column + " = " + merge(column, given(column))
	}
	all := slices.Concat(key, columns)
	text := db.Text{MySQL: db.IsMySQL(tx)}
	for some := range slices.Chunk(rows, db.MaxValues(tx)/len(all)) {
		before := "INSERT INTO " + table + " (" + strings.Join(all, ", ") + ") VALUES "
		for _, row := range some {
			text.Add(before)
			text.List(row)
			before = ","
		}
		text.Add(ending + strings.Join(updates, ", "))
		statement, args := text.Take()
		if _, err := tx.Statement.ConnPool.ExecContext(tx.Statement.Context, statement, args...); err != nil {
			return err
		}
	}
	return nil
}
