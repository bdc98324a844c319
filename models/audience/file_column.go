package audience

import (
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
	if header := usualHeader(headings); header != "" {
		return sheet.Column{Headers: append([]string{header}, headersOfSheets(headings)...)}, nil
	}
	isWide := slices.ContainsFunc(sample, func(row sheet.Row) bool { return strings.Join(row.Cells[1:], "") != "" })
	if len(sample) == 0 || isWide || slices.ContainsFunc(bySheet(sample), func(rows []sheet.Row) bool { return !isPlainID(rows[0].Cells[0]) }) {
		return sheet.Column{}, fault.InField("column", "audience.error.whichColumn")
	}
	return sheet.Column{Letter: "A"}, nil
}

// headersOfSheets lets each sheet spell its header its own way. A bare "id" does not count, since that sheet may list anything.
func headersOfSheets(headings []sheet.Row) (headers []string) {
	ofPeople := idHeaders()[:slices.Index(idHeaders(), "id")]
	for _, rows := range bySheet(headings) {
		if header := usualHeader(rows); slices.Contains(ofPeople, header) {
			headers = append(headers, header)
		}
	}
	return headers
}

// columnByLetter starts below a usual header, and refuses words that stand above ids.
func columnByLetter(sample []sheet.Row, place int) (sheet.Column, error) {
	var column []sheet.Row
	for _, row := range sample {
		if row.Cells[place] != "" && !sheet.IsTotal(row.Cells[place]) {
			column = append(column, row.Only(place))
		}
	}
	if header := usualHeader(column); header != "" {
		return sheet.Column{Headers: []string{header}}, nil
	}
	for _, rows := range bySheet(column) {
		first := slices.IndexFunc(rows, func(row sheet.Row) bool { return isPlainID(row.Cells[0]) })
		if first > 0 && !slices.ContainsFunc(rows[first:], func(row sheet.Row) bool { return !isPlainID(row.Cells[0]) }) {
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
	for _, rows := range bySheet(sample) {
		widest := 0
		for _, row := range rows {
			if filled(row) > widest || !slices.ContainsFunc(row.Cells, isPlainID) {
				headings = append(headings, row)
			}
			widest = max(widest, filled(row))
		}
	}
	return headings
}

func filled(row sheet.Row) (count int) {
	for _, cell := range row.Cells {
		if cell != "" {
			count++
		}
	}
	return count
}

func bySheet(rows []sheet.Row) (sheets [][]sheet.Row) {
	for i, row := range rows {
		if i == 0 || row.Sheet != rows[i-1].Sheet {
			sheets = append(sheets, nil)
		}
		sheets[len(sheets)-1] = append(sheets[len(sheets)-1], row)
	}
	return sheets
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
