package campaignfile

import (
	"context"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Copy names a new campaign that is made from another, or from a template.
type Copy struct {
	Name string `json:"name" field:"required,max=120"`
	Slug string `json:"slug" field:"required,slug"`
	// Begins moves every date inside the campaign along with it.
	Begins field.LocalTime `json:"begins" field:"required" doc:"In the campaign's time zone. Every other date moves with it."`
}

// CopySchema describes Copy.
func CopySchema() field.Typed[Copy] { return field.For[Copy]("copy") }

// Duplicate makes a draft that is like the campaign, with its dates moved and all of its stock. Settings are a Copy.
func (f *Files) Duplicate(ctx context.Context, actor identity.Actor, slug string, settings *doc.Node) (*campaign.Campaign, error) {
	file, err := f.Export(ctx, actor.Workspace.ID, slug)
	if err != nil {
		return nil, err
	}
	return f.copy(ctx, actor, file, settings)
}

func beganIn(file *doc.Node) (time.Time, error) {
	zone, err := field.LoadZone(file.Get("timezone").Scalar())
	if err != nil {
		return time.Time{}, err
	}
	return field.LocalTime(file.Get("begins").Scalar()).In(zone), nil
}

func (f *Files) copy(ctx context.Context, actor identity.Actor, file, settings *doc.Node) (*campaign.Campaign, error) {
	began, err := beganIn(file)
	if err != nil {
		return nil, err
	}
	zone := began.Location()
	wanted, err := CopySchema().Read(settings, field.Scope{Zone: zone})
	if err != nil {
		return nil, err
	}
	shift := field.Shift{Zone: zone, By: wanted.Begins.In(time.UTC).Sub(field.LocalTime(file.Get("begins").Scalar()).In(time.UTC))}
	shift.Apply(campaign.SettingsSchema().Schema, file)
	for _, section := range f.campaigns.Sections() {
		if dated, ok := section.(campaign.Dated); ok {
			dated.Shift(file.Get(section.Key()), shift)
		}
	}
	return f.Create(ctx, actor, wanted.Slug, file.Set("name", doc.Text(wanted.Name)).Set("status", doc.Text(string(campaign.Draft))))
}
