package experiment

import (
	"context"
	"math"
	"slices"
	"time"

	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// Report is how an experiment stands.
type Report struct {
	Key      string    `json:"key"`
	Name     string    `json:"name"`
	Settings Settings  `json:"settings"`
	Began    time.Time `json:"began,omitzero" doc:"The first exposure."`
	Exposed  int64     `json:"exposed"`
	// Arms has the baseline first, and the holdout last unless it is the baseline.
	Arms []ArmReport `json:"arms"`

	SplitP      float64 `json:"splitP" doc:"The chi-square test of the arms' sizes against their weights."`
	Verdict     Verdict `json:"verdict" doc:"On the goal: uneven, tooEarly, undecided, winner, baselineWins or noGain."`
	Best        string  `json:"best" doc:"The key of the winner, or else of the baseline."`
	Explanation string  `json:"explanation" doc:"The verdict in plain words, in the language of Accept-Language."`
	SampleSize  int64   `json:"sampleSize" doc:"About how many people it needs to find the lift worth finding four times in five. 0 when that cannot be told yet."`
	DaysLeft    int64   `json:"daysLeft,omitempty" doc:"Until then, at the pace so far."`
	// OverHoldout is set when the holdout is not the baseline.
	OverHoldout map[Measure]Comparison `json:"overHoldout,omitempty" doc:"All arms together against the holdout, by measure."`
}

// ArmReport is one arm's people.
type ArmReport struct {
	Key      string               `json:"key"`
	Name     string               `json:"name"`
	Share    float64              `json:"share" doc:"Of the people, as planned."`
	Exposed  int64                `json:"exposed"`
	Cost     int64                `json:"cost"`
	Measures map[Measure]Measured `json:"measures" doc:"By click, play, win, claim, order and revenue."`
}

// Measured is one measure in one arm.
type Measured struct {
	Converted int64       `json:"converted"`
	Mean      float64     `json:"mean" doc:"The rate, or the revenue for each person."`
	Against   *Comparison `json:"against,omitempty" doc:"Against the baseline."`
}

type armTotals struct {
	Arm                                                   string
	Exposed, Clicked, Played, Won, Claimed, Ordered, Cost int64
	FirstMilli                                            int64
	Revenue, Squares                                      float64
}

// The square is of a float, which cannot overflow.
const armSums = `arm, COUNT(*) AS exposed, SUM(clicks > 0) AS clicked, SUM(plays > 0) AS played, SUM(wins > 0) AS won, SUM(claims > 0) AS claimed,
	SUM(orders > 0) AS ordered, SUM(cost) AS cost, MIN(exposed_milli) AS first_milli, SUM(revenue * 1e0) AS revenue, SUM(revenue * 1e0 * revenue) AS squares`

func (t armTotals) sample(measure Measure) Sample {
	if measure == Revenue {
		return Sample{t.Exposed, t.Ordered, t.Revenue, t.Squares}
	}
	return Rate(t.Exposed, map[Measure]int64{Click: t.Clicked, Play: t.Played, Win: t.Won, Claim: t.Claimed, Order: t.Ordered}[measure])
}

// Report analyses an experiment, with its words in lang.
func (s *Experiments) Report(ctx context.Context, c *campaign.Campaign, e Experiment, lang i18n.Lang, now time.Time) (Report, error) {
	var totals []armTotals
	if err := (run{CampaignID: c.ID, Experiment: e.Key}).members(s.store.Read(ctx)).Select(armSums).Group("arm").Scan(&totals).Error; err != nil {
		return Report{}, err
	}
	r, byArm, keys := Report{Key: e.Key, Name: e.Label, Settings: e.Settings}, map[string]armTotals{}, e.Settings.Keys()
	for _, each := range totals {
		byArm[each.Arm], r.Exposed = each, r.Exposed+each.Exposed
		if first := time.UnixMilli(each.FirstMilli).In(c.Zone()); r.Began.IsZero() || first.Before(r.Began) {
			r.Began = first
		}
	}
	if e.Settings.Baseline() == Holdout {
		slices.Reverse(keys)
	}
	for _, key := range keys {
		r.Arms = append(r.Arms, ArmReport{key, e.Settings.ArmName(lang, key), e.Settings.Share(key), byArm[key].Exposed, byArm[key].Cost, map[Measure]Measured{}})
	}
	for _, measure := range Measures() {
		r.measure(measure, byArm, lang)
	}
	if elapsed := now.Sub(r.Began); e.Settings.Status == Running && r.Exposed >= leastExposed && r.Exposed < r.SampleSize {
		r.DaysLeft = int64(math.Ceil(elapsed.Hours() / 24 * float64(r.SampleSize-r.Exposed) / float64(r.Exposed)))
	}
	return r, nil
}

func (r *Report) measure(measure Measure, byArm map[string]armTotals, lang i18n.Lang) {
	all := make([]Group, len(r.Arms))
	for i, arm := range r.Arms {
		all[i] = Group{arm.Name, arm.Share, byArm[arm.Key].sample(measure)}
		arm.Measures[measure] = Measured{Converted: all[i].Converted, Mean: all[i].Mean()}
	}
	compared := max(len(r.Settings.Arms), 2)
	test, groups, aside := Test{r.Settings.Lift / 100, len(all) - 1}, all[:compared], all[compared:]
	analysis := test.analyze(groups, aside)
	treated := groups[0].Sample
	for i := 1; i < compared; i++ {
		r.Arms[i].Measures[measure] = Measured{groups[i].Converted, groups[i].Mean(), &analysis.Arms[i].Comparison}
		treated = treated.Plus(groups[i].Sample)
	}
	for _, heldOut := range aside {
		if r.OverHoldout == nil {
			r.OverHoldout = map[Measure]Comparison{}
		}
		r.OverHoldout[measure] = test.Compare(heldOut.Sample, treated)
	}
	if measure != r.Settings.Goal {
		return
	}
	r.SplitP, r.Verdict, r.Best, r.Explanation, r.SampleSize = analysis.SplitP, analysis.Verdict, r.Arms[analysis.Best].Key, analysis.Explain(lang), analysis.SampleSize
	if r.SampleSize == 0 && measure != Revenue {
		const many = 1_000_000
		r.SampleSize = test.sizeFor(Rate(many, int64(r.Settings.Expected/100*many)), groups, all)
	}
}
