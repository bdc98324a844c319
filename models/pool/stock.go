package pool

import (
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
)

// SetStock changes one prize's total stock in the pool as the edit finds it, so it undoes nobody else's change.
func (s *Pools) SetStock(edit *campaign.Edit, key, prizeKey string, stock *doc.Node) error {
	return s.Amend(edit, key, func(prize func(key string) *doc.Node) error {
		if prize(prizeKey) == nil {
			return fault.Of(fault.NotFound)
		}
		prize(prizeKey).Set("stock", stock.Clone())
		return nil
	})
}

// Amend saves a pool with what change has made of its prizes' settings, which it finds by their keys.
func (s *Pools) Amend(edit *campaign.Edit, key string, change func(prize func(key string) *doc.Node) error) error {
	all, err := s.Export(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	} else if all.Get(key) == nil {
		return fault.Of(fault.NotFound)
	}
	settings := all.Get(key).Clone()
	err = change(func(key string) *doc.Node {
		for _, prize := range settings.Get("prizes").Elements() {
			if prize.Get("key").Scalar() == key {
				return prize
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	return s.Save(edit, key, settings)
}
