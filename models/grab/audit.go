package grab

import (
	"errors"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/ledger"
)

// Audit is the ledger.Check that compares the seats with their accounts, and sees that no supplier has two of one request.
func Audit(tx *gorm.DB, report *ledger.Report) error {
	var trips []struct {
		ID                                ledger.ID
		WorkspaceID, Taken, Firms, Chosen int64
	}
	var people []struct{ WorkspaceID, CustomizerID, Held int64 }
	err := errors.Join(
		tx.Raw(`SELECT t.id, t.workspace_id, COUNT(s.number) AS taken, COUNT(DISTINCT s.supplier_id) AS firms, COALESCE(SUM(s.state = ?), 0) AS chosen
			FROM trip_requests t LEFT JOIN trip_seats s ON s.trip_id = t.id AND s.state IN ? GROUP BY t.id, t.workspace_id`, Won, []SeatState{Held, Won, Lost}).Scan(&trips).Error,
		tx.Model(&Seat{}).Select("workspace_id, customizer_id, SUM(state = ?) AS held", Held).Group("workspace_id, customizer_id").Scan(&people).Error,
	)
	taken, open := map[ledger.Account]int64{}, map[ledger.Account]int64{}
	for _, trip := range trips {
		if taken[seatsAccount(trip.WorkspaceID, trip.ID)] = trip.Taken; trip.Firms != trip.Taken || trip.Chosen > 1 {
			request := ledger.Subject{Workspace: trip.WorkspaceID, Name: i18n.M("books.trip", "id", trip.ID.String())}
			report.Differ(request, "books.seats", "seats", trip.Taken, "suppliers", trip.Firms, "plans", trip.Chosen)
		}
	}
	for _, each := range people {
		open[openAccount(each.WorkspaceID, each.CustomizerID)] = each.Held
	}
	return errors.Join(err, report.Compare(tx, i18n.M("books.rows.seatsTaken"), taken), report.Compare(tx, i18n.M("books.rows.seatsHeld"), open))
}
