package pool

import (
	"context"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/step"
)

// MergePart is the pools' share when a guest signs in. Misses are not added up, or guests could be collected for a guaranteed prize.
func (s *Pools) MergePart() step.MergePart {
	return step.MergePart{
		Folds:  map[string]step.Fold{"misses": step.Larger, "draws": step.WithinLimits},
		Quotas: map[string]step.Quota{"won": s.winsPerPerson},
		Rows:   func(tx *gorm.DB, m *step.Merge) error { return m.HandOver(tx.Table(awardsTable.Name)) },
	}
}

func (s *Pools) winsPerPerson(ctx context.Context, c *campaign.Campaign, parts []string) (int64, error) {
	pools, err := s.List(ctx, c)
	if pool := find(pools, parts[1]); pool != nil && pool.Prize(parts[2]) != nil {
		return pool.Prize(parts[2]).PerPerson, err
	}
	return 0, err
}
