// Package partners owns the screens of partner codes and of webhooks.
package partners

import (
	"context"
	"strconv"
	"strings"

	"waggle/components/ui"
	"waggle/internal/i18n"
)

func page(title string, crumbs ...ui.Link) ui.Page {
	return ui.Page{Title: title, Crumbs: crumbs, Styles: []string{"css/partners.css"}}
}

// columns translates headings. A key that starts with "#" makes a column of numbers, and "ui.actions" that of buttons.
func columns(ctx context.Context, keys ...string) []ui.Column {
	all := make([]ui.Column, len(keys))
	for i, key := range keys {
		key, numeric := strings.CutPrefix(key, "#")
		all[i] = ui.Column{Label: i18n.T(ctx, key), Numeric: numeric, Actions: key == "ui.actions"}
	}
	return all
}

func digits(number int64) string { return strconv.FormatInt(number, 10) }

// lineIn names a row as its spreadsheet does.
func lineIn(sheet string, line int64) string {
	if sheet == "" {
		return digits(line)
	}
	return sheet + " · " + digits(line)
}
