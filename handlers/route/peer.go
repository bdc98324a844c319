package route

import (
	"net/netip"
	"slices"
	"strings"

	"github.com/gofiber/fiber/v2"
	"github.com/valyala/fasthttp"
)

// ipv6Household is the prefix that one subscriber usually holds whole.
const ipv6Household = 64

// Address is the caller's network address, for limits. X-Forwarded-For counts only as far
// as configured proxies wrote it, from the right: the caller can write anything on its left.
func (c *Call) Address() string {
	address := peerOf(c.Context())
	if c.router.isProxy(address) {
		var hops []string
		for _, header := range c.Request().Header.PeekAll(fiber.HeaderXForwardedFor) {
			hops = append(hops, strings.Split(string(header), ",")...)
		}
		for _, hop := range slices.Backward(hops) {
			forwarded, ok := parseHop(strings.TrimSpace(hop))
			if !ok {
				break
			}
			if address = forwarded; !c.router.isProxy(address) {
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

func peerOf(request *fasthttp.RequestCtx) netip.Addr {
	address, _ := netip.AddrFromSlice(request.RemoteIP())
	return address.Unmap()
}

func (r *Router) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(r.Proxies, func(proxy netip.Prefix) bool { return proxy.Contains(address) })
}

// Origin is the scheme and host at which people reach Waggle, for absolute links. On a workspace's own domain it is that.
func (c *Call) Origin() string {
	if domain := c.Domain(); domain != nil {
		return domain.Origin
	}
	if public := c.router.PublicURL; public != nil {
		return public.Scheme + "://" + public.Host
	}
	if c.router.isProxy(peerOf(c.Context())) && c.Get(fiber.HeaderXForwardedProto) == "https" {
		return "https://" + string(c.Request().Host())
	}
	return "http://" + string(c.Request().Host())
}
