package doc_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

func asJSON(node *doc.Node) string {
	text, _ := node.MarshalJSON()
	return string(text)
}

func mustParse(t *testing.T, source string) *doc.Node {
	t.Helper()
	node, err := doc.ParseYAML([]byte(source))
	if err != nil {
		t.Fatalf("%q: %v", source, err)
	}
	return node
}

func TestYAMLKeepsWhatWasWritten(t *testing.T) {
	for source, want := range map[string]string{
		"code: 000731":                          `{"code":"000731"}`,
		"price: 99.99":                          `{"price":99.99}`,
		"price: 1.50":                           `{"price":1.50}`,
		"id: 12345678901234567890123":           `{"id":"12345678901234567890123"}`,
		"code: 0x1F":                            `{"code":"0x1F"}`,
		"at: 2026-11-01 09:00:00":               `{"at":"2026-11-01 09:00:00"}`,
		"from: 09:30":                           `{"from":"09:30"}`,
		"country: no":                           `{"country":"no"}`,
		"007: bond":                             `{"007":"bond"}`,
		"\uFEFFname: Wheel":                     `{"name":"Wheel"}`,
		"\uFEFF{\"name\": \"Wheel\"}":           `{"name":"Wheel"}`,
		"text: |\r\n  one\r\n  two\r\n":         `{"text":"one\ntwo\n"}`,
		"---\nname: 冬季转盘 # a remark\n":          `{"name":"冬季转盘"}`,
		"# nothing but a remark":                `null`,
		"a: &x {n: 1, m: 2}\nb: {<<: *x, m: 3}": `{"a":{"n":1,"m":2},"b":{"m":3,"n":1}}`,
	} {
		if got := asJSON(mustParse(t, source)); got != want {
			t.Errorf("%q was read as %s, want %s", source, got, want)
		}
	}
}

func TestFaultsNameTheirPathAndLine(t *testing.T) {
	const source = "# a remark\nname: Wheel # another\n\npools:\n  wheel:\n    prizes:\n      - {key: a}\n      - key: b\n        stock: 5\n"
	for _, ending := range []string{"\n", "\r\n"} {
		prize := mustParse(t, strings.ReplaceAll(source, "\n", ending)).Get("pools").Get("wheel").Get("prizes").Elements()[1]
		for want, got := range map[string]*fault.Error{
			"9 pools.wheel.prizes[1].stock": prize.Without("key").FaultAt("stock", "field.error.required"),
			"8 pools.wheel.prizes[1].name":  prize.Without("key").FaultAt("name", "field.error.required"),
		} {
			if place := fmt.Sprint(got.Line, " ", got.Field); place != want {
				t.Errorf("with %q the fault is at %s, want %s", ending, place, want)
			}
		}
	}
}

func TestBrokenFilesAreRefusedByLine(t *testing.T) {
	for _, c := range []struct {
		source, key string
		line        int
	}{
		{"a: 1\nb: [1, 2\n", "doc.badYAML", 2},
		{"a: 1\nb: \"open\n", "doc.badYAML", 2},
		{"a:\n\tb: 1\n", "doc.badYAML", 2},
		{"a: 1\nb: 2\na: 3\n", "doc.repeatedKey", 3},
		{"a: 1\nb: {c: 1, c: 2}\n", "doc.repeatedKey", 2},
		{"a: 1\nb: *missing\n", "doc.unknownAlias", 2},
		{"a: 1\n---\nb: 2\n", "doc.severalDocuments", 3},
		{"name: \xb6\xac\xbc\xbe", "doc.notUTF8", 0},
	} {
		_, err := doc.ParseYAML([]byte(c.source))
		if got := fault.All(err); len(got) != 1 || got[0].Code != fault.Invalid || got[0].Message.Key != c.key || got[0].Line != c.line {
			t.Errorf("%q gave %v, want %s on line %d", c.source, err, c.key, c.line)
		}
	}
}

func repeated(count int, each func(i int) string) string {
	var text strings.Builder
	for i := range count {
		text.WriteString(each(i))
	}
	return text.String()
}

func TestOversizedFilesAreRefused(t *testing.T) {
	for name, c := range map[string]struct{ source, key string }{
		"aliases that multiply": {"a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + repeated(9, func(i int) string {
			return fmt.Sprintf("a%d: &a%d [%s]\n", i+1, i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
		}), "doc.tooManyNodes"},
		"aliases of a long text": {"a: &a " + strings.Repeat("x", 100_000) + "\nb: [" + strings.Repeat("*a, ", 30) + "]", "doc.tooManyBytes"},
		"an alias inside itself": {"a: &a [*a]", "doc.tooDeep"},
		"nested brackets":        {"a: " + strings.Repeat("[", 50_000), "doc.tooDeep"},
		"nested dashes":          {strings.Repeat("- ", 5000) + "x", "doc.tooDeep"},
		"nested keys":            {repeated(500, func(i int) string { return strings.Repeat(" ", i) + "a:\n" }), "doc.tooDeep"},
		"nested JSON":            {strings.Repeat("[", 500) + strings.Repeat("]", 500), "doc.tooDeep"},
		"a huge map":             {repeated(doc.MaxEntries+1, func(i int) string { return fmt.Sprintf("k%d: 1\n", i) }), "doc.tooManyEntries"},
		"too many bytes":         {"a: " + strings.Repeat("x", doc.MaxBytes), "doc.tooManyBytes"},
	} {
		_, err := doc.ParseYAML([]byte(c.source))
		if !fault.Is(err, fault.TooLarge) || fault.All(err)[0].Message.Key != c.key {
			t.Errorf("%s gave %v, want %s", name, err, c.key)
		}
	}
}

func anyText() *rapid.Generator[string] {
	awkward := []string{
		"", " ", "\n", "\t", "\r", "a", "中", ": ", " #", "- ", "? ", "'", `"`, `\`, "{", "]", ",", "&", "*", "!", "|", ">", "%", "<<", "~",
		"---", "null", "true", "No", "000731", "99.99", "1e3", ".inf", "2026-11-01", "09:30", "\u00a0", "\u2028", "\uFEFF", "🎁",
	}
	return rapid.OneOf(rapid.String(), rapid.Map(rapid.SliceOfN(rapid.SampledFrom(awkward), 1, 3), func(parts []string) string {
		return strings.Join(parts, "")
	}))
}

func anyNode(t *rapid.T, depth int) *doc.Node {
	kinds := []doc.Kind{doc.Null, doc.String, doc.String, doc.Number, doc.Bool, doc.List, doc.Map}
	if depth == 0 {
		kinds = kinds[:5]
	}
	switch kind := rapid.SampledFrom(kinds).Draw(t, "kind"); kind {
	case doc.String:
		return doc.Text(anyText().Draw(t, "text"))
	case doc.Number:
		return &doc.Node{Kind: kind, Text: rapid.StringMatching(`-?[1-9]\d{0,11}(\.\d{1,4})?`).Draw(t, "number")}
	case doc.Bool:
		return doc.From(rapid.Bool().Draw(t, "bool"))
	case doc.List:
		list := doc.NewList()
		for range rapid.IntRange(0, 3).Draw(t, "items") {
			list.Append(anyNode(t, depth-1))
		}
		return list
	case doc.Map:
		return anyMap(t, depth-1)
	default:
		return &doc.Node{}
	}
}

func anyMap(t *rapid.T, depth int) *doc.Node {
	node := doc.NewMap()
	for range rapid.IntRange(0, 4).Draw(t, "entries") {
		node.Set(anyText().Draw(t, "key"), anyNode(t, depth))
	}
	return node
}

func TestAnyTreeSurvivesBeingWrittenAndRead(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tree := anyMap(t, 3)
		want := asJSON(tree)
		written, err := tree.YAML()
		if err != nil {
			t.Fatal(err)
		}
		for _, source := range []string{string(written), want} {
			if read, err := doc.ParseYAML([]byte(source)); err != nil || asJSON(read) != want {
				t.Fatalf("%s\nwas read as %s (%v), want %s", source, asJSON(read), err, want)
			}
		}
	})
}
