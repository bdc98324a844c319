package migrations

import "gorm.io/gorm"

func results(*gorm.DB) error { return nil }
