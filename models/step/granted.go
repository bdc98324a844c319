package step

import (
	"encoding/json"
	"time"

	"waggle/internal/i18n"
	"waggle/internal/money"
	"waggle/models/ledger"
)

// RewardGranted is the event of every grant but a prize, which has its own. Its data is the Granted.
const RewardGranted = "reward.granted"

// GrantsTable has a row for each of Grant's.
var GrantsTable = &ledger.Table{Name: "grants", Columns: []string{"holder", "id", "campaign_id", "op_id", "kind", "at_milli", "detail"}}

// Granted is one thing that a play gave. Its JSON is a stored format.
type Granted struct {
	Kind string    `json:"kind" doc:"What was given, such as prize, points or code."`
	ID   ledger.ID `json:"id" doc:"For a prize, the award's id."`
	// Pool and Prize are set for the kind "prize".
	Pool    string    `json:"pool,omitempty"`
	Prize   string    `json:"prize,omitempty" doc:"The prize's key."`
	Key     string    `json:"key,omitempty" doc:"Which card, membership, lottery, code list, red packet or coupon."`
	Name    string    `json:"name,omitempty"`
	Amount  int64     `json:"amount,omitempty"`
	Number  int64     `json:"number,omitempty" doc:"For lottery tickets, the number of the first."`
	Code    string    `json:"code,omitempty"`
	Expires time.Time `json:"expires,omitzero"`
	// Currency is set when Amount is money.
	Currency money.Currency `json:"currency,omitempty" doc:"For a red packet, whose amount is in its minor units."`
	Funder   string         `json:"funder,omitempty" doc:"The shop that pays for a red packet."`

	forFriend bool
}

// IsForFriend reports whether the grant went to someone other than the player.
func (g Granted) IsForFriend() bool { return g.forFriend }

// Units is how much there is to take back.
func (g Granted) Units() int64 { return max(g.Amount, 1) }

// Measure writes some of its Units, which may be money.
func (g Granted) Measure(lang i18n.Lang, units int64) string {
	if g.Currency != "" {
		return g.Currency.Format(lang, units)
	}
	return lang.Number(units)
}

// Label says what was given, such as "5 points", by the string "granted.<kind>".
func (g Granted) Label(lang i18n.Lang) string {
	if key := "granted." + g.Kind; i18n.Has(key) {
		return lang.T(key, "count", g.Units(), "name", g.Name, "amount", g.Currency.Text(g.Amount))
	}
	return g.Name
}

// Grant records that the participant was given something, and gives it an id unless it has one. Call it while deciding.
func (p *Play) Grant(turn *ledger.Turn, granted Granted) error {
	if granted.ID == 0 {
		granted.ID = turn.NewID()
	}
	detail, err := p.Report(turn, granted)
	turn.Insert(GrantsTable, p.Holder, int64(granted.ID), p.Campaign.ID, int64(turn.ID), granted.Kind, turn.Now.UnixMilli(), string(detail))
	return err
}

// Report is Grant for a reward that keeps its own row, under granted's ID.
func (p *Play) Report(turn *ledger.Turn, granted Granted) (detail []byte, err error) {
	detail, err = json.Marshal(granted)
	p.Emit(turn, ledger.Event{Name: RewardGranted, Subject: granted.Kind, Amount: granted.Amount, Data: detail})
	p.Announce(granted)
	return detail, err
}

// Announce only adds to the answer. It is for a reward that keeps its own rows and events.
func (p *Play) Announce(granted Granted) {
	granted.forFriend = p.Holder != p.player
	p.granted = append(p.granted, granted)
}
