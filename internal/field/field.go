// Package field owns settings schemas. One struct describes a kind's settings, and its schema
// drives the console form, defaults, validation, YAML and the API's description:
//
//	type limitSettings struct {
//		Times int64  `json:"times" field:"required,min=1,default=3"`
//		Per   string `json:"per" field:"options=hour|day|week,default=day"`
//	}
//	schema := field.For[limitSettings]("step.limit")
//
// The Go type gives the field's type: string, int or int64, float64, bool, LocalTime, Date, Clock,
// Duration, Money, a struct (a group), a slice (a list) and *doc.Node (anything, unchecked).
// A pointer to a number tells "not given" from 0. An embedded struct adds its fields.
//
// The field tag holds, separated by commas:
//
//	required           the value must be given
//	min=N, max=N       bounds of a number, or of a text's characters or a list's items
//	default=TEXT       used when the value is absent or empty
//	options=a|b        a choice
//	ref=KIND           the key of something else in the campaign, such as a task
//	open               with ref: the thing need not exist yet, so any key will do
//	section=NAME       the part of a long form that the field belongs to
//	hidden             accepted in files, left out of forms
//	long, rich, slug, url, link, image, color, zone, currency, email, password, expression
//	                   what a string holds
//	formula            an expression that gives a number, where the others are conditions
//
// On a list, options, ref and the words for strings describe each item.
//
// Words come from the string catalogue. A field's label is "<prefix>.<key>", or else the shared
// "field.<key>". Its help is that key + ".help", and an option's label is that key + ".<option>".
// The fields of a group or a list have "<prefix>.<key>" as their prefix.
package field

import (
	"slices"

	"waggle/internal/i18n"
)

// Type says what a field holds, and so how it is read and which control edits it.
type Type string

// The string types are also the words of the field tag.
const (
	TypeText     Type = "text"
	TypeLongText Type = "long"
	TypeRichText Type = "rich"
	TypeSlug     Type = "slug"
	TypeURL      Type = "url"
	TypeLink     Type = "link"
	TypeImage    Type = "image"
	TypeColor    Type = "color"
	TypeZone     Type = "zone"
	TypeCurrency Type = "currency"
	TypeEmail    Type = "email"
	TypePassword Type = "password"
	// TypeExpression is checked by the step that it belongs to.
	TypeExpression Type = "expression"
	TypeMoney      Type = "money"
	TypeChoice     Type = "choice"
	TypeRef        Type = "ref"
	TypeInteger    Type = "integer"
	TypeNumber     Type = "number"
	TypeSwitch     Type = "switch"
	TypeTime       Type = "time"
	TypeDate       Type = "date"
	TypeClock      Type = "clock"
	TypeDuration   Type = "duration"
	TypeGroup      Type = "group"
	TypeList       Type = "list"
	TypeAny        Type = "any"
)

// Default limits, for fields whose tag states none.
const (
	maxTextChars     = 200
	maxURLChars      = 2000
	maxLongTextChars = 20_000
	maxListItems     = 200
	// MaxInteger keeps every sum of settings far from overflow, and exact in JavaScript.
	MaxInteger = 1_000_000_000_000
)

// Money is an amount in minor units of the workspace's currency.
type Money int64

// Field is one setting.
type Field struct {
	Key  string
	Type Type
	// Label is a string key.
	Label            string
	Required, Hidden bool
	Min, Max         float64
	Default          string
	Choices          []string
	// Ref is the kind of thing that a TypeRef names.
	Ref string
	// Open lets it name one that does not exist yet.
	Open    bool
	Section string
	// Formula is set on a TypeExpression that gives a number.
	Formula bool
	// Fields are a group's fields.
	Fields Schema
	// Item describes each item of a list.
	Item  *Field
	index []int
}

// Help is the string key of the field's explanation, or empty.
func (f Field) Help() string {
	if i18n.Has(f.Label + ".help") {
		return f.Label + ".help"
	}
	return ""
}

// ChoiceLabel is the string key of one of the field's choices.
func (f Field) ChoiceLabel(choice string) string { return f.Label + "." + choice }

// Schema is a kind's fields, in the order of its form.
type Schema []Field

// Option is one thing that a reference may name. Its label is the user's own text.
type Option struct{ Value, Label string }

// Refs lists what references may name, by kind.
type Refs map[string][]Option

// Label is what to call the thing that a reference names: its label, or else its key.
func (r Refs) Label(kind, key string) string {
	if at := slices.IndexFunc(r[kind], func(option Option) bool { return option.Value == key }); at >= 0 {
		return r[kind][at].Label
	}
	return key
}

// Typed is the schema of the struct T. Embedding Schema would have the compiler copy each of its methods for every T, which comes to megabytes.
type Typed[T any] struct{ Schema Schema }
