package migrations

import "gorm.io/gorm"

func media(*gorm.DB) error { return nil }
