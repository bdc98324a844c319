package e2e

import (
	"net/http"
	"testing"

	"waggle/components/blocks"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
	"waggle/models/page"
)

// everythingFile has a task, a pool or whatever else each kind of block needs, and an empty page.
const everythingFile = `name: Everything
timezone: UTC
begins: 2020-01-01
ends: 2090-01-01
status: live
guests: true
memberships: {gold: {name: Gold member, benefits: [Lounge access], totalDays: 700}}
lotteries: {grand: {name: The grand draw, pool: grand, drawsAt: 2089-01-01}}
cards: {sun: {name: Sun}, moon: {name: Moon}}
budgets: {main: {total: 100000}}
redPackets: {lucky: {name: Lucky money, min: 100, max: 888, budget: main}}
coupons: {five: {name: Welcome, type: amountOff, amount: 500, minAmount: 5000}}
pools:
  wheel: {release: now, missWeight: 1, prizes: [{key: mug, name: Enamel mug, stock: 100, physical: true}]}
  grand: {release: now, prizes: [{key: flights, name: Flights, stock: 1}]}
tasks:
  a-spin: {name: Spin, reward: [draw: wheel]}
  check-in: {name: Check in, command: [checkIn], reward: [points: 20]}
  quiz: {name: Quiz, validator: [quiz: {questions: [{text: "Bees make…", options: [Honey, Jam], answer: 1}]}], reward: [points: 1]}
  vote: {name: Vote, command: [vote: {options: [{key: a, name: Honey}, {key: b, name: Jam}]}]}
  form: {name: Keep in touch, command: [recordForm: {fields: [{key: email, name: E-mail, type: email, required: true}]}]}
  invite: {command: [acceptInvitation], reward: [points: 2]}
  boost: {command: [helpFriend: {needed: 3}]}
  collect: {reward: [card]}
  buy: {name: One more chance, command: [spendPoints: 20], reward: [chances: 1]}
  enter: {reward: [ticket: grand]}
  join: {reward: [membership: {membership: gold, days: 7}]}
  coupon: {reward: [coupon: five]}
  packet: {validator: [passphrase: [honey]], reward: [redPacket: lucky]}
pages:
  home: {draft: true}
`

// unreadable lists the pairs of a look's text and ground whose contrast is below WCAG AA. axe-core cannot judge text on a gradient.
const unreadable = `() => {
	const probe = document.body.appendChild(document.createElement("i"));
	const pixel = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
	const luminance = (layers) => {
		for (const layer of layers) {
			probe.style.color = layer.startsWith("rgb") ? layer : "var(--" + layer + ")";
			pixel.fillStyle = getComputedStyle(probe).color;
			pixel.fillRect(0, 0, 1, 1);
		}
		const [r, g, b] = [...pixel.getImageData(0, 0, 1, 1).data].map((c) => (c /= 255) <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
		return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
	};
	probe.style.backgroundImage = "var(--headline)";
	const headline = getComputedStyle(probe).backgroundImage.match(/rgb\(.*?\)/g);
	const page = ["sky", "horizon", "ground", "glow"];
	const faults = [
		[["ink"], [...page, ...page.map((each) => each + " glass")], 4.5],
		[headline, page, 3],
		[["card-ink", "card-quiet", "strong", "danger"], ["card", "tint", "card field"], 4.5],
		[["on-brand"], ["brand", "brand-dark"], 4.5],
		[["on-accent"], ["accent", "accent-light"], 4.5],
	].flatMap(([texts, grounds, least]) => texts.flatMap((text) => grounds.flatMap((ground) => {
		const [a, b] = [luminance([text]), luminance(ground.split(" "))];
		const contrast = Math.max(a / b, b / a);
		return contrast < least ? [text + " on " + ground + ": " + contrast.toFixed(2)] : [];
	})));
	probe.remove();
	return faults;
}`

func restyle(tab *browser.Page, look page.Look) {
	for _, each := range blocks.LookAttributes(look) {
		tab.Eval(nil, `(name, value) => document.documentElement.setAttribute(name, value)`, each.Key, each.Value)
	}
}

func TestEveryThemeCanBeRead(t *testing.T) {
	t.Parallel()
	const builder = "/w/main/campaigns/everything/pages/home"
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	putYAML(n.API(setupKey), "everything", everythingFile).Want(http.StatusOK)
	var edits []any
	for i, kind := range blocks.NewCatalog() {
		edits = append(edits, page.Edit{Editor: "test", Number: int64(i + 1), Revision: 1, Action: page.Action{Do: page.Insert, Kind: kind.Name}})
	}
	firstAdminClient(t, n).Post(builder+"/edits", map[string]any{"edits": edits}).Want(http.StatusOK)

	tab := browser.New(t, browser.Options{Phone: true, ReducedMotion: true})
	signInAs(tab, n, "admin@example.com")
	tab.Open(n.URL + builder + "/preview")
	tab.Wait(".popup[open]")
	tab.Screenshot("theme-popup")
	tab.CheckAccessibility()
	tab.Click(".popup .closer button")
	tab.Wait(".standing")
	for i, theme := range page.SettingsSchema().Schema.At("theme").Choices {
		for _, accent := range []string{"#000", "#fff", "#767676", "#ff0", "#06f", ""} {
			var faults []string
			restyle(tab, page.Look{Theme: theme, Accent: accent})
			if tab.Eval(&faults, unreadable); len(faults) > 0 {
				t.Errorf("%s with the accent %q has %v", theme, accent, faults)
			}
		}
		if i == 0 {
			inspect(t, tab, "theme-"+theme)
		} else {
			tab.FullScreenshot("console-theme-" + theme)
			tab.CheckAccessibility("color-contrast")
		}
	}
	tab.Resize(1440, 900)
	inspect(t, tab, "theme-wide")
}
