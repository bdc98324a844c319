package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/page"
	"waggle/models/step"
)

// place is a point in some settings: what stands there, what describes it, and the names that lead to it.
type place struct {
	node    *doc.Node
	setting field.Field
	words   []string
}

func group(node *doc.Node, schema field.Schema, words ...string) place {
	return place{node, field.Field{Fields: schema}, words}
}

// follow walks the keys of a path, such as "prizes[0]" and "stock".
func (g *Glossary) follow(r Reader, at place, keys []string) place {
	for _, each := range keys {
		key, index, isItem := strings.Cut(strings.TrimSuffix(each, "]"), "[")
		at.setting, at.node = g.member(at.setting, key), at.node.Get(key)
		word := r.firstLabel(cmp.Or(key, r.Lang.T("audit.setting")), at.setting.Label, "audit.value."+key, "field."+key)
		if place, err := strconv.Atoi(index); isItem && err == nil && place >= 0 && place < len(at.node.Elements()) {
			at.node, at.setting = at.node.Elements()[place], *cmp.Or(at.setting.Item, &field.Field{})
			switch block, isBlock := g.Blocks.Of(&page.Block{Kind: at.node.Get("kind").Scalar()}); {
			case key == "blocks" && isBlock:
				word = strconv.Itoa(place+1) + ". " + r.firstLabel(block.Name, "block."+block.Name)
				at.setting.Fields = append(field.Schema{{Key: "kind", Type: field.TypeChoice, Label: "block"}}, block.Schema...)
			case !isStage(key): // a step is named by its own key, which comes next
				word = cmp.Or(at.node.Get("name").Scalar(), at.node.Get("key").Scalar(), word+" "+strconv.Itoa(place+1))
			}
		}
		at.words = append(at.words, word)
	}
	if at.node.Entries() == nil && len(at.setting.Fields) > 0 { // "draw: wheel" stands for the step's first setting
		at.setting = at.setting.Fields[0]
	}
	return at
}

func isStage(key string) bool { return slices.Contains(step.Stages(), step.Stage(key)) }

// stepEntry describes an entry of a stage: a step's bare name, or its settings under that name, beside any modifiers.
func stepEntry() field.Field { return field.Field{Type: field.TypeChoice, Label: "step"} }

func (g *Glossary) member(of field.Field, key string) field.Field {
	if of.Label == stepEntry().Label || of.Item != nil && of.Item.Label == stepEntry().Label {
		if kind, isStep := g.Steps.Find(key); isStep {
			return field.Field{Label: "step." + kind.Name, Fields: kind.Schema}
		}
		of.Fields = slices.Concat(step.ModifierSchema(step.Reward), step.ModifierSchema(step.Validator))
	}
	at := slices.Index(of.Fields.Keys(), key)
	switch {
	case at >= 0 && of.Fields[at].Type != field.TypeAny:
		return of.Fields[at]
	case isStage(key):
		return field.Field{Label: "step.stage." + key, Item: new(stepEntry())}
	case key == "params":
		return field.Field{Item: new(stepEntry())}
	}
	return field.Field{}
}
