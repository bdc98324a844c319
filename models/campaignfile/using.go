package campaignfile

import (
	"context"

	"waggle/internal/db"
	"waggle/internal/i18n"
	"waggle/models/media"
)

// Using lists the pools, tasks, cards and templates whose settings hold text. It is a media.Finder.
func (f *Files) Using(ctx context.Context, workspace int64, text string) (uses []media.Use, err error) {
	seen := map[string]bool{}
	for _, place := range []struct{ table, column, label, tab string }{
		{"pages", "draft", "media.use.page", "/pages"},
		{"pages", "published", "media.use.page", "/pages"},
		{"pools", "settings", "media.use.pool", "/pools"},
		{"campaign_parts", "settings", "media.use.part", "/pools"},
		{"tasks", "source", "media.use.task", "/tasks"},
		{"task_drafts", "source", "media.use.task", "/tasks"},
		{"task_versions", "source", "media.use.task", "/tasks"},
	} {
		var found []struct{ Name, Campaign, Slug string }
		query := f.store.Read(ctx).Table(place.table+" AS used").Distinct("campaigns.name", "campaigns.slug AS campaign", "used.slug").
			Joins("JOIN campaigns ON campaigns.id = used.campaign_id").Where("campaigns.workspace_id = ?", workspace)
		if err := db.Containing(query, text, place.column).Scan(&found).Error; err != nil {
			return nil, err
		}
		for _, each := range found {
			if key := place.label + "/" + each.Campaign + "/" + each.Slug; !seen[key] {
				seen[key] = true
				uses = append(uses, media.Use{Label: i18n.M(place.label, "campaign", each.Name, "key", each.Slug), Path: "/campaigns/" + each.Campaign + place.tab})
			}
		}
	}
	var templates []string
	err = db.Containing(f.store.Read(ctx).Model(&Template{}).Where("workspace_id = ?", workspace), text, "file").Pluck("name", &templates).Error
	for _, name := range templates {
		uses = append(uses, media.Use{Label: i18n.M("media.use.template", "name", name), Path: "/templates"})
	}
	return uses, err
}
