package risk

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
	"waggle/models/webhook"
)

// CheckType is the type of the message that asks the host's risk service.
const CheckType = "risk.check"

// Rule is a test, and what follows when it fires. Each test reads only some of the other settings. Its JSON is a stored format.
type Rule struct {
	Test      string         `json:"test" field:"required,options=velocity|list|accountsPerDevice|accountAge|expression|host,default=velocity"`
	Action    Outcome        `json:"action" field:"options=block|miss|hold|allow,default=block"`
	By        string         `json:"by,omitempty" field:"options=participant|device|address,default=participant"`
	Values    string         `json:"values,omitempty" field:"long,max=200000" doc:"For a list: one on each line."`
	Limit     int            `json:"limit,omitempty" field:"max=1000000"`
	Within    field.Duration `json:"within,omitempty"`
	Condition string         `json:"condition,omitempty" field:"expression"`
	Endpoint  string         `json:"endpoint,omitempty" field:"ref=endpoint,open"`
	Millis    int64          `json:"millis,omitempty" field:"min=10,max=5000,default=500"`
	OnFailure string         `json:"onFailure,omitempty" field:"options=open|closed,default=open"`
}

// Needs are the settings that the rule's test reads.
func (r Rule) Needs() []string {
	return map[string][]string{
		"list": {"by", "values"}, "velocity": {"by", "limit", "within"}, "accountsPerDevice": {"limit", "within"},
		"accountAge": {"within"}, "expression": {"condition"}, "host": {"endpoint", "millis", "onFailure"},
	}[r.Test]
}

// Phrase says when the rule fires.
func (r Rule) Phrase(lang i18n.Lang) string {
	return lang.T("risk.rule."+r.Test, "by", i18n.M("risk.by."+cmp.Or(r.By, "participant")), "limit", r.Limit,
		"within", lang.Duration(r.Within.Value()), "condition", r.Condition, "endpoint", r.Endpoint)
}

type rule struct {
	Rule
	listed    map[string]bool
	networks  []netip.Prefix
	condition *step.Expression
}

func (s *Scenes) compile(rules []Rule, written *doc.Node) (all []rule, err error) {
	for i, each := range rules {
		built, node, given := rule{Rule: each}, written.Elements()[i], doc.From(each)
		missing := slices.IndexFunc(each.Needs(), func(key string) bool { return given.Get(key) == nil })
		var failed error
		switch {
		case missing >= 0:
			failed = node.FaultAt(each.Needs()[missing], "field.error.required")
		case each.Test == "expression":
			built.condition, failed = s.names.Condition(node.Get("condition"))
		case each.Test == "list":
			failed = built.readList(node)
		}
		all, err = append(all, built), errors.Join(err, failed)
	}
	return all, err
}

func (r *rule) readList(node *doc.Node) error {
	r.listed = map[string]bool{}
	for line := range strings.Lines(r.Values) {
		value := strings.TrimSpace(line)
		if network, isOne := networkOf(value); r.By == "address" && isOne {
			r.networks = append(r.networks, network)
		} else if r.By == "address" && value != "" {
			return node.FaultAt("values", "risk.error.address", "text", value)
		}
		r.listed[value] = true
	}
	return nil
}

func networkOf(text string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen()), true
	}
	network, err := netip.ParsePrefix(text)
	return network, err == nil
}

func (s *Scenes) profileOf(ctx context.Context, play *step.Play) (identity.Profile, error) {
	profile, err := s.on.Profiles.Get(ctx, play.Campaign.WorkspaceID, play.Participant)
	if fault.Is(err, fault.NotFound) {
		err = nil
	}
	return profile, err
}

func (s *Scenes) addVariables() {
	add := func(name string, sample any, of func(context.Context, *step.Play) (any, error)) {
		s.names.AddVariables(step.Variable{Name: name, Sample: sample, Bind: func(ctx context.Context, play *step.Play) (step.Reader, error) {
			value, err := of(ctx, play)
			return func(*ledger.Turn) any { return value }, err
		}})
	}
	add("address", "", func(_ context.Context, play *step.Play) (any, error) { return play.Origin.Address, nil })
	add("device", "", func(ctx context.Context, play *step.Play) (any, error) { return s.subject(ctx, play, "device") })
	add("groups", []string{}, func(ctx context.Context, play *step.Play) (any, error) {
		profile, err := s.profileOf(ctx, play)
		return []string(profile.Groups), err
	})
}

// subject is empty where it is not known, and no rule fires on that.
func (s *Scenes) subject(ctx context.Context, play *step.Play, by string) (string, error) {
	switch {
	case by == "address":
		return play.Origin.Address, nil
	case by == "participant":
		return play.Participant.ID, nil
	case play.Origin.Device != "":
		return play.Origin.Device, nil
	}
	profile, err := s.profileOf(ctx, play)
	return profile.DeviceID, err
}

// fires counts the play where the rule counts anything. Remark is the host's own word, or says that it gave none.
func (s *Scenes) fires(ctx context.Context, scene *compiled, r *rule, play *step.Play) (fired bool, remark string, err error) {
	switch r.Test {
	case "accountAge":
		profile, err := s.profileOf(ctx, play)
		return profile.RegisteredAt == nil || profile.RegisteredAt.After(play.Now.Add(-r.Within.Value())), "", err
	case "expression":
		bound, err := r.condition.Bind(ctx, play)
		if err == nil {
			fired, _ = bound.Bool(nil)
		}
		return fired, "", err
	case "host":
		return s.askHost(ctx, scene, r, play)
	}
	subject, err := s.subject(ctx, play, map[bool]string{true: "device", false: r.By}[r.Test == "accountsPerDevice"])
	if subject == "" {
		return false, "", err
	}
	if r.Test == "list" {
		own, _ := networkOf(subject)
		return r.listed[subject] || slices.ContainsFunc(r.networks, own.Overlaps), "", nil
	}
	key := "risk/" + campaign.Digest(fmt.Sprintln(scene.WorkspaceID, scene.Slug, r.Test, r.Action, r.By, r.Limit, r.Within, subject))
	if r.Test == "velocity" {
		_, within := s.on.Hot.Limiter.Allow(ctx, key, r.Limit, r.Within.Value())
		return !within, "", nil
	}
	return !s.seat(ctx, key, play.Holder, r), "", nil
}

// seat keeps a device's first accounts welcome. Later ones are not kept, so a farm cannot grow the set.
func (s *Scenes) seat(ctx context.Context, key, holder string, r *rule) bool {
	seated := func() map[string]int64 {
		accounts := s.on.Hot.Counters.Read(ctx, []string{key})[0]
		maps.DeleteFunc(accounts, func(_ string, seats int64) bool { return seats <= 0 })
		return accounts
	}
	if accounts := seated(); accounts[holder] > 0 || len(accounts) >= r.Limit {
		return accounts[holder] > 0
	}
	s.on.Hot.Counters.Add(ctx, key, map[string]int64{holder: 1}, r.Within.Value())
	fits := len(seated()) <= r.Limit // others may have seen the same room
	if !fits {
		s.on.Hot.Counters.Add(ctx, key, map[string]int64{holder: -1}, r.Within.Value())
	}
	return fits
}

// NoVerdict is the remark of a host that failed.
const NoVerdict = "no_verdict"

func (s *Scenes) askHost(ctx context.Context, scene *compiled, r *rule, play *step.Play) (fired bool, remark string, err error) {
	data := map[string]any{
		"scene": scene.Slug, "campaign": play.Campaign.Slug, "task": play.Task, "participant": play.Participant.ID, "guest": play.Participant.Guest,
		"device": play.Origin.Device, "address": play.Origin.Address,
	}
	verdict, err := s.on.Webhooks.Ask(ctx, webhook.Question{
		Workspace: scene.WorkspaceID, Endpoint: r.Endpoint, ID: "chk_" + rand.Text(), Type: CheckType, At: play.Now, Data: data, Limit: time.Duration(r.Millis) * time.Millisecond,
	})
	if fault.Is(err, fault.Overloaded) {
		return r.OnFailure == "closed", NoVerdict, nil
	}
	return !verdict.Pass, verdict.Message, err
}
