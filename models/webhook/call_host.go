package webhook

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

// CheckType is the type of callHost's message.
const CheckType = "play.check"

type callHost struct {
	Endpoint string `json:"endpoint" field:"required,ref=endpoint,open"`
	Seconds  int64  `json:"seconds" field:"min=1,max=10,default=3"`
	webhooks *Webhooks
}

func (s *Webhooks) callHostKind() step.Kind {
	return step.Define(step.Kind{Name: "callHost", Stage: step.Command, Icon: "globe", Once: true, Example: "callHost: host"},
		func(settings callHost, _ *doc.Node, _ field.Scope) (step.Step, error) {
			settings.webhooks = s
			return settings, nil
		})
}

// Prepare leaves even a failure to the ledger, where a key's first answer outranks it.
func (c callHost) Prepare(ctx context.Context, play *step.Play) error {
	fields, err := fieldsOf(play)
	if err != nil || play.Trial || c.webhooks.Offline {
		return err
	}
	if refusal := c.ask(ctx, play, fields); refusal != nil {
		play.Decide(func(*ledger.Turn) error { return refusal })
	}
	return nil
}

func (c callHost) ask(ctx context.Context, play *step.Play, fields json.RawMessage) error {
	data := map[string]any{"campaign": play.Campaign.Slug, "task": play.Task, "request": fields}
	if play.Holder != "" {
		data["participant"], data["guest"] = play.Participant.ID, play.Participant.Guest
	}
	verdict, err := c.webhooks.Ask(ctx, Question{play.Campaign.WorkspaceID, c.Endpoint, checkID(play, fields), CheckType, play.Now, data, time.Duration(c.Seconds) * time.Second})
	switch {
	case err != nil || verdict.Pass:
		return err
	case verdict.Message == "":
		return fault.Ineligible("support.why.host")
	}
	return &fault.Error{Code: fault.NotEligible, Message: i18n.Verbatim(verdict.Message)}
}

// checkID is the same for every retry of a play, so the host can tell them for one.
func checkID(play *step.Play, fields json.RawMessage) string {
	if play.Key == "" {
		return "chk_" + rand.Text()
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%d %q %q %q %t %s", play.Campaign.ID, play.Task, play.Holder, play.Key, play.IsTapped(), fields))
	return fmt.Sprintf("chk_%x", digest[:16])
}

func (c callHost) Phrase(lang i18n.Lang) string {
	return lang.T("step.callHost.phrase", "endpoint", c.Endpoint)
}

func (c callHost) Doubt(tx *gorm.DB, in *campaign.Campaign) (i18n.Text, error) {
	return Doubt(tx, in, c.Endpoint, i18n.M("step.callHost.unreachable", "endpoint", c.Endpoint))
}
