package page

import (
	"context"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/models/media"
)

// Using lists the versions, schedules and saved sections that hold text. It is a media.Finder.
func (p *Pages) Using(ctx context.Context, workspace int64, text string) (uses []media.Use, err error) {
	for _, place := range []struct{ table, label string }{{"page_versions", "page.use.version"}, {"page_schedules", "page.use.schedule"}} {
		var found []struct{ Name, Campaign, Slug string }
		query := p.store.Read(ctx).Table(place.table+" AS used").Distinct("campaigns.name", "campaigns.slug AS campaign", "used.slug").
			Joins("JOIN campaigns ON campaigns.id = used.campaign_id").Where("campaigns.workspace_id = ?", workspace)
		if err := db.Containing(query, text, "content").Scan(&found).Error; err != nil {
			return nil, err
		}
		for _, each := range found {
			uses = append(uses, media.Use{Label: i18n.M(place.label, "campaign", each.Name, "key", each.Slug), Path: "/campaigns/" + each.Campaign + "/pages"})
		}
	}
	var sections []string
	err = db.Containing(p.store.Read(ctx).Model(&Section{}).Where("workspace_id = ?", workspace), text, "content").Pluck("name", &sections).Error
	for _, name := range sections {
		uses = append(uses, media.Use{Label: i18n.M("page.use.section", "name", name)})
	}
	return uses, err
}
