package migrations

import "gorm.io/gorm"

func pageHistory(*gorm.DB) error { return nil }
