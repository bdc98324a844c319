package e2e

import (
	"html"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

// fairFile is a live campaign in which every play wins a mug, once for each person.
func fairFile() string {
	now := time.Now().UTC()
	return "name: Spring fair\ntimezone: UTC\nstatus: live\n" +
		"begins: " + now.AddDate(0, 0, -3).Format(time.DateOnly) + "\nends: " + now.AddDate(0, 0, 11).Format(time.DateOnly) + `
pools:
  gifts:
    name: Fair gifts
    release: now
    prizes:
      - {key: mug, name: Enamel mug, stock: 500, weight: 1, physical: true, claimWithin: 7d}
      - {key: pin, name: Bee pin, stock: 80, weight: 0, perPerson: 1}
tasks:
  spin:
    name: Lucky draw
    validator: [auth, limit: {times: 1}]
    reward: [draw: gifts]
`
}

// fair is the campaign of fairFile in the workspace main.
type fair struct {
	*node.Node
	api node.Client
}

const fairPath = "/w/main/campaigns/fair"

func startFair(t *testing.T) fair {
	t.Helper()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	f := fair{n, n.API(setupKey)}
	if answer := f.api.With("Content-Type", "application/yaml").Put("/campaigns/fair", fairFile()); answer.Status >= http.StatusMultipleChoices {
		t.Fatalf("%s", answer.Body)
	}
	return f
}

func (f fair) play(who string) *node.Response {
	return f.api.With("Participant-Id", who).Post("/campaigns/fair/tasks/spin/plays", nil)
}

// win has count people win and claim a mug each, and gives the awards' ids.
func (f fair) win(count int) (ids []string) {
	for i := range count {
		who := "member-" + strconv.Itoa(i)
		var result struct{ Rewards []struct{ ID string } }
		f.play(who).Want(http.StatusOK).JSON(&result)
		address := map[string]string{"recipient": "Winner " + strconv.Itoa(i), "phone": "000 0000 0000", "address": strconv.Itoa(i) + " Example Road"}
		f.api.With("Participant-Id", who).Post("/campaigns/fair/awards/"+result.Rewards[0].ID+"/claim", address).Want(http.StatusOK)
		ids = append(ids, result.Rewards[0].ID)
	}
	return ids
}

func (f fair) adminBrowser(t *testing.T) *browser.Page {
	t.Helper()
	page := browser.New(t, browser.Options{})
	page.Open(f.URL + firstAdminLink(t, f.Node))
	page.Fill("[name=name]", "First admin")
	page.Fill("[name=email]", "admin@example.com")
	page.Fill("[name=password]", staffPassword)
	follow(page, "[type=submit]")
	return page
}

// follow clicks something that leads to another document.
func follow(page *browser.Page, selector string) { page.Loads(func() { page.Click(selector) }) }

// awaitExactly waits until the first match holds that text and no other.
func awaitExactly(page *browser.Page, selector, text string) {
	page.WaitFor("(selector, text) => document.querySelector(selector)?.innerText.trim() === text", selector, text)
}

// inspect checks what every screen owes its users.
func inspect(t *testing.T, page *browser.Page, name string) {
	t.Helper()
	var broken struct{ Words, Width, Labels, Icons bool }
	page.Eval(&broken, `(mark) => ({
		words: document.documentElement.outerHTML.includes(mark),
		width: document.documentElement.scrollWidth > document.documentElement.clientWidth,
		icons: document.querySelector("svg.icon path[d='']") !== null,
		labels: [...document.querySelectorAll(".table td:nth-child(2):not(.actions, :empty)")].some((cell) =>
			!cell.closest("table").tHead.checkVisibility() && getComputedStyle(cell, "::before").content === "none"),
	})`, i18n.MissingMark)
	if broken.Words || broken.Icons || broken.Width || broken.Labels {
		t.Errorf("%s lacks a string (%t) or an icon (%t), scrolls sideways (%t) or has cells without a heading (%t)", name, broken.Words, broken.Icons, broken.Width, broken.Labels)
	}
	page.FullScreenshot("console-" + name)
	page.CheckAccessibility()
}

// hiddenValue is the value of a hidden input in an answer.
func hiddenValue(t *testing.T, answer *node.Response, name string) string {
	t.Helper()
	found := regexp.MustCompile(`name="` + name + `" value="([^"]*)"`).FindSubmatch(answer.Body)
	if found == nil {
		t.Fatalf("no input is named %s", name)
	}
	return html.UnescapeString(string(found[1]))
}

func TestEveryCampaignScreenInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const here = "/w/demo/campaigns/fair"
	operator := demoClient(t, n, "operator")
	postForm(operator, "/w/demo/campaigns/_import", "slug", "fair", "source", fairFile()).Want(http.StatusSeeOther)
	postForm(operator, here+"/traffic", "traffic", "true").Want(http.StatusSeeOther)
	testenv.Eventually(t, "a sample winner claims a prize", func() bool {
		return strings.Contains(string(operator.Get(here+"/awards/queue").Body), "Enamel mug")
	})
	postForm(operator, here+"/traffic").Want(http.StatusSeeOther)

	for device, options := range map[string]browser.Options{"en": {}, "zh-phone-dark": {Language: "zh-CN", Phone: true, Dark: true}} {
		page := demoBrowser(t, n, "operator", options)
		for name, path := range map[string]string{
			"home": "/w/demo", "list": "/w/demo/campaigns", "new": "/w/demo/campaigns/_new", "import": "/w/demo/campaigns/_import",
			"overview": here, "settings": here + "/settings", "file": here + "/file", "tasks": here + "/tasks", "task": here + "/tasks/spin",
			"pools": here + "/pools", "pool": here + "/pools/gifts", "pool-form": here + "/pools/gifts/edit",
			"awards": here + "/awards", "queue": here + "/awards/queue", "tracking": here + "/awards/tracking",
		} {
			page.Open(n.URL + path)
			inspect(t, page, name+"-"+device)
		}
	}

	t.Run("a viewer is offered only what they may use", func(t *testing.T) {
		page, viewer := demoBrowser(t, n, "viewer", browser.Options{}), demoClient(t, n, "viewer")
		for _, path := range []string{"/w/demo", "/w/demo/campaigns", here, here + "/settings", here + "/file", here + "/tasks", here + "/tasks/spin", here + "/pools", here + "/pools/gifts", here + "/awards"} {
			page.Open(n.URL + path)
			if controls := page.Count("main form[method=post] :is(button, input, select, textarea):not(:disabled, [readonly]), main [data-opens]"); controls > 0 {
				t.Errorf("%s offers %d controls", path, controls)
			}
			for _, href := range page.Attributes("main a[href^='/w/']", "href") {
				viewer.Get(href).Want(http.StatusOK)
			}
			if strings.Contains(page.Text("main"), "Sample address") {
				t.Errorf("%s shows an address", path)
			}
		}
		viewer.Get(here + "/awards/queue.csv").Want(http.StatusForbidden)
	})
}
