package page

import (
	"gorm.io/gorm"

	"waggle/models/campaign"
	"waggle/models/step"
)

// Review warns of a campaign whose pages are all drafts.
func (p *Pages) Review(tx *gorm.DB, c *campaign.Campaign, review *step.Review) error {
	all, err := slugsOf(tx, c)
	if err != nil || len(all) == 0 {
		return err
	}
	published, err := slugsOf(onlyPublished(tx), c)
	if len(published) == 0 {
		review.Warn(step.Place{Section: p.Key(), Key: all[0]}, "page.review.unpublished")
	}
	return err
}
