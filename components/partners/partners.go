// Package partners owns the screens of partner codes and of webhooks.
package partners

import (
	"strconv"

	"waggle/components/ui"
)

func page(title string, crumbs ...ui.Link) ui.Page {
	return ui.Page{Title: title, Crumbs: crumbs, Styles: []string{"css/partners.css"}}
}

func digits(number int64) string { return strconv.FormatInt(number, 10) }

// lineIn names a row as its spreadsheet does.
func lineIn(sheet string, line int64) string {
	if sheet == "" {
		return digits(line)
	}
	return sheet + " · " + digits(line)
}
