package backup

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
)

func allTables(tx *gorm.DB) ([]string, error) {
	tables, err := tx.Migrator().GetTables()
	slices.Sort(tables)
	return slices.DeleteFunc(tables, func(name string) bool { return strings.HasPrefix(name, "sqlite_") }), err
}

// quote suits both dialects.
func quote(name string) string { return "`" + strings.ReplaceAll(name, "`", "``") + "`" }

// MySQL may name a tablespace before the engine.
var autoIncrement = regexp.MustCompile(`\n\).* ENGINE=\w+ AUTO_INCREMENT=(\d+)`)

// nextID reads MySQL's from the table's definition, because information_schema may be a day behind.
func nextID(tx *gorm.DB, table string) (next int64, err error) {
	if !db.IsMySQL(tx) {
		err = tx.Raw("SELECT COALESCE(MAX(seq) + 1, 0) FROM sqlite_sequence WHERE name = ?", table).Scan(&next).Error
		return next, err
	}
	var definition string
	err = tx.Raw("SHOW CREATE TABLE "+quote(table)).Row().Scan(new(string), &definition)
	if found := autoIncrement.FindStringSubmatch(definition); found != nil {
		return strconv.ParseInt(found[1], 10, 64)
	}
	return 0, err
}

func setNextID(tx *gorm.DB, table string, next int64) error {
	if db.IsMySQL(tx) {
		return tx.Exec("ALTER TABLE " + quote(table) + " AUTO_INCREMENT = " + strconv.FormatInt(next, 10)).Error
	}
	return errors.Join(
		tx.Exec("DELETE FROM sqlite_sequence WHERE name = ?", table).Error,
		tx.Exec("INSERT INTO sqlite_sequence (name, seq) VALUES (?, ?)", table, next-1).Error,
	)
}

// blobColumns marks those that take bytes. SQLite would store text in them as text, and never find it equal to bytes.
func blobColumns(tx *gorm.DB, of page) (blobs []bool, err error) {
	rows, err := tx.Raw("SELECT " + columnList(of) + " FROM " + quote(of.Table) + " LIMIT 0").Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	types, err := rows.ColumnTypes()
	for _, each := range types {
		name := strings.ToUpper(each.DatabaseTypeName())
		blobs = append(blobs, strings.HasSuffix(name, "BLOB") || strings.HasSuffix(name, "BINARY"))
	}
	return blobs, errors.Join(err, rows.Err())
}

func columnList(of page) string {
	names := make([]string, len(of.Columns))
	for i, name := range of.Columns {
		names[i] = quote(name)
	}
	return strings.Join(names, ",")
}
