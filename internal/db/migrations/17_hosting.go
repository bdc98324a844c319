package migrations

import "gorm.io/gorm"

func hosting(*gorm.DB) error { return nil }
