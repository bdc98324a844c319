package audience

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/people"
)

// Put stores an audience. One with Lookalike settings that are new starts a search, and one with neither those nor a Rule
// must be a list that exists. With mustBeNew, it refuses a key that is taken.
func (s *Audiences) Put(ctx context.Context, actor identity.Actor, key string, input *doc.Node, mustBeNew bool) (Audience, error) {
	next, err := readAudience(actor, key, input)
	switch own := &next.Settings; {
	case own.Rule != nil && own.Lookalike != nil:
		err = errors.Join(err, input.FaultAt("rule", "audience.error.ruleOrLookalike"))
	case own.Rule != nil:
		next.Kind, err = ByRule, errors.Join(err, s.checkRule(ctx, next))
	case own.Lookalike != nil:
		tidy, unread := s.checkLookalike(ctx, next)
		next.Kind, own.Lookalike, err = ByLookalike, tidy, errors.Join(err, unread)
	}
	if next.Kind != ByRule && len(next.Settings.Parameters) > 0 {
		err = errors.Join(err, input.FaultAt("parameters", "audience.error.onlyRulesTake"))
	}
	if err != nil {
		return next, err
	}
	err = s.write(ctx, next.WorkspaceID, func(tx *gorm.DB) error {
		before, err := s.admit(tx, next, mustBeNew)
		switch next.Build = before.Build; {
		case err != nil:
			return err
		case next.Kind == ByList && before.Slug == "":
			return input.FaultAt("rule", "audience.error.ruleOrLookalike")
		case next.Kind == ByLookalike && !sameJSON(before.Settings.Lookalike, next.Settings.Lookalike):
			err = s.enqueue(tx, &next)
		}
		return errors.Join(err, s.store(tx, &next), record(tx, actor, before, next))
	})
	return next, err
}

func readAudience(actor identity.Actor, key string, input *doc.Node) (next Audience, err error) {
	next = Audience{WorkspaceID: actor.Workspace.ID, Slug: key, Kind: ByList}
	if next.Settings, err = Schema().Read(input, field.Scope{}); !field.IsSlug(key) {
		err = errors.Join(err, fault.InField("key", "field.error.slug"))
	}
	return next, err
}

func sameJSON(a, b *doc.Node) bool {
	first, _ := a.MarshalJSON()
	second, _ := b.MarshalJSON()
	return string(first) == string(second)
}

func (s *Audiences) store(tx *gorm.DB, next *Audience) error {
	next.SavedAt = s.on.Now().UTC()
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(next).Error
}

func record(tx *gorm.DB, actor identity.Actor, before, next Audience) error {
	if before.Slug == "" {
		return actor.Record(tx, "audience.saved", next.Settings.Name, nil, next.Settings)
	}
	return actor.Record(tx, "audience.saved", next.Settings.Name, before.Settings, next.Settings)
}

func (s *Audiences) checkRule(ctx context.Context, next Audience) error {
	rule, err := people.ParseRule(next.Settings.Rule)
	if err != nil {
		return err
	}
	for _, parameter := range next.Settings.Parameters {
		if !usesParameter(rule, parameter) {
			return fault.InField("parameters", "audience.error.unused."+parameter)
		}
	}
	return s.on.People.Check(ctx, next.WorkspaceID, rule)
}

// admit checks next against the workspace's other audiences. Before is the zero Audience for a new one.
func (s *Audiences) admit(tx *gorm.DB, next Audience, mustBeNew bool) (before Audience, err error) {
	all, err := load(tx, next.WorkspaceID)
	byKey := make(map[string]Audience, len(all))
	for _, each := range all {
		byKey[each.Slug] = each
	}
	before, exists := byKey[next.Slug]
	switch byKey[next.Slug] = next; {
	case err != nil:
		return before, err
	case exists && mustBeNew:
		return before, fault.InField("key", "parts.error.taken", "key", next.Slug)
	case exists && before.Kind != next.Kind:
		return before, fault.New(fault.Invalid, "audience.error.otherKind", "key", next.Slug, "kind", i18n.M("audience.kind."+string(before.Kind)))
	case !exists && len(all) >= maxAudiences:
		return before, fault.InField("key", "field.error.tooManyItems", "limit", maxAudiences)
	}
	for _, named := range s.named(next) {
		if _, known := byKey[named.Scalar()]; !known {
			return before, missing(fault.Invalid, named.Scalar())
		}
	}
	if names := cycleFrom(next, next.Slug, byKey, map[string]bool{}); names != nil {
		return before, fault.InField("rule", "audience.error.cycle", "path", strings.Join(names, " → "))
	}
	return before, keepParameters(next, all)
}

// cycleFrom names the audiences on a way from here to goal. A look-alike ends a way, because its members are stored.
func cycleFrom(here Audience, goal string, byKey map[string]Audience, seen map[string]bool) []string {
	for _, reference := range referencesIn(here.Settings.Rule) {
		key := keyOf(reference).Scalar()
		if key == goal {
			return []string{here.Settings.Name, byKey[goal].Settings.Name}
		} else if seen[key] {
			continue
		}
		seen[key] = true
		if rest := cycleFrom(byKey[key], goal, byKey, seen); rest != nil {
			return append([]string{here.Settings.Name}, rest...)
		}
	}
	return nil
}

// keepParameters refuses to take away a parameter that another audience sets.
func keepParameters(next Audience, all []Audience) error {
	for _, user := range all {
		for _, reference := range referencesIn(user.Settings.Rule) {
			for _, set := range reference.Get("with").Entries() {
				if reference.Get("audience").Scalar() == next.Slug && !set.IsEmpty() && !slices.Contains(next.Settings.Parameters, set.Key) {
					return fault.InField("parameters", "audience.error.parameterInUse", "name", user.Settings.Name, "parameter", i18n.M("audience.parameters."+set.Key))
				}
			}
		}
	}
	return nil
}

// keyOf also knows a list, because each has its audience's key.
func keyOf(reference *doc.Node) *doc.Node {
	return cmp.Or(reference.Get("audience"), reference.Get("list"))
}

// referencesIn finds the parts of a rule that name an audience.
func referencesIn(rule *doc.Node) (found []*doc.Node) {
	if rule == nil {
		return nil
	} else if keyOf(rule) != nil {
		return []*doc.Node{rule}
	}
	for _, part := range rule.Items {
		found = append(found, referencesIn(part)...)
	}
	return found
}

// named are the keys of the audiences that one relies on.
func (s *Audiences) named(a Audience) []*doc.Node {
	keys := s.operatorRefs(a, RefKind)
	if seeds := a.Settings.Lookalike.Get("audience"); !seeds.IsEmpty() {
		keys = append(keys, seeds)
	}
	for _, reference := range referencesIn(a.Settings.Rule) {
		keys = append(keys, keyOf(reference))
	}
	return keys
}

func (s *Audiences) operatorRefs(a Audience, ref string) []*doc.Node {
	return s.Operators.Named(a.Settings.Lookalike.Get("operators"), ref)
}

// Upload makes the file's ids the members of a list, whole or not at all. Input has its name, and may be nil to keep the one that it has.
func (s *Audiences) Upload(ctx context.Context, actor identity.Actor, key string, input *doc.Node, file File, mustBeNew bool) (Audience, error) {
	if input == nil {
		input = doc.NewMap().Set("name", doc.Text(key[:min(len(key), 60)]))
		if before, err := s.Get(ctx, actor.Workspace.ID, key); err == nil {
			input = doc.From(before.Settings)
		}
	}
	next, err := readAudience(actor, key, input.Only("name", "about"))
	if err == nil {
		_, err = s.admit(s.on.Store.Read(ctx), next, mustBeNew)
	}
	if err != nil {
		return next, err
	}
	ids, repeated, err := file.ids()
	if err != nil {
		return next, err
	}
	entries := make([]people.ListEntry, len(ids))
	for i, id := range ids {
		entries[i].Participant = id
	}
	if err := s.on.People.PutList(ctx, next.WorkspaceID, key, entries); err != nil {
		return next, err
	}
	next.Build = Build{At: s.on.Now().UTC(), Listed: int64(len(ids)), Repeated: repeated}
	err = s.write(ctx, next.WorkspaceID, func(tx *gorm.DB) error {
		before, err := s.admit(tx, next, false)
		return errors.Join(err, s.store(tx, &next), actor.Record(tx, "audience.uploaded", next.Settings.Name, before.Build, next.Build))
	})
	return next, err
}

// Delete refuses an audience that is in use, and says where.
func (s *Audiences) Delete(ctx context.Context, actor identity.Actor, key string) error {
	var before Audience
	err := s.write(ctx, actor.Workspace.ID, func(tx *gorm.DB) (err error) {
		if before, err = find(tx, actor.Workspace.ID, key); err != nil {
			return err
		}
		uses, err := s.usesIn(tx, before.WorkspaceID, key)
		if len(uses) > 0 {
			return fault.New(fault.Conflict, "audience.error.inUse", "name", before.Settings.Name, "uses", listOf(uses))
		}
		return errors.Join(err, tx.Delete(&before).Error, actor.Record(tx, "audience.deleted", before.Settings.Name, before.Settings, nil))
	})
	if err != nil || before.Build.At.IsZero() {
		return err
	}
	return s.on.People.DeleteList(ctx, before.WorkspaceID, key)
}
