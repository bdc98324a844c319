// Package media owns the routes that take and serve pictures.
package media

import (
	"net/http"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/media"
)

// Handlers are the routes.
type Handlers struct{ Library *media.Library }

type uploaded struct {
	URL    string `json:"url" doc:"A path on this site, for any image setting."`
	Width  int    `json:"width"`
	Height int    `json:"height"`
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	r.Public(http.MethodGet, media.PathPrefix+":name", h.serve)
	r.Console(http.MethodPost, "/media", identity.EditCampaigns, h.upload)
	r.API(http.MethodPost, "/media", identity.EditCampaigns, h.upload, route.Operation{
		ID: "uploadPicture", Tag: "Pages", Summary: "Upload a picture", Description: "A PNG, JPEG, GIF or WebP, as the multipart field `file`.",
		BodyTypes: []string{fiber.MIMEMultipartForm}, Answer: uploaded{}, Status: http.StatusCreated,
	})
}

func (h Handlers) upload(c *route.Call) error {
	c.AnswersInJSON()
	header, err := c.FormFile("file")
	if err != nil {
		return fault.InField("file", "media.error.noFile").Because(err)
	}
	file, err := header.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	picture, err := h.Library.Add(c.UserContext(), c.Actor, file)
	if err != nil {
		return err
	}
	return c.Status(http.StatusCreated).JSON(uploaded{picture.URL(), picture.Width, picture.Height})
}

func (h Handlers) serve(c *route.Call) error {
	picture, err := h.Library.Get(c.UserContext(), c.Params("name"))
	if err != nil {
		return err
	}
	c.Set(fiber.HeaderContentType, picture.MediaType())
	c.Set(fiber.HeaderCacheControl, "public, max-age=31536000, immutable")
	return c.Send(picture.Content)
}
