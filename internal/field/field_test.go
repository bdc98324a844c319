package field_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// Hidden fields need no strings.
type scalars struct {
	Text     string          `json:"text" field:"hidden,max=6"`
	Count    int64           `json:"count" field:"hidden"`
	Price    float64         `json:"price" field:"hidden"`
	On       bool            `json:"on" field:"hidden"`
	At       field.LocalTime `json:"at" field:"hidden"`
	Clock    field.Clock     `json:"clock" field:"hidden"`
	Wait     field.Duration  `json:"wait" field:"hidden"`
	Per      string          `json:"per" field:"hidden,options=day|week"`
	Slug     string          `json:"slug" field:"hidden,slug"`
	URL      string          `json:"url" field:"hidden,url"`
	Color    string          `json:"color" field:"hidden,color"`
	Zone     string          `json:"zone" field:"hidden,zone"`
	Currency string          `json:"currency" field:"hidden,currency"`
	Email    string          `json:"email" field:"hidden,email"`
	Rich     string          `json:"rich" field:"hidden,rich"`
	Pool     string          `json:"pool" field:"hidden,ref=pool"`
}

func readScalar(key, text string) (string, error) {
	scope := field.Scope{Zone: time.FixedZone("east", 8*3600), Refs: field.Refs{"pool": {{Value: "wheel"}}}}
	settings, err := field.For[scalars]("test").Read(doc.NewMap().Set(key, doc.Text(text)), scope)
	return doc.From(settings).Get(key).Scalar(), err
}

func TestSpellingsThatAreRead(t *testing.T) {
	for _, c := range []struct {
		key, want string
		spellings []string
	}{
		{"text", "000731", []string{"000731", " 000731 "}},
		{"text", "冬季幸运转盘", []string{"冬季幸运转盘"}},
		{"count", "731", []string{"000731", "+731", "731.0"}},
		{"count", "50000", []string{"50,000", "50_000", "5e4"}},
		{"price", "99.99", []string{"99.99", "99.990"}},
		{"on", "true", []string{"true", "Yes", "on", "1"}},
		{"at", "2026-11-01 00:00:00", []string{"2026-11-01", "2026/11/1", "2026.11.01", "2026年11月1日"}},
		{"at", "2026-11-01 09:05:00", []string{
			"2026-11-01 09:05", "2026-11-01T09:05:00", "2026-11-1  9:05", "2026年11月1日9：05",
			"2026-11-01T01:05:00Z", "2026-11-01T01:05:00.000Z", "2026-10-31 20:05 -05:00", "2026-11-01 09:05:00 +0800",
		}},
		{"clock", "09:30", []string{"9:30", "09:30:00", "9：30"}},
		{"clock", "24:00", []string{"24:00"}},
		{"wait", "90m", []string{"90m", "1h30m", "1.5h", "5400 S"}},
		{"wait", "2d", []string{"2d", "48h"}},
		{"wait", "36h", []string{"1.5d"}},
		{"per", "week", []string{"Week"}},
		{"url", "/c/wheel", []string{"/c/wheel"}},
		{"color", "#f5a623", []string{"#F5A623"}},
		{"currency", "CNY", []string{"cny"}},
		{"email", "a@example.com", []string{"A@Example.com"}},
		{"rich", "<p><b>Hi</b></p>", []string{`<p onclick="x()"><b>Hi</b><script>x()</script></p>`}},
		{"pool", "wheel", []string{"wheel"}},
	} {
		for _, spelling := range c.spellings {
			if got, err := readScalar(c.key, spelling); err != nil || got != c.want {
				t.Errorf("%s: %q was read as %q (%v), want %q", c.key, spelling, got, err, c.want)
			}
		}
	}
}

func TestSpellingsThatAreRefused(t *testing.T) {
	for _, c := range []struct {
		key, problem string
		spellings    []string
	}{
		{"text", "tooLong", []string{"seven77"}},
		{"text", "control", []string{"a\x00b"}},
		{"count", "integer", []string{"99.99"}},
		{"count", "number", []string{"1,5", "0,500", "0x10", "NaN", "Inf", "ten"}},
		{"count", "tooSmall", []string{"-1"}},
		{"count", "tooBig", []string{"9223372036854775808"}},
		{"on", "switch", []string{"maybe"}},
		{"at", "time", []string{"01/02/2026", "2026-02-30", "2026-11-01 25:00", "tomorrow"}},
		{"at", "year", []string{"0026-11-01", "9999-01-01"}},
		{"clock", "clock", []string{"24:01", "9:60", "9"}},
		{"wait", "duration", []string{"7", "0s", "-1h", "500ms", "3651d", "99999999999d", "NaNd"}},
		{"per", "choice", []string{"year"}},
		{"slug", "slug", []string{"_new", "a b", "a/b", "转盘"}},
		{"url", "url", []string{"javascript:x()", "//example.com", `/\example.com`, "example.com", "https:"}},
		{"color", "color", []string{"red", "#fff;x"}},
		{"zone", "zone", []string{"Local", "Mars/Base"}},
		{"currency", "currency", []string{"RMB"}},
		{"email", "email", []string{"a", "A <a@example.com>"}},
		{"pool", "ref", []string{"Wheel"}},
	} {
		for _, spelling := range c.spellings {
			_, err := readScalar(c.key, spelling)
			if got := fault.All(err); len(got) != 1 || got[0].Field != c.key || got[0].Message.Key != "field.error."+c.problem {
				t.Errorf("%s: %q gave %v, want the fault %s", c.key, spelling, err, c.problem)
			}
		}
	}
}

type prize struct {
	Name  string `json:"name" field:"required"`
	Stock int64  `json:"stock" field:"hidden,default=10"`
	Cap   *int64 `json:"cap" field:"hidden"`
}

type pool struct {
	MissWeight int64   `json:"missWeight" field:"hidden"`
	Prizes     []prize `json:"prizes" field:"hidden,required,max=40"`
}

func readPool(t *testing.T, source string, scope field.Scope) (pool, error) {
	t.Helper()
	node, err := doc.ParseYAML([]byte(source))
	if err != nil {
		t.Fatal(err)
	}
	return field.For[pool]("test").Read(node, scope)
}

func TestDefaultsFillOnlyWhatIsAbsent(t *testing.T) {
	got, err := readPool(t, "prizes: [{name: 000731}, {name: b, stock: 0, cap: 0}]", field.Scope{})
	if want := (pool{Prizes: []prize{{"000731", 10, nil}, {"b", 0, new(int64(0))}}}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v (%v), want %+v", got, err, want)
	}
}

const faultyPool = `miss_weight: 3
prizes:
  - name: Mug
    stock: lots
  - stock: 1
    colour: red
  - name: [a]
  - just text
`

func TestEveryFaultIsReportedWithItsPlace(t *testing.T) {
	for source, want := range map[string][]string{
		faultyPool: {
			"1 miss_weight misspelt", "4 prizes[0].stock number", "6 prizes[1].colour unknown", "5 prizes[1].name required",
			"7 prizes[2].name notScalar", "8 prizes[3] notMap",
		},
		"prizes: []":      {"1 prizes tooFewItems"},
		"prizes: {a: 1}":  {"1 prizes notList"},
		"missWeight: 1\n": {"1 prizes required"},
		"prizes: [" + strings.Repeat("{}, ", 41) + "]": {"1 prizes tooManyItems"},
	} {
		_, err := readPool(t, source, field.Scope{})
		var got []string
		for _, each := range fault.All(err) {
			got = append(got, fmt.Sprint(each.Line, " ", each.Field, " ", strings.TrimPrefix(each.Message.Key, "field.error.")))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q gave %q, want %q", source, got, want)
		}
	}
}

func TestStoredSettingsFallBackToDefaults(t *testing.T) {
	got, err := readPool(t, faultyPool, field.Scope{Stored: true})
	if err != nil || len(got.Prizes) != 4 || got.Prizes[0] != (prize{Name: "Mug", Stock: 10}) {
		t.Errorf("got %+v (%v)", got, err)
	}
}
