package field

import (
	"time"

	"waggle/internal/i18n"
)

// JSONSchema is a JSON Schema of draft 7, the one that editors know best.
type JSONSchema map[string]any

// Definitions are the schemas that others refer to, by name.
type Definitions map[string]JSONSchema

// Ref refers to a definition. Describe is called for the first reference only, and may refer to the name itself.
func (d Definitions) Ref(name string, describe func() JSONSchema) JSONSchema {
	if _, known := d[name]; !known {
		d[name] = nil
		d[name] = describe()
	}
	return JSONSchema{"$ref": "#/definitions/" + name}
}

// JSONSchema describes the settings' keys and types. What depends on other values, such as a reference, is left to Read.
func (s Schema) JSONSchema() JSONSchema {
	properties, required := JSONSchema{}, []string{}
	for _, f := range s {
		if properties[f.Key] = f.JSONSchema(); f.Required {
			required = append(required, f.Key)
		}
	}
	return JSONSchema{"type": []string{"object", "null"}, "properties": properties, "required": required, "additionalProperties": false}
}

// Optional is the schema with no value required at any depth, as a draft's settings are.
func (s Schema) Optional() Schema {
	loose := make(Schema, len(s))
	for i, f := range s {
		if f.Required, f.Fields = false, f.Fields.Optional(); f.Item != nil {
			f.Item = &Schema{*f.Item}.Optional()[0]
		}
		loose[i] = f
	}
	return loose
}

// JSONSchema describes one value. As Read does, it takes a number for a text, and a text that spells a number.
func (f Field) JSONSchema() JSONSchema {
	var described JSONSchema
	switch f.Type {
	case TypeAny:
		described = JSONSchema{}
	case TypeGroup:
		described = f.Fields.JSONSchema()
	case TypeList:
		described = JSONSchema{"type": f.types("array"), "items": f.Item.JSONSchema(), "maxItems": f.Max}
	case TypeInteger, TypeMoney:
		described = JSONSchema{"type": f.types("integer", "string"), "minimum": f.Min, "maximum": f.Max, "pattern": numberPattern.String()}
	case TypeNumber:
		described = JSONSchema{"type": f.types("number", "string"), "minimum": f.Min, "maximum": f.Max, "pattern": numberPattern.String()}
	case TypeSwitch:
		described = JSONSchema{"enum": []any{true, false, "true", "false", "yes", "no", "on", "off", 1, 0, "", nil}}
	case TypeChoice:
		described = JSONSchema{"enum": f.spellings()}
	default:
		described = JSONSchema{"type": f.types("string", "number", "boolean"), "maxLength": f.Max}
	}
	if f.Default != "" {
		described["default"], _ = (&reader{Scope: Scope{Zone: time.UTC}}).convert(f, f.Default)
	}
	return described.Explained(f.Label)
}

func (f Field) types(names ...string) []string {
	if f.Required {
		return names
	}
	return append(names, "null")
}

// spellings has a choice such as "2" also as the number that YAML makes of it.
func (f Field) spellings() (all []any) {
	for _, choice := range f.Choices {
		all = append(all, choice)
		if value, problem := number(Field{Type: TypeNumber, Max: MaxInteger}, choice); problem.Key == "" {
			all = append(all, value)
		}
	}
	if !f.Required {
		all = append(all, "", nil)
	}
	return all
}

// Explained adds the English of the string label and of its ".help", where they exist.
func (j JSONSchema) Explained(label string) JSONSchema {
	for keyword, key := range map[string]string{"title": label, "description": label + ".help"} {
		if i18n.Has(key) {
			j[keyword] = i18n.English.T(key)
		}
	}
	return j
}

// With sets the schema of one key of an object.
func (j JSONSchema) With(key string, value JSONSchema) JSONSchema {
	j["properties"].(JSONSchema)[key] = value
	return j
}

// Item is the schema of each item of the list under one key of an object.
func (j JSONSchema) Item(key string) JSONSchema {
	return j["properties"].(JSONSchema)[key].(JSONSchema)["items"].(JSONSchema)
}

// NamedJSON describes a map of at most limit entries, each under a slug.
func NamedJSON(entry JSONSchema, limit int) JSONSchema {
	return JSONSchema{
		"type": []string{"object", "null"}, "maxProperties": limit,
		"propertyNames": JSONSchema{"pattern": slugPattern.String()}, "additionalProperties": entry,
	}
}

// Case is the schema of the objects whose key of kinds has the value Name.
type Case struct {
	Name   string
	Schema JSONSchema
}

// ByKind describes an object whose key chooses its schema.
func ByKind(key string, cases []Case) JSONSchema {
	var names []string
	var branches []JSONSchema
	for _, each := range cases {
		chosen := JSONSchema{"required": []string{key}, "properties": JSONSchema{key: JSONSchema{"const": each.Name}}}
		names, branches = append(names, each.Name), append(branches, JSONSchema{"if": chosen, "then": each.Schema.With(key, JSONSchema{})})
	}
	return JSONSchema{"type": "object", "required": []string{key}, "properties": JSONSchema{key: JSONSchema{"enum": names}}, "allOf": branches}
}
