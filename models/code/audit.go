package code

import (
	"cmp"
	"errors"
	"hash/maphash"
	"slices"

	"gorm.io/gorm"

	"waggle/models/ledger"
)

// Audit checks that each list has every code that its account counts, none of them twice,
// and a record of each one that has gone out.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var lists []List
	if err := tx.Find(&lists).Error; err != nil {
		return err
	}
	if err := count(tx, lists); err != nil {
		return err
	}
	for _, list := range lists {
		var issues struct{ Records, Beyond int64 }
		err := tx.Table(issuesTable.Name).Select("COUNT(*) AS records, COALESCE(MAX(number) + 1, 0) AS beyond").Where("list_id = ?", list.ID).Scan(&issues).Error
		if err != nil {
			return err
		}
		if issues.Records != list.Issued || issues.Beyond != list.Issued {
			report.Differ(list.account().Subject(), "books.codes", "balance", list.Issued, "rows", issues.Records, "beyond", issues.Beyond)
		}
		switch repeats, err := countRepeats(tx, list); {
		case errors.Is(err, errMissing):
			report.Differ(list.account().Subject(), "books.damaged", "reason", err.Error())
		case err != nil:
			return err
		case repeats > 0:
			report.Differ(list.account().Subject(), "books.repeats", "codes", repeats)
		}
	}
	return nil
}

// countRepeats compares 128-bit hashes, so that its memory does not depend on the codes' length.
func countRepeats(tx *gorm.DB, list List) (int, error) {
	high, low, hashes := maphash.MakeSeed(), maphash.MakeSeed(), make([][2]uint64, 0, list.Total)
	err := walk(tx, list.ID, 0, list.Total, func(_ int64, codes []string) error {
		for _, code := range codes {
			hashes = append(hashes, [2]uint64{maphash.String(high, code), maphash.String(low, code)})
		}
		return nil
	})
	slices.SortFunc(hashes, func(a, b [2]uint64) int { return cmp.Or(cmp.Compare(a[0], b[0]), cmp.Compare(a[1], b[1])) })
	return len(hashes) - len(slices.Compact(hashes)), err
}
