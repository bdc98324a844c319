package api

import (
	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/campaign"
	"waggle/models/campaignfile"
)

type templateList struct {
	Templates []campaignfile.Template `json:"templates"`
}

type archiving struct {
	Archived bool `json:"archived" field:"required,hidden"`
}

func (h Handlers) mountCopies(r *route.Router) {
	const created = fiber.StatusCreated
	h.mountGallery(r)
	r.API(fiber.MethodPost, "/campaigns/:campaign/duplicates", edit, making(h.duplicate), route.Operation{
		ID: "duplicateCampaign", Tag: "Campaigns", Summary: "Make a draft like a campaign, with new dates and all its stock",
		Body: campaignfile.Copy{}, Answer: campaignSummary{}, Status: created,
	})
	r.API(fiber.MethodPut, "/campaigns/:campaign/archive", edit, h.setArchived, route.Operation{
		ID: "archiveCampaign", Tag: "Campaigns", Summary: "Archive a campaign, or restore it", Description: "Archiving pauses a campaign that could still take plays.",
		Body: archiving{}, Answer: campaignSummary{},
	})
	r.API(fiber.MethodPost, "/campaigns/:campaign/templates", edit, h.saveTemplate, route.Operation{
		ID: "saveTemplate", Tag: "Campaigns", Summary: "Save a campaign as a template", Body: campaignfile.TemplateSettings{}, Answer: campaignfile.Template{}, Status: created,
	})
	r.API(fiber.MethodGet, "/templates", view, h.listTemplates, route.Operation{
		ID: "listTemplates", Tag: "Campaigns", Summary: "List templates, newest first", Answer: templateList{},
	})
	r.API(fiber.MethodPost, "/templates/:template/campaigns", edit, making(h.fromTemplate), route.Operation{
		ID: "useTemplate", Tag: "Campaigns", Summary: "Make a draft from a template", Body: campaignfile.Copy{}, Answer: campaignSummary{}, Status: created,
	})
	r.API(fiber.MethodDelete, "/templates/:template", edit, h.deleteTemplate, route.Operation{
		ID: "deleteTemplate", Tag: "Campaigns", Summary: "Delete a template", Status: fiber.StatusNoContent,
	})
}

func making(create func(*route.Call, *doc.Node) (*campaign.Campaign, error)) route.Handler {
	return func(c *route.Call) error {
		settings, err := c.Input()
		if err != nil {
			return err
		}
		made, err := create(c, settings)
		if err != nil {
			return err
		}
		return c.Status(fiber.StatusCreated).JSON(summarize(made))
	}
}

func (h Handlers) duplicate(c *route.Call, settings *doc.Node) (*campaign.Campaign, error) {
	return h.Files.Duplicate(c.UserContext(), c.Actor, c.Params("campaign"), settings)
}

func (h Handlers) fromTemplate(c *route.Call, settings *doc.Node) (*campaign.Campaign, error) {
	id, err := c.ID("template")
	if err != nil {
		return nil, err
	}
	return h.Files.FromTemplate(c.UserContext(), c.Actor, id, settings)
}

func (h Handlers) setArchived(c *route.Call) error {
	wanted, _, err := route.Read(c, field.For[archiving]("campaign"))
	if err != nil {
		return err
	}
	changed, err := h.Campaigns.SetArchived(c.UserContext(), c.Actor, c.Params("campaign"), wanted.Archived)
	if err != nil {
		return err
	}
	return c.JSON(summarize(changed))
}

func (h Handlers) saveTemplate(c *route.Call) error {
	settings, err := c.Input()
	if err != nil {
		return err
	}
	saved, err := h.Files.SaveTemplate(c.UserContext(), c.Actor, c.Params("campaign"), settings)
	if err != nil {
		return err
	}
	return c.Status(fiber.StatusCreated).JSON(saved)
}

func (h Handlers) listTemplates(c *route.Call) error {
	found, err := h.Files.Templates(c.UserContext(), c.Actor.Workspace.ID)
	if err != nil {
		return err
	}
	return c.JSON(templateList{found})
}

func (h Handlers) deleteTemplate(c *route.Call) error {
	id, err := c.ID("template")
	if err == nil {
		err = h.Files.DeleteTemplate(c.UserContext(), c.Actor, id)
	}
	if err != nil {
		return err
	}
	return c.SendStatus(fiber.StatusNoContent)
}
