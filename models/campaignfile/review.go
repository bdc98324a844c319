package campaignfile

import (
	"context"

	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/step"
)

// Review checks the whole campaign as it is published, and adds up its worst case.
func (f *Files) Review(ctx context.Context, c *campaign.Campaign) (review step.Review, err error) {
	err = f.store.Snapshot(ctx, func(tx *gorm.DB) error {
		review, err = f.ReviewIn(tx, c)
		return err
	})
	return review, err
}

// ReviewIn is Review within tx.
func (f *Files) ReviewIn(tx *gorm.DB, c *campaign.Campaign) (review step.Review, err error) {
	for _, section := range f.campaigns.Sections() {
		if reviewer, ok := section.(step.Reviewer); ok && err == nil {
			err = reviewer.Review(tx, c, &review)
		}
	}
	return review, err
}
