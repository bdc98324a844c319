package system

import (
	"io/fs"
	"path"
	"sync"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"

	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/static"
)

// assets serves the embedded files, each compressed once.
type assets struct{ gzipped sync.Map }

func newAssets() *assets { return &assets{} }

// serve answers under any version, because stored pages and nodes of another release name
// other ones. Only the current version may be kept for ever.
func (a *assets) serve(c *route.Call) error {
	name := c.Params("*")
	content, err := fs.ReadFile(static.Files(), name)
	if err != nil {
		return fault.Of(fault.NotFound)
	}
	c.Type(path.Ext(name), "utf-8")
	c.Set(fiber.HeaderCacheControl, "public, max-age=300")
	if c.Params("version") == static.Version() {
		c.Set(fiber.HeaderCacheControl, "public, max-age=31536000, immutable")
	}
	c.Vary(fiber.HeaderAcceptEncoding)
	if !c.Request().Header.HasAcceptEncoding("gzip") {
		return c.Send(content)
	}
	packed, found := a.gzipped.Load(name)
	if !found {
		packed, _ = a.gzipped.LoadOrStore(name, fasthttp.AppendGzipBytes(nil, content))
	}
	c.Set(fiber.HeaderContentEncoding, "gzip")
	body, _ := packed.([]byte)
	return c.Send(body)
}
