package route

import (
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"
)

// ipv6Household is the prefix that one subscriber usually holds whole.
const ipv6Household = 64

// Address is the caller's network address, for limits. X-Forwarded-For counts only as far
// as configured proxies wrote it, from the right: the caller can write anything on its left.
func (c *Call) Address() string {
	address := c.peer()
	if c.isProxy(address) {
		var hops []string
		for _, header := range c.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
			hops = append(hops, strings.Split(string(header), ",")...)
		}
		for _, hop := range slices.Backward(hops) {
			forwarded, ok := parseHop(strings.TrimSpace(hop))
			if !ok {
				break
			}
			if address = forwarded; !c.isProxy(address) {
				break
			}
		}
	}
	if address.Is6() {
		return netip.PrefixFrom(address, ipv6Household).Masked().String()
	}
	return address.String()
}

func parseHop(hop string) (netip.Addr, bool) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr().Unmap(), true
	}
	address, err := netip.ParseAddr(hop)
	return address.Unmap(), err == nil
}

func (c *Call) peer() netip.Addr {
	address, _ := netip.AddrFromSlice(c.Context().RemoteIP())
	return address.Unmap()
}

func (c *Call) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(c.router.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// Origin is the scheme and host at which people reach Waggle, for absolute links.
func (c *Call) Origin() string {
	if public := c.router.PublicURL; public != nil {
		return public.Scheme + "://" + public.Host
	}
	if c.isProxy(c.peer()) && c.Get(fiber.HeaderXForwardedProto) == "https" {
		return "https://" + string(c.Request().Host())
	}
	return "http://" + string(c.Request().Host())
}

// SetCookie sets a cookie that scripts cannot read and other sites cannot post with.
// An empty value removes it.
func (c *Call) SetCookie(name, value, path string, lifetime time.Duration) {
	cookie := fiber.Cookie{
		Name: name, Value: value, Path: path, MaxAge: int(lifetime.Seconds()),
		HTTPOnly: true, SameSite: fiber.CookieSameSiteLaxMode, Secure: strings.HasPrefix(c.Origin(), "https:"),
	}
	if value == "" {
		cookie.MaxAge = -1
	}
	c.Cookie(&cookie)
}
