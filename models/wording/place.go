package wording

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/step"
)

// place is a point in some settings: what stands there, what describes it, and the names that lead to it.
type place struct {
	node    *doc.Node
	setting field.Field
	words   []string
	// isHeld is set when what would hold the node exists, so that an absent node means the default.
	isHeld bool
}

func group(node *doc.Node, schema field.Schema, words ...string) place {
	return place{node, field.Field{Fields: schema}, words, node != nil}
}

// follow walks the keys of a path, such as "rules[0]" and "limit", in settings that byName has rewritten.
func (g *Glossary) follow(r Reader, at place, keys []string) place {
	for _, each := range keys {
		key, index, isItem := strings.Cut(strings.TrimSuffix(each, "]"), "[")
		at.isHeld, at.node = at.node != nil, at.node.Get(key)
		if at.setting.Item != nil { // a list whose items go by their keys
			at.setting = *at.setting.Item
			at.words[len(at.words)-1] = cmp.Or(at.node.Get("name").Scalar(), key)
			continue
		}
		name, _, _ := strings.Cut(key, repeatMark)
		at.setting = g.member(at.setting, name)
		word := r.firstLabel(cmp.Or(name, r.Lang.T("audit.setting")), at.setting.Label, "audit.value."+name, "field."+name)
		if place, err := strconv.Atoi(index); isItem && err == nil && place >= 0 && place < len(at.node.Elements()) {
			at.node, at.setting = at.node.Elements()[place], *cmp.Or(at.setting.Item, &field.Field{})
			word = cmp.Or(at.node.Get("name").Scalar(), word+" "+strconv.Itoa(place+1))
		} else if isItem {
			at.node = nil
		}
		if at.words = append(at.words, word); strings.HasSuffix(key, orderMark) {
			at.words = append(at.words, r.Lang.T("audit.order"))
		}
	}
	return at
}

func isStage(key string) bool { return slices.Contains(step.Stages(), step.Stage(key)) }

// steps marks a field whose members are steps.
const steps field.Type = "steps"

func (g *Glossary) member(of field.Field, key string) field.Field {
	if kind, isStep := g.Steps.Find(key); isStep && of.Type == steps {
		return field.Field{Label: "step." + kind.Name, Fields: slices.Concat(kind.Schema, step.ModifierSchema(kind.Stage))}
	}
	at := slices.Index(of.Fields.Keys(), key)
	switch {
	case at >= 0 && of.Fields[at].Type != field.TypeAny:
		return of.Fields[at]
	case isStage(key) && at >= 0:
		return field.Field{Type: steps, Label: "composer.lane." + key}
	case key == "params":
		return field.Field{Type: steps}
	}
	return field.Field{}
}
