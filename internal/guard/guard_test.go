package guard_test

import (
	"net/netip"
	"strings"
	"testing"

	"waggle/internal/guard"
)

// This test only compares values, and dials none of them.
func TestWhichAddressesMayBeCalled(t *testing.T) {
	allowed := []netip.Prefix{netip.MustParsePrefix("10.1.0.0/16")}
	for want, addresses := range map[bool]string{
		true: "203.0.113.7 2001:db8::1 64:ff9b::203.0.113.7 10.1.2.3 ::ffff:10.1.2.3",
		false: "127.0.0.1 0.0.0.0 0.1.2.3 10.2.0.1 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 255.255.255.255 " +
			":: ::1 fe80::1%eth0 fd00::1 fec0::1 ::ffff:127.0.0.1 ::127.0.0.1 64:ff9b::10.2.0.1 2002:7f00:1::",
	} {
		for address := range strings.FieldsSeq(addresses) {
			if guard.MayCall(netip.MustParseAddr(address), allowed) != want {
				t.Errorf("%s: want %t", address, want)
			}
		}
	}
}
