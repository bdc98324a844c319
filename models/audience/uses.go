package audience

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"waggle/internal/db"
	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/models/campaign"
)

// Use is something that names an audience. Path is its screen below the workspace, and may be empty.
type Use struct {
	Label i18n.Text
	Path  string
}

// Finder names the uses of an audience in a domain that keeps them outside the campaign file.
type Finder func(tx *gorm.DB, workspace int64, key string) ([]i18n.Text, error)

// OnUse adds a Finder. An audience that it finds cannot be deleted.
func (s *Audiences) OnUse(finder Finder) { s.finders = append(s.finders, finder) }

// Uses lists what relies on an audience.
func (s *Audiences) Uses(ctx context.Context, workspace int64, key string) ([]Use, error) {
	return s.usesIn(s.on.Store.Read(ctx), workspace, key)
}

func (a Audience) use() Use {
	return Use{i18n.M("audience.use.audience", "name", a.Settings.Name), "/audiences/" + a.Slug}
}

func listOf(uses []Use) i18n.Text {
	return i18n.Lazy(func(lang i18n.Lang) string {
		labels := make([]string, len(uses))
		for i, each := range uses {
			labels[i] = each.Label.In(lang)
		}
		return lang.List(labels)
	})
}

func (s *Audiences) usesIn(tx *gorm.DB, workspace int64, key string) (uses []Use, err error) {
	all, err := load(tx, workspace)
	for _, each := range all {
		if each.Slug != key && slices.ContainsFunc(s.named(each), func(named *doc.Node) bool { return named.Scalar() == key }) {
			uses = append(uses, each.use())
		}
	}
	found, unread := inCampaigns(tx, "campaigns.workspace_id", workspace)
	for _, each := range found {
		if slices.Contains(each.keys, key) && !slices.ContainsFunc(uses, func(use Use) bool { return use.Path == each.Path }) {
			uses = append(uses, each.Use)
		}
	}
	for _, finder := range s.finders {
		labels, failed := finder(tx, workspace, key)
		for _, label := range labels {
			uses = append(uses, Use{Label: label})
		}
		err = errors.Join(err, failed)
	}
	return uses, errors.Join(err, unread)
}

// mention is a task, a part or a page, with the audiences that it names.
type mention struct {
	Use
	keys []string
}

func inCampaigns(tx *gorm.DB, column string, id int64) (mentions []mention, err error) {
	for _, place := range []struct{ table, column, section string }{
		{"tasks", "source", "'tasks'"}, {"campaign_parts", "settings", "used.section"}, {"pages", "published", "'pages'"}, {"pages", "draft", "'pages'"},
	} {
		var found []struct{ Name, Campaign, Section, Slug, Written string }
		query := tx.Table(place.table + " AS used").Joins("JOIN campaigns ON campaigns.id = used.campaign_id").Order("used.id").
			Select("campaigns.name, campaigns.slug AS campaign, used.slug, " + place.section + " AS section, used." + place.column + " AS written")
		if err := db.Containing(query.Where(column+" = ?", id), RefKind, "used."+place.column).Scan(&found).Error; err != nil {
			return nil, err
		}
		for _, each := range found {
			var settings *doc.Node
			kind, folder := each.Section, each.Section
			if each.Section == "placements" {
				kind, folder = "parts", "delivery/placements"
			} else if place.table == "campaign_parts" {
				kind, folder = "parts", "parts/"+each.Section
			}
			if kind != "tasks" {
				settings = doc.From(json.RawMessage(each.Written))
			} else if settings, err = doc.ParseYAML([]byte(each.Written)); err != nil {
				return nil, err
			}
			use := Use{i18n.M("audience.use."+kind, "campaign", each.Name, "key", each.Slug), "/campaigns/" + each.Campaign + "/" + folder + "/" + each.Slug}
			if keys := keysIn(settings); len(keys) > 0 {
				mentions = append(mentions, mention{use, keys})
			}
		}
	}
	return mentions, nil
}

// keysIn relies on every setting that names an audience ending in that word.
func keysIn(settings *doc.Node) (keys []string) {
	if settings == nil {
		return nil
	}
	if named := settings; strings.HasSuffix(strings.ToLower(settings.Key), RefKind) {
		if named.Kind == doc.Map {
			named = named.Get("key")
		}
		if key := strings.TrimSpace(named.Scalar()); key != "" {
			return []string{key}
		}
	}
	for _, part := range settings.Items {
		keys = append(keys, keysIn(part)...)
	}
	return keys
}

// Warm loads the workspace's index if the campaign names an audience. It is a campaign.Warmer.
func (s *Audiences) Warm(ctx context.Context, c *campaign.Campaign) error {
	pages, err := s.bookOf(ctx, c.WorkspaceID)
	if len(pages) == 0 {
		return err
	}
	found, err := inCampaigns(s.on.Store.Read(ctx), "campaigns.id", c.ID)
	if len(found) == 0 {
		return err
	}
	return s.on.People.Warm(ctx, c.WorkspaceID)
}
