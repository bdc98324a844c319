package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

const movingBlocks = `[
  {kind: noticeTicker, items: [{text: First notice}, {text: Second notice}]},
  {kind: anchorNav},
  {kind: carousel, seconds: 0, items: [{image: &bag /static/art/img/art/prize-tote.svg, alt: One}, {image: *bag, alt: Two}]},
  {kind: tabs, blocks: [{kind: heading, text: Left pane, anchor: Left}, {kind: heading, text: Right pane, anchor: Right}]},
  {kind: accordion, single: true, blocks: [{kind: heading, text: Upper fold, anchor: Upper}, {kind: heading, text: Lower fold, anchor: Lower}]},
  {kind: gallery, anchor: Photos, items: [{image: *bag, alt: A, caption: Dawn}, {image: *bag, alt: B, caption: Dusk}]},
  {kind: spacer, height: 200}, {kind: spacer, height: 200}, {kind: spacer, height: 200},
  {kind: hotspots, anchor: Map, image: *bag, spots: [{label: Stall, link: "/healthz", x: 10, y: 10, width: 50, height: 50}]},
  {kind: backToTop}]`

func TestTheBlocksThatMoveAnswerAVisitor(t *testing.T) {
	t.Parallel()
	p := startParty(t, movingBlocks)
	page := browser.New(t, browser.Options{Phone: true})
	page.Open(p.URL + partyPage)

	page.Click("slide-show [data-step='1']")
	page.Wait(".slide-dot + .slide-dot[aria-current]")
	page.Click("[role=tab] :: Right")
	page.Wait("h2 :: Right pane")
	page.WaitGone("h2 :: Left pane")
	page.Click("summary :: Lower")
	page.Wait("h2 :: Lower fold")
	page.WaitGone("h2 :: Upper fold")

	page.Click("photo-gallery a")
	page.Wait(".lightbox :: Dawn · 1 / 2")
	page.Press(input.ArrowRight)
	page.Wait(".lightbox :: Dusk · 2 / 2")
	page.Press(input.Escape)

	page.Click("anchor-nav a :: Map")
	page.Wait("anchor-nav [aria-current] :: Map")
	page.WaitFor(`() => scrollY + innerHeight >= document.documentElement.scrollHeight - 2`)
	page.Click("[data-kind=backToTop] a")
	page.WaitFor(`() => scrollY === 0`)
	page.Wait("notice-ticker [data-now] :: Second notice")
	follow(page, "[data-kind=hotspots] a :: Stall")
	wantSame(t, "where the hotspot led", page.URL(), p.URL+"/healthz")
}

func TestTheNearestStoreComesFirst(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	profile := page.Rod.Browser()
	allowed := proto.BrowserGrantPermissions{Permissions: []proto.BrowserPermissionType{proto.BrowserPermissionTypeGeolocation}, BrowserContextID: profile.BrowserContextID}
	testenv.Require(t, allowed.Call(profile))
	testenv.Require(t, proto.EmulationSetGeolocationOverride{Latitude: new(22.54), Longitude: new(113.93), Accuracy: new(1.0)}.Call(page.Rod))
	page.Open(n.URL + "/p/demo/sale-day/home")
	page.Click("[data-locates]")
	page.Wait("nearby-stores li:first-child :: 1.1 km")
	wantText(t, page, "nearby-stores li:first-child", "Harbour")
}
