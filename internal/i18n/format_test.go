package i18n

import (
	"testing"
	"time"
)

func TestPercent(t *testing.T) {
	for share, want := range map[float64]string{
		0: "0%", 1: "100%", 0.125: "12.5%", 1.0 / 3: "33.33%", 0.00123: "0.12%", 0.000123: "0.012%", 1e-7: "0.00001%",
	} {
		for _, lang := range Langs() {
			if got := lang.Percent(share); got != want {
				t.Errorf("%v in %s is %s, want %s", share, lang, got, want)
			}
		}
	}
}

func TestDuration(t *testing.T) {
	for duration, want := range map[time.Duration][2]string{
		time.Second:           {"1 second", "1 秒"},
		90 * time.Second:      {"90 seconds", "90 秒"},
		90 * time.Minute:      {"90 minutes", "90 分钟"},
		36 * time.Hour:        {"36 hours", "36 小时"},
		24 * time.Hour:        {"1 day", "1 天"},
		1000 * 24 * time.Hour: {"1,000 days", "1,000 天"},
	} {
		if got := [2]string{English.Duration(duration), Chinese.Duration(duration)}; got != want {
			t.Errorf("%v is %q, want %q", duration, got, want)
		}
	}
}

func TestMatch(t *testing.T) {
	for _, each := range []struct {
		preferences []string
		want        Lang
	}{
		{nil, English},
		{[]string{"", "zh-CN,zh;q=0.9,en;q=0.8"}, Chinese},
		{[]string{"en", "zh-CN"}, English},
		{[]string{"zh;q=0.2,en-GB;q=0.9"}, English},
		{[]string{"fr,zh;q=0.5"}, Chinese},
		{[]string{"zh-TW"}, Chinese},
		{[]string{"de"}, English},
		{[]string{";;=\x00"}, English},
	} {
		if got := Match(each.preferences...); got != each.want {
			t.Errorf("%q gave %s, want %s", each.preferences, got, each.want)
		}
	}
}

func TestUsersWordsAreNotTemplates(t *testing.T) {
	const words = "{{.count}} <b> 100%"
	if got := Verbatim(words).In(Chinese); got != words {
		t.Errorf("got %s", got)
	}
}

func TestUnknownKeyIsMarked(t *testing.T) {
	if got := English.T("no.such"); got != MissingMark+"no.such⟧" {
		t.Errorf("got %s", got)
	}
}
