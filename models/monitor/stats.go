package monitor

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/axiomhq/hyperloglog"

	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/pool"
)

// averagedSeconds smooths PerSecond.
const averagedSeconds = 3

// Activity is what has happened at one task, or at all of a campaign's.
type Activity struct {
	Plays int64 `json:"plays" doc:"Committed plays, misses included."`
	Wins  int64 `json:"wins" doc:"Plays that gave a prize."`
	// Participants is an estimate above a few thousand.
	Participants int64     `json:"participants" doc:"Distinct people who played, to within about 1%."`
	Refused      int64     `json:"refused"`
	Refusals     []Refusal `json:"refusals" doc:"The commonest first."`
	PerSecond    float64   `json:"perSecond" doc:"Attempts a second just now, refused ones included."`
	Rates        []int64   `json:"rates" doc:"Attempts in each of the last 60 seconds, oldest first."`
}

// Refusal counts the plays that were turned away for one reason. The string "refusal.<code>" names it.
type Refusal struct {
	Code  fault.Code `json:"code"`
	Count int64      `json:"count"`
}

// TaskStats is one task's Activity.
type TaskStats struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	Activity
}

// PoolStats is where one pool's units are.
type PoolStats struct {
	Key    string       `json:"key"`
	Name   string       `json:"name"`
	Prizes []pool.Count `json:"prizes"`
}

// Stats is a campaign across all nodes. Prizes are exact, and the rest is about a second behind.
type Stats struct {
	Activity
	// RatesUntil is the last second in Rates.
	RatesUntil time.Time   `json:"ratesUntil"`
	Tasks      []TaskStats `json:"tasks"`
	Pools      []PoolStats `json:"pools"`
}

// Stats reads a campaign's numbers. Its cost does not grow with the number of plays.
func (m *Monitor) Stats(ctx context.Context, c *campaign.Campaign) (Stats, error) {
	// The current second and the one before it are still being counted.
	stats := Stats{Activity: newActivity(), RatesUntil: time.Unix(time.Now().Unix()-2, 0).In(c.Zone()), Tasks: []TaskStats{}, Pools: []PoolStats{}}
	tasks, err := m.tasks.List(ctx, c)
	if err != nil {
		return stats, err
	}
	for _, each := range tasks {
		stats.Tasks = append(stats.Tasks, TaskStats{each.Key, each.Label(), newActivity()})
	}
	m.readRates(ctx, c, &stats)
	if err := m.readTallies(ctx, c, &stats); err != nil {
		return stats, err
	}
	if err := m.readCrowds(ctx, c, &stats); err != nil {
		return stats, err
	}
	pools, err := m.pools.List(ctx, c)
	if err != nil {
		return stats, err
	}
	for _, each := range pools {
		counts, err := m.pools.Counts(ctx, c, each)
		if err != nil {
			return stats, err
		}
		stats.Pools = append(stats.Pools, PoolStats{each.Key, each.Label(), counts})
	}
	return stats, nil
}

func newActivity() Activity {
	return Activity{Refusals: []Refusal{}, Rates: make([]int64, RateSeconds)}
}

// counting gives the activities that a task's numbers belong to. A deleted task still counts for the campaign.
func (s *Stats) counting(task string) []*Activity {
	if at := slices.IndexFunc(s.Tasks, func(each TaskStats) bool { return each.Key == task }); at >= 0 {
		return []*Activity{&s.Activity, &s.Tasks[at].Activity}
	}
	return []*Activity{&s.Activity}
}

func (m *Monitor) readRates(ctx context.Context, c *campaign.Campaign, stats *Stats) {
	keys := make([]string, RateSeconds)
	for i := range keys {
		keys[i] = second{c.ID, stats.RatesUntil.Unix() - RateSeconds + 1 + int64(i)}.key()
	}
	for i, byTask := range m.counters.Read(ctx, keys) {
		for task, count := range byTask {
			for _, activity := range stats.counting(task) {
				if activity.Rates[i] += count; i >= RateSeconds-averagedSeconds {
					activity.PerSecond += float64(count) / averagedSeconds
				}
			}
		}
	}
}

func (m *Monitor) readTallies(ctx context.Context, c *campaign.Campaign, stats *Stats) error {
	var tallies []tally
	err := m.store.Read(ctx).Where("campaign_id = ?", c.ID).Find(&tallies).Error
	for _, each := range tallies {
		for _, activity := range stats.counting(each.Key.Task) {
			activity.add(each.Key.Name, each.Total)
		}
	}
	return err
}

func (a *Activity) add(name string, total int64) {
	switch name {
	case playsTally:
		a.Plays += total
	case winsTally:
		a.Wins += total
	default:
		a.Refused += total
		at := slices.IndexFunc(a.Refusals, func(each Refusal) bool { return string(each.Code) == name })
		if at < 0 {
			at, a.Refusals = len(a.Refusals), append(a.Refusals, Refusal{Code: fault.Code(name)})
		}
		a.Refusals[at].Count += total
		slices.SortFunc(a.Refusals, func(x, y Refusal) int { return cmp.Or(cmp.Compare(y.Count, x.Count), cmp.Compare(x.Code, y.Code)) })
	}
}

func (m *Monitor) readCrowds(ctx context.Context, c *campaign.Campaign, stats *Stats) error {
	var crowds []crowd
	if err := m.store.Read(ctx).Where("campaign_id = ?", c.ID).Find(&crowds).Error; err != nil {
		return err
	}
	everyone := hyperloglog.New14()
	for _, each := range crowds {
		sketch, err := each.open()
		if err == nil {
			err = everyone.Merge(sketch)
		}
		if err != nil {
			return err
		}
		for _, activity := range stats.counting(each.Task) {
			activity.Participants = min(int64(sketch.Estimate()), activity.Plays)
		}
	}
	stats.Participants = min(int64(everyone.Estimate()), stats.Plays)
	return nil
}

// Won gives, by prize key, how many units had been won by each of the moments, which rise.
// Wins are kept by the minute, and count from its start.
func (m *Monitor) Won(ctx context.Context, c *campaign.Campaign, from *pool.Pool, moments []time.Time) (map[string][]int64, error) {
	won := map[string][]int64{}
	for _, prize := range from.Prizes {
		won[prize.Key] = make([]int64, len(moments))
	}
	rows, err := m.store.Read(ctx).Model(&winMinute{}).Select("prize, minute, total").Where("campaign_id = ? AND pool = ?", c.ID, from.Key).Rows()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var prize string
		var minute, total int64
		if err := rows.Scan(&prize, &minute, &total); err != nil {
			return nil, err
		}
		if at, _ := slices.BinarySearchFunc(moments, time.Unix(minute*60, 0), time.Time.Compare); at < len(won[prize]) {
			won[prize][at] += total
		}
	}
	for _, series := range won {
		for i := 1; i < len(series); i++ {
			series[i] += series[i-1]
		}
	}
	return won, rows.Err()
}
