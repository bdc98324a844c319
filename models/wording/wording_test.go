package wording_test

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/models/campaign"
	"waggle/models/engine/enginetest"
	"waggle/models/page"
	"waggle/models/trail"
	"waggle/models/wording"
)

func TestMain(m *testing.M) { testenv.Main(m) }

const file = enginetest.TenDays + `budgets: {main: {total: 5000}}
pools:
  wheel: {name: Wheel, prizes: [{key: pen, stock: 50, reward: [points: 5]}]}
tasks:
  spin: {name: Spin, validator: [auth, limit: {times: 3, per: day}], reward: [{draw: wheel}, {points: 1, cost: 10}]}
pages:
  home: {theme: shop, blocks: [{kind: hero, title: Gone}, {kind: hero, title: Stays}, {kind: hero, title: Hello, subtitle: a}]}
`

var edits = strings.NewReplacer(
	"total: 5000", "total: 9050", "stock: 50", "stock: 5000", "points: 5", "points: 2500", "[auth, ", "[", "per: day", "per: week", "cost: 10", "cost: 25", "subtitle: a", "subtitle: b",
	"{kind: hero, title: Gone}, ", "", "theme: shop, ", "",
)

func open(t *testing.T) (*enginetest.Engine, *wording.Glossary) {
	type hero struct {
		Title string `json:"title"`
		Note  string `json:"subtitle"`
	}
	e, blocks := enginetest.New(t, testenv.Embedded(t)), page.NewKinds(page.NewKind("hero", field.For[hero]("block.hero")))
	e.Campaigns.Register(page.New(e.Store, e.Campaigns, blocks, e.Clock.Now))
	return e, &wording.Glossary{Campaigns: e.Campaigns, Steps: e.Kinds, Blocks: blocks, Logged: map[string]field.Schema{"campaign": campaign.SettingsSchema().Schema}}
}

func lines(changes []wording.Change) (all string) {
	for _, each := range changes {
		all += fmt.Sprintf("%s: %s to %s\n", each.Label, cmp.Or(each.Before, "—"), cmp.Or(each.After, "—"))
	}
	return all
}

func TestAFilesChangesReadAsItsFormsDo(t *testing.T) {
	e, glossary := open(t)
	asJSON := func(source string) string {
		encoded, err := e.Parse(source).MarshalJSON()
		testenv.Require(t, err)
		return string(encoded)
	}
	before, after := asJSON(file), asJSON(edits.Replace(file))
	enginetest.Equal(t, lines(glossary.Files(wording.Reader{Lang: i18n.English, Currency: "USD"}, before, after)), `Budgets › main › Total: $50 to $90.50
Prize pools › Wheel › pen › Stock: 50 to 5,000
Prize pools › Wheel › pen › Rewards › Points › How many: 5 to 2,500
Tasks › Spin › Validators › Limit › Per: Day to Week
Tasks › Spin › Rewards › Points › Cost each time: $0.10 to $0.25
Tasks › Spin › Validators › Signed in: On to —
Pages › home › Theme: Shop to Carnival
Pages › home › Hero Hello › Text below: a to b
Pages › home › Hero Gone: Removed to —
`)
	enginetest.Equal(t, lines(glossary.Files(wording.Reader{Lang: i18n.Chinese, Currency: "CNY"}, before, after)[:1]), "预算 › main › 总额: ¥50 to ¥90.50\n")
}

func TestNoChangeIsHiddenOrMadeUp(t *testing.T) {
	_, glossary := open(t)
	for _, each := range []struct{ before, after, want string }{
		{
			`{"tasks": {"t": {"params": {"redPacket": {"packet": "big", "count": 20}}, "reward": [{"redPacket": "big"}]}}}`,
			`{"tasks": {"t": {"params": {"redPacket": {"packet": "big", "count": 20}}, "reward": ["redPacket"]}}}`, ": 1 to 20\n",
		},
		{`{"pools": {"p": {"prizes": [{"key": "pen"}, {"key": "car"}]}}}`, `{"pools": {"p": {"prizes": [{"key": "car"}, {"key": "pen"}]}}}`, "› Order: pen, car to car, pen\n"},
		{`{"redPackets": {"r": {"bands": [{"min": 1}]}}}`, `{"redPackets": {"r": {"bands": [{"min": 1}, {"weight": 50}]}}}`, "2 › Weight: — to 50\n"},
	} {
		if got := lines(glossary.Files(wording.Reader{Lang: i18n.English, Currency: "USD"}, each.before, each.after)); !strings.HasSuffix(got, each.want) || strings.Count(got, "\n") != 1 {
			t.Errorf("%s reads\n%swant %s", each.after, got, each.want)
		}
	}
}

func TestAnEntryOfTheAuditLogReadsAsItsFormDoes(t *testing.T) {
	e, glossary := open(t)
	e.Apply(file)
	e.Apply(strings.Replace(edits.Replace(file), "status: live", "status: paused", 1))
	for action, want := range map[string]string{
		"part.changed":     "Test / Budgets / main\nTotal: $50 to $90.50\n",
		"task.created":     "Rewards › Prize draw › Prize pool: — to Wheel\n",
		"task.changed":     "Test / Spin\nValidators › Limit › Per: Day to Week\n",
		"pool.changed":     "pen › Stock: 50 to 5,000\n",
		"campaign.changed": "Status: Live to Paused\n",
		"page.published":   "Version: — to 2\n",
	} {
		entries, err := trail.List(e.Store.Read(t.Context()), 1, trail.Filter{Action: action, Limit: 1})
		testenv.Require(t, err)
		reader, err := glossary.For(t.Context(), e.Actor, i18n.English, e.Campaign.Name)
		testenv.Require(t, err)
		if got := glossary.Target(i18n.English, entries[0]) + "\n" + lines(glossary.Entry(reader, entries[0])); !strings.Contains(got, want) {
			t.Errorf("%s reads\n%swant %s", action, got, want)
		}
	}
}
