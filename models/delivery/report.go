package delivery

import (
	"context"
	"math"

	"gorm.io/gorm"

	"waggle/internal/i18n"
	"waggle/models/experiment"
)

// Tally counts some people, and those of them who converted.
type Tally struct {
	People    int64 `json:"people"`
	Converted int64 `json:"converted"`
}

func (t *Tally) add(more Tally) {
	t.People, t.Converted = t.People+more.People, t.Converted+more.Converted
}

// Rate is 0 when there are no people.
func (t Tally) Rate() float64 { return float64(t.Converted) / float64(max(t.People, 1)) }

// Meets reports whether at least that percent converted. It counts in millionths, since 7 of 100 is not 0.07 to a float.
func (t Tally) Meets(percent float64) bool {
	return t.People > 0 && t.Converted*1_000_000 >= t.People*int64(math.Round(percent*10_000))
}

// Report is how one round went. Its JSON is a stored format, and part of the API.
type Report struct {
	Round    int      `json:"round"`
	Settings Settings `json:"settings"`
	Decision Decision `json:"decision,omitempty" doc:"passed, fellShort, widenedByHand, stoppedByHand or campaignEnded."`
	People   int64    `json:"people" doc:"The audience when the round began, less those of earlier rounds."`
	// Variants count those whose reward was Refused too, or a stricter limit would flatter its arm.
	Variants    []Tally `json:"variants" doc:"In the order of the settings."`
	Holdout     Tally   `json:"holdout"`
	Trial       Tally   `json:"trial" doc:"Those in the trial who were not held out. The threshold applies to them."`
	Refused     int64   `json:"refused" doc:"Those among the variants who were at a reward's limit, and got nothing."`
	OptedOut    int64   `json:"optedOut"`
	Unreachable int64   `json:"unreachable" doc:"Those with no address, while e-mail was the only way."`
}

// Reached adds the variants up.
func (r Report) Reached() (all Tally) {
	for _, each := range r.Variants {
		all.add(each)
	}
	return all
}

// Groups are what an experiment compares. The first is the baseline: the holdout if there is one.
func (r Report) Groups(lang i18n.Lang) (groups []experiment.Group) {
	var weights float64
	for _, each := range r.Settings.Variants {
		weights += float64(each.Weight)
	}
	held := float64(r.Settings.Holdout) / 100
	if held > 0 {
		groups = append(groups, experiment.Group{Name: lang.T("push.fate.heldOut"), Weight: held, Sample: experiment.Rate(r.Holdout.People, r.Holdout.Converted)})
	}
	for arm, each := range r.Variants {
		groups = append(groups, experiment.Group{
			Name: lang.T("push.variant", "letter", ArmName(arm)), Weight: (1 - held) * float64(r.Settings.Variants[arm].Weight) / weights, Sample: experiment.Rate(each.People, each.Converted),
		})
	}
	return groups
}

// Analysis is nil unless the round is an experiment.
func (r Report) Analysis(lang i18n.Lang) *experiment.Analysis {
	if !r.Settings.IsExperiment() {
		return nil
	}
	return new(experiment.Analyze(r.Groups(lang), experiment.UsualLift))
}

// Report is the current round's.
func (s *Pushes) Report(ctx context.Context, p *Push) (Report, error) {
	return p.report(s.on.Store.Read(ctx))
}

func (p *Push) report(tx *gorm.DB) (Report, error) {
	report := Report{Round: p.Round(), Settings: p.Settings, Decision: p.Progress.Decision, People: p.Progress.People, Variants: make([]Tally, len(p.Settings.Variants))}
	var groups []struct {
		Fate  Fate
		Arm   int
		Trial bool
		Tally
	}
	err := p.recipients(tx).Select("fate, arm, trial, COUNT(*) AS people, SUM(converted_milli <> 0) AS converted").
		Where("round = ? AND fate IN ?", p.Round(), []Fate{Sent, Refused, HeldOut, OptedOut, Unreachable}).Group("fate, arm, trial").Scan(&groups).Error
	for _, each := range groups {
		switch each.Fate {
		case OptedOut:
			report.OptedOut += each.People
		case Unreachable:
			report.Unreachable += each.People
		case HeldOut:
			report.Holdout.add(each.Tally)
		default:
			if report.Variants[each.Arm].add(each.Tally); each.Trial {
				report.Trial.add(each.Tally)
			}
			if each.Fate == Refused {
				report.Refused += each.People
			}
		}
	}
	return report, err
}
