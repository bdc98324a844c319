package page

import (
	"crypto/rand"
	"slices"
	"strconv"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
)

// Verb names an action.
type Verb string

// Every edit of a draft is one of these.
const (
	Insert    Verb = "insert"
	Move      Verb = "move"
	Set       Verb = "set"
	Duplicate Verb = "duplicate"
	Remove    Verb = "remove"
	// Paste inserts a copy of a Block, with new ids. Replace makes the whole draft what a Block says.
	Paste   Verb = "paste"
	Replace Verb = "replace"
)

// Action is one edit of a page's tree.
type Action struct {
	Do Verb `json:"do"`
	// ID names the block that is acted on. For Set, empty means the page itself.
	ID string `json:"id,omitempty"`
	// Place is where Insert and Move put the block.
	Place
	// Insert takes a Kind, for a new block filled with its sample, or a whole Block.
	Kind  string `json:"kind,omitempty"`
	Block *Block `json:"block,omitempty"`
	// Settings are the keys that Set changes. An empty value restores a key's default.
	Settings *doc.Node `json:"settings,omitempty"`
	// In place of Settings, Set takes the Path of one text, such as "items[0].title", and that Text.
	Path string `json:"path,omitempty"`
	Text string `json:"text,omitempty"`
}

// tree applies actions to one copy of a draft, which is thrown away after an error.
type tree struct {
	root  *Block
	kinds Kinds
	scope field.Scope
	lang  i18n.Lang
}

// apply returns the action that undoes this one.
func (t tree) apply(action Action) (Action, error) {
	switch {
	case action.Do == Insert:
		if action.Block != nil { // the undo of a removal holds the only copy, so it must not be refused
			action.Place = t.root.nearest(action.Place)
		}
		return t.insert(action)
	case action.Do == Paste && action.Block != nil:
		return t.insert(Action{Block: copyOf(action.Block), Place: action.Place})
	case action.Do == Replace && action.Block != nil:
		return t.replace(action.Block)
	}
	block := t.root.Find(action.ID)
	if block == nil || block == t.root && action.Do != Set {
		return Action{}, fault.InField("id", "page.error.noBlock")
	}
	was, _ := t.root.PlaceOf(block.ID)
	switch action.Do {
	case Set:
		if action.Path != "" {
			return t.setText(block, action.Path, action.Text)
		}
		return t.set(block, action.Settings)
	case Duplicate:
		twin := copyOf(block)
		return Action{Do: Remove, ID: twin.ID}, t.attach(twin, was)
	case Remove:
		t.detach(block, was)
		return Action{Do: Insert, Block: block, Place: was}, nil
	case Move:
		if block.Find(action.Parent) != nil {
			return Action{}, fault.New(fault.Invalid, "page.error.intoItself")
		}
		if action.Before == block.ID {
			action.Place = was
		}
		t.detach(block, was)
		return Action{Do: Move, ID: block.ID, Place: was}, t.attach(block, action.Place)
	default:
		return Action{}, fault.InField("do", "field.error.choice", "text", string(action.Do), "choices", "insert, move, set, duplicate, remove, paste, replace")
	}
}

func (t tree) insert(action Action) (Action, error) {
	block := action.Block
	if block == nil {
		kind := t.kinds.byName[action.Kind]
		block = &Block{ID: newID(), Kind: action.Kind, Version: kind.Version(), Settings: kind.Sample(t.lang, t.scope.Refs)}
	}
	taken := map[string]bool{}
	for each := range t.root.All() {
		taken[each.ID] = true
	}
	if err := t.admit(block, taken); err != nil {
		return Action{}, err
	}
	return Action{Do: Remove, ID: block.ID}, t.attach(block, action.Place)
}

func (t tree) replace(whole *Block) (Action, error) {
	settings, err := t.kinds.byName[""].unfinished(whole.Settings, t.scope)
	if err != nil {
		return Action{}, err
	}
	taken := map[string]bool{}
	for _, block := range whole.Blocks {
		if err := t.admit(block, taken); err != nil {
			return Action{}, err
		}
	}
	before := *t.root
	t.root.Settings, t.root.Blocks = settings, whole.Blocks
	return Action{Do: Replace, Block: &before}, nil
}

// admit checks a block that comes from outside, with everything in it.
func (t tree) admit(block *Block, taken map[string]bool) error {
	if block == nil || !field.IsSlug(block.ID) || taken[block.ID] {
		return fault.InField("block.id", "page.error.badID")
	}
	taken[block.ID] = true
	kind, err := t.kinds.named(doc.Text(block.Kind))
	if err != nil {
		return err
	}
	if len(block.Blocks) > 0 && !kind.Container {
		return fault.New(fault.Invalid, "page.error.notContainer")
	}
	kind.upgrade(block)
	block.Version = kind.Version()
	if block.Settings, err = kind.unfinished(block.Settings, t.scope); err != nil {
		return err
	}
	for _, child := range block.Blocks {
		if err := t.admit(child, taken); err != nil {
			return err
		}
	}
	return nil
}

func (t tree) set(block *Block, changes *doc.Node) (Action, error) {
	kind, known := t.kinds.Of(block)
	if !known {
		return Action{}, field.Unknown(nil, block.Kind, t.kinds.names)
	}
	if len(changes.Entries()) == 0 {
		return Action{}, fault.InField("settings", "field.error.required")
	}
	merged, before := block.Settings.Clone(), doc.NewMap()
	for _, change := range changes.Entries() {
		before.Set(change.Key, &doc.Node{})
		if old := merged.Get(change.Key); old != nil {
			before.Set(change.Key, old.Clone())
		}
		merged.Set(change.Key, change.Clone())
	}
	var err error
	block.Settings, err = kind.unfinished(merged, t.scope)
	return Action{Do: Set, ID: block.ID, Settings: before}, err
}

func (t tree) setText(block *Block, path, text string) (Action, error) {
	if kind, _ := t.kinds.Of(block); kind.Schema.At(path).Type == "" {
		return Action{}, field.Unknown(nil, path, kind.Schema.Keys())
	}
	changes := block.Settings.Clone()
	node := changes
	for _, part := range strings.FieldsFunc(path, func(c rune) bool { return strings.ContainsRune(".[]", c) }) {
		if at, err := strconv.Atoi(part); err != nil && node.Kind == doc.Map {
			if node.Get(part) == nil {
				node.Set(part, doc.NewMap())
			}
			node = node.Get(part)
		} else if items := node.Elements(); err == nil && at >= 0 && at < len(items) {
			node = items[at]
		} else {
			return Action{}, fault.InField("path", "page.error.noBlock")
		}
	}
	node.Kind, node.Text, node.Items = doc.String, text, nil
	return t.set(block, changes.Without(keysExcept(changes, field.SettingOf(path))...))
}

func (t tree) attach(block *Block, place Place) error {
	parent := t.root.Find(place.Parent)
	if parent == nil {
		return fault.InField("parent", "page.error.noBlock")
	}
	if kind, _ := t.kinds.Of(parent); !kind.Container {
		return fault.New(fault.Invalid, "page.error.notContainer")
	}
	at := len(parent.Blocks)
	if place.Before != "" {
		if at = parent.indexOf(place.Before); at < 0 {
			return fault.InField("before", "page.error.noBlock")
		}
	}
	parent.Blocks = slices.Insert(parent.Blocks, at, block)
	return nil
}

func (t tree) detach(block *Block, from Place) {
	parent := t.root.Find(from.Parent)
	parent.Blocks = slices.DeleteFunc(parent.Blocks, func(child *Block) bool { return child == block })
}

func copyOf(block *Block) *Block {
	if block == nil { // admit refuses it
		return nil
	}
	twin := &Block{ID: newID(), Kind: block.Kind, Version: block.Version, Settings: block.Settings.Clone()}
	for _, child := range block.Blocks {
		twin.Blocks = append(twin.Blocks, copyOf(child))
	}
	return twin
}

func newID() string { return "b" + strings.ToLower(rand.Text()[:9]) }
