package page

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

// MaxSections bounds one workspace's saved sections.
const MaxSections = 200

// SectionSettings are what a saved section is called.
type SectionSettings struct {
	Name string `json:"name" field:"required,max=60"`
}

// SectionSchema describes SectionSettings.
func SectionSchema() field.Typed[SectionSettings] { return field.For[SectionSettings]("savedSection") }

// Section is a block, with everything in it, that is kept for any page of the workspace.
// Pages get copies, so nothing that happens to it reaches them.
type Section struct {
	ID          int64     `json:"id"`
	WorkspaceID int64     `json:"-"`
	Name        string    `json:"name"`
	Kind        string    `json:"kind"`
	Stored      string    `json:"-" gorm:"column:content"`
	CreatedAt   time.Time `json:"createdAt"`
}

// TableName is GORM's hook.
func (Section) TableName() string { return "saved_sections" }

// SaveSection keeps a copy of the block. Settings are SectionSettings.
func (p *Pages) SaveSection(ctx context.Context, actor identity.Actor, block *Block, settings *doc.Node) (saved Section, err error) {
	named, err := SectionSchema().Read(settings, field.Scope{})
	if err != nil {
		return saved, err
	}
	stored, err := Content{Block{Blocks: []*Block{block}}}.encode()
	if err != nil {
		return saved, err
	}
	err = p.store.Write(ctx, func(tx *gorm.DB) error {
		// The workspace's lock makes those who count take turns.
		if err := db.ForUpdate(tx).Take(&identity.Workspace{}, actor.Workspace.ID).Error; err != nil {
			return err
		}
		var count int64
		if err := tx.Model(&Section{}).Where("workspace_id = ?", actor.Workspace.ID).Count(&count).Error; err != nil {
			return err
		}
		if count >= MaxSections {
			return fault.InField("name", "savedSection.error.tooMany", "limit", MaxSections)
		}
		saved = Section{WorkspaceID: actor.Workspace.ID, Name: named.Name, Kind: block.Kind, Stored: stored}
		return errors.Join(tx.Create(&saved).Error, actor.Record(tx, "section.saved", named.Name, nil, nil))
	})
	return saved, err
}

// ReadBlock reads one block as a campaign file writes it. What it refers to need not exist.
func (p *Pages) ReadBlock(node *doc.Node, zone *time.Location) (*Block, error) {
	reader := fileReader{kinds: p.kinds, scope: field.Scope{Zone: zone}, draft: true}
	return reader.readChild(node, 1)
}

// Sections lists a workspace's saved sections without their blocks, newest first.
func (p *Pages) Sections(ctx context.Context, workspace int64) ([]Section, error) {
	found := []Section{}
	err := p.store.Read(ctx).Omit("content").Where("workspace_id = ?", workspace).Order("id DESC").Find(&found).Error
	return found, err
}

// Section reads one saved section and its block.
func (p *Pages) Section(ctx context.Context, workspace, id int64) (found Section, _ *Block, err error) {
	if err := p.store.Read(ctx).Take(&found, "workspace_id = ? AND id = ?", workspace, id).Error; err != nil {
		return found, nil, db.Found(err)
	}
	content, err := p.kinds.decode(found.Stored)
	if err != nil {
		return found, nil, err
	}
	return found, content.Blocks[0], nil
}

// DeleteSection forgets a saved section.
func (p *Pages) DeleteSection(ctx context.Context, actor identity.Actor, id int64) error {
	found, _, err := p.Section(ctx, actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	return p.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Delete(&found).Error, actor.Record(tx, "section.deleted", found.Name, nil, nil))
	})
}
