package e2e

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	"waggle/internal/doc"
	"waggle/internal/i18n"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
	"waggle/models/gallery"
)

func awaitFrames(page *browser.Page) {
	page.WaitFor(`() => [...document.querySelectorAll("scaled-frame[data-ready] iframe")].filter((frame) =>
		getComputedStyle(frame).opacity === "1" && frame.contentDocument.querySelector("h1")).length === document.querySelectorAll("scaled-frame").length`)
}

func TestAnOperatorStartsFromTheGallery(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := demoBrowser(t, n, "operator", browser.Options{ReducedMotion: true})
	page.AllowError("status of 422")
	page.Open(n.URL + "/w/demo/campaigns")
	follow(page, "a :: New campaign")
	awaitFrames(page)
	inspect(t, page, "gallery")

	follow(page, ".gallery a :: Lucky wheel")
	awaitFrames(page)
	inspect(t, page, "gallery-phone")
	page.Click(".segments label :: Desktop")
	page.Click(".showcase form label :: 简体中文")
	page.Wait("iframe >>> h1 :: 转出好运来")
	page.WaitFor(`() => document.querySelector("iframe").contentWindow.innerWidth > 1100`)
	wantText(t, page, "[name=name]", "幸运大转盘")
	inspect(t, page, "gallery-desktop")

	page.Fill("[name=slug]", "daily-club")
	follow(page, "button :: Use this template")
	page.Wait("[name=slug][aria-invalid=true]")
	page.Fill("[name=slug]", "spring")
	follow(page, "button :: Use this template")
	page.Wait("iframe >>> h1 :: 转出好运来")
	page.Screenshot("gallery-builder")

	postForm(demoClient(t, n, "operator"), "/w/demo/campaigns/spring/template", "name", "Our wheel").Want(http.StatusSeeOther)
	page.Resize(390, 844)
	page.Open(n.URL + "/w/demo/campaigns/_gallery?lang=zh")
	page.Wait("iframe >>> h1 :: 转出好运来")
	inspect(t, page, "gallery-narrow")
	follow(page, ".gallery a :: Our wheel")
	awaitFrames(page)
	inspect(t, page, "gallery-saved")

	page.Open(n.URL + "/w/demo/campaigns/_gallery/lucky-wheel/en/preview")
	page.Click(".wheel button")
	page.Wait("dialog h2")
}

// launchTemplate makes a campaign that began two days ago, and publishes it. It gives the page's path.
func launchTemplate(t *testing.T, api node.Client, template gallery.Template, lang i18n.Lang) string {
	t.Helper()
	choice := template.Suggest(time.Now().AddDate(0, 0, -2), lang)
	choice.Slug += "-" + string(lang)
	api.Post("/gallery/"+template.Key+"/campaigns", choice).Want(http.StatusCreated)
	file, err := doc.ParseJSON(api.Get("/campaigns/" + choice.Slug).Want(http.StatusOK).Body)
	testenv.Require(t, err)
	file.Set("status", doc.Text("live")).Get("pages").Get(gallery.HomePage).Set("draft", nil)
	api.Put("/campaigns/"+choice.Slug, file).Want(http.StatusOK)
	return "/p/main/" + choice.Slug + "/" + gallery.HomePage
}

func TestEveryTemplateIsAccessibleAndPlays(t *testing.T) {
	t.Parallel()
	clicks := map[string][]string{
		"lucky-wheel":     {".wheel button"},
		"check-in":        {"[data-kind=checkInCalendar] [data-play]"},
		"invite-a-friend": {".pick-game button"},
		"five-cards":      {"[data-play=collect]"},
		"lottery-night":   {"[data-play=enter]"},
		"red-packet-rain": {".seal"},
		"newcomer-pack":   {"[data-kind=couponWall] [data-play]"},
		"quiz":            {"label:has([name=q1][value='2'])", "label:has([name=q2][value='3'])", "label:has([name=q3][value='1'])", ".quiz button"},
		"custom-trip":     {".scratch-card button"},
		"double-11":       {"[data-kind=couponWall] [data-play]"},
		"flash-sale":      nil,
	}
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api, page := n.API(setupKey), browser.New(t, browser.Options{ReducedMotion: true})
	for lang, sizes := range map[i18n.Lang][]string{i18n.English: {"phone", "desktop"}, i18n.Chinese: {"desktop", "phone"}} {
		if os.Getenv("WAGGLE_SCREENSHOTS") == "" {
			sizes = sizes[1:]
		}
		var listed struct{ Templates []gallery.Template }
		api.Get("/gallery?lang=" + string(lang)).Want(http.StatusOK).JSON(&listed)
		if len(listed.Templates) != len(clicks) {
			t.Fatalf("there are %d templates, and clicks for %d", len(listed.Templates), len(clicks))
		}
		for _, template := range listed.Templates {
			page.Open(n.URL + launchTemplate(t, api, template, lang))
			page.WaitFor(`async () => {
				await Promise.all([...document.images].map((image) => { image.loading = "eager"; return image.decode(); }));
				return document.querySelector(":is([data-kind=myPrizes], [data-kind=wallet]) .live > :not(noscript)");
			}`)
			for _, size := range sizes {
				page.Resize(map[string]int{"phone": 390, "desktop": 1440}[size], 900)
				inspect(t, page, "template-"+template.Key+"-"+size+"-"+string(lang))
			}
			for _, selector := range clicks[template.Key] {
				page.Click(selector)
			}
			if clicks[template.Key] == nil { // a guest cannot win a token
				asPlayer(api, "member", "k").Post("/campaigns/flash-sale-"+string(lang)+"/tasks/gold-card/plays", nil).Want(http.StatusOK)
			} else {
				page.Wait("dialog h2")
			}
			if template.Key == "double-11" && lang == i18n.English {
				console := firstAdminClient(t, n)
				for tab, words := range map[string]string{"pages": "Guests must sign in to spend", "sale": "No entries yet"} {
					if !strings.Contains(string(console.Get("/w/main/campaigns/double-11-en/"+tab).Body), words) {
						t.Errorf("%s does not say %q", tab, words)
					}
				}
			}
			var stats struct{ Plays int }
			testenv.Eventually(t, template.Key+" has counted the play", func() bool {
				api.Get("/campaigns/" + template.Key + "-" + string(lang) + "/stats").Want(http.StatusOK).JSON(&stats)
				return stats.Plays == 1
			})
		}
	}
}
