package supplier

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

// setTeam makes the supplier's customizers those of a file. Written has each person's node.
func setTeam(tx *gorm.DB, of Supplier, people []Person, written []*doc.Node) error {
	keys := make([]string, len(people))
	for i, person := range people {
		if slices.Contains(keys, person.ID) {
			return written[i].FaultAt("id", "supplier.error.twice", "id", person.ID)
		}
		keys[i] = person.ID
	}
	var rows []*Customizer
	if err := tx.Where("workspace_id = ? AND (supplier_id = ? OR host_id IN ?)", of.WorkspaceID, of.ID, keys).Find(&rows).Error; err != nil {
		return err
	}
	for i, person := range people {
		at := slices.IndexFunc(rows, func(row *Customizer) bool { return row.Key == person.ID })
		if at < 0 {
			at, rows = len(rows), append(rows, &Customizer{Removed: true})
		}
		if err := enrol(rows[at], of, person, written[i]); err != nil {
			return err
		}
	}
	for _, row := range rows {
		row.Removed = !slices.Contains(keys, row.Key)
		if err := tx.Save(row).Error; err != nil {
			return err
		}
	}
	return checkTeam(tx, of)
}

// enrol gives a row the person's settings. Of someone who is already in the team, it changes only what was written.
func enrol(row *Customizer, in Supplier, person Person, written *doc.Node) (err error) {
	if !row.Removed && row.SupplierID != in.ID {
		return written.FaultAt("id", "supplier.error.elsewhere", "id", person.ID)
	}
	if !row.Removed {
		merged := doc.From(row.Person())
		for _, entry := range written.Entries() {
			merged.Set(entry.Key, entry.Clone())
		}
		person, err = PersonSchema().Read(merged, field.Scope{})
	}
	*row = Customizer{
		ID: row.ID, WorkspaceID: in.WorkspaceID, SupplierID: in.ID, Key: person.ID, Name: cmp.Or(person.Name, shortened(person.ID)),
		Tier: person.Tier, Email: person.Email, Phone: person.Phone, OnDuty: person.OnDuty, Paused: person.Paused,
	}
	return err
}

func shortened(id string) string {
	letters := []rune(id)
	return string(letters[:min(len(letters), 80)])
}

func checkTeam(tx *gorm.DB, of Supplier) error {
	people := func() *gorm.DB { return tx.Model(&Customizer{}).Where("workspace_id = ?", of.WorkspaceID) }
	return cmp.Or(room(people(), MaxCustomizers), room(people().Where("supplier_id = ? AND NOT removed", of.ID), MaxTeam), checkAddresses(tx, of.WorkspaceID))
}

// checkAddresses sees that an e-mail address names one person, because it decides whose work they see.
func checkAddresses(tx *gorm.DB, workspace int64) error {
	var emails []string
	var suppliers []Supplier
	err := errors.Join(
		tx.Model(&Customizer{}).Where("workspace_id = ? AND NOT removed AND email <> ''", workspace).Pluck("email", &emails).Error,
		tx.Select("managers").Find(&suppliers, "workspace_id = ?", workspace).Error,
	)
	for _, each := range suppliers {
		emails = append(emails, each.Managers...)
	}
	slices.Sort(emails)
	for i := 1; i < len(emails); i++ {
		if emails[i] == emails[i-1] {
			return fault.InField("email", "supplier.error.emailTaken", "email", emails[i])
		}
	}
	return err
}

// SavePerson adds a customizer to the supplier, or changes what input holds of one who is in it.
func (s *Suppliers) SavePerson(ctx context.Context, actor identity.Actor, slug string, input *doc.Node) error {
	person, err := PersonSchema().Read(input, field.Scope{})
	if err != nil {
		return err
	}
	return s.edit(ctx, actor, func(tx *gorm.DB, _ network) error {
		in, err := find(tx, actor.Workspace.ID, slug)
		row := Customizer{Removed: true}
		if err = cmp.Or(err, tx.Find(&row, "workspace_id = ? AND host_id = ?", actor.Workspace.ID, person.ID).Error); err != nil {
			return err
		}
		var before *Person
		if !row.Removed {
			before = new(row.Person())
		} else if !actor.Can(identity.ManageTrips) { // inviting someone again must not raise their tier
			person.Tier = max(person.Tier, row.Tier)
		}
		if err := enrol(&row, in, person, input); err != nil {
			return err
		}
		if err := tx.Save(&row).Error; err != nil {
			return err
		}
		return errors.Join(checkTeam(tx, in), actor.Record(tx, "supplier.personSaved", row.Name, before, row.Person()))
	})
}

// Remove takes a customizer out of their team. A seat that they hold stays until it is handed over or its deadline passes.
func (s *Suppliers) Remove(ctx context.Context, actor identity.Actor, who *Customizer) error {
	return s.edit(ctx, actor, func(tx *gorm.DB, _ network) error {
		var row Customizer
		if err := tx.Take(&row, "id = ? AND workspace_id = ? AND supplier_id = ?", who.ID, actor.Workspace.ID, who.SupplierID).Error; err != nil {
			return db.Found(err)
		}
		return errors.Join(tx.Model(&row).Update("removed", true).Error, actor.Record(tx, "supplier.personRemoved", row.Name, row.Person(), nil))
	})
}

// SetDuty is a customizer's own switch. It is flipped too often for the audit log.
func (s *Suppliers) SetDuty(ctx context.Context, actor identity.Actor, who *Customizer, on bool) error {
	return s.edit(ctx, actor, func(tx *gorm.DB, _ network) error {
		return tx.Model(&Customizer{}).Where("id = ?", who.ID).Update("on_duty", on).Error
	})
}
