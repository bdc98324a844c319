package campaign

import (
	"cmp"
	"encoding/json"
	"errors"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
)

// Apply makes the campaign's parts those of node.
func (s *Parts[T]) Apply(edit *Edit, node *doc.Node) error {
	entries, err := Named(node, MaxParts)
	if err != nil {
		return err
	}
	rows, err := s.rows(edit.Tx, edit.Campaign)
	if err != nil {
		return err
	}
	var faults []error
	for _, row := range rows {
		if node.Get(row.Slug) == nil {
			faults = append(faults, s.write(edit, row, nil))
		}
	}
	for position, entry := range entries {
		row := partFor(rows, entry.Key)
		row.Position = position
		faults = append(faults, s.write(edit, row, entry))
	}
	return errors.Join(faults...)
}

// partFor is the part's row, or a new one that comes last.
func partFor(rows []partRow, key string) partRow {
	fresh := partRow{Slug: key}
	for _, row := range rows {
		if row.Slug == key {
			return row
		}
		fresh.Position = row.Position + 1
	}
	return fresh
}

// Save stores one part, and creates it if it is new.
func (s *Parts[T]) Save(edit *Edit, key string, settings *doc.Node) error {
	return s.save(edit, key, settings, false)
}

// Create is Save for a key that must not be taken.
func (s *Parts[T]) Create(edit *Edit, key string, settings *doc.Node) error {
	return s.save(edit, key, settings, true)
}

func (s *Parts[T]) save(edit *Edit, key string, settings *doc.Node, mustBeNew bool) error {
	rows, err := s.rows(edit.Tx, edit.Campaign)
	row := partFor(rows, key)
	switch {
	case err != nil:
		return err
	case !field.IsSlug(key):
		return fault.InField("key", "field.error.slug")
	case row.ID != 0 && mustBeNew:
		return fault.InField("key", "parts.error.taken", "key", key)
	case row.ID == 0 && len(rows) >= MaxParts:
		return fault.InField("key", "field.error.tooManyItems", "limit", MaxParts)
	}
	return s.write(edit, row, cmp.Or(settings, doc.NewMap()))
}

// Remove deletes a part. The sections that refer to it refuse the edit when it settles.
func (s *Parts[T]) Remove(edit *Edit, key string) error {
	rows, err := s.rows(edit.Tx, edit.Campaign)
	if row := partFor(rows, key); row.ID != 0 {
		return s.write(edit, row, nil)
	}
	return cmp.Or[error](err, fault.Of(fault.NotFound))
}

// write removes the row when node is nil.
func (s *Parts[T]) write(edit *Edit, row partRow, node *doc.Node) error {
	change, before := PartChange[T]{Key: row.Slug, Node: node}, row.Settings
	if row.ID != 0 {
		if err := json.Unmarshal([]byte(before), &change.Before); err != nil {
			return err
		}
	}
	if node == nil {
		return errors.Join(s.announce(edit, "part.deleted", change, before), edit.Tx.Delete(&row).Error)
	}
	scope, err := edit.Scope()
	if err != nil {
		return err
	}
	for _, kind := range s.Later {
		delete(scope.Refs, kind)
	}
	if change.After, change.Stored, err = s.read(node, scope); err != nil {
		return err
	}
	row.CampaignID, row.Section, row.Settings = edit.Campaign.ID, s.key, change.Stored
	if row.ID == 0 {
		err = s.announce(edit, "part.created", change, before)
	} else if row.Settings != before {
		err = s.announce(edit, "part.changed", change, before)
	}
	if err != nil {
		return err
	}
	return edit.Tx.Save(&row).Error
}

func (s *Parts[T]) announce(edit *Edit, action string, change PartChange[T], was string) error {
	if s.OnChange != nil {
		if err := s.OnChange(edit, change); err != nil {
			return err
		}
	}
	var before, after any
	if change.Before != nil {
		before = json.RawMessage(was)
	}
	if change.After != nil {
		after = json.RawMessage(change.Stored)
	}
	return edit.Record(action, s.key+" / "+change.Key, before, after)
}
