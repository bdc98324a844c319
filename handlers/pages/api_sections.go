package pages

import (
	"net/http"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/identity"
	"waggle/models/page"
)

type sectionList struct {
	Sections []page.Section `json:"sections"`
}

type sectionBody struct {
	page.SectionSettings
	Block *doc.Node `json:"block" doc:"One block, with those inside it, as the campaign file writes it."`
}

func (h *handlers) mountSectionsAPI(r *route.Router) {
	const view, edit, path = identity.ViewCampaigns, identity.EditCampaigns, "/saved-sections"
	r.API(http.MethodGet, path, view, h.listSections, route.Operation{ID: "listSections", Tag: "Pages", Summary: "List the saved sections", Answer: sectionList{}})
	r.API(http.MethodPost, path, edit, h.addSection, route.Operation{
		ID: "saveSection", Tag: "Pages", Summary: "Save a section", Body: sectionBody{}, Answer: page.Section{}, Status: http.StatusCreated,
	})
	r.API(http.MethodGet, path+"/:id", view, h.sendSection, route.Operation{ID: "getSection", Tag: "Pages", Summary: "Read a saved section", Answer: sectionBody{}})
	r.API(http.MethodDelete, path+"/:id", edit, h.removeSection, route.Operation{
		ID: "deleteSection", Tag: "Pages", Summary: "Delete a saved section", Status: http.StatusNoContent,
	})
}

func (h *handlers) listSections(c *route.Call) error {
	sections, err := h.Pages.Sections(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(sectionList{sections})
}

func (h *handlers) addSection(c *route.Call) error {
	sent, err := c.Input()
	if err != nil {
		return err
	}
	if sent.Get("block").IsEmpty() {
		return sent.FaultAt("block", "field.error.required")
	}
	block, err := h.Pages.ReadBlock(sent.Get("block"), c.Actor.Workspace.Zone())
	if err != nil {
		return err
	}
	saved, err := h.Pages.SaveSection(c.UserContext(), c.Actor, block, sent.Without("block"))
	if err != nil {
		return err
	}
	return c.Status(http.StatusCreated).JSON(saved)
}

func (h *handlers) sendSection(c *route.Call) error {
	id, err := c.ID("id")
	if err != nil {
		return err
	}
	found, block, err := h.Pages.Section(c.UserContext(), c.Actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	return c.JSON(sectionBody{page.SectionSettings{Name: found.Name}, block.Export()})
}

func (h *handlers) removeSection(c *route.Call) error {
	id, err := c.ID("id")
	if err == nil {
		err = h.Pages.DeleteSection(c.UserContext(), c.Actor, id)
	}
	if err != nil {
		return err
	}
	return c.SendStatus(http.StatusNoContent)
}
