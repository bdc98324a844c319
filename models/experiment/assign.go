package experiment

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/step"
)

// Exposed is the event of a play that brings someone into an experiment. Its data is the Exposure.
const Exposed = "experiment.exposed"

// Unit is whom an arm is drawn for: a participant, a browser, or both. Its JSON is a stored format.
type Unit struct {
	// Holder is the Browser for a visitor who is nobody yet.
	Holder  string `json:"holder"`
	Browser string `json:"browser,omitempty"`
	// drawnAs is the browser for a guest, who so keeps the arm that they saw before their first play.
	drawnAs string
}

// UnitOf names a participant on a device. Either may be empty.
func UnitOf(workspace int64, who identity.Participant, device string) Unit {
	var browser string
	if device != "" {
		browser = identity.Participant{ID: "device/" + device, Guest: true}.Holder(workspace)
	}
	holder := cmp.Or(who.Holder(workspace), browser)
	if who.Guest {
		return Unit{holder, browser, cmp.Or(browser, holder)}
	}
	return Unit{holder, browser, holder}
}

// Exposure is the moment at which someone first meets their arm. Its JSON is a stored format.
type Exposure struct {
	Unit
	Campaign   int64  `json:"campaign"`
	Experiment string `json:"experiment"`
	Arm        string `json:"arm"`
	AtMilli    int64  `json:"at"`
}

// Assignment is what someone gets of one experiment.
type Assignment struct {
	Arm      string `json:"arm" doc:"The key of the arm to show: a, b and so on, or holdout for none."`
	Measured bool   `json:"measured" doc:"False outside the traffic, and while the experiment is not running."`
	// Exposure is for Expose, once they have met the arm. It is nil when there is nothing new to record.
	Exposure *Exposure `json:"-"`
}

// Assign gives each unit's arm, with one query and no write. Someone who has been exposed keeps their arm, and so
// does their browser. It is NotFound for an experiment that the campaign lacks.
func (s *Experiments) Assign(ctx context.Context, c *campaign.Campaign, key string, now time.Time, units ...Unit) ([]Assignment, error) {
	found, err := s.Parts.Get(ctx, c, key)
	if err != nil {
		return nil, err
	}
	assignments := slices.Repeat([]Assignment{{Arm: found.Settings.Usual()}}, len(units))
	if found.Settings.Status != Running {
		return assignments, nil
	}
	known, err := run{CampaignID: c.ID, Experiment: key}.roster(s.store.Read(ctx), units)
	for i, unit := range units {
		arm, isMember := known.armOf(unit)
		if arm == "" && unit.Holder != "" {
			arm = draw(c, found, unit.drawnAs)
		}
		if arm == "" {
			continue
		}
		if assignments[i] = (Assignment{Arm: arm, Measured: true}); !isMember {
			assignments[i].Exposure = &Exposure{unit, c.ID, key, arm, now.UnixMilli()}
		}
	}
	return assignments, err
}

// roster is some of a run's members.
type roster struct{ byHolder, byBrowser map[string]*member }

func (r run) roster(tx *gorm.DB, units []Unit) (roster, error) {
	known, names := roster{map[string]*member{}, map[string]*member{}}, map[string][]string{}
	for _, each := range units {
		if names["holder"] = append(names["holder"], each.Holder); each.Browser != "" {
			names["browser"] = append(names["browser"], each.Browser)
		}
	}
	for column, wanted := range names {
		for some := range slices.Chunk(wanted, namesPerQuery) {
			var found []*member
			if err := r.members(tx).Where(column+" IN ?", some).Find(&found).Error; err != nil {
				return known, err
			}
			for _, each := range found {
				known.add(each)
			}
		}
	}
	return known, nil
}

func (r roster) add(m *member) {
	r.byHolder[m.Holder] = m
	if first := r.byBrowser[m.Browser]; m.Browser != "" && (first == nil || m.ExposedMilli < first.ExposedMilli) {
		r.byBrowser[m.Browser] = m
	}
}

// armOf is empty for a newcomer. A participant is no member yet while only their browser is.
func (r roster) armOf(unit Unit) (arm string, isMember bool) {
	if own := r.byHolder[unit.Holder]; own != nil {
		return own.Arm, true
	}
	if shared := r.byBrowser[unit.Browser]; shared != nil {
		return shared.Arm, unit.Holder == unit.Browser
	}
	return "", false
}

// Report has the play carry the exposure, which so commits with it.
func (e *Exposure) Report(play *step.Play) {
	data, err := json.Marshal(e)
	play.Decide(func(turn *ledger.Turn) error {
		play.Emit(turn, ledger.Event{Name: Exposed, Subject: e.Experiment, Data: data})
		return err
	})
}

// InArm is the step.Registry's test of a step that names an arm.
func (s *Experiments) InArm(ctx context.Context, play *step.Play, ref string) (bool, error) {
	key, wanted := SplitRef(ref)
	arm, err := play.ArmIn(key, func() (string, error) {
		// The play that shows someone their reward is no effect of it, so their time starts just after.
		unit, from := UnitOf(play.Campaign.WorkspaceID, play.Participant, play.Origin.Device), play.Now.Add(time.Millisecond)
		assigned, err := s.Assign(ctx, play.Campaign, key, from, unit)
		if err != nil {
			return "", err
		}
		if assigned[0].Exposure != nil {
			assigned[0].Exposure.Report(play)
		}
		return assigned[0].Arm, nil
	})
	return arm == wanted, err
}
