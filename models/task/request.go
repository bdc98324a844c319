package task

import (
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// RequestRule is one entry under a task's request key.
type RequestRule struct {
	Field   string `json:"field" field:"required,max=64"`
	Rule    string `json:"rule" field:"required,max=2000"`
	Method  string `json:"method" field:"options=post|get,default=post"`
	Message string `json:"message" field:"max=500"`
}

// InQuery reports whether the rule reads the query string, and not the body.
func (r RequestRule) InQuery() bool { return !strings.EqualFold(r.Method, http.MethodPost) }

// IsInteger reports whether the rule makes its field a whole number.
func (r RequestRule) IsInteger() bool {
	name, _ := r.split()
	return name == "integer"
}

func (r RequestRule) split() (name, argument string) {
	name, argument, _ = strings.Cut(r.Rule, ":")
	return strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(argument)
}

// requestCheck is a compiled RequestRule. Only "required" looks at an absent value.
type requestCheck struct {
	RequestRule
	required bool
	accepts  func(text string) bool
	problem  i18n.Text
}

var (
	integerPattern = regexp.MustCompile(`^[+-]?\d{1,18}$`)
	regexPattern   = regexp.MustCompile(`(?s)^/(.*)/([imsu]*)$`)
)

func compileRequest(rules []RequestRule, node *doc.Node) ([]requestCheck, error) {
	checks := make([]requestCheck, len(rules))
	var faults []error
	for i, rule := range rules {
		numeric := slices.ContainsFunc(rules, func(other RequestRule) bool {
			return other.Field == rule.Field && other.Method == rule.Method && other.IsInteger()
		})
		checks[i].RequestRule = rule
		faults = append(faults, checks[i].compile(numeric, node.Elements()[i].Get("rule")))
		if rule.Message != "" {
			checks[i].problem = i18n.Verbatim(rule.Message)
		}
	}
	return checks, errors.Join(faults...)
}

// compile reads the rule. Min and max bound a number when the field has an integer rule, and otherwise its characters.
func (c *requestCheck) compile(numeric bool, node *doc.Node) error {
	switch name, argument := c.split(); {
	case name == "required" && argument == "":
		c.required, c.problem = true, i18n.M("field.error.required")
	case name == "integer" && argument == "":
		c.accepts, c.problem = integerPattern.MatchString, i18n.M("task.request.notInteger")
	case name == "in":
		return c.compileIn(node)
	case name == "regex":
		return c.compileRegex(argument, node)
	case name == "min", name == "max":
		return c.compileBound(name == "min", numeric, argument, node)
	default:
		return node.Fault("task.error.rule", "rule", c.Rule)
	}
	return nil
}

// Choices are the values that an "in" rule allows, and nil for any other rule.
func (r RequestRule) Choices() (choices []string) {
	name, argument := r.split()
	if name != "in" {
		return nil
	}
	for choice := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(argument, "["), "]"), ",") {
		if choice = strings.Trim(strings.TrimSpace(choice), `"'`); choice != "" {
			choices = append(choices, choice)
		}
	}
	return choices
}

func (c *requestCheck) compileIn(node *doc.Node) error {
	choices := c.Choices()
	if len(choices) == 0 {
		return node.Fault("task.error.rule", "rule", c.Rule)
	}
	c.accepts = func(text string) bool { return slices.Contains(choices, text) }
	c.problem = i18n.M("task.request.notIn", "choices", strings.Join(choices, ", "))
	return nil
}

func (c *requestCheck) compileRegex(argument string, node *doc.Node) error {
	if match := regexPattern.FindStringSubmatch(argument); match != nil {
		// Go's expressions always read Unicode, and have no flag for it.
		argument = match[1]
		if flags := strings.ReplaceAll(match[2], "u", ""); flags != "" {
			argument = "(?" + flags + ")" + argument
		}
	}
	pattern, err := regexp.Compile(argument)
	if err != nil {
		return node.Fault("task.error.regex", "reason", err.Error())
	}
	c.accepts, c.problem = pattern.MatchString, i18n.M("task.request.noMatch")
	return nil
}

func (c *requestCheck) compileBound(isMin, numeric bool, argument string, node *doc.Node) error {
	bound, err := strconv.ParseInt(argument, 10, 64)
	if err != nil {
		return node.Fault("task.error.rule", "rule", c.Rule)
	}
	c.accepts = func(text string) bool {
		size := int64(utf8.RuneCountInString(text))
		if numeric {
			var err error
			if size, err = strconv.ParseInt(text, 10, 64); err != nil {
				return true // the integer rule answers
			}
		}
		return size == bound || size > bound == isMin
	}
	problems := map[[2]bool]string{
		{true, true}: "field.error.tooSmall", {false, true}: "field.error.tooBig",
		{true, false}: "field.error.tooShort", {false, false}: "field.error.tooLong",
	}
	c.problem = i18n.M(problems[[2]bool{isMin, numeric}], "limit", argument)
	return nil
}

// checkRequest answers with the first rule that fails, and counts those before it.
func checkRequest(checks []requestCheck, body, query *doc.Node) (passed int, err error) {
	if !body.IsEmpty() && body.Kind != doc.Map {
		return 0, fault.New(fault.Invalid, "task.request.notObject")
	}
	for i, check := range checks {
		value := body.Get(check.Field)
		if check.InQuery() {
			value = query.Get(check.Field)
		}
		absent := value.IsEmpty() || value.IsScalar() && strings.TrimSpace(value.Text) == ""
		if check.required && absent || !check.required && !absent && (!value.IsScalar() || !check.accepts(value.Text)) {
			return i, &fault.Error{Code: fault.Invalid, Field: check.Field, Message: check.problem}
		}
	}
	return len(checks), nil
}

// checkedOnly leaves each field that has rules only the value that they saw. Steps read the body and the
// query string as one, so a value sent in the other of the two would reach them unchecked.
func checkedOnly(checks []requestCheck, body, query *doc.Node) (_, _ *doc.Node) {
	for _, check := range checks {
		other := query
		if check.InQuery() {
			other = body
		}
		switch {
		case other.Get(check.Field) == nil:
		case slices.ContainsFunc(checks, func(each requestCheck) bool { return each.Field == check.Field && each.InQuery() != check.InQuery() }):
		case check.InQuery():
			body = body.Without(check.Field).Set(check.Field, query.Get(check.Field))
		default:
			query = query.Without(check.Field)
		}
	}
	return body, query
}

// fingerprint is the same for the same fields, in any order, as JSON or as a form.
func fingerprint(out []byte, node *doc.Node) []byte {
	if node.IsScalar() {
		return strconv.AppendQuote(out, node.Text)
	}
	items := node.Elements()
	if entries := node.Entries(); len(entries) > 0 {
		items = slices.SortedFunc(slices.Values(entries), func(a, b *doc.Node) int { return strings.Compare(a.Key, b.Key) })
	}
	out = append(out, '[')
	for _, item := range items {
		out = fingerprint(strconv.AppendQuote(out, item.Key), item)
	}
	return append(out, ']')
}

// RequestSchema describes a RequestRule, for reference.
func RequestSchema() field.Schema { return field.For[RequestRule]("task.request").Schema }
