package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/models/step"
)

const (
	// repeatMark stands before the number of a kind's second step in a stage, and of later ones.
	repeatMark = "#"
	// orderMark follows the key of steps or prizes, in the entry that noteOrder adds.
	orderMark = repeatMark + "order"
)

// byName copies settings with their steps and prizes under their names. Compared by position, taking one out would change all that follow.
func (g *Glossary) byName(node *doc.Node) *doc.Node {
	items, named := node.Elements(), doc.NewMap()
	switch {
	case node == nil:
		return nil
	case node.Kind == doc.Map:
		for _, entry := range node.Entries() {
			if staged := g.stepsByName(entry, node.Get("params")); staged != nil {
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

// stepsByName is nil for anything but a stage of known steps. A step without settings takes them from params, as it does in a play.
func (g *Glossary) stepsByName(stage, params *doc.Node) *doc.Node {
	if !isStage(stage.Key) {
		return nil
	}
	named := doc.NewMap()
	for _, entry := range step.Entries(stage) {
		name, settings, _ := step.Split(entry)
		kind, isKnown := g.Steps.Find(name)
		if !isKnown {
			return nil
		} else if settings.IsEmpty() {
			settings = params.Get(kind.Name)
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

// noteOrder adds to both states the order of the steps or prizes that they share, where it differs. A lottery draws its prizes in order.
func (r Reader) noteOrder(before, after *doc.Node) {
	order := func(of, other *doc.Node) (keys, names []string) {
		for _, each := range of.Entries() {
			if kind, _, _ := strings.Cut(each.Key, repeatMark); other.Get(each.Key) != nil && isStage(of.Key) {
				keys, names = append(keys, each.Key), append(names, r.firstLabel(kind, "step."+kind))
			} else if other.Get(each.Key) != nil {
				keys, names = append(keys, each.Key), append(names, cmp.Or(each.Get("name").Scalar(), each.Key))
			}
		}
		return keys, names
	}
	for _, was := range slices.Clone(before.Entries()) {
		is := after.Get(was.Key)
		if r.noteOrder(was, is); was.Key != "prizes" && !isStage(was.Key) {
			continue
		}
		oldKeys, old := order(was, is)
		if newKeys, now := order(is, was); !slices.Equal(oldKeys, newKeys) {
			before.Set(was.Key+orderMark, doc.Text(strings.Join(old, ", ")))
			after.Set(was.Key+orderMark, doc.Text(strings.Join(now, ", ")))
		}
	}
}
