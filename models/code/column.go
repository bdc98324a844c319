package code

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"waggle/internal/fault"
	"waggle/internal/sheet"
)

// usualHeaders are what partners call a column of codes, the surest first.
func usualHeaders() []string {
	return []string{
		"code", "兑换码", "券码", "codes", "partner code", "coupon code", "voucher code", "promo code", "promotion code", "discount code", "gift code",
		"gift card code", "redemption code", "redeem code", "activation code", "优惠码", "优惠券码", "激活码", "礼包码", "卡密", "兑换券码", "核销码",
		"coupon", "coupons", "voucher", "vouchers", "barcode", "serial", "serial number", "license key", "序列号", "条码",
	}
}

// location is where a file's codes are.
type location struct {
	column sheet.Column
	// headings are the lines, by sheet, that look like titles in a file with no header that we know.
	headings map[string][]int
}

// locate finds the column that was asked for, or else the one that must be meant. It never picks among several.
func locate(sample []sheet.Row, asked string) (location, error) {
	place, isLetter := sheet.Place(asked)
	switch {
	case asked == "":
		return guess(sample)
	case hasHeader(sample, asked, -1), !isLetter:
		return location{column: sheet.Column{Headers: []string{asked}}}, nil
	case !slices.Contains(usedPlaces(sample), place):
		return location{}, fault.InField("column", "code.error.noColumn", "column", asked)
	}
	return byLetter(sample, place), nil
}

func guess(sample []sheet.Row) (location, error) {
	found := slices.DeleteFunc(usualHeaders(), func(header string) bool { return !hasHeader(sample, header, -1) })
	if len(found) > 1 && found[0] == usualHeaders()[0] && sharesRow(sample, found) {
		found = found[:1]
	}
	places := usedPlaces(sample)
	switch {
	case len(found) > 0 && !sharesRow(sample, found):
		return location{column: sheet.Column{Headers: found}}, nil
	case len(places) == 1 && sample[0].Sheet == sample[len(sample)-1].Sheet:
		return byLetter(sample, places[0]), nil
	}
	return location{}, fault.InField("column", "code.error.whichColumn")
}

// hasHeader looks at one place of each row, or at all when place is -1.
func hasHeader(sample []sheet.Row, header string, place int) bool {
	return slices.ContainsFunc(sample, func(row sheet.Row) bool {
		at := placeOf(row, header)
		return at >= 0 && (place < 0 || at == place)
	})
}

func placeOf(row sheet.Row, headers ...string) int {
	return slices.IndexFunc(row.Cells, func(cell string) bool {
		return cell != "" && slices.ContainsFunc(headers, func(header string) bool { return sheet.SameHeader(cell, header) })
	})
}

// sharesRow reports whether some row has two of the headers.
func sharesRow(sample []sheet.Row, headers []string) bool {
	return slices.ContainsFunc(sample, func(row sheet.Row) bool {
		at := placeOf(row, headers...)
		return at >= 0 && placeOf(sheet.Row{Cells: row.Cells[at+1:]}, headers...) >= 0
	})
}

func usedPlaces(sample []sheet.Row) (places []int) {
	for _, row := range sample {
		for place, cell := range row.Cells {
			if cell != "" && !slices.Contains(places, place) {
				places = append(places, place)
			}
		}
	}
	slices.Sort(places)
	return places
}

func byLetter(sample []sheet.Row, place int) location {
	if known := slices.DeleteFunc(usualHeaders(), func(header string) bool { return !hasHeader(sample, header, place) }); len(known) > 0 {
		return location{column: sheet.Column{Headers: known}}
	}
	found := location{sheet.Column{Letter: sheet.Letter(place)}, map[string][]int{}}
	for _, rows := range sheet.BySheet(slices.DeleteFunc(slices.Clone(sample), func(row sheet.Row) bool { return row.Cells[place] == "" })) {
		for _, row := range rows[:countHeadings(rows, place)] {
			found.headings[row.Sheet] = append(found.headings[row.Sheet], row.Line)
		}
	}
	return found
}

// countHeadings finds a few rows of words above codes that have none. They are rejected, not dropped, so a wrong guess shows.
func countHeadings(rows []sheet.Row, place int) int {
	const mostHeadings, enoughCodes = 5, 10
	wordy := func(row sheet.Row) bool {
		return strings.ContainsFunc(row.Cells[place], func(r rune) bool { return unicode.IsLower(r) || r >= utf8.RuneSelf })
	}
	lacksDigits := func(row sheet.Row) bool { return !strings.ContainsFunc(row.Cells[place], unicode.IsDigit) }
	count := slices.IndexFunc(rows, func(row sheet.Row) bool { return !wordy(row) })
	if count < 1 || count > mostHeadings || slices.ContainsFunc(rows[count:], wordy) {
		return 0
	}
	if codes := rows[count:]; len(codes) < enoughCodes && (!lacksDigits(rows[count-1]) || slices.ContainsFunc(codes, lacksDigits)) {
		return 0
	}
	return count
}

// objection is what the row alone has against it, and empty for a code.
func (l location) objection(row sheet.Row) Reason {
	code := row.Cells[0]
	switch {
	case row.Fault != nil:
		return Reason(strings.TrimPrefix(row.Fault.Message.Key, "sheet."))
	case code == "":
		return empty
	case slices.Contains(l.headings[row.Sheet], row.Line):
		return heading
	case utf8.RuneCountInString(code) > MaxCodeChars:
		return tooLong
	case strings.ContainsFunc(code, func(r rune) bool { return !unicode.IsGraphic(r) || r == utf8.RuneError }):
		return unprintable
	case isFooter(code):
		return footer
	case strings.TrimRight(code, ":：") != code && !strings.ContainsFunc(code, unicode.IsDigit): // a label, such as "Notes:"
		return heading
	}
	return ""
}

// isFooter knows the label of a sum, and a rule such as "-----". Taken for a code, either would be somebody's reward.
func isFooter(cell string) bool {
	if colon := strings.IndexAny(cell, ":："); colon > 0 {
		cell = strings.TrimSpace(cell[:colon])
	}
	return sheet.IsTotal(cell) || strings.EqualFold(cell, "sum") || strings.Trim(cell, "-=_*`~.— ") == ""
}

// labelOf is what the column at a place is called in the sample's fullest row among the first, which is its header if it has one.
func labelOf(sample []sheet.Row, place int) string {
	return slices.MaxFunc(sample, func(a, b sheet.Row) int { return cmp.Compare(a.Filled(), b.Filled()) }).Cells[place]
}
