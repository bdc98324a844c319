package field

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/internal/money"
)

// maxFaults bounds a report: past a screenful, more faults help nobody.
const maxFaults = 30

// Scope is what reading needs to know about where the settings live.
type Scope struct {
	// Zone is where a time with an offset is moved to. Nil means UTC.
	Zone *time.Location
	// Currency is that of amounts.
	Currency money.Currency
	// Refs are checked for each kind that is present, so nil checks none.
	Refs Refs
	// Stored reads settings that were valid once, or are half filled in: nothing is a fault,
	// and what cannot be read takes its default.
	Stored bool
}

// Read converts and checks node, which may be nil. The error joins a fault for each bad field.
func (t Typed[T]) Read(node *doc.Node, scope Scope) (T, error) {
	var settings T
	if scope.Zone == nil {
		scope.Zone = time.UTC
	}
	if node == nil {
		node = &doc.Node{}
	}
	r := reader{Scope: scope}
	r.group(t.Schema, node, reflect.ValueOf(&settings).Elem())
	return settings, errors.Join(r.faults...)
}

// Defaults are the settings that an empty form starts from.
func (t Typed[T]) Defaults() T {
	settings, _ := t.Read(nil, Scope{Stored: true})
	return settings
}

type reader struct {
	Scope
	faults []error
}

func (r *reader) report(problem *fault.Error) {
	if !r.Stored && len(r.faults) < maxFaults {
		r.faults = append(r.faults, problem)
	}
}

func (r *reader) group(schema Schema, node *doc.Node, target reflect.Value) {
	if node.Kind != doc.Map && !node.IsEmpty() {
		r.report(node.Fault("field.error.notMap", "keys", strings.Join(schema.Keys(), ", ")))
		if !r.Stored {
			return
		}
	}
	for _, entry := range node.Entries() {
		if !slices.ContainsFunc(schema, func(f Field) bool { return f.Key == entry.Key }) {
			r.report(Unknown(entry, entry.Key, schema.Keys()))
		}
	}
	for _, f := range schema {
		value := node.Get(f.Key)
		if value == nil {
			value = node.Absent(f.Key)
		}
		r.value(f, value, target.FieldByIndex(f.index))
	}
}

func (r *reader) value(f Field, node *doc.Node, target reflect.Value) {
	if f.Type == TypeGroup {
		r.group(f.Fields, node, target)
		return
	}
	if node.IsEmpty() || node.IsScalar() && strings.TrimSpace(node.Text) == "" {
		if f.Required {
			r.report(node.Fault("field.error.required"))
		}
		r.fallBack(f, target)
		return
	}
	switch {
	case f.Type == TypeAny:
		target.Set(reflect.ValueOf(node))
	case f.Type == TypeList:
		r.list(f, node, target)
	case !node.IsScalar():
		r.report(node.Fault("field.error.notScalar"))
	default:
		value, problem := r.convert(f, node.Text)
		if problem.Key != "" {
			r.report(node.Fault(problem.Key, problem.Args...))
			r.fallBack(f, target)
			return
		}
		assign(target, value)
	}
}

func (r *reader) fallBack(f Field, target reflect.Value) {
	if f.Default != "" {
		value, problem := r.convert(f, f.Default)
		if problem.Key != "" {
			panic("field: the default of " + f.Label + " is not valid: " + problem.In(i18n.English))
		}
		assign(target, value)
	}
}

func (r *reader) list(f Field, node *doc.Node, target reflect.Value) {
	items := node.Elements()
	switch count := float64(len(items)); {
	case node.Kind != doc.List:
		r.report(node.Fault("field.error.notList"))
	case count > f.Max:
		r.report(node.Fault("field.error.tooManyItems", "limit", int64(f.Max)))
	case count < f.Min || count == 0 && f.Required:
		r.report(node.Fault("field.error.tooFewItems", "limit", max(int64(f.Min), 1)))
	case count > 0:
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
		for i, item := range items {
			r.value(*f.Item, item, target.Index(i))
		}
	}
}

func assign(target reflect.Value, value any) {
	if target.Kind() == reflect.Pointer {
		target.Set(reflect.New(target.Type().Elem()))
		target = target.Elem()
	}
	target.Set(reflect.ValueOf(value).Convert(target.Type()))
}

// Keys lists the schema's keys in order.
func (s Schema) Keys() []string {
	keys := make([]string, len(s))
	for i, f := range s {
		keys[i] = f.Key
	}
	return keys
}

// Unknown is the fault for a name that is none of the known ones.
// A name that differs only by letter case or separators gets the right spelling.
func Unknown(node *doc.Node, name string, known []string) *fault.Error {
	bare := strings.NewReplacer("_", "", "-", "", " ", "").Replace(name)
	if at := slices.IndexFunc(known, func(each string) bool { return strings.EqualFold(each, bare) }); at >= 0 {
		return node.Fault("field.error.misspelt", "name", name, "known", known[at])
	}
	if len(known) == 0 {
		return node.Fault("field.error.noSettings", "name", name)
	}
	return node.Fault("field.error.unknown", "name", name, "known", strings.Join(known, ", "))
}
