package blocks

import (
	"cmp"
	"context"
	"iter"
	"slices"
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
	window window
	gate   gate
	// bookmark is the id of the block's element, or empty.
	bookmark string
	lacks    i18n.Text
	needs    []Need
	plays    []string
	view     templ.Component
	live     func(*Visit) templ.Component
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

// isDrawn is false of a block that lacks something and, outside the builder, of one whose time it is not.
func (at *Placed) isDrawn() bool {
	return at.view != nil && (at.Stage.Mode == Editing || at.window.holds(at.Stage.Now))
}

// Inside lists the blocks that a container shows. In the builder that is all of them.
func (at *Placed) Inside() []*Placed {
	return slices.DeleteFunc(slices.Clone(at.inside), func(child *Placed) bool { return !child.isDrawn() && at.Stage.Mode != Editing })
}

// where visits the block and those inside it, and leaves out with its contents each one that does not pass.
func (at *Placed) where(passes func(*Placed) bool) iter.Seq[*Placed] {
	return func(yield func(*Placed) bool) {
		if isPage := at.Kind == ""; !isPage && (!passes(at) || !yield(at)) {
			return
		}
		for _, child := range at.inside {
			for each := range child.where(passes) {
				if !yield(each) {
					return
				}
			}
		}
	}
}

func (at *Placed) all() iter.Seq[*Placed]   { return at.where(func(*Placed) bool { return true }) }
func (at *Placed) shown() iter.Seq[*Placed] { return at.where((*Placed).isDrawn) }

// Assets lists the CSS and JavaScript of the block and of those inside it, by their paths under static.
func (at *Placed) Assets() (styles, scripts []string) {
	for each := range at.shown() {
		styles, scripts = append(styles, each.Definition.Styles...), append(scripts, each.Definition.Scripts...)
		if each.live != nil || each.gate.isSet() {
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
	// GateNeeds are those of the Needs that say who is shown which block, and HasArms is set if an experiment has a say.
	GateNeeds []Need
	HasArms   bool
	// Until is when a block next appears or goes, and the page must be laid again. It is zero for never.
	Until time.Time
	root  *Placed
}

// Lay readies a page.
func (c Catalog) Lay(content page.Content, shared *Stage) *Sheet {
	stage := new(*shared)
	sheet := &Sheet{Settings: content.Own(), Stage: stage, root: c.Place(&content.Block, stage)}
	sheet.Title = cmp.Or(sheet.Title, stage.Campaign.Name)
	for each := range sheet.root.shown() {
		sheet.Needs, sheet.GateNeeds = addNew(sheet.Needs, each.needs), addNew(sheet.GateNeeds, each.gate.needs())
		sheet.HasArms = sheet.HasArms || each.gate.experiment != ""
	}
	sheet.Needs = append(sheet.Needs, sheet.GateNeeds...)
	// A block that has gone still plays, or a retry of its last play would lose the answer.
	for each := range sheet.root.where(func(at *Placed) bool { return at.window.hasOpened(stage.Now) }) {
		sheet.Plays = addNew(sheet.Plays, each.plays)
	}
	for each := range sheet.root.all() {
		sheet.Until = earlier(sheet.Until, each.window.next(stage.Now))
	}
	sheet.root.markPlaces(nil)
	return sheet
}

// Find is the block with that id, or nil. The empty id is the page's own.
func (s *Sheet) Find(id string) *Placed {
	for each := range s.root.all() {
		if each.ID == id {
			return each
		}
	}
	if id == "" {
		return s.root
	}
	return nil
}

// Followers has the ids of the blocks whose views follow the rest of the page.
func (s *Sheet) Followers() (ids []string) {
	for each := range s.root.shown() {
		if each.Definition.FollowsPage {
			ids = append(ids, each.ID)
		}
	}
	return ids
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
	for each := range s.open(visit) {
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

// Moment writes t on the campaign's clock, with its zone.
func (s *Stage) Moment(ctx context.Context, t time.Time) string {
	t = t.In(s.Campaign.Zone())
	return i18n.Of(ctx).DateTime(t) + " (" + ui.Offset(t) + ")"
}
