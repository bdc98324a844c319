package reconcile

import (
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// MaxComparisons bounds a workspace's.
const MaxComparisons = 50

// Comparison is a check that an admin has made of two sources. Its JSON is a stored format.
type Comparison struct {
	Name     string `json:"name" field:"required,max=80"`
	Left     string `json:"left" field:"required,max=100,hidden" doc:"A source's key."`
	Right    string `json:"right" field:"required,max=100,hidden"`
	LeftKey  string `json:"leftKey" field:"required,ref=leftColumn" doc:"Rows that have the same text here and in rightKey belong together."`
	RightKey string `json:"rightKey" field:"required,ref=rightColumn"`
	Pairs    []Pair `json:"pairs,omitempty" field:"max=20" doc:"Columns that must be equal."`
	// Expression has the two rows as left and right.
	Expression string          `json:"expression,omitempty" field:"max=500" doc:"What else must hold, such as abs(left.payable - right[\"Paid\"]) < 0.02."`
	Extra      string          `json:"extra" field:"options=neither|left|right|both,default=neither" doc:"Which side may have rows that the other lacks."`
	AddUp      bool            `json:"addUp,omitempty" doc:"Add up the rows that share a key. Otherwise a repeated key is a difference."`
	Campaign   string          `json:"campaign,omitempty" field:"ref=campaign,section=scope" doc:"This and the times narrow Waggle's own records."`
	From       field.LocalTime `json:"from,omitempty" field:"section=scope"`
	Until      field.LocalTime `json:"until,omitempty" field:"section=scope"`
	Every      string          `json:"every" field:"options=never|hour|day,default=never" doc:"It also runs when it is saved, and when a statement that it uses is uploaded."`
}

// Pair is a column of each side.
type Pair struct {
	Left  string `json:"left" field:"required,ref=leftColumn"`
	Right string `json:"right" field:"required,ref=rightColumn"`
}

// ComparisonSchema describes Comparison.
func ComparisonSchema() field.Typed[Comparison] { return field.For[Comparison]("comparison") }

type comparisonRow struct {
	WorkspaceID int64      `gorm:"primaryKey;autoIncrement:false"`
	Slug        string     `gorm:"primaryKey"`
	Settings    Comparison `gorm:"serializer:json"`
}

func (comparisonRow) TableName() string { return "comparisons" }

func (s *Reconciler) comparisons(ctx context.Context, workspace int64) (checks []Check, err error) {
	var rows []comparisonRow
	err = s.store.Read(ctx).Order("slug").Find(&rows, "workspace_id = ?", workspace).Error
	for _, row := range rows {
		own := &row.Settings
		checks = append(checks, Check{
			Key: row.Slug, Name: i18n.Verbatim(own.Name), Help: i18n.M("comparison.summary", "left", sourceName(own.Left), "right", sourceName(own.Right)), Comparison: own,
			Every: map[string]time.Duration{"hour": time.Hour, "day": 24 * time.Hour}[own.Every],
			Run: func(ctx context.Context, workspace identity.Workspace) (Outcome, error) {
				return s.compare(ctx, workspace, own)
			},
		})
	}
	return checks, err
}

// Refs are what a comparison of two sources may name.
func (s *Reconciler) Refs(ctx context.Context, workspace int64, sides [2]Source, lang i18n.Lang) (field.Refs, error) {
	refs := field.Refs{"leftColumn": sides[0].Options(lang), "rightColumn": sides[1].Options(lang), "campaign": nil}
	var campaigns []campaign.Campaign
	err := s.store.Read(ctx).Select("slug", "name").Order("id DESC").Find(&campaigns, "workspace_id = ?", workspace).Error
	for _, each := range campaigns {
		refs["campaign"] = append(refs["campaign"], field.Option{Value: each.Slug, Label: each.Name})
	}
	return refs, err
}

func (s *Reconciler) read(ctx context.Context, workspace identity.Workspace, input *doc.Node) (own Comparison, err error) {
	sides, err := s.Sides(ctx, workspace.ID, input.Get("left").Scalar(), input.Get("right").Scalar())
	if err != nil {
		return own, err
	}
	refs, err := s.Refs(ctx, workspace.ID, sides, i18n.English)
	if err != nil {
		return own, err
	}
	if own, err = ComparisonSchema().Read(input, field.Scope{Zone: workspace.Zone(), Refs: refs}); err != nil {
		return own, err
	} else if own.Until != "" && own.Until <= own.From {
		return own, fault.InField("until", "campaign.error.endsFirst")
	}
	_, err = newMatcher(&own, sides)
	return own, err
}

// Save reads a Comparison, stores it under key, and starts it. MustBeNew refuses a key that is taken.
func (s *Reconciler) Save(ctx context.Context, actor identity.Actor, key string, input *doc.Node, mustBeNew bool) (jobID int64, err error) {
	own, err := s.read(ctx, actor.Workspace, input)
	switch {
	case !field.IsSlug(key):
		return 0, errors.Join(fault.InField("key", "field.error.slug"), err)
	case err != nil:
		return 0, err
	}
	err = s.store.Write(ctx, func(tx *gorm.DB) (err error) {
		var all []comparisonRow
		if err := tx.Find(&all, "workspace_id = ?", actor.Workspace.ID).Error; err != nil {
			return err
		}
		var before any
		switch at := slices.IndexFunc(all, func(each comparisonRow) bool { return each.Slug == key }); {
		case at >= 0 && mustBeNew, slices.ContainsFunc(s.kinds, func(each Check) bool { return each.Key == key }):
			return fault.InField("key", "parts.error.taken", "key", key)
		case at >= 0:
			before = all[at].Settings
		case len(all) >= MaxComparisons:
			return fault.InField("key", "field.error.tooManyItems", "limit", MaxComparisons)
		}
		jobID, err = s.start(tx, actor.Workspace.ID, key)
		return errors.Join(err, db.Put(tx, &comparisonRow{actor.Workspace.ID, key, own}), actor.Record(tx, "comparison.saved", own.Name, before, own))
	})
	return jobID, err
}

// Delete removes a comparison with its differences.
func (s *Reconciler) Delete(ctx context.Context, actor identity.Actor, key string) error {
	return s.store.Write(ctx, func(tx *gorm.DB) error {
		var found comparisonRow
		if err := tx.Take(&found, "workspace_id = ? AND slug = ?", actor.Workspace.ID, key).Error; err != nil {
			return db.Found(err)
		}
		const ofCheck = "workspace_id = ? AND check_key = ?"
		return errors.Join(tx.Delete(&found).Error, tx.Delete(&run{}, ofCheck, found.WorkspaceID, key).Error, tx.Delete(&Difference{}, ofCheck, found.WorkspaceID, key).Error,
			actor.Record(tx, "comparison.deleted", found.Settings.Name, found.Settings, nil))
	})
}
