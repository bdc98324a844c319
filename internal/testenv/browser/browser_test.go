package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

func TestMain(m *testing.M) { testenv.Main(m) }

// serve answers each path with its text, under a policy that forbids inline script.
func serve(t *testing.T, files map[string]string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "script-src 'self'")
		if strings.HasSuffix(r.URL.Path, ".js") {
			w.Header().Set("Content-Type", "text/javascript")
		} else {
			fmt.Fprint(w, `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Test</title>`)
		}
		fmt.Fprint(w, files[r.URL.Path])
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestInput(t *testing.T) {
	page := browser.New(t, browser.Options{})
	page.Open(serve(t, map[string]string{
		"/": `<p id="piece" style="user-select:none">Piece</p><output>-</output><input type="file" hidden>
			<iframe src="/frame" style="margin:200px;scale:.5;height:400px"></iframe><script src="/drag.js"></script>
			<form action="/next" style="margin-top:2000px"><input name="q" value="old"><select name="s"><option>a<option value="b">Bee</select></form>`,
		"/frame": `<div id="other" style="height:300px"></div><div id="slot" style="height:20px"></div>`,
		"/next":  `<a href="/">Stay</a> <a href="/frame">Leave</a>`,
		"/drag.js": `piece.onpointerdown = (event) => piece.setPointerCapture(event.pointerId);
			piece.onpointerup = (event) => {
				const frame = document.querySelector("iframe"), box = frame.getBoundingClientRect();
				const hit = frame.contentDocument.elementFromPoint((event.x - box.x) * 2, (event.y - box.y) * 2);
				document.querySelector("output").value = event.isTrusted + " " + hit.id;
			}`,
	}))
	page.Drag("#piece", "iframe >>> #slot")
	if got := page.Text("output"); got != "true slot" {
		t.Errorf("the drop gave %q", got)
	}

	file := filepath.Join(t.TempDir(), "prize.txt")
	testenv.Require(t, os.WriteFile(file, nil, 0o600))
	page.Upload("[type=file]", file)
	page.WaitFor(`() => document.querySelector("[type=file]").files[0].name === "prize.txt"`)

	page.Select("select", "Bee")
	page.Fill("[name=q]", "蜂")
	page.Loads(func() { page.Press(input.Enter) })
	if got := page.URL(); !strings.HasSuffix(got, "/next?q=%E8%9C%82&s=b") {
		t.Errorf("the form went to %s", got)
	}
	page.Reload()
	page.Click("a :: Leave")
	page.Wait("#slot")
	page.WaitGone("a")
}

func TestDevicesAndProfiles(t *testing.T) {
	url := serve(t, nil)
	const device = `() => [innerWidth, navigator.language, matchMedia("(hover)").matches, new Date(0).getHours(), document.cookie].join()`
	phone := browser.New(t, browser.Options{Phone: true, Language: "zh-CN", TimeZone: "Asia/Shanghai"})
	phone.Open(url)
	phone.Eval(nil, `() => { document.cookie = "a=1" }`)
	for want, page := range map[string]*browser.Page{
		"390,zh-CN,false,8,a=1": phone.NewTab(),
		"1440,en-US,true,0,":    browser.New(t, browser.Options{}),
	} {
		var got string
		page.Open(url)
		if page.Eval(&got, device); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// witness keeps the failures that a page reports.
type witness struct {
	testing.TB
	failures strings.Builder
}

func (w *witness) Errorf(format string, args ...any) { fmt.Fprintf(&w.failures, format+"\n", args...) }

func TestFaultsFailTheTest(t *testing.T) {
	url := serve(t, map[string]string{
		"/":     `<script>1</script><script src="/a.js"></script><button></button>`,
		"/a.js": `console.error("logged"); console.error("foreseen"); throw new Error("thrown")`,
	})
	seen := &witness{TB: t}
	t.Cleanup(func() {
		got := seen.failures.String()
		for _, want := range []string{"Content Security Policy", "logged", "thrown", "button-name"} {
			if !t.Skipped() && (!strings.Contains(got, want) || strings.Contains(got, "foreseen")) {
				t.Errorf("want %q and nothing foreseen in:\n%s", want, got)
			}
		}
	})
	page := browser.New(seen, browser.Options{})
	page.AllowError("foreseen")
	page.Open(url)
	page.CheckAccessibility()
}
