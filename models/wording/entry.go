package wording

import (
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/trail"
)

// Entry gives what an entry of the audit log changed.
func (g *Glossary) Entry(r Reader, entry trail.Entry) []Change {
	subject, _, _ := strings.Cut(entry.Action, ".")
	section := map[string]string{"pool": "pools", "task": "tasks", "page": "pages"}[subject]
	if targets, at := g.targets(entry); at >= 0 {
		section = targets[at]
	}
	before, after := parse(entry.Before), parse(entry.After)
	if subject == "task" {
		before, after = unfold(before), unfold(after)
	} else if isUnset(before) {
		before = nil
	}
	return g.compare(r, before, after, func(state *doc.Node, keys []string) place {
		schema, isKnown := g.Logged[entry.Action]
		if !isKnown {
			schema, isKnown = g.partSchema(section, state)
		}
		if !isKnown {
			schema = g.Logged[subject]
		}
		return g.follow(r, group(state, schema), keys)
	})
}

// Target is what the entry changed, with a part's section in words.
func (g *Glossary) Target(lang i18n.Lang, entry trail.Entry) string {
	targets, at := g.targets(entry)
	if at >= 0 {
		targets[at] = Reader{Lang: lang}.section(targets[at])
	}
	return strings.Join(targets, trail.Within)
}

// targets parts the entry's target, and says which part is a section's key, or -1.
func (g *Glossary) targets(entry trail.Entry) (all []string, section int) {
	if all = strings.Split(entry.Target, trail.Within); !strings.HasPrefix(entry.Action, "part.") {
		return all, -1
	}
	return all, slices.IndexFunc(all, func(key string) bool {
		return slices.ContainsFunc(g.Campaigns.Sections(), func(each campaign.Section) bool { return each.Key() == key })
	})
}

// isUnset recognizes the empty record that some entries hold as the state before a first save.
func isUnset(state *doc.Node) bool {
	return len(state.Entries()) > 2 && !slices.ContainsFunc(trail.Compare(nil, state), func(each trail.Change) bool { return each.After != "0" && each.After != "false" })
}

// unfold puts a logged task's settings in place of its YAML, so that they are compared one by one.
func unfold(logged *doc.Node) *doc.Node {
	settings, err := doc.ParseYAML([]byte(logged.Get("yaml").Scalar()))
	if err != nil || settings.Entries() == nil {
		return logged
	}
	return settings.Set("version", logged.Get("version").Clone())
}
