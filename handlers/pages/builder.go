package pages

import (
	"encoding/json"
	"net/http"

	"github.com/a-h/templ"

	"waggle/components/blocks"
	"waggle/components/builder"
	"waggle/components/campaigns"
	handlecampaigns "waggle/handlers/campaigns"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/page"
)

type pageHandler func(*route.Call, builder.Props) error

func (h *handlers) mountBuilder(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	inside := handlecampaigns.Inside(r, h.Campaigns)
	add := func(method, path string, needs identity.Permission, handle pageHandler) {
		inside(method, "/pages/:page"+path, needs, h.open(handle))
	}
	add(http.MethodGet, "", edit, h.builder)
	add(http.MethodGet, "/canvas", view, h.canvas)
	add(http.MethodGet, "/drawing", edit, h.drawing)
	add(http.MethodGet, "/settings", edit, h.settings)
	add(http.MethodGet, "/block", edit, sendBlock)
	add(http.MethodPost, "/edits", edit, h.edit)
	add(http.MethodPost, "/presence", edit, h.presence)
	add(http.MethodGet, "/preview", view, h.toPreview)
	add(http.MethodGet, "/review", view, h.review)

	add(http.MethodGet, "/check", edit, h.check)
	add(http.MethodPost, "/check", edit, h.check)
	add(http.MethodPost, "/publish", edit, h.publish)
	add(http.MethodGet, "/schedule", edit, h.showSchedule)
	add(http.MethodPost, "/schedule", edit, h.schedule)
	add(http.MethodGet, "/history", edit, h.history)
	add(http.MethodPost, "/rollback", edit, h.rollBack)
	add(http.MethodGet, "/save-section", edit, h.askSectionName)
	add(http.MethodPost, "/save-section", edit, h.saveSection)
	add(http.MethodGet, "/saved-sections/:id/delete", edit, h.confirmDeleteSection)
	add(http.MethodPost, "/saved-sections/:id/delete", edit, h.deleteSection)
}

// open finds the page in the path.
func (h *handlers) open(handle pageHandler) handlecampaigns.Handler {
	return func(c *route.Call, place campaigns.Place) error {
		open, err := h.read(c, place)
		if err != nil {
			return err
		}
		draftAt(c, c.Actor.Workspace, place.Campaign, open.Page.Slug)
		return handle(c, open)
	}
}

func (h *handlers) read(c *route.Call, place campaigns.Place) (builder.Props, error) {
	found, err := h.Pages.Get(c.UserContext(), place.Campaign, c.Params("page"))
	if err != nil {
		return builder.Props{}, err
	}
	schedules, err := h.Pages.Schedules(c.UserContext(), place.Campaign)
	return h.props(c, place, found, schedules), err
}

func (h *handlers) props(c *route.Call, place campaigns.Place, found *page.Page, schedules map[string]page.Schedule) builder.Props {
	workspace := c.Actor.Workspace
	return builder.Props{
		Place: place, Page: found, Schedule: schedules[found.Slug], Catalog: h.Catalog,
		Address: c.PageURL(workspace, place.Campaign.Slug, found.Slug), Site: c.Site(workspace),
	}
}

func (h *handlers) builder(c *route.Call, open builder.Props) error {
	sections, err := h.Pages.Sections(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.Show(builder.Builder(open, sections))
}

// blockIn is the draft's block that the query names. No name means the page itself.
func blockIn(c *route.Call, open builder.Props) (*page.Block, error) {
	if block := open.Page.Draft.Find(c.Query("block")); block != nil {
		return block, nil
	}
	return nil, fault.New(fault.NotFound, "page.error.noBlock")
}

func sendBlock(c *route.Call, open builder.Props) error {
	block, err := blockIn(c, open)
	if err != nil {
		return err
	}
	return c.JSON(block)
}

func (h *handlers) settings(c *route.Call, open builder.Props) error {
	block, err := blockIn(c, open)
	if err != nil {
		return err
	}
	sheet, err := h.lay(c, open, open.Page.Draft)
	if err != nil {
		return err
	}
	refs := sheet.Stage.Refs
	for _, each := range sheet.Stage.Bookmarks {
		refs[field.BookmarkRefs] = append(refs[field.BookmarkRefs], field.Option{Value: each.ID, Label: each.Name})
	}
	return c.Show(builder.Inspector(h.Catalog, block, refs, open.Campaign.Zone()))
}

// decode reads a JSON body, under the limits on any document.
func decode(c *route.Call, into any) error {
	if _, err := doc.ParseJSON(c.BodyRaw()); err != nil {
		return err
	}
	if err := json.Unmarshal(c.BodyRaw(), into); err != nil {
		return fault.Of(fault.Invalid).Because(err)
	}
	return nil
}

func fragment(c *route.Call, component templ.Component) (string, error) {
	return blocks.HTML(c.RenderContext(), component)
}
