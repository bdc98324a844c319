package pages

import (
	"net/http"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/campaign"
	"waggle/models/identity"
	"waggle/models/page"
)

type versionList struct {
	Versions []page.Version `json:"versions"`
}

type versionAnswer struct {
	Page    *doc.Node      `json:"page" doc:"As the campaign file writes it."`
	From    int64          `json:"from" doc:"The version that the changes start from, or 0 for an empty page."`
	Changes []changeAnswer `json:"changes"`
}

type changeAnswer struct {
	What     page.Difference      `json:"what" doc:"added, removed, moved or changed."`
	Kind     string               `json:"kind" doc:"Empty for the page's own settings."`
	Settings []page.SettingChange `json:"settings,omitempty"`
}

type findingList struct {
	Findings []findingAnswer `json:"findings"`
}

type findingAnswer struct {
	Concern blocks.Concern `json:"concern" doc:"unfinished, which stops publishing, or unseen, brokenLink or missingAlt."`
	Kind    string         `json:"kind"`
	Setting string         `json:"setting,omitempty"`
	Detail  string         `json:"detail"`
}

func (h *handlers) mountVersionsAPI(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	add := func(method, path string, needs identity.Permission, handle pageHandler, operation route.Operation) {
		operation.Tag = "Pages"
		r.API(method, "/campaigns/:campaign/pages/:page"+path, needs, func(c *route.Call) error {
			in, err := h.Campaigns.Get(c.UserContext(), c.Actor.Workspace.ID, c.Params("campaign"))
			if err != nil {
				return err
			}
			return h.open(handle)(c, campaigns.Place{Campaign: in, Actor: c.Actor})
		}, operation)
	}
	from := map[string]string{"from": "The version to compare with. The default is the one before."}
	add(http.MethodGet, "/draft", view, h.sendVersion, route.Operation{ID: "getPageDraft", Summary: "Read a page's draft, and how it differs", Query: from, Answer: versionAnswer{}})
	add(http.MethodGet, "/versions", view, h.listVersions, route.Operation{
		ID: "listPageVersions", Summary: "List a page's versions, newest first, 50 at a time", Query: map[string]string{"before": "Only lower numbers."}, Answer: versionList{},
	})
	add(http.MethodGet, "/versions/:number", view, h.sendVersion, route.Operation{ID: "getPageVersion", Summary: "Read a version, and how it differs", Query: from, Answer: versionAnswer{}})
	add(http.MethodGet, "/findings", view, h.listFindings, route.Operation{ID: "checkPage", Summary: "Check a page's draft", Answer: findingList{}})
	add(http.MethodPost, "/previews", edit, h.makePreview, route.Operation{
		ID: "makePagePreview", Summary: "Make a link that opens the draft for two hours", Body: viewpoint{}, Answer: previewLink{}, Status: http.StatusCreated,
	})
	add(http.MethodPost, "/publish", edit, h.changing(func(_ *route.Call, edit *campaign.Edit, found *page.Page) error {
		return h.Pages.Publish(edit, found.Slug, found.Revision)
	}), route.Operation{ID: "publishPage", Summary: "Publish a page's draft", Answer: pageEntry{}})
	add(http.MethodPost, "/unpublish", edit, h.changing(func(_ *route.Call, edit *campaign.Edit, found *page.Page) error {
		return h.Pages.Unpublish(edit, found.Slug)
	}), route.Operation{ID: "unpublishPage", Summary: "Take a page down", Answer: pageEntry{}})
	add(http.MethodPost, "/versions/:number/rollback", edit, h.changing(func(c *route.Call, edit *campaign.Edit, found *page.Page) error {
		number, err := c.ID("number")
		if err != nil {
			return err
		}
		return h.Pages.RollBack(edit, found.Slug, number)
	}), route.Operation{ID: "rollBackPage", Summary: "Publish an earlier version again", Answer: pageEntry{}})
	add(http.MethodPut, "/schedule", edit, h.changing(func(c *route.Call, edit *campaign.Edit, found *page.Page) error {
		timing, err := c.Input()
		if err != nil {
			return err
		}
		return h.Pages.Plan(edit, found.Slug, found.Revision, timing)
	}), route.Operation{
		ID: "schedulePage", Summary: "Set when the draft, as it is now, is published, and when the page is taken down",
		Description: "A time without an offset is on the campaign's clock. A key that is left out is cancelled.", Body: page.Timing{}, Answer: pageEntry{},
	})
}

// changing answers with the page as the change left it.
func (h *handlers) changing(change func(*route.Call, *campaign.Edit, *page.Page) error) pageHandler {
	return func(c *route.Call, open builder.Props) error {
		err := h.change(c, open, func(edit *campaign.Edit) error { return change(c, edit, open.Page) })
		if err == nil {
			open, err = h.read(c, open.Place)
		}
		if err != nil {
			return err
		}
		return c.JSON(entryOf(open))
	}
}

func (h *handlers) listVersions(c *route.Call, open builder.Props) error {
	versions, err := h.Pages.Versions(c.UserContext(), open.Page, int64(c.QueryInt("before")), versionsListed)
	if err != nil {
		return err
	}
	return c.JSON(versionList{versions})
}

func (h *handlers) sendVersion(c *route.Call, open builder.Props) error {
	number, _ := c.ID("number")
	if number == 0 && c.Params("number") != "" {
		return fault.Of(fault.NotFound)
	}
	content, err := h.versionOrDraft(c, open.Page, number)
	if err != nil {
		return err
	}
	from, changes, err := h.compare(c, open.Page, number)
	if err != nil {
		return err
	}
	answer := versionAnswer{content.Export(), from, make([]changeAnswer, len(changes))}
	for i, each := range changes {
		answer.Changes[i] = changeAnswer{each.What, each.Block.Kind, each.Settings}
	}
	return c.JSON(answer)
}

func (h *handlers) listFindings(c *route.Call, open builder.Props) error {
	report, err := h.inspect(c, open, false)
	if err != nil {
		return err
	}
	list := findingList{make([]findingAnswer, len(report.Findings))}
	for i, each := range report.Findings {
		list.Findings[i] = findingAnswer{each.Concern, each.At.Kind, each.Setting, each.Reason.In(c.Lang())}
	}
	return c.JSON(list)
}

func (h *handlers) makePreview(c *route.Call, open builder.Props) error {
	asked, err := c.Input()
	if err != nil {
		return err
	}
	link, err := h.newPreviewLink(c, open, asked)
	if err != nil {
		return err
	}
	return c.Status(http.StatusCreated).JSON(link)
}
