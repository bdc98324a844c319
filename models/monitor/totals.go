package monitor

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/axiomhq/hyperloglog"
	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/ledger"
	"waggle/models/pool"
	"waggle/models/task"
)

// The tallies that are not a refusal's code.
const (
	playsTally = ".plays"
	winsTally  = ".wins"
)

// tallyKey names a sum. Its fields are exported for GORM.
type tallyKey struct {
	CampaignID int64
	Task, Name string
}

type tally struct {
	Key   tallyKey `gorm:"embedded"`
	Total int64
}

func (tally) TableName() string { return "tallies" }

// crowd is a sketch of who has played a task. It counts millions in 16 KB, to within about 1%.
type crowd struct {
	CampaignID int64  `gorm:"primaryKey;autoIncrement:false"`
	Task       string `gorm:"primaryKey"`
	Sketch     []byte
}

type minuteKey struct {
	CampaignID  int64
	Pool, Prize string
	Minute      int64
}

type winMinute struct {
	Key   minuteKey `gorm:"embedded"`
	Total int64
}

func (winMinute) TableName() string { return "win_minutes" }

// KeepTotals subscribes to the events that the totals come from.
func KeepTotals(events *ledger.Events) {
	events.Subscribe("totals", ledger.Named(pool.AwardIssued, task.Played), count)
}

func count(tx *gorm.DB, events []ledger.Event) error {
	tallies, minutes, players := map[tallyKey]int64{}, map[minuteKey]int64{}, map[tallyKey][]string{}
	// A play's own event follows those of its awards.
	var winning ledger.ID
	for _, event := range events {
		switch event.Name {
		case pool.AwardIssued:
			poolKey, rest, _ := strings.Cut(event.Subject, "/")
			prize, _, _ := strings.Cut(rest, "/")
			minutes[minuteKey{event.Campaign, poolKey, prize, event.AtMilli / 60_000}]++
			winning = event.Op
		case task.Played:
			key := tallyKey{event.Campaign, event.Subject, playsTally}
			if tallies[key]++; event.Holder != "" {
				players[key] = append(players[key], event.Holder)
			}
			if event.Op == winning {
				tallies[tallyKey{event.Campaign, event.Subject, winsTally}]++
			}
		}
	}
	for key, holders := range players {
		if err := addPlayers(tx, key, holders); err != nil {
			return err
		}
	}
	var rows []winMinute
	for key, total := range minutes {
		rows = append(rows, winMinute{key, total})
	}
	if err := db.AddTotals(tx, rows, "campaign_id", "pool", "prize", "minute"); err != nil {
		return err
	}
	return addTallies(tx, tallies)
}

// addTallies writes in one order, so that nodes do not deadlock.
func addTallies(tx *gorm.DB, totals map[tallyKey]int64) error {
	var rows []tally
	for _, key := range slices.SortedFunc(maps.Keys(totals), func(a, b tallyKey) int {
		return cmp.Or(cmp.Compare(a.CampaignID, b.CampaignID), cmp.Compare(a.Task, b.Task), cmp.Compare(a.Name, b.Name))
	}) {
		rows = append(rows, tally{key, totals[key]})
	}
	return db.AddTotals(tx, rows, "campaign_id", "task", "name")
}

// addPlayers needs no lock: the subscriber's cursor lets one node write at a time.
func addPlayers(tx *gorm.DB, key tallyKey, holders []string) error {
	stored := crowd{CampaignID: key.CampaignID, Task: key.Task}
	if err := tx.Where("campaign_id = ? AND task = ?", key.CampaignID, key.Task).Find(&stored).Error; err != nil {
		return err
	}
	sketch, err := stored.open()
	if err != nil {
		return err
	}
	for _, holder := range holders {
		sketch.Insert([]byte(holder))
	}
	if stored.Sketch, err = sketch.MarshalBinary(); err != nil {
		return err
	}
	return db.Put(tx, &stored)
}

func (c crowd) open() (*hyperloglog.Sketch, error) {
	sketch := hyperloglog.New14()
	if len(c.Sketch) == 0 {
		return sketch, nil
	}
	return sketch, sketch.UnmarshalBinary(c.Sketch)
}

// Plays gives how often each of a campaign's tasks has been played, by key.
func Plays(tx *gorm.DB, campaign int64) (map[string]int64, error) {
	var tallies []tally
	err := tx.Where("campaign_id = ? AND name = ?", campaign, playsTally).Find(&tallies).Error
	plays := map[string]int64{}
	for _, each := range tallies {
		plays[each.Key.Task] = each.Total
	}
	return plays, err
}
