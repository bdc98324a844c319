package migrations

import "gorm.io/gorm"

func jobs(store *gorm.DB) error {
	return createTables(store)
}
