package media

import (
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"

	"waggle/internal/i18n"
	"waggle/static"
)

// ArtPrefix starts the stored address of built-in artwork. It has no version in it, so it outlives a release.
const ArtPrefix = "/static/art/img/art/"

// Art is one of the drawings in static/img/art. The string "art.<name>" names it.
type Art string

// URL is what an image setting holds to show it.
func (a Art) URL() string { return ArtPrefix + string(a) + ".svg" }

// Label is its name for people.
func (a Art) Label(lang i18n.Lang) string { return lang.T("art." + string(a)) }

// Artwork lists the drawings whose name holds search.
func Artwork(lang i18n.Lang, search string) (found []Art) {
	files, _ := fs.Glob(static.Files(), "img/art/*.svg")
	for _, file := range files {
		art := Art(strings.TrimSuffix(path.Base(file), ".svg"))
		if strings.Contains(strings.ToLower(art.Label(lang)), strings.ToLower(search)) {
			found = append(found, art)
		}
	}
	return found
}

var (
	drawingPattern = regexp.MustCompile(`^/static/[^/]+/(img/.+\.svg)$`)
	viewBoxPattern = regexp.MustCompile(`^<svg[^>]* viewBox="0 0 (\d+) (\d+)"`)
)

// Drawing gives the size of a built-in drawing, and the address at which it can be cached for ever.
// Any other address comes back as it is, with no size.
func Drawing(url string) (current string, width, height int) {
	named := drawingPattern.FindStringSubmatch(url)
	if named == nil {
		return url, 0, 0
	}
	content, _ := fs.ReadFile(static.Files(), named[1])
	if box := viewBoxPattern.FindSubmatch(content); box != nil {
		width, _ = strconv.Atoi(string(box[1]))
		height, _ = strconv.Atoi(string(box[2]))
	}
	return static.URL(named[1]), width, height
}
