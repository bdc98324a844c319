package compose

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

// Action is one edit in the visual view.
type Action struct {
	// Name is insert, move, remove or set.
	Name string
	// Card is the ID of the card to move, remove or set.
	Card string
	// Kind is the step to insert, or "request" for a request rule.
	Kind string
	// Index is the card's place in its lane afterwards. Past the end means last.
	Index int
	// Before and After are the card's form as it was and as it is.
	Before, After *doc.Node
}

// Apply gives source with the action made, and the card that is then selected.
func (s Composer) Apply(ctx context.Context, c *campaign.Campaign, key, source string, action Action) (changed, selected string, err error) {
	text, err := doc.ParseSource(source)
	if err != nil {
		return "", "", err
	}
	if text.Root.IsEmpty() {
		text.Root.Become(doc.NewMap())
	} else if text.Root.Kind != doc.Map {
		return "", "", fault.New(fault.Invalid, "composer.unreadable")
	}
	text.Root.Flow = false
	edit := editing{root: text.Root, kinds: s.Tasks.Kinds()}
	switch action.Name {
	case "insert":
		var scope field.Scope
		if scope, err = s.Campaigns.Scope(ctx, c); err == nil {
			scope.Refs = pool.Drawable(scope.Refs)
			scope.Refs["task"] = slices.DeleteFunc(scope.Refs["task"], func(each field.Option) bool { return each.Value == key })
			selected, err = edit.insert(action, scope.Refs)
		}
	case "move", "remove":
		selected, err = edit.takeOut(action)
	case "set":
		selected, err = action.Card, edit.set(action)
	default:
		err = fault.InField("action", "field.error.choice", "text", action.Name, "choices", "insert, move, remove, set")
	}
	return text.Text(), selected, err
}

type editing struct {
	root  *doc.Node
	kinds *step.Registry
}

func (e editing) find(card string) (lane step.Stage, index int, entry *doc.Node, err error) {
	name, number, _ := strings.Cut(strings.TrimSuffix(card, "]"), "[")
	index, err = strconv.Atoi(number)
	entries := step.Entries(e.root.Get(name))
	if lane = step.Stage(name); err != nil || index < 0 || index >= len(entries) || !slices.Contains(Lanes(), lane) {
		return lane, 0, nil, fault.New(fault.Invalid, "composer.error.noCard")
	}
	return lane, index, entries[index], nil
}

// add puts a new key of the task where a reader expects it: before the first of those that usually follow it.
func (e editing) add(key string, value *doc.Node) {
	order := []string{"name", "description", "trigger", "request", "params", "validator", "command", "reward", "afterCommand"}
	at := slices.IndexFunc(e.root.Items, func(entry *doc.Node) bool { return slices.Index(order, entry.Key) > slices.Index(order, key) })
	if e.root.Set(key, value); at >= 0 {
		e.root.Items = slices.Insert(e.root.Items[:len(e.root.Items)-1], at, value)
	}
}

func (e editing) insert(action Action, refs field.Refs) (string, error) {
	lane, entry, err := e.example(action.Kind, refs)
	if err != nil {
		return "", err
	}
	list := e.root.Get(string(lane))
	switch {
	case list == nil:
		list = doc.NewList()
		e.add(string(lane), list)
	case list.IsEmpty():
		list.Become(doc.NewList())
	case list.Kind != doc.List:
		list.Become(doc.NewList(list.Content()))
	case len(list.Items) >= step.MaxSteps && lane != Request:
		return "", fault.New(fault.Invalid, "field.error.tooManyItems", "limit", step.MaxSteps)
	}
	return put(list, entry, action.Index), nil
}

func put(list, entry *doc.Node, index int) (card string) {
	index = min(max(index, 0), len(list.Items))
	list.Append(entry)
	list.Items = slices.Insert(list.Items[:len(list.Items)-1], index, entry)
	return doc.Index(list.Key, index)
}

// example is a new card's entry. Its references name things that the campaign has, or nothing.
func (e editing) example(name string, refs field.Refs) (step.Stage, *doc.Node, error) {
	if name == string(Request) {
		entry, err := doc.ParseYAML([]byte("{field: phone, rule: required}"))
		return Request, entry, err
	}
	kind, known := e.kinds.Find(name)
	if !known {
		return "", nil, fault.New(fault.Invalid, "composer.error.noKind", "name", name)
	}
	entry, err := doc.ParseYAML([]byte(cmp.Or(kind.Example, kind.Name)))
	if err != nil {
		return "", nil, err
	}
	_, settings, _ := step.Split(entry)
	given, wanted := kind.Expand(settings), doc.NewMap()
	for _, f := range kind.Schema {
		options, named := refs[f.Ref], given.Get(f.Key).Scalar()
		if f.Type != field.TypeRef || named == "" && !f.Required || f.Open && len(options) == 0 || slices.ContainsFunc(options, func(each field.Option) bool { return each.Value == named }) {
			continue
		}
		if wanted.Set(f.Key, doc.Text("")); len(options) > 0 {
			wanted.Set(f.Key, doc.Text(options[0].Value))
		}
	}
	patchStep(entry, nil, kind, doc.NewMap().Set(SettingsKey, given.Clone()), doc.NewMap().Set(SettingsKey, wanted))
	return kind.Stage, entry, nil
}

// takeOut removes a card, and for a move puts it back elsewhere.
func (e editing) takeOut(action Action) (string, error) {
	lane, index, entry, err := e.find(action.Card)
	if err != nil {
		return "", err
	}
	list := e.root.Get(string(lane))
	switch {
	case list == entry && action.Name == "move":
		return action.Card, nil
	case list == entry:
		e.root.Set(string(lane), nil)
		return "", nil
	}
	if list.Items = slices.Delete(list.Items, index, index+1); action.Name == "move" {
		return put(list, entry, action.Index), nil
	}
	if len(list.Items) == 0 {
		drop(e.root, string(lane))
		return "", nil
	}
	return doc.Index(string(lane), min(index, len(list.Items)-1)), nil
}

func (e editing) set(action Action) error {
	before, after := action.Before.Get(SettingsKey), action.After.Get(SettingsKey)
	if action.Card == "" {
		had := len(e.root.Items)
		for _, f := range task.SettingsSchema() {
			if patch(e.root, field.Schema{f}, headAsWritten(before), headAsWritten(after)); len(e.root.Items) > had {
				added := e.root.Get(f.Key)
				e.root.Set(f.Key, nil)
				e.add(f.Key, added)
			}
			had = len(e.root.Items)
		}
		return nil
	}
	lane, _, entry, err := e.find(action.Card)
	if err != nil {
		return err
	}
	if lane == Request {
		if entry.Kind != doc.Map {
			entry.Become(doc.NewMap())
		}
		patch(entry, task.RequestSchema(), ruleAsWritten(before), ruleAsWritten(after))
		return nil
	}
	name, _, _ := step.Split(entry)
	kind, known := e.kinds.Find(name)
	if !known {
		return fault.New(fault.Invalid, "composer.error.noKind", "name", name)
	}
	patchStep(entry, e.root.Get("params").Get(kind.Name), kind, action.Before, action.After)
	return nil
}

// patchStep changes a step where its settings stand, which for a bare name may be shared, its entry under params.
func patchStep(entry, shared *doc.Node, kind step.Kind, before, after *doc.Node) {
	name, own, _ := step.Split(entry)
	if own == nil {
		own = &doc.Node{}
		entry.Become(doc.NewMap().Set(name, own))
	}
	settings := own
	if own.IsEmpty() && shared != nil {
		settings = shared
	}
	patchSettings(settings, kind, before.Get(SettingsKey), after.Get(SettingsKey))
	patch(entry, step.ModifierSchema(kind.Stage), before.Get(ModifiersKey), after.Get(ModifiersKey))
	// Empty settings would give way to those under params, where "{}" does not.
	if isBlank(own) && (shared == nil || settings == shared) && len(entry.Items) == 1 {
		entry.Annotate(own.Comments()...)
		entry.Become(doc.Text(name))
	}
}

// patchSettings keeps the short form, as in "draw: wheel", for as long as it can say everything.
func patchSettings(settings *doc.Node, kind step.Kind, before, after *doc.Node) {
	if settings.Kind == doc.Map {
		patch(settings, kind.Schema, before, after)
		return
	}
	if len(kind.Schema) == 0 {
		return
	}
	wasEmpty, first := settings.IsEmpty(), kind.Schema[0].Key
	spelt := &doc.Node{Kind: doc.Map, Flow: isSmall(kind.Schema)}
	if !wasEmpty {
		spelt.Set(first, settings.Content())
	}
	switch patch(spelt, kind.Schema, before, after); {
	case len(spelt.Items) == 0 && wasEmpty:
	case len(spelt.Items) == 1 && spelt.Get(first) != nil && !wasEmpty:
		settings.Become(spelt.Get(first))
	default:
		settings.Become(spelt)
	}
}
