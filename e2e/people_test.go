package e2e

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

func TestAnOperatorImportsPeople(t *testing.T) {
	t.Parallel()
	n := startDemo(t)
	page := demoBrowser(t, n, "operator", browser.Options{})
	follow(page, "a :: People")
	inspect(t, page, "people")
	file := filepath.Join(t.TempDir(), "会员.csv")
	testenv.Require(t, os.WriteFile(file, []byte("Members\n\nName;User ID;age;size;joined\nAl;u1;31;40;31.01.2024\nBo;u2;;XL;03.02.2024\n"), 0o600))
	page.Click("button :: Import")
	page.Upload("dialog [type=file]", file)
	follow(page, "dialog[open] [type=submit]")
	wantText(t, page, "[data-column=size] .field-error", "“XL”")
	inspect(t, page, "people-preview")
	page.Loads(func() { page.Select("[data-column=size] select", "text") })
	follow(page, "button[name=start]")
	page.Wait(".badge :: Live")
	inspect(t, page, "people-imported")
	follow(page, "a :: Audiences")
	page.Wait(".badge :: Needs mending")

	page = demoBrowser(t, n, "operator", browser.Options{Language: "zh-CN", Phone: true, Dark: true})
	for _, path := range []string{"", "/imports", "/events", "/usage"} {
		page.Open(n.URL + "/w/demo/people" + path)
		inspect(t, page, "people-zh"+strings.ReplaceAll(path, "/", "-"))
	}
}

func TestEventsSentToOneNodeDecideOnTheOther(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	sender, other := c.apis[0], c.apis[1]
	const near = `{"event": "visit", "within": "3h", "near": [{"lat": 31.2, "lon": 121.4, "meters": 500}]}`
	send := func(id, participant string, lat float64) *node.Response {
		return sender.Post("/events", fmt.Sprintf(`{"events": [{"id": %q, "participant": %q, "name": "visit", "at": %q, "lat": %g, "lon": 121.4}]}`,
			id, participant, time.Now().Format(time.RFC3339), lat))
	}
	other.Put("/audiences/near", `{"name": "Near", "rule": `+near+`}`).Want(http.StatusOK)
	putYAML(other, "near", `{name: Near, status: live, begins: 2020-01-01, ends: 2090-01-01, tasks: {spin: {validator: [audience: near], reward: [points: 1]}}}`).Want(http.StatusOK)
	send("1", "ann", 31.201).Want(http.StatusAccepted)
	send("1", "bob", 31.201).Want(http.StatusAccepted)
	send("2", "cy", 31.3).Want(http.StatusAccepted)
	if refusal := string(send("3", "dee", 121.4).Want(http.StatusUnprocessableEntity).Body); !strings.Contains(refusal, "events[0].lat") || !strings.Contains(refusal, "off the globe") {
		t.Errorf("a position off the globe gave %s", refusal)
	}
	var counted struct{ Count int }
	other.Post("/audiences/count", `{"rule": `+near+`}`).Want(http.StatusOK).JSON(&counted)
	wantSame(t, "those near", counted.Count, 1)
	asPlayer(other, "ann", "one").Post(playsOf("near"), nil).Want(http.StatusOK)
	wantSame(t, "a play from too far", asPlayer(other, "cy", "one").Post(playsOf("near"), nil).Code(), "not_eligible")
}
