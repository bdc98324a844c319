package task

import (
	"context"
	"slices"
	"strings"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Review checks the published tasks.
func (s *Tasks) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	tasks, err := s.load(tx, c)
	for _, task := range tasks {
		task.review(c, tasks, review)
		if err := task.addDoubts(tx, c, review); err != nil {
			return err
		}
	}
	return err
}

// Reliance says of a task, for a domain that plays it, whether participants can play it too, and whether a reward of its can run out.
func (s *Tasks) Reliance(tx *gorm.DB, c *campaign.Campaign, key string) (isOpen, runsOut bool, err error) {
	tasks, err := s.load(tx, c)
	for _, each := range tasks {
		if each.Key == key {
			return each.Trigger == "", len(StepsOf[step.Stocked](each)) > 0, err
		}
	}
	return false, false, err
}

func (t *Task) addDoubts(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	return review.Doubts(tx, c, t.Steps, func(each step.Placed) step.Place {
		return placeOf(t.Key, doc.Index(string(each.Kind.Stage), each.Index))
	})
}

// Check reviews YAML as if it were published under key. The task is nil when the YAML cannot be used.
func (s *Tasks) Check(ctx context.Context, c *campaign.Campaign, key, source string) (*Task, step.Review, error) {
	var review step.Review
	scope, err := s.campaigns.Scope(ctx, c)
	if err != nil {
		return nil, review, err
	}
	published, err := s.List(ctx, c)
	if err != nil {
		return nil, review, err
	}
	draft, err := s.Compile(key, source, scope)
	if err != nil {
		for _, each := range fault.All(err) {
			review.Findings = append(review.Findings, step.Finding{Place: placeOf(key, each.Field), Blocks: true, Message: each.Message})
		}
		return nil, review, nil
	}
	draft.review(c, append([]*Task{draft}, slices.DeleteFunc(slices.Clone(published), func(each *Task) bool { return each.Key == key })...), &review)
	err = draft.addDoubts(s.store.Read(ctx), c, &review)
	return draft, review, err
}

func placeOf(key, path string) step.Place { return step.Place{Section: "tasks", Key: key, Path: path} }

func (t *Task) review(c *campaign.Campaign, all []*Task, review *step.Review) {
	whole := placeOf(t.Key, "")
	if loop := loopFrom(t, all); loop != nil {
		review.Findings = append(review.Findings, step.Finding{Place: whole, Blocks: true, Message: loopMessage(loop)})
	}
	if !t.everOpens(c) {
		review.Warn(whole, "task.review.neverOpens")
	}
	if t.Trigger == ByTask && !slices.ContainsFunc(all, func(each *Task) bool { return slices.Contains(each.triggers(), t.Key) }) {
		review.Warn(whole, "task.review.neverTriggered")
	}
	if slices.ContainsFunc(StepsOf[taskDone](t), func(done taskDone) bool { return done.Task == t.Key }) {
		review.Warn(whole, "task.review.needsItself")
	}
	bound := t.Cap(c)
	for _, each := range t.Steps {
		if each.Kind.Stage != step.Reward {
			continue
		}
		at := placeOf(t.Key, doc.Index(string(step.Reward), each.Index))
		if _, boundsItself := each.Step.(step.Gate); bound.PerPerson == 0 && !bound.Earned && t.Trigger == "" && !boundsItself {
			review.Warn(at, "task.review.noLimit")
		}
		if _, stocked := each.Step.(step.Stocked); !stocked {
			cost := costOf(at, each, bound)
			if review.Costs = append(review.Costs, cost); cost.Each == 0 || each.Cost != 0 { // a stated cost does not follow the amount
				review.Unpriced = append(review.Unpriced, step.Unpriced{Place: at, What: cost.What, Terms: each.Phrase(i18n.English)})
			}
		}
	}
}

func costOf(at step.Place, reward step.Placed, bound step.Cap) step.Cost {
	cost := step.Cost{Place: at, What: i18n.Lazy(reward.Phrase), Units: -1, Each: reward.Cost}
	if priced, ok := reward.Step.(step.Priced); ok {
		cost.Units, cost.Each = priced.Worth()
	} else if bound.Total > 0 {
		cost.Units = bound.Total
	} else if bound.PerPerson > 0 {
		cost.Units, cost.PerPerson = bound.PerPerson, true
	}
	return cost
}

// Cap is the tightest of the steps' bounds.
func (t *Task) Cap(c *campaign.Campaign) (tightest step.Cap) {
	lower := func(a, b int64) int64 {
		if a == 0 || b != 0 && b < a {
			return b
		}
		return a
	}
	for _, each := range StepsOf[step.Capped](t) {
		own := each.Cap(c)
		tightest = step.Cap{PerPerson: lower(tightest.PerPerson, own.PerPerson), Total: lower(tightest.Total, own.Total), Earned: tightest.Earned || own.Earned}
	}
	return tightest
}

// everOpens lets each window put the moment off until all agree. Windows repeat within a week,
// so ones that have not met after many rounds never will.
func (t *Task) everOpens(c *campaign.Campaign) bool {
	const rounds = 1000
	windows, moment := append(StepsOf[step.Window](t), timeWindow{}), c.Begins
	for range rounds {
		var latest time.Time
		for _, window := range windows {
			next := window.NextOpen(c, moment)
			if next.IsZero() {
				return false
			}
			if next.After(latest) {
				latest = next
			}
		}
		if latest.Equal(moment) {
			return true
		}
		moment = latest
	}
	return false
}

func (t *Task) triggers() (keys []string) {
	for _, each := range StepsOf[triggerTask](t) {
		keys = append(keys, each.Task)
	}
	return keys
}

// loopFrom gives a way of triggers from start back to it, or nil.
func loopFrom(start *Task, all []*Task) []*Task {
	visited := map[string]bool{}
	var walk func(way []*Task) []*Task
	walk = func(way []*Task) []*Task {
		for _, key := range way[len(way)-1].triggers() {
			if key == start.Key {
				return append(way, start)
			}
			if next := find(all, key); next != nil && !visited[key] {
				visited[key] = true
				if loop := walk(append(way, next)); loop != nil {
					return loop
				}
			}
		}
		return nil
	}
	return walk([]*Task{start})
}

func loopMessage(loop []*Task) i18n.Text {
	labels := make([]string, len(loop))
	for i, each := range loop {
		labels[i] = each.Label()
	}
	return i18n.M("task.review.loop", "tasks", strings.Join(labels, " → "))
}
