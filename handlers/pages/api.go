package pages

import (
	"net/http"
	"time"

	"waggle/components/builder"
	"waggle/components/campaigns"
	"waggle/components/hosting"
	"waggle/handlers/route"
	"waggle/internal/field"
	"waggle/internal/i18n"
	"waggle/models/identity"
	"waggle/models/page"
)

type blockList struct {
	Blocks []blockKind `json:"blocks"`
}

type blockKind struct {
	Kind        string    `json:"kind"`
	Name        string    `json:"name"`
	Description string    `json:"description"`
	Group       string    `json:"group"`
	Container   bool      `json:"container" doc:"Whether it takes the key blocks, a list of those inside it."`
	Settings    []setting `json:"settings"`
}

type setting struct {
	Key      string   `json:"key"`
	Label    string   `json:"label"`
	Type     string   `json:"type"`
	Required bool     `json:"required"`
	Default  string   `json:"default,omitempty"`
	Options  []string `json:"options,omitempty"`
	Ref      string   `json:"ref,omitempty" doc:"What the setting names: a task, a pool or a page."`
}

type pageList struct {
	Pages []pageEntry `json:"pages"`
}

type pageEntry struct {
	Slug        string     `json:"slug"`
	Title       string     `json:"title"`
	State       page.State `json:"state" doc:"unpublished, published, or changed when the draft has moved on."`
	URL         string     `json:"url" doc:"It opens while the page is published and the campaign is not a draft."`
	PublishedAt *time.Time `json:"publishedAt,omitempty"`
	Version     int64      `json:"version" doc:"The latest version's number, or 0."`
	PublishAt   *time.Time `json:"publishAt,omitempty"`
	TakeDownAt  *time.Time `json:"takeDownAt,omitempty"`
	Embed       string     `json:"embed" doc:"The snippet that embeds it on an allowed site."`
}

func (h *handlers) mountAPI(r *route.Router) {
	r.API(http.MethodGet, "/campaigns/:campaign/leaderboard", identity.ViewCampaigns, h.sendLeaderboard, route.Operation{
		ID: "getLeaderboard", Tag: "Pages", Summary: "Rank a campaign's participants",
		Description: "The query's board is points (the default), invitations or streak. A Participant-Id header adds that participant's place.", Answer: leaderboard{},
	})
	r.API(http.MethodGet, "/blocks", identity.ViewCampaigns, h.listBlocks, route.Operation{
		ID: "listBlocks", Tag: "Pages", Summary: "List the kinds of block, with their settings", Answer: blockList{},
	})
	r.API(http.MethodGet, "/campaigns/:campaign/pages", identity.ViewCampaigns, h.listPages, route.Operation{
		ID: "listPages", Tag: "Pages", Summary: "List a campaign's pages, with their links",
		Description: "Pages are written in the builder, or by applying the campaign file.", Answer: pageList{},
	})
}

func (h *handlers) listBlocks(c *route.Call) error {
	var list blockList
	for _, each := range h.Catalog {
		list.Blocks = append(list.Blocks, blockKind{
			Kind: each.Name, Name: each.Label(c.Lang()), Description: each.About(c.Lang()), Group: string(each.Group),
			Container: each.Container, Settings: settingsOf(each.Schema, c.Lang()),
		})
	}
	return c.JSON(list)
}

func settingsOf(schema field.Schema, lang i18n.Lang) []setting {
	settings := make([]setting, len(schema))
	for i, f := range schema {
		settings[i] = setting{f.Key, lang.T(f.Label), string(f.Type), f.Required, f.Default, f.Choices, f.Ref}
	}
	return settings
}

func (h *handlers) listPages(c *route.Call) error {
	in, err := h.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
	if err != nil {
		return err
	}
	found, err := h.readAll(c, campaigns.Place{Campaign: in, Actor: c.Actor})
	if err != nil {
		return err
	}
	list := pageList{Pages: make([]pageEntry, len(found))}
	for i, each := range found {
		list.Pages[i] = entryOf(each)
	}
	return c.JSON(list)
}

func entryOf(p builder.Props) pageEntry {
	return pageEntry{
		Slug: p.Page.Slug, Title: p.Page.Title(), State: p.Page.State(), URL: p.Address, PublishedAt: p.Page.PublishedAt, Version: p.Page.Version,
		PublishAt: p.Schedule.PublishAt, TakeDownAt: p.Schedule.TakeDownAt, Embed: hosting.Snippet(p.Address, p.Page.Title()),
	}
}
