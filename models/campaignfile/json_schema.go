package campaignfile

import (
	"waggle/internal/field"
	"waggle/models/campaign"
)

// Describer is a section that gives its own JSON Schema. A campaign.PartSection needs none.
type Describer interface {
	Describe(shared field.Definitions) field.JSONSchema
}

// JSONSchema describes a campaign file, with every section, step and block that is registered.
func (f *Files) JSONSchema() field.JSONSchema {
	file, shared := campaign.SettingsSchema().Schema.JSONSchema(), field.Definitions{}
	for _, section := range f.campaigns.Sections() {
		switch each := section.(type) {
		case Describer:
			file.With(section.Key(), each.Describe(shared))
		case campaign.PartSection:
			file.With(section.Key(), field.NamedJSON(describePart(each), campaign.MaxParts).Explained("parts."+section.Key()))
		default:
			panic("campaignfile: the section " + section.Key() + " has no JSON Schema")
		}
	}
	file["$schema"], file["title"], file["type"], file["definitions"] = "http://json-schema.org/draft-07/schema#", "Waggle campaign", "object", shared
	return file
}

func describePart(section campaign.PartSection) field.JSONSchema {
	var cases []field.Case
	for _, variant := range section.Variants() {
		cases = append(cases, field.Case{Name: variant.Name, Schema: section.Schema(variant.Name).JSONSchema().Explained(variant.Label)})
	}
	if cases == nil {
		return section.Schema("").JSONSchema()
	}
	return field.ByKind(campaign.VariantKey, cases)
}
