package pool

import (
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
)

// SetStock changes one prize's total stock in the pool as the edit finds it, so it undoes nobody else's change.
func (s *Pools) SetStock(edit *campaign.Edit, key, prizeKey string, stock *doc.Node) error {
	all, err := s.Export(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	settings := all.Get(key).Clone()
	for _, prize := range settings.Get("prizes").Elements() {
		if prize.Get("key").Scalar() == prizeKey {
			prize.Set("stock", stock.Clone())
			return s.Save(edit, key, settings)
		}
	}
	return fault.Of(fault.NotFound)
}
