// Package media owns the routes that take, list and serve pictures.
package media

import (
	"bytes"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"waggle/components/catalog"
	screens "waggle/components/media"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/hot"
	"waggle/models/identity"
	"waggle/models/media"
)

const (
	pageSize = 48
	// merchantUploadsADay bounds what someone from outside the staff can add to the store.
	merchantUploadsADay = 500
)

// Handlers are the routes.
type Handlers struct {
	Library *media.Library
	Limiter hot.Limiter
}

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	const view, edit = identity.ViewCampaigns, identity.EditCampaigns
	allowPhotos(r.App().Server())
	r.Public(http.MethodGet, media.PathPrefix+":name", h.serve)
	r.Nav(ui.NavItem{Label: "media.title", Icon: "image", Href: screens.Path}, view)
	r.Console(http.MethodGet, screens.Path, view, h.showing(screens.Library))
	r.Console(http.MethodGet, screens.PickerPath, edit, h.showing(screens.Picker))
	r.Console(http.MethodPost, screens.Path, edit, h.upload)
	r.Console(http.MethodPost, catalog.UploadPath, identity.RunShop, h.uploadForShop)
	r.Console(http.MethodGet, screens.Path+"/:picture", view, h.showOne)
	r.Console(http.MethodPost, screens.Path+"/:picture/delete", edit, h.deleteOne)
	h.mountAPI(r)
}

// allowPhotos lets an upload be larger and slower than other forms, with room for the form around it.
func allowPhotos(server *fasthttp.Server) {
	usual := server.HeaderReceived
	server.HeaderReceived = func(header *fasthttp.RequestHeader) fasthttp.RequestConfig {
		if path, _, _ := bytes.Cut(header.RequestURI(), []byte("?")); bytes.HasSuffix(path, []byte(screens.Path)) && bytes.HasPrefix(header.ContentType(), []byte(fiber.MIMEMultipartForm)) {
			return fasthttp.RequestConfig{MaxRequestBodySize: media.MaxBytes + 1<<20, ReadTimeout: 5 * time.Minute}
		}
		return usual(header)
	}
}

func (h Handlers) uploadForShop(c *route.Call) error {
	c.AnswersInJSON()
	if wait, ok := h.Limiter.Allow(c.UserContext(), fmt.Sprint("shop-pictures:", c.Actor.Workspace.ID, ":", c.Actor.ID), merchantUploadsADay, 24*time.Hour); !ok {
		return fault.New(fault.RateLimited, "media.error.perDay", "limit", merchantUploadsADay).After(wait)
	}
	return h.upload(c)
}

func (h Handlers) upload(c *route.Call) error {
	c.AnswersInJSON()
	file, name, err := c.Upload()
	if err != nil && c.FormValue("withheld") != "" { // upload.js does not send a file that is too large
		return media.TooManyBytes()
	} else if err != nil {
		return fault.InField("file", "media.error.noFile").Because(err)
	}
	defer file.Close()
	added, err := h.Library.Add(c.UserContext(), c.Actor, name, file)
	if err != nil {
		return err
	}
	return c.Status(http.StatusCreated).JSON(pictureOf(added))
}

func (h Handlers) serve(c *route.Call) error {
	file, err := h.Library.Open(c.UserContext(), c.Params("name"))
	if err != nil {
		return err
	}
	c.Set(fiber.HeaderContentType, file.MediaType())
	c.Set(fiber.HeaderCacheControl, "public, max-age=31536000, immutable")
	return c.Send(file)
}

func (h Handlers) page(c *route.Call) (found []*media.Picture, next int64, err error) {
	filter := media.Filter{Search: strings.TrimSpace(c.Query("q")), Before: int64(c.QueryInt(ui.CursorParam)), Limit: pageSize}
	return h.Library.List(c.UserContext(), c.Actor.Workspace.ID, filter)
}

func (h Handlers) find(c *route.Call) (*media.Picture, []media.Use, error) {
	found, err := h.Library.Find(c.UserContext(), c.Actor.Workspace.ID, c.Params("picture"))
	if err != nil {
		return nil, nil, err
	}
	uses, err := h.Library.Uses(c.UserContext(), found)
	return found, uses, err
}
