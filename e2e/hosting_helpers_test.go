package e2e

import (
	"bytes"
	"encoding/base64"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
	"github.com/makiuchi-d/gozxing"
	"github.com/makiuchi-d/gozxing/qrcode"

	"waggle/internal/testenv"
	"waggle/internal/testenv/browser"
	"waggle/internal/testenv/node"
)

const hostedBlocks = `[{kind: hero, title: Welcome}, {kind: wheel, task: spin}, {kind: myPrizes}, {kind: rulesSheet, task: spin},
        {kind: share, text: Good luck is better shared.}, {kind: qrCode, caption: Scan to open on your phone}, {kind: button, label: 规则, link: "page:rules"}]
  rules:
    title: 冬日转盘抽大奖，「千份好礼」等你来拿！
    description: 每天三次机会，最高可得 iPhone 17 Pro（共 5 台）。邀请好友，双方各得两次额外机会。
    theme: midnight
    blocks: [{kind: share}, {kind: qrCode, link: "page:home"}, {kind: button, label: Back, link: "page:home"}]`

// hostedParty is the party with invitations, a share block and a second page.
type hostedParty struct {
	party
	key hostKey
}

func startHostedParty(t *testing.T, env node.Env) hostedParty {
	env["WAGGLE_API_KEY"] = setupKey
	n := node.Start(t, env)
	p := hostedParty{party: party{n, t, n.API(setupKey)}}
	p.publish()
	p.api.Post("/signing-keys", nil).Want(http.StatusCreated).JSON(&p.key)
	return p
}

func (p hostedParty) publish(changes ...string) {
	p.apply(hostedBlocks, append(changes,
		"  staff-gift:\n", "  invite: {command: [acceptInvitation: {}], reward: [points: 1]}\n  staff-gift:\n",
		"  home:\n", "  home:\n    description: Two spins each, and every spin wins.\n")...)
}

// in gives a subtest its own failures and clients.
func (p hostedParty) in(t *testing.T) hostedParty {
	p.t, p.api = t, node.NewClient(t, p.URL+"/api/v1").With("Authorization", "Bearer "+setupKey)
	return p
}

// at is a client whose requests name that host.
func (p hostedParty) at(host string) node.Client {
	return node.NewClient(p.t, p.URL).With("Host", host)
}

// winners are the participants of the awards, the oldest first.
func (p hostedParty) winners() (ids []string) {
	for _, award := range csvRecords(p.t, p.api.Get("/campaigns/party/awards.csv")) {
		ids = append(ids, award["participant"])
	}
	return ids
}

// scan reads the QR code in a PNG's data address, with a decoder that shares no code with Waggle's encoder.
func scan(t *testing.T, address string) string {
	t.Helper()
	content, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(address, "data:image/png;base64,"))
	testenv.Require(t, err)
	picture, err := png.Decode(bytes.NewReader(content))
	testenv.Require(t, err)
	bitmap, err := gozxing.NewBinaryBitmapFromImage(picture)
	testenv.Require(t, err)
	result, err := qrcode.NewQRCodeReader().Decode(bitmap, map[gozxing.DecodeHintType]any{gozxing.DecodeHintType_TRY_HARDER: true})
	testenv.Require(t, err)
	return result.GetText()
}

// scanOnScreen reads the QR code that the page shows.
func scanOnScreen(t *testing.T, page *browser.Page, selector string) string {
	t.Helper()
	const margin = 16
	box := page.Box(selector)
	var scrolled float64
	page.Eval(&scrolled, "() => scrollY")
	// Enlarged, as a camera sees it. With few pixels to a module, the decoder misreads some codes.
	clip := &proto.PageViewport{X: box.X - margin, Y: box.Y + scrolled - margin, Width: box.Width + 2*margin, Height: box.Height + 2*margin, Scale: 4}
	shot, err := page.Rod.Screenshot(false, &proto.PageCaptureScreenshot{Clip: clip})
	testenv.Require(t, err)
	return scan(t, base64.StdEncoding.EncodeToString(shot))
}

// hasLoaded reports whether the page has fetched an address that holds the words.
func hasLoaded(page *browser.Page, words string) (has bool) {
	page.Eval(&has, `(words) => performance.getEntriesByType("resource").some((each) => each.name.includes(words))`, words)
	return has
}

func wantSame[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}
