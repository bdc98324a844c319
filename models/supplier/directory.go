package supplier

import (
	"context"
	"errors"

	"gorm.io/gorm"

	"waggle/internal/fault"
)

// network is a workspace's one row. Every edit raises its revision, and so waits for its lock.
type network struct {
	WorkspaceID int64 `gorm:"primaryKey;autoIncrement:false"`
	Revision    int64
	// Policy and Places are nil until they are first saved.
	Policy *Policy `gorm:"serializer:json"`
	Places []Place `gorm:"serializer:json"`
}

func (network) TableName() string { return "supplier_networks" }

// Directory is everything about one workspace at one revision. It is shared, and must not be changed.
type Directory struct {
	Revision  int64
	Policy    Policy
	Atlas     *Atlas
	Suppliers []*Supplier

	suppliers   map[int64]*Supplier
	customizers map[int64]*Customizer
	byKey       map[string]*Customizer
	byEmail     map[string]*Customizer
	byManager   map[string]*Supplier
}

// Directory is as the last edit on any node left it. That takes one small query, unless it has changed.
func (s *Suppliers) Directory(ctx context.Context, workspace int64) (*Directory, error) {
	var current network
	if err := s.store.Read(ctx).Select("revision").Where("workspace_id = ?", workspace).Find(&current).Error; err != nil {
		return nil, err
	}
	for {
		found, err := s.directories.Get(ctx, workspace, func(ctx context.Context) (loaded *Directory, err error) {
			err = s.store.Snapshot(ctx, func(tx *gorm.DB) (err error) {
				loaded, err = Load(tx, workspace)
				return err
			})
			return loaded, err
		})
		if err != nil || found.Revision >= current.Revision {
			return found, err
		}
		s.directories.Forget(workspace)
	}
}

// Within is Directory for a caller who is inside a transaction.
func (s *Suppliers) Within(tx *gorm.DB, workspace int64) (*Directory, error) {
	var current network
	if err := tx.Select("revision").Where("workspace_id = ?", workspace).Find(&current).Error; err != nil {
		return nil, err
	}
	if held, found := s.directories.Peek(workspace); found && held.Revision == current.Revision {
		return held, nil
	}
	return Load(tx, workspace)
}

// Load reads a Directory past the cache.
func Load(tx *gorm.DB, workspace int64) (*Directory, error) {
	var row network
	var people []*Customizer
	d := &Directory{
		Policy: DefaultPolicy(), Atlas: starterAtlas(), suppliers: map[int64]*Supplier{}, customizers: map[int64]*Customizer{},
		byKey: map[string]*Customizer{}, byEmail: map[string]*Customizer{}, byManager: map[string]*Supplier{},
	}
	const own = "workspace_id = ?"
	err := errors.Join(tx.Find(&row, own, workspace).Error, tx.Order("id").Find(&people, own, workspace).Error, tx.Order("slug").Find(&d.Suppliers, own, workspace).Error)
	if err != nil {
		return nil, err
	}
	if d.Revision = row.Revision; row.Policy != nil {
		d.Policy = *row.Policy
	}
	if row.Places != nil {
		d.Atlas = atlasOf(row.Places)
	}
	for _, each := range d.Suppliers {
		d.suppliers[each.ID], each.serves = each, map[string]string{}
		for _, destination := range each.Terms.Destinations {
			each.serves[d.Atlas.keyOf(destination)] = destination
		}
		for _, email := range each.Managers {
			d.byManager[email] = each
		}
	}
	for _, each := range people {
		d.customizers[each.ID], d.byKey[each.Key], each.Supplier = each, each, d.suppliers[each.SupplierID]
		if each.Removed {
			continue
		}
		if each.Supplier.Team = append(each.Supplier.Team, each); each.Email != "" {
			d.byEmail[each.Email] = each
		}
	}
	return d, nil
}

// Supplier finds one by its slug.
func (d *Directory) Supplier(slug string) (*Supplier, error) {
	for _, each := range d.Suppliers {
		if each.Slug == slug {
			return each, nil
		}
	}
	return nil, fault.Of(fault.NotFound)
}

// Customizer finds one by the host's id, also one who was removed.
func (d *Directory) Customizer(key string) (*Customizer, error) {
	if found := d.byKey[key]; found != nil {
		return found, nil
	}
	return nil, fault.New(fault.NotFound, "supplier.error.noCustomizer", "id", key)
}

// SupplierByID gives one with no name for an id that is newer than the Directory.
func (d *Directory) SupplierByID(id int64) *Supplier {
	if found := d.suppliers[id]; found != nil {
		return found
	}
	return &Supplier{ID: id}
}

// CustomizerByID gives one who is removed, and has no name, for an id that the Directory lacks.
func (d *Directory) CustomizerByID(id int64) *Customizer {
	if found := d.customizers[id]; found != nil {
		return found
	}
	return &Customizer{ID: id, Removed: true, Tier: Tiers, Supplier: &Supplier{}}
}

// SignedInAs is the customizer with that e-mail address.
func (d *Directory) SignedInAs(email string) (*Customizer, error) {
	if found := d.byEmail[email]; found != nil {
		return found, nil
	}
	return nil, fault.New(fault.Forbidden, "supplier.error.unattached")
}

// ManagedBy is the supplier whose manager has that e-mail address.
func (d *Directory) ManagedBy(email string) (*Supplier, error) {
	if found := d.byManager[email]; found != nil {
		return found, nil
	}
	return nil, fault.New(fault.Forbidden, "supplier.error.unattached")
}
