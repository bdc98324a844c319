// Package pricing owns what a cart costs under some offers. It is pure: it reads no store and no clock.
package pricing

import (
	"errors"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// MaxTotal bounds a cart, so that no sum comes near overflow.
const MaxTotal = field.MaxInteger

// Line is some units of one thing. All but its id, price and quantity are there for scopes and shipping to test.
type Line struct {
	ID          string      `json:"id" field:"required,max=128"`
	Name        string      `json:"name,omitempty"`
	UnitPrice   field.Money `json:"unitPrice" field:"required"`
	Quantity    int64       `json:"quantity" field:"min=1,max=100000,default=1"`
	Product     string      `json:"product,omitempty" field:"max=128"`
	Shop        string      `json:"shop,omitempty" field:"max=128"`
	Category    string      `json:"category,omitempty" field:"max=128"`
	Destination string      `json:"destination,omitempty" field:"max=128"`
	Date        field.Date  `json:"date,omitempty" doc:"The first day of travel."`
	Nights      int64       `json:"nights,omitempty" field:"max=366"`
	Shipping    string      `json:"shipping,omitempty" field:"max=64" doc:"A shipping template's key. Without one, the line ships free."`
	Grams       int64       `json:"grams,omitempty" field:"max=100000000" doc:"The weight of one unit."`
	Attributes  *doc.Node   `json:"attributes,omitempty" field:"hidden" doc:"Names of your own, each with a text."`
}

// Total is the line at its list price.
func (l *Line) Total() int64 { return int64(l.UnitPrice) * l.Quantity }

const maxAttributes = 50

// CheckLines finds what is wrong between lines that were read from the list written.
func CheckLines(lines []Line, written *doc.Node) error {
	var faults []error
	var total int64
	seen := make(map[string]bool, len(lines))
	for i := range lines {
		line, at := &lines[i], written.Elements()[i]
		if seen[line.ID] {
			faults = append(faults, at.FaultAt("id", "pricing.error.lineTwice", "id", line.ID))
		}
		if seen[line.ID], total = true, total+line.Total(); total > MaxTotal {
			return at.FaultAt("quantity", "pricing.error.tooDear", "limit", int64(MaxTotal))
		}
		if own := line.Attributes; own != nil && (own.Kind != doc.Map || len(own.Entries()) > maxAttributes) {
			faults = append(faults, own.Fault("pricing.error.attributes", "limit", maxAttributes))
		}
		for _, each := range line.Attributes.Entries() {
			if !each.IsScalar() {
				faults = append(faults, each.Fault("field.error.notScalar"))
			}
		}
	}
	return errors.Join(faults...)
}

// Rules settle the three points on which shops' practice differs.
type Rules struct {
	Thresholds  string `json:"thresholds" field:"options=parallel|sequential,default=parallel" doc:"parallel sees list prices, and sequential what earlier offers left."`
	PercentBase string `json:"percentBase" field:"options=remaining|original,default=remaining" doc:"What a percentage is taken of: remaining or original."`
	Allocation  string `json:"allocation" field:"options=remaining|original,default=remaining" doc:"What an amount is shared out by: remaining or original."`
}

// Cart is all that a price depends on.
type Cart struct {
	Lines []Line
	// Shipping has each line's part of the fee, or is empty.
	Shipping []int64
	// Offers of one level apply in this order. Of two that save the same, the earlier is used.
	Offers []Offer
	// Budgets has what is left of each Offer.Budget.
	Budgets map[string]int64
	Rules   Rules
}
