package ui

import (
	"context"
	"fmt"
	"strings"

	"github.com/a-h/templ"

	"waggle/internal/i18n"
)

// Columns translates headings. A key that starts with "#" makes a column of numbers, and "ui.actions" that of buttons.
func Columns(ctx context.Context, keys ...string) []Column {
	all := make([]Column, len(keys))
	for i, key := range keys {
		key, numeric := strings.CutPrefix(key, "#")
		all[i] = Column{Label: i18n.T(ctx, key), Numeric: numeric, Actions: key == "ui.actions"}
	}
	return all
}

// labelledWrap surrounds a table, and hands its headings to CSS, which repeats them beside each cell on a phone.
// The tag is written raw because templ escapes the quotes in a style twice. Every character of a
// label is written as a CSS escape, so it can never leave its string.
func labelledWrap(columns []Column) templ.Component {
	var css strings.Builder
	for i, column := range columns {
		fmt.Fprintf(&css, "--label-%d:'", i+1)
		for _, letter := range column.Label {
			fmt.Fprintf(&css, `\%x`, letter)
		}
		css.WriteString("';")
	}
	return between(`<div class="table-wrap" style="`+css.String()+`">`, "</div>")
}
