package catalog

import "context"

// Backlog is how many of a campaign's entries wait for a review.
type Backlog struct {
	Slug, Name string
	Entries    int64
}

// Unreviewed lists the campaigns that have not ended and have any.
func (s *Catalog) Unreviewed(ctx context.Context, workspace int64) (found []Backlog, err error) {
	err = s.on.Store.Read(ctx).Table("campaigns").Joins("JOIN sale_entries ON campaign_id = campaigns.id").Select("slug, name, COUNT(*) AS entries").
		Where("workspace_id = ? AND ends > ? AND sale_entries.status = ?", workspace, s.on.Now().UTC(), Pending).Group("slug, name").Scan(&found).Error
	return found, err
}
