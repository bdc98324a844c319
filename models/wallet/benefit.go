// Package wallet owns the red packets and coupons that participants hold, from their issue to their use or expiry.
package wallet

import (
	"cmp"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/money"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pricing"
	"waggle/models/step"
)

// The kinds of Benefit, which are also those of their grants. A SharedPacket cannot be spent: friends open its shares.
const (
	RedPacket    = "redPacket"
	Coupon       = "coupon"
	SharedPacket = "sharedPacket"
)

const usualValidity = 30 * 24 * time.Hour

// Validity says when a benefit can be used: for a time after it is given, between two moments, or whichever ends first.
type Validity struct {
	ValidFor   field.Duration  `json:"validFor,omitempty" field:"section=validity"`
	ValidFrom  field.LocalTime `json:"validFrom,omitempty" field:"section=validity"`
	ValidUntil field.LocalTime `json:"validUntil,omitempty" field:"section=validity"`
}

// Check refuses a window that is empty.
func (v Validity) Check(node *doc.Node) error {
	if v.ValidUntil != "" && v.ValidUntil <= v.ValidFrom {
		return node.FaultAt("validUntil", "campaign.error.endsFirst")
	}
	return nil
}

// Length is how long a benefit lasts that ValidUntil does not end.
func (v Validity) Length() time.Duration { return cmp.Or(v.ValidFor.Value(), usualValidity) }

// IsOver reports whether a benefit given now would have expired.
func (v Validity) IsOver(now time.Time, zone *time.Location) bool {
	return v.ValidUntil != "" && !v.ValidUntil.In(zone).After(now)
}

// Span is that of a benefit given now.
func (v Validity) Span(now time.Time, zone *time.Location) (starts, ends time.Time) {
	if starts = now; v.ValidFrom != "" && v.ValidFrom.In(zone).After(now) {
		starts = v.ValidFrom.In(zone)
	}
	ends = starts.Add(v.Length()).Truncate(time.Second)
	if v.ValidUntil != "" && (v.ValidFor == "" || v.ValidUntil.In(zone).Before(ends)) {
		ends = v.ValidUntil.In(zone)
	}
	return starts, ends
}

var benefitsTable = &ledger.Table{Name: "benefits", Columns: []string{
	"id", "holder", "participant", "guest", "workspace_id", "campaign_id", "kind", "part", "digest", "currency", "amount", "shares", "starts_milli", "ends_milli", "due_milli",
}}

// Benefit is one red packet or coupon. One from a wallet is shared, and must not be changed.
type Benefit struct {
	ID                      ledger.ID
	Holder, Participant     string
	Guest                   bool
	WorkspaceID, CampaignID int64
	Kind, Part, Digest      string
	Currency                money.Currency
	// Amount is money, or 1 for a coupon. Of it, Spent is held by orders or used, and Lapsed has expired or been taken back.
	Amount, Spent, Lapsed int64
	// Revoked is set once it has been taken back.
	Revoked bool
	// Shares is how many friends can open a SharedPacket.
	Shares                 int64
	StartsMilli, EndsMilli int64
	// DueMilli is when what is left lapses, and 0 while nothing is.
	DueMilli int64
	// Terms are the part's settings as they were when it was given.
	Terms *Terms `gorm:"-"`
}

// TableName is GORM's hook.
func (Benefit) TableName() string { return benefitsTable.Name }

// State is how a benefit stands. The string "wallet.state.<state>" names it.
type State string

// The states are part of the API.
const (
	Usable   State = "usable"
	Upcoming State = "upcoming"
	Used     State = "used"
	Expired  State = "expired"
)

// Left is what has been neither spent nor has lapsed.
func (b *Benefit) Left() int64 { return b.Amount - b.Spent - b.Lapsed }

// StateAt does not wait for the sweep to call something expired.
func (b *Benefit) StateAt(now time.Time) State {
	switch {
	case b.Spent == b.Amount:
		return Used
	case b.Left() == 0 || now.UnixMilli() >= b.EndsMilli:
		return Expired
	case now.UnixMilli() < b.StartsMilli:
		return Upcoming
	}
	return Usable
}

// Label is its name, or else its part's key.
func (b *Benefit) Label() string { return cmp.Or(b.Terms.Name, b.Part) }

// Deal is a coupon's, and nil if its kind is no longer known. A red packet's is what is left of it, or all that it had.
func (b *Benefit) Deal() pricing.Deal {
	if b.Kind == Coupon {
		return b.Terms.Deal
	}
	return pricing.AmountOff{Amount: field.Money(cmp.Or(b.Left(), b.Amount))}
}

// Ends is when it expires.
func (b *Benefit) Ends() time.Time { return time.UnixMilli(b.EndsMilli).UTC() }

// Owner is who holds it.
func (b *Benefit) Owner() identity.Participant {
	return identity.Participant{ID: b.Participant, Guest: b.Guest}
}

// Granted is the benefit as a play's answer has it.
func (b *Benefit) Granted() step.Granted {
	granted := step.Granted{Kind: b.Kind, ID: b.ID, Key: b.Part, Name: b.Label(), Expires: b.Ends(), Number: b.Shares}
	if b.Kind != Coupon {
		granted.Amount, granted.Currency, granted.Funder = b.Amount, money.Currency(b.Currency.Code()), b.Terms.Funder
	}
	return granted
}

// versionAccount rises with every change to one of a wallet's benefits. A grant only adds a row, and so spares the lock.
func versionAccount(workspace int64, holder string) ledger.Account {
	return ledger.Book{Workspace: workspace}.Personal("wallet", holder)
}

// Giver issues benefits to a play's participant.
type Giver struct {
	play         *step.Play
	starts, ends time.Time
}

// Giver refuses when the validity is over.
func (s *Wallets) Giver(play *step.Play, validity Validity) (Giver, error) {
	if err := play.RequireParticipant(); err != nil {
		return Giver{}, err
	}
	now := play.Now
	if play.Cause != (step.Cause{}) && !play.Trial { // an event that arrives late must not give time that is already over
		now = s.now()
	}
	giver := Giver{play: play}
	if giver.starts, giver.ends = validity.Span(now, play.Campaign.Zone()); validity.IsOver(now, play.Campaign.Zone()) {
		return giver, fault.Of(fault.Ended)
	}
	return giver, nil
}

// Give issues a benefit with b's Kind, Part, Digest, Terms, Amount and Shares.
func (g Giver) Give(turn *ledger.Turn, b Benefit) error {
	play, c := g.play, g.play.Campaign
	b.ID, b.Currency, b.EndsMilli = turn.NewID(), c.Currency, g.ends.UnixMilli()
	turn.Insert(benefitsTable, int64(b.ID), play.Holder, play.Participant.ID, play.Participant.Guest, c.WorkspaceID, c.ID,
		b.Kind, b.Part, b.Digest, string(b.Currency), b.Amount, b.Shares, g.starts.UnixMilli(), b.EndsMilli, b.EndsMilli)
	_, err := play.Report(turn, b.Granted())
	return err
}
