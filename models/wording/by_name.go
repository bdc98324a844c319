package wording

import (
	"slices"
	"strconv"

	"waggle/internal/doc"
	"waggle/models/step"
)

// repeatMark stands before the number of a kind's second step in a stage, and of later ones.
const repeatMark = "#"

// byName copies settings with their steps and prizes under their names. Compared by position, taking one out would change all that follow.
func (g *Glossary) byName(node *doc.Node) *doc.Node {
	items, named := node.Elements(), doc.NewMap()
	switch {
	case node == nil:
		return nil
	case node.Kind == doc.Map:
		for _, entry := range node.Entries() {
			if staged := g.stepsByName(entry); staged != nil {
				named.Set(entry.Key, staged)
			} else {
				named.Set(entry.Key, g.byName(entry))
			}
		}
		return named
	case node.Key == "prizes" && len(items) > 0:
		for _, item := range items {
			named.Set(item.Get("key").Scalar(), g.byName(item))
		}
		return named
	}
	return node.Clone()
}

// stepsByName is nil for anything but a stage of known steps.
func (g *Glossary) stepsByName(stage *doc.Node) *doc.Node {
	if !isStage(stage.Key) {
		return nil
	}
	named := doc.NewMap()
	for _, entry := range step.Entries(stage) {
		name, settings, _ := step.Split(entry)
		kind, isKnown := g.Steps.Find(name)
		if !isKnown {
			return nil
		}
		whole := doc.NewMap()
		for _, each := range slices.Concat(kind.Expand(settings).Entries(), entry.Without(name).Entries()) {
			whole.Set(each.Key, each.Clone())
		}
		if len(whole.Entries()) == 0 {
			whole = doc.From(true)
		}
		key := kind.Name
		for repeat := 2; named.Get(key) != nil; repeat++ {
			key = kind.Name + repeatMark + strconv.Itoa(repeat)
		}
		named.Set(key, whole)
	}
	return named
}
