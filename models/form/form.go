// Package form owns what participants hand in: forms and votes.
package form

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/mail"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// Submitted is the event of a form or a vote. Its subject is the task's key, and its data the answers.
	Submitted = "form.submitted"
	// MaxAnswerChars bounds one answer.
	MaxAnswerChars = 2000
)

// Kinds are the commands "recordForm" and "vote".
func Kinds() []step.Kind { return []step.Kind{recordKind(), voteKind()} }

// Record is the command "recordForm". It keeps the fields that it lists, and no others.
type Record struct {
	Fields []Field `json:"fields" field:"required,max=50"`
}

// Field is one question of a form.
type Field struct {
	Key      string   `json:"key" field:"required,slug"`
	Name     string   `json:"name" field:"max=200"`
	Type     string   `json:"type" field:"options=text|long|number|phone|email|choice,default=text"`
	Required bool     `json:"required"`
	Options  []string `json:"options" field:"max=100"`
}

// Label is the field's name, or its key when it has none.
func (f Field) Label() string { return cmp.Or(f.Name, f.Key) }

func recordKind() step.Kind {
	kind := step.Kind{Name: "recordForm", Stage: step.Command, Icon: "file", Once: true, Example: "recordForm: {fields: [{key: phone, type: phone, required: true}]}"}
	return step.Define(kind, func(form Record, node *doc.Node, _ field.Scope) (step.Step, error) {
		var faults []error
		for i, each := range form.Fields {
			at := node.Get("fields").Elements()[i]
			if slices.ContainsFunc(form.Fields[:i], func(earlier Field) bool { return earlier.Key == each.Key }) {
				faults = append(faults, at.FaultAt("key", "form.error.keyTwice", "key", each.Key))
			}
			if each.Type == "choice" && len(each.Options) == 0 {
				faults = append(faults, at.FaultAt("options", "field.error.required"))
			}
		}
		return form, errors.Join(faults...)
	})
}

var (
	numberPattern = regexp.MustCompile(`^[+-]?\d{1,15}(\.\d{1,6})?$`)
	phonePattern  = regexp.MustCompile(`^\+?[\d ()-]{5,30}$`)
)

func (f Field) check(value *doc.Node, answer string) error {
	switch {
	case !value.IsEmpty() && !value.IsScalar():
		return fault.InField(f.Key, "field.error.notScalar")
	case answer == "" && f.Required:
		return fault.InField(f.Key, "field.error.required")
	case answer == "":
		return nil
	case utf8.RuneCountInString(answer) > MaxAnswerChars:
		return fault.InField(f.Key, "field.error.tooLong", "limit", MaxAnswerChars)
	case f.Type == "number" && !numberPattern.MatchString(answer):
		return fault.InField(f.Key, "field.error.number", "text", answer)
	case f.Type == "phone" && !phonePattern.MatchString(answer):
		return fault.InField(f.Key, "form.error.phone")
	case f.Type == "choice" && !slices.Contains(f.Options, answer):
		return fault.InField(f.Key, "task.request.notIn", "choices", strings.Join(f.Options, ", "))
	case f.Type == "email":
		if parsed, err := mail.ParseAddress(answer); err != nil || parsed.Address != answer {
			return fault.InField(f.Key, "field.error.email")
		}
	}
	return nil
}

// Prepare reports every field that is wrong.
func (r Record) Prepare(_ context.Context, play *step.Play) error {
	if err := play.RequireParticipant(); err != nil {
		return err
	}
	answers := map[string]string{}
	var faults []error
	for _, each := range r.Fields {
		answers[each.Key] = play.Field(each.Key)
		faults = append(faults, each.check(play.Body.Get(each.Key), answers[each.Key]))
	}
	if err := errors.Join(faults...); err != nil {
		return err
	}
	return keep(play, answers)
}

func keep(play *step.Play, answers map[string]string) error {
	encoded, err := json.Marshal(answers)
	play.Decide(func(turn *ledger.Turn) error {
		turn.Insert(entriesTable, play.Campaign.ID, play.Task, int64(turn.NewID()), play.Participant.ID, play.Participant.Guest, string(encoded), turn.Now.UnixMilli())
		play.Emit(turn, ledger.Event{Name: Submitted, Subject: play.Task, Data: encoded})
		return nil
	})
	return err
}

// Asks has an entry for each field.
func (r Record) Asks() []step.Ask {
	samples := map[string]string{"number": "1", "phone": "13800000000", "email": "someone@example.com"}
	asks := make([]step.Ask, len(r.Fields))
	for i, each := range r.Fields {
		asks[i] = step.Ask{Field: each.Key, Label: i18n.Verbatim(each.Label()), Sample: cmp.Or(samples[each.Type], each.Label())}
		if each.Type == "choice" {
			for _, option := range each.Options {
				asks[i].Options = append(asks[i].Options, field.Option{Value: option, Label: option})
			}
			asks[i].Sample = each.Options[0]
		}
	}
	return asks
}

// Phrase counts the fields.
func (r Record) Phrase(lang i18n.Lang) string {
	return lang.T("step.recordForm.phrase", "count", len(r.Fields))
}
