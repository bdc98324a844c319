package migrations

import "gorm.io/gorm"

func delivery(*gorm.DB) error { return nil }
