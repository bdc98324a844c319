package ui_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/gorilla/websocket"

	"waggle/components/ui"
	"waggle/components/ui/uitest"
	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
)

func TestMain(m *testing.M) { testenv.Main(m) }

func show(t *testing.T, mux *http.ServeMux, options browser.Options, body ...templ.Component) *browser.Page {
	mux.Handle("GET /{$}", templ.Handler(uitest.Wrap(ui.Shell(ui.Page{Title: "Test"}), body...)))
	page := browser.New(t, options)
	page.Open(uitest.Serve(t, mux))
	return page
}

func TestLiveRegionKeepsFocusReconnectsAndStopsWhenRevoked(t *testing.T) {
	sockets := make(chan *websocket.Conn, 1)
	mux := http.NewServeMux()
	mux.HandleFunc("/live", func(w http.ResponseWriter, r *http.Request) {
		if socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil); err == nil {
			sockets <- socket
		}
	})
	page := show(t, mux, browser.Options{}, ui.LiveState(), uitest.Wrap(ui.Live("/live"), templ.Raw(`<p id="old">old</p><input id="typing">`)))
	page.Fill("#typing", "half")

	first := <-sockets
	testenv.Require(t, first.WriteMessage(websocket.TextMessage, []byte(`<p id="new">1</p><input id="typing"><b>end</b>`)))
	page.Wait("#new :: 1")
	page.Type(" done")
	if got := page.Text("#typing"); got != "half done" || page.Count("#old") != 0 {
		t.Errorf("after an update the input holds %q, beside %d old rows", got, page.Count("#old"))
	}

	testenv.Require(t, first.Close())
	second := <-sockets
	defer second.Close()
	page.Wait(".live-state :: Reconnecting")
	testenv.Require(t, second.WriteMessage(websocket.TextMessage, []byte(`<p id="new">2</p>`)))
	page.Wait("#new :: 2")
	page.Wait(".live-state :: Updating live")

	testenv.Require(t, second.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(4403, "")))
	testenv.Require(t, second.Close())
	page.Wait(".live-state :: Disconnected")
}

func TestAFormIsSentOnce(t *testing.T) {
	var posts atomic.Int64
	mux := http.NewServeMux()
	mux.HandleFunc("POST /once", func(w http.ResponseWriter, _ *http.Request) {
		posts.Add(1)
		w.WriteHeader(http.StatusNoContent)
	})
	page := show(t, mux, browser.Options{}, ui.Button(ui.ButtonProps{Label: "Send", Post: "/once"}))
	page.Eval(nil, `() => { window.sent = []; addEventListener("submit", (event) => sent.push(!event.defaultPrevented)) }`)
	page.Click("button :: Send")
	testenv.Eventually(t, "the first post", func() bool { return posts.Load() > 0 })
	page.Click("button :: Send")
	var sent []bool
	if page.Eval(&sent, `() => sent`); len(sent) != 2 || !sent[0] || sent[1] {
		t.Errorf("two clicks were let through as %v", sent)
	}
}

func TestOnAPhoneCellsAreLabelledAndTheSidebarIsADrawer(t *testing.T) {
	const label = `库存 '"; \ 1`
	table := uitest.Wrap(ui.Table(ui.Column{Label: "Prize"}, ui.Column{Label: label}), templ.Raw("<tr><td>Mug</td><td>3</td></tr>"))
	page := show(t, http.NewServeMux(), browser.Options{Phone: true}, table)
	var shown string
	page.Eval(&shown, `() => JSON.parse(getComputedStyle(document.querySelector("td + td"), "::before").content)`)
	if shown != label {
		t.Errorf("the cell is labelled %q, want %q", shown, label)
	}
	page.WaitGone("#sidebar")
	page.Click(".drawer-button")
	page.Click("[popovertarget=user-menu]")
	page.Wait("#user-menu :: Sign out")
}

func TestOffset(t *testing.T) {
	for minutes, want := range map[int]string{0: "UTC", 480: "UTC+8", 330: "UTC+5:30", -600: "UTC-10"} {
		if got := ui.Offset(time.Unix(0, 0).In(time.FixedZone("", minutes*60))); got != want {
			t.Errorf("%d minutes is %s, want %s", minutes, got, want)
		}
	}
}
