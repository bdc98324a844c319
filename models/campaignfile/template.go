package campaignfile

import (
	"context"
	"errors"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// MaxTemplates bounds one workspace's templates.
const MaxTemplates = 200

// TemplateSettings are what a template is called.
type TemplateSettings struct {
	Name        string `json:"name" field:"required,max=120"`
	Description string `json:"description" field:"max=300"`
}

// TemplateSchema describes TemplateSettings.
func TemplateSchema() field.Typed[TemplateSettings] { return field.For[TemplateSettings]("template") }

// Template is a campaign's file as it once was. Later changes to the campaign do not reach it.
type Template struct {
	ID          int64 `json:"id"`
	WorkspaceID int64 `json:"-"`
	TemplateSettings
	File      string    `json:"-"`
	CreatedAt time.Time `json:"createdAt"`
}

// TableName is GORM's hook.
func (Template) TableName() string { return "campaign_templates" }

// Began is when the campaign that the template was made from began, in its zone.
func (t Template) Began() (time.Time, error) {
	file, err := doc.ParseYAML([]byte(t.File))
	if err != nil {
		return time.Time{}, err
	}
	return beganIn(file)
}

// SaveTemplate keeps the campaign as a template. Settings are TemplateSettings.
func (f *Files) SaveTemplate(ctx context.Context, actor identity.Actor, slug string, settings *doc.Node) (saved Template, err error) {
	file, err := f.Export(ctx, actor.Workspace.ID, slug)
	if err != nil {
		return saved, err
	}
	named, err := TemplateSchema().Read(settings, field.Scope{})
	if err != nil {
		return saved, err
	}
	source, err := file.YAML()
	if err != nil {
		return saved, err
	}
	if _, err := doc.ParseYAML(source); err != nil { // past the limits of a file, it could never be used
		return saved, err
	}
	err = f.store.Write(ctx, func(tx *gorm.DB) error {
		var count int64
		if err := tx.Model(&Template{}).Where("workspace_id = ?", actor.Workspace.ID).Count(&count).Error; err != nil {
			return err
		}
		if count >= MaxTemplates {
			return fault.InField("name", "field.error.tooManyItems", "limit", MaxTemplates)
		}
		saved = Template{WorkspaceID: actor.Workspace.ID, TemplateSettings: named, File: string(source)}
		return errors.Join(tx.Create(&saved).Error, actor.Record(tx, "template.created", named.Name, nil, named))
	})
	return saved, err
}

// Templates lists a workspace's templates without their files, newest first.
func (f *Files) Templates(ctx context.Context, workspace int64) ([]Template, error) {
	found := []Template{}
	err := f.store.Read(ctx).Omit("file").Where("workspace_id = ?", workspace).Order("id DESC").Find(&found).Error
	return found, err
}

// Template finds one template, or is NotFound.
func (f *Files) Template(ctx context.Context, workspace, id int64) (found Template, err error) {
	err = f.store.Read(ctx).Take(&found, "workspace_id = ? AND id = ?", workspace, id).Error
	return found, db.Found(err)
}

// FromTemplate is Duplicate of a template.
func (f *Files) FromTemplate(ctx context.Context, actor identity.Actor, id int64, settings *doc.Node) (*campaign.Campaign, error) {
	template, err := f.Template(ctx, actor.Workspace.ID, id)
	if err != nil {
		return nil, err
	}
	return f.Instantiate(ctx, actor, template, settings)
}

// Instantiate is FromTemplate of one that has been read, perhaps from another store.
func (f *Files) Instantiate(ctx context.Context, actor identity.Actor, template Template, settings *doc.Node) (*campaign.Campaign, error) {
	file, err := doc.ParseYAML([]byte(template.File))
	if err != nil {
		return nil, err
	}
	return f.copy(ctx, actor, file, settings)
}

// DeleteTemplate leaves the campaigns that were made from it as they are.
func (f *Files) DeleteTemplate(ctx context.Context, actor identity.Actor, id int64) error {
	template, err := f.Template(ctx, actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	return f.store.Write(ctx, func(tx *gorm.DB) error {
		return errors.Join(tx.Delete(&template).Error, actor.Record(tx, "template.deleted", template.Name, template.TemplateSettings, nil))
	})
}
