package task

import (
	"strings"

	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/step"
)

// Rules say in plain sentences who may play, how often and for what.
func (t *Task) Rules(c *campaign.Campaign, lang i18n.Lang) []string {
	rules := []string{lang.T("task.rule.signedIn")}
	if c.Guests && t.Trigger == "" && !t.needsAccount() {
		rules[0] = lang.T("task.rule.anyone")
	}
	for _, each := range t.Steps {
		if rule := each.Rule(lang); rule != "" {
			rules = append(rules, rule)
		}
	}
	return rules
}

func (t *Task) needsAccount() bool {
	return t.gate != nil || len(StepsOf[newcomer](t))+len(StepsOf[step.ForAccounts](t)) > 0
}

// Phrases are those of one stage's steps, less the empty ones.
func (t *Task) Phrases(stage step.Stage, lang i18n.Lang) (phrases []string) {
	for _, each := range t.Steps {
		if each.Kind.Stage == stage && each.Step.Phrase(lang) != "" {
			phrases = append(phrases, each.Phrase(lang))
		}
	}
	return phrases
}

// Sentence is the whole task in one sentence, for staff.
func (t *Task) Sentence(c *campaign.Campaign, lang i18n.Lang) string {
	who := lang.T("task.sentence.signedIn")
	switch {
	case t.Trigger == ByTask:
		who = lang.T("task.sentence.byTask")
	case t.Trigger != "":
		who = lang.T("task.sentence.byEvent", "event", t.Trigger)
	case c.Guests && !t.needsAccount():
		who = lang.T("task.sentence.anyone")
	}
	does := append(t.Phrases(step.Command, lang), t.Phrases(step.Reward, lang)...)
	if len(does) == 0 {
		does = []string{lang.T("task.sentence.nothing")}
	}
	comma := lang.T("task.sentence.comma")
	last := len(does) - 1
	if last > 0 {
		does = []string{strings.Join(does[:last], comma) + lang.T("task.sentence.and") + does[last]}
	}
	return lang.T("task.sentence", "who", who, "when", strings.Join(t.Phrases(step.Validator, lang), comma), "does", does[0],
		"after", lang.List(t.Phrases(step.AfterCommand, lang)))
}
