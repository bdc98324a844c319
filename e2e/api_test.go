package e2e

import (
	"bytes"
	"io"
	"mime/multipart"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/getkin/kin-openapi/openapi3"
	"github.com/getkin/kin-openapi/openapi3filter"
	"github.com/getkin/kin-openapi/routers"
	"github.com/getkin/kin-openapi/routers/legacy"

	"waggle/internal/testenv"
	"waggle/internal/testenv/node"
)

// describedAPI checks each answer against the OpenAPI document that the node serves.
type describedAPI struct {
	t      *testing.T
	router routers.Router
}

func describedBy(t *testing.T, n *node.Node) describedAPI {
	t.Helper()
	document, err := openapi3.NewLoader().LoadFromData(n.Client().Get("/api/v1/openapi.json").Want(http.StatusOK).Body)
	testenv.Require(t, err)
	router, err := legacy.NewRouter(document) // which validates the document too
	testenv.Require(t, err)
	return describedAPI{t, router}
}

func (d describedAPI) call(client node.Client, status int, method, path string, body any) *node.Response {
	d.t.Helper()
	answer := client.Do(method, path, body).Want(status)
	request, err := http.NewRequestWithContext(d.t.Context(), method, "/api/v1"+path, nil)
	testenv.Require(d.t, err)
	route, parameters, err := d.router.FindRoute(request)
	if err == nil {
		err = openapi3filter.ValidateResponse(d.t.Context(), &openapi3filter.ResponseValidationInput{
			RequestValidationInput: &openapi3filter.RequestValidationInput{Request: request, PathParams: parameters, Route: route},
			Status:                 answer.Status, Header: answer.Header, Body: io.NopCloser(bytes.NewReader(answer.Body)),
			Options: &openapi3filter.Options{IncludeResponseStatus: true},
		})
	}
	if err != nil {
		d.t.Fatalf("%s %s is not as described: %v", method, path, err)
	}
	return answer
}

func withUpload(t *testing.T, client node.Client, content string) (node.Client, []byte) {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	file, err := form.CreateFormFile("file", "upload.csv")
	testenv.Require(t, err)
	_, err = io.WriteString(file, content)
	testenv.Require(t, err)
	testenv.Require(t, form.Close())
	return client.With("Content-Type", form.FormDataContentType()), body.Bytes()
}

func TestAPrizeGoesFromFileToParcelAsDescribed(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	api, described := n.API(setupKey), describedBy(t, n)
	const base, winner = "/campaigns/parcel", `=cmd|'x'!A1, "Ann"`
	file := strings.Replace(sureWinFile(2, 2), "name: Gold,", "name: Gold, physical: true, claimWithin: 7d,", 1)
	described.call(api.With("Content-Type", "application/yaml"), 200, "PUT", base, file)
	described.call(api, 200, "GET", "/campaigns", nil)

	var awards []string
	for _, key := range []string{"one", "two"} {
		var play playAnswer
		described.call(asPlayer(api, winner, key), 200, "POST", playsOf("parcel"), nil).JSON(&play)
		if len(play.Rewards) != 1 || play.Rewards[0].Kind != "prize" || play.Rewards[0].Prize != "gold" {
			t.Fatalf("the play gave %+v", play)
		}
		awards = append(awards, play.Rewards[0].ID)
	}
	if missed := described.call(asPlayer(api, "late", "one"), 200, "POST", playsOf("parcel"), nil); !bytes.Contains(missed.Body, []byte(`"rewards":[]`)) {
		t.Fatalf("a draw from an empty pool gave %s", missed.Body)
	}
	if replay := described.call(asPlayer(api, winner, "one"), 200, "POST", playsOf("parcel"), nil); replay.Header.Get("Idempotent-Replayed") != "true" {
		t.Error("a replay is not marked")
	}
	for code, refused := range map[string]*node.Response{
		"limit_reached": described.call(asPlayer(api, winner, "three"), 409, "POST", playsOf("parcel"), nil),
		"key_reused":    described.call(asPlayer(api, winner, "one"), 422, "POST", playsOf("parcel"), map[string]int{"other": 1}),
		"not_signed_in": described.call(api, 401, "POST", playsOf("parcel"), nil),
		"not_found":     described.call(asPlayer(api, winner, "one"), 404, "POST", playsOf("nothing"), nil),
		"invalid":       described.call(asPlayer(api, strings.Repeat("长", 129), "one"), 422, "POST", playsOf("parcel"), nil),
	} {
		if refused.Code() != code {
			t.Errorf("want %s, got %s", code, refused.Body)
		}
	}

	own := api.With("Participant-Id", winner)
	address := map[string]string{"recipient": "Ann", "phone": "+49 30 1234567", "address": "1 Example Street"}
	described.call(api.With("Participant-Id", "late"), 404, "POST", base+"/awards/"+awards[0]+"/claim", address)
	described.call(own, 422, "POST", base+"/awards/"+awards[0]+"/claim", nil)
	for _, award := range awards {
		described.call(own, 200, "POST", base+"/awards/"+award+"/claim", address)
	}
	if queue := csvRecords(t, api.Get(base+"/deliveries.csv")); len(queue) != 2 || queue[0]["address"] != address["address"] || queue[0]["participant"][0] == '=' {
		t.Fatalf("the queue holds %v", queue)
	}
	described.call(api, 200, "PUT", base+"/awards/"+awards[0]+"/fulfilment", map[string]string{"tracking": "000731"})
	uploader, upload := withUpload(t, api, "Parcels\n\nID;Tracking\n"+awards[1]+";SF100\nnothing;SF101\n")
	var report struct{ Accepted, Rejected int }
	if described.call(uploader, 200, "POST", base+"/deliveries/imports", upload).JSON(&report); report.Accepted != 1 || report.Rejected != 1 {
		t.Fatalf("the import reports %+v", report)
	}
	var held struct {
		Awards []struct{ Status, Tracking string }
	}
	described.call(own, 200, "GET", base+"/my-awards", nil).JSON(&held)
	if len(held.Awards) != 2 || held.Awards[0].Tracking != "SF100" || held.Awards[1].Tracking != "000731" || held.Awards[0].Status != "fulfilled" {
		t.Fatalf("the winner sees %+v", held)
	}

	for _, path := range []string{"", "/pools/wheel", "/stats", "/awards?status=fulfilled", "/tasks/spin/standing"} {
		described.call(own, 200, "GET", base+path, nil)
	}
	described.call(api, 200, "PUT", base+"/status", map[string]string{"status": "paused"})
	if got, want := prizeCounts(api, "parcel")[0], (prizeCount{"gold", 2, 2, 2, 2, 0}); got != want {
		t.Fatalf("the pool counts %+v, want %+v", got, want)
	}
	wantCleanAudit(t, n)
}

func TestTheExamplesLoadAndComeBackUnchanged(t *testing.T) {
	t.Parallel()
	api := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey}).API(setupKey)
	paths, err := filepath.Glob("../examples/*.yaml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no examples: %v", err)
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		testenv.Require(t, err)
		slug := strings.TrimSuffix(filepath.Base(path), ".yaml")
		asJSON := putYAML(api, slug, string(source)).Want(http.StatusOK).Body
		asYAML := api.With("Accept", "application/yaml").Get("/campaigns/" + slug).Want(http.StatusOK).Body
		if again := putYAML(api, slug+"-yaml", string(asYAML)).Want(http.StatusOK).Body; !bytes.Equal(again, asJSON) {
			t.Errorf("%s changed on its way through YAML:\n%s\n%s", slug, asJSON, again)
		}
		if again := api.Put("/campaigns/"+slug+"-json", asJSON).Want(http.StatusOK).Body; !bytes.Equal(again, asJSON) {
			t.Errorf("%s changed on its way through JSON:\n%s\n%s", slug, asJSON, again)
		}
	}
}

func TestAWrongFileNamesItsFaultAndChangesNothing(t *testing.T) {
	t.Parallel()
	api := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey}).API(setupKey)
	putYAML(api, "kept", sureWinFile(5, 5)).Want(http.StatusOK)
	for _, key := range []string{"one", "two"} {
		asPlayer(api, "ann", key).Post(playsOf("kept"), nil).Want(http.StatusOK)
	}
	before := api.Get("/campaigns/kept").Body
	// Each file also renames the campaign, which must not stick.
	edited := func(from, to string) string {
		return strings.NewReplacer("Sure win", "Renamed", from, to).Replace(sureWinFile(5, 5))
	}
	aliases := "a: &a [x, x, x, x, x, x, x, x, x, x]\n"
	for name := 'b'; name < 'j'; name++ {
		aliases += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+", ", 10) + "]\n"
	}
	for name, each := range map[string]struct {
		file, code string
		mentions   []string
	}{
		"a misspelt key":         {edited("release:", "relaese:"), "invalid", []string{"pools.wheel.relaese", `"line":8`}},
		"a fraction of a unit":   {edited("stock: 5", "stock: 99.99"), "invalid", []string{"pools.wheel.prizes[0].stock", `"line":10`}},
		"stock below issued":     {edited("stock: 5", "stock: 1"), "invalid", []string{"pools.wheel.prizes[0].stock", `"line":10`}},
		"a pool that is missing": {edited("draw: wheel", "draw: whel"), "invalid", []string{"tasks.spin.reward[0].draw", `"line":14`}},
		"an unknown zone":        {edited("UTC", "Mars/Olympus"), "invalid", []string{"timezone", `"line":2`}},
		"an unknown block":       {edited("tasks:", "pages: {home: {blocks: [{kind: whirl}]}}\ntasks:"), "invalid", []string{"pages.home.blocks[0].kind", `"line":11`}},
		"broken YAML":            {edited("{limit: {times: 5}}]", "{limit"), "invalid", []string{`"line":1`}},
		"nothing":                {"", "invalid", nil},
		"aliases of aliases":     {aliases, "too_large", nil},
		"deep nesting":           {"a: " + strings.Repeat("[", 100_000), "too_large", nil},
		"a long file":            {strings.Repeat("# padding\n", 300_000), "too_large", nil},
	} {
		refused := putYAML(api, "kept", each.file)
		if refused.Code() != each.code {
			t.Errorf("%s answered %d, want %s: %.300s", name, refused.Status, each.code, refused.Body)
		}
		for _, mention := range each.mentions {
			if !bytes.Contains(refused.Body, []byte(mention)) {
				t.Errorf("%s does not mention %s: %s", name, mention, refused.Body)
			}
		}
		if after := api.Get("/campaigns/kept").Body; !bytes.Equal(after, before) {
			t.Fatalf("%s changed the campaign to %s", name, after)
		}
	}
}

func TestABodyPastTheLimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	n := node.Start(t, node.Env{"WAGGLE_API_KEY": setupKey})
	link, err := (&net.Dialer{}).DialContext(t.Context(), "tcp", strings.TrimPrefix(n.URL, "http://"))
	testenv.Require(t, err)
	defer link.Close()
	_, err = io.WriteString(link, "PUT /api/v1/campaigns/big HTTP/1.1\r\nHost: waggle\r\nContent-Length: 5000000\r\n\r\n")
	testenv.Require(t, err)
	answer, err := io.ReadAll(link)
	if err != nil || !bytes.HasPrefix(answer, []byte("HTTP/1.1 413")) || !bytes.Contains(answer, []byte(`"code":"too_large"`)) {
		t.Fatalf("got %s, %v", answer, err)
	}
}
