package checkout

import (
	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/internal/sheet"
	"waggle/models/ledger"
)

// Audit is the ledger.Check that compares each order with its account.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var some []orderRow
	return tx.Omit("terms").FindInBatches(&some, sheet.PageRows, func(*gorm.DB, int) error {
		accounts := make([]ledger.Account, len(some))
		for i, row := range some {
			accounts[i] = accountOf(row.WorkspaceID, row.OrderID)
		}
		states, err := ledger.Read(tx, accounts...)
		for i, row := range some {
			if now, unread := progressIn(states[accounts[i]]); err == nil && (unread != nil || now.Status != row.Status || now.DueMilli != row.DueMilli) {
				order := ledger.Subject{Workspace: row.WorkspaceID, Name: i18n.M("books.order", "id", row.OrderID)}
				report.Differ(order, "books.status", "status", string(row.Status), "terms", states[accounts[i]].Terms)
			}
		}
		return err
	}).Error
}
