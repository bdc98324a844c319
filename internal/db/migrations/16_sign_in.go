package migrations

import "gorm.io/gorm"

func signIn(*gorm.DB) error { return nil }
