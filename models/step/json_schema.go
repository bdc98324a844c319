package step

import "waggle/internal/field"

// DescribeStage gives the JSON Schema of a stage: a list of its steps, or one alone.
func (r *Registry) DescribeStage(stage Stage, shared field.Definitions) field.JSONSchema {
	entry := shared.Ref(string(stage), func() field.JSONSchema {
		var names []string
		withSettings := ModifierSchema(stage).JSONSchema()
		for _, kind := range r.In(stage) {
			for _, name := range append([]string{kind.Name}, kind.Aliases...) {
				names = append(names, name)
				withSettings.With(name, kind.describe(shared))
			}
		}
		return either("string", field.JSONSchema{"enum": names}, withSettings)
	})
	return either("array", field.JSONSchema{"items": entry, "maxItems": MaxSteps}, entry)
}

// DescribeParams gives the JSON Schema of a task's params.
func (r *Registry) DescribeParams(shared field.Definitions) field.JSONSchema {
	params := field.Schema{}.JSONSchema()
	for _, kind := range r.kinds {
		params.With(kind.Name, kind.describe(shared))
	}
	return params
}

// describe follows Expand.
func (k Kind) describe(shared field.Definitions) field.JSONSchema {
	return shared.Ref("step."+k.Name, func() field.JSONSchema {
		settings := k.Schema.JSONSchema()
		if len(k.Schema) > 0 {
			settings = either([]string{"object", "null"}, settings, k.Schema[0].JSONSchema())
		}
		return settings.Explained("step." + k.Name)
	})
}

// either chooses by type. With anyOf, an editor would report the faults of both branches.
func either(types any, then, otherwise field.JSONSchema) field.JSONSchema {
	return field.JSONSchema{"if": field.JSONSchema{"type": types}, "then": then, "else": otherwise}
}
