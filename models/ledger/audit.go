package ledger

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/i18n"
)

// Report is what an audit found.
type Report struct {
	Operations, Accounts int64
	// Differences is empty when the books agree.
	Differences []Difference
}

// Subject is what a difference is about. Its Workspace is 0 when that cannot be told.
type Subject struct {
	Workspace int64
	Name      i18n.Text
}

// Subject names the account in a difference.
func (a Account) Subject() Subject {
	head, _, _ := strings.Cut(string(a), "/")
	workspace, _ := strconv.ParseInt(head, 10, 64)
	return Subject{workspace, i18n.M("books.account", "name", string(a))}
}

// Difference is one thing that does not agree.
type Difference struct {
	Subject
	// Fact continues the subject's name.
	Fact i18n.Text
}

// Text is the whole sentence.
func (d Difference) Text() i18n.Text {
	return i18n.M("books.difference", "subject", d.Name, "fact", d.Fact)
}

// Differ adds a difference.
func (r *Report) Differ(about Subject, key string, args ...any) {
	r.Differences = append(r.Differences, Difference{about, i18n.M(key, args...)})
}

// String has a line for each difference, in English.
func (r Report) String() string {
	lines := make([]string, len(r.Differences))
	for i, each := range r.Differences {
		lines[i] = each.Text().In(i18n.English)
	}
	return strings.Join(lines, "\n")
}

// Check compares one domain's rows with its accounts, within the audit's snapshot.
type Check func(tx *gorm.DB, report *Report) error

// Audit recomputes every account from the journal, and runs the checks. It reads one snapshot, so it is right while nodes are serving.
func Audit(ctx context.Context, store *db.DB, checks ...Check) (report Report, err error) {
	err = store.Snapshot(ctx, func(tx *gorm.DB) error {
		for _, check := range append([]Check{checkAccounts}, checks...) {
			if err := check(tx, &report); err != nil {
				return err
			}
		}
		return nil
	})
	return report, err
}

// Compare adds a difference for each account whose balance is not the count of its rows. What names the rows.
func (r *Report) Compare(tx *gorm.DB, what i18n.Text, counted map[Account]int64) error {
	names := slices.Sorted(maps.Keys(counted))
	states, err := Read(tx, names...)
	for _, name := range names {
		if err == nil && states[name].Balance != counted[name] {
			r.Differ(name.Subject(), "books.count", "balance", states[name].Balance, "rows", counted[name], "what", what)
		}
	}
	return err
}
