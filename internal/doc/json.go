package doc

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
	"unicode/utf8"

	"waggle/internal/fault"
)

// ParseJSON reads one JSON value.
func ParseJSON(source []byte) (*Node, error) {
	source, err := checkedText(source)
	if err != nil {
		return nil, err
	}
	reader := jsonReader{decoder: json.NewDecoder(bytes.NewReader(source))}
	reader.decoder.UseNumber()
	root, err := reader.value(0)
	if err == nil {
		if _, rest := reader.decoder.Token(); !errors.Is(rest, io.EOF) {
			err = errors.New("text follows the value")
		}
	}
	if err != nil && fault.Is(err, fault.Internal) {
		line := 1 + bytes.Count(source[:reader.decoder.InputOffset()], []byte("\n"))
		return nil, invalidAt(line, "doc.badJSON", "reason", err.Error())
	}
	return root, err
}

func checkedText(source []byte) ([]byte, error) {
	if len(source) > MaxBytes {
		return nil, tooLarge(0, "doc.tooManyBytes", MaxBytes>>20)
	}
	if !utf8.Valid(source) {
		return nil, invalidAt(0, "doc.notUTF8")
	}
	return bytes.TrimPrefix(source, []byte("\uFEFF")), nil
}

type jsonReader struct {
	budget
	decoder *json.Decoder
}

func (r *jsonReader) value(depth int) (*Node, error) {
	if err := r.spend(depth, 0); err != nil {
		return nil, err
	}
	token, err := r.decoder.Token()
	if err != nil {
		return nil, err
	}
	switch token := token.(type) {
	case string:
		return Text(token), nil
	case json.Number:
		return &Node{Kind: Number, Text: token.String()}, nil
	case bool:
		return &Node{Kind: Bool, Text: strconv.FormatBool(token)}, nil
	case json.Delim:
		return r.collection(token == '{', depth)
	}
	return &Node{}, nil
}

func (r *jsonReader) collection(isMap bool, depth int) (*Node, error) {
	node, seen := NewList(), map[string]bool{}
	if isMap {
		node = NewMap()
	}
	for r.decoder.More() {
		var key string
		if isMap {
			token, err := r.decoder.Token()
			if err != nil {
				return nil, err
			}
			key, _ = token.(string)
			if seen[key] {
				return nil, invalidAt(0, "doc.repeatedKey", "key", key)
			}
			seen[key] = true
		}
		item, err := r.value(depth + 1)
		if err != nil {
			return nil, err
		}
		item.Key = key
		node.Append(item)
	}
	_, err := r.decoder.Token()
	return node, err
}

// From makes the tree of a Go value, as encoding/json would write it.
// It panics on a value that JSON cannot hold, which is a bug in the caller.
func From(value any) *Node {
	source, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	// Our own values are not held to the limits on input.
	reader := jsonReader{budget: budget{nodes: -1 << 30}, decoder: json.NewDecoder(bytes.NewReader(source))}
	reader.decoder.UseNumber()
	root, err := reader.value(-1 << 30)
	if err != nil {
		panic(err)
	}
	return root
}

// MarshalJSON keeps the order of keys.
func (n *Node) MarshalJSON() ([]byte, error) { return n.appendJSON(nil), nil }

// UnmarshalJSON lets a Node be a field of a decoded struct or a stored row.
func (n *Node) UnmarshalJSON(source []byte) error {
	parsed, err := ParseJSON(source)
	if err != nil {
		return err
	}
	*n = Node{Kind: parsed.Kind, Text: parsed.Text}
	n.Append(parsed.Items...)
	return nil
}

func (n *Node) appendJSON(out []byte) []byte {
	switch {
	case n == nil || n.Kind == Null:
		return append(out, "null"...)
	case n.Kind == String:
		return append(out, quoted(n.Text)...)
	case n.IsScalar():
		return append(out, n.Text...)
	}
	brackets := "[]"
	if n.Kind == Map {
		brackets = "{}"
	}
	out = append(out, brackets[0])
	for i, item := range n.Items {
		if i > 0 {
			out = append(out, ',')
		}
		if n.Kind == Map {
			out = append(append(out, quoted(item.Key)...), ':')
		}
		out = item.appendJSON(out)
	}
	return append(out, brackets[1])
}

func quoted(text string) []byte {
	encoded, _ := json.Marshal(text) // a string always encodes
	return encoded
}
