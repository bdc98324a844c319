package field

import (
	"net/url"
	"slices"
	"strings"

	"waggle/internal/i18n"
)

// A link is a web address, a path, a mailto: or tel: address, an app's own address such as
// shop://cart, "#" and a bookmark on the same page, or PagePrefix and one of the campaign's pages.
const (
	PagePrefix = "page:"
	// PageRefs and BookmarkRefs are the kinds of Refs that a link's picker offers.
	PageRefs     = "page"
	BookmarkRefs = "bookmark"
)

// browserSchemes run code or open local content, so no app can have them.
var browserSchemes = []string{"javascript", "vbscript", "data", "blob", "file", "filesystem", "about", "view-source", "jar", "content", "http", "https"}

func (r *reader) link(text string) (any, i18n.Text) {
	if slug, named := strings.CutPrefix(text, PagePrefix); named {
		if _, problem := r.checkedText(Field{Type: TypeRef, Ref: PageRefs}, slug); problem.Key != "" {
			return nil, problem
		}
		return unless(IsSlug(slug), text, "field.error.link")
	}
	return unless(text[0] == '#' || isAddress(text, "https", "http", "mailto", "tel") || isAppAddress(text), text, "field.error.link")
}

func isAppAddress(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Scheme != "" && !slices.Contains(browserSchemes, parsed.Scheme) && strings.HasPrefix(text[len(parsed.Scheme):], "://")
}
