package wallet

import (
	"context"
	"encoding/json"

	"gorm.io/gorm/clause"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/pricing"
)

// Terms are what a wallet needs of the settings of a red packet or a coupon.
type Terms struct {
	Name string `json:"name"`
	pricing.Conditions
	pricing.Stacking
	Funder        string `json:"funder"`
	Budget        string `json:"budget"`
	ReturnUnspent bool   `json:"returnUnspent"`
	// Deal is a coupon's, and nil if its kind is no longer known.
	Deal pricing.Deal `json:"-"`
}

// PlainTerms is the digest of a red packet that has no conditions, and whose Part is its budget.
const PlainTerms = "plain"

// termsRow is stored once for each version of a part, so that a later edit leaves what was promised alone.
type termsRow struct {
	Digest   string `gorm:"primaryKey"`
	Settings string
}

func (termsRow) TableName() string { return "benefit_terms" }

// KeepTerms stores a part's new JSON, which is empty for a part that is removed.
func KeepTerms(edit *campaign.Edit, stored string) error {
	if stored == "" {
		return nil
	}
	return edit.Tx.Clauses(clause.OnConflict{DoNothing: true}).Create(&termsRow{campaign.Digest(stored), stored}).Error
}

// termsOf finds them by the benefit's digest. The empty one has no conditions.
func (s *Wallets) termsOf(ctx context.Context, b *Benefit) (*Terms, error) {
	digest := b.Digest
	if digest == PlainTerms {
		return &Terms{Budget: b.Part}, nil
	}
	if terms, found := s.terms.Peek(digest); found {
		return terms, nil
	}
	return s.terms.Get(ctx, digest, func(ctx context.Context) (*Terms, error) {
		row, terms := termsRow{Settings: "{}"}, &Terms{}
		if digest != "" {
			if err := s.store.Read(ctx).Take(&row, "digest = ?", digest).Error; err != nil {
				return nil, err
			}
		}
		terms.Deal, _, _ = s.deals.Read(doc.From(json.RawMessage(row.Settings)), field.Scope{Stored: true})
		return terms, json.Unmarshal([]byte(row.Settings), terms)
	})
}
