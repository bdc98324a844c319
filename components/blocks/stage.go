package blocks

import (
	"cmp"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/task"
	"waggle/static"
)

// Mode says whom a page is drawn for.
type Mode string

// Only in Public are plays real.
const (
	Public  Mode = "public"
	Preview Mode = "preview"
	// Editing is the builder's canvas. It has sample data in place of live parts, and notices in place of broken blocks.
	Editing Mode = "editing"
)

// Stage is the campaign as its pages show it to everyone.
type Stage struct {
	Mode     Mode
	Campaign *campaign.Campaign
	Refs     field.Refs
	Tasks    map[string]Task
	Pools    map[string]Pool
	// Links has the address of each page that can be opened in this mode.
	Links map[string]string
}

// Task is a task as visitors meet it.
type Task struct {
	Rules map[i18n.Lang][]string
	// Pool is the key of the pool that the task draws from, or empty.
	Pool string
}

// Pool is a prize pool as visitors meet it.
type Pool struct {
	Prizes []Prize
	// MissOdds is the share of draws that pick no prize.
	MissOdds float64
}

// Prize is one prize. Odds is the share of draws that pick it.
type Prize struct {
	Key, Name, Image string
	Stock            int64
	Odds             float64
	Physical         bool
	// Fallback marks the prize that is given when the one picked is not available.
	Fallback bool
}

func (p Prize) picture() string { return cmp.Or(p.Image, static.URL("img/blocks/gift.svg")) }

// PoolOf is the pool that a task draws from, and empty when there is none.
func (s *Stage) PoolOf(taskKey string) Pool { return s.Pools[s.Tasks[taskKey].Pool] }

// dangling reports the first reference in settings that leads nowhere.
func (s *Stage) dangling(schema field.Schema, settings *doc.Node) i18n.Text {
	for _, f := range schema {
		if f.Type != field.TypeRef {
			continue
		}
		switch value, kind := settings.Get(f.Key).Scalar(), i18n.M("field.ref."+f.Ref); {
		case value == "" && f.Required:
			return i18n.M("block.lacks.choice", "kind", kind)
		case value != "" && !slices.ContainsFunc(s.Refs[f.Ref], func(option field.Option) bool { return option.Value == value }):
			return i18n.M("field.error.ref", "kind", kind, "text", value)
		}
	}
	return i18n.Text{}
}

// Needs names what a Visit must hold for some blocks' live parts.
type Needs struct {
	// Plays are the tasks that visitors may play from the page.
	Plays           []string
	Awards, Winners bool
}

// Visit is one visitor's look at a page, at one moment.
type Visit struct {
	Now time.Time
	// MustSignIn is set for nobody, where guests cannot play. SignIn leads to the host's login, if there is one.
	MustSignIn bool
	SignIn     string
	// Standings has one entry for each task that the page plays.
	Standings map[string]task.Standing
	// SoldOut is true of each of those tasks whose pool has nothing left to win.
	SoldOut map[string]bool
	Awards  []Award
	Winners []Winner
}

// Winner is someone else's win.
type Winner struct {
	// Nickname is shown masked. Tag tells apart those who have none.
	Nickname, Tag string
	Prize         Prize
	At            time.Time
}

// AwardStatus is how far an award has come. The string "visit.award.<status>" names it.
type AwardStatus string

// The statuses of an award.
const (
	Issued    AwardStatus = "issued"
	Claimed   AwardStatus = "claimed"
	Fulfilled AwardStatus = "fulfilled"
	Expired   AwardStatus = "expired"
)

// Award is one of the visitor's own wins.
type Award struct {
	ID     string
	Prize  Prize
	Status AwardStatus
	// ClaimBy is zero when there is no deadline.
	At, ClaimBy time.Time
	Tracking    string
}

// SampleVisit is what staff see in place of live data: the campaign's own prizes, won by nobody real.
func (s *Stage) SampleVisit(now time.Time) *Visit {
	visit := &Visit{Now: now}
	var prizes []Prize
	for _, pool := range s.Refs["pool"] {
		prizes = append(prizes, s.Pools[pool.Value].Prizes...)
	}
	if len(prizes) == 0 {
		return visit
	}
	for i, tag := range []string{"7K2", "Q94", "3XD", "M58", "H16", "9TB"} {
		visit.Winners = append(visit.Winners, Winner{Tag: tag, Prize: prizes[i%len(prizes)], At: now.Add(-time.Duration(i*i) * time.Minute)})
	}
	visit.Awards = []Award{{ID: prizes[0].Key, Prize: prizes[0], Status: Claimed, At: now}}
	return visit
}
