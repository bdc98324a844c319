package task

import (
	"context"
	"errors"
	"strconv"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Quiz is the validator "quiz". The request answers with the fields q1, q2 and so on, each an option's number from 1.
type Quiz struct {
	Questions []Question `json:"questions" field:"required,max=50"`
	// Pass is how many must be right, and nil for all. With 0 a wrong answer still counts as a play.
	Pass *int64 `json:"pass" field:"max=50"`
}

// Question is one of a Quiz.
type Question struct {
	Text    string   `json:"text" field:"required,max=300"`
	Options []string `json:"options" field:"required,min=2,max=10"`
	Answer  int      `json:"answer" field:"required,min=1,max=10"`
}

func quizKind() step.Kind {
	kind := step.Kind{
		Name: "quiz", Stage: step.Validator, Icon: "info", Once: true, Facts: []string{"correct"},
		Example: `quiz: {questions: [{text: "1 + 1 = ?", options: ["2", "3"], answer: 1}]}`,
	}
	return step.Define(kind, func(quiz Quiz, node *doc.Node, _ field.Scope) (step.Step, error) {
		var faults []error
		for i, question := range quiz.Questions {
			if question.Answer > len(question.Options) {
				faults = append(faults, node.Get("questions").Elements()[i].FaultAt("answer", "field.error.tooBig", "limit", len(question.Options)))
			}
		}
		if quiz.needed() > int64(len(quiz.Questions)) {
			faults = append(faults, node.FaultAt("pass", "field.error.tooBig", "limit", len(quiz.Questions)))
		}
		return quiz, errors.Join(faults...)
	})
}

func (q Quiz) needed() int64 {
	if q.Pass == nil {
		return int64(len(q.Questions))
	}
	return *q.Pass
}

func questionField(i int) string { return "q" + strconv.Itoa(i+1) }

// Prepare does not say how many were right when it refuses, which would let a guesser close in.
func (q Quiz) Prepare(_ context.Context, play *step.Play) error {
	var correct int64
	for i, question := range q.Questions {
		if play.Field(questionField(i)) == strconv.Itoa(question.Answer) {
			correct++
		}
	}
	if correct < q.needed() {
		return fault.Of(fault.WrongAnswer)
	}
	play.Decide(func(*ledger.Turn) error {
		play.SetFact("correct", correct)
		return nil
	})
	return nil
}

// Asks has an entry for each question.
func (q Quiz) Asks() []step.Ask {
	asks := make([]step.Ask, len(q.Questions))
	for i, question := range q.Questions {
		asks[i] = step.Ask{Field: questionField(i), Label: i18n.Verbatim(question.Text), Sample: strconv.Itoa(question.Answer)}
		for j, option := range question.Options {
			asks[i].Options = append(asks[i].Options, field.Option{Value: strconv.Itoa(j + 1), Label: option})
		}
	}
	return asks
}

// Phrase says how many answers must be right.
func (q Quiz) Phrase(lang i18n.Lang) string {
	if q.needed() == 0 {
		return lang.T("step.quiz.phrase.any", "count", len(q.Questions))
	}
	return lang.T("step.quiz.phrase", "count", len(q.Questions), "needed", q.needed())
}

// Rule is empty when any answers will do.
func (q Quiz) Rule(lang i18n.Lang) string {
	if q.needed() == 0 {
		return ""
	}
	return lang.T("step.quiz.rule", "count", len(q.Questions), "needed", q.needed())
}
