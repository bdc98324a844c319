package db

import (
	"context"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// IsMySQL reports which dialect tx speaks.
func IsMySQL(tx *gorm.DB) bool { return tx.Name() == "mysql" }

// ForUpdate locks the rows that the query finds until the transaction ends.
// The embedded store needs no row locks, because it runs one Write at a time.
func ForUpdate(tx *gorm.DB) *gorm.DB {
	return tx.Clauses(clause.Locking{Strength: clause.LockingStrengthUpdate})
}

// Containing keeps the rows in which any of the columns holds text, taken literally.
// Empty text keeps every row.
func Containing(tx *gorm.DB, text string, columns ...string) *gorm.DB {
	if text == "" {
		return tx
	}
	pattern := "%" + strings.NewReplacer("!", "!!", "%", "!%", "_", "!_").Replace(text) + "%"
	conditions := make([]clause.Expression, len(columns))
	for i, column := range columns {
		conditions[i] = gorm.Expr("? LIKE ? ESCAPE '!'", clause.Column{Name: column}, pattern)
	}
	return tx.Where(clause.And(clause.Or(conditions...)))
}

// PhoneSeparators are what people write among a phone number's digits.
const PhoneSeparators = " -+()."

// PhoneEndingIn keeps the rows whose column, less its PhoneSeparators, ends in the digits.
func PhoneEndingIn(tx *gorm.DB, column, digits string) *gorm.DB {
	for _, separator := range PhoneSeparators {
		column = "REPLACE(" + column + ", '" + string(separator) + "', '')"
	}
	return tx.Where(column+" LIKE ?", "%"+digits)
}

// MaxValues is how many suit one INSERT. The SQLite driver's time to bind grows with the square of a statement's parameters.
func MaxValues(tx *gorm.DB) int {
	if IsMySQL(tx) {
		return 8000
	}
	return 250
}

// InSteps has change work on a few rows of the model at a time, until pick finds none, so that it never holds the store for long.
func (d *DB) InSteps(ctx context.Context, model any, pick func() *gorm.DB, change func(some *gorm.DB) error) error {
	for {
		var ids []int64
		if err := pick().Limit(200).Pluck("id", &ids).Error; err != nil || len(ids) == 0 {
			return err
		}
		if err := d.Write(ctx, func(tx *gorm.DB) error { return change(tx.Model(model).Where("id IN ?", ids)) }); err != nil {
			return err
		}
	}
}
