package webhook

import (
	"context"
	"encoding/json"
	"regexp"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/ledger"
	"waggle/models/step"
)

const (
	// requested is the event of "sendWebhook". Its subject is the endpoint's name, and its data a request.
	requested = "webhook.requested"
	// MaxFieldsBytes bounds the fields of a play that are passed on, as JSON.
	MaxFieldsBytes = 16 << 10
)

// request is a message that a task asks for. Its JSON is a stored format.
type request struct {
	Type string                     `json:"type"`
	Data map[string]json.RawMessage `json:"data"`
}

var messageType = regexp.MustCompile(`^\w+(\.\w+)*$`)

// Kinds are the steps that name an endpoint.
func (s *Webhooks) Kinds() []step.Kind { return []step.Kind{s.callHostKind(), s.sendKind()} }

type send struct {
	Endpoint string `json:"endpoint" field:"required,ref=endpoint,open"`
	Type     string `json:"type" field:"max=64,default=task.completed"`
	offline  bool
}

func (s *Webhooks) sendKind() step.Kind {
	return step.Define(step.Kind{Name: "sendWebhook", Stage: step.AfterCommand, Icon: "link", Example: "sendWebhook: host"},
		func(settings send, node *doc.Node, _ field.Scope) (step.Step, error) {
			if settings.offline = s.Offline; !messageType.MatchString(settings.Type) {
				return nil, node.FaultAt("type", "step.sendWebhook.badType")
			}
			return settings, nil
		})
}

// fieldsOf are the request's fields: the body's, and those of the query string that the body lacks.
func fieldsOf(play *step.Play) (json.RawMessage, error) {
	fields := map[string]*doc.Node{}
	for _, source := range []*doc.Node{play.Query.Without("lang"), play.Body} {
		for _, entry := range source.Entries() {
			fields[entry.Key] = entry
		}
	}
	encoded, err := json.Marshal(fields)
	if len(encoded) > MaxFieldsBytes {
		return nil, fault.New(fault.TooLarge, "webhook.error.fieldsTooLarge", "limit", MaxFieldsBytes>>10)
	}
	return encoded, err
}

func (s send) Prepare(_ context.Context, play *step.Play) error {
	fields, err := fieldsOf(play)
	if err != nil || s.offline {
		return err
	}
	play.Decide(func(turn *ledger.Turn) error {
		data := map[string]any{"task": play.Task, "request": fields}
		granted, facts := play.SoFar()
		if data["rewards"] = granted; len(facts) > 0 {
			data["facts"] = facts
		}
		return Send(turn, play, s.Endpoint, s.Type, data)
	})
	return nil
}

// Send has a message delivered to one endpoint, with retries, if the play commits.
func Send(turn *ledger.Turn, play *step.Play, endpoint, messageType string, data map[string]any) error {
	encoded, err := json.Marshal(map[string]any{"type": messageType, "data": data})
	play.Emit(turn, ledger.Event{Name: requested, Subject: endpoint, Data: encoded})
	return err
}

func (s send) Phrase(lang i18n.Lang) string {
	return lang.T("step.sendWebhook.phrase", "endpoint", s.Endpoint)
}

func (s send) Doubt(tx *gorm.DB, c *campaign.Campaign) (i18n.Text, error) {
	return Doubt(tx, c, s.Endpoint, i18n.M("step.sendWebhook.unreachable", "endpoint", s.Endpoint))
}

// Doubt gives the warning unless the endpoint exists and is on.
func Doubt(tx *gorm.DB, c *campaign.Campaign, name string, warning i18n.Text) (i18n.Text, error) {
	endpoint, err := find(tx, c.WorkspaceID, name)
	if fault.Is(err, fault.NotFound) || endpoint.Off != "" {
		return warning, nil
	}
	return i18n.Text{}, err
}
