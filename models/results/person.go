package results

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/campaign"
	"waggle/models/experiment"
	"waggle/models/identity"
)

// person is one participant in one campaign.
type person struct {
	Holder     string
	CampaignID int64
	// Channel is the last that they came through.
	Channel               string
	FirstMilli, LastMilli int64
	// Stages has a bit for each stage of the Funnel that they have reached.
	Stages int64

	changed bool
}

func (person) TableName() string { return "result_people" }

// meet loads the holders' rows in every campaign, since an order may count in any.
func (t *tally) meet(holders []string) error {
	slices.Sort(holders)
	for some := range slices.Chunk(slices.Compact(holders), keysAtOnce(t.tx)) {
		if err := t.load(some); err != nil {
			return err
		}
	}
	return nil
}

// load runs for every play, so it spares GORM's reflection.
func (t *tally) load(holders []string) error {
	keys := make([]any, len(holders))
	for i, holder := range holders {
		keys[i] = holder
	}
	text := db.Text{MySQL: db.IsMySQL(t.tx), SQL: []byte("SELECT holder, campaign_id, channel, first_milli, last_milli, stages FROM result_people WHERE holder IN ")}
	text.List(keys)
	rows, err := t.tx.Statement.ConnPool.QueryContext(t.tx.Statement.Context, string(text.SQL), text.Args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		each := &person{}
		if err := rows.Scan(&each.Holder, &each.CampaignID, &each.Channel, &each.FirstMilli, &each.LastMilli, &each.Stages); err != nil {
			return err
		}
		t.people[each.Holder] = append(t.people[each.Holder], each)
	}
	return rows.Err()
}

// person adds one who is new.
func (t *tally) person(holder string, campaign, atMilli int64) *person {
	for _, each := range t.people[holder] {
		if each.CampaignID == campaign {
			return each
		}
	}
	added := &person{Holder: holder, CampaignID: campaign, Channel: Direct, FirstMilli: atMilli, LastMilli: atMilli, changed: true}
	t.people[holder] = append(t.people[holder], added)
	return added
}

// touch keeps the last time only to within a slot, which spares a write for most plays.
func (p *person) touch(channel string, atMilli int64) {
	if channel != "" && channel != Direct && channel != p.Channel {
		p.Channel, p.changed = channel, true
	}
	if slotOf(atMilli) > slotOf(p.LastMilli) || atMilli < p.FirstMilli {
		p.FirstMilli, p.LastMilli, p.changed = min(p.FirstMilli, atMilli), max(p.LastMilli, atMilli), true
	}
}

// reach clears the stages that the person had reached before.
func (p *person) reach(funnel *Funnel) {
	for i, stage := range funnel.stages() {
		if bit := int64(1) << i; p.Stages&bit != 0 {
			*stage = 0
		} else if *stage > 0 {
			*stage, p.Stages, p.changed = 1, p.Stages|bit, true
		}
	}
}

func (p *person) isRecentAt(milli int64) bool {
	return p.FirstMilli <= milli && milli <= p.LastMilli+OrderWindow.Milliseconds()
}

// bequeath hands a guest's channels and stages to the participant whom they signed in as.
func (t *tally) bequeath(heir experiment.Heir) error {
	for _, guest := range t.people[heir.From] {
		known := t.person(heir.To, guest.CampaignID, guest.FirstMilli)
		known.touch("", guest.FirstMilli)
		known.touch(guest.Channel, guest.LastMilli)
		known.Stages, known.changed = known.Stages|guest.Stages, true
	}
	delete(t.people, heir.From)
	t.news.Heirs = append(t.news.Heirs, heir)
	return t.tx.Where("holder = ?", heir.From).Delete(&person{}).Error
}

func (t *tally) savePeople() error {
	var rows [][]any
	for _, holder := range slices.Sorted(maps.Keys(t.people)) { // neighbours share pages
		for _, each := range t.people[holder] {
			if each.changed {
				rows = append(rows, []any{each.Holder, each.CampaignID, each.Channel, each.FirstMilli, each.LastMilli, each.Stages})
			}
		}
	}
	return upsert(t.tx, person{}.TableName(), []string{"holder", "campaign_id"}, []string{"channel", "first_milli", "last_milli", "stages"}, replacing, rows)
}

// ExportPerson gives the participant's channel in each campaign and the orders that were counted, or nil.
func (s *Results) ExportPerson(ctx context.Context, workspace int64, who identity.Participant) (any, error) {
	var people []person
	var orders []order
	var slugs map[int64]string
	err := s.store.Snapshot(ctx, func(tx *gorm.DB) (err error) {
		holder := who.Holder(workspace)
		slugs, err = campaign.Slugs(tx, workspace)
		return errors.Join(err, tx.Find(&people, "holder = ?", holder).Error, tx.Find(&orders, "holder = ?", holder).Error)
	})
	if err != nil || len(people)+len(orders) == 0 {
		return nil, err
	}
	export := map[string][]map[string]any{}
	for _, each := range people {
		export["campaigns"] = append(export["campaigns"], map[string]any{
			"campaign": slugs[each.CampaignID], "channel": each.Channel, "first": time.UnixMilli(each.FirstMilli).UTC(), "last": time.UnixMilli(each.LastMilli).UTC(),
		})
	}
	for _, each := range orders {
		export["orders"] = append(export["orders"], map[string]any{"id": each.OrderID, "paid": time.UnixMilli(each.PaidMilli).UTC(), "amount": each.Kept})
	}
	return export, nil
}

// ErasePerson forgets who the participant was. The totals name nobody, and stay.
func (s *Results) ErasePerson(ctx context.Context, workspace int64, who identity.Participant) error {
	// What they did a moment ago would otherwise bring their row back.
	if err := s.CatchUp(ctx); err != nil {
		return err
	}
	holder := who.Holder(workspace)
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		return s.count(tx, nil, func(*tally) error {
			if err := tx.Where("holder = ?", holder).Delete(&person{}).Error; err != nil {
				return err
			}
			return tx.Model(&order{}).Where("holder = ?", holder).Update("holder", "").Error
		})
	})
}
