package results

import (
	"cmp"
	"slices"

	"gorm.io/gorm"

	"waggle/models/experiment"
)

// tally is one transaction's changes, gathered in memory.
type tally struct {
	*Results
	tx       *gorm.DB
	people   map[string][]*person
	channels map[int64]*channelList
	counts   map[countKey]*Counts
	clicks   map[clickKey]int64
	news     experiment.News
}

type countKey struct {
	campaign, slot int64
	channel        string
}

type clickKey struct {
	countKey
	Spot
}

// act is something that happened in a campaign.
type act struct {
	campaign, atMilli int64
	// holder is empty for nobody, and channel when the act names none.
	holder, channel string
	// counts has a 1 for each stage of the Funnel that the act may be the first to reach.
	counts Counts
	spot   Spot
}

// count runs work on a tally that knows those people, and stores it. One node counts at a time,
// so whether someone is new at a stage, and whether an order is, has one answer.
func (s *Results) count(tx *gorm.DB, holders []string, work func(*tally) error) error {
	if err := upsert(tx, "result_turns", []string{"id"}, []string{"turns"}, adding, [][]any{{1, 1}}); err != nil {
		return err
	}
	t := &tally{Results: s, tx: tx, people: make(map[string][]*person, len(holders)), channels: map[int64]*channelList{}, counts: map[countKey]*Counts{}, clicks: map[clickKey]int64{}}
	if err := t.meet(holders); err != nil {
		return err
	}
	if err := work(t); err != nil {
		return err
	}
	return t.save()
}

// note counts an act under its own channel, or else under the last that its person came through.
func (t *tally) note(a act) error {
	channel, err := t.admit(a.campaign, a.channel)
	if a.holder != "" {
		who := t.person(a.holder, a.campaign, a.atMilli)
		who.touch(channel, a.atMilli)
		who.reach(&a.counts.Funnel)
		channel = who.Channel
		if a.counts.Deeds != (experiment.Deeds{}) {
			t.news.Outcomes = append(t.news.Outcomes, experiment.Outcome{Campaign: a.campaign, Holder: a.holder, AtMilli: a.atMilli, Deeds: a.counts.Deeds})
		}
	}
	key := countKey{a.campaign, slotOf(a.atMilli), cmp.Or(channel, Direct)}
	if t.add(key, a.counts); a.spot != (Spot{}) {
		t.clicks[clickKey{key, a.spot}] += a.counts.Clicks
	}
	return err
}

func (t *tally) add(key countKey, more Counts) {
	if more == (Counts{}) {
		return
	}
	if t.counts[key] == nil {
		t.counts[key] = &Counts{}
	}
	t.counts[key].add(more)
}

func (t *tally) save() error {
	var counts, clicks [][]any
	for key, each := range t.counts {
		row := []any{key.campaign, key.slot, key.channel}
		for _, value := range each.Values() {
			row = append(row, value)
		}
		counts = append(counts, row)
	}
	for key, total := range t.clicks {
		clicks = append(clicks, []any{key.campaign, key.slot, key.channel, key.Page, key.Block, key.Kind, total})
	}
	place := []string{"campaign_id", "slot", "channel"}
	// After a deadlock nothing more may run: the transaction is gone, and each statement would commit by itself.
	for _, store := range []func() error{
		func() error { return upsert(t.tx, "result_counts", place, Columns(), adding, counts) },
		func() error {
			return upsert(t.tx, "result_clicks", slices.Concat(place, []string{"page", "block", "kind"}), []string{"clicks"}, adding, clicks)
		},
		t.savePeople,
	} {
		if err := store(); err != nil {
			return err
		}
	}
	return experiment.Record(t.tx, t.news)
}
