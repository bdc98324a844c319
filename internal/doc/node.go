// Package doc owns the tree that a YAML file, a JSON body and a posted form all become.
//
// A scalar keeps the text that was written. Typed decoding would turn 000731 into 473 and a
// local time into UTC, so conversion is left to package field, which knows what is wanted.
package doc

import (
	"slices"
	"strconv"

	"waggle/internal/fault"
)

// Limits on any document, far above real use.
const (
	MaxBytes = 2 << 20
	MaxDepth = 64
	// MaxNodes counts an alias as everything that it stands for.
	MaxNodes = 200_000
)

// Kind is the shape of a node.
type Kind uint8

// Number and Bool only say how a scalar was written, so that it is written back the same way.
const (
	Null Kind = iota
	String
	Number
	Bool
	List
	Map
)

// Node is one value. Every reading method accepts a nil Node, which stands for an absent value.
type Node struct {
	Kind Kind
	Text string
	// Items are a list's items, or a map's entries in the order written.
	Items []*Node
	// Key is set on a map's entries.
	Key string
	// Line is 0 when the node did not come from a file.
	Line int
	// Flow is set on a list or a map that Source.Text writes on one line, in brackets.
	Flow   bool
	parent *Node
	// written is set on the entries of a Source's indented lists and maps.
	written *written
	// alias is the node that a view stands for in paths.
	alias *Node
}

// Text makes a string.
func Text(text string) *Node { return &Node{Kind: String, Text: text} }

// NewMap makes an empty map.
func NewMap() *Node { return &Node{Kind: Map} }

// NewList makes a list.
func NewList(items ...*Node) *Node { return (&Node{Kind: List}).Append(items...) }

// Append adds items, which now belong to n.
func (n *Node) Append(items ...*Node) *Node {
	for _, item := range items {
		item.parent = n
	}
	n.Items = append(n.Items, items...)
	return n
}

// Set puts value, which now belongs to n, under key. A nil value removes the key.
func (n *Node) Set(key string, value *Node) *Node {
	at := slices.IndexFunc(n.Items, func(entry *Node) bool { return entry.Key == key })
	switch {
	case value == nil && at >= 0:
		n.Items = slices.Delete(n.Items, at, at+1)
	case value == nil:
	case at >= 0:
		value.Key, value.parent = key, n
		n.Items[at] = value
	default:
		value.Key = key
		n.Append(value)
	}
	return n
}

// Get is a map's entry, or nil.
func (n *Node) Get(key string) *Node {
	for _, entry := range n.Entries() {
		if entry.Key == key {
			return entry
		}
	}
	return nil
}

// Entries are a map's entries, and nil for anything else.
func (n *Node) Entries() []*Node {
	if n == nil || n.Kind != Map {
		return nil
	}
	return n.Items
}

// Elements are a list's items, and nil for anything else.
func (n *Node) Elements() []*Node {
	if n == nil || n.Kind != List {
		return nil
	}
	return n.Items
}

// Scalar is a scalar's text, and empty for anything else.
func (n *Node) Scalar() string {
	if n == nil {
		return ""
	}
	return n.Text
}

// IsScalar reports whether n is a string, a number or a boolean.
func (n *Node) IsScalar() bool { return n != nil && n.Kind >= String && n.Kind <= Bool }

// IsEmpty reports whether n is absent, null or an empty string.
func (n *Node) IsEmpty() bool {
	return n == nil || n.Kind == Null || n.Kind == String && n.Text == ""
}

// Without is a view of a map that lacks some keys. Faults still name the original's path and lines.
func (n *Node) Without(keys ...string) *Node {
	if n == nil || n.Kind != Map {
		return n
	}
	view := *n
	view.Items = slices.DeleteFunc(slices.Clone(n.Items), func(entry *Node) bool { return slices.Contains(keys, entry.Key) })
	view.alias = n
	return &view
}

// Only is a view of a map with no other keys than these.
func (n *Node) Only(keys ...string) *Node {
	view := n.Without()
	if view != nil && view.Kind == Map {
		view.Items = slices.DeleteFunc(view.Items, func(entry *Node) bool { return !slices.Contains(keys, entry.Key) })
	}
	return view
}

// Within is a view of a map that holds n alone, under key. Faults still name n's own path and line.
func (n *Node) Within(key string) *Node {
	entry := *n
	entry.Key, entry.alias = key, n
	return &Node{Kind: Map, Items: []*Node{&entry}, Line: n.Line, alias: n}
}

// Clone is a deep copy that belongs to no parent.
func (n *Node) Clone() *Node {
	if n == nil {
		return nil
	}
	clone := &Node{Kind: n.Kind, Text: n.Text, Key: n.Key, Line: n.Line, Flow: n.Flow, written: n.written}
	for _, item := range n.Items {
		clone.Append(item.Clone())
	}
	return clone
}

// Path names n from the root, such as "pools.wheel.prizes[0]". It is also a form input's name.
func (n *Node) Path() string {
	switch {
	case n != nil && n.alias != nil:
		return n.alias.Path()
	case n == nil || n.parent == nil:
		return ""
	case n.parent.Kind == List:
		return Index(n.parent.Path(), slices.Index(n.parent.Items, n))
	}
	return Join(n.parent.Path(), n.Key)
}

// Join is the path of a key below path.
func Join(path, key string) string {
	if path == "" {
		return key
	}
	return path + "." + key
}

// Index is the path of a list's item.
func Index(path string, i int) string { return path + "[" + strconv.Itoa(i) + "]" }

// Fault is an Invalid fault that names n's path and line.
func (n *Node) Fault(key string, args ...any) *fault.Error {
	invalid := fault.InField(n.Path(), key, args...)
	if n != nil {
		invalid.Line = n.Line
	}
	return invalid
}

// FaultAt is an Invalid fault about one key of n, which may be absent.
func (n *Node) FaultAt(entry, key string, args ...any) *fault.Error {
	if found := n.Get(entry); found != nil {
		return found.Fault(key, args...)
	}
	return n.Absent(entry).Fault(key, args...)
}

// Absent is a Null node that stands where the key is missing, so that a fault can name it.
func (n *Node) Absent(key string) *Node {
	if n == nil {
		n = NewMap()
	}
	return &Node{Key: key, Line: n.Line, parent: n}
}

// budget stops a document that is too deep or has too many nodes before it is built.
type budget struct{ nodes int }

func (b *budget) spend(depth, line int) error {
	b.nodes++
	switch {
	case depth > MaxDepth:
		return tooLarge(line, "doc.tooDeep", MaxDepth)
	case b.nodes > MaxNodes:
		return tooLarge(line, "doc.tooManyNodes", MaxNodes)
	}
	return nil
}

func tooLarge(line int, key string, limit int) error {
	refusal := fault.New(fault.TooLarge, key, "limit", limit)
	refusal.Line = line
	return refusal
}

func invalidAt(line int, key string, args ...any) error {
	return (&Node{Line: line}).Fault(key, args...)
}
