package route

import (
	"bytes"
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"runtime/debug"
	"time"

	"github.com/gofiber/fiber/v2"
	"github.com/gofiber/fiber/v2/middleware/recover"
	"github.com/valyala/fasthttp"

	"waggle/internal/fault"
	"waggle/internal/sheet"
)

// Limits on a request. A body past its limit is refused from its header, unread.
const (
	MaxBodyBytes   = 4 << 20
	MaxUploadBytes = 16 << 20
	// MaxImportBytes is for imports, audiences' lists and scores. It leaves room for the form around a file.
	MaxImportBytes = sheet.MaxBytes + 1<<20
	// MaxPeopleBytes is for files of people's features.
	MaxPeopleBytes = sheet.MaxTableBytes + 1<<20
	maxHeaderBytes = 16 << 10
)

// ContentSecurityPolicy allows no inline script, and no script from elsewhere.
const ContentSecurityPolicy = "default-src 'self'; script-src 'self'; style-src 'self' 'unsafe-inline'; " +
	"img-src 'self' data: blob: https: http:; object-src 'none'; base-uri 'none'; frame-ancestors 'self'"

var (
	takesPeople = regexp.MustCompile(`^(/api/v1/profiles/(imports|previews)|/w/[^/]+/people/imports)$`)
	takesImport = regexp.MustCompile(`/imports$|^(/api/v1|/w/[^/]+)/(audiences|score-sets)/`)
)

func newApp(router *Router) *fiber.App {
	app := fiber.New(fiber.Config{
		// Fiber would otherwise reuse a request's strings once its handler returns.
		Immutable:                    true,
		CaseSensitive:                true,
		DisableStartupMessage:        true,
		DisablePreParseMultipartForm: true,
		BodyLimit:                    MaxBodyBytes,
		ReadBufferSize:               maxHeaderBytes,
		ReadTimeout:                  time.Minute,
		IdleTimeout:                  2 * time.Minute,
		ErrorHandler: func(ctx *fiber.Ctx, err error) error {
			return (&Call{Ctx: ctx, router: router}).fail(err)
		},
	})
	app.Server().KeepHijackedConns = true // live.Hub closes its own sockets
	app.Server().HeaderReceived = func(header *fasthttp.RequestHeader) fasthttp.RequestConfig {
		if bytes.HasPrefix(header.ContentType(), []byte(fiber.MIMEMultipartForm)) {
			if path, _, _ := bytes.Cut(header.RequestURI(), []byte("?")); takesPeople.Match(path) {
				return fasthttp.RequestConfig{MaxRequestBodySize: MaxPeopleBytes, ReadTimeout: 15 * time.Minute}
			} else if takesImport.Match(path) {
				return fasthttp.RequestConfig{MaxRequestBodySize: MaxImportBytes, ReadTimeout: 5 * time.Minute}
			}
			return fasthttp.RequestConfig{MaxRequestBodySize: MaxUploadBytes}
		}
		return fasthttp.RequestConfig{MaxRequestBodySize: MaxBodyBytes}
	}
	app.Use(recover.New(recover.Config{EnableStackTrace: true, StackTraceHandler: func(_ *fiber.Ctx, reason any) {
		router.Log.Error("a handler panicked", "reason", reason, "stack", string(debug.Stack()))
	}}))
	return app
}

// guard applies what holds for every route.
func (c *Call) guard(route Route) error {
	// Fiber inflates a compressed body before any limit of ours could see its size.
	if len(c.Request().Header.ContentEncoding()) > 0 {
		return fault.InField(fiber.HeaderContentEncoding, "route.compressed")
	}
	if route.Access == KeyAccess { // a browser never adds a key by itself
		return nil
	}
	c.Set(fiber.HeaderContentSecurityPolicy, ContentSecurityPolicy)
	c.Set(fiber.HeaderXContentTypeOptions, "nosniff")
	c.Set(fiber.HeaderReferrerPolicy, "same-origin")
	c.Set(fiber.HeaderCacheControl, "no-store")
	if route.Method == fiber.MethodGet {
		return nil
	}
	return c.refuseCrossOrigin()
}

func (c *Call) refuseCrossOrigin() error {
	origin, _ := url.Parse(c.Origin())
	if origin == nil {
		return fault.Of(fault.Invalid)
	}
	request := &http.Request{Method: c.Method(), Host: origin.Host, URL: origin, Header: http.Header{
		"Origin":         {c.Get(fiber.HeaderOrigin)},
		"Sec-Fetch-Site": {c.Get("Sec-Fetch-Site")},
	}}
	if err := http.NewCrossOriginProtection().Check(request); err != nil {
		return fault.New(fault.Forbidden, "route.crossOrigin").Because(err)
	}
	return nil
}

// fromFiber translates the errors that Fiber raises before any handler runs.
func fromFiber(err error) error {
	refusal, ok := errors.AsType[*fiber.Error](err)
	switch {
	case !ok:
		return err
	case refusal.Code == fiber.StatusNotFound, refusal.Code == fiber.StatusMethodNotAllowed:
		return fault.Of(fault.NotFound)
	case refusal.Code == fiber.StatusRequestEntityTooLarge:
		return fault.New(fault.TooLarge, "route.bodyTooLarge", "body", MaxBodyBytes>>20, "upload", MaxUploadBytes>>20, "codes", sheet.MaxBytes>>20, "people", sheet.MaxTableBytes>>20)
	case refusal.Code == fiber.StatusRequestHeaderFieldsTooLarge:
		return fault.New(fault.TooLarge, "route.headersTooLarge", "limit", maxHeaderBytes>>10)
	}
	return fault.Of(fault.Invalid).Because(err)
}
