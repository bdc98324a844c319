package supplier

import (
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"gorm.io/gorm"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/identity"
)

// The two ways in which a request finds its customizers.
const (
	Pool     = "pool"
	Dispatch = "dispatch"
)

// Rule routes the requests that meet all of its conditions.
type Rule struct {
	Theme       string      `json:"theme" field:"options=any|personal|corporate,default=any"`
	Route       string      `json:"route" field:"options=pool|dispatch,default=dispatch"`
	Destination string      `json:"destination,omitempty" field:"max=80" doc:"A place or a region."`
	MinBudget   field.Money `json:"minBudget,omitempty" doc:"For the whole party."`
	MaxBudget   field.Money `json:"maxBudget,omitempty"`
}

// Policy is a workspace's rules for trip requests. A cap of 0 is none.
type Policy struct {
	Rules        []Rule         `json:"rules,omitempty" field:"max=100,section=routing" doc:"The first that fits decides. With none, a request goes to the pool."`
	DispatchTo   int64          `json:"dispatchTo" field:"min=1,max=10,default=3,section=routing"`
	GrabWithin   field.Duration `json:"grabWithin" field:"default=10m,section=routing"`
	AcceptWithin field.Duration `json:"acceptWithin" field:"default=15m,section=routing"`

	Tier1Delay   int64 `json:"tier1Delay" field:"max=86400,section=tiers" doc:"In seconds."`
	Tier2Delay   int64 `json:"tier2Delay" field:"max=86400,default=30,section=tiers"`
	Tier3Delay   int64 `json:"tier3Delay" field:"max=86400,default=120,section=tiers"`
	NewTier      int64 `json:"newTier" field:"min=1,max=3,default=2,section=tiers" doc:"Of the people whom a supplier's manager invites."`
	EarlyPercent int64 `json:"earlyPercent" field:"max=100,default=10,section=tiers" doc:"The share of requests that small suppliers see with tier 1."`

	DailyCap    int64          `json:"dailyCap" field:"section=caps"`
	OpenCap     int64          `json:"openCap" field:"section=caps"`
	SupplierCap int64          `json:"supplierCap" field:"section=caps"`
	Attempts    int64          `json:"attempts" field:"min=1,max=1000000,default=300,section=caps" doc:"Grabs that one customizer may try in a minute."`
	CoolDown    field.Duration `json:"coolDown" field:"default=1h,section=caps"`
	RiskScene   string         `json:"riskScene,omitempty" field:"ref=scene,open,section=caps" doc:"The risk scene that grabs must pass."`

	ContactWithin field.Duration `json:"contactWithin" field:"default=30m,section=after"`
	PlanWithin    field.Duration `json:"planWithin" field:"default=24h,section=after"`
	PayURL        string         `json:"payUrl,omitempty" field:"url,section=after" doc:"The host's checkout. It gets the request's id as the query parameter trip."`
}

// PolicySchema describes Policy.
var PolicySchema = sync.OnceValue(func() field.Typed[Policy] { return field.For[Policy]("policy") })

// DefaultPolicy has personal requests grabbed, and corporate ones dispatched.
func DefaultPolicy() Policy {
	policy := PolicySchema().Defaults()
	policy.Rules = []Rule{{Theme: "corporate", Route: Dispatch}}
	return policy
}

// Delays are those of the tiers, in order.
func (p Policy) Delays() [Tiers]time.Duration {
	return [Tiers]time.Duration{time.Duration(p.Tier1Delay) * time.Second, time.Duration(p.Tier2Delay) * time.Second, time.Duration(p.Tier3Delay) * time.Second}
}

// Route chooses between Pool and Dispatch. A budget of 0 is one that was not given, and meets no rule about budgets.
func (d *Directory) Route(theme, destination string, budget field.Money) string {
	spot := d.Atlas.Locate(destination)
	for _, rule := range d.Policy.Rules {
		within := rule.Destination == "" || slices.ContainsFunc(spot, func(each ring) bool { return each.key == d.Atlas.keyOf(rule.Destination) })
		affords := budget >= rule.MinBudget && (rule.MaxBudget == 0 || budget > 0 && budget <= rule.MaxBudget)
		if within && affords && (rule.Theme == "any" || rule.Theme == theme) {
			return rule.Route
		}
	}
	return Pool
}

// SavePolicy replaces the policy. Requests and seats keep the times that they have been given.
func (s *Suppliers) SavePolicy(ctx context.Context, actor identity.Actor, input *doc.Node) error {
	policy, err := PolicySchema().Read(input, field.Scope{})
	if err != nil {
		return err
	}
	if input.Get("rules") == nil {
		policy.Rules = DefaultPolicy().Rules
	}
	for i, rule := range policy.Rules {
		if rule.MaxBudget > 0 && rule.MaxBudget < rule.MinBudget {
			err = errors.Join(err, input.Get("rules").Elements()[i].FaultAt("maxBudget", "policy.error.budgets"))
		}
	}
	if policy.Tier2Delay < policy.Tier1Delay {
		err = errors.Join(err, input.FaultAt("tier2Delay", "policy.error.delays"))
	}
	if policy.Tier3Delay < policy.Tier2Delay {
		err = errors.Join(err, input.FaultAt("tier3Delay", "policy.error.delays"))
	}
	if err != nil {
		return err
	}
	return s.edit(ctx, actor, func(tx *gorm.DB, row network) error {
		before := row.Policy
		if before == nil {
			before = new(DefaultPolicy())
		}
		row.Policy = &policy
		return errors.Join(tx.Select("policy").Updates(&row).Error, actor.Record(tx, "trips.policyChanged", "", before, policy))
	})
}
