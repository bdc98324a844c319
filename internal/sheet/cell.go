package sheet

import (
	"regexp"
	"strings"

	"waggle/internal/i18n"
)

var (
	// rounded is how a spreadsheet saves a long number as text, such as 1.23457E+17.
	rounded        = regexp.MustCompile(`^-?\d([.,]\d+)?[eE]\+\d\d+$`)
	failedFormula  = regexp.MustCompile(`^#(N/A|REF!|VALUE!|NAME\?|DIV/0!|NUM!|NULL!|SPILL!|CALC!)$`)
	negativeNumber = regexp.MustCompile(`^-\d+(\.\d+)?$`)
	// textFormula and guardedDigits are how other programs' exports keep a spreadsheet from making a number of 000731.
	textFormula   = regexp.MustCompile(`^="[^"]*"$`)
	guardedDigits = regexp.MustCompile(`^'+\d+$`)
)

// guard marks a cell as text, to a spreadsheet and to our reader alike.
const guard = "'"

// needsGuard reports whether a spreadsheet would run the cell as a formula, or our reader
// would change or reject it. It looks past guards, so that adding one can always be undone.
func needsGuard(cell string) bool {
	if strings.HasPrefix(cell, guard) && guardedDigits.MatchString(cell) {
		return true
	}
	cell = strings.TrimLeft(cell, guard)
	formula := strings.IndexAny(cell, "=+-@＝＋－＠") == 0 && !negativeNumber.MatchString(cell)
	return formula || cell != trim(cell) || damage(cell).Key != ""
}

func damage(cell string) i18n.Text {
	switch {
	case !strings.Contains(cell, "+") && !strings.HasPrefix(cell, "#"): // nearly every cell is spared the patterns
	case rounded.MatchString(cell):
		return lostDigits(cell)
	case failedFormula.MatchString(cell):
		return i18n.M("sheet.failedFormula", "value", cell)
	}
	return i18n.Text{}
}

func lostDigits(cell string) i18n.Text { return i18n.M("sheet.lostDigits", "value", cell) }

// readCell gives the value of a cell of text, and why it is unusable, if it is.
func readCell(cell string) (string, i18n.Text) {
	if guarded, ok := strings.CutPrefix(cell, guard); ok && (needsGuard(guarded) || guardedDigits.MatchString(cell)) {
		return guarded, i18n.Text{}
	}
	if cell = trim(cell); strings.HasPrefix(cell, "=") && textFormula.MatchString(cell) {
		cell = trim(strings.Trim(cell[1:], `"`))
	}
	return cell, damage(cell)
}
