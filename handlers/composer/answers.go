package composer

import (
	"cmp"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/compose"
	"waggle/models/step"
	"waggle/models/task"
)

type described struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	Help  string `json:"help"`
}

type recipeList struct {
	Recipes []described `json:"recipes"`
}

type versionList struct {
	Versions []task.Version `json:"versions"`
}

type taskList struct {
	Tasks []taskSummary `json:"tasks"`
}

type taskSummary struct {
	Key      string `json:"key"`
	Name     string `json:"name"`
	Version  int64  `json:"version" doc:"The published version, and 0 for a task that is only a draft."`
	HasDraft bool   `json:"hasDraft"`
	Sentence string `json:"sentence,omitempty" doc:"The task in plain words. Absent while its YAML cannot be used."`
}

type workingTask struct {
	taskSummary
	YAML      string `json:"yaml" doc:"The draft, or else the published version."`
	Published string `json:"published,omitempty" doc:"The published version's YAML."`
	Seen      string `json:"seen" doc:"Names yaml, for a later change to send back."`
	Check     check  `json:"check" doc:"The check of yaml."`
}

type check struct {
	Findings  []finding `json:"findings"`
	Costs     []cost    `json:"costs"`
	WorstCase worstCase `json:"worstCase"`
}

type place struct {
	Section string `json:"section" doc:"A section of the campaign file, such as tasks."`
	Key     string `json:"key"`
	Path    string `json:"path,omitempty"`
}

type finding struct {
	place
	Blocks  bool   `json:"blocks" doc:"Whether it stops publishing."`
	Message string `json:"message"`
}

type cost struct {
	place
	What      string      `json:"what"`
	Units     int64       `json:"units" doc:"The most that can be given, or -1 for no limit."`
	PerPerson bool        `json:"perPerson" doc:"Whether units is for each participant."`
	Each      field.Money `json:"each"`
}

type worstCase struct {
	Fixed     field.Money `json:"fixed"`
	PerPerson field.Money `json:"perPerson" doc:"So much more for each participant."`
	Bounded   bool        `json:"bounded" doc:"False when a reward that costs money has no limit, and so is left out."`
}

func checkOf(lang i18n.Lang, review step.Review) check {
	answer := check{Findings: []finding{}, Costs: []cost{}}
	for _, each := range review.Findings {
		answer.Findings = append(answer.Findings, finding{place(each.Place), each.Blocks, each.Message.In(lang)})
	}
	for _, each := range review.Costs {
		answer.Costs = append(answer.Costs, cost{place(each.Place), each.What.In(lang), each.Units, each.PerPerson, each.Each})
	}
	answer.WorstCase.Fixed, answer.WorstCase.PerPerson, answer.WorstCase.Bounded = review.WorstCase()
	return answer
}

type trialAnswer struct {
	Plays []triedPlay `json:"plays"`
}

type triedPlay struct {
	At      time.Time      `json:"at"`
	Code    string         `json:"code,omitempty" doc:"The refusal's code. Absent when the play went through."`
	Detail  string         `json:"detail,omitempty"`
	Rewards []step.Granted `json:"rewards"`
	Steps   []verdict      `json:"steps"`
}

type verdict struct {
	Path    string           `json:"path" doc:"Such as reward[0]."`
	Step    string           `json:"step,omitempty" doc:"Its kind. Absent for a request rule."`
	State   step.State       `json:"state" doc:"passed, refused, skipped or unreached."`
	Reason  string           `json:"reason,omitempty"`
	Granted []step.Granted   `json:"granted,omitempty" doc:"Includes what a friend gets."`
	Facts   map[string]int64 `json:"facts,omitempty"`
}

func trialOf(lang i18n.Lang, board *compose.Board, traces []task.Trace) (answer trialAnswer) {
	for _, trace := range traces {
		play := triedPlay{At: trace.At, Rewards: append([]step.Granted{}, trace.Result.Rewards...), Steps: make([]verdict, len(board.Cards))}
		if trace.Refusal != nil {
			play.Code, play.Detail = string(trace.Refusal.Code), trace.Refusal.Detail(lang)
		}
		for i, card := range board.Cards {
			found := board.Verdict(card, trace)
			if play.Steps[i] = (verdict{card.ID, card.Placed.Kind.Name, found.State, "", found.Granted, found.Facts}); found.Reason.Key != "" {
				play.Steps[i].Reason = found.Reason.In(lang)
			}
		}
		answer.Plays = append(answer.Plays, play)
	}
	return answer
}

type stepList struct {
	Steps []stepKind `json:"steps"`
}

type stepKind struct {
	described
	Stage     step.Stage `json:"stage" doc:"validator, command, reward or afterCommand."`
	Aliases   []string   `json:"aliases,omitempty"`
	Example   string     `json:"example"`
	Facts     []string   `json:"facts,omitempty" doc:"What later expressions can read."`
	Modifiers []string   `json:"modifiers"`
	Settings  []setting  `json:"settings"`
}

type setting struct {
	Key      string     `json:"key" doc:"A setting inside a list has a path, such as questions[].text."`
	Label    string     `json:"label"`
	Type     field.Type `json:"type"`
	List     bool       `json:"list,omitempty" doc:"Whether it is a list of that type."`
	Required bool       `json:"required,omitempty"`
	Default  string     `json:"default,omitempty"`
	Choices  []string   `json:"choices,omitempty"`
	Ref      string     `json:"ref,omitempty" doc:"The kind of thing that it names, such as pool."`
}

func stepsOf(lang i18n.Lang, kinds *step.Registry) (answer stepList) {
	for _, stage := range step.Stages() {
		for _, kind := range kinds.In(stage) {
			answer.Steps = append(answer.Steps, stepKind{
				described{kind.Name, lang.T("step." + kind.Name), lang.T("step." + kind.Name + ".help")},
				stage, kind.Aliases, kind.Example, kind.Facts, step.ModifierSchema(stage).Keys(), settingsOf(lang, kind.Schema, ""),
			})
		}
	}
	return answer
}

func settingsOf(lang i18n.Lang, schema field.Schema, path string) []setting {
	settings := []setting{}
	for _, f := range schema {
		if f.Hidden {
			continue
		}
		key, item := doc.Join(path, f.Key), cmp.Or(f.Item, &f)
		settings = append(settings, setting{key, lang.T(f.Label), item.Type, f.Item != nil, f.Required, f.Default, item.Choices, item.Ref})
		if f.Item != nil {
			key += "[]"
		}
		settings = append(settings, settingsOf(lang, item.Fields, key)...)
	}
	return settings
}
