package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"waggle/internal/db"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
	"waggle/models/engine/enginetest"
)

func offered(kind string) string { return ".palette [data-kind=" + kind + "]" }

func onBoard(kind string) string { return ".pipeline [data-step=" + kind + "]" }

// awaitSteps waits until the cards are of those kinds, in order, and all is saved.
func awaitSteps(page *browser.Page, kinds string) {
	page.WaitFor(`(kinds) => document.querySelector(".composer:not([data-locked], [aria-busy]) .saving[data-now=saved]") &&
		[...document.querySelectorAll("[data-lane] .step")].map((card) => card.dataset.step || "?").join(" ") === kinds`, kinds)
}

func publishTask(page *browser.Page) {
	page.Click(".composer-bar button :: Publish")
	follow(page, "#publishing [type=submit]")
	page.Wait(".composer-bar .badge :: Published")
}

type draftAnswer struct {
	YAML, Published, Seen, Sentence string
	Version                         int
	HasDraft                        bool
}

func (f fair) task(key string) (answer draftAnswer) {
	f.api.Get("/campaigns/fair/tasks/" + key).Want(http.StatusOK).JSON(&answer)
	return answer
}

func TestCheckInThreeDaysRunningEarnsADraw(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey, "WAGGLE_DATA": data})
	f := fair{n, n.API(setupKey)}
	putYAML(f.api, "fair", fairFile()).Want(http.StatusOK)
	page := f.adminBrowser(t)
	page.Open(n.URL + fairPath + "/tasks")
	follow(page, "a :: New task")
	inspect(t, page, "recipes")
	page.Click(".recipes-key summary")
	page.Fill("[name=key]", "streak")
	follow(page, "button :: Start from nothing")
	awaitSteps(page, "")
	page.Screenshot("composer-empty")
	page.Fill(".inspector [name='settings.name']", "Three days running")

	page.Drag(offered("checkIn"), ".lane[data-lane=command] li")
	awaitSteps(page, "checkIn")
	page.Fill(".palette [type=search]", "draw")
	page.Drag(offered("draw"), ".lane[data-lane=reward] li")
	awaitSteps(page, "checkIn draw")
	page.Wait(onBoard("draw") + " :: Fair gifts")
	page.Select(".inspector [data-part=variable]", "The streak")
	page.Select(".inspector [data-part=operator]", "is a multiple of")
	page.Fill(".inspector [data-part=number]", "3")
	page.Fill(".palette [type=search]", "points")
	page.Grab(offered("points"))
	page.MoveTo(page.Box(onBoard("draw")).At(0.4, 0.9))
	page.Wait(onBoard("draw") + "[data-gap=below]")
	page.Wait(".lane[data-lane=reward][data-target]")
	page.Screenshot("composer-dragging")
	page.Drop()
	awaitSteps(page, "checkIn draw points")
	page.Fill(".inspector money-field .input", "1.15")
	page.Wait(onBoard("points") + " :: $1.15 each")
	page.DragTo(onBoard("points"), page.Box(onBoard("draw")).At(0.5, 0.1))
	awaitSteps(page, "checkIn points draw")
	page.Wait(".sentence :: when the streak is a multiple of 3")

	page.Click(".panes label :: Try it")
	page.Fill(".trial [name=days]", "3")
	page.Click(".trial button :: Run")
	page.Wait(".trial :: 3 of 3 went through")
	page.Wait(onBoard("checkIn") + " .verdict :: The streak: 3")
	page.Wait(onBoard("draw") + " .verdict :: Enamel mug")
	inspect(t, page, "composer-tried")
	page.Click(".plays label:nth-child(2) input")
	page.Wait(onBoard("draw") + " .verdict :: Skipped")
	checkIn := func() *node.Response {
		return f.api.With("Participant-Id", "regular").Post("/campaigns/fair/tasks/streak/plays", nil)
	}
	checkIn().Want(http.StatusNotFound)

	page.Click(".composer-bar button :: Publish")
	page.Wait("#publishing ins :: streak % 3 == 0")
	page.Wait("#publishing .stats :: $16.10") // 14 days at $1.15
	inspect(t, page, "composer-publishing")
	follow(page, "#publishing [type=submit]")
	page.Wait(".composer-bar .badge :: Published")

	// A server's clock cannot be moved, so the first two days are played on its store by an engine whose clock can.
	earlier := enginetest.New(t, testenv.OpenDB(t, db.Config{Folder: data}))
	var err error
	earlier.Campaign, err = earlier.Campaigns.Get(t.Context(), 1, "fair")
	testenv.Require(t, err)
	for _, daysAgo := range []int{2, 1} {
		request := earlier.Of("streak", "regular", "")
		request.At = time.Now().Add(time.Duration(-daysAgo) * 24 * time.Hour)
		if rewards := earlier.Want(request, "").Rewards; len(rewards) != 1 || rewards[0].Kind != "points" {
			t.Fatalf("%d days ago the rewards were %v", daysAgo, rewards)
		}
	}
	var third playAnswer
	if checkIn().Want(http.StatusOK).JSON(&third); len(third.Rewards) != 2 || third.Rewards[1].Prize != "mug" {
		t.Errorf("the third day gave %v", third.Rewards)
	}
	checkIn().Want(http.StatusConflict)
	wantCleanAudit(t, n)
}

const inHouseTask = `# From our old engine.
request:
  -
    field: seat
    rule: in:[0,1]   #舱位
params:
  timeWindow:
    beginTime: 2020-01-01
    endTime: "2090-12-31 23:59:59"
  ours: {free: form}
validator:
  - MCommon_Validator_TimeWindowValidator  # first
  - MCommon_Validator_AuthValidator
command: MSign_Command
`

func TestTheTwoViewsEditOneDraft(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	page := f.adminBrowser(t)
	page.Open(f.URL + fairPath + "/tasks/spin")
	awaitSteps(page, "auth limit draw")
	page.Click("label :: YAML")
	page.Fill(".source textarea", "reward:\n  - draw: [")
	page.Wait(".editor-lines > [data-fault]")
	page.Reload()
	page.Wait(".editor-lines > [data-fault]")
	inspect(t, page, "composer-yaml")
	page.Fill(".source textarea", inHouseTask)
	page.Click("label :: Visual")
	awaitSteps(page, "? timeWindow auth checkIn")

	page.Click(onBoard("timeWindow") + " .step-face")
	page.SetValue(".inspector [name='settings.endTime']", "2089-01-01T00:00")
	page.Click(onBoard("timeWindow") + " .step-face")
	page.Press(input.AltLeft, input.ArrowDown)
	awaitSteps(page, "? auth timeWindow checkIn")
	page.Click(offered("schedule"))
	awaitSteps(page, "? auth timeWindow schedule checkIn")
	page.Click(".inspector .chips input[value=mon]")
	page.Select(".inspector [name='settings.to']", "10:00")
	page.Wait(".inspector [name='settings.to'][aria-invalid=true]")
	page.Wait(onBoard("schedule") + ".step-broken")
	inspect(t, page, "composer-fault")
	page.Click(".composer-bar button :: Publish")
	page.Wait("#publishing h2 :: cannot be published yet")
	page.Click("#publishing .review-findings a")
	page.Wait(".composer:not([data-locked]) .step-face:focus")
	page.Press(input.Delete)
	awaitSteps(page, "? auth timeWindow checkIn")
	page.Click("[data-command=undo]")
	awaitSteps(page, "? auth timeWindow schedule checkIn")
	page.Wait(".inspector .chips label:has([value=mon]:checked)")
	page.Click("[data-command=redo]")
	awaitSteps(page, "? auth timeWindow checkIn")
	const window, auth = "  - MCommon_Validator_TimeWindowValidator  # first\n", "  - MCommon_Validator_AuthValidator\n"
	want := strings.NewReplacer(window+auth, auth+window, "2090-12-31 23:59:59", "2089-01-01 00:00").Replace(inHouseTask)
	enginetest.Equal(t, f.task("spin").YAML, want)

	page.Click(".panes label :: Try it")
	page.Select(".trial [data-ask=seat]", "1")
	page.Select(".trial [name=as]", "nobody")
	page.Click(".trial button :: Run")
	page.Wait(onBoard("auth") + " .verdict :: Refused")
	page.Wait(onBoard("checkIn") + " .verdict :: Not reached")

	page.Click(".lane-head .step-face")
	page.Wait(".composer:not([data-locked]) .inspector [name='settings.name']")
	f.api.Put("/campaigns/fair/tasks/spin/draft", map[string]string{"yaml": "name: Theirs\n"}).Want(http.StatusOK)
	page.Fill(".inspector [name='settings.name']", "Mine")
	page.Wait("[data-trouble=conflict]")
	enginetest.Equal(t, f.task("spin").YAML, "name: Theirs\n")
	page.Click("button :: Keep mine")
	page.Wait("h1 :: Mine")
	publishTask(page)
	enginetest.Equal(t, f.task("spin").Published, strings.Replace(want, "request:", "name: Mine\nrequest:", 1))

	page.Click(".composer-actions button :: More")
	follow(page, "a :: Version history")
	page.Wait(".diff del :: Lucky draw")
	inspect(t, page, "history")
	follow(page, ".history a :: Version 1")
	page.Click("button :: Roll back to this version")
	follow(page, "dialog button :: Roll back")
	page.Wait(".history a[aria-current=true] :: Version 3")
	f.play("anyone").Want(http.StatusOK)

	page.Open(f.URL + fairPath + "/tasks/spin")
	page.Click(offered("cooldown"))
	awaitSteps(page, "auth limit cooldown draw")
	page.Click(".composer-actions button :: More")
	page.Click(".menu button :: Discard the draft")
	follow(page, "dialog button :: Discard the draft")
	awaitSteps(page, "auth limit draw")
}

func TestComposerScreensInBothLanguages(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	const here = "/w/demo/campaigns/fair"
	operator := demoClient(t, n, "operator")
	file := strings.NewReplacer("status: live", "status: draft", "stock: 500,", "stock: 500, cost: 1250,").Replace(fairFile()) + "  tip: {reward: [{points: 5, cost: 10}]}\n"
	postForm(operator, "/w/demo/campaigns/_import", "slug", "fair", "source", file).Want(http.StatusSeeOther)
	postForm(operator, here+"/tasks/_new?lang=zh", "recipe", "checkIn").Want(http.StatusSeeOther)
	postForm(operator, here+"/tasks/_new", "recipe", "quiz").Want(http.StatusSeeOther)
	for device, options := range map[string]browser.Options{"en-dark": {Dark: true}, "zh-phone": {Language: "zh-CN", Phone: true}} {
		page := demoBrowser(t, n, "operator", options)
		for name, path := range map[string]string{
			"recipes": "/tasks/_new", "check": "/check", "streak": "/tasks/check-in?card=reward[1]", "quiz": "/tasks/quiz?card=validator[1]", "history": "/tasks/spin/versions",
		} {
			page.Open(n.URL + here + path)
			inspect(t, page, "composer-"+name+"-"+device)
		}
		page.Open(n.URL + here + "/tasks")
		page.Screenshot("composer-list-" + device)
		page.Click("[data-opens=go-live]")
		page.Wait("#go-live .worst-case :: " + map[bool]string{false: "No limit", true: "无上限"}[options.Phone])
		page.Wait("#go-live .review-findings :: tip")
		inspect(t, page, "composer-go-live-"+device)
	}
}
