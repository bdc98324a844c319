package task

import (
	"math/big"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// plainRule is a second, simpler reading of the rules that need no regular expression.
var plainRule = regexp.MustCompile(`^(?i)(integer|min|max) *(?:: *([+-]?\d*))?$`)

func FuzzRequestRulesLetOnlyWhatTheySayThrough(f *testing.F) {
	for _, seed := range [][3]string{
		{"integer", "min:10", "9"}, {"integer", "max: 10", "+10"}, {"required", "max:2", "双十一"}, {"in:[a, 'b']", "required", "b"},
		{`regex:/^1\d{10}$/u`, "MIN : 1", "13800138000"}, {"regex:/a)(b/", "required", "ab"}, {"in:", "regex:/^a$/i", "A"}, {"integer:", "min:10", "12"}, {"Integer :", "max:5", "12"},
	} {
		f.Add(seed[0], seed[1], seed[2])
	}
	schema := field.For[definition]("task")
	f.Fuzz(func(t *testing.T, first, second, value string) {
		written := doc.From(map[string]any{"request": []RequestRule{{Field: "n", Rule: first}, {Field: "n", Rule: second}}})
		own, err := schema.Read(written, field.Scope{})
		var checks []requestCheck
		if err == nil {
			checks, err = compileRequest(own.Request, written.Get("request"))
		}
		if err != nil {
			if !fault.Is(err, fault.Invalid) || !strings.HasPrefix(fault.All(err)[0].Field, "request[") {
				t.Fatalf("the fault names no rule: %v", err)
			}
			return
		}
		body, query := doc.NewMap().Set("n", doc.Text(value)), doc.NewMap().Set("n", doc.Text("unchecked"))
		passed, err := checkRequest(checks, body, query)
		if (err == nil) != (passed == len(checks)) || err != nil && fault.All(err)[0].Field != "n" {
			t.Fatalf("%d passed, with %v", passed, err)
		}
		if _, reversed := checkRequest([]requestCheck{checks[1], checks[0]}, body, query); (reversed == nil) != (err == nil) {
			t.Fatalf("the order decides: %v, and reversed %v", err, reversed)
		}
		if _, seen := checkedOnly(checks, body, query); seen.Get("n") != nil {
			t.Fatal("a value that no rule saw reaches the steps")
		}
		if want, known := plainVerdict(own.Request, value); known && want != (err == nil) {
			t.Fatalf("%q and %q on %q gave %v", first, second, value, err)
		}
		for _, check := range checks {
			if slices.ContainsFunc(check.Choices(), func(choice string) bool { return !check.accepts(choice) }) {
				t.Fatalf("%q refuses a choice that it offers", check.Rule)
			}
			if slashed := regexPattern.FindStringSubmatch(strings.TrimPrefix(check.Rule, "regex:")); slashed != nil {
				if _, err := regexp.Compile(slashed[1]); err != nil {
					t.Fatalf("%q was accepted: %v", check.Rule, err)
				}
			}
		}
	})
}

func plainVerdict(rules []RequestRule, value string) (passes, known bool) {
	size, bounds := big.NewInt(int64(utf8.RuneCountInString(value))), [][]string{}
	for _, rule := range rules {
		switch parts := plainRule.FindStringSubmatch(rule.Rule); {
		case parts == nil || strings.TrimSpace(value) == "":
			return false, false
		case !strings.EqualFold(parts[1], "integer"):
			bounds = append(bounds, parts)
		default:
			if _, whole := size.SetString(value, 10); !whole || len(strings.TrimLeft(value, "+-")) > 18 {
				return false, true
			}
		}
	}
	return !slices.ContainsFunc(bounds, func(parts []string) bool {
		bound, _ := new(big.Int).SetString(parts[2], 10)
		return size.Cmp(bound) == map[string]int{"min": -1, "max": 1}[strings.ToLower(parts[1])]
	}), true
}
