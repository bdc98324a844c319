package e2e

import (
	"net/http"
	"strings"
	"testing"

	"waggle/internal/testenv/browser"
)

func TestAnOperatorSetsACampaignUp(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := demoBrowser(t, n, "operator", browser.Options{TimeZone: "America/New_York"})
	page.AllowError("422")
	follow(page, "a :: New campaign")
	follow(page, "a :: Blank campaign")
	page.Fill("[name=name]", "Autumn <b>draw</b>")
	follow(page, "button :: Create campaign")
	awaitExactly(page, "h1", "Autumn <b>draw</b>")
	inspect(t, page, "checklist")
	here := strings.TrimPrefix(page.URL(), n.URL)

	follow(page, ".checklist a :: New prize pool")
	addPrize := func(item, name, stock, chance string) {
		page.Fill(item+" [name$='.name']", name)
		page.Fill(item+" [name$='.stock']", stock)
		page.Fill(item+" .chance input", chance)
	}
	const first, second, third = "[path=prizes] li:nth-child(1)", "[path=prizes] li:nth-child(2)", "[path=prizes] li:nth-child(3)"
	addPrize(first, "Gold card", "lots", "10")
	page.Click("button :: Add a prize")
	addPrize(second, "帆布袋", "2,000", "1")
	page.Select(second+" .chance select", "weight")
	page.Click("button :: Add a prize")
	addPrize(third, "贴纸", "9000", "0")
	page.Select("[name=fallback]", "贴纸")
	page.Click(third + " [data-list=up]")
	page.Fill("[name=missWeight]", "2")
	page.Click("button :: Add hours")
	page.Select("[path=hours] li [name$='.from']", "09:00")
	page.Select("[path=hours] li [name$='.to']", "21:00")
	page.WaitFor(`() => [...document.querySelectorAll(".odds b")].map((b) => b.textContent).join() === "10%,0%,30%,60%"`)
	follow(page, "button :: Save the pool")
	page.Wait(first + " .field-error :: is not a number")
	inspect(t, page, "pool-refused")
	page.Fill(first+" [name$='.stock']", "5")
	follow(page, "button :: Save the pool")
	page.Wait("tbody tr:nth-child(2) :: Fallback prize")
	page.Wait("tbody tr:nth-child(2) :: 贴纸")
	awaitExactly(page, "tbody tr:nth-child(3) [data-count=stock]", "2,000")
	inspect(t, page, "pool-draft")

	follow(page, ".tabs a :: Tasks")
	follow(page, "a :: New task")
	follow(page, "button :: Lucky draw")
	page.Click(onBoard("limit") + " .step-face")
	page.Fill(".inspector [name='settings.times']", "1")
	page.Wait(".sentence :: once a day")
	publishTask(page)

	page.Open(n.URL + here + "/pools/prizes")
	page.Click("button :: Delete")
	follow(page, "dialog button :: Delete")
	page.Wait(".notice :: Change the task “spin” first")

	page.Click("button :: Go live")
	follow(page, "dialog button :: Go live")
	page.Click("[name=traffic]")
	page.WaitFor(`() => Number(document.querySelector("[data-task=spin] [data-count=plays]")?.textContent) > 0`)
	follow(page, "button :: Pause")
	page.Wait(".topbar .badge :: Paused")
	page.Wait("[data-count=refusals] :: Paused")
	follow(page, "[name=traffic]")
	follow(page, "button :: Resume")
	page.Wait(".topbar .badge :: Live")

	t.Run("its file makes a copy, which can be deleted as a draft", func(t *testing.T) {
		operator := demoClient(t, n, "operator")
		file := strings.Replace(string(operator.Get(here+"/file.yaml").Want(http.StatusOK).Body), "status: live", "status: draft", 1)
		postForm(operator, "/w/demo/campaigns/_import", "slug", "copy", "source", file).Want(http.StatusSeeOther)
		if copied := string(operator.Get("/w/demo/campaigns/copy/file.yaml").Body); copied != file || !strings.Contains(file, "key: gold-card") {
			t.Errorf("the file\n%s\nwas copied as\n%s", file, copied)
		}
		if list := string(operator.Get("/w/demo/campaigns.csv?status=draft&q=autumn").Body); strings.Count(list, "\n") != 2 || !strings.Contains(list, "copy,") {
			t.Errorf("the export of drafts is %q", list)
		}
		postForm(operator, "/w/demo/campaigns/copy/delete").Want(http.StatusSeeOther)
		operator.Get("/w/demo/campaigns/copy").Want(http.StatusNotFound)
	})
}

func TestAnOldFormDoesNotUndoAColleaguesChange(t *testing.T) {
	t.Parallel()
	f := startFair(t)
	admin := firstAdminClient(t, f.Node)
	for _, c := range []struct {
		path   string
		fields []string
	}{
		{"/file", []string{"source", fairFile()}},
		{"/pools/gifts/edit", []string{"prizes[0].key", "mug", "prizes[0].stock", "500"}},
	} {
		f.api.With("Content-Type", "application/yaml").Put("/campaigns/fair", fairFile()).Want(http.StatusOK)
		seen := hiddenValue(t, admin.Get(fairPath+c.path), "seen")
		changed := strings.NewReplacer("stock: 500", "stock: 7", "times: 1", "times: 2").Replace(fairFile())
		before := f.api.With("Content-Type", "application/yaml").Put("/campaigns/fair", changed).Want(http.StatusOK)

		refused := postForm(admin, fairPath+c.path, append(c.fields, "seen", seen)...).Want(http.StatusConflict)
		if after := f.api.Get("/campaigns/fair"); string(after.Body) != string(before.Body) {
			t.Errorf("%s changed %s to %s", c.path, before.Body, after.Body)
		}
		postForm(admin, fairPath+c.path, append(c.fields, "seen", hiddenValue(t, refused, "seen"))...).Want(http.StatusSeeOther)
	}
}
