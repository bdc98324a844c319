package audience

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
)

const (
	// ScoresRef is the kind by which references name a ScoreSet.
	ScoresRef    = "scoreSet"
	maxScoreSets = 50
	// scoreBatch rows are written in one transaction, so that plays get their turn between them.
	scoreBatch = 2000
	// abandonedAfter is when an import that never finished is taken for dead.
	abandonedAfter = time.Hour
)

// A set is filled beside the one that it replaces, and the two change states in one transaction.
const filling, inUse, dropped = "filling", "inUse", "dropped"

// ScoreSet is what one of the host's own models made of some people.
type ScoreSet struct {
	ID          int64     `json:"-"`
	WorkspaceID int64     `json:"-"`
	Slug        string    `json:"key"`
	State       string    `json:"-"`
	People      int64     `json:"people"`
	SavedAt     time.Time `json:"savedAt"`
}

// TableName is GORM's hook.
func (ScoreSet) TableName() string { return "audience_score_sets" }

type scoreRow struct {
	SetID       int64  `gorm:"primaryKey;autoIncrement:false"`
	Participant string `gorm:"primaryKey"`
	Score       float64
}

func (scoreRow) TableName() string { return "audience_scores" }

func scoreSets(tx *gorm.DB, workspace int64) *gorm.DB {
	return tx.Model(&ScoreSet{}).Where("workspace_id = ? AND state = ?", workspace, inUse)
}

// ScoreSets lists a workspace's by key.
func (s *Audiences) ScoreSets(ctx context.Context, workspace int64) ([]ScoreSet, error) {
	found := []ScoreSet{}
	err := scoreSets(s.on.Store.Read(ctx), workspace).Order("slug").Find(&found).Error
	return found, err
}

// ImportScores adds or replaces a set, whole or not at all.
func (s *Audiences) ImportScores(ctx context.Context, actor identity.Actor, key string, file File) (ScoreSet, error) {
	if !field.IsSlug(key) {
		return ScoreSet{}, fault.InField("key", "field.error.slug")
	}
	scores, err := file.scores()
	set := ScoreSet{WorkspaceID: actor.Workspace.ID, Slug: key, State: filling, People: int64(len(scores)), SavedAt: s.on.Now().UTC()}
	if err == nil {
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&set).Error })
	}
	for ids := range slices.Chunk(slices.Sorted(maps.Keys(scores)), scoreBatch) {
		if err != nil {
			break
		}
		rows := make([]scoreRow, len(ids))
		for i, id := range ids {
			rows[i] = scoreRow{set.ID, id, scores[id]}
		}
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) error { return tx.Create(&rows).Error })
	}
	if err != nil {
		return set, err
	}
	return set, s.write(ctx, set.WorkspaceID, func(tx *gorm.DB) error {
		var others int64
		err := errors.Join(scoreSets(tx, set.WorkspaceID).Where("slug = ?", key).Update("state", dropped).Error, scoreSets(tx, set.WorkspaceID).Count(&others).Error)
		if others >= maxScoreSets {
			return fault.InField("key", "field.error.tooManyItems", "limit", maxScoreSets)
		}
		return errors.Join(err, tx.Model(&set).Update("state", inUse).Error, actor.Record(tx, "scores.imported", key, nil, set))
	})
}

// DeleteScores refuses a set that a look-alike audience ranks by.
func (s *Audiences) DeleteScores(ctx context.Context, actor identity.Actor, key string) error {
	return s.write(ctx, actor.Workspace.ID, func(tx *gorm.DB) error {
		var set ScoreSet
		all, err := load(tx, actor.Workspace.ID)
		if err = errors.Join(err, db.Found(scoreSets(tx, actor.Workspace.ID).Take(&set, "slug = ?", key).Error)); err != nil {
			return err
		}
		for _, each := range all {
			for _, named := range s.operatorRefs(each, ScoresRef) {
				if named.Scalar() == key {
					return fault.New(fault.Conflict, "audience.error.inUse", "name", key, "uses", each.use().Label)
				}
			}
		}
		return errors.Join(tx.Model(&set).Update("state", dropped).Error, actor.Record(tx, "scores.deleted", key, set, nil))
	})
}

// scoresOf reads in a snapshot, because the set may be replaced meanwhile.
func (s *Audiences) scoresOf(ctx context.Context, workspace int64, key string) (scores map[string]float64, err error) {
	err = s.on.Store.Snapshot(ctx, func(tx *gorm.DB) error {
		var set ScoreSet
		var rows []scoreRow
		if err := scoreSets(tx, workspace).Take(&set, "slug = ?", key).Error; err != nil {
			return db.Found(err)
		}
		err := tx.Find(&rows, "set_id = ?", set.ID).Error
		scores = make(map[string]float64, len(rows))
		for _, row := range rows {
			scores[row.Participant] = row.Score
		}
		return err
	})
	return scores, err
}

// PruneScores deletes the sets that were replaced, deleted or never finished, a batch at a time.
func (s *Audiences) PruneScores(ctx context.Context) error {
	var old []ScoreSet
	err := s.on.Store.Read(ctx).Find(&old, "state = ? OR state = ? AND saved_at < ?", dropped, filling, s.on.Now().UTC().Add(-abandonedAfter)).Error
	for len(old) > 0 && err == nil {
		var ids []string
		if err = s.on.Store.Read(ctx).Model(&scoreRow{}).Where("set_id = ?", old[0].ID).Limit(scoreBatch).Pluck("participant", &ids).Error; err != nil {
			break
		}
		err = s.on.Store.Write(ctx, func(tx *gorm.DB) error {
			if len(ids) == 0 {
				return tx.Delete(&old[0]).Error
			}
			return tx.Delete(&scoreRow{}, "set_id = ? AND participant IN ?", old[0].ID, ids).Error
		})
		if len(ids) == 0 {
			old = old[1:]
		}
	}
	return err
}

// ExportPerson gives a participant's scores by set, or nil.
func (s *Audiences) ExportPerson(ctx context.Context, workspace int64, who identity.Participant) (any, error) {
	var found []struct {
		Slug  string  `json:"set"`
		Score float64 `json:"score"`
	}
	err := scoreSets(s.on.Store.Read(ctx), workspace).Select("slug, score").Joins("JOIN audience_scores ON set_id = id AND participant = ?", who.ID).Order("slug").Scan(&found).Error
	if len(found) == 0 || who.Guest {
		return nil, err
	}
	return found, err
}

// ErasePerson deletes a participant's scores. Lists of members are package people's.
func (s *Audiences) ErasePerson(ctx context.Context, workspace int64, who identity.Participant) error {
	if who.Guest {
		return nil
	}
	return s.on.Store.Write(ctx, func(tx *gorm.DB) error {
		return tx.Delete(&scoreRow{}, "participant = ? AND set_id IN (?)", who.ID, tx.Model(&ScoreSet{}).Select("id").Where("workspace_id = ?", workspace)).Error
	})
}
