package trail

import (
	"cmp"
	"slices"
	"strings"

	"waggle/internal/doc"
)

// Change is one value that an entry changed. A side on which it was absent is empty.
type Change struct {
	Path   string `json:"path"`
	Before string `json:"before"`
	After  string `json:"after"`
}

// Changes compares the entry's two states value by value.
func (e Entry) Changes() []Change { return Compare(stateOf(e.Before), stateOf(e.After)) }

// Compare lists the values that differ between two states, either of which may be nil.
func Compare(before, after *doc.Node) []Change {
	var changes []Change
	places := map[string]int{}
	at := func(path string) *Change {
		if _, seen := places[path]; !seen {
			places[path] = len(changes)
			changes = append(changes, Change{Path: path})
		}
		return &changes[places[path]]
	}
	walk(after, "", func(path, text string) { at(path).After = text })
	walk(before, "", func(path, text string) { at(path).Before = text })
	return slices.DeleteFunc(changes, func(change Change) bool { return change.Before == change.After })
}

// stateOf shows a state that is past a document's limits as plain text.
func stateOf(encoded string) *doc.Node {
	state, err := doc.ParseJSON([]byte(cmp.Or(encoded, "null")))
	if err != nil {
		return doc.Text(encoded)
	}
	return state
}

// walk visits each scalar. A list of scalars counts as one, with an item to a line.
func walk(node *doc.Node, path string, visit func(path, text string)) {
	switch items := node.Elements(); {
	case node == nil:
	case node.Kind == doc.Map:
		for _, entry := range node.Entries() {
			walk(entry, doc.Join(path, entry.Key), visit)
		}
	case slices.ContainsFunc(items, func(item *doc.Node) bool { return !item.IsScalar() }):
		for i, item := range items {
			walk(item, doc.Index(path, i), visit)
		}
	case node.Kind == doc.List:
		lines := make([]string, len(items))
		for i, item := range items {
			lines[i] = item.Text
		}
		visit(path, strings.Join(lines, "\n"))
	default:
		visit(path, node.Scalar())
	}
}
