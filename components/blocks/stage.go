package blocks

import (
	"cmp"
	"slices"
	"time"

	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	goods "waggle/models/catalog"
	"waggle/models/pricing"
	"waggle/models/sale"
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
	Cards    []Card
	// Benefits are by their BenefitKey.
	Benefits map[string]Benefit
	// Sales, Presales and Shelves are by key. Only staff's stages have Shelves, which are live parts for visitors.
	Sales    map[string]campaign.Part[sale.Settings]
	Presales map[string]pricing.Presale
	Shelves  map[string]goods.Shown
	// UsualArms has, by experiment, the arm of those who take no part.
	UsualArms map[string]string
	// Links has the address of each page that can be opened in this mode.
	Links map[string]string
	// Now decides which blocks are shown. A view must not write it: the page is kept until Sheet.Until.
	Now time.Time
	// HasCashier is set in the demo, whose own stands in wherever a sale names none.
	HasCashier bool
	// Pretends is set in a preview whose Now is a date that staff chose.
	Pretends bool
	// Bookmarks are those of the page that is being drawn. They are known to views, but not yet to Lacks.
	Bookmarks []Bookmark
}

// Task is a task as visitors meet it.
type Task struct {
	// Task holds secrets, such as a quiz's answers, which no view may write.
	*task.Task
	// Pool is the key of the pool that the task draws from, or empty.
	Pool string
}

// Pool is a prize pool as visitors meet it.
type Pool struct {
	Prizes []Prize
	// MissOdds is the share of draws that pick no prize.
	MissOdds float64
	// After GuaranteeAfter misses in a row, the next draw wins the prize with the key Guaranteed.
	GuaranteeAfter int64
	Guaranteed     string
}

// prize is the zero Prize for a key that the pool does not have.
func (p Pool) prize(key string) Prize {
	if at := slices.IndexFunc(p.Prizes, func(each Prize) bool { return each.Key == key }); at >= 0 {
		return p.Prizes[at]
	}
	return Prize{}
}

// Card is one of the campaign's set.
type Card struct{ Key, Name, Image string }

func (c Card) picture() string { return cmp.Or(c.Image, artURL("reward-card")) }

// Prize is one prize. Odds is the share of draws that pick it.
type Prize struct {
	Key, Name, Image string
	Stock            int64
	Odds             float64
	// UnlockAfter is how many draws must come before it can be won.
	UnlockAfter int64
	// An Instant prize is given with the win, and needs no claim.
	Physical, Instant bool
	// Fallback marks the prize that is given when the one picked is not available.
	Fallback bool
}

func (p Prize) picture() string { return cmp.Or(p.Image, static.URL("img/blocks/gift.svg")) }

// PoolOf is the pool that a task draws from, and empty when there is none.
func (s *Stage) PoolOf(taskKey string) Pool { return s.Pools[s.Tasks[taskKey].Pool] }

func (s *Stage) has(kind, key string) bool {
	return slices.ContainsFunc(s.Refs[kind], func(option field.Option) bool { return option.Value == key })
}

// dangling reports the first reference in settings that leads nowhere.
func (s *Stage) dangling(schema field.Schema, settings *doc.Node) i18n.Text {
	for _, f := range schema {
		if f.Type != field.TypeRef {
			continue
		}
		switch value, kind := settings.Get(f.Key).Scalar(), i18n.M("field.ref."+f.Ref); {
		case value == "" && f.Required:
			return i18n.M("block.lacks.choice", "kind", kind)
		case value != "" && !s.has(f.Ref, value):
			return i18n.M("field.error.ref", "kind", kind, "text", value)
		}
	}
	return i18n.Text{}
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

// Awards are the visitor's own wins, newest first.
func Awards() Source[[]Award] {
	return Source[[]Award]{Name: "awards", Sample: func(stage *Stage, _ string, now time.Time) []Award {
		if prizes := stage.prizes(); len(prizes) > 0 {
			return []Award{{ID: prizes[0].Key, Prize: prizes[0], Status: Claimed, At: now}}
		}
		return nil
	}}
}

func (s *Stage) prizes() (prizes []Prize) {
	for _, pool := range s.Refs["pool"] {
		prizes = append(prizes, s.Pools[pool.Value].Prizes...)
	}
	return prizes
}
