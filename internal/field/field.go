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
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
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

// Typed is the schema of the struct T.
type Typed[T any] struct{ Schema }

// For derives T's schema. It panics on a malformed tag or a field without a label, so build
// schemas at start-up, where any test meets the mistake.
func For[T any](prefix string) Typed[T] { return Typed[T]{schemaOf(reflect.TypeFor[T](), prefix)} }

func schemaOf(structType reflect.Type, prefix string) Schema {
	var schema Schema
	for _, member := range reflect.VisibleFields(structType) {
		key, _, _ := strings.Cut(member.Tag.Get("json"), ",")
		if member.Anonymous || !member.IsExported() || key == "-" || key == "" {
			continue
		}
		label := prefix + "." + key
		if !i18n.Has(label) {
			label = "field." + key
		}
		described := describe(Field{Key: key, Label: label, index: member.Index}, member.Type, prefix+"."+key, member.Tag.Get("field"))
		if !described.Hidden && !i18n.Has(label) {
			panic(fmt.Sprintf("field: the string %s.%s is missing", prefix, key))
		}
		for _, choice := range described.Choices {
			if !described.Hidden && !i18n.Has(described.ChoiceLabel(choice)) {
				panic(fmt.Sprintf("field: the string %s is missing", described.ChoiceLabel(choice)))
			}
		}
		schema = append(schema, described)
	}
	return schema
}

func describe(f Field, goType reflect.Type, prefix, tag string) Field {
	f.Type, f.Max = typeOf(goType), math.NaN()
	var itemWords []string
	for word := range strings.SplitSeq(tag, ",") {
		name, _, _ := strings.Cut(word, "=")
		if f.Type == TypeList && !slices.Contains([]string{"required", "hidden", "min", "max", "section"}, name) {
			itemWords = append(itemWords, word)
		} else {
			f.apply(word, goType)
		}
	}
	switch f.Type {
	case TypeGroup:
		f.Fields = schemaOf(goType, prefix)
	case TypeList:
		f.Item = new(describe(Field{Label: f.Label, Required: true}, goType.Elem(), prefix, strings.Join(itemWords, ",")))
	default:
	}
	if math.IsNaN(f.Max) {
		f.Max = defaultMax(f.Type)
	}
	return f
}

func (f *Field) apply(word string, goType reflect.Type) {
	name, value, _ := strings.Cut(word, "=")
	var err error
	switch name {
	case "":
	case "required":
		f.Required = true
	case "open":
		f.Open = true
	case "hidden":
		f.Hidden = true
	case "min":
		f.Min, err = strconv.ParseFloat(value, 64)
	case "max":
		f.Max, err = strconv.ParseFloat(value, 64)
	case "default":
		f.Default = value
	case "section":
		f.Section = value
	case "options":
		f.Type, f.Choices = TypeChoice, strings.Split(value, "|")
	case "ref":
		f.Type, f.Ref = TypeRef, value
	case "formula":
		f.Type, f.Formula = TypeExpression, true
	case "long", "rich", "slug", "url", "link", "image", "color", "zone", "currency", "email", "password", "expression":
		f.Type = Type(name)
	default:
		err = fmt.Errorf("unknown word %q", word)
	}
	if err != nil {
		panic(fmt.Sprintf("field: the tag of %s (%s): %v", f.Key, goType, err))
	}
}

func typeOf(goType reflect.Type) Type {
	switch goType {
	case reflect.TypeFor[LocalTime]():
		return TypeTime
	case reflect.TypeFor[Date]():
		return TypeDate
	case reflect.TypeFor[Clock]():
		return TypeClock
	case reflect.TypeFor[Duration]():
		return TypeDuration
	case reflect.TypeFor[Money]():
		return TypeMoney
	case reflect.TypeFor[*doc.Node]():
		return TypeAny
	}
	switch goType.Kind() {
	case reflect.Pointer:
		return typeOf(goType.Elem())
	case reflect.String:
		return TypeText
	case reflect.Int, reflect.Int64:
		return TypeInteger
	case reflect.Float64:
		return TypeNumber
	case reflect.Bool:
		return TypeSwitch
	case reflect.Struct:
		return TypeGroup
	case reflect.Slice:
		return TypeList
	default:
		panic("field: no field type holds " + goType.String())
	}
}

func defaultMax(fieldType Type) float64 {
	switch fieldType {
	case TypeInteger, TypeNumber, TypeMoney:
		return MaxInteger
	case TypeLongText, TypeRichText:
		return maxLongTextChars
	case TypeURL, TypeLink, TypeImage, TypeExpression:
		return maxURLChars
	case TypeList:
		return maxListItems
	default:
		return maxTextChars
	}
}
