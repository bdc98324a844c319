package signin_test

import (
	"strings"
	"testing"

	"waggle/models/engine/enginetest"
	"waggle/models/signin"
)

func TestWhatPeopleTypeNamesOnePerson(t *testing.T) {
	settings, both := signin.Settings{CallingCodes: []string{"86", "44", "1"}}, []signin.Way{signin.Email, signin.Phone}
	for want, spellings := range map[string][]string{
		"+8613800138000": {
			"13800138000", " 138 0013 8000 ", "138-0013-8000", "+86 138 0013 8000", "008613800138000", "8613800138000", "(+86) 138‑0013‑8000",
			"＋８６　１３８００１３８０００", "\u202d138 0013 8000\u202c", "013800138000",
		},
		"+447700900123":   {"+44 7700 900123", "+44 (0)7700 900123", "0044 7700.900.123", "447700900123"},
		"+12025550100":    {"+1 (202) 555-0100"},
		"ann@example.com": {"Ann@Example.COM", " ann @ example.com\n", "ａｎｎ＠ｅｘａｍｐｌｅ．ｃｏｍ", "ann@example。com", "ann@example.com."},
		"ann@gmail.com":   {"a.n.n+shop@gmail.com", "Ann@googlemail.com"},
		// Elsewhere these may be other people.
		"a.nn+shop@example.com": {"a.nn+shop@example.com"},
	} {
		for _, typed := range spellings {
			if contact, err := settings.Read(typed, both); err != nil || contact.Mailbox() != want {
				t.Errorf("%q reads as %q, %v, want %s", typed, contact, err, want)
			}
		}
	}
	for typed, words := range map[string]string{
		"": "Enter an e-mail", "ann@example": "Enter an e-mail", "a@b.com,c@d.com": "Enter an e-mail", "Ann <ann@example.com>": "Enter an e-mail",
		"ann@example.com\r\nBcc: b@example.com": "Enter an e-mail", strings.Repeat("a", 200) + "@example.com": "Enter an e-mail",
		"1380013800": "whole mobile", "+86": "whole mobile", "0": "whole mobile", "+33 6 39 98 12 34": "+86, +44, +1",
	} {
		_, err := settings.Read(typed, both)
		enginetest.WantFault(t, err, words)
	}
	_, err := settings.Read("13800138000", both[:1])
	enginetest.WantFault(t, err, "such as you@example.com")
}
