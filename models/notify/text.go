package notify

import (
	"strings"
	"unicode"
)

const (
	maxTitleChars = 200
	maxBodyChars  = 4000
)

// plain drops every control character but the line feed and the tab.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, text)
}

// oneLine is for a header or a template's keyword, where a line break would start something else.
func oneLine(text string) string { return strings.Join(strings.Fields(plain(text)), " ") }
