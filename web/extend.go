package web

import (
	"context"
	"maps"
	"strings"

	"github.com/a-h/templ"

	"waggle/components/blocks"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/pricing"
	"waggle/models/step"
)

// Extension is a program's own step, block or promotion, for Main. Make one with AddStep, AddBlock or AddPromotion.
type Extension struct{ add func(*extras) }

type extras struct {
	steps  []step.Kind
	blocks []blocks.Definition
	deals  []pricing.Kind
}

func gather(extensions []Extension) (all extras) {
	for _, each := range extensions {
		each.add(&all)
	}
	return all
}

// Text is some words in both of Waggle's languages. Without Chinese, English stands for both.
type Text struct{ English, Chinese string }

func (t Text) in(lang i18n.Lang) string {
	if lang == i18n.Chinese && t.Chinese != "" {
		return t.Chinese
	}
	return t.English
}

// Words label the form of a kind's settings. A key is a setting's JSON name, that name with ".help",
// or that name with a dot and one of its options.
type Words map[string]Text

func (w Words) teach(prefix string, own Words) {
	maps.Copy(own, w)
	for key, text := range own {
		i18n.Add(strings.TrimSuffix(prefix+"."+key, "."), text.in(i18n.English), text.in(i18n.Chinese))
	}
}

// Stage is the part of a task in which a step stands.
type Stage string

// The stages, in the order in which they run.
const (
	Validator = Stage(step.Validator)
	Command   = Stage(step.Command)
	Reward    = Stage(step.Reward)
)

// Step is a kind of step with the settings T, a struct whose tags make its form and check its YAML.
type Step[T any] struct {
	// Name is the step's name in YAML. It must stay the same, and be no other step's.
	Name        string
	Stage       Stage
	Label, Help Text
	Words       Words
	// Example is the settings of a new card, as YAML such as "{amount: 100}".
	Example string
	// Phrase is the step's part of the task's sentence, such as "get 100 miles". Without it, Label stands there.
	Phrase func(settings T) Text
	// Run comes before the ledger, and may do I/O, but the play can still be refused or retried after it.
	// It returns nil, a Refusal, or another error, which is logged and answered as a 500.
	Run func(ctx context.Context, play Play, settings T) error
}

// AddStep offers the kind to every task. It panics at start on a tag that is malformed or a label that is missing.
func AddStep[T any](kind Step[T]) Extension {
	return Extension{func(all *extras) {
		kind.Words.teach("step."+kind.Name, Words{"": kind.Label, "help": kind.Help})
		offered := step.Kind{Name: kind.Name, Stage: step.Stage(kind.Stage), Icon: "code", Example: kind.Name}
		if kind.Example != "" {
			offered.Example += ": " + kind.Example
		}
		all.steps = append(all.steps, step.Define(offered, func(settings T, _ *doc.Node, _ field.Scope) (step.Step, error) {
			return ownStep[T]{kind, settings}, nil
		}))
	}}
}

type ownStep[T any] struct {
	kind     Step[T]
	settings T
}

func (s ownStep[T]) Prepare(ctx context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	return s.kind.Run(ctx, Play{play, s.kind.Name}, s.settings)
}

func (s ownStep[T]) Phrase(lang i18n.Lang) string {
	if s.kind.Phrase == nil {
		return s.kind.Label.in(lang)
	}
	return s.kind.Phrase(s.settings).in(lang)
}

// BlockSettings are those that every block has, such as its spacing. A block's own settings embed them.
type BlockSettings struct{ blocks.Common }

// Block is a kind of page block with the settings T, a struct that embeds BlockSettings.
type Block[T blocks.Settings] struct {
	// Name is the block's kind in files. It must stay the same, and be no other block's.
	Name        string
	Label, Help Text
	Words       Words
	// View is the same for every visitor. Say gives its words in the page's language.
	View func(settings T) templ.Component
	// Plays, if set, names the task that a form with data-play="<task>" in the view plays.
	Plays func(settings T) string
}

// Say gives the text in the language of the page that a block's view is being rendered for.
func Say(ctx context.Context, text Text) string { return text.in(i18n.Of(ctx)) }

// AddBlock offers the kind in the page builder. It panics at start as AddStep does.
func AddBlock[T blocks.Settings](kind Block[T]) Extension {
	const thumbnail = `<rect class="soft" x="20" y="12" width="56" height="32" rx="6"/><rect class="accent" x="32" y="25" width="32" height="6" rx="3"/>`
	return Extension{func(all *extras) {
		kind.Words.teach("block."+kind.Name, Words{"": kind.Label, "about": kind.Help})
		offered := blocks.Kind[T]{
			Name: kind.Name, Group: blocks.Content, Thumbnail: thumbnail,
			View: func(settings T, _ *blocks.Placed) templ.Component { return kind.View(settings) },
		}
		if kind.Plays != nil {
			offered.Plays = func(settings T, _ *blocks.Stage) []string { return []string{kind.Plays(settings)} }
		}
		all.blocks = append(all.blocks, blocks.Define(offered))
	}}
}
