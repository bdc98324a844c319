// Package form owns the controls that edit any field.Schema.
//
// It draws the inside of a form: the caller supplies the <form> and its buttons. Input names are
// field paths, which doc.FromForm reads back. Every control is a custom element that ui.Document
// has loaded, so the HTML also works when inserted later, and each edit bubbles input and change events.
package form

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"time"

	"github.com/a-h/templ"

	"waggle/components/ui"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// Props describes the fields of one form.
type Props struct {
	Schema field.Schema
	// Values is doc.From(settings), or what doc.FromForm made of a refused post. Nil shows the defaults.
	Values *doc.Node
	// Err holds faults, each shown beside the field whose path it names.
	Err error
	// Refs are the choices of reference fields.
	Refs field.Refs
	// Variables are what expressions may use. A condition is picked from the numbers among them.
	Variables []Variable
	// Zone is named beside each date and time. Nil leaves it out, for a form that also edits the zone.
	Zone *time.Location
	// IDPrefix keeps ids apart when a page has several forms.
	IDPrefix string
	// Path goes in front of every input name, for settings that are part of a larger tree.
	Path string
	// UploadTo is the console path that takes the pictures of someone who may not see the media library.
	UploadTo string

	itemBody func(Props) templ.Component
}

// Only narrows the form to the named fields, in that order, for a layout of the caller's own.
func (p Props) Only(keys ...string) Props {
	whole := p.Schema
	p.Schema = nil
	for _, key := range keys {
		if at := slices.Index(whole.Keys(), key); at >= 0 {
			p.Schema = append(p.Schema, whole[at])
		}
	}
	return p
}

// Section narrows the form to the fields of one section. The empty name picks those that have none.
func (p Props) Section(name string) Props {
	p.Schema = slices.DeleteFunc(slices.Clone(p.Schema), func(f field.Field) bool { return f.Section != name })
	return p
}

// IsGiven reports whether any of the fields differs from its default, and so should not be folded away.
func (p Props) IsGiven() bool {
	for each := range p.Schema.Walk(p.Values) {
		if each.Text != each.Default {
			return true
		}
	}
	return false
}

// slot is one field at one place in the tree.
type slot struct {
	field.Field
	form *Props
	path string
	node *doc.Node
	// optional is only said where other fields are required.
	optional bool
}

func (p *Props) root() slot {
	return slot{Field: field.Field{Type: field.TypeGroup, Fields: p.Schema}, form: p, path: p.Path, node: p.Values}
}

// props is a group as a form of its own.
func (s slot) props() Props {
	p := *s.form
	p.Schema, p.Values, p.Path, p.itemBody = s.Fields, s.node, s.path, nil
	return p
}

// Input describes one field, for a control of the caller's own.
func (p Props) Input(ctx context.Context, key string) ui.InputProps {
	only := p.Only(key)
	return only.root().members()[0].input(ctx)
}

func (s slot) members() []slot {
	someRequired := slices.ContainsFunc(s.Fields, func(f field.Field) bool { return f.Required })
	members := make([]slot, len(s.Fields))
	for i, f := range s.Fields {
		members[i] = slot{f, s.form, doc.Join(s.path, f.Key), s.node.Get(f.Key), someRequired && !f.Required && f.Default == ""}
	}
	return members
}

func (s slot) items() []slot {
	items := make([]slot, len(s.node.Elements()))
	for i, node := range s.node.Elements() {
		items[i] = slot{Field: *s.Item, form: s.form, path: doc.Index(s.path, i), node: node}
	}
	return items
}

// blankItem is the pattern of a new item. The browser puts a fresh number in its empty brackets.
func (s slot) blankItem() slot { return slot{Field: *s.Item, form: s.form, path: s.path + "[]"} }

// shownPaths lists the paths that have a place for an error.
func (s slot) shownPaths() []string {
	var paths []string
	for _, member := range s.members() {
		if !member.Hidden {
			paths = append(append(paths, member.path), member.shownPaths()...)
		}
	}
	if s.Type == field.TypeList && !s.isSet() {
		for _, item := range s.items() {
			paths = append(append(paths, item.path), item.shownPaths()...)
		}
	}
	return paths
}

func (p Props) placedPaths() []string {
	if len(fault.All(p.Err)) == 0 {
		return nil
	}
	return p.root().shownPaths()
}

func (s slot) input(ctx context.Context) ui.InputProps {
	input := ui.InputProps{
		Name:     s.path,
		ID:       s.form.IDPrefix + "field-" + strings.ReplaceAll(s.path, ".", "-"),
		Label:    i18n.T(ctx, s.Label),
		Value:    cmp.Or(s.node.Scalar(), s.Default),
		Error:    ui.FieldError(ctx, s.form.Err, s.path),
		Required: s.Required,
		Optional: s.optional,
	}
	if s.Help() != "" && s.Key != "" {
		input.Help = i18n.T(ctx, s.Help())
	}
	if usual := s.Label + ".usual"; i18n.Has(usual) { // the words that stand in for an empty value
		input.Placeholder = i18n.T(ctx, usual)
	}
	return input
}
