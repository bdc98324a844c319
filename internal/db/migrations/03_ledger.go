package migrations

import "gorm.io/gorm"

func ledger(store *gorm.DB) error {
	return createTables(store)
}
