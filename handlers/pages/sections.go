package pages

import (
	"waggle/components/builder"
	"waggle/components/form"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/page"
)

func sectionForm(c *route.Call, typed *doc.Node, refusal error) reply {
	return reply{dialog: builder.SectionForm(c.Query("block"), form.Props{Schema: page.SectionSchema().Schema, Values: typed, Err: refusal, IDPrefix: "section-"})}
}

func (h *handlers) askSectionName(c *route.Call, open builder.Props) error {
	return h.send(c, open, sectionForm(c, nil, nil))
}

func (h *handlers) saveSection(c *route.Call, open builder.Props) error {
	block, err := blockIn(c, open)
	if err != nil {
		return err
	}
	if block.Kind == "" {
		return fault.InField("block", "page.error.noBlock")
	}
	typed, err := c.Input()
	if err != nil {
		return err
	}
	if _, err = h.Pages.SaveSection(c.UserContext(), c.Actor, block, typed); fault.Is(err, fault.Invalid) {
		return h.send(c, open, sectionForm(c, typed, err))
	} else if err != nil {
		return err
	}
	return h.sendSections(c, open, "savedSection.done")
}

func (h *handlers) confirmDeleteSection(c *route.Call, open builder.Props) error {
	id, err := c.ID("id")
	if err != nil {
		return err
	}
	found, _, err := h.Pages.Section(c.UserContext(), c.Actor.Workspace.ID, id)
	if err != nil {
		return err
	}
	return h.send(c, open, reply{dialog: builder.DeleteSection(found)})
}

func (h *handlers) deleteSection(c *route.Call, open builder.Props) error {
	id, err := c.ID("id")
	if err != nil {
		return err
	}
	if err := h.Pages.DeleteSection(c.UserContext(), c.Actor, id); err != nil {
		return err
	}
	return h.sendSections(c, open, "savedSection.done.deleted")
}

func (h *handlers) sendSections(c *route.Call, open builder.Props, toast string) error {
	sections, err := h.Pages.Sections(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return h.send(c, open, reply{sections: builder.Sections(sections), toast: c.T(toast)})
}
