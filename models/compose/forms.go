package compose

import (
	"cmp"
	"strings"
	"sync"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/task"
)

// headForm is a task's own settings, with its trigger taken apart so that it can be picked.
type headForm struct {
	Name        string `json:"name" field:"max=120"`
	Description string `json:"description" field:"max=300"`
	StartedBy   string `json:"startedBy" field:"options=participant|event|task,default=participant"`
	Event       string `json:"event" field:"max=64,default=order.paid"`
}

// ruleForm is a request rule, with its rule taken apart in the same way.
type ruleForm struct {
	Field   string   `json:"field" field:"required,max=64"`
	Check   string   `json:"check" field:"required,options=required|integer|in|regex|min|max"`
	Choices []string `json:"choices" field:"required"`
	Pattern string   `json:"pattern" field:"required,max=2000"`
	Bound   int64    `json:"bound" field:"required,default=1"`
	Method  string   `json:"method" field:"options=post|get,default=post"`
	Message string   `json:"message" field:"max=500"`
}

var (
	headSchema = sync.OnceValue(func() field.Schema { return field.For[headForm]("task").Schema })
	ruleSchema = sync.OnceValue(func() field.Schema { return field.For[ruleForm]("task.request").Schema })
)

func headCard(root *doc.Node) Card {
	values := doc.NewMap().Set("name", root.Get("name").Clone()).Set("description", root.Get("description").Clone())
	switch trigger := root.Get("trigger").Scalar(); trigger {
	case "":
	case task.ByTask:
		values.Set("startedBy", doc.Text("task"))
	default:
		values.Set("startedBy", doc.Text("event")).Set("event", doc.Text(trigger))
	}
	return Card{Settings: headSchema(), Values: doc.NewMap().Set(SettingsKey, values)}
}

// headAsWritten turns a posted headForm into the keys of the YAML.
func headAsWritten(posted *doc.Node) *doc.Node {
	triggers := map[string]string{"task": task.ByTask, "event": cmp.Or(posted.Get("event").Scalar(), "order.paid")}
	return cmp.Or(posted.Clone(), doc.NewMap()).Set("trigger", doc.Text(triggers[posted.Get("startedBy").Scalar()]))
}

// argumentOf is the field of ruleForm that holds what follows the check's name.
func argumentOf(check string) string {
	return cmp.Or(map[string]string{"in": "choices", "regex": "pattern", "min": "bound", "max": "bound"}[check], "check")
}

func ruleCard(entry *doc.Node, index int) Card {
	values := doc.NewMap()
	if entry.Kind == doc.Map {
		values = entry.Without("rule").Clone()
	}
	check, argument, _ := strings.Cut(entry.Get("rule").Scalar(), ":")
	check, argument = strings.ToLower(strings.TrimSpace(check)), strings.TrimSpace(argument)
	if values.Set(argumentOf(check), doc.Text(argument)).Set("check", doc.Text(check)); check == "in" {
		choices := doc.NewList()
		for choice := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(argument, "["), "]"), ",") {
			choices.Append(doc.Text(strings.Trim(strings.TrimSpace(choice), `"'`)))
		}
		values.Set("choices", choices)
	}
	return Card{
		ID: doc.Index(string(Request), index), Lane: Request, Index: index,
		Settings: ruleSchema(), Values: doc.NewMap().Set(SettingsKey, values), paths: []string{entry.Path()},
	}
}

// ruleAsWritten turns a posted ruleForm into the keys of the YAML.
func ruleAsWritten(posted *doc.Node) *doc.Node {
	rule := posted.Get("check").Scalar()
	switch argument := posted.Get(argumentOf(rule)); argumentOf(rule) {
	case "check":
	case "choices":
		var choices []string
		for _, choice := range argument.Elements() {
			choices = append(choices, choice.Scalar())
		}
		rule += ":[" + strings.Join(choices, ",") + "]"
	default:
		rule += ":" + argument.Scalar()
	}
	return cmp.Or(posted.Clone(), doc.NewMap()).Set("rule", doc.Text(rule))
}
