package web

import (
	"context"
	"fmt"

	"waggle/internal/db"
	"waggle/models/engine"
	"waggle/models/ledger"
)

type auditCommand struct{}

func (auditCommand) Run(ctx context.Context, settings settings, term terminal) error {
	var report ledger.Report
	err := withExistingStore(ctx, settings, func(store *db.DB) (err error) {
		report, err = ledger.Audit(ctx, store, engine.Checks()...)
		return err
	})
	if err != nil {
		return err
	}
	if count := len(report.Differences); count > 0 {
		fmt.Fprintln(term.out, report)
		return fmt.Errorf("the books do not agree (differences: %d)", count)
	}
	_, err = fmt.Fprintf(term.out, "The books agree: %d operations, %d accounts.\n", report.Operations, report.Accounts)
	return err
}
