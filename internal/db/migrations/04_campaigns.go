package migrations

import "gorm.io/gorm"

func campaigns(store *gorm.DB) error {
	return createTables(store)
}
