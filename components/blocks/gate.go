package blocks

import (
	"iter"
	"slices"
	"strings"
	"time"

	"waggle/internal/i18n"
	"waggle/models/experiment"
)

// Audiences says whether the visitor is in the audience with the key.
func Audiences() Source[bool] { return Source[bool]{Name: "audience"} }

// Arms is what the visitor gets of the experiment with the key.
func Arms() Source[experiment.Assignment] {
	return Source[experiment.Assignment]{Name: "arm", Sample: func(stage *Stage, key string, _ time.Time) experiment.Assignment {
		return experiment.Assignment{Arm: stage.UsualArms[key]}
	}}
}

// gate keeps a block for some visitors. The page is the same for everyone, so the block is sent to
// all of them, hidden, and the answer with the live parts says which to show.
type gate struct {
	audience string
	// excludes turns the audience around.
	excludes        bool
	experiment, arm string
}

func (g gate) isSet() bool { return g.audience != "" || g.experiment != "" }

func (g gate) needs() (needs []Need) {
	if g.audience != "" {
		needs = append(needs, Audiences().Need(g.audience))
	}
	if g.experiment != "" {
		needs = append(needs, Arms().Need(g.experiment))
	}
	return needs
}

func (g gate) admits(visit *Visit) bool {
	return g.audience == "" || Audiences().In(visit, g.audience) != g.excludes
}

func (g gate) isOpen(visit *Visit) bool {
	return g.admits(visit) && (g.experiment == "" || Arms().In(visit, g.experiment).Arm == g.arm)
}

// open visits the blocks that one visitor is shown.
func (s *Sheet) open(visit *Visit) iter.Seq[*Placed] {
	return s.root.where(func(at *Placed) bool { return at.isDrawn() && at.gate.isOpen(visit) })
}

// Opened has the ids of the blocks that are only for some, and that this visitor is shown.
func (s *Sheet) Opened(visit *Visit) (ids []string) {
	for each := range s.open(visit) {
		if each.gate.isSet() {
			ids = append(ids, each.ID)
		}
	}
	return ids
}

// Exposures are the new ones of a visit. Someone is exposed where any arm has a block for them, be it theirs or not,
// or the arms would not hold the same sort of people.
func (s *Sheet) Exposures(visit *Visit) (exposures []*experiment.Exposure) {
	for _, parent := range append(slices.Collect(s.open(visit)), s.root) {
		for _, each := range parent.inside {
			if each.gate.experiment == "" || !each.isDrawn() || !each.gate.admits(visit) {
				continue
			}
			if met := Arms().In(visit, each.gate.experiment).Exposure; met != nil && !slices.Contains(exposures, met) {
				exposures = append(exposures, met)
			}
		}
	}
	return exposures
}

// gateWords say in the builder whom a block is for.
func (at *Placed) gateWords(lang i18n.Lang) string {
	var words []string
	if name := at.Stage.Refs.Label("audience", at.gate.audience); at.gate.excludes {
		words = append(words, lang.T("block.gate.notFor", "audience", name))
	} else if name != "" {
		words = append(words, lang.T("block.gate.for", "audience", name))
	}
	if at.common.Arm != "" {
		words = append(words, at.Stage.Refs.Label(experiment.ArmRef, at.common.Arm))
	}
	return strings.Join(words, " · ")
}

// Pretend puts the visitor of a preview in an audience and in an arm. Either may be empty.
func (v *Visit) Pretend(audience, arm string) {
	v.data[Audiences().Need(audience)] = true
	key, arm := experiment.SplitRef(arm)
	v.data[Arms().Need(key)] = experiment.Assignment{Arm: arm}
}
