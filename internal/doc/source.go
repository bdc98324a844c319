package doc

import (
	"bytes"
	"slices"
	"strings"
)

// Source is YAML that a person wrote, open for changes to its tree. Text gives an entry that has
// not changed back as it was written, and one that has changed or moved keeps its comments.
type Source struct {
	Root *Node
	// head and tail are the lines before the first entry and after the last.
	head, tail []string
}

// written is how one entry of an indented list or map stood in a Source.
type written struct {
	line int
	// above are the comments and empty lines that lead to the entry.
	above []string
	// beside are the comments on its lines, but for those of the entries inside it.
	beside []string
	// lines start at its key or dash, and have lost that much indentation.
	lines []string
	// said is what lines mean.
	said string
}

// ParseSource is ParseYAML for a document that will be changed and written again.
func ParseSource(text string) (*Source, error) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\uFEFF"), "\r\n", "\n")
	page := page{comments: map[int]string{}}
	root, err := parseYAML([]byte(text), page.comments)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) != "" {
		page.lines = strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	}
	source, entries := &Source{Root: root}, page.entriesOf(root, 1, len(page.lines))
	if len(entries) == 0 {
		source.head = page.commentsOn(1, len(page.lines))
		return source, nil
	}
	last := page.lastWords(1, len(page.lines))
	source.head, source.tail = page.lines[:entries[0].written.line-1], page.lines[last:]
	page.divide(entries, entries[0].written.line, last, 0)
	return source, nil
}

// page is a document's text. Its lines are numbered from 1.
type page struct {
	lines    []string
	comments map[int]string
}

// entriesOf lists those of n's entries that start a line of their own between first and last.
func (p page) entriesOf(n *Node, first, last int) (entries []*Node) {
	for _, item := range n.Items {
		if item.written != nil && item.written.line >= first && item.written.line <= last && !n.Flow {
			entries, first = append(entries, item), item.written.line+1
		}
	}
	return entries
}

func (p page) commentsOn(first, last int) (comments []string) {
	for line := first; line <= last; line++ {
		if comment, found := p.comments[line]; found {
			comments = append(comments, comment)
		}
	}
	return comments
}

// lastWords is the last line up to last that has more than a comment.
func (p page) lastWords(first, last int) int {
	for last > first && strings.TrimSpace(p.lines[last-1]) == p.comments[last] {
		last--
	}
	return last
}

// divide shares the lines from first to last out among entries. The first entry starts at column or after it.
func (p page) divide(entries []*Node, first, last, column int) {
	for i, entry := range entries {
		own, end := entry.written, last
		if i+1 < len(entries) {
			end = p.lastWords(own.line, entries[i+1].written.line-1)
		}
		for line := first; line < own.line; line++ {
			if comment := p.comments[line]; comment != "" || strings.TrimSpace(p.lines[line-1]) == "" {
				own.above = append(own.above, comment)
			}
		}
		opening := p.lines[own.line-1]
		start := len(opening) - len(strings.TrimLeft(opening[min(column, len(opening)):], " "))
		own.lines, own.said = []string{opening[start:]}, entry.meaning()
		for _, line := range p.lines[own.line:end] {
			own.lines = append(own.lines, line[min(start, len(line)-len(strings.TrimLeft(line, " "))):])
		}
		switch inner := p.entriesOf(entry, own.line, end); {
		case len(inner) == 0:
			own.beside = p.commentsOn(own.line, end)
		case inner[0].written.line == own.line: // it follows the dash
			p.divide(inner, own.line, end, start+1)
		default:
			own.beside = p.commentsOn(own.line, own.line)
			p.divide(inner, own.line+1, end, 0)
		}
		first, column = end+1, 0
	}
}

func (n *Node) meaning() string {
	if n.parent.Kind == List {
		return "-" + string(n.appendJSON(nil))
	}
	return string(n.appendJSON(quoted(n.Key)))
}

// Comments are those of n and of everything inside it.
func (n *Node) Comments() (comments []string) {
	if n == nil {
		return nil
	}
	if n.written != nil {
		comments = slices.DeleteFunc(slices.Concat(n.written.above, n.written.beside), func(line string) bool { return line == "" })
	}
	for _, item := range n.Items {
		comments = append(comments, item.Comments()...)
	}
	return comments
}

// Annotate adds comments, each with its #, beside n.
func (n *Node) Annotate(comments ...string) {
	if len(comments) == 0 {
		return
	}
	var own written
	if n.written != nil {
		own = *n.written
	}
	own.beside, own.said = slices.Concat(own.beside, comments), ""
	n.written = &own
}

// Become gives n the content of value, whose items now belong to n. N keeps its place and its own comments.
func (n *Node) Become(value *Node) {
	items := value.Items
	n.Kind, n.Text, n.Flow, n.Items = value.Kind, value.Text, value.Flow, nil
	n.Append(items...)
}

// Content is n without its place and its own comments. N's items now belong to the result.
func (n *Node) Content() *Node {
	content := &Node{}
	content.Become(n)
	return content
}

// Text writes the document. It always reads back as Root.
func (s *Source) Text() string {
	// Old lines can change their meaning, as an alias does when its anchor is edited. Then all are written afresh.
	for _, writer := range []sourceWriter{{keepsLines: true}, {}} {
		body := []string{flowText(s.Root)}
		if s.Root.Kind == Null {
			body = nil
		} else if isIndented(s.Root) {
			body = writer.entries(s.Root)
		}
		text := strings.Join(slices.Concat(s.head, body, s.tail), "\n") + "\n"
		if read, err := ParseYAML([]byte(text)); err == nil && bytes.Equal(read.appendJSON(nil), s.Root.appendJSON(nil)) {
			return text
		}
	}
	return strings.Join(append(s.Root.Comments(), string(s.Root.appendYAML(nil, ""))), "\n")
}

type sourceWriter struct{ keepsLines bool }

func (w sourceWriter) entries(n *Node) (lines []string) {
	for _, entry := range n.Items {
		own := entry.written
		if own == nil {
			own = &written{}
		}
		if lines = append(lines, own.above...); w.keepsLines && own.said == entry.meaning() {
			lines = append(lines, own.lines...)
		} else {
			lines = append(lines, w.entry(entry, own.beside)...)
		}
	}
	return lines
}

func (w sourceWriter) entry(n *Node, comments []string) (lines []string) {
	opening, inList := yamlText(n.Key)+":", n.parent.Kind == List
	if inList {
		opening = "-"
	}
	var inner []string
	if isIndented(n) {
		inner = w.entries(n)
	} else if n.Kind != Null || inList {
		opening += " " + flowText(n)
	}
	if inList && len(inner) > 0 && inner[0] != "" && !strings.HasPrefix(inner[0], "#") {
		opening, inner = "- "+inner[0], inner[1:]
	}
	if last := len(comments) - 1; last >= 0 && !strings.Contains(opening, " #") {
		opening, comments = opening+"  "+comments[last], comments[:last]
	}
	lines = append(slices.Clone(comments), opening)
	for _, line := range inner {
		if line != "" {
			line = "  " + line
		}
		lines = append(lines, line)
	}
	return lines
}

// isIndented reports whether n is written an entry to a line. Brackets have no room for comments.
func isIndented(n *Node) bool {
	return len(n.Items) > 0 && (!n.Flow || slices.ContainsFunc(n.Items, func(item *Node) bool { return len(item.Comments()) > 0 }))
}

func flowText(n *Node) string {
	if n.Kind == String {
		return yamlText(n.Text)
	}
	if len(n.Items) == 0 {
		return string(n.appendJSON(nil))
	}
	parts := make([]string, len(n.Items))
	for i, item := range n.Items {
		if parts[i] = flowText(item); n.Kind == Map {
			parts[i] = yamlText(item.Key) + ": " + parts[i]
		}
	}
	if n.Kind == Map {
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return "[" + strings.Join(parts, ", ") + "]"
}
