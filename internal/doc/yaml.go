package doc

import (
	"encoding/json"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"
)

// MaxEntries bounds the keys of one YAML map, because the parser's time grows with their square.
const MaxEntries = 2000

// ParseYAML reads one YAML document, which may also be plain JSON. An empty file is a Null node.
func ParseYAML(source []byte) (*Node, error) { return parseYAML(source, nil) }

// parseYAML notes in comments, unless that is nil, each line's comment, and then also where each entry starts.
func parseYAML(source []byte, comments map[int]string) (*Node, error) {
	source, err := checkedText(source)
	if err != nil {
		return nil, err
	}
	if json.Valid(source) {
		return ParseJSON(source)
	}
	// The lexer counts a CRLF after a comment as two lines.
	tokens := lexer.Tokenize(strings.ReplaceAll(string(source), "\r\n", "\n"))
	if err := checkShape(tokens); err != nil {
		return nil, err
	}
	for _, each := range tokens {
		if each.Type == token.CommentType && comments != nil {
			comments[each.Position.Line] = "#" + strings.TrimRight(each.Value, " \t\n")
		}
	}
	// Repeated keys are reported below, in words that can be translated.
	file, err := parser.Parse(tokens, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
			return nil, invalidAt(syntax.GetToken().Position.Line, "doc.badYAML", "reason", syntax.GetMessage())
		}
		return nil, invalidAt(0, "doc.badYAML", "reason", err.Error())
	}
	var body ast.Node
	for _, document := range file.Docs {
		if document.Body == nil || document.Body.Type() == ast.DirectiveType {
			continue
		}
		if body != nil {
			return nil, invalidAt(lineOf(document.Body), "doc.severalDocuments")
		}
		body = document.Body
	}
	reader := yamlReader{anchors: map[string]ast.Node{}, placing: comments != nil}
	return reader.value(body, 0)
}

// checkShape refuses what would make the parser itself slow: deep nesting and huge maps.
func checkShape(tokens token.Tokens) error {
	if len(tokens) > 3*MaxNodes {
		return tooLarge(0, "doc.tooManyNodes", MaxNodes)
	}
	type level struct{ column, keys int }
	var blocks []level
	flows := 0
	for _, each := range tokens {
		column := each.Position.Column
		switch each.Type {
		case token.SequenceStartType, token.MappingStartType:
			flows++
		case token.SequenceEndType, token.MappingEndType:
			flows = max(flows-1, 0)
		case token.MappingValueType, token.SequenceEntryType, token.MappingKeyType:
			if flows > 0 {
				break
			}
			if each.Type == token.MappingValueType && each.Prev != nil {
				column = each.Prev.Position.Column
			}
			for len(blocks) > 0 && blocks[len(blocks)-1].column > column {
				blocks = blocks[:len(blocks)-1]
			}
			if len(blocks) == 0 || blocks[len(blocks)-1].column < column {
				blocks = append(blocks, level{column: column})
			}
			if top := &blocks[len(blocks)-1]; each.Type == token.MappingValueType {
				if top.keys++; top.keys > MaxEntries {
					return tooLarge(each.Position.Line, "doc.tooManyEntries", MaxEntries)
				}
			}
		default:
		}
		if flows+len(blocks) > MaxDepth {
			return tooLarge(each.Position.Line, "doc.tooDeep", MaxDepth)
		}
	}
	return nil
}

type yamlReader struct {
	budget
	anchors   map[string]ast.Node
	textBytes int
	// placing is off inside an alias, whose entries stand at its anchor.
	placing bool
}

func (r *yamlReader) place(entry *Node, start *token.Token) {
	if r.placing && start != nil {
		entry.written = &written{line: start.Position.Line}
	}
}

func (r *yamlReader) value(source ast.Node, depth int) (*Node, error) {
	if source == nil {
		return &Node{}, nil
	}
	line := lineOf(source)
	if err := r.spend(depth, line); err != nil {
		return nil, err
	}
	switch source := source.(type) {
	case *ast.AnchorNode:
		r.anchors[source.Name.GetToken().Value] = source.Value
		return r.value(source.Value, depth+1)
	case *ast.AliasNode:
		name := source.Value.GetToken().Value
		target, known := r.anchors[name]
		if !known {
			return nil, invalidAt(line, "doc.unknownAlias", "name", name)
		}
		defer func(placing bool) { r.placing = placing }(r.placing)
		r.placing = false
		return r.value(target, depth+1)
	case *ast.TagNode:
		return r.value(source.Value, depth+1)
	case *ast.MappingKeyNode:
		return r.value(source.Value, depth+1)
	case *ast.MappingNode:
		return r.mapping(source.Values, source.IsFlowStyle, line, depth)
	case *ast.MappingValueNode:
		return r.mapping([]*ast.MappingValueNode{source}, source.IsFlowStyle, line, depth)
	case *ast.SequenceNode:
		return r.sequence(source, line, depth)
	}
	node := scalar(source)
	node.Line = line
	if r.textBytes += len(node.Text); r.textBytes > MaxBytes {
		return nil, tooLarge(line, "doc.tooManyBytes", MaxBytes>>20)
	}
	return node, nil
}

func (r *yamlReader) sequence(source *ast.SequenceNode, line, depth int) (*Node, error) {
	list := &Node{Kind: List, Line: line, Flow: source.IsFlowStyle}
	for i, each := range source.Values {
		item, err := r.value(each, depth+1)
		if err != nil {
			return nil, err
		}
		if !list.Flow && i < len(source.Entries) {
			r.place(item, source.Entries[i].Start)
		}
		list.Append(item)
	}
	return list, nil
}

func (r *yamlReader) mapping(entries []*ast.MappingValueNode, flow bool, line, depth int) (*Node, error) {
	node := &Node{Kind: Map, Line: line, Flow: flow}
	seen := map[string]bool{}
	var merged []*Node
	for _, entry := range entries {
		key, err := r.value(entry.Key, depth+1)
		if err != nil {
			return nil, err
		}
		value, err := r.value(entry.Value, depth+1)
		if err != nil {
			return nil, err
		}
		if entry.Key.IsMergeKey() {
			merged = append(merged, value.Entries()...)
			for _, each := range value.Elements() {
				merged = append(merged, each.Entries()...)
			}
			continue
		}
		if seen[key.Text] {
			return nil, invalidAt(key.Line, "doc.repeatedKey", "key", key.Text)
		}
		seen[key.Text] = true
		value.Key, value.Line = key.Text, key.Line
		if !flow {
			r.place(value, entry.Key.GetToken())
		}
		node.Append(value)
	}
	for _, entry := range merged {
		if !seen[entry.Key] {
			seen[entry.Key], entry.written = true, nil
			node.Append(entry)
		}
	}
	return node, nil
}

var jsonNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?$`)

func scalar(source ast.Node) *Node {
	switch source := source.(type) {
	case *ast.NullNode:
		return &Node{}
	case *ast.BoolNode:
		return &Node{Kind: Bool, Text: strconv.FormatBool(source.Value)}
	case *ast.StringNode:
		return Text(source.Value)
	case *ast.LiteralNode:
		return Text(source.Value.Value)
	}
	text := source.GetToken().Value
	if jsonNumber.MatchString(text) {
		return &Node{Kind: Number, Text: text}
	}
	return Text(text)
}

func lineOf(source ast.Node) int {
	if first := source.GetToken(); first != nil {
		return first.Position.Line
	}
	return 0
}
