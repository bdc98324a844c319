package blocks

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/a-h/templ"

	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/page"
)

// Placed is a block on a stage, ready to draw.
type Placed struct {
	*page.Block
	Stage *Stage
	// Definition is nil for a kind that this release does not have.
	Definition *Definition

	inside []*Placed
	common Common
	lacks  i18n.Text
	needs  []Need
	plays  []string
	view   templ.Component
	live   func(*Visit) templ.Component
}

// Place readies a block, with everything in it.
func (c Catalog) Place(block *page.Block, stage *Stage) *Placed {
	at := &Placed{Block: block, Stage: stage, Definition: c.Find(block.Kind)}
	for _, child := range block.Blocks {
		at.inside = append(at.inside, c.Place(child, stage))
	}
	if at.Definition == nil {
		at.lacks = i18n.M("block.lacks.kind")
	} else {
		at.Definition.place(at)
	}
	return at
}

// shown visits the block and those inside it, except any that cannot be drawn.
func (at *Placed) shown() iter.Seq[*Placed] {
	return func(yield func(*Placed) bool) {
		if at.view != nil && !yield(at) {
			return
		}
		for _, child := range at.inside {
			for each := range child.shown() {
				if !yield(each) {
					return
				}
			}
		}
	}
}

// Lacks says why visitors do not see the block, and is the zero Text when they do.
func (at *Placed) Lacks() i18n.Text { return at.lacks }

// Lacking lists the blocks inside this one that visitors do not see.
func (at *Placed) Lacking() (lacking []*Placed) {
	for _, child := range at.inside {
		if child.view == nil {
			lacking = append(lacking, child)
		}
		lacking = append(lacking, child.Lacking()...)
	}
	return lacking
}

// Assets lists the CSS and JavaScript of the block and of those inside it, by their paths under static.
func (at *Placed) Assets() (styles, scripts []string) {
	for each := range at.shown() {
		styles, scripts = append(styles, each.Definition.Styles...), append(scripts, each.Definition.Scripts...)
		if each.live != nil {
			scripts = append(scripts, "js/visit/visit.js")
		}
		if len(each.plays) > 0 {
			styles, scripts = append(styles, "css/visit/standing.css"), append(scripts, "js/visit/play.js")
		}
		if slices.Contains(each.needs, Awards().Need("")) {
			styles, scripts = append(styles, "css/visit/dialog.css"), append(scripts, "js/visit/award.js")
		}
	}
	slices.Sort(styles)
	slices.Sort(scripts)
	return slices.Compact(styles), slices.Compact(scripts)
}

// Sheet is a whole page on a stage. It is safe to share.
type Sheet struct {
	page.Settings
	Stage *Stage
	// Needs is the data that the page's blocks need between them, and Plays the tasks that they play.
	Needs []Need
	Plays []string
	root  *Placed
}

// Lay readies a page.
func (c Catalog) Lay(content page.Content, stage *Stage) *Sheet {
	sheet := &Sheet{Settings: content.Own(), Stage: stage, root: c.Place(&content.Block, stage)}
	sheet.Title = cmp.Or(sheet.Title, stage.Campaign.Name)
	for each := range sheet.root.shown() {
		sheet.Needs, sheet.Plays = addNew(sheet.Needs, each.needs), addNew(sheet.Plays, each.plays)
	}
	return sheet
}

func addNew[T comparable](list, more []T) []T {
	for _, each := range more {
		if !slices.Contains(list, each) {
			list = append(list, each)
		}
	}
	return list
}

// Parts draws each block's live part, by the block's id.
func (s *Sheet) Parts(ctx context.Context, visit *Visit) (map[string]string, error) {
	parts := map[string]string{}
	for each := range s.root.shown() {
		if each.live != nil {
			html, err := HTML(ctx, each.live(visit))
			if err != nil {
				return nil, err
			}
			parts[each.ID] = html
		}
	}
	return parts, nil
}

// HTML draws a component that travels inside JSON.
func HTML(ctx context.Context, component templ.Component) (string, error) {
	var html strings.Builder
	err := component.Render(ctx, &html)
	return html.String(), err
}

func (at *Placed) attributes() templ.OrderedAttributes {
	attrs := templ.OrderedAttributes{{Key: "data-kind", Value: at.Kind}, {Key: "data-spacing", Value: at.common.Spacing}}
	add := func(name, value string) { attrs = append(attrs, templ.KV[string, any](name, value)) }
	if at.common.ShowOn != "all" {
		add("data-show-on", at.common.ShowOn)
	}
	if color := at.common.Background; color != "" { // the schema has checked that it is a colour
		add("style", "background:"+color)
		add("data-ground", groundOf(color))
	}
	if at.Stage.Mode == Editing {
		add("data-block", at.ID)
	}
	return attrs
}

// groundOf says whether a colour, as #rgb or #rrggbb, is "light" or "dark", so that text on it can be read.
func groundOf(color string) string {
	digits, luminance := len(color)/3, 0.0
	for i, weight := range []float64{0.2126, 0.7152, 0.0722} {
		channel, _ := strconv.ParseUint(strings.Repeat(color[1+i*digits:][:digits], 3-digits), 16, 8)
		luminance += weight * math.Pow(float64(channel)/255, 2.2)
	}
	if luminance > 0.19 {
		return "light"
	}
	return "dark"
}

// Moment writes t on the campaign's clock, with its zone.
func (s *Stage) Moment(ctx context.Context, t time.Time) string {
	t = t.In(s.Campaign.Zone())
	return i18n.Of(ctx).DateTime(t) + " (" + ui.Offset(t) + ")"
}
