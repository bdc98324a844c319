// Package blocks owns the kinds of block that a page is made of, and the page as visitors see it.
//
// # How to add a block
//
//  1. Write <kind>.templ: a settings struct that embeds [Common], and a function that calls [Define].
//     winner_list.templ is a short example, and wheel.templ one that plays.
//  2. Add that function to [NewCatalog], and the strings "block.<kind>", "block.<kind>.about" and
//     "block.<kind>.<setting>". CSS and JavaScript are found by name, as static/css/blocks/<kind>.css
//     and static/js/blocks/<kind>.js.
//  3. View is the same for everyone. What differs by visitor or by the minute goes in Live, which
//     arrives where View calls [Placed.Slot]. Declare a [Source] for its data, list it in Needs, and
//     read it with [Source.In]. Register its loader in handlers/pages/loaders.go.
//  4. To play a task, list it in Plays and draw a [PlayButton], or a form with data-play="<task>".
//     The page then asks for missing fields, plays, shows the outcome and refreshes every live part.
//     An animated game calls player in static/js/visit/play.js instead.
//
// A reward's picture is static/img/blocks/reward-<kind>.svg. Another package appends its own
// Definition to the Catalog, and its Loader to those of handlers/pages.
package blocks

import (
	"io/fs"
	"slices"
	"time"

	"github.com/a-h/templ"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/experiment"
	"waggle/models/page"
	"waggle/static"
)

// Catalog is every kind of block, in the order of the palette.
type Catalog []Definition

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
	Navigation Group = "navigation"
	Content    Group = "content"
	Games      Group = "games"
	Engagement Group = "engagement"
	Benefits   Group = "benefits"
	Commerce   Group = "commerce"
	Forms      Group = "forms"
)

// Definition is one kind of block.
type Definition struct {
	page.Kind
	Group Group
	// Thumbnail is the inside of an SVG of 96 by 56, drawn with the classes ink, soft, paper, accent and line.
	Thumbnail       string
	Styles, Scripts []string
	FollowsPage     bool

	starter func(*Stage, i18n.Lang) []*page.Block
	place   func(*Placed)
	suggest func(*doc.Node, *Stage, i18n.Lang)
}

// Label is the kind's name for people.
func (d *Definition) Label(lang i18n.Lang) string { return lang.T("block." + d.Name) }

// About says what the kind is for.
func (d *Definition) About(lang i18n.Lang) string { return lang.T("block." + d.Name + ".about") }

// Kind describes a kind of block with the settings T. Only Name, Group, Thumbnail and View are required.
type Kind[T Settings] struct {
	Name      string
	Group     Group
	Thumbnail string
	Container bool
	// Starter gives the blocks that a new container starts with. Each needs only its Kind and Settings.
	Starter func(stage *Stage, lang i18n.Lang) []*page.Block
	// Excludes reports whether the block is for those outside its audience.
	Excludes func(T) bool
	// FollowsPage marks a view that shows other blocks' bookmarks, so the builder draws it again when they may have changed.
	FollowsPage bool
	// When narrows the time in which visitors see the block. A zero end is open.
	When func(T, *Stage) (from, until time.Time)
	// Shares names CSS and JavaScript in static/{css,js}/blocks that several kinds use.
	Shares []string
	// View is the same for every visitor. It puts Placed.Slot where the live part belongs.
	View func(T, *Placed) templ.Component
	// Live is the part that differs by visitor or by the minute, and Needs names the data for it.
	Live  func(T, *Placed, *Visit) templ.Component
	Needs func(T, *Stage) []Need
	// Plays lists the tasks that visitors may play from the block. Their Standings, and Awards, are loaded too.
	Plays func(T, *Stage) []string
	// Suggest adds to the settings that a new block starts with.
	Suggest func(settings *doc.Node, stage *Stage, lang i18n.Lang)
	// Upgrades are those of page.Kind.
	Upgrades []func(settings *doc.Node)
	// Lacks says why the block cannot be shown, beyond a reference that leads nowhere.
	Lacks func(T, *Stage) i18n.Text
}

// Define readies a kind for the Catalog.
func Define[T Settings](k Kind[T]) Definition {
	schema := field.For[T]("block." + k.Name)
	definition := Definition{Kind: page.NewKind(k.Name, schema), Group: k.Group, Thumbnail: k.Thumbnail}
	for _, name := range append(slices.Clone(k.Shares), k.Name) {
		definition.Styles = append(definition.Styles, ifEmbedded("css/blocks/"+name+".css")...)
		definition.Scripts = append(definition.Scripts, ifEmbedded("js/blocks/"+name+".js")...)
	}
	definition.Container, definition.suggest = k.Container, k.Suggest
	definition.starter, definition.FollowsPage, definition.Upgrades = k.Starter, k.FollowsPage, append([]func(*doc.Node){showOnToHideOn}, k.Upgrades...)
	definition.place = func(at *Placed) {
		settings, _ := schema.Read(at.Settings, field.Scope{Zone: at.Stage.Campaign.Zone(), Stored: true})
		at.common, at.lacks = settings.common(), at.Stage.dangling(schema.Schema, at.Settings)
		at.gate = gate{audience: at.common.Audience, excludes: k.Excludes != nil && k.Excludes(settings)}
		at.gate.experiment, at.gate.arm = experiment.SplitRef(at.common.Arm)
		zone := at.Stage.Campaign.Zone()
		at.window = window{at.common.ShowFrom.In(zone), at.common.ShowUntil.In(zone)}
		if k.When != nil {
			at.window = at.window.within(k.When(settings, at.Stage))
		}
		if at.lacks.Key == "" && k.Lacks != nil {
			at.lacks = k.Lacks(settings, at.Stage)
		}
		if at.lacks.Key == "" {
			k.ready(at, settings)
		}
	}
	return definition
}

func (k Kind[T]) ready(at *Placed, settings T) {
	at.view = k.View(settings, at)
	if k.Live != nil {
		at.live = func(visit *Visit) templ.Component { return k.Live(settings, at, visit) }
	}
	if k.Needs != nil {
		at.needs = k.Needs(settings, at.Stage)
	}
	if k.Plays != nil {
		at.plays = slices.DeleteFunc(k.Plays(settings, at.Stage), func(key string) bool { return key == "" })
	}
	for _, key := range at.plays {
		at.needs = append(at.needs, Standings().Need(key), Awards().Need(""))
	}
}

func ifEmbedded(path string) []string {
	if _, err := fs.Stat(static.Files(), path); err != nil {
		return nil
	}
	return []string{path}
}
