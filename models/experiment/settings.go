package experiment

import (
	"slices"
	"strconv"
	"strings"

	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// Status is whether an experiment divides people. The string "experiment.status.<status>" names it.
type Status string

// Before and after it runs, everyone gets one arm.
const (
	Draft   Status = "draft"
	Running Status = "running"
	Stopped Status = "stopped"
)

// Measure is something that people do after their exposure. The string "experiment.goal.<measure>" names it.
type Measure string

// All but Revenue are rates: the share of people who did it at least once.
const (
	Click   Measure = "click"
	Play    Measure = "play"
	Win     Measure = "win"
	Claim   Measure = "claim"
	Order   Measure = "order"
	Revenue Measure = "revenue"
)

// Measures lists them all.
func Measures() []Measure { return []Measure{Click, Play, Win, Claim, Order, Revenue} }

const (
	// Holdout stands in place of an arm's key for those who get no arm's blocks, rewards or pushes.
	Holdout = "holdout"
	// ArmRef is the kind of reference that names an arm, as "<experiment>/<arm>".
	ArmRef = "arm"
)

// Settings are one experiment's keys in a campaign. Shares are in percent.
type Settings struct {
	Name    string  `json:"name,omitempty" field:"max=60"`
	Goal    Measure `json:"goal" field:"options=click|play|win|claim|order|revenue,default=play"`
	Arms    []Arm   `json:"arms" field:"required,min=1,max=8" doc:"Their keys are a, b, c and so on. The first is the control."`
	Holdout float64 `json:"holdout,omitempty" field:"max=90,section=people"`
	Traffic float64 `json:"traffic" field:"min=0.1,max=100,default=100,section=people"`
	Lift    float64 `json:"lift" field:"min=0.5,max=500,default=10,section=plan"`
	// Expected is the goal's rate, for an estimate of the sample size before there is data.
	Expected float64 `json:"expected,omitempty" field:"max=99,section=plan"`
	Status   Status  `json:"status" field:"options=draft|running|stopped,default=draft,hidden"`
	Keep     string  `json:"keep,omitempty" field:"hidden" doc:"The key of the arm that everyone gets once it has stopped. The default is the baseline."`
}

// Arm is one version of what is tried.
type Arm struct {
	Name   string  `json:"name" field:"required,max=60"`
	Weight float64 `json:"weight" field:"min=0.01,max=1000000,default=1"`
}

// ArmKey is the key of the arm at an index.
func ArmKey(index int) string { return string(rune('a' + index)) }

// Keys lists the arms' keys, and then Holdout if there is one.
func (s Settings) Keys() (keys []string) {
	for i := range s.Arms {
		keys = append(keys, ArmKey(i))
	}
	if s.Holdout > 0 {
		keys = append(keys, Holdout)
	}
	return keys
}

// Baseline is the key of what the arms are compared with: the first of several, or else the holdout.
func (s Settings) Baseline() string {
	if len(s.Arms) == 1 {
		return Holdout
	}
	return ArmKey(0)
}

// Usual is the key of what those get who take no part.
func (s Settings) Usual() string {
	if s.Status == Stopped && s.Keep != "" {
		return s.Keep
	}
	return s.Baseline()
}

// ArmName names the arm with one of the Keys.
func (s Settings) ArmName(lang i18n.Lang, key string) string {
	if key == Holdout {
		return lang.T("experiment.heldOut")
	}
	return s.Arms[slices.Index(s.Keys(), key)].Name
}

// Share is the part of the experiment's people that the arm with one of the Keys should get.
func (s Settings) Share(key string) float64 {
	if key == Holdout {
		return s.Holdout / 100
	}
	weights := s.weights()
	return (1 - s.Holdout/100) * weights[slices.Index(s.Keys(), key)] / sum(weights)
}

func (s Settings) weights() (weights []float64) {
	for _, each := range s.Arms {
		weights = append(weights, each.Weight)
	}
	return weights
}

// Experiment is a campaign's part.
type Experiment = campaign.Part[Settings]

// draw gives the key of a newcomer's arm, or nothing for one outside the traffic.
func draw(c *campaign.Campaign, e Experiment, holder string) string {
	salt := strconv.FormatInt(c.WorkspaceID, 10) + "/" + c.Slug + "/" + e.Key
	switch index := (Split{salt, e.Settings.Traffic / 100, e.Settings.Holdout / 100, e.Settings.weights()}).Assign(holder); index {
	case Outside:
		return ""
	case HeldOut:
		return Holdout
	default:
		return ArmKey(index)
	}
}

// SplitRef takes an ArmRef apart.
func SplitRef(ref string) (experiment, arm string) {
	experiment, arm, _ = strings.Cut(ref, "/")
	return experiment, arm
}
