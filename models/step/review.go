package step

import (
	"math"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
)

// Review is what a check before publishing found.
type Review struct {
	Findings []Finding
	Costs    []Cost
	Unpriced []Unpriced
}

// Unpriced is something that gives value away at a cost which no Cost states in full.
type Unpriced struct {
	Place
	// Item is as in Cost.
	Item string
	What i18n.Text
	// Terms changes with anything that may change what it costs.
	Terms string
}

// SubjectIn names something of a campaign in the audit.
func SubjectIn(c *campaign.Campaign, thing i18n.Text) ledger.Subject {
	return ledger.Subject{Workspace: c.WorkspaceID, Name: i18n.M("books.ofCampaign", "thing", thing, "campaign", c.Slug, "workspace", c.WorkspaceID)}
}

// Place is something in a campaign, by its section in the file and its key.
type Place struct {
	Section, Key string
	// Path is within it, such as "reward[0]", and may be empty.
	Path string
}

// Finding is one thing that is wrong, or looks it.
type Finding struct {
	Place
	// Blocks is set when the thing cannot be published as it is.
	Blocks  bool
	Message i18n.Text
}

// Cost is the most that one reward can give out.
type Cost struct {
	Place
	// Item is the key of something whose Path is only its position in a list.
	Item string
	What i18n.Text
	// Units is for the whole campaign, or for each participant when PerPerson is set. It is -1 when there is no bound.
	Units     int64
	PerPerson bool
	// Each is the cost of one unit, and 0 when nobody has said.
	Each field.Money
	// Covered is set when all that it gives is counted elsewhere, as a budget or a stock.
	Covered bool
}

// Total is Units times Each.
func (c Cost) Total() field.Money { return field.Money(Times(max(c.Units, 0), int64(c.Each))) }

// Times multiplies numbers that are not negative, and stops at a sum that can still be added to.
func Times(a, b int64) int64 {
	const most = math.MaxInt64 >> 16
	if a != 0 && b > most/a {
		return most
	}
	return a * b
}

// Reviewer is a campaign.Section that takes part in the check.
type Reviewer interface {
	Review(tx *gorm.DB, c *campaign.Campaign, review *Review) error
}

// Doubter is a step that relies on something outside its campaign.
type Doubter interface {
	// Doubt says what is amiss there, and is the zero Text when nothing is.
	Doubt(tx *gorm.DB, c *campaign.Campaign) (i18n.Text, error)
}

// Doubts adds a warning for each of the steps that has one. Place gives a step's.
func (r *Review) Doubts(tx *gorm.DB, c *campaign.Campaign, steps []Placed, place func(Placed) Place) error {
	for _, each := range steps {
		if doubter, ok := each.Step.(Doubter); ok {
			doubt, err := doubter.Doubt(tx, c)
			if err != nil {
				return err
			}
			if doubt.Key != "" {
				r.Warn(place(each), doubt.Key, doubt.Args...)
			}
		}
	}
	return nil
}

// Warn adds a finding that does not block.
func (r *Review) Warn(at Place, key string, args ...any) {
	r.Findings = append(r.Findings, Finding{at, false, i18n.M(key, args...)})
}

// Blocked reports whether any finding blocks.
func (r *Review) Blocked() bool {
	return slices.ContainsFunc(r.Findings, func(each Finding) bool { return each.Blocks })
}

// WorstCase adds the costs up: so much in all, and so much more for each participant.
// Bounded is false when some reward that costs money has no bound.
func (r *Review) WorstCase() (fixed, perPerson field.Money, bounded bool) {
	bounded = true
	for _, each := range r.Costs {
		switch {
		case each.Units < 0:
			bounded = bounded && each.Each == 0
		case each.PerPerson:
			perPerson += each.Total()
		default:
			fixed += each.Total()
		}
	}
	return fixed, perPerson, bounded
}
