package e2e

import (
	"encoding/base64"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/models/media"
)

func fileOf(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	testenv.Require(t, os.WriteFile(path, content, 0o600))
	return path
}

// dropFiles drags files in from outside the browser.
func dropFiles(t *testing.T, page *browser.Page, selector string, paths ...string) {
	t.Helper()
	at, data := page.Box(selector).Center(), &proto.InputDragData{Items: []*proto.InputDragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []proto.InputDispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		testenv.Require(t, proto.InputDispatchDragEvent{Type: step, X: at.X, Y: at.Y, Data: data}.Call(page.Rod))
	}
}

// pastePNG puts a picture on the real clipboard, and presses Ctrl+V.
func pastePNG(t *testing.T, page *browser.Page, content []byte) {
	t.Helper()
	testenv.Require(t, proto.EmulationSetFocusEmulationEnabled{Enabled: true}.Call(page.Rod))
	page.Eval(nil, `(coded) => navigator.clipboard.write([new ClipboardItem({
		"image/png": new Blob([Uint8Array.from(atob(coded), (c) => c.charCodeAt(0))], {type: "image/png"})})])`, base64.StdEncoding.EncodeToString(content))
	page.Press(input.ControlLeft, input.KeyV)
}

func TestPicturesGoFromTheLibraryOntoAPage(t *testing.T) {
	p := startParty(t, "[{kind: hero, title: Welcome}]")
	firstAdminClient(t, p.Node)
	page := browser.New(t, browser.Options{})
	page.AllowError("status of 4")
	signInAs(page, p.Node, "admin@example.com")
	follow(page, "nav a :: Media")
	inspect(t, page, "media-empty")

	page.Upload(".uploader [type=file]", fileOf(t, "poster.png", pngOf(t, 1500, 500)), fileOf(t, "logo.png", []byte("<svg/>")), fileOf(t, "film.png", make([]byte, 2*media.MaxBytes)))
	page.Wait(".uploads li :: SVG is not accepted")
	page.Wait(".uploads li :: at most 30 MB")
	dropFiles(t, page, "h1", fileOf(t, "spare.png", pngOf(t, 40, 40)))
	page.Wait(".picture :: spare.png")
	page.Click("h1")
	pastePNG(t, page, pngOf(t, 33, 22))
	page.Wait(".picture :: 33 × 22")
	inspect(t, page, "media-library")

	page.Open(p.URL + partyBuilder)
	page.Click(inPalette("image"))
	awaitTree(page, "hero image")
	shows := func(address string) {
		page.WaitFor(`(address) => document.querySelector("iframe").contentDocument.querySelector("[data-kind=image] img")?.src.includes(address)`, address)
		awaitTree(page, "hero image")
	}
	dropFiles(t, page, "image-field", fileOf(t, "dropped.png", pngOf(t, 50, 60)))
	shows("-50x60.png")
	page.Click("image-field [data-choose]")
	page.Wait(".picker .picture :: poster.png")
	inspect(t, page, "media-picker")
	page.Press(input.Escape)
	page.WaitGone(".picker")
	pastePNG(t, page, pngOf(t, 70, 80))
	shows("-70x80.png")
	page.Press(input.Enter)
	page.Wait(".picker")
	page.Type("POSTER")
	page.WaitGone(".picker .picture :: spare.png")
	for range 3 { // past Close and the file chooser
		page.Press(input.Tab)
	}
	page.Press(input.Enter)
	shows("-1500x500.png")

	var found struct{ Pictures []struct{ Name string } }
	p.api.Get("/media?q=poster").Want(http.StatusOK).JSON(&found)
	poster := "/media/" + found.Pictures[0].Name
	if refused := p.api.Do(http.MethodDelete, poster, nil).Want(http.StatusConflict); !strings.Contains(string(refused.Body), "Garden party") {
		t.Errorf("the refusal names no place: %s", refused.Body)
	}
	page.Open(p.URL + "/w/main" + poster)
	page.Wait(".picture-uses :: Garden party")
	inspect(t, page, "media-detail")

	page.Open(p.URL + "/w/main/media?q=spare")
	follow(page, ".picture")
	page.Click("button :: Delete")
	follow(page, "dialog [type=submit]")
	p.api.Get("/media?q=spare").Want(http.StatusOK).JSON(&found)
	if len(found.Pictures) != 0 {
		t.Errorf("%v outlived its deletion", found.Pictures)
	}
}
