package route

import (
	"cmp"
	"net/url"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
)

// PassesHeader stands in for cookies in an embedded page, where browsers block them. In a request it holds them all,
// encoded like a query. In an answer it holds the changes, and an empty value removes one.
const PassesHeader = "Waggle-Passes"

// IsEmbedded reports whether a published page's request has its cookies in the PassesHeader. Real ones then do not count.
func (c *Call) IsEmbedded() bool {
	return len(c.Request().Header.Peek(PassesHeader)) > 0 && strings.HasPrefix(c.Path(), "/p/")
}

// Cookies is one cookie's value, or else the default.
func (c *Call) Cookies(name string, otherwise ...string) string {
	if !c.IsEmbedded() {
		return c.Ctx.Cookies(name, otherwise...)
	}
	passes, _ := url.ParseQuery(c.Get(PassesHeader))
	return cmp.Or(passes.Get(name), cmp.Or(otherwise...))
}

// SetCookie sets a cookie that scripts cannot read and other sites cannot post with.
// An empty value removes it.
func (c *Call) SetCookie(name, value, path string, lifetime time.Duration) {
	if c.IsEmbedded() {
		changes, _ := url.ParseQuery(c.GetRespHeader(PassesHeader))
		changes.Set(name, value)
		c.Set(PassesHeader, changes.Encode())
		return
	}
	cookie := fiber.Cookie{
		Name: name, Value: value, Path: path, MaxAge: int(lifetime.Seconds()),
		HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode, Secure: strings.HasPrefix(c.Origin(), "https:"),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	c.Cookie(&cookie)
}
