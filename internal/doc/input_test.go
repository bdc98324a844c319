package doc_test

import (
	"strings"
	"testing"

	"waggle/internal/doc"
	"waggle/internal/fault"
)

func posted(pairs ...string) (*doc.Node, error) {
	return doc.FromForm(func(yield func(string, string) bool) {
		for _, pair := range pairs {
			if name, value, _ := strings.Cut(pair, "="); !yield(name, value) {
				return
			}
		}
	})
}

func TestFormNamesArePaths(t *testing.T) {
	for want, pairs := range map[string][]string{
		`{"hours":{"from":"09:00","to":"18:00"}}`:            {"hours.from=09:00", "hours.to=18:00"},
		`{"prizes":[{"name":"b","stock":"2"},{"name":"a"}]}`: {"prizes=", "prizes[7].name=b", "prizes[0].name=a", "prizes[7].stock=2"},
		`{"prizes":""}`:          {"prizes="},
		`{"guests":"true"}`:      {"guests=false", "guests=true"},
		`{"text":"one\ntwo"}`:    {"text=one\r\ntwo"},
		`{"grid":[["a"],["b"]]}`: {"grid[0][0]=a", "grid[1][0]=b"},
		`{"far":["x"]}`:          {"far[999999999]=x"},
	} {
		if node, err := posted(pairs...); err != nil || asJSON(node) != want {
			t.Errorf("%q became %s (%v), want %s", pairs, asJSON(node), err, want)
		}
	}
}

func TestBrokenFormsAreRefused(t *testing.T) {
	for _, c := range []struct {
		key   string
		pairs []string
	}{
		{"doc.badInputName", []string{"a.b=1", "a[0]=2"}},
		{"doc.notUTF8", []string{"a=\xff"}},
		{"doc.tooDeep", []string{strings.Repeat("a.", doc.MaxDepth) + "a=1"}},
	} {
		if _, err := posted(c.pairs...); err == nil || fault.All(err)[0].Message.Key != c.key {
			t.Errorf("%q gave %v, want %s", c.pairs, err, c.key)
		}
	}
}

func TestJSON(t *testing.T) {
	const exact = `{"z":9007199254740993,"a":[99.990,null,true]}`
	if node, err := doc.ParseJSON([]byte(exact)); err != nil || asJSON(node) != exact {
		t.Errorf("order or digits were lost: %s (%v)", asJSON(node), err)
	}
	for source, key := range map[string]string{
		``: "doc.badJSON", `{"a":`: "doc.badJSON", `{} {}`: "doc.badJSON", `[1,]`: "doc.badJSON", `{"a":1,"a":2}`: "doc.repeatedKey",
		"[" + strings.Repeat("0,", doc.MaxNodes) + "0]": "doc.tooManyNodes",
	} {
		if _, err := doc.ParseJSON([]byte(source)); err == nil || fault.All(err)[0].Message.Key != key {
			t.Errorf("%.20q gave %v, want %s", source, err, key)
		}
	}
}
