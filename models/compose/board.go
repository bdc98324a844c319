// Package compose owns a task's YAML seen as cards, and the edits that the composer makes to it.
// The YAML is the only state: cards are read from it, and an edit changes no more of it than it must.
package compose

import (
	"context"
	"errors"
	"slices"
	"strings"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/task"
)

// Request is the lane of request rules, which comes before the stages of steps.
const Request step.Stage = "request"

// Lanes are the parts of the pipeline, in order.
func Lanes() []step.Stage { return append([]step.Stage{Request}, step.Stages()...) }

// Composer reads and edits the tasks of any campaign.
type Composer struct {
	Campaigns *campaign.Campaigns
	Tasks     *task.Tasks
}

// Board is one task's YAML, read as far as it can be.
type Board struct {
	Key   string
	Kinds *step.Registry
	Scope field.Scope
	// Task is nil while the YAML cannot be used, and Err then says why, with lines.
	Task *task.Task
	Err  error
	// Unreadable is set when the text is no YAML map. There are no cards then.
	Unreadable bool
	Review     step.Review
	// Head stands for the task as a whole, and has the findings that belong to no other card.
	Head  Card
	Cards []Card
}

// Card is one request rule or step.
type Card struct {
	// ID is the lane and the place in it, such as "reward[0]". The head's is empty.
	ID    string
	Lane  step.Stage
	Index int
	// Placed has no Kind for a request rule or an unknown step, and no Step while its settings are wrong.
	Placed step.Placed
	// Name is what the YAML calls the step.
	Name string
	// InParams is set when the step's settings stand under params.
	InParams bool
	// Settings and Modifiers are the schemas of the card's form, whose Values and Err stand under those two keys.
	Settings, Modifiers field.Schema
	Values              *doc.Node
	Err                 error
	// Facts are those that earlier steps provide.
	Facts    []string
	Findings []step.Finding

	paths []string
}

// The parts of a card's form.
const (
	SettingsKey  = "settings"
	ModifiersKey = "modifiers"
)

// Read lays source out as cards, and checks it as if it were published.
func (s Composer) Read(ctx context.Context, c *campaign.Campaign, key, source string) (board Board, err error) {
	board = Board{Key: key, Kinds: s.Tasks.Kinds()}
	if board.Scope, err = s.Campaigns.Scope(ctx, c); err != nil {
		return board, err
	}
	if board.Task, board.Review, err = s.Tasks.Check(ctx, c, key, source); err != nil {
		return board, err
	}
	if board.Task == nil {
		_, board.Err = s.Tasks.Compile(key, source, board.Scope)
	}
	root, unparsed := doc.ParseYAML([]byte(source))
	board.Head = headCard(root)
	if board.Unreadable = unparsed != nil || root.Kind != doc.Map && !root.IsEmpty(); !board.Unreadable {
		board.layOut(root)
	}
	for _, finding := range board.Review.Findings {
		board.pin(finding)
	}
	board.Scope.Refs = pool.Drawable(board.Scope.Refs)
	return board, nil
}

func (b *Board) layOut(root *doc.Node) {
	for i, entry := range step.Entries(root.Get(string(Request))) {
		b.Cards = append(b.Cards, ruleCard(entry, i))
	}
	var earlier []step.Placed
	var facts []string
	for _, stage := range step.Stages() {
		node := root.Get(string(stage))
		// The task's own check stops at a bad request rule, and each card should show its faults at once.
		placed, err := b.Kinds.Compile(stage, node, root.Get("params"), b.Scope, earlier)
		for _, each := range fault.All(err) {
			if !slices.ContainsFunc(b.Review.Findings, func(found step.Finding) bool { return found.Path == each.Field }) {
				b.Review.Findings = append(b.Review.Findings, step.Finding{Place: step.Place{Section: "tasks", Key: b.Key, Path: each.Field}, Blocks: true, Message: each.Message})
			}
		}
		for i, each := range placed {
			card := b.stepCard(stage, step.Entries(node)[i], root.Get("params"), each)
			card.Facts, facts = facts, slices.Concat(facts, each.Kind.Facts)
			b.Cards = append(b.Cards, card)
		}
		earlier = append(earlier, placed...)
	}
}

func (b *Board) stepCard(stage step.Stage, entry, params *doc.Node, placed step.Placed) Card {
	card := Card{ID: doc.Index(string(stage), placed.Index), Lane: stage, Index: placed.Index, Placed: placed, Values: doc.NewMap(), paths: []string{entry.Path()}}
	var settings *doc.Node
	if card.Name, settings, _ = step.Split(entry); placed.Kind.Name == "" {
		return card
	}
	if shared := params.Get(placed.Kind.Name); settings.IsEmpty() && shared != nil {
		settings, card.InParams, card.paths = shared, true, append(card.paths, shared.Path())
	}
	card.Settings, card.Modifiers = placed.Kind.Schema, step.ModifierSchema(stage)
	card.Values.Set(SettingsKey, doc.NewMap()).Set(ModifiersKey, doc.NewMap())
	if !settings.IsEmpty() {
		card.Values.Set(SettingsKey, placed.Kind.Expand(settings).Clone())
	}
	if entry.Kind == doc.Map {
		card.Values.Set(ModifiersKey, entry.Without(card.Name).Clone())
	}
	// Building again from Values gives faults that name the form's inputs, however the YAML is laid out.
	if _, card.Err = placed.Kind.Build(card.Values.Get(SettingsKey), b.Scope); card.Err != nil {
		card.Placed.Step = nil
	}
	return card
}

// pin puts a finding on the card that it is about, and beside its input if it has one.
func (b *Board) pin(finding step.Finding) {
	card := b.CardAt(finding.Path)
	card.Findings = append(card.Findings, finding)
	if input := card.inputOf(finding.Path); input != "" && finding.Blocks {
		card.Err = errors.Join(card.Err, &fault.Error{Code: fault.Invalid, Field: input, Message: finding.Message})
	}
}

// CardAt is the card that holds a path of the YAML, and the head for any other.
func (b *Board) CardAt(path string) *Card {
	for i, card := range b.Cards {
		if slices.ContainsFunc(append(card.paths, card.ID), func(own string) bool { return strings.HasPrefix(path+".", own+".") || strings.HasPrefix(path, own+"[") }) {
			return &b.Cards[i]
		}
	}
	return &b.Head
}

// inputOf names the input of the card's form for a path of the YAML. A step's own settings have their faults already.
func (c *Card) inputOf(path string) string {
	key := path
	if c.ID != "" {
		key = strings.TrimPrefix(path, c.paths[0]+".")
	}
	switch {
	case slices.Contains(c.Modifiers.Keys(), key):
		return doc.Join(ModifiersKey, key)
	case c.ID == "" && key == "trigger":
		return doc.Join(SettingsKey, "event")
	case c.Lane == Request && key == "rule":
		return doc.Join(SettingsKey, argumentOf(c.Values.Get(SettingsKey).Get("check").Scalar()))
	case c.Name == "" && slices.Contains(c.Settings.Keys(), key):
		return doc.Join(SettingsKey, key)
	}
	return ""
}

// Field names the setting that a finding is about, and is empty when it is about the whole card.
func (c *Card) Field(finding step.Finding, lang i18n.Lang) string {
	last := finding.Path[strings.LastIndex(finding.Path, ".")+1:]
	for _, f := range slices.Concat(c.Settings, c.Modifiers) {
		if f.Key == last && !f.Hidden {
			return lang.T(f.Label)
		}
	}
	if c.ID == "" {
		return finding.Path
	}
	return ""
}

// In lists the cards of one lane.
func (b *Board) In(lane step.Stage) []Card {
	return slices.DeleteFunc(slices.Clone(b.Cards), func(card Card) bool { return card.Lane != lane })
}

// Missing lists the kinds of thing that the card must name, and that are not there yet.
func (b *Board) Missing(card *Card) (kinds []string) {
	for _, f := range card.Settings {
		named := card.Values.Get(SettingsKey).Get(f.Key).Scalar()
		options, known := b.Scope.Refs[f.Ref]
		awaited := f.Open && !slices.ContainsFunc(options, func(each field.Option) bool { return each.Value == named })
		if known && (awaited || len(options) == 0 && card.Err != nil) {
			kinds = append(kinds, f.Ref)
		}
	}
	return kinds
}
