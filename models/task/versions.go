package task

import (
	"context"
	"time"

	"waggle/internal/db"
	"waggle/models/campaign"
)

// Version is a task as it was once published. It never changes.
type Version struct {
	ID         int64     `json:"-"`
	CampaignID int64     `json:"-"`
	Slug       string    `json:"-"`
	Number     int64     `json:"number"`
	Source     string    `json:"yaml,omitempty"`
	Author     string    `json:"author"`
	CreatedAt  time.Time `json:"createdAt"`
}

// TableName is GORM's hook.
func (Version) TableName() string { return "task_versions" }

// addVersion counts on from a deleted task of the same key, whose plays still name its numbers.
func addVersion(edit *campaign.Edit, key, source string) (int64, error) {
	added := Version{CampaignID: edit.Campaign.ID, Slug: key, Source: source, Author: edit.Actor.Name, CreatedAt: edit.Now.UTC()}
	if err := ofTask(edit.Tx.Model(&Version{}), edit.Campaign, key).Select("COALESCE(MAX(number), 0) + 1").Scan(&added.Number).Error; err != nil {
		return 0, err
	}
	return added.Number, edit.Tx.Create(&added).Error
}

// Versions lists a task's latest versions without their YAML, newest first.
func (s *Tasks) Versions(ctx context.Context, c *campaign.Campaign, key string, limit int) (versions []Version, err error) {
	err = ofTask(s.store.Read(ctx), c, key).Omit("source").Order("number DESC").Limit(limit).Find(&versions).Error
	return versions, err
}

// Version finds one version, or is NotFound.
func (s *Tasks) Version(ctx context.Context, c *campaign.Campaign, key string, number int64) (found Version, err error) {
	err = ofTask(s.store.Read(ctx), c, key).Take(&found, "number = ?", number).Error
	return found, db.Found(err)
}

// RollBack publishes an earlier version's YAML again, as a new version. A draft stays as it is.
func (s *Tasks) RollBack(edit *campaign.Edit, key string, number int64) error {
	var earlier Version
	if err := ofTask(edit.Tx, edit.Campaign, key).Take(&earlier, "number = ?", number).Error; err != nil {
		return db.Found(err)
	}
	return s.Save(edit, key, earlier.Source)
}
