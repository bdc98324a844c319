package blocks

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// balanced closes what cleaned rich text left open, and drops end tags that it never opened.
// Cleaning works tag by tag, so a stray </div> would otherwise end the block around it.
func balanced(cleaned string) string {
	nodes, err := html.ParseFragment(strings.NewReader(cleaned), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil { // nested past the parser's limit
		return ""
	}
	var out strings.Builder
	for _, node := range nodes {
		_ = html.Render(&out, node) // a Builder takes every write
	}
	return out.String()
}
