package page

import (
	"slices"

	"waggle/internal/field"
)

// Describe gives the section's JSON Schema. It requires no setting of a block, since a draft may lack any.
func (p *Pages) Describe(shared field.Definitions) field.JSONSchema {
	page := slices.Concat(SettingsSchema().Schema, field.For[fileFlags]("page").Schema)
	return field.NamedJSON(page.JSONSchema().With("blocks", p.kinds.describeBlocks(shared)), MaxPages)
}

func (k Kinds) describeBlocks(shared field.Definitions) field.JSONSchema {
	block := shared.Ref("block", func() field.JSONSchema {
		var cases []field.Case
		for _, name := range k.names {
			settings := k.byName[name].Schema.Optional().JSONSchema().Explained("block." + name)
			if k.byName[name].Container {
				settings.With("blocks", k.describeBlocks(shared))
			}
			cases = append(cases, field.Case{Name: name, Schema: settings})
		}
		return field.ByKind("kind", cases)
	})
	return field.JSONSchema{"type": []string{"array", "null"}, "items": block, "maxItems": MaxBlocks}
}
