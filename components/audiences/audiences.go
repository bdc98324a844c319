// Package audiences owns the console's screens of saved audiences, and the rule builder.
package audiences

import (
	"cmp"
	"context"
	"math"
	"slices"

	"waggle/components/form"
	"waggle/components/ui"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/internal/job"
	"waggle/internal/sheet"
	"waggle/models/audience"
	"waggle/models/catalog"
	"waggle/models/identity"
	"waggle/models/people"
)

// The screens, below a workspace. No key starts with an underscore.
const (
	Path        = "/audiences"
	ScoresPath  = Path + "/_scores"
	PreviewPath = Path + "/_preview"
)

// NewPath is the form for a new audience.
func NewPath(kind audience.Kind) string { return Path + "/_" + string(kind) }

// Editing is what the screen of any kind of audience shows. A new one has no key.
type Editing struct {
	Actor identity.Actor
	audience.Audience
	// Fields hold the name, and whatever was typed.
	Fields form.Props
	Uses   []audience.Use
	// Search is the latest job of a look-alike, and zero once that is forgotten.
	Search job.Status
	// Palette is for a rule.
	Palette Palette
}

// Palette is what a rule can be made of.
type Palette struct {
	Columns []people.Column
	// Values has the commonest of each text column, by its name.
	Values    map[string][]people.Bucket
	Events    []string
	Shops     []catalog.Shop
	Audiences []audience.Audience
}

func iconOf(kind audience.Kind) string {
	return map[audience.Kind]string{audience.ByRule: "layers", audience.ByList: "file", audience.ByLookalike: "sparkle"}[kind]
}

func page(ctx context.Context, current string) ui.Page {
	page := ui.Page{Title: i18n.T(ctx, "audience.all"), Styles: []string{"css/audiences.css"}}
	for _, tab := range [][2]string{{Path, "audience.all"}, {ScoresPath, "scores.all"}} {
		page.Tabs = append(page.Tabs, ui.Link{Label: i18n.T(ctx, tab[1]), Href: ui.Href(ctx, tab[0]), Current: tab[0] == current})
	}
	return page
}

func (e Editing) href(ctx context.Context, rest string) string {
	return ui.Href(ctx, Path+"/"+e.Slug+rest)
}

func (e Editing) page(ctx context.Context) ui.Page {
	page := ui.Page{
		Title: cmp.Or(e.Settings.Name, i18n.T(ctx, "audience.new."+string(e.Kind))), Crumbs: []ui.Link{{Label: i18n.T(ctx, "audience.all"), Href: ui.Href(ctx, Path)}},
		Styles: []string{"css/campaigns.css", "css/audiences.css", "css/rule-builder.css"}, Scripts: []string{"js/audiences/builder.js"}, Narrow: !e.hasInsight(),
	}
	if e.Slug != "" {
		page.Status, page.Action = ui.Badge(i18n.T(ctx, "audience.kind."+string(e.Kind)), ui.Neutral), actions(e)
	}
	return page
}

func (e Editing) hasInsight() bool { return e.Kind == audience.ByRule || !e.Build.At.IsZero() }

// naming asks for a key too, of a new audience.
func (e Editing) naming() form.Props {
	fields := e.Fields.Only("name", "about")
	if e.Slug == "" {
		fields.Schema = slices.Insert(fields.Schema, 1, keyField())
	}
	return fields
}

func keyField() field.Field {
	return field.Field{Key: "key", Type: field.TypeSlug, Label: "field.key", Required: true, Max: 64}
}

func options(ctx context.Context, prefix string, values ...string) []ui.Option {
	all := make([]ui.Option, len(values))
	for i, value := range values {
		all[i] = ui.Option{Value: value, Label: i18n.T(ctx, prefix+value)}
	}
	return all
}

func encodings() (all []ui.Option) {
	for _, name := range sheet.Encodings() {
		all = append(all, ui.Option{Value: name, Label: name})
	}
	return all
}

// action is stated, because a refused deletion shows the form at another address.
func (e Editing) action(ctx context.Context) string {
	if e.Slug == "" {
		return ui.Href(ctx, NewPath(e.Kind))
	}
	return e.href(ctx, "")
}

// shown is the audience whose members are described, and empty where the builder says whose.
func (e Editing) shown() string {
	if e.Kind == audience.ByRule {
		return ""
	}
	return e.Slug
}

func (e Editing) searchedAt(lang i18n.Lang) string {
	if e.Build.At.IsZero() {
		return ""
	}
	return lang.T("lookalike.report.at", "at", lang.DateTime(e.Build.At.In(e.Actor.Workspace.Zone())))
}

// share keeps one decimal.
func share(ctx context.Context, part, whole int64) string {
	return i18n.Of(ctx).Percent(math.Round(1000*float64(part)/float64(max(whole, part, 1))) / 1000)
}
