package api

import (
	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/campaign"
	"waggle/models/gallery"
)

type galleryList struct {
	Templates []gallery.Template `json:"templates"`
}

func (h Handlers) mountGallery(r *route.Router) {
	r.API(fiber.MethodGet, "/gallery", view, listGallery, route.Operation{
		ID: "listGallery", Tag: "Campaigns", Summary: "List the templates that come with Waggle",
		Query: map[string]string{"lang": "en or zh."}, Answer: galleryList{},
	})
	r.API(fiber.MethodPost, "/gallery/:starter/campaigns", edit, making(h.fromGallery), route.Operation{
		ID: "useGalleryTemplate", Tag: "Campaigns", Summary: "Make a draft from a template of the gallery",
		Description: "The path names the template's key. The campaign's page is not published yet.",
		Body:        gallery.Choice{}, Answer: campaignSummary{}, Status: fiber.StatusCreated,
	})
}

func listGallery(c *route.Call) error {
	all, err := gallery.All(c.Lang())
	if err != nil {
		return err
	}
	return c.JSON(galleryList{all})
}

func (h Handlers) fromGallery(c *route.Call, choice *doc.Node) (*campaign.Campaign, error) {
	return gallery.Create(c.UserContext(), h.Files, c.Actor, c.Params("starter"), choice)
}
