package warroom

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/monitor"
)

const (
	// ReadEvery is how often the running campaigns' supplies are noted.
	ReadEvery = 10 * time.Second
	// A rate is the higher of two: a short one sees a stampede at once, and a long one sees a trickle.
	shortWindow, longWindow = time.Minute, 10 * time.Minute
	// fewestUnits keeps a lucky few wins from passing for a rate.
	fewestUnits = 5
	playsMark   = "plays/"
)

// reading is what had been used of each supply, and how often each task had been played.
type reading struct {
	CampaignID int64 `gorm:"primaryKey;autoIncrement:false"`
	AtUnix     int64 `gorm:"primaryKey;autoIncrement:false"`
	Revision   int64
	Counts     map[string]int64 `gorm:"serializer:json"`
}

func (reading) TableName() string { return "burn_readings" }

// Burn is a supply with how fast it is going.
type Burn struct {
	Supply
	PerHour int64     `json:"perHour"`
	RunsOut time.Time `json:"runsOut,omitzero" doc:"At that rate. Absent if it lasts to the campaign's end, or is gone."`
	Ends    time.Time `json:"ends" doc:"The campaign's end."`
	// Odds and WinRate are set for a prize that has been drawn for lately.
	Odds    float64 `json:"odds,omitempty" doc:"The share of draws that should pick a prize."`
	WinRate float64 `json:"winRate,omitempty" doc:"The share that won it in the last ten minutes."`
	Draws   int64   `json:"draws,omitempty" doc:"In those minutes."`

	// allDraw is false when some of the plays that count as Draws may have skipped the draw.
	allDraw bool
}

// IsGone reports whether nothing is left.
func (b Burn) IsGone() bool { return b.Used >= b.Total }

func (r *Room) read(ctx context.Context, c *campaign.Campaign) ([]Supply, reading, error) {
	supplies, err := r.supplies(ctx, c)
	now := reading{c.ID, r.Now().Unix(), c.Revision, map[string]int64{}}
	if err != nil || len(supplies) == 0 {
		return nil, now, err
	}
	for _, each := range supplies {
		now.Counts[each.id()] = each.Used
	}
	plays, err := monitor.Plays(r.Store.Read(ctx), c.ID)
	for task, count := range plays {
		now.Counts[playsMark+task] = count
	}
	return supplies, now, err
}

// Note stores a reading of every live campaign, and drops what is too old to be shown. One node runs it at a time.
func (r *Room) Note(ctx context.Context) error {
	workspaces, err := identity.AllWorkspaces(r.Store.Read(ctx))
	var readings []reading
	for _, workspace := range workspaces {
		live, unlisted := r.live(ctx, workspace.ID)
		err = errors.Join(err, unlisted)
		for _, c := range live {
			supplies, now, unread := r.read(ctx, c)
			if err = errors.Join(err, unread); unread == nil && len(supplies) > 0 {
				readings = append(readings, now)
			}
		}
	}
	return errors.Join(err, r.Store.Write(ctx, func(tx *gorm.DB) error {
		err := tx.Where("at_unix < ?", r.Now().Add(-longWindow-ReadEvery).Unix()).Delete(&reading{}).Error
		for _, each := range readings {
			err = errors.Join(err, db.Put(tx, &each))
		}
		return err
	}))
}

// Prune deletes old counts of answers, and the nodes that were lost long ago.
func (r *Room) Prune(ctx context.Context) error {
	return errors.Join(r.Answers.Prune(ctx, r.Now()), r.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Where("seen_milli < ?", r.Now().Add(-2*ListedFor).UnixMilli()).Delete(&beat{}).Error
	}))
}

// Burns lists the supplies of a workspace's live campaigns, the most urgent first.
func (r *Room) Burns(ctx context.Context, workspace int64) ([]Burn, error) {
	burns := []Burn{}
	live, err := r.live(ctx, workspace)
	for _, c := range live {
		own, unread := r.burnsOf(ctx, c)
		burns, err = append(burns, own...), errors.Join(err, unread)
	}
	slices.SortStableFunc(burns, func(a, b Burn) int {
		return cmp.Or(cmp.Compare(a.rank(), b.rank()), a.RunsOut.Compare(b.RunsOut), cmp.Compare(b.share(), a.share()))
	})
	return burns, err
}

func (b Burn) rank() int {
	return slices.Index([]bool{!b.RunsOut.IsZero(), b.IsGone() && b.PerHour > 0, b.PerHour > 0, true}, true)
}

func (b Burn) share() float64 { return float64(b.Used) / float64(b.Total) }

func (r *Room) burnsOf(ctx context.Context, c *campaign.Campaign) (burns []Burn, err error) {
	supplies, now, err := r.read(ctx, c)
	if err != nil || len(supplies) == 0 {
		return nil, err
	}
	var bases [3]reading
	for i, since := range []struct {
		window   time.Duration
		revision int64
	}{{shortWindow, 0}, {longWindow, 0}, {longWindow, c.Revision}} {
		err = errors.Join(err, r.Store.Read(ctx).Where("campaign_id = ? AND at_unix >= ? AND at_unix < ? AND revision >= ?", c.ID, r.Now().Add(-since.window).Unix(), now.AtUnix, since.revision).
			Order("at_unix").Limit(1).Find(&bases[i]).Error)
	}
	draws, skippable, unlisted := r.drawsSince(ctx, c, bases[2], now)
	for _, each := range supplies {
		burn := Burn{Supply: each, Ends: c.Ends}
		burn.project(max(now.rateSince(bases[0], each), now.rateSince(bases[1], each)), r.Now())
		if each.prize != nil && draws[each.pool.Key] > 0 {
			burn.Odds, burn.Draws, burn.allDraw = each.prize.Odds, draws[each.pool.Key], !skippable[each.pool.Key]
			burn.WinRate = float64(max(0, each.Used-bases[2].Counts[each.id()])) / float64(burn.Draws)
		}
		if each.Total > 0 {
			burns = append(burns, burn)
		}
	}
	return burns, errors.Join(err, unlisted)
}

// rateSince is for each second.
func (now reading) rateSince(base reading, of Supply) float64 {
	was, known := base.Counts[of.id()]
	if used := of.Used - was; known && used >= fewestUnits {
		return float64(used) / max(float64(now.AtUnix-base.AtUnix), ReadEvery.Seconds())
	}
	return 0
}

func (b *Burn) project(perSecond float64, now time.Time) {
	b.PerHour = int64(perSecond*3600 + 0.5)
	if perSecond == 0 || b.Paced || b.IsGone() {
		return
	}
	left := b.Total - b.Used
	seconds := float64(left) / perSecond
	if b.perDay > 0 { // today's and tomorrow's caps may be spent within moments of each other
		seconds = max(seconds, float64((left-1)/b.perDay-1)*(24*time.Hour).Seconds())
	}
	if seconds < b.Ends.Sub(now).Seconds() {
		b.RunsOut = now.Add(time.Duration(seconds * float64(time.Second))).Truncate(time.Second)
	}
}

// drawsSince counts, by pool, the draws of the plays between two readings.
func (r *Room) drawsSince(ctx context.Context, c *campaign.Campaign, base, now reading) (draws map[string]int64, skippable map[string]bool, err error) {
	if base.Counts == nil {
		return nil, nil, nil
	}
	draws, skippable = map[string]int64{}, map[string]bool{}
	tasks, err := r.Engine.Tasks.List(ctx, c)
	for _, each := range tasks {
		for _, key := range each.Pools() {
			draws[key] += now.Counts[playsMark+each.Key] - base.Counts[playsMark+each.Key]
			skippable[key] = skippable[key] || !each.AlwaysGives()
		}
	}
	return draws, skippable, err
}
