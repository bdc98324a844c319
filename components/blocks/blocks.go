// Package blocks owns the kinds of block that a page is made of, and the page as visitors see it.
//
// A kind is one file, one line in NewCatalog and its strings. Its CSS and JavaScript, if it has
// any, are static/css/blocks/<kind>.css and static/js/blocks/<kind>.js.
package blocks

import (
	"io/fs"
	"slices"

	"github.com/a-h/templ"

	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/page"
	"waggle/static"
)

// Catalog is every kind of block, in the order of the palette.
type Catalog []Definition

// NewCatalog registers the kinds.
func NewCatalog() Catalog {
	return Catalog{
		section(),
		hero(),
		heading(),
		richText(),
		picture(),
		button(),
		countdown(),
		rulesSheet(),
		wheel(),
		prizeShowcase(),
		winnerList(),
		myPrizes(),
	}
}

// Kinds is what models/page needs to know of the catalog.
func (c Catalog) Kinds() page.Kinds {
	kinds := make([]page.Kind, len(c))
	for i, each := range c {
		kinds[i] = each.Kind
	}
	return page.NewKinds(kinds...)
}

// Find is the kind with that name, or nil.
func (c Catalog) Find(name string) *Definition {
	if at := slices.IndexFunc(c, func(each Definition) bool { return each.Name == name }); at >= 0 {
		return &c[at]
	}
	return nil
}

// Group is a part of the palette. The string "block.group.<group>" names it.
type Group string

// The groups.
const (
	Layout     Group = "layout"
	Content    Group = "content"
	Games      Group = "games"
	Engagement Group = "engagement"
)

// Definition is one kind of block.
type Definition struct {
	page.Kind
	Group Group
	// Thumbnail is the inside of an SVG of 96 by 56, drawn with the classes ink, soft, paper, accent and line.
	Thumbnail       string
	Styles, Scripts []string

	place func(*Placed)
}

// Label is the kind's name for people.
func (d *Definition) Label(lang i18n.Lang) string { return lang.T("block." + d.Name) }

// About says what the kind is for.
func (d *Definition) About(lang i18n.Lang) string { return lang.T("block." + d.Name + ".about") }

// Common holds the settings that every block has. Each kind's settings embed it.
type Common struct {
	Spacing    string `json:"spacing" field:"options=none|small|medium|large,default=medium,section=style"`
	Background string `json:"background" field:"color,section=style"`
	ShowOn     string `json:"showOn" field:"options=all|phone|desktop,default=all,section=visibility"`
}

func (c Common) common() Common { return c }

// kind is how a block's file describes it. Only name, group, thumbnail and view are required.
type kind[T interface{ common() Common }] struct {
	name      string
	group     Group
	thumbnail string
	container bool
	// view is the same for every visitor. It puts Placed.slot where the live part belongs.
	view func(T, *Placed) templ.Component
	// live is the part that differs by visitor or by the minute, and needs names the data for it.
	live  func(T, *Placed, *Visit) templ.Component
	needs func(T) Needs
	// lacks says why the block cannot be shown, beyond a reference that leads nowhere.
	lacks func(T, *Stage) i18n.Text
}

func define[T interface{ common() Common }](k kind[T]) Definition {
	schema := field.For[T]("block." + k.name)
	definition := Definition{
		Kind: page.NewKind(k.name, schema), Group: k.group, Thumbnail: k.thumbnail,
		Styles: ifEmbedded("css/blocks/" + k.name + ".css"), Scripts: ifEmbedded("js/blocks/" + k.name + ".js"),
	}
	definition.Container = k.container
	definition.place = func(at *Placed) {
		settings, _ := schema.Read(at.Settings, field.Scope{Zone: at.Stage.Campaign.Zone(), Stored: true})
		at.common, at.lacks = settings.common(), at.Stage.dangling(schema.Schema, at.Settings)
		if at.lacks.Key == "" && k.lacks != nil {
			at.lacks = k.lacks(settings, at.Stage)
		}
		if at.lacks.Key != "" {
			return
		}
		at.view = k.view(settings, at)
		if k.live != nil {
			at.live = func(visit *Visit) templ.Component { return k.live(settings, at, visit) }
		}
		if k.needs != nil {
			at.needs = k.needs(settings)
		}
	}
	return definition
}

func ifEmbedded(path string) []string {
	if _, err := fs.Stat(static.Files(), path); err != nil {
		return nil
	}
	return []string{path}
}
