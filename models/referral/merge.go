package referral

import (
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// MergePart is the referrals' share when a guest signs in.
func MergePart() step.MergePart {
	once := func(context.Context, *campaign.Campaign, []string) (int64, error) { return 1, nil }
	return step.MergePart{Folds: map[string]step.Fold{"helped": foldHelped}, Quotas: map[string]step.Quota{"helped": once}, Rows: handOver}
}

func handOver(tx *gorm.DB, m *step.Merge) error {
	heir := map[string]any{"participant": m.Heir.ID, "guest": false}
	ofWorkspace := tx.Table("campaigns").Select("id").Where("workspace_id = ?", m.Workspace) // favours are keyed by campaign first
	err := errors.Join(
		tx.Table(favoursTable.Name).Where("campaign_id IN (?) AND holder = ?", ofWorkspace, m.From).Update("holder", m.To).Error,
		tx.Table(favoursTable.Name).Where("participant = ? AND guest", m.Guest.ID).Updates(heir).Error,
	)
	// The guest's links have been shared, so their code leads to the heir even when the heir has another.
	var own int64
	if err = errors.Join(err, tx.Model(&friendCode{}).Where("holder = ?", m.To).Count(&own).Error); own == 0 {
		heir["holder"] = m.To
	}
	return errors.Join(err, tx.Model(&friendCode{}).Where("holder = ?", m.From).Updates(heir).Error)
}

// foldHelped leaves a trace for the other one in the account's name, who may be a guest and sign in later.
func foldHelped(turn *ledger.Turn, m *step.Merge, pair step.Pair) (int64, error) {
	for _, holder := range pair.Parts[2:] {
		first := slices.IndexFunc(m.Pairs, func(each step.Pair) bool { return each.Parts[0] == "helped" && slices.Contains(each.Parts, holder) })
		if holder != m.From && m.Pairs[first].From == pair.From {
			turn.Mention(holder)
		}
	}
	return turn.Balance(pair.From) + turn.Balance(pair.To), nil
}

// Admits one invitation.
func (Accept) Admits(play step.Past, others []step.Past) bool {
	return step.Whole.CountBeside(play, others, "accepted") == 0
}
