package audience_test

import (
	"fmt"
	"strings"
	"testing"

	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/engine/enginetest"
)

const targeted = enginetest.TenDays + `budgets: {main: {total: 100000}}
redPackets:
  lucky: {stock: 99, bands: [{min: 100, max: 100}, {min: 900, max: 900, audience: older}]}
coupons:
  typed: {type: amountOff, amount: 700, stock: 9, code: OLD, scope: {audience: older}}
promotions:
  senior: {type: amountOff, amount: 50, budget: main, scope: {audience: older}}
tasks:
  members: {validator: [audience: older], reward: [points: 1]}
  others: {validator: [audience: {key: older, lets: others}], reward: [points: 1]}
  lucky: {reward: [redPacket: lucky]}
`

func (d desk) doubts() (places []string) {
	review, err := d.Files.Review(d.T.Context(), d.Campaign)
	testenv.Require(d.T, err)
	for _, finding := range review.Findings {
		if strings.Contains(finding.Message.In(i18n.English), "no audience “older”") {
			places = append(places, finding.Key)
		}
	}
	return places
}

func TestAnAudienceDecidesTasksOffersAndBands(t *testing.T) {
	each(t, func(t *testing.T, d desk) {
		const cart = "lines: [{id: a, unitPrice: 10000}], codes: [old], redPackets: []"
		plays := func(who string) string {
			return fmt.Sprintf("%s/%s", d.Code("members", who, ""), d.Code("others", who, ""))
		}
		d.Apply(targeted)
		enginetest.Equal(t, d.doubts(), []string{"lucky", "typed", "senior", "members", "others"})
		enginetest.Equal(t, plays("dan"), "not_eligible/not_eligible")
		enginetest.Equal(t, d.Quote("dan", cart).Discount, 0)

		d.put("older", `rule: {feature: age, op: ">=", value: 40}`)
		enginetest.Equal(t, d.doubts(), nil)
		for who, want := range map[string]string{"dan": "/not_eligible 750 2 900", "ann": "not_eligible/ 0 1 100", "eve": "not_eligible/ 0 1 100", "stranger": "not_eligible/ 0 1 100"} {
			quote := d.Quote(who, cart)
			enginetest.Equal(t, fmt.Sprint(plays(who), " ", quote.Discount, len(quote.Offers), d.Want(d.Of("lucky", who, ""), "").Rewards[0].Amount), want)
		}
		enginetest.Equal(t, d.Quote("ann", cart).Offers[0].Reason, "not_in_audience")
		_, code := d.TryPlace("first", "ann", cart, 9250)
		enginetest.Equal(t, code, fault.PriceChanged)
		guest := d.Of("others", "dan", "")
		guest.Participant.Guest = true
		d.Want(guest, fault.NotSignedIn)
		enginetest.WantFault(t, d.Audiences.Delete(t.Context(), d.Actor, "older"), "the task “members” of Test", "“others”", "“lucky” in Test", "“typed”", "“senior”")

		d.features("id,city\ndan,Lima\n")
		enginetest.Equal(t, plays("dan"), "not_eligible/not_eligible")
		enginetest.Equal(t, d.Quote("dan", cart).Discount, 0)
	})
}
