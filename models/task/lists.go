package task

import (
	"context"
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/step"
)

type listSettings struct {
	// IDs has one on each line, because an id may hold a comma.
	IDs    string   `json:"ids" field:"long,max=500000"`
	Groups []string `json:"groups" field:"max=50"`
}

// list lets in only those on it, or all but those.
type list struct {
	name     string
	allows   bool
	ids      map[string]bool
	groups   []string
	profiles *identity.Profiles
}

func listKind(name, icon string, allows bool, profiles *identity.Profiles) step.Kind {
	return step.Define(step.Kind{Name: name, Stage: step.Validator, Icon: icon, Example: name + ": {groups: [staff]}"},
		func(settings listSettings, _ *doc.Node, _ field.Scope) (step.Step, error) {
			built := list{name, allows, map[string]bool{}, settings.Groups, profiles}
			for line := range strings.Lines(settings.IDs) {
				if id := strings.TrimSpace(line); id != "" {
					built.ids[id] = true
				}
			}
			return built, nil
		})
}

func (l list) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	listed := !play.Participant.Guest && l.ids[play.Participant.ID]
	if !listed && len(l.groups) > 0 {
		profile, err := profileOf(ctx, l.profiles, play)
		if err != nil {
			return err
		}
		listed = slices.ContainsFunc(profile.Groups, func(group string) bool { return slices.Contains(l.groups, group) })
	}
	if listed && !l.allows {
		return fault.Ineligible("support.why.denied")
	} else if !listed && l.allows {
		return fault.Ineligible("support.why.notAllowed")
	}
	return nil
}

func (l list) Phrase(lang i18n.Lang) string {
	var who []string
	if len(l.ids) > 0 || len(l.groups) == 0 {
		who = append(who, lang.T("step.list.people", "count", len(l.ids)))
	}
	if len(l.groups) > 0 {
		who = append(who, lang.T("step.list.groups", "count", len(l.groups), "groups", lang.List(l.groups)))
	}
	return lang.T("step."+l.name+".phrase", "who", lang.List(who))
}
