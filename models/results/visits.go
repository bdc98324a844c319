package results

import (
	"context"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/models/experiment"
)

const (
	flushInterval = 500 * time.Millisecond
	// maxWaiting bounds a node's memory while the store is away. Past it, views and clicks go uncounted.
	maxWaiting = 100_000
	// actsPerWrite keeps a backlog from holding the embedded store's one writer for long.
	actsPerWrite = 1000
)

// Spot is a block on a page.
type Spot struct {
	Page  string `json:"page"`
	Block string `json:"block"`
	Kind  string `json:"kind,omitempty"`
}

// Visit is a view of a page, or a click on one of its blocks. Its strings are kept.
type Visit struct {
	Campaign int64
	// Holder is empty for nobody, and Browser is the experiment.Unit's.
	Holder, Browser string
	// Channel is a ChannelKey, or empty.
	Channel string
	// Spot is zero for a view.
	Spot Spot
	// First is set on the browser's first view in the campaign, and on its first click.
	First bool
	At    time.Time
}

// pending is what waits for the next Flush. Visits that differ only in their moment are one entry.
type pending struct {
	visits    map[visitKey]*waitingVisit
	exposures []experiment.Exposure
}

type visitKey struct {
	Visit
	slot int64
}

type waitingVisit struct{ count, firsts, atMilli int64 }

// Note counts a visit, in memory.
func (s *Results) Note(v Visit) {
	more := waitingVisit{count: 1, atMilli: v.At.UnixMilli()}
	if v.First {
		more.firsts = 1
	}
	if v.First, v.At = false, (time.Time{}); v.Spot == (Spot{}) || v.Holder != "" {
		v.Browser = ""
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.waiting.addVisit(visitKey{v, slotOf(more.atMilli)}, more)
}

// NoteExposures keeps them in memory, for a page that has just shown its arms.
func (s *Results) NoteExposures(exposures ...*experiment.Exposure) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, each := range exposures {
		s.waiting.addExposure(*each)
	}
}

func (p *pending) addVisit(key visitKey, more waitingVisit) {
	if p.visits == nil {
		p.visits = map[visitKey]*waitingVisit{}
	}
	if known := p.visits[key]; known != nil {
		*known = waitingVisit{known.count + more.count, known.firsts + more.firsts, max(known.atMilli, more.atMilli)}
	} else if len(p.visits) < maxWaiting {
		p.visits[key] = &more
	}
}

func (p *pending) addExposure(x experiment.Exposure) {
	if len(p.exposures) < maxWaiting {
		p.exposures = append(p.exposures, x)
	}
}

// Run stores what is noted, until ctx ends, and then once more.
func (s *Results) Run(ctx context.Context) {
	ticker := time.NewTicker(flushInterval)
	defer ticker.Stop()
	for ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
		patient, cancel := context.WithTimeout(context.WithoutCancel(ctx), 10*time.Second)
		if err := s.Flush(patient); err != nil {
			s.log.Warn("counts of views are held back", "error", err)
		}
		cancel()
	}
}

// Flush stores what waits on this node. What it could not store waits on.
func (s *Results) Flush(ctx context.Context) (err error) {
	s.mu.Lock()
	taken := s.waiting
	s.waiting = pending{}
	s.mu.Unlock()

	// Exposures go first, since a click counts only for someone who is in an arm.
	for len(taken.exposures) > 0 && err == nil {
		some := taken.exposures[:min(len(taken.exposures), actsPerWrite)]
		if err = s.store.Write(ctx, func(tx *gorm.DB) error { return experiment.Record(tx, experiment.News{Exposures: some}) }); err == nil {
			taken.exposures = taken.exposures[len(some):]
		}
	}
	for some := range slices.Chunk(slices.Collect(maps.Keys(taken.visits)), actsPerWrite) {
		if err == nil {
			err = s.store.Write(ctx, func(tx *gorm.DB) error { return s.countVisits(tx, some, taken.visits) })
		}
		for i := 0; i < len(some) && err == nil; i++ {
			delete(taken.visits, some[i])
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, each := range taken.exposures {
		s.waiting.addExposure(each)
	}
	for key, each := range taken.visits {
		s.waiting.addVisit(key, *each)
	}
	return err
}

func (s *Results) countVisits(tx *gorm.DB, keys []visitKey, visits map[visitKey]*waitingVisit) error {
	holders := make([]string, len(keys))
	for i, key := range keys {
		holders[i] = key.Holder
	}
	return s.count(tx, holders, func(t *tally) (err error) {
		for i := 0; i < len(keys) && err == nil; i++ {
			key, seen := keys[i], visits[keys[i]]
			a := act{campaign: key.Campaign, atMilli: seen.atMilli, holder: key.Holder, channel: key.Channel, spot: key.Spot}
			if key.Spot == (Spot{}) {
				a.counts.Views, a.counts.Visitors = seen.count, seen.firsts
			} else {
				a.counts.Clicks, a.counts.Clickers = seen.count, seen.firsts
			}
			if key.Browser != "" {
				t.news.Outcomes = append(t.news.Outcomes, experiment.Outcome{Campaign: a.campaign, Holder: key.Browser, Browser: key.Browser, AtMilli: a.atMilli, Deeds: a.counts.Deeds})
			}
			err = t.note(a)
		}
		return err
	})
}
