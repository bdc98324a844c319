package referral

import (
	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/ledger"
)

// Audit is the ledger.Check that compares invitations and helps with their accounts.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var totals []struct {
		WorkspaceID, CampaignID int64
		Holder, Kind, Task      string
		Count                   int64
	}
	err := tx.Raw(`SELECT c.workspace_id, f.campaign_id, f.holder, f.kind, f.task, COUNT(*) AS count
		FROM favours f JOIN campaigns c ON c.id = f.campaign_id WHERE f.kind <> ?
		GROUP BY c.workspace_id, f.campaign_id, f.holder, f.kind, f.task`, Gave).Scan(&totals).Error
	if err != nil {
		return err
	}
	counted := map[ledger.Account]int64{}
	for _, each := range totals {
		book := ledger.Book{Workspace: each.WorkspaceID, Campaign: each.CampaignID}
		if each.Kind == Invited {
			counted[book.Personal("invitees", each.Holder)] += each.Count
		} else {
			counted[book.Personal("helpers", each.Task, each.Holder)] += each.Count
		}
	}
	return report.Compare(tx, i18n.M("books.rows.friends"), counted)
}
