// Package promotion owns a campaign's promotions: the offers that every cart gets without asking.
package promotion

import (
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/audience"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/step"
)

// Settings are one promotion's keys in a campaign, beside those of its kind of deal. Its Supply counts orders.
type Settings struct {
	Name string `json:"name,omitempty" field:"max=60"`
	pricing.Conditions
	// Begins and Ends narrow the campaign's own window.
	Begins field.LocalTime `json:"begins,omitempty" field:"section=validity"`
	Ends   field.LocalTime `json:"ends,omitempty" field:"section=validity"`
	Budget string          `json:"budget,omitempty" field:"ref=budget,section=limits"`
	budget.Supply
	pricing.Stacking
}

// RunsAt leaves the campaign's window to the caller.
func (s *Settings) RunsAt(local field.LocalTime) bool {
	return s.Begins <= local && (s.Ends == "" || local < s.Ends)
}

// Promotions is the campaign file's section "promotions". Each part's Own is a pricing.Deal.
type Promotions struct{ *campaign.Parts[Settings] }

// New returns the promotions in store. They have the kind "presale" beside the deals.
func New(store *db.DB, books *ledger.Ledger, deals pricing.Kinds) *Promotions {
	s := &Promotions{campaign.NewParts[Settings](store, "promotions", "promotion")}
	s.Variety = append(slices.Clone(deals), pricing.Define[pricing.Presale]("presale")).Variety()
	s.Summary = func(c *campaign.Campaign, part campaign.Part[Settings]) i18n.Text {
		summary := part.Settings.Summary(part.Own, c.Currency)
		if part.Settings.Budget == "" && part.Settings.Stock == 0 {
			return i18n.M("promotion.unlimited", "summary", summary)
		}
		return summary
	}
	s.OnChange = func(edit *campaign.Edit, change campaign.PartChange[Settings]) (err error) {
		if own := change.After; own != nil {
			if err = own.Scope.Check(change.Node.Get("scope")); own.Ends != "" && own.Ends <= own.Begins {
				err = errors.Join(err, change.Node.FaultAt("ends", "campaign.error.endsFirst"))
			}
		}
		if err != nil {
			return err
		}
		return budget.Restock(books, edit, s.Key(), change)
	}
	return s
}

// Settle keeps a budget that a promotion draws on.
func (s *Promotions) Settle(edit *campaign.Edit) error { return s.KeepRefs(edit) }

// Review warns of each promotion whose cost nothing bounds, or whose audience is missing.
func (s *Promotions) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	for _, part := range parts {
		place := step.Place{Section: s.Key(), Key: part.Key}
		err = errors.Join(err, audience.Review(tx, c, review, place, part.Settings.Scope.Audience))
		switch deal, isFixed := part.Own.(pricing.AmountOff); {
		case part.Settings.Budget != "":
		case isFixed && part.Settings.Stock > 0:
			review.Costs = append(review.Costs, step.Cost{Place: place, What: i18n.Verbatim(part.Label), Units: part.Settings.Stock, Each: deal.Amount})
		default:
			review.Warn(place, "promotion.review.noBudget", "name", part.Label)
			review.Unpriced = append(review.Unpriced, step.Unpriced{Place: place, What: i18n.Verbatim(part.Label), Terms: part.Digest})
		}
	}
	return err
}
