package web

import (
	"context"
	"errors"
	"fmt"

	"waggle/internal/db"
	"waggle/models/ledger"
	"waggle/models/pool"
)

type auditCommand struct{}

func (auditCommand) Run(ctx context.Context, settings settings, term terminal) error {
	config := settings.store()
	config.Existing = true
	store, err := db.Open(ctx, config)
	if err != nil {
		return err
	}
	report, err := ledger.Audit(ctx, store, pool.Audit)
	if err := errors.Join(err, store.Close()); err != nil {
		return fmt.Errorf("the audit could not finish: %w", err)
	}
	for _, difference := range report.Differences {
		fmt.Fprintln(term.out, difference)
	}
	if count := len(report.Differences); count > 0 {
		return fmt.Errorf("the books do not agree (differences: %d)", count)
	}
	_, err = fmt.Fprintf(term.out, "The books agree: %d operations, %d accounts.\n", report.Operations, report.Accounts)
	return err
}
