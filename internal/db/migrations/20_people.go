package migrations

import "gorm.io/gorm"

func people(*gorm.DB) error { return nil }
