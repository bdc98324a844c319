package e2e

import (
	"bytes"
	"image"
	"image/png"
	"mime/multipart"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
	"waggle/models/media"
)

// awaitPage waits until a stranger finds the words at path. A node may be a second behind.
func awaitPage(t *testing.T, n *node.Node, path, words string) {
	t.Helper()
	stranger := n.Client()
	testenv.Eventually(t, path+" says "+words, func() bool { return strings.Contains(string(stranger.Get(path).Body), words) })
}

// guest is a new guest, who has a cookie and has not played.
func (p party) guest() node.Client {
	p.t.Helper()
	return withCookies(p.Client(), p.Client().Post(partyPlays, nil).Want(http.StatusTemporaryRedirect))
}

func TestAPublishedPageIsTheSameForEveryone(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	first := p.Client().Get(partyPage).Want(http.StatusOK)
	winner := p.guest()
	winner.Post(partyPlays, nil).Want(http.StatusOK)
	for who, client := range map[string]node.Client{"a stranger": p.Client(), "a winner": winner, "an admin": firstAdminClient(t, p.Node)} {
		got := client.Get(partyPage)
		if !bytes.Equal(got.Body, first.Body) || got.Header.Get("Set-Cookie") != "" || !strings.HasPrefix(got.Header.Get("Cache-Control"), "public") {
			t.Errorf("%s got %v and %s", who, got.Header, got.Body)
		}
	}
	if own := winner.Get(partyPage + "/live"); own.Header.Get("Cache-Control") != "no-store" || !bytes.Contains(own.Body, []byte("1 chance left")) {
		t.Errorf("the winner's own parts are %v and %s", own.Header, own.Body)
	}
	if html := string(first.Body); !strings.Contains(html, "blocks/wheel.js") || strings.Contains(html, "countdown") || strings.Contains(html, "console") {
		t.Errorf("the page does not load just its own blocks: %s", html)
	}
	chinese := p.Client().With("Accept-Language", "zh-CN").Get(partyPage)
	if !bytes.Contains(chinese.Body, []byte("我的奖品")) || !strings.Contains(chinese.Header.Get("Vary"), "Accept-Language") {
		t.Errorf("in Chinese it is %v and %s", chinese.Header, chinese.Body)
	}

	returning := p.Client().With("If-None-Match", first.Header.Get("ETag"))
	returning.Get(partyPage).Want(http.StatusNotModified)
	p.apply(partyBlocks, "Enamel mug", "Tin mug")
	if !bytes.Contains(returning.Get(partyPage).Want(http.StatusOK).Body, []byte("Tin mug")) {
		t.Error("a renamed prize did not reach the page")
	}
	p.Client().Get(partyPage + "/").Want(http.StatusMovedPermanently)
	for _, path := range []string{"/p/main/party/other", "/p/main/other/home", "/p/other/party/home"} {
		if missing := p.Client().Get(path).Want(http.StatusNotFound); !bytes.Contains(missing.Body, []byte("Nothing here right now")) {
			t.Errorf("%s says %s", path, missing.Body)
		}
	}
}

func TestVisitorsReachOnlyWhatIsTheirs(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	winner, other := p.guest(), p.guest()
	var won struct{ Prize, HTML string }
	winner.Post(partyPlays, nil).Want(http.StatusOK).JSON(&won)
	award := partyPage + "/awards/" + regexp.MustCompile(`data-claim="([^"]+)"`).FindStringSubmatch(won.HTML)[1]
	address := map[string]string{"recipient": "Winner", "phone": "000 0000 0000", "address": "1 Example Road"}
	for _, client := range []node.Client{other, p.Client()} {
		if seen, claimed := client.Get(award), client.Post(award+"/claim", address); seen.Code() == "" || claimed.Code() == "" {
			t.Errorf("someone else got %s and %s", seen.Body, claimed.Body)
		}
	}
	winner.Post(partyPage+"/tasks/staff-gift/plays", nil).Want(http.StatusNotFound)
	winner.With("Sec-Fetch-Site", "cross-site").Post(partyPlays, nil).Want(http.StatusForbidden)
	p.Client().With("Participant-Id", "member-1").Post(partyPlays+"?admitted=1", nil).Want(http.StatusForbidden)
	winner.Post(award+"/claim", nil).Want(http.StatusUnprocessableEntity)
	if mugs := p.mugs(); mugs.Issued != 1 || mugs.Claimed != 0 {
		t.Errorf("refused requests left %+v", mugs)
	}

	winner.Post(award+"/claim", address).Want(http.StatusOK)
	p.apply(partyBlocks, "guests: true", "guests: false")
	winner.Post(partyPlays, nil).Want(http.StatusUnauthorized)
}

func TestOneAddressBringsOnlySoManyGuests(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	p.api.Put("/workspace/visitors", map[string]any{"loginUrl": "/login", "guestLimit": 2}).Want(http.StatusOK)
	awaitPage(t, p.Node, partyPage+"/live", "/sign-in")
	first, _ := p.guest(), p.guest()
	for _, client := range []node.Client{p.Client(), p.Client().With("X-Forwarded-For", "192.0.2.1")} {
		if refused := client.Post(partyPlays, nil); refused.Code() != "limit_reached" || refused.Header.Get("Set-Cookie") != "" {
			t.Errorf("a third guest got %d %s", refused.Status, refused.Body)
		}
	}
	first.Post(partyPlays, nil).Want(http.StatusOK)
}

func pngOf(t *testing.T, width, height int) []byte {
	t.Helper()
	var file bytes.Buffer
	testenv.Require(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height))))
	return file.Bytes()
}

func TestPicturesAreUploadedAndServed(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	upload := func(field string, content []byte) *node.Response {
		var body bytes.Buffer
		form := multipart.NewWriter(&body)
		part, err := form.CreateFormFile(field, "picture.gif")
		testenv.Require(t, err)
		_, err = part.Write(content)
		testenv.Require(t, err)
		testenv.Require(t, form.Close())
		return p.api.With("Content-Type", form.FormDataContentType()).Post("/media", body.Bytes())
	}
	largest := make([]byte, media.MaxBytes)
	copy(largest, pngOf(t, 30, 20))
	var picture struct {
		URL           string
		Width, Height int
	}
	upload("file", largest).Want(http.StatusCreated).JSON(&picture)
	served := p.Client().Get(picture.URL).Want(http.StatusOK)
	if !bytes.Equal(served.Body, pngOf(t, 30, 20)) || picture.Width != 30 || picture.Height != 20 ||
		served.Header.Get("Content-Type") != "image/png" || served.Header.Get("X-Content-Type-Options") != "nosniff" {
		t.Errorf("%+v is served with %v", picture, served.Header)
	}
	upload("file", slices.Concat(largest, []byte{0})).Want(http.StatusRequestEntityTooLarge)
	upload("file", []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`)).Want(http.StatusUnprocessableEntity)
	upload("picture", pngOf(t, 1, 1)).Want(http.StatusUnprocessableEntity)
	p.api.Post("/media", "{}").Want(http.StatusUnprocessableEntity)
	p.Client().Get("/media/missing.png").Want(http.StatusNotFound)
}

func TestTheAPIListsBlocksAndPages(t *testing.T) {
	t.Parallel()
	p := startParty(t, partyBlocks)
	var catalog struct {
		Blocks []struct {
			Kind     string
			Settings []struct {
				Key, Ref string
				Required bool
			}
		}
	}
	p.api.Get("/blocks").Want(http.StatusOK).JSON(&catalog)
	written := map[string]string{}
	for _, block := range catalog.Blocks {
		written[block.Kind] = "{kind: " + block.Kind
		for _, setting := range block.Settings {
			if setting.Required {
				written[block.Kind] += ", " + setting.Key + ": " + map[string]string{"task": "spin", "pool": "wheel"}[setting.Ref]
			}
		}
	}
	var blocks []string
	for _, kind := range strings.Fields("section hero heading richText image button countdown wheel prizeShowcase winnerList myPrizes rulesSheet") {
		blocks = append(blocks, written[kind]+"}")
	}
	p.apply("[" + strings.Join(blocks, ", ") + "]") // the list says all that a file needs

	var list struct{ Pages []struct{ State, URL string } }
	p.api.Get("/campaigns/party/pages").Want(http.StatusOK).JSON(&list)
	if len(list.Pages) != 1 || list.Pages[0].State != "published" || list.Pages[0].URL != p.URL+partyPage {
		t.Errorf("the pages are %+v", list.Pages)
	}
}
