package migrations

import "gorm.io/gorm"

func identity(store *gorm.DB) error {
	return createTables(store)
}
