package lottery

import (
	"slices"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/pool"
)

// Offer lists the lotteries, and reserves their pools.
func (s *Lotteries) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	return offer(tx, c, refs, s.Parts, func(settings Settings) string { return settings.Pool })
}

// Offer lists the lucky moments, and reserves their pools.
func (s *Moments) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	return offer(tx, c, refs, s.Parts, func(settings MomentSettings) string { return settings.Pool })
}

func offer[T any](tx *gorm.DB, c *campaign.Campaign, refs field.Refs, section *campaign.Parts[T], poolOf func(T) string) error {
	parts, err := section.Load(tx, c)
	refs[section.Ref()] = nil
	for _, part := range parts {
		refs[section.Ref()] = append(refs[section.Ref()], field.Option{Value: part.Key, Label: part.Label})
		refs[pool.ReservedRef] = append(refs[pool.ReservedRef], field.Option{Value: poolOf(part.Settings), Label: part.Label})
	}
	return err
}

// reservedPool finds the pool of a section's part, and refuses one that is missing or shared.
func reservedPool(edit *campaign.Edit, section, part, key string) (*pool.Pool, error) {
	pools, err := pool.Load(edit.Tx, edit.Campaign)
	if err != nil {
		return nil, err
	}
	scope, err := edit.Scope()
	if err != nil {
		return nil, err
	}
	path := section + "." + part + ".pool"
	at := slices.IndexFunc(pools, func(each *pool.Pool) bool { return each.Key == key })
	if at < 0 {
		return nil, fault.InField(path, "lottery.error.noPool", "pool", key)
	}
	if owners := slices.DeleteFunc(scope.Refs[pool.ReservedRef], func(each field.Option) bool { return each.Value != key }); len(owners) > 1 {
		return nil, fault.InField(path, "lottery.error.poolShared", "pool", pools[at].Label(), "first", owners[0].Label, "second", owners[1].Label)
	}
	return pools[at], nil
}
