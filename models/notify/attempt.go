package notify

import (
	"strconv"
	"time"

	"waggle/internal/i18n"
)

const keptAnswerChars = 300

// Attempt is one try at a delivery. Its JSON is a stored format.
type Attempt struct {
	At time.Time `json:"at"`
	// Failure is described by the string "notice.failure.<failure>", or by the webhooks' for trouble with the network.
	Failure string `json:"failure,omitempty" doc:"Why it was not taken, in one word. Absent when it was."`
	Code    int    `json:"code,omitempty" doc:"The SMTP reply code, or WeChat's errcode."`
	Answer  string `json:"answer,omitempty" doc:"The start of what the other side said."`

	// final means that trying again cannot help.
	final bool
	// rest is how long the whole channel must wait. Such an attempt uses up no retry.
	rest time.Duration
}

// Succeeded reports whether the other side took the notice.
func (a Attempt) Succeeded() bool { return a.Failure == "" }

// Outcome says how it went, and what to do about it.
func (a Attempt) Outcome(lang i18n.Lang) string {
	words := lang.T("notice.accepted")
	if key := "notice.failure." + a.Failure; i18n.Has(key) {
		words = lang.T(key)
	} else if !a.Succeeded() {
		words = lang.T("webhook.failure." + a.Failure)
	}
	if a.Code == 0 {
		return words
	}
	return lang.T("notice.coded", "words", words, "code", strconv.Itoa(a.Code))
}

func finalFailure(failure string) *Attempt { return &Attempt{Failure: failure, final: true} }
