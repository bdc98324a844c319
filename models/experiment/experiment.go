// Package experiment owns a campaign's experiments: who is in which arm, what they did afterwards, and what that shows.
//
// Split and Analyze read no store, and serve anything that divides people and compares them.
package experiment

import (
	"slices"
	"strings"

	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/campaign"
)

// Experiments is the campaign file's section "experiments".
type Experiments struct {
	// Section keeps the rest of Parts out of sight of the console's screens for rewards.
	campaign.Section
	Parts *campaign.Parts[Settings]
	store *db.DB
}

// Describe gives the section's JSON Schema.
func (s *Experiments) Describe(field.Definitions) field.JSONSchema {
	return field.NamedJSON(s.Parts.Schema("").JSONSchema(), campaign.MaxParts)
}

// run is an experiment that has started. Whoever writes its members holds this row, so nodes take turns.
type run struct {
	CampaignID  int64  `gorm:"primaryKey;autoIncrement:false"`
	Experiment  string `gorm:"primaryKey"`
	WorkspaceID int64
	Running     bool
}

func (run) TableName() string { return "experiment_runs" }

// New returns the experiments in store.
func New(store *db.DB) *Experiments {
	parts := campaign.NewParts[Settings](store, "experiments", "experiment")
	parts.OnChange = follow
	return &Experiments{parts, parts, store}
}

// Offer lists the experiments, and their arms.
func (s *Experiments) Offer(tx *gorm.DB, c *campaign.Campaign, refs field.Refs) error {
	all, err := s.Parts.Load(tx, c)
	refs[s.Parts.Ref()], refs[ArmRef] = nil, nil
	for _, each := range all {
		refs[s.Parts.Ref()] = append(refs[s.Parts.Ref()], field.Option{Value: each.Key, Label: each.Label})
		for i, arm := range each.Settings.Arms {
			label := each.Label + " · " + strings.ToUpper(ArmKey(i)) + " " + arm.Name
			refs[ArmRef] = append(refs[ArmRef], field.Option{Value: each.Key + "/" + ArmKey(i), Label: label})
		}
	}
	return err
}

func follow(edit *campaign.Edit, change campaign.PartChange[Settings]) error {
	own := run{CampaignID: edit.Campaign.ID, Experiment: change.Key, WorkspaceID: edit.Campaign.WorkspaceID}
	own.Running = change.After != nil && change.After.Status == Running
	if err := edit.Tx.Clauses(clause.OnConflict{UpdateAll: true}).Create(&own).Error; err != nil {
		return err
	}
	var someone []string
	if err := own.members(edit.Tx).Limit(1).Pluck("holder", &someone).Error; err != nil {
		return err
	}
	if change.After == nil {
		return own.remove(edit.Tx, len(someone) > 0 && change.Before.Status == Running)
	}
	return check(change, len(someone) > 0)
}

func (r run) members(tx *gorm.DB) *gorm.DB {
	return tx.Model(&member{}).Where("campaign_id = ? AND experiment = ?", r.CampaignID, r.Experiment)
}

func (r run) remove(tx *gorm.DB, isUnderWay bool) error {
	if isUnderWay {
		return fault.New(fault.Conflict, "experiment.error.running", "key", r.Experiment)
	}
	if err := r.members(tx).Delete(&member{}).Error; err != nil {
		return err
	}
	return tx.Delete(&r).Error
}

// check keeps the design as it was once anyone is in it. A goal or a lift that is picked after a look at the data would void the test.
func check(change campaign.PartChange[Settings], hasMembers bool) error {
	before, after := change.Before, change.After
	switch {
	case len(after.Keys()) < 2:
		return change.Node.FaultAt("arms", "experiment.error.alone")
	case after.Keep != "" && !slices.Contains(after.Keys(), after.Keep):
		return change.Node.FaultAt("keep", "field.error.choice", "text", after.Keep, "choices", strings.Join(after.Keys(), ", "))
	case !hasMembers || before == nil:
		return nil
	}
	for _, setting := range []struct {
		key  string
		same bool
	}{
		{"arms", slices.Equal(before.weights(), after.weights())},
		{"holdout", before.Holdout == after.Holdout},
		{"goal", before.Goal == after.Goal},
		{"lift", before.Lift == after.Lift},
	} {
		if !setting.same {
			return change.Node.FaultAt(setting.key, "experiment.error.fixed")
		}
	}
	return nil
}
