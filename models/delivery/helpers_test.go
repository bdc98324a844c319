package delivery_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/models/delivery"
	"waggle/models/engine/enginetest"
	"waggle/models/identity"
	"waggle/models/people"
	"waggle/models/webhook"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `
coupons: {welcome: {name: Welcome, type: amountOff, amount: 100, stock: 30, perPerson: 1}}
tasks: {spin: {reward: [points: 1]}, claim: {reward: [coupon: welcome]}}
`

// desk is one node. Its clock starts at midnight.
type desk struct{ *enginetest.Engine }

func each(t *testing.T, crowd int, test func(t *testing.T, d desk)) {
	enginetest.Each(t, func(t *testing.T, e *enginetest.Engine) {
		e.Apply(file)
		test(t, desk{e}.with(crowd))
	})
}

func person(i int) identity.Participant { return identity.Participant{ID: fmt.Sprint("p", i)} }

// with adds the audience "all" of p0, p1 and so on, "first" of p0 alone, and an endpoint for notices, which no test runs the sender of.
func (d desk) with(crowd int) desk {
	ctx, rows := d.T.Context(), "id,rank\n"
	for i := range crowd {
		rows += fmt.Sprintf("p%d,%d\n", i, i)
	}
	_, err := d.People.ImportNow(ctx, d.Actor, []byte(rows), people.ImportOptions{IDColumn: "id"})
	testenv.Require(d.T, err)
	for key, op := range map[string]string{"all": ">=", "first": "="} {
		_, err = d.Audiences.Put(ctx, d.Actor, key, d.Parse(fmt.Sprintf("{name: %s, rule: {feature: rank, op: %q, value: 0}}", key, op)), true)
		testenv.Require(d.T, err)
	}
	_, _, err = d.Webhooks.Create(ctx, d.Actor, "host", webhook.Settings{URL: "http://127.0.0.1/never-called", Events: []string{webhook.NoticeType}})
	testenv.Require(d.T, err)
	return d
}

func (d desk) put(settings string) (*delivery.Push, error) {
	return d.Pushes.Put(d.T.Context(), d.Actor, d.Campaign, "hello", d.Parse("{name: Hello, audience: all, "+settings+"}"), false)
}

func addresses(string) delivery.Addresses {
	return delivery.Addresses{Page: "https://shop.example.com/home", OptOut: "https://shop.example.com/out/"}
}

func (d desk) start(settings string) {
	d.T.Helper()
	p, err := d.put(settings)
	testenv.Require(d.T, err)
	testenv.Require(d.T, d.Pushes.Start(d.T.Context(), d.Actor, d.Campaign, p, addresses))
}

func (d desk) push() *delivery.Push {
	p, err := d.Pushes.Get(d.T.Context(), d.Campaign, "hello")
	testenv.Require(d.T, err)
	return p
}

func (d desk) do(action delivery.Action) {
	d.T.Helper()
	testenv.Require(d.T, d.Pushes.Do(d.T.Context(), d.Actor, d.Campaign, d.push(), action))
}

func (d desk) report() delivery.Report {
	report, err := d.Pushes.Report(d.T.Context(), d.push())
	testenv.Require(d.T, err)
	return report
}

// run does what is due now, and again after each of the waits.
func (d desk) run(waits ...time.Duration) {
	d.T.Helper()
	for _, wait := range append([]time.Duration{0}, waits...) {
		d.Clock.Advance(wait)
		testenv.Require(d.T, d.Pushes.Advance(d.T.Context()))
		testenv.Require(d.T, d.Pushes.Measure(d.T.Context()))
	}
}

// told lists whom each queued notice is for, in order.
func (d desk) told() (ids []string) {
	testenv.Require(d.T, d.Store.Read(d.T.Context()).Table("webhook_deliveries").Order("id").Pluck("JSON_EXTRACT(body, '$.data.participant')", &ids).Error)
	for i := range ids {
		ids[i] = strings.Trim(ids[i], `"`)
	}
	return ids
}

func (d desk) count(table string) (rows int64) {
	testenv.Require(d.T, d.Store.Read(d.T.Context()).Table(table).Count(&rows).Error)
	return rows
}

func distinct(ids []string) int {
	seen := map[string]bool{}
	for _, id := range ids {
		seen[id] = true
	}
	return len(seen)
}
