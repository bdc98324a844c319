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
