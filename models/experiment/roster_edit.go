package experiment

import (
	"cmp"
	"maps"
	"slices"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"
)

// rosterEdit changes some members in memory. Exposures come from pages and from plays, by different
// ways and in any order, and each person must still end up as one member.
type rosterEdit struct {
	roster
	changed map[*member]bool
	// gone are the holders that no longer name a member.
	gone []string
}

func (e *rosterEdit) expose(x Exposure) {
	if _, isMember := e.armOf(x.Unit); isMember {
		return
	}
	if unnamed := e.byHolder[x.Browser]; unnamed != nil && unnamed.Arm == x.Arm {
		e.bequeath(x.Browser, x.Holder)
		return
	}
	joined := &member{Holder: x.Holder, CampaignID: x.Campaign, Experiment: x.Experiment, Browser: x.Browser, Arm: x.Arm, ExposedMilli: x.AtMilli}
	e.add(joined)
	e.changed[joined] = true
}

func (e *rosterEdit) credit(o Outcome) {
	m := cmp.Or(e.byHolder[o.Holder], e.byBrowser[o.Browser])
	if m == nil {
		return
	}
	if o.AtMilli < m.ExposedMilli {
		if o.AtMilli < m.ExposedMilli-1 { // the play that exposed them counts only for its cost
			return
		}
		o.Deeds = Deeds{Cost: o.Cost}
	}
	m.Add(o.Deeds)
	e.changed[m] = true
}

// bequeath gives a member a new name. Someone who was in two arms under two names stays in both: which of them sign in may be an effect of the arm.
func (e *rosterEdit) bequeath(from, to string) {
	old, heir := e.byHolder[from], e.byHolder[to]
	if old == nil || heir != nil && heir.Arm != old.Arm {
		return
	}
	delete(e.byHolder, from)
	delete(e.changed, old)
	if e.gone = append(e.gone, from); heir == nil {
		old.Holder, heir = to, old
	} else {
		heir.Add(old.Deeds)
		heir.ExposedMilli = min(heir.ExposedMilli, old.ExposedMilli)
	}
	if e.byHolder[to], e.changed[heir] = heir, true; e.byBrowser[old.Browser] == old {
		e.byBrowser[old.Browser] = heir
	}
}

func (e *rosterEdit) save(tx *gorm.DB, r run) error {
	for some := range slices.Chunk(e.gone, namesPerQuery) {
		if err := r.members(tx).Where("holder IN ?", some).Delete(&member{}).Error; err != nil {
			return err
		}
	}
	if len(e.changed) == 0 {
		return nil
	}
	return tx.Clauses(clause.OnConflict{UpdateAll: true}).CreateInBatches(slices.Collect(maps.Keys(e.changed)), rowsPerInsert).Error
}
