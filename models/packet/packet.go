// Package packet owns a campaign's red packets: how much each holds, and the rewards that give them.
package packet

import (
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/audience"
	"waggle/models/budget"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/referral"
	"waggle/models/step"
	"waggle/models/wallet"
)

// Settings are one red packet's keys in a campaign. It has an amount, or a range, or bands.
type Settings struct {
	Name   string      `json:"name,omitempty" field:"max=60"`
	Amount field.Money `json:"amount,omitempty"`
	Min    field.Money `json:"min,omitempty"`
	Max    field.Money `json:"max,omitempty"`
	Bands  []Band      `json:"bands,omitempty" field:"max=50"`
	Funder string      `json:"funder,omitempty" field:"max=128,section=limits"`
	Budget string      `json:"budget,omitempty" field:"ref=budget,section=limits"`
	budget.Supply
	wallet.Validity
	ReturnUnspent bool `json:"returnUnspent,omitempty" field:"section=validity"`
	pricing.Conditions
}

// Band is a range of amounts, with its weight among those that a participant can get.
type Band struct {
	Min      field.Money `json:"min" field:"required,min=1"`
	Max      field.Money `json:"max" field:"required,min=1"`
	Weight   int64       `json:"weight" field:"min=1,max=1000000000,default=1"`
	Group    string      `json:"group,omitempty"`
	Audience string      `json:"audience,omitempty" field:"ref=audience,open"`
}

func (b Band) isForAll() bool { return b.Group == "" && b.Audience == "" }

// commonBands are for those who have none of their own.
func (s *Settings) commonBands() (bands []Band) {
	for _, band := range s.Bands {
		if band.isForAll() {
			bands = append(bands, band)
		}
	}
	if len(bands) > 0 {
		return bands
	}
	return []Band{{Min: s.Amount + s.Min, Max: s.Amount + s.Max, Weight: 1}}
}

func (s *Settings) hasGroups() bool {
	return slices.ContainsFunc(s.Bands, func(band Band) bool { return band.Group != "" })
}

func (s *Settings) audiences() []string {
	keys := []string{s.Scope.Audience}
	for _, band := range s.Bands {
		keys = append(keys, band.Audience)
	}
	return keys
}

// Range is the least and the most that somebody in no group or audience can get.
func (s *Settings) Range() (least, most int64) { return rangeOf(s.commonBands()) }

// Worth writes the Range.
func (s *Settings) Worth(currency money.Currency) i18n.Text {
	least, most := s.Range()
	if least == most {
		return currency.Text(least)
	}
	return i18n.M("packet.range", "least", currency.Text(least), "most", currency.Text(most))
}

func rangeOf(bands []Band) (least, most int64) {
	least = field.MaxInteger
	for _, band := range bands {
		least, most = min(least, int64(band.Min)), max(most, int64(band.Max))
	}
	return least, most
}

func roll(play *step.Play, bands []Band) int64 {
	var whole int64
	for _, band := range bands {
		whole += band.Weight
	}
	at := 0
	for pick := int64(play.Roll() * float64(whole)); pick >= bands[at].Weight; at++ {
		pick -= bands[at].Weight
	}
	return between(play.Roll(), int64(bands[at].Min), int64(bands[at].Max))
}

func between(luck float64, least, most int64) int64 {
	return min(most, least+int64(luck*float64(most-least+1)))
}

func (s *Settings) check(node *doc.Node) error {
	forAll := slices.ContainsFunc(s.Bands, Band.isForAll)
	var ways int
	for _, given := range []bool{s.Amount > 0, s.Min+s.Max > 0, forAll} {
		if given {
			ways++
		}
	}
	faults := []error{s.Check(node)}
	switch {
	case ways != 1:
		faults = append(faults, node.FaultAt("amount", "packet.error.oneWay"))
	case s.Min > s.Max || s.Min == 0 && s.Max > 0:
		faults = append(faults, node.FaultAt("min", "packet.error.range"))
	}
	for i, band := range s.Bands {
		if band.Min > band.Max {
			faults = append(faults, node.Get("bands").Elements()[i].FaultAt("min", "packet.error.range"))
		}
	}
	if s.Budget == "" && s.Stock == 0 {
		faults = append(faults, node.FaultAt("budget", "packet.error.unbounded"))
	}
	return errors.Join(faults...)
}

// Ground is what red packets stand on.
type Ground struct {
	Store     *db.DB
	Ledger    *ledger.Ledger
	Budgets   *budget.Budgets
	Wallets   *wallet.Wallets
	Profiles  *identity.Profiles
	Referrals *referral.Referrals
	Audiences *audience.Audiences
}

// Packets is the campaign file's section "redPackets".
type Packets struct {
	*campaign.Parts[Settings]
	on Ground
}

// New returns the red packets on the ground's store.
func New(on Ground) *Packets {
	s := &Packets{campaign.NewParts[Settings](on.Store, "redPackets", "redPacket"), on}
	s.Summary = func(c *campaign.Campaign, part campaign.Part[Settings]) i18n.Text {
		return part.Settings.Worth(c.Currency)
	}
	s.OnChange = func(edit *campaign.Edit, change campaign.PartChange[Settings]) error {
		if change.After != nil {
			if err := change.After.check(change.Node); err != nil {
				return err
			}
		}
		return errors.Join(budget.Restock(on.Ledger, edit, s.Key(), change), wallet.KeepTerms(edit, change.Stored))
	}
	return s
}

// Kinds are the rewards that give red packets.
func (s *Packets) Kinds() []step.Kind {
	return []step.Kind{s.rewardKind(), s.stockKind(), s.shareKind(), s.openKind()}
}

// Settle keeps a budget that a packet draws on.
func (s *Packets) Settle(edit *campaign.Edit) error { return s.KeepRefs(edit) }

// Review adds the packets that no budget stands for, and warns of missing audiences.
func (s *Packets) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	parts, err := s.Load(tx, c)
	for _, part := range parts {
		place := step.Place{Section: s.Key(), Key: part.Key}
		err = errors.Join(err, audience.Review(tx, c, review, place, part.Settings.audiences()...))
		if own := part.Settings; own.Budget == "" {
			_, most := rangeOf(slices.Concat(own.Bands, own.commonBands()))
			review.Costs = append(review.Costs, step.Cost{Place: place, What: i18n.Verbatim(part.Label), Units: own.Stock, Each: field.Money(most)})
		}
	}
	return err
}
