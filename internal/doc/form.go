package doc

import (
	"iter"
	"strings"
	"unicode/utf8"
)

// FromForm builds the tree of a posted form whose input names are paths, such as
// "prizes[0].stock". A list's items keep the order in which they were posted, whatever
// their numbers, and the last of several values for one name wins: a switch is a hidden
// "false" followed by a checkbox.
func FromForm(pairs iter.Seq2[string, string]) (*Node, error) {
	type slot struct {
		parent *Node
		name   string
	}
	root, known := NewMap(), map[slot]*Node{}
	var spent budget
	for name, value := range pairs {
		if !utf8.ValidString(name) || !utf8.ValidString(value) {
			return nil, invalidAt(0, "doc.notUTF8")
		}
		node, depth := root, 0
		for part := range strings.SplitSeq(strings.ReplaceAll(name, "[", ".["), ".") {
			depth++
			if err := spent.spend(depth, 0); err != nil {
				return nil, err
			}
			kind := Map
			if strings.HasPrefix(part, "[") {
				kind = List
			}
			if node.Kind != kind && len(node.Items) > 0 || node == root && kind == List {
				return nil, invalidAt(0, "doc.badInputName", "name", name)
			}
			node.Kind, node.Text = kind, ""
			child := known[slot{node, part}]
			if child == nil {
				child = &Node{Key: part}
				known[slot{node, part}] = child
				node.Append(child)
			}
			node = child
		}
		if len(node.Items) == 0 {
			node.Kind, node.Text = String, strings.ReplaceAll(value, "\r\n", "\n")
		}
	}
	return root, nil
}
