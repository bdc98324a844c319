// Package guard owns which addresses Waggle may call when a workspace names them.
package guard

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"syscall"
	"time"
)

// ErrPrivate is in the chain of a refused connection's error.
var ErrPrivate = errors.New("the address is not public")

// special are the ranges that netip takes for global, but that lead into someone's own network or nowhere.
var special = []netip.Prefix{
	netip.MustParsePrefix("0.0.0.0/8"),
	netip.MustParsePrefix("100.64.0.0/10"),    // carrier-grade NAT, and some clouds' own services
	netip.MustParsePrefix("168.63.129.16/32"), // Azure's host services
	netip.MustParsePrefix("192.0.0.0/24"),
	netip.MustParsePrefix("198.18.0.0/15"),
	netip.MustParsePrefix("240.0.0.0/4"),
	netip.MustParsePrefix("2001::/32"), // Teredo and 6to4 wrap an IPv4 address
	netip.MustParsePrefix("2002::/16"),
}

var (
	globalIPv6 = netip.MustParsePrefix("2000::/3")
	// nat64 is how a network with only IPv6 reaches the IPv4 address in the last four bytes.
	nat64 = netip.MustParsePrefix("64:ff9b::/96")
)

// MayCall reports whether the address is public, or in one of the allowed networks.
func MayCall(address netip.Addr, allowed []netip.Prefix) bool {
	address = address.Unmap().WithZone("")
	if nat64.Contains(address) {
		address = netip.AddrFrom4([4]byte(address.AsSlice()[12:]))
	}
	holds := func(network netip.Prefix) bool { return network.Contains(address) }
	public := address.IsGlobalUnicast() && !address.IsPrivate() && (address.Is4() || globalIPv6.Contains(address)) && !slices.ContainsFunc(special, holds)
	return public || slices.ContainsFunc(allowed, holds)
}

// RefusesLiteral reports whether host is written as an address that may not be called.
// A name is checked when it is dialled, because what it stands for can change.
func RefusesLiteral(host string, allowed []netip.Prefix) bool {
	literal, err := netip.ParseAddr(host)
	return err == nil && !MayCall(literal, allowed)
}

// Dialer checks each address just before it connects, so a name cannot change its meaning after the check.
func Dialer(allowed []netip.Prefix, timeout time.Duration) *net.Dialer {
	return &net.Dialer{Timeout: timeout, Control: func(_, address string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(address); err != nil || !MayCall(target.Addr(), allowed) {
			return ErrPrivate
		}
		return nil
	}}
}

// Client connects through Dialer. It uses no proxy and follows no redirect, either of which would lead past the check.
func Client(allowed []netip.Prefix, connectTimeout time.Duration) *http.Client {
	return &http.Client{
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext: Dialer(allowed, connectTimeout).DialContext, ForceAttemptHTTP2: true, DisableCompression: true, TLSHandshakeTimeout: connectTimeout,
			MaxIdleConnsPerHost: 32, IdleConnTimeout: 30 * time.Second, MaxResponseHeaderBytes: 64 << 10,
		},
	}
}

// Failure keeps only the kind of trouble, because the error's own words name addresses of the server's network.
// It is private, timeout, name, certificate or connection.
func Failure(err error) string {
	_, unknownName := errors.AsType[*net.DNSError](err)
	_, badCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case errors.Is(err, ErrPrivate):
		return "private"
	case errors.Is(err, context.DeadlineExceeded), errors.Is(err, os.ErrDeadlineExceeded):
		return "timeout"
	case unknownName:
		return "name"
	case badCertificate:
		return "certificate"
	}
	return "connection"
}
