package checkout

import (
	"cmp"
	"context"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/ledger"
)

func findRow(tx *gorm.DB, workspace int64, id string) (row orderRow, err error) {
	err = tx.Take(&row, "workspace_id = ? AND order_id = ?", workspace, id).Error
	if err = db.Found(err); fault.Is(err, fault.NotFound) {
		err = fault.New(fault.NotFound, "checkout.error.noOrder", "id", id)
	}
	return row, err
}

// Find reads an order by the host's id, or is NotFound.
func (s *Checkout) Find(ctx context.Context, workspace int64, id string) (order Order, err error) {
	err = s.on.Store.Snapshot(ctx, func(tx *gorm.DB) error {
		row, err := findRow(tx, workspace, id)
		if order = row.order(); err != nil || row.Status != Paid && row.Status != Refunded {
			return err
		}
		var refunds []struct {
			Detail Refund `gorm:"serializer:json"`
		}
		err = tx.Table(refundsTable.Name).Where("order_number = ?", int64(row.Number)).Order("number").Find(&refunds).Error
		for _, each := range refunds {
			order.Refunds = append(order.Refunds, each.Detail)
		}
		return err
	})
	return order, err
}

// RecentOrders bounds the search for a part of an id.
const RecentOrders = 10_000

// Filter narrows a list of orders, newest first. Its zero values leave everything in, but for Limit.
type Filter struct {
	// Search is an order's or a participant's whole id.
	Search string
	// Part is some of an order's id, in any case. No index helps with that, so it is looked for in the latest RecentOrders.
	Part        string
	Participant identity.Participant
	Status      Status
	Before      ledger.ID
	Limit       int
}

// Orders lists a workspace's.
func (s *Checkout) Orders(ctx context.Context, workspace int64, filter Filter) ([]Summary, error) {
	query := s.on.Store.Read(ctx).Table(ordersTable.Name+" AS listed").Select("number, order_id, participant, status, payable, saved, "+
		"status = ? AND EXISTS (SELECT 1 FROM "+refundsTable.Name+" WHERE order_number = listed.number) AS has_refunds", Paid)
	switch {
	case filter.Participant.ID != "":
		query = query.Where("holder = ?", filter.Participant.Holder(workspace))
	case filter.Search != "":
		query = query.Where("workspace_id = ? AND order_id = ? OR holder = ?", workspace, filter.Search, identity.Participant{ID: filter.Search}.Holder(workspace))
	case filter.Part != "":
		recent := s.on.Store.Read(ctx).Table(ordersTable.Name).Select("number", "order_id").Where("workspace_id = ?", workspace).Order("number DESC").Limit(RecentOrders)
		query = query.Where("number IN (SELECT number FROM (?) AS recent WHERE INSTR(LOWER(order_id), LOWER(?)) > 0)", recent, filter.Part)
	default:
		query = query.Where("workspace_id = ?", workspace)
	}
	if filter.Status != "" {
		query = query.Where("status = ?", filter.Status)
	}
	var rows []struct {
		Summary
		HasRefunds bool
	}
	err := query.Where("number < ?", int64(cmp.Or(filter.Before, ledger.LastID))).Order("number DESC").Limit(filter.Limit).Find(&rows).Error
	found := make([]Summary, len(rows))
	for i, row := range rows {
		found[i] = row.Summary
		found[i].PartlyRefunded = row.HasRefunds
	}
	return found, err
}

// Any reports whether a workspace has ever had an order.
func Any(tx *gorm.DB, workspace int64) (bool, error) {
	var numbers []int64
	err := tx.Model(&orderRow{}).Where("workspace_id = ?", workspace).Limit(1).Pluck("number", &numbers).Error
	return len(numbers) > 0, err
}
