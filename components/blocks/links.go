package blocks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"waggle/internal/field"
)

// Bookmark is a named place on the page.
type Bookmark struct {
	// ID is the element's, so "#" and the ID lead there.
	Name, ID string
	// Within has the kinds of the containers around it, the outermost first.
	Within []string
}

func bookmarkID(name string) string { return strings.Join(strings.Fields(name), "-") }

// Name is the block's bookmark, as it was typed. A container may label the block with it.
func (at *Placed) Name() string { return at.common.Anchor }

// markPlaces gives each name to the first block that has it.
func (at *Placed) markPlaces(within []string) {
	for _, child := range at.Inside() {
		id, marks := bookmarkID(child.Name()), &at.Stage.Bookmarks
		if id != "" && !slices.ContainsFunc(*marks, func(each Bookmark) bool { return each.ID == id }) {
			child.bookmark, *marks = id, append(*marks, Bookmark{child.Name(), id, within})
		}
		child.markPlaces(append(slices.Clone(within), child.Kind))
	}
}

// Href is where a link setting leads. An empty one, or one to a page that cannot be opened, leads to the top of this page.
func (s *Stage) Href(link string) templ.SafeURL {
	if slug, named := strings.CutPrefix(link, field.PagePrefix); named {
		link = s.Links[slug]
	} else if strings.HasPrefix(link, "#") {
		link = bookmarkID(link)
	}
	return templ.SafeURL(cmp.Or(link, "#top")) //nolint:gosec // the schema refuses every scheme that a browser would run
}

// closedPage is the slug of the page that a link leads to, if that page cannot be opened.
func (s *Stage) closedPage(link string) string {
	if slug, named := strings.CutPrefix(link, field.PagePrefix); named && s.Links[slug] == "" {
		return slug
	}
	return ""
}
