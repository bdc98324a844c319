package supplier

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

// Person is what can be set for a customizer.
type Person struct {
	ID     string `json:"id" field:"required,max=128" doc:"Your own id for them, unique in the workspace."`
	Name   string `json:"name" field:"max=80"`
	Tier   int64  `json:"tier" field:"min=1,max=3,default=1"`
	Email  string `json:"email,omitempty" field:"email" doc:"For notices, and for signing in once they are invited."`
	Phone  string `json:"phone,omitempty" field:"max=40" doc:"They cannot take a request with this number, nor one whose participant has their id."`
	OnDuty bool   `json:"onDuty" field:"default=true"`
	Paused bool   `json:"paused"`
}

// File is a supplier with its people, as the API has it.
type File struct {
	Terms
	Customizers []Person `json:"customizers,omitempty" field:"max=1000" doc:"Whoever is left out is removed. A key that is left out of a person stays as it is."`
}

// The schemas of Terms, Person and File.
var (
	TermsSchema  = sync.OnceValue(func() field.Typed[Terms] { return field.For[Terms]("supplier") })
	PersonSchema = sync.OnceValue(func() field.Typed[Person] { return field.For[Person]("supplier.customizers") })
	FileSchema   = sync.OnceValue(func() field.Typed[File] { return field.For[File]("supplier") })
)

// Person is the customizer's settings.
func (c *Customizer) Person() Person {
	return Person{c.Key, c.Name, c.Tier, c.Email, c.Phone, c.OnDuty, c.Paused}
}

// File is the supplier's settings.
func (s *Supplier) File() File {
	file := File{Terms: s.Terms}
	for _, each := range s.Team {
		file.Customizers = append(file.Customizers, each.Person())
	}
	return file
}

// edit runs change under the workspace's lock.
func (s *Suppliers) edit(ctx context.Context, actor identity.Actor, change func(*gorm.DB, network) error) error {
	row := network{WorkspaceID: actor.Workspace.ID}
	err := s.store.Write(ctx, func(tx *gorm.DB) error {
		raise := clause.OnConflict{Columns: []clause.Column{{Name: "workspace_id"}}, DoUpdates: clause.Assignments(map[string]any{"revision": gorm.Expr("revision + 1")})}
		if err := cmp.Or(tx.Clauses(raise).Create(&network{WorkspaceID: row.WorkspaceID, Revision: 1}).Error, tx.Take(&row).Error); err != nil {
			return err
		}
		return change(tx, row)
	})
	if err == nil {
		s.Changed(ctx, row.WorkspaceID)
	}
	return err
}

func find(tx *gorm.DB, workspace int64, slug string) (found Supplier, err error) {
	err = tx.Take(&found, "workspace_id = ? AND slug = ?", workspace, slug).Error
	return found, db.Found(err)
}

// Put creates or changes a supplier from a File. Without "customizers", its people stay as they are.
func (s *Suppliers) Put(ctx context.Context, actor identity.Actor, slug string, input *doc.Node) error {
	return s.put(ctx, actor, slug, input, false)
}

// Create is Put for a slug that must not be taken.
func (s *Suppliers) Create(ctx context.Context, actor identity.Actor, slug string, input *doc.Node) error {
	return s.put(ctx, actor, slug, input, true)
}

func (s *Suppliers) put(ctx context.Context, actor identity.Actor, slug string, input *doc.Node, mustBeNew bool) error {
	file, err := FileSchema().Read(input, field.Scope{})
	if !field.IsSlug(slug) {
		err = errors.Join(err, fault.InField("slug", "field.error.slug"))
	}
	if err != nil {
		return err
	}
	file.Destinations = slices.DeleteFunc(file.Destinations, func(name string) bool { return fold(name) == "" })
	return s.edit(ctx, actor, func(tx *gorm.DB, _ network) error {
		var before *Terms
		row, err := find(tx, actor.Workspace.ID, slug)
		switch {
		case fault.Is(err, fault.NotFound):
			row, err = Supplier{WorkspaceID: actor.Workspace.ID, Slug: slug}, room(tx.Model(&Supplier{}).Where("workspace_id = ?", actor.Workspace.ID), MaxSuppliers-1)
		case err == nil && mustBeNew:
			err = fault.InField("slug", "supplier.error.taken", "slug", slug)
		default:
			before = new(row.Terms)
		}
		if row.Terms = file.Terms; err != nil {
			return err
		}
		if err := tx.Save(&row).Error; err != nil {
			return err
		}
		if people := input.Get("customizers"); people != nil {
			if err := setTeam(tx, row, file.Customizers, people.Elements()); err != nil {
				return err
			}
		}
		return actor.Record(tx, "supplier.saved", row.Terms.Name, before, file)
	})
}

// room refuses when the query has more than most rows.
func room(query *gorm.DB, most int64) error {
	var count int64
	if err := query.Count(&count).Error; err != nil || count <= most {
		return err
	}
	return fault.New(fault.LimitReached, "supplier.error.tooMany", "suppliers", MaxSuppliers, "team", MaxTeam, "people", MaxCustomizers)
}

// ChangeManagers sets the supplier's managers to what change makes of them.
func (s *Suppliers) ChangeManagers(ctx context.Context, actor identity.Actor, slug string, change func([]string) []string) error {
	return s.edit(ctx, actor, func(tx *gorm.DB, _ network) error {
		row, err := find(tx, actor.Workspace.ID, slug)
		if err != nil {
			return err
		}
		before := row.Managers
		if row.Managers = slices.Compact(slices.Sorted(slices.Values(change(slices.Clone(before))))); len(row.Managers) > MaxManagers {
			return fault.InField("email", "field.error.tooManyItems", "limit", MaxManagers)
		}
		if err := tx.Save(&row).Error; err != nil {
			return err
		}
		return errors.Join(checkAddresses(tx, row.WorkspaceID), actor.Record(tx, "supplier.managersChanged", row.Terms.Name, before, row.Managers))
	})
}
