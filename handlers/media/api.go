package media

import (
	"net/http"
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/models/identity"
	"waggle/models/media"
)

type picture struct {
	Name      string    `json:"name" doc:"Names the picture in the other routes."`
	URL       string    `json:"url" doc:"A path on this site, for any image setting."`
	FileName  string    `json:"fileName"`
	Width     int       `json:"width"`
	Height    int       `json:"height"`
	Bytes     int64     `json:"bytes"`
	CreatedAt time.Time `json:"createdAt"`
}

func pictureOf(p *media.Picture) picture {
	return picture{p.Name, p.URL(), p.FileName, p.Width, p.Height, p.Bytes, p.CreatedAt.UTC()}
}

type pictureList struct {
	Pictures []picture `json:"pictures"`
	Next     int64     `json:"next,omitempty" doc:"Pass it as after for the next page."`
}

type usedPicture struct {
	picture
	Uses []string `json:"uses" doc:"The places that show it, in words."`
}

func (h Handlers) mountAPI(r *route.Router) {
	const view, edit, tag = identity.ViewCampaigns, identity.EditCampaigns, "Media"
	r.API(http.MethodPost, "/media", edit, h.upload, route.Operation{
		ID: "uploadPicture", Tag: tag, Summary: "Upload a picture", Description: "A PNG, JPEG, GIF or WebP, as the multipart field `file`.",
		BodyTypes: []string{fiber.MIMEMultipartForm}, Answer: picture{}, Status: http.StatusCreated,
	})
	r.API(http.MethodGet, "/media", view, h.list, route.Operation{
		ID: "listPictures", Tag: tag, Summary: "List pictures, newest first", Answer: pictureList{},
		Query: map[string]string{"q": "Part of the file's name.", ui.CursorParam: "The next of the page before."},
	})
	r.API(http.MethodGet, "/media/:picture", view, h.get, route.Operation{
		ID: "getPicture", Tag: tag, Summary: "Read a picture's details, and where it is used", Answer: usedPicture{},
	})
	r.API(http.MethodDelete, "/media/:picture", edit, h.delete, route.Operation{
		ID: "deletePicture", Tag: tag, Summary: "Delete a picture", Description: "Answers 409 while anything uses it.", Status: http.StatusNoContent,
	})
}

func (h Handlers) list(c *route.Call) error {
	found, next, err := h.page(c)
	if err != nil {
		return err
	}
	answer := pictureList{Pictures: []picture{}, Next: next}
	for _, each := range found {
		answer.Pictures = append(answer.Pictures, pictureOf(each))
	}
	return c.JSON(answer)
}

func (h Handlers) get(c *route.Call) error {
	found, uses, err := h.find(c)
	if err != nil {
		return err
	}
	answer := usedPicture{pictureOf(found), []string{}}
	for _, use := range uses {
		answer.Uses = append(answer.Uses, use.Label.In(c.Lang()))
	}
	return c.JSON(answer)
}

func (h Handlers) delete(c *route.Call) error {
	if err := h.Library.Delete(c.UserContext(), c.Actor, c.Params("picture")); err != nil {
		return err
	}
	return c.SendStatus(http.StatusNoContent)
}
