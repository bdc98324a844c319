package compose

import (
	"bytes"
	"regexp"
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/field"
)

// patch makes in target, a map, the change between two postings of its form. A form fills in defaults
// and respells values, so comparing it with target itself would rewrite what nobody has touched.
func patch(target *doc.Node, schema field.Schema, before, after *doc.Node) {
	for _, f := range schema {
		was, now := before.Get(f.Key), after.Get(f.Key)
		if now == nil || f.Hidden || same(was, now) {
			continue
		}
		value := target.Get(f.Key)
		if value == nil {
			value = &doc.Node{}
			target.Set(f.Key, value)
		}
		if patchValue(value, f, was, now); isBlank(value) {
			drop(target, f.Key)
		}
	}
}

func patchValue(target *doc.Node, f field.Field, before, after *doc.Node) {
	switch f.Type {
	case field.TypeGroup:
		if target.Kind != doc.Map {
			target.Become(&doc.Node{Kind: doc.Map, Flow: isSmall(f.Fields)})
		}
		patch(target, f.Fields, before, after)
	case field.TypeList:
		patchList(target, *f.Item, before.Elements(), after.Elements())
	default:
		target.Become(scalarOf(f, after.Scalar()))
	}
}

// patchList keeps each item that was only moved or edited, and so its comments and its unknown keys.
func patchList(target *doc.Node, item field.Field, before, after []*doc.Node) {
	stored := target.Elements()
	if item.Type == field.TypeChoice || len(stored) != len(before) { // the form did not show them as they stand
		before = stored
	}
	origins, taken := make([]int, len(after)), make([]bool, len(before))
	claim := func(suits func(at int) bool) int {
		for at := range before {
			if !taken[at] && suits(at) {
				taken[at] = true
				return at
			}
		}
		return -1
	}
	for i := range after {
		origins[i] = claim(func(at int) bool { return same(before[at], after[i]) })
	}
	list := &doc.Node{Kind: doc.List, Flow: target.Flow || target.Kind != doc.List && item.Type != field.TypeGroup}
	for i, at := range origins {
		if at < 0 {
			at = claim(func(int) bool { return true })
		}
		node, was := &doc.Node{}, (*doc.Node)(nil)
		if at >= 0 {
			node, was = stored[at], before[at]
		}
		if was == nil || !same(was, after[i]) {
			patchValue(node, item, was, after[i])
		}
		list.Append(node)
	}
	target.Become(list)
}

func same(a, b *doc.Node) bool {
	if a.IsEmpty() && b.IsEmpty() {
		return true
	}
	first, _ := a.MarshalJSON()
	second, _ := b.MarshalJSON()
	return bytes.Equal(first, second)
}

func isBlank(node *doc.Node) bool { return node.IsEmpty() || !node.IsScalar() && len(node.Items) == 0 }

// isSmall reports whether a group reads well on one line.
func isSmall(schema field.Schema) bool {
	return !slices.ContainsFunc(schema, func(f field.Field) bool { return f.Item != nil && f.Item.Type == field.TypeGroup })
}

// drop removes a key. One with comments stays, empty, so that they keep their place.
func drop(target *doc.Node, key string) {
	if value := target.Get(key); len(value.Comments()) == 0 {
		target.Set(key, nil)
	} else {
		value.Become(&doc.Node{})
	}
}

var plainNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)

// scalarOf spells a posted value as a person would write it in YAML.
func scalarOf(f field.Field, text string) *doc.Node {
	switch {
	case f.Type == field.TypeSwitch && (text == "true" || text == "false"):
		return &doc.Node{Kind: doc.Bool, Text: text}
	case f.Type == field.TypeTime:
		return doc.Text(strings.Replace(text, "T", " ", 1))
	case slices.Contains([]field.Type{field.TypeInteger, field.TypeNumber, field.TypeMoney}, f.Type) && plainNumber.MatchString(text):
		return &doc.Node{Kind: doc.Number, Text: text}
	}
	return doc.Text(text)
}
