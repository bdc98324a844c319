package blocks

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"waggle/internal/field"
)

// richText is a setting as it is shown. On the canvas, its links to pages stay as written, because the builder reads them back.
func (at *Placed) richText(cleaned string) string {
	return balanced(cleaned, func(link string) string {
		if at.Stage.Mode == Editing || !strings.HasPrefix(link, field.PagePrefix) {
			return link
		}
		return string(at.Stage.Href(link))
	})
}

// balanced closes what cleaned rich text left open, and drops end tags that it never opened.
// Cleaning works tag by tag, so a stray </div> would otherwise end the block around it.
func balanced(cleaned string, resolve func(link string) string) string {
	nodes, err := html.ParseFragment(strings.NewReader(cleaned), &html.Node{Type: html.ElementNode, Data: "div", DataAtom: atom.Div})
	if err != nil { // nested past the parser's limit
		return ""
	}
	var out strings.Builder
	for _, node := range nodes {
		for _, each := range append(slices.Collect(node.Descendants()), node) {
			for i, attribute := range each.Attr {
				if attribute.Key == "href" {
					each.Attr[i].Val = resolve(attribute.Val)
				}
			}
		}
		_ = html.Render(&out, node) // a Builder takes every write
	}
	return out.String()
}
