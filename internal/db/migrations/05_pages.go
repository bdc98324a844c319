package migrations

import "gorm.io/gorm"

func pages(store *gorm.DB) error {
	return createTables(store)
}
