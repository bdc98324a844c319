package wording

import (
	"strings"

	"waggle/internal/doc"
	"waggle/models/trail"
)

// Entry gives up to limit of what an entry of the audit log changed, and how many more changes there are.
func (g *Glossary) Entry(r Reader, entry trail.Entry, limit int) (changes []Change, more int) {
	subject, _, _ := strings.Cut(entry.Action, ".")
	section := map[string]string{"pool": "pools", "task": "tasks", "page": "pages"}[subject]
	switch targets := strings.Split(entry.Target, " / "); {
	case subject == "part" && len(targets) > 2: // the campaign's name, the section and the key
		section = targets[len(targets)-2]
	case subject == "task":
		entry.Before, entry.After = unfold(entry.Before), unfold(entry.After)
	}
	return compare(r, entry, limit, func(state *doc.Node, keys []string) place {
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

// unfold puts a logged task's settings in place of its YAML, so that they are compared one by one.
func unfold(state string) string {
	logged, _ := doc.ParseJSON([]byte(state))
	settings, err := doc.ParseYAML([]byte(logged.Get("yaml").Scalar()))
	if err != nil || settings.IsEmpty() || settings.Kind != doc.Map {
		return state
	}
	unfolded, _ := settings.Set("version", logged.Get("version")).MarshalJSON() // a node always encodes
	return string(unfolded)
}
