package migrations

import "gorm.io/gorm"

func audiences(*gorm.DB) error { return nil }
