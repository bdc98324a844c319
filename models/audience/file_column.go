package audience

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"waggle/internal/fault"
	"waggle/internal/sheet"
)

// idHeaders are what people call a column of ids, the surest first.
func idHeaders() []string {
	return []string{
		"participant", "participant id", "user id", "customer id", "member id", "uid", "参与者", "参与者编号", "用户ID", "用户编号", "会员ID", "会员编号", "会员号", "客户ID", "客户编号",
		"id", "ids", "user", "customer", "member",
	}
}

// idColumn takes a file without a header only if it is plainly one column of ids, so that no title becomes a member.
func idColumn(sample []sheet.Row, asked string) (sheet.Column, error) {
	headings := headingRows(sample)
	if place, isLetter := sheet.Place(asked); isLetter && !headerIn(headings, asked) {
		return columnByLetter(sample, place)
	} else if asked != "" {
		return sheet.Column{Headers: []string{asked}}, nil
	}
	if header := cmp.Or(usualHeader(headings), headerWithID(sample)); header != "" {
		return sheet.Column{Headers: []string{header}}, checkSheets(headings, header)
	}
	isWide := slices.ContainsFunc(sample, func(row sheet.Row) bool { return strings.Join(row.Cells[1:], "") != "" })
	if len(sample) == 0 || isWide || slices.ContainsFunc(sheet.BySheet(sample), func(rows []sheet.Row) bool { return !isPlainID(rows[0].Cells[0]) }) {
		return sheet.Column{}, fault.InField("column", "audience.error.whichColumn")
	}
	return sheet.Column{Letter: "A"}, nil
}

// headerWithID looks in any row, since a header such as "user id" is nobody's value.
func headerWithID(sample []sheet.Row) string {
	for _, header := range idHeaders() {
		if len(header) > len("uid") && strings.HasSuffix(strings.ToLower(header), "id") && headerIn(sample, header) {
			return header
		}
	}
	return ""
}

// checkSheets refuses a sheet that heads its people otherwise: it may carry the list on, or be another table.
// A bare "id" does not count, since that sheet may list anything.
func checkSheets(headings []sheet.Row, header string) error {
	for _, rows := range sheet.BySheet(headings) {
		if other := usualHeader(rows); !headerIn(rows, header) && slices.Contains(idHeaders()[:slices.Index(idHeaders(), "id")], other) {
			return fault.InField("column", "audience.error.twoHeaders", "header", header, "sheet", rows[0].Sheet, "other", other)
		}
	}
	return nil
}

// columnByLetter starts below a usual header, and refuses words that stand above ids.
func columnByLetter(sample []sheet.Row, place int) (sheet.Column, error) {
	var column []sheet.Row
	for _, row := range sample {
		if row.Cells[place] != "" && !sheet.IsTotal(row.Cells[place]) {
			column = append(column, row.Only(place))
		}
	}
	firstID := func(rows []sheet.Row) int {
		return slices.IndexFunc(rows, func(row sheet.Row) bool { return isPlainID(row.Cells[0]) })
	}
	header := usualHeader(column)
	lacksHeader := func(rows []sheet.Row) bool {
		return headerWithID(rows) != header && !headerIn(rows[:max(firstID(rows), 1)], header)
	}
	if header != "" && !slices.ContainsFunc(sheet.BySheet(column), lacksHeader) {
		return sheet.Column{Headers: []string{header}}, nil
	}
	for _, rows := range sheet.BySheet(column) {
		if first := firstID(rows); first > 0 && !slices.ContainsFunc(rows[first:], func(row sheet.Row) bool { return !isPlainID(row.Cells[0]) }) {
			return sheet.Column{}, atRow(rows[first-1], fault.InField("column", "audience.error.heading", "value", rows[first-1].Cells[0]))
		}
	}
	return sheet.Column{Letter: sheet.Letter(place)}, nil
}

func isPlainID(cell string) bool {
	return strings.ContainsAny(cell, "0123456789@") && !strings.ContainsFunc(cell, func(r rune) bool { return r == ' ' || r > unicode.MaxASCII })
}

// headingRows leaves out the rows that carry on a table with an id, in which "member" or "B" is a value.
func headingRows(sample []sheet.Row) (headings []sheet.Row) {
	for _, rows := range sheet.BySheet(sample) {
		widest := 0
		for _, row := range rows {
			if row.Filled() > widest || !slices.ContainsFunc(row.Cells, isPlainID) {
				headings = append(headings, row)
			}
			widest = max(widest, row.Filled())
		}
	}
	return headings
}

func usualHeader(rows []sheet.Row) string {
	for _, header := range idHeaders() {
		if headerIn(rows, header) {
			return header
		}
	}
	return ""
}

func headerIn(rows []sheet.Row, header string) bool {
	return slices.ContainsFunc(rows, func(row sheet.Row) bool {
		return slices.ContainsFunc(row.Cells, func(cell string) bool { return cell != "" && sheet.SameHeader(cell, header) })
	})
}
