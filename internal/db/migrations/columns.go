package migrations

import (
	"strconv"

	"gorm.io/gorm"
	"gorm.io/gorm/schema"
)

// createTable makes the table and its indexes where they are missing. Index names are
// shared by all tables in SQLite, so name each after its table.
func createTable(store *gorm.DB, name string, columns any) error {
	if store.Name() == "mysql" {
		// A database may default to latin1.
		store = store.Set("gorm:table_options", " ENGINE=InnoDB DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_general_ci")
	}
	return store.Table(name).AutoMigrate(columns)
}

type table struct {
	name    string
	columns any
}

func createTables(store *gorm.DB, tables ...table) error {
	for _, each := range tables {
		if err := createTable(store, each.name, each.columns); err != nil {
			return err
		}
	}
	return nil
}

// exact is text that is compared byte for byte: ids, keys and codes. MySQL's collations
// would treat "Ab", "ab" and "ab " as equal. Its size tag counts bytes.
type exact string

func (exact) GormDBDataType(store *gorm.DB, column *schema.Field) string {
	if store.Name() == "mysql" {
		return "varbinary(" + strconv.Itoa(column.Size) + ")"
	}
	return "text"
}

// clustered makes SQLite keep rows in their primary key's tree, as MySQL always does, and not in a second one.
func clustered(store *gorm.DB) *gorm.DB {
	return store.Set("gorm:table_options", " WITHOUT ROWID").Session(&gorm.Session{})
}
