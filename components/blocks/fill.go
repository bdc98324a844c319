package blocks

import (
	"maps"
	"slices"

	"github.com/a-h/templ"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/models/page"
	"waggle/models/step"
	"waggle/models/task"
)

// Fill is what a new block starts with: its kind's sample, with the first task that suits it.
func (c Catalog) Fill(kind *Definition, stage *Stage, lang i18n.Lang) *doc.Node {
	settings := kind.Sample(lang, stage.Refs)
	if kind.suggest != nil {
		kind.suggest(settings, stage, lang)
	}
	if settings.Get("task").Scalar() == "" {
		return settings
	}
	// The suggestion is tried first: some kinds can be shown with any task, and work with few.
	for _, key := range append([]string{settings.Get("task").Scalar()}, stage.tasksThat(Task.isPlayable)...) {
		tried := settings.Clone().Set("task", doc.Text(key))
		if c.Place(&page.Block{Kind: kind.Name, Settings: tried}, stage).view != nil {
			return tried
		}
	}
	return settings
}

// has reports whether the task has a step of that kind.
func (t Task) has(kind string) bool {
	return t.Task != nil && slices.ContainsFunc(t.Steps, func(each step.Placed) bool { return each.Kind.Name == kind })
}

// isPlayable is false of a task that is gone, or that only a trigger starts.
func (t Task) isPlayable() bool { return t.Task != nil && t.Trigger == "" }

// needsFriend is true of a task that is played from a friend's link.
func (t Task) needsFriend() bool {
	return t.has("acceptInvitation") || t.has("helpFriend") || t.has("giveCard")
}

// gives says in a few words what the player gets for certain.
func (t Task) gives(lang i18n.Lang) string {
	var phrases []string
	for _, each := range t.Steps {
		if each.Kind.Stage == step.Reward && each.When == "" && each.To != "friend" {
			phrases = append(phrases, each.Step.Phrase(lang))
		}
	}
	return lang.List(phrases)
}

func firstStep[T any](t Task) (first T) {
	if found := task.StepsOf[T](t.Task); len(found) > 0 {
		return found[0]
	}
	return first
}

// tasksThat lists the keys of the tasks that suit, in the campaign's order.
func (s *Stage) tasksThat(suit func(Task) bool) (keys []string) {
	for _, option := range s.Refs["task"] {
		if suit(s.Tasks[option.Value]) {
			keys = append(keys, option.Value)
		}
	}
	return keys
}

// suggestByStep fills each of a new block's settings with the first playable task that has the step named for it.
func suggestByStep(steps map[string]string) func(*doc.Node, *Stage, i18n.Lang) {
	return func(settings *doc.Node, stage *Stage, _ i18n.Lang) {
		for _, key := range slices.Sorted(maps.Keys(steps)) {
			if found := stage.tasksThat(func(t Task) bool { return t.isPlayable() && t.has(steps[key]) }); len(found) > 0 {
				settings.Set(key, doc.Text(found[0]))
			}
		}
	}
}

// lacksStep wants a task that visitors can play, with a step of that kind unless that is empty.
func (s *Stage) lacksStep(key, kind string) i18n.Text {
	switch played := s.Tasks[key]; {
	case !played.isPlayable():
		return i18n.M("block.lacks.playable", "task", key)
	case kind == "draw" && len(s.PoolOf(key).Prizes) == 0:
		return i18n.M("block.lacks.draw", "task", key)
	case kind != "" && kind != "draw" && !played.has(kind):
		return i18n.M("block.lacks.step", "task", key, "step", i18n.M("step."+kind))
	}
	return i18n.Text{}
}

// lacksTasks wants a list that is not empty, of tasks that exist.
func (s *Stage) lacksTasks(keys []string) i18n.Text {
	for _, key := range keys {
		if s.Tasks[key].Task == nil {
			return i18n.M("field.error.ref", "kind", i18n.M("field.ref.task"), "text", key)
		}
	}
	if len(keys) == 0 {
		return i18n.M("block.lacks.choice", "kind", i18n.M("field.ref.task"))
	}
	return i18n.Text{}
}

// OneTask is the setting of a block that plays one task.
type OneTask struct {
	Task string `json:"task" field:"ref=task,required"`
}

func (o OneTask) task() string { return o.Task }

// playing defines a kind that plays its task, which must have a step of the kind needed, unless that is empty.
// Its live part is the visitor's standing, unless it has its own.
func playing[T interface {
	common() Common
	task() string
}](needed string, k Kind[T]) Definition {
	k.Plays = func(s T, _ *Stage) []string { return []string{s.task()} }
	k.Lacks = func(s T, stage *Stage) i18n.Text { return stage.lacksStep(s.task(), needed) }
	if k.Live == nil {
		k.Live = func(s T, at *Placed, visit *Visit) templ.Component { return StandingLine(s.task(), at.Stage, visit) }
	}
	return Define(k)
}
