package wording

import (
	"cmp"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/delivery"
	"waggle/models/experiment"
	"waggle/models/page"
	"waggle/models/pool"
	"waggle/models/task"
	"waggle/models/trail"
)

// Files gives the changes between two campaign files in JSON. Pages come last, since they cost nothing.
func (g *Glossary) Files(r Reader, before, after string) []Change {
	was, is := parse(before), parse(after)
	changes := g.compare(r, was.Without("pages"), is.Without("pages"), func(file *doc.Node, keys []string) place {
		if len(keys) > 1 {
			part := file.Get(keys[0]).Get(keys[1])
			if schema, isSection := g.partSchema(keys[0], part); isSection {
				return g.follow(r, group(part, schema, r.section(keys[0]), cmp.Or(part.Get("name").Scalar(), keys[1])), keys[2:])
			}
		}
		return g.follow(r, group(file, campaign.SettingsSchema().Schema), keys)
	})
	return append(changes, g.pages(r, was.Get("pages"), is.Get("pages"))...)
}

func (r Reader) section(key string) string {
	return r.firstLabel(key, "parts."+key, "campaigns.tab."+key, "audit.value."+key)
}

// parse is nil for no state, and plain text for one that is past a document's limits.
func parse(state string) *doc.Node {
	node, err := doc.ParseJSON([]byte(cmp.Or(state, "null")))
	if err != nil {
		return doc.Text(state)
	} else if node.IsEmpty() {
		return nil
	}
	return node
}

// compare has find look each change up in both states. The later one names it, unless it was removed.
func (g *Glossary) compare(r Reader, before, after *doc.Node, find func(state *doc.Node, keys []string) place) (changes []Change) {
	before, after = g.byName(before), g.byName(after)
	r.noteOrder(before, after)
	for _, each := range trail.Compare(before, after) {
		keys := strings.Split(each.Path, ".")
		was, is := find(before, keys), find(after, keys)
		named := is
		if each.After == "" {
			named = was
		}
		if was.isHeld && is.isHeld {
			each.Before, each.After = cmp.Or(each.Before, named.setting.Default), cmp.Or(each.After, named.setting.Default)
		}
		if each.Before != each.After {
			changes = append(changes, r.word(each, named))
		}
	}
	return changes
}

func (g *Glossary) partSchema(key string, part *doc.Node) (_ field.Schema, isSection bool) {
	for _, section := range g.Campaigns.Sections() {
		if section.Key() != key {
			continue
		}
		switch each := section.(type) {
		case *pool.Pools:
			return pool.SettingsSchema().Schema, true
		case *page.Pages:
			return page.SettingsSchema().Schema, true
		case *task.Tasks:
			return each.Schema(), true
		case *experiment.Experiments:
			return each.Parts.Schema(""), true
		case *delivery.Section[delivery.Channel]:
			return each.Parts.Schema(""), true
		case *delivery.Placements:
			return each.Parts.Schema(""), true
		case campaign.PartSection:
			return each.Schema(part.Get(campaign.VariantKey).Scalar()), true
		}
		return nil, true
	}
	return nil, false
}
