package page

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// Kind is what this package knows of a kind of block. How it looks is for the components.
type Kind struct {
	Name      string
	Schema    field.Schema
	Container bool
	// Upgrades rewrite stored settings, each from one version to the next. Add one whenever a
	// setting is renamed or its default changes.
	Upgrades []func(settings *doc.Node)

	tidy func(*doc.Node, field.Scope) (*doc.Node, error)
}

// NewKind makes a kind with these settings.
func NewKind[T any](name string, schema field.Typed[T]) Kind {
	defaults := doc.From(schema.Defaults())
	return Kind{Name: name, Schema: schema.Schema, tidy: func(node *doc.Node, scope field.Scope) (*doc.Node, error) {
		settings, err := schema.Read(node, scope)
		tidied := doc.NewMap()
		for _, entry := range doc.From(settings).Entries() {
			if !equal(entry, defaults.Get(entry.Key)) {
				tidied.Set(entry.Key, entry)
			}
		}
		return tidied, err
	}}
}

// Version is the version of the settings that the kind reads.
func (k Kind) Version() int { return 1 + len(k.Upgrades) }

// unfinished reads a draft's settings, which may lack a value or name something that is gone.
func (k Kind) unfinished(node *doc.Node, scope field.Scope) (*doc.Node, error) {
	tidied, err := k.tidy(node, field.Scope{Zone: scope.Zone})
	var faults []error
	for _, each := range fault.All(err) {
		if each.Message.Key != "field.error.required" {
			faults = append(faults, each)
		}
	}
	return tidied, errors.Join(faults...)
}

// Sample is what a new block starts with: the string "<label>.sample" of each field that has
// one, and the first choice of each required reference.
func (k Kind) Sample(lang i18n.Lang, refs field.Refs) *doc.Node {
	settings := doc.NewMap()
	for _, f := range k.Schema {
		if sample := f.Label + ".sample"; i18n.Has(sample) {
			settings.Set(f.Key, doc.Text(lang.T(sample)))
		} else if f.Required && len(refs[f.Ref]) > 0 {
			settings.Set(f.Key, doc.Text(refs[f.Ref][0].Value))
		}
	}
	return settings
}

// Kinds are the kinds of block that pages may hold.
type Kinds struct {
	byName map[string]Kind
	names  []string
}

// NewKinds registers kinds. The page itself is the kind with no name.
func NewKinds(kinds ...Kind) Kinds {
	root := NewKind("", SettingsSchema())
	root.Container = true
	all := Kinds{byName: map[string]Kind{"": root}}
	for _, kind := range kinds {
		all.byName[kind.Name], all.names = kind, append(all.names, kind.Name)
	}
	return all
}

// Of is the kind of a block, or of the page itself.
func (k Kinds) Of(block *Block) (Kind, bool) {
	kind, known := k.byName[block.Kind]
	return kind, known
}

func (k Kinds) named(name *doc.Node) (Kind, error) {
	if !slices.Contains(k.names, name.Scalar()) {
		return Kind{}, field.Unknown(name, name.Scalar(), k.names)
	}
	return k.byName[name.Scalar()], nil
}

func (k Kinds) decode(stored string) (content Content, err error) {
	if err := json.Unmarshal([]byte(stored), &content); err != nil {
		return content, err
	}
	for block := range content.All() {
		k.byName[block.Kind].upgrade(block)
	}
	return content, nil
}

func (k Kind) upgrade(block *Block) {
	block.Settings = cmp.Or(block.Settings, doc.NewMap())
	for block.Version = max(block.Version, 1); block.Version < k.Version(); block.Version++ {
		k.Upgrades[block.Version-1](block.Settings)
	}
}

// Problem is something that keeps a page from being published.
type Problem struct {
	Block *Block
	Fault *fault.Error
}

// Check finds the blocks that lack a setting, or name something that the campaign does not have.
func (k Kinds) Check(content Content, scope field.Scope) []Problem {
	var problems []Problem
	for block := range content.All() {
		kind, err := k.named(doc.Text(block.Kind))
		if err == nil {
			_, err = kind.tidy(block.Settings, scope)
		}
		for _, each := range fault.All(err) {
			problems = append(problems, Problem{block, each})
		}
	}
	return problems
}
