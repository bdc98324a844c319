package ui

import (
	"fmt"
	"strings"

	"github.com/a-h/templ"
)

// columnLabels hands the headings to CSS, which repeats them beside each cell on a phone.
// Every character is written as an escape, so a label can never leave its string.
func columnLabels(columns []Column) templ.Attributes {
	var css strings.Builder
	for i, column := range columns {
		fmt.Fprintf(&css, "--label-%d:'", i+1)
		for _, letter := range column.Label {
			fmt.Fprintf(&css, `\%x`, letter)
		}
		css.WriteString("';")
	}
	return templ.Attributes{"style": css.String()}
}
