package experiment

import (
	"context"
	"crypto/rand"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/models/identity"
)

const (
	namesPerQuery = 500
	rowsPerInsert = 50
)

// Deeds are what someone has done and cost. Money is in minor units.
type Deeds struct {
	Clicks  int64 `json:"clicks"`
	Plays   int64 `json:"plays"`
	Wins    int64 `json:"wins"`
	Claims  int64 `json:"claims"`
	Orders  int64 `json:"orders" doc:"Paid ones."`
	Revenue int64 `json:"revenue" doc:"What was paid, less refunds."`
	Cost    int64 `json:"cost" doc:"Prizes when they are won, rewards that state a cost, and offers when their order is paid."`
}

// Add adds more to d.
func (d *Deeds) Add(more Deeds) {
	*d = Deeds{d.Clicks + more.Clicks, d.Plays + more.Plays, d.Wins + more.Wins, d.Claims + more.Claims, d.Orders + more.Orders, d.Revenue + more.Revenue, d.Cost + more.Cost}
}

// member is one person in one experiment.
type member struct {
	Holder       string `gorm:"primaryKey" json:"-"`
	CampaignID   int64  `gorm:"primaryKey;autoIncrement:false" json:"campaign"`
	Experiment   string `gorm:"primaryKey" json:"experiment"`
	Browser      string `json:"-"`
	Arm          string `json:"arm"`
	ExposedMilli int64  `json:"exposedMilli"`
	Deeds
}

func (member) TableName() string { return "experiment_members" }

// Outcome is something that a person did. It counts in each running experiment that they were in by then.
type Outcome struct {
	Workspace int64
	// Campaign is 0 for what counts in all of the workspace's, as an order does.
	Campaign int64
	Holder   string
	// Browser is set for a visitor who was nobody, and may have become someone since.
	Browser string
	// AtMilli is, for a refund, when its order was paid.
	AtMilli int64
	Deeds
}

// Heir is a guest who has signed in, by their two holders.
type Heir struct {
	Workspace int64
	From, To  string
}

// News is what Record stores, in this order.
type News struct {
	Exposures []Exposure
	Outcomes  []Outcome
	Heirs     []Heir
}

// Expose records the new exposures among some assignments. Repeating it changes nothing.
func Expose(tx *gorm.DB, assignments ...Assignment) error {
	var news News
	for _, each := range assignments {
		if each.Exposure != nil {
			news.Exposures = append(news.Exposures, *each.Exposure)
		}
	}
	return Record(tx, news)
}

// ExposeNow is Expose in a transaction of its own, which it spares when there is nothing new.
func (s *Experiments) ExposeNow(ctx context.Context, assigned Assignment) error {
	if assigned.Exposure == nil {
		return nil
	}
	return s.store.Write(ctx, func(tx *gorm.DB) error { return Expose(tx, assigned) })
}

// Record stores what of the news concerns running experiments.
func Record(tx *gorm.DB, news News) error {
	var runs []run
	err := tx.Where("running = ?", true).Order("campaign_id, experiment").Find(&runs).Error
	for i := 0; i < len(runs) && err == nil; i++ {
		err = runs[i].record(tx, news.of(runs[i]))
	}
	return err
}

func (n News) of(r run) News {
	return News{
		kept(n.Exposures, func(e Exposure) bool { return e.Campaign == r.CampaignID && e.Experiment == r.Experiment }),
		kept(n.Outcomes, func(o Outcome) bool {
			return o.Campaign == r.CampaignID || o.Campaign == 0 && o.Workspace == r.WorkspaceID
		}),
		kept(n.Heirs, func(h Heir) bool { return h.Workspace == r.WorkspaceID }),
	}
}

func kept[T any](all []T, keep func(T) bool) (some []T) {
	for _, each := range all {
		if keep(each) {
			some = append(some, each)
		}
	}
	return some
}

func (n News) units() (units []Unit) {
	for _, each := range n.Exposures {
		units = append(units, each.Unit)
	}
	for _, each := range n.Outcomes {
		units = append(units, Unit{Holder: each.Holder, Browser: each.Browser})
	}
	for _, each := range n.Heirs {
		units = append(units, Unit{Holder: each.From}, Unit{Holder: each.To})
	}
	return units
}

func (r run) record(tx *gorm.DB, news News) error {
	units := news.units()
	if len(units) == 0 {
		return nil
	}
	if held := db.ForUpdate(tx).Find(&r); held.Error != nil || held.RowsAffected == 0 || !r.Running {
		return held.Error
	}
	known, err := r.roster(tx, units)
	if err != nil {
		return err
	}
	edit := rosterEdit{roster: known, changed: map[*member]bool{}}
	for _, each := range news.Exposures {
		edit.expose(each)
	}
	for _, each := range news.Outcomes {
		edit.credit(each)
	}
	for _, each := range news.Heirs {
		edit.bequeath(each.From, each.To)
	}
	return edit.save(tx, r)
}

// ExportPerson gives the participant's place in each experiment, or nil.
func (s *Experiments) ExportPerson(ctx context.Context, workspace int64, who identity.Participant) (any, error) {
	var found []member
	if err := s.store.Read(ctx).Where("holder = ?", who.Holder(workspace)).Find(&found).Error; err != nil || len(found) == 0 {
		return nil, err
	}
	return found, nil
}

// ErasePerson leaves the participant's numbers in their arms under a random name, so no result changes.
func (s *Experiments) ErasePerson(ctx context.Context, workspace int64, who identity.Participant) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		var runs []run
		if err := db.ForUpdate(tx).Where("workspace_id = ?", workspace).Order("campaign_id, experiment").Find(&runs).Error; err != nil {
			return err
		}
		return tx.Exec("UPDATE experiment_members SET holder = ?, browser = '' WHERE holder = ?", rand.Text()[:20], who.Holder(workspace)).Error
	})
}
