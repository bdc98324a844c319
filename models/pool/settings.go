package pool

import (
	"cmp"
	"errors"
	"slices"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/step"
)

// Settings are a pool's keys in the campaign file and its form.
type Settings struct {
	Name       string  `json:"name,omitempty" field:"max=120"`
	Release    string  `json:"release" field:"options=even|now,default=even,section=release"`
	Hours      []Slot  `json:"hours,omitempty" field:"max=48,section=release"`
	MissWeight float64 `json:"missWeight,omitempty" field:"section=odds"`
	Fallback   string  `json:"fallback,omitempty" field:"ref=prize,section=odds"`
	// After GuaranteeAfter misses in a row, a participant's next draw wins GuaranteePrize.
	GuaranteeAfter int64           `json:"guaranteeAfter,omitempty" field:"max=10000,section=odds"`
	GuaranteePrize string          `json:"guaranteePrize,omitempty" field:"ref=prize,section=odds"`
	Prizes         []PrizeSettings `json:"prizes" field:"required,max=100"`
}

// Slot is a part of each day in which units are released. One that ends before it starts runs past midnight.
type Slot struct {
	From field.Clock `json:"from" field:"required"`
	To   field.Clock `json:"to" field:"required"`
	// Weight is the pace of release, beside the other slots'.
	Weight int64 `json:"weight" field:"min=1,max=1000,default=1"`
}

// PrizeSettings are one prize's keys.
type PrizeSettings struct {
	Key     string   `json:"key" field:"required,slug"`
	Name    string   `json:"name,omitempty" field:"max=120"`
	Image   string   `json:"image,omitempty" field:"image"`
	Stock   int64    `json:"stock" field:"required"`
	Weight  *float64 `json:"weight,omitempty"`
	Percent *float64 `json:"percent,omitempty" field:"max=100"`
	// PerPerson of 0 sets no cap.
	PerPerson   int64          `json:"perPerson,omitempty"`
	Physical    bool           `json:"physical,omitempty"`
	ClaimWithin field.Duration `json:"claimWithin,omitempty"`
	Unclaimed   string         `json:"unclaimed,omitempty" field:"options=restock|forfeit,default=restock"`
	// UnlockAfter is how many draws a participant must have made before they can win the prize.
	UnlockAfter int64       `json:"unlockAfter,omitempty" field:"max=10000"`
	Cost        field.Money `json:"cost,omitempty"`
	// Reward is a list of steps, as under a task's key of that name.
	Reward *doc.Node `json:"reward,omitempty" field:"hidden"`
}

// Label is the prize's name, or its key when it has none.
func (p PrizeSettings) Label() string { return cmp.Or(p.Name, p.Key) }

// IsInstant reports whether the prize is its rewards, which are given with the win and need no claim.
func (p PrizeSettings) IsInstant() bool { return len(step.Entries(p.Reward)) > 0 }

// SettingsSchema describes Settings. Its fallback names one of the pool's own prizes, as the kind "prize".
func SettingsSchema() field.Typed[Settings] { return field.For[Settings]("pool") }

// roundingSlack lets 33.3 + 33.3 + 33.4 count as 100.
const roundingSlack = 1e-9

// ReadSettings converts and checks a pool.
func ReadSettings(node *doc.Node) (Settings, error) {
	settings, err := SettingsSchema().Read(node, field.Scope{})
	if err != nil {
		return settings, err
	}
	var faults []error
	percents := 0.0
	for i := range settings.Prizes {
		prize, at := &settings.Prizes[i], node.Get("prizes").Elements()[i]
		if prize.ClaimWithin == "" {
			prize.Unclaimed = ""
		}
		if settings.indexOf(prize.Key) < i {
			faults = append(faults, at.FaultAt("key", "pool.error.keyTwice", "prize", prize.Key))
		}
		if prize.IsInstant() && (prize.Physical || prize.ClaimWithin != "") {
			faults = append(faults, at.FaultAt("reward", "pool.error.instantClaim"))
		}
		if prize.Percent == nil {
			continue
		}
		if percents += *prize.Percent; prize.Weight != nil {
			faults = append(faults, at.FaultAt("percent", "pool.error.weightAndPercent"))
		} else if percents > 100+roundingSlack {
			faults = append(faults, at.FaultAt("percent", "pool.error.over100"))
		}
	}
	if settings.Fallback != "" && settings.indexOf(settings.Fallback) < 0 {
		faults = append(faults, node.FaultAt("fallback", "pool.error.fallback", "prize", settings.Fallback))
	}
	return settings, errors.Join(append(faults, settings.checkHours(node), settings.checkGuarantee(node))...)
}

func (s Settings) checkGuarantee(node *doc.Node) error {
	switch {
	case s.GuaranteePrize == "" && s.GuaranteeAfter > 0:
		return node.FaultAt("guaranteePrize", "field.error.required")
	case s.GuaranteePrize == "":
		return nil
	case s.GuaranteeAfter == 0:
		return node.FaultAt("guaranteeAfter", "field.error.required")
	case s.indexOf(s.GuaranteePrize) < 0:
		return node.FaultAt("guaranteePrize", "pool.error.fallback", "prize", s.GuaranteePrize)
	}
	return nil
}

func (s Settings) indexOf(key string) int {
	return slices.IndexFunc(s.Prizes, func(prize PrizeSettings) bool { return prize.Key == key })
}

func (s Settings) checkHours(node *doc.Node) error {
	if len(s.Hours) > 0 && s.Release == "now" {
		return node.FaultAt("hours", "pool.error.hoursNow")
	}
	var taken [minutesPerDay]bool
	for i, slot := range s.Hours {
		at := node.Get("hours").Elements()[i]
		stretches := slot.stretches()
		if len(stretches) == 0 {
			return at.FaultAt("to", "pool.error.emptySlot")
		}
		for _, each := range stretches {
			for minute := each.from; minute < each.to; minute++ {
				if taken[minute] {
					return at.FaultAt("from", "pool.error.overlap")
				}
				taken[minute] = true
			}
		}
	}
	return nil
}

// ImpliedWeight is the weight of a prize that has neither a weight nor a percentage.
func (s Settings) ImpliedWeight(prize PrizeSettings) float64 {
	if (prize.Key == s.Fallback || prize.Key == s.GuaranteePrize) && len(s.Prizes) > 1 {
		return 0
	}
	return 1
}

// Odds gives each prize's share of the picks, and the share that picks nothing.
// Percentages come off first, and weights divide the rest.
func (s Settings) Odds() (prizes []float64, miss float64) {
	weights := make([]float64, len(s.Prizes))
	prizes = make([]float64, len(s.Prizes))
	rest, total := 1.0, s.MissWeight
	for i, prize := range s.Prizes {
		switch {
		case prize.Percent != nil:
			prizes[i] = *prize.Percent / 100
			rest -= prizes[i]
		case prize.Weight != nil:
			weights[i] = *prize.Weight
		default:
			weights[i] = s.ImpliedWeight(prize)
		}
		total += weights[i]
	}
	if rest < roundingSlack/100 {
		return prizes, 0
	}
	if total == 0 {
		return prizes, rest
	}
	for i, weight := range weights {
		prizes[i] += rest * weight / total
	}
	return prizes, rest * s.MissWeight / total
}
