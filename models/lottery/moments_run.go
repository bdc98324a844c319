package lottery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"gorm.io/gorm"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/step"
)

const (
	// MomentKind is the kind of the operation that gives a lucky moment's prize. Its result is a step.Result.
	MomentKind = "luckyWin"
	// jitter is how far, as a share of the setting "every", a moment may come early or late.
	jitter = 0.2
	// pruneSpan bounds one deletion of old entries.
	pruneSpan = time.Minute
)

// latestAccount holds when the latest moment to be drawn is due. Of two nodes that draw the next, one finds it moved.
func latestAccount(c *campaign.Campaign, key string) ledger.Account {
	return step.BookOf(c).Shared("lucky", key, "latest")
}

func winsAccount(c *campaign.Campaign, key string) ledger.Account {
	return step.BookOf(c).Shared("lucky", key, "wins")
}

func luckFrom(seed Seed) *rand.Rand { return rand.New(rand.NewPCG(seed.next(), seed.next())) }

// winningPlay is for giving a prize, whose rewards may have luck of their own.
func winningPlay(c *campaign.Campaign, key string, winner identity.Participant, now time.Time, seed Seed) *step.Play {
	play := step.NewPlay(c, key, winner, now)
	if seed != nil { // steps take a play that has Random for a rehearsal's, and change nothing outside
		play.Random = luckFrom(seed)
	}
	return play
}

// RunDue gives each series' winner their prize once it is due, and then draws the next. Until then no award
// exists, so nothing can show it. Moments that passed while it did not run are not made up for.
// Any number of nodes may run it at once.
func (s *Moments) RunDue(ctx context.Context) error {
	var active []seriesRow
	now := s.on.Now().UnixMilli()
	err := s.on.Store.Read(ctx).Where(`from_milli <= ? AND (due_milli BETWEEN 1 AND ? OR due_milli = 0 AND EXISTS
		(SELECT 1 FROM lucky_entries e WHERE e.campaign_id = lucky_series.campaign_id AND e.series = lucky_series.series))`, now, now).
		Order("campaign_id, series").Find(&active).Error
	for _, row := range active {
		if failed := s.run(ctx, row); failed != nil && !fault.Is(failed, fault.NotFound) { // removed meanwhile
			err = errors.Join(err, fmt.Errorf("lucky moments %s of campaign %d: %w", row.Series, row.CampaignID, failed))
		}
	}
	return err
}

// Next is when RunDue may next have work in the campaign, and the zero time for never. It lets a virtual clock skip the rest.
func (s *Moments) Next(ctx context.Context, c *campaign.Campaign) (next time.Time, err error) {
	parts, err := s.List(ctx, c)
	for _, part := range parts {
		at, err := s.next(ctx, c, part)
		if err != nil {
			return next, err
		}
		if next.IsZero() || !at.IsZero() && at.Before(next) {
			next = at
		}
	}
	return next, err
}

func (s *Moments) next(ctx context.Context, c *campaign.Campaign, part campaign.Part[MomentSettings]) (time.Time, error) {
	var row seriesRow
	if err := s.on.Store.Read(ctx).Where(ofSeries, c.ID, part.Key).Take(&row).Error; err != nil || row.DueMilli != 0 {
		return time.UnixMilli(row.DueMilli), err
	}
	if left, err := s.remaining(ctx, c, part); err != nil || left == 0 {
		return time.Time{}, err
	}
	// Once the series has begun, RunDue has already passed over the entries before now.
	since := s.on.Now()
	if from := time.UnixMilli(row.FromMilli); since.Before(from) {
		since = from.Add(-part.Settings.Within.Value())
	}
	var first []int64
	if err := mayWin(s.on.Store.Read(ctx), c, part, since).Order("at_milli").Limit(1).Pluck("at_milli", &first).Error; err != nil || len(first) == 0 {
		return time.Time{}, err
	}
	return time.UnixMilli(max(first[0], row.FromMilli)), nil
}

func (s *Moments) run(ctx context.Context, row seriesRow) error {
	c, err := s.on.Campaigns.ByID(ctx, row.CampaignID)
	if err != nil {
		return err
	}
	part, err := s.Get(ctx, c, row.Series)
	if err != nil {
		return err
	}
	if row.DueMilli != 0 && c.Status == campaign.Live {
		err = s.award(ctx, c, part, row)
		if merged, met := errors.AsType[ledger.MergedError](err); met {
			row.Participant, row.Guest = merged.Heir, false
			err = s.award(ctx, c, part, row)
		}
	}
	if err == nil && c.Status == campaign.Live {
		err = s.drawNext(ctx, c, part)
	}
	return errors.Join(err, s.prune(ctx, c, part))
}

func (s *Moments) remaining(ctx context.Context, c *campaign.Campaign, part campaign.Part[MomentSettings]) (left int64, err error) {
	prizes, err := s.on.Pools.Get(ctx, c, part.Settings.Pool)
	if err != nil {
		return 0, err
	}
	counts, err := s.on.Pools.Counts(ctx, c, prizes)
	for _, count := range counts {
		left += count.Remaining
	}
	return left, err
}

// drawNext gives every recent participant the same chance, however often they played.
func (s *Moments) drawNext(ctx context.Context, c *campaign.Campaign, part campaign.Part[MomentSettings]) error {
	now, every := s.on.Now(), part.Settings.Every.Value()
	_, until := part.Settings.span(c)
	if left, err := s.remaining(ctx, c, part); err != nil || left == 0 || !now.Before(until) {
		return err
	}
	latest, luck := latestAccount(c, part.Key), luckFrom(s.Seed)
	var lastMilli int64
	var winner entryRow
	err := s.on.Store.Snapshot(ctx, func(tx *gorm.DB) error {
		var free, people int64
		states, err := ledger.Read(tx, latest)
		lastMilli = states[latest].Balance
		if err := errors.Join(err, tx.Model(&seriesRow{}).Where(ofSeries+" AND due_milli = 0", c.ID, part.Key).Count(&free).Error); err != nil || free == 0 {
			return err
		}
		if err := inRunning(tx, c, part, now).Distinct("holder").Count(&people).Error; err != nil || people == 0 {
			return err
		}
		var holders []string
		if err := inRunning(tx, c, part, now).Group("holder").Order("holder").Offset(int(luck.Int64N(people))).Limit(1).Pluck("holder", &holders).Error; err != nil {
			return err
		}
		return tx.Where(ofSeries+" AND holder IN ?", c.ID, part.Key, holders).Take(&winner).Error
	})
	// Counting from the last moment keeps the time that it took to notice it from adding up.
	from := time.UnixMilli(lastMilli)
	if now.Sub(from) > every/2 {
		from = now
	}
	due := from.Add(time.Duration(float64(every) * (1 + jitter*(2*luck.Float64()-1))))
	if err != nil || winner.Participant == "" || due.After(until) {
		return err
	}
	_, err = s.on.Ledger.Do(ledger.Op{
		Book: step.BookOf(c), Kind: "luckyDraw", Target: part.Key, At: now, Accounts: []ledger.Account{latest},
		Decide: func(turn *ledger.Turn) ([]byte, error) {
			if turn.Balance(latest) != lastMilli {
				return nil, fault.Of(fault.Conflict)
			}
			turn.Exec("UPDATE lucky_series SET due_milli = ?, participant = ?, guest = ? WHERE "+ofSeries, due.UnixMilli(), winner.Participant, winner.Guest, c.ID, part.Key)
			return nil, turn.Move(latest, due.UnixMilli()-lastMilli)
		},
	})
	if fault.Is(err, fault.Conflict) {
		return nil
	}
	return err
}

// award tries the prizes in an order drawn by their odds, so a moment is empty only when none can be given.
func (s *Moments) award(ctx context.Context, c *campaign.Campaign, part campaign.Part[MomentSettings], row seriesRow) (err error) {
	prizes, err := s.on.Pools.Get(ctx, c, part.Settings.Pool)
	if err != nil {
		return err
	}
	play := winningPlay(c, part.Key, identity.Participant{ID: row.Participant, Guest: row.Guest}, s.on.Now(), s.Seed)
	var outcome ledger.Outcome
	defer func() { play.End(err == nil && !outcome.Replayed) }()
	order := byOdds(prizes.Prizes, luckFrom(s.Seed))
	awards := make([]func(*ledger.Turn) (ledger.ID, error), len(order))
	for i, prize := range order {
		if awards[i], err = pool.Give(ctx, play, prize); err != nil {
			return err
		}
	}
	wins := winsAccount(c, part.Key)
	play.Key = strconv.FormatInt(row.DueMilli, 10)
	play.Lock(wins)
	play.Decide(func(turn *ledger.Turn) error {
		turn.Exec("UPDATE lucky_series SET due_milli = 0, participant = '' WHERE "+ofSeries+" AND due_milli = ?", c.ID, part.Key, row.DueMilli)
		for i, award := range awards {
			if id, err := award(turn); err == nil {
				turn.Insert(winsTable, c.ID, part.Key, row.DueMilli, play.Holder, row.Participant, row.Guest, int64(id), prizes.Key, order[i].Key)
				return turn.Move(wins, 1)
			} else if !fault.CodeOf(err).IsRefusal() {
				return err
			}
		}
		return nil
	})
	outcome, err = s.on.Ledger.Do(play.Op(MomentKind, 0))
	return err
}

// byOdds races the prizes, each with a random time whose rate is its odds. One with no odds comes last.
func byOdds(prizes []*pool.Prize, luck *rand.Rand) []*pool.Prize {
	times := make(map[*pool.Prize]float64, len(prizes))
	for _, prize := range prizes {
		if times[prize] = math.Inf(1); prize.Odds > 0 {
			times[prize] = luck.ExpFloat64() / prize.Odds
		}
	}
	return slices.SortedStableFunc(slices.Values(prizes), func(a, b *pool.Prize) int { return cmp.Compare(times[a], times[b]) })
}

// prune deletes entries that are no longer recent, a span at a time so that it never holds the store for long.
func (s *Moments) prune(ctx context.Context, c *campaign.Campaign, part campaign.Part[MomentSettings]) error {
	cutoff := s.on.Now().Add(-part.Settings.Within.Value()).UnixMilli()
	for {
		var oldest []int64
		err := s.on.Store.Read(ctx).Model(&entryRow{}).Where(ofSeries+" AND at_milli < ?", c.ID, part.Key, cutoff).Order("at_milli").Limit(1).Pluck("at_milli", &oldest).Error
		if err != nil || len(oldest) == 0 {
			return err
		}
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
			return tx.Where(ofSeries+" AND at_milli < ?", c.ID, part.Key, min(cutoff, oldest[0]+pruneSpan.Milliseconds())).Delete(&entryRow{}).Error
		})
		if err != nil {
			return err
		}
	}
}
