package catalog

import (
	"gorm.io/gorm"

	"waggle/internal/field"
)

// loggedProducts bounds the products that one entry of the audit log lists.
const loggedProducts = 100

// Logged is what the audit log keeps of entries that were sent or decided.
type Logged struct {
	Count     int64           `json:"count"`
	Allowance *bool           `json:"allowance,omitempty"`
	Reason    string          `json:"reason,omitempty"`
	Products  []loggedProduct `json:"products,omitempty"`
}

type loggedProduct struct {
	Name      string      `json:"name"`
	ListPrice field.Money `json:"listPrice"`
	Price     field.Money `json:"price"`
	Status    Status      `json:"status" field:"options=pending|approved|rejected"`
}

// LoggedSchema describes Logged.
func LoggedSchema() field.Typed[Logged] { return field.For[Logged]("entry.logged") }

// list adds the first of the entries that the query finds.
func (l *Logged) list(tx, query *gorm.DB) error {
	entries, err := withProducts(tx, query.Omit("words").Order("id").Limit(loggedProducts))
	for _, each := range entries {
		l.Products = append(l.Products, loggedProduct{each.Product.Title, field.Money(each.ListPrice), field.Money(each.Price), each.Status})
	}
	return err
}
