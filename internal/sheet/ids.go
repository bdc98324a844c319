package sheet

import (
	"regexp"
	"slices"
	"strings"

	"waggle/internal/fault"
)

var (
	totalLabels  = []string{"total", "totals", "subtotal", "grand total", "合计", "合 计", "总计", "小计", "共计", "合計", "總計", "小計"}
	countedRows  = regexp.MustCompile(`^共计? ?\d+ ?[人条个行笔]`)
	colonID      = regexp.MustCompile(`^\w+:\S`)
	wholeDecimal = regexp.MustCompile(`^[1-9]\d{2,}\.0$`)
)

// IsTotal reports whether a cell that should hold an id labels a row of totals.
func IsTotal(cell string) bool {
	// "total:77" may be somebody's id.
	if colon := strings.IndexAny(cell, ":："); colon > 0 && !colonID.MatchString(cell) {
		cell = trim(cell[:colon])
	}
	return slices.ContainsFunc(totalLabels, func(label string) bool { return strings.EqualFold(cell, label) }) ||
		strings.HasPrefix(cell, "共") && countedRows.MatchString(cell)
}

// IsPlaceholder reports whether a cell that should hold an id says that there is none.
func IsPlaceholder(cell string) bool {
	switch cell {
	case "NULL", "null", `\N`, "NaN", "N/A", "n/a", "-", "--", "–", "—", "/", "无", "暂无":
		return true
	}
	return false
}

// CheckID refuses an id such as 1001.0. A data frame writes that for 1001, which it would never match.
func CheckID(cell string) *fault.Error {
	if whole, pointed := strings.CutSuffix(cell, ".0"); pointed && wholeDecimal.MatchString(cell) {
		return fault.New(fault.Invalid, "sheet.decimalID", "value", cell, "whole", whole)
	}
	return nil
}
