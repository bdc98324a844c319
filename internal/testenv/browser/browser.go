// Package browser drives the installed Chromium with real mouse and keyboard input.
//
// A selector is CSS, and matches only visible elements. " >>> " steps into a frame of the
// same origin or an open shadow root, and a final " :: words" picks the innermost match
// whose text or aria-label holds those words:
//
//	page.Click("button :: Publish")
//	page.Drag("[data-kind=wheel]", "iframe >>> main")
//
// Every method waits for its element, and ends the test if it cannot do its work.
package browser

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/go-rod/rod"
	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
	"waggle/internal/testenv/service"
)

// patience ends a step that would hang.
const patience = 30 * time.Second

var sharedChromium = testenv.Shared(Launch)

// Launch starts a Chromium of its own. The function that it gives stops it, and may come with an error.
func Launch() (*rod.Browser, func(), error) {
	// The shell draws pages as the whole browser does, without the cost of a window for each visitor.
	// Debian's script for it does not exec, so stopping that would leave the browser running.
	program, err := service.Find("apt-get install chromium-headless-shell fonts-noto-cjk, or install Google Chrome",
		"/usr/lib/chromium/chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome")
	if err != nil {
		return nil, nil, err
	}
	folder, err := service.NewFolder("chromium")
	if err != nil {
		return nil, nil, err
	}
	command := exec.Command(program, chromiumOptions(folder.Path)...)
	command.Env = append(os.Environ(), "TMPDIR="+folder.Path)
	process, err := service.Launch(command)
	if err != nil {
		return nil, nil, err
	}
	stop := func() {
		process.Stop()
		folder.Remove()
	}
	announcement := regexp.MustCompile(`DevTools listening on (\S+)\s`)
	chromium := rod.New().NoDefaultDevice()
	err = process.Await(func(context.Context) error {
		found := announcement.FindStringSubmatch(process.Stderr())
		if found == nil {
			return errors.New("no DevTools address")
		}
		return chromium.ControlURL(found[1]).Connect()
	})
	return chromium, stop, err
}

func chromiumOptions(profile string) []string {
	options := []string{
		"--headless", "--remote-debugging-port=0", "--user-data-dir=" + profile, "--no-first-run", "--no-startup-window",
		"--disable-gpu", "--disable-dev-shm-usage", "--disable-extensions", "--disable-breakpad", "--use-mock-keychain",
		"--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic", "--no-proxy-server",
		"--host-resolver-rules=MAP *.localhost 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
		// Tests watch several pages at once, and each must behave as the one in front.
		"--disable-background-timer-throttling", "--disable-backgrounding-occluded-windows", "--disable-renderer-backgrounding",
		// The shell would otherwise run another site's frame in its page's process, and let it keep cookies.
		"--site-per-process", "--test-third-party-cookie-phaseout",
		// A process for each navigation, and optimising scripts that run once, cost a fifth of the tests' time.
		"--disable-features=SpareRendererForSitePerProcess,BackForwardCache", "--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32",
		// A headless browser otherwise says that it has no mouse.
		"--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
	}
	if os.Geteuid() == 0 {
		options = append(options, "--no-sandbox")
	}
	return options
}

// Options describe a visitor's device. The zero value is an English desktop of 1440×900.
type Options struct {
	// Phone is a touch screen of 390×844.
	Phone         bool
	Width, Height int
	// Language is a tag such as "zh-CN".
	Language string
	// TimeZone is a name such as "America/New_York".
	TimeZone      string
	Dark          bool
	ReducedMotion bool
	// UserAgent replaces Chromium's own.
	UserAgent string
}

// New opens a blank page with cookies and storage of its own, until the test ends.
// The test fails if the page logs an error, throws, or breaks its content security policy.
func New(t testing.TB, options Options) *Page {
	t.Helper()
	profile, err := sharedChromium(t).Incognito()
	testenv.Require(t, err)
	t.Cleanup(func() { _ = profile.Close() })
	clipboard := []proto.BrowserPermissionType{proto.BrowserPermissionTypeClipboardSanitizedWrite} // the whole browser allows it by default
	testenv.Require(t, proto.BrowserGrantPermissions{Permissions: clipboard, BrowserContextID: profile.BrowserContextID}.Call(profile))
	return open(t, profile, options)
}

// NewTab opens another blank page that shares this one's cookies and storage.
func (p *Page) NewTab() *Page {
	p.t.Helper()
	return open(p.t, p.Rod.Browser(), p.options)
}

func open(t testing.TB, profile *rod.Browser, options Options) *Page {
	t.Helper()
	tab, err := profile.Page(proto.TargetCreateTarget{})
	testenv.Require(t, err)
	page := &Page{Rod: tab, t: t, options: options}
	page.emulate()
	page.watch()
	return page
}

func (p *Page) emulate() {
	p.t.Helper()
	width, height := 1440, 900
	if p.options.Phone {
		width, height = 390, 844
	}
	p.Resize(cmp.Or(p.options.Width, width), cmp.Or(p.options.Height, height))
	scheme, motion := "light", "no-preference"
	if p.options.Dark {
		scheme = "dark"
	}
	if p.options.ReducedMotion {
		motion = "reduce"
	}
	version, err := p.Rod.Browser().Version()
	p.must(err)
	p.must(errors.Join(
		proto.EmulationSetUserAgentOverride{UserAgent: cmp.Or(p.options.UserAgent, version.UserAgent), AcceptLanguage: cmp.Or(p.options.Language, "en-US")}.Call(p.Rod),
		proto.EmulationSetTimezoneOverride{TimezoneID: cmp.Or(p.options.TimeZone, "UTC")}.Call(p.Rod),
		proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(p.Rod),
		proto.EmulationSetEmulatedMedia{Features: []*proto.EmulationMediaFeature{
			{Name: "prefers-color-scheme", Value: scheme}, {Name: "prefers-reduced-motion", Value: motion},
		}}.Call(p.Rod),
	))
	if p.options.Phone {
		p.must(proto.EmulationSetTouchEmulationEnabled{Enabled: true}.Call(p.Rod))
	}
}

// Resize changes the viewport.
func (p *Page) Resize(width, height int) {
	p.t.Helper()
	p.must(p.Rod.SetViewport(&proto.EmulationSetDeviceMetricsOverride{
		Width: width, Height: height, DeviceScaleFactor: 1, Mobile: p.options.Phone,
	}))
}
