package pricing

import (
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// Scope picks the lines that an offer is for. A line must pass every test that is given.
type Scope struct {
	// Audience is no test of a line. Whoever knows the shopper bars the offer for those outside it.
	Audience       string       `json:"audience,omitempty" field:"ref=audience,open" doc:"The key of a saved audience. Only its members get the offer."`
	Shops          []string     `json:"shops,omitempty" field:"max=5000"`
	Products       []string     `json:"products,omitempty" field:"max=5000"`
	Categories     []string     `json:"categories,omitempty"`
	ExceptProducts []string     `json:"exceptProducts,omitempty" field:"max=1000"`
	Destinations   []string     `json:"destinations,omitempty"`
	TravelFrom     field.Date   `json:"travelFrom,omitempty"`
	TravelUntil    field.Date   `json:"travelUntil,omitempty"`
	BlackoutDays   []field.Date `json:"blackoutDays,omitempty" field:"max=400"`
	MinNights      int64        `json:"minNights,omitempty" field:"max=366"`
	MaxNights      int64        `json:"maxNights,omitempty" field:"max=366"`
	Attributes     []Attribute  `json:"attributes,omitempty" field:"max=20"`
}

// Attribute tests one of a line's own attributes.
type Attribute struct {
	Name   string   `json:"name" field:"required"`
	Values []string `json:"values" field:"required"`
}

// IsEverything reports whether every line passes.
func (s *Scope) IsEverything() bool { return len(s.Shops)+len(s.Products) == 0 && !s.testsMore() }

func (s *Scope) testsMore() bool {
	return len(s.Categories)+len(s.ExceptProducts)+len(s.Destinations)+len(s.Attributes) > 0 || s.MinNights+s.MaxNights > 0 || s.testsDates()
}

func (s *Scope) testsDates() bool {
	return s.TravelFrom != "" || s.TravelUntil != "" || len(s.BlackoutDays) > 0
}

func among(allowed []string, value string) bool {
	return len(allowed) == 0 || slices.Contains(allowed, value)
}

// admits leaves the shops and products to the index.
func (s *Scope) admits(line *Line) bool {
	return among(s.Categories, line.Category) && among(s.Destinations, line.Destination) && !slices.Contains(s.ExceptProducts, line.Product) &&
		line.Nights >= s.MinNights && (s.MaxNights == 0 || line.Nights <= s.MaxNights) && s.admitsDates(line) &&
		!slices.ContainsFunc(s.Attributes, func(test Attribute) bool { return !among(test.Values, line.Attributes.Get(test.Name).Scalar()) })
}

// admitsDates tests every night of a stay. The morning of leaving is not one.
func (s *Scope) admitsDates(line *Line) bool {
	if !s.testsDates() || line.Date == "" {
		return !s.testsDates()
	}
	first, last := line.Date, line.Date.AddDays(int(max(line.Nights-1, 0)))
	return first >= s.TravelFrom && (s.TravelUntil == "" || last <= s.TravelUntil) &&
		!slices.ContainsFunc(s.BlackoutDays, func(day field.Date) bool { return first <= day && day <= last })
}

// index finds lines by shop and product, so that a scope's long list costs one look-up for each entry.
type index struct {
	lines           []Line
	all             []int
	shops, products map[string][]int
}

func indexOf(lines []Line) *index {
	x := &index{lines: lines, all: make([]int, len(lines)), shops: map[string][]int{}, products: make(map[string][]int, len(lines))}
	for i := range lines {
		x.all[i] = i
		x.shops[lines[i].Shop] = append(x.shops[lines[i].Shop], i)
		x.products[lines[i].Product] = append(x.products[lines[i].Product], i)
	}
	return x
}

func lookUp(by map[string][]int, keys []string) (found []int) {
	if len(keys) == 1 {
		return by[keys[0]]
	}
	for _, key := range keys {
		found = append(found, by[key]...)
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// linesFor gives the places of the offer's lines, in order. The result is shared.
func (x *index) linesFor(offer *Offer) []int {
	scope, found := &offer.Scope, x.all
	var shops []int
	if len(scope.Shops) > 0 {
		shops = lookUp(x.shops, scope.Shops)
		found = shops
	}
	if len(scope.Products) > 0 {
		found = lookUp(x.products, scope.Products)
	}
	testsBoth := len(scope.Shops) > 0 && len(scope.Products) > 0
	if !testsBoth && !scope.testsMore() && len(offer.Lines) == 0 {
		return found
	}
	return slices.DeleteFunc(slices.Clone(found), func(i int) bool {
		_, inShop := slices.BinarySearch(shops, i)
		return testsBoth && !inShop || !scope.admits(&x.lines[i]) || !among(offer.Lines, x.lines[i].ID)
	})
}

// Check refuses a scope that no line could pass. It was read from node.
func (s *Scope) Check(node *doc.Node) error {
	switch {
	case s.TravelUntil != "" && s.TravelUntil < s.TravelFrom:
		return node.FaultAt("travelUntil", "campaign.error.endsFirst")
	case s.MaxNights != 0 && s.MaxNights < s.MinNights:
		return node.FaultAt("maxNights", "field.error.tooSmall", "limit", s.MinNights)
	}
	return nil
}
