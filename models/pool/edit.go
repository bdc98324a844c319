package pool

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Key is the section's key in the campaign file.
func (*Pools) Key() string { return "pools" }

// Describe gives the section's JSON Schema.
func (s *Pools) Describe(shared field.Definitions) field.JSONSchema {
	pool := SettingsSchema().Schema.JSONSchema()
	pool.Item("prizes").With("reward", s.kinds.DescribeStage(step.Reward, shared))
	return field.NamedJSON(pool, MaxPools)
}

// Apply makes the campaign's pools those of node.
func (s *Pools) Apply(edit *campaign.Edit, node *doc.Node) error {
	entries, err := campaign.Named(node, MaxPools)
	if err != nil {
		return err
	}
	rows, err := rowsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	for _, stored := range rows {
		if node.Get(stored.Slug) == nil {
			if err := remove(edit, stored); err != nil {
				return err
			}
		}
	}
	var faults []error
	for position, entry := range entries {
		stored := rowFor(rows, entry.Key)
		stored.Position = position
		if err := s.write(edit, stored, entry); fault.Is(err, fault.Invalid) {
			faults = append(faults, err)
		} else if err != nil {
			return err
		}
	}
	if len(faults) > 0 {
		return errors.Join(faults...)
	}
	return s.replan(edit, func(pool string) *doc.Node { return cmp.Or(node.Get(pool), doc.NewMap().Absent("pools")) })
}

// Save stores one pool, and creates it if it is new. Faults name the paths within node.
func (s *Pools) Save(edit *campaign.Edit, key string, node *doc.Node) error {
	return s.save(edit, key, node, false)
}

// Create is Save for a key that must not be taken.
func (s *Pools) Create(edit *campaign.Edit, key string, node *doc.Node) error {
	return s.save(edit, key, node, true)
}

func (s *Pools) save(edit *campaign.Edit, key string, node *doc.Node, mustBeNew bool) error {
	rows, err := rowsOf(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	stored := rowFor(rows, key)
	switch {
	case !field.IsSlug(key):
		return fault.InField("key", "field.error.slug")
	case stored.ID != 0 && mustBeNew:
		return fault.InField("key", "pool.error.taken", "pool", key)
	case stored.ID == 0 && len(rows) >= MaxPools:
		return fault.InField("key", "field.error.tooManyItems", "limit", MaxPools)
	}
	if err := s.write(edit, stored, node); err != nil {
		return err
	}
	return s.replan(edit, func(string) *doc.Node { return node })
}

// rowFor is the pool's row, or a new one that comes last.
func rowFor(rows []poolRow, key string) poolRow {
	if at := slices.IndexFunc(rows, func(stored poolRow) bool { return stored.Slug == key }); at >= 0 {
		return rows[at]
	}
	if len(rows) == 0 {
		return poolRow{Slug: key}
	}
	return poolRow{Slug: key, Position: rows[len(rows)-1].Position + 1}
}

func (s *Pools) write(edit *campaign.Edit, stored poolRow, node *doc.Node) error {
	settings, err := ReadSettings(node)
	if err == nil {
		err = s.checkRewards(edit, settings)
	}
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(settings)
	if err != nil {
		return err
	}
	if stored.ID == 0 {
		err = edit.Record("pool.created", stored.Slug, nil, settings)
	} else if stored.Settings != string(encoded) {
		var before Settings
		err = errors.Join(json.Unmarshal([]byte(stored.Settings), &before), edit.Record("pool.changed", stored.Slug, json.RawMessage(stored.Settings), settings))
		stored.CappedLate = stored.CappedLate || addsCap(before, settings)
	}
	stored.CampaignID, stored.Settings = edit.Campaign.ID, string(encoded)
	return errors.Join(err, edit.Tx.Save(&stored).Error)
}

func addsCap(before, after Settings) bool {
	return slices.ContainsFunc(after.Prizes, func(prize PrizeSettings) bool {
		at := before.indexOf(prize.Key)
		return prize.PerPerson > 0 && at >= 0 && before.Prizes[at].PerPerson == 0
	})
}

// Remove deletes a pool. It is refused if the pool has awards, or a task draws from it.
func (s *Pools) Remove(edit *campaign.Edit, key string) error {
	var stored poolRow
	if err := edit.Tx.Take(&stored, "campaign_id = ? AND slug = ?", edit.Campaign.ID, key).Error; err != nil {
		return db.Found(err)
	}
	return remove(edit, stored)
}

func remove(edit *campaign.Edit, stored poolRow) error {
	return errors.Join(edit.Tx.Delete(&stored).Error, edit.Record("pool.deleted", stored.Slug, json.RawMessage(stored.Settings), nil))
}

// Settle follows a change of the campaign's window or zone, and the removal of a pool.
// It refuses an edit that takes away something that a prize gives.
func (s *Pools) Settle(edit *campaign.Edit) error {
	if _, err := s.loadWithRewards(edit.Tx, edit.Campaign); err != nil {
		return err
	}
	return s.replan(edit, func(string) *doc.Node { return nil })
}

// Export gives the pools as the file has them.
func (*Pools) Export(tx *gorm.DB, c *campaign.Campaign) (*doc.Node, error) {
	pools, err := load(tx, c)
	if err != nil || len(pools) == 0 {
		return nil, err
	}
	section := doc.NewMap()
	for _, pool := range pools {
		section.Set(pool.Key, doc.From(pool.Settings))
	}
	return section, nil
}

// Offer lists the pools, for tasks and blocks to name.
func (*Pools) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	pools, err := load(tx, c)
	refs["pool"] = nil
	for _, pool := range pools {
		refs["pool"] = append(refs["pool"], field.Option{Value: pool.Key, Label: pool.Label()})
	}
	return err
}
