// Package excerpt fits people's text into a column or a card.
package excerpt

import (
	"fmt"
	"strings"
	"unicode/utf8"
)

// Of is valid UTF-8 of at most so many characters, and ends in "…" if some were cut.
func Of(text string, chars int) string {
	if text = strings.ToValidUTF8(text, "\uFFFD"); utf8.RuneCountInString(text) <= chars {
		return text
	}
	return fmt.Sprintf("%.*s…", chars-1, text)
}
