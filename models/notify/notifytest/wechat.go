package notifytest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"waggle/models/notify"
)

const (
	appID      = "wx1234567890abcdef"
	appSecret  = "the-secret-of-the-account"
	templateID = "the-template"
)

// Message is a template message. Its template has the keywords thing1, thing2 and time3.
type Message struct {
	To       string                            `json:"touser"`
	Template string                            `json:"template_id"`
	URL      string                            `json:"url"`
	ID       string                            `json:"client_msg_id"`
	Data     map[string]struct{ Value string } `json:"data"`
}

// Calls counts requests by what they asked for, refused ones too.
type Calls struct{ Tokens, Sends, Tickets int }

// WeChat is one official account's API. It is stricter than the real one in that each token voids the one before,
// so senders that do not share theirs are found out.
type WeChat struct {
	// Settings lead to it.
	Settings notify.WeChatSettings

	mu       sync.Mutex
	calls    Calls
	token    string
	ticket   string
	user     string
	refusal  int
	messages []Message
	spent    map[string]bool
}

type answer = map[string]any

func refuse(code int) answer { return answer{"errcode": code, "errmsg": "refused by the stand-in"} }

// NewWeChat serves until the test ends.
func NewWeChat(t testing.TB) *WeChat {
	w, routes := &WeChat{spent: map[string]bool{}}, http.NewServeMux()
	for pattern, handle := range map[string]func(*http.Request) answer{
		"POST /cgi-bin/stable_token": w.giveToken, "POST /cgi-bin/message/template/send": w.send, "GET /sns/oauth2/access_token": w.identify,
		"GET /sns/userinfo": describe, "GET /cgi-bin/ticket/getticket": w.giveTicket,
	} {
		routes.HandleFunc(pattern, func(out http.ResponseWriter, r *http.Request) {
			w.mu.Lock()
			defer w.mu.Unlock()
			_ = json.NewEncoder(out).Encode(handle(r))
		})
	}
	w.serveBrowsers(routes)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	w.Settings = notify.WeChatSettings{
		AppID: appID, AppSecret: appSecret, TemplateID: templateID, APIURL: server.URL,
		Keywords: []notify.Keyword{{Name: "thing1", Fill: "title"}, {Name: "thing2", Fill: "body"}, {Name: "time3", Fill: "time"}},
	}
	return w
}

func (w *WeChat) giveToken(r *http.Request) answer {
	w.calls.Tokens++
	var asked map[string]any
	switch err := json.NewDecoder(r.Body).Decode(&asked); {
	case err != nil, asked["grant_type"] != "client_credential", asked["force_refresh"] == true:
		return refuse(40002)
	case asked["appid"] != appID:
		return refuse(40013)
	case asked["secret"] != appSecret:
		return refuse(40125)
	}
	w.token = fmt.Sprint(w.calls.Tokens, strings.Repeat("t", 511))
	return answer{"access_token": w.token, "expires_in": 7200}
}

func (w *WeChat) send(r *http.Request) answer {
	w.calls.Sends++
	var message Message
	switch err := json.NewDecoder(r.Body).Decode(&message); {
	case w.token == "" || r.URL.Query().Get("access_token") != w.token:
		return refuse(40001)
	case w.refusal != 0:
		return refuse(w.refusal)
	case err != nil:
		return refuse(47001)
	case message.Template != templateID:
		return refuse(40037)
	case !message.fitsTemplate():
		return refuse(47003)
	}
	w.messages = append(w.messages, message)
	return answer{"errcode": 0, "errmsg": "ok", "msgid": len(w.messages)}
}

func (m Message) fitsTemplate() bool {
	for _, name := range []string{"thing1", "thing2"} {
		if value := m.Data[name].Value; value == "" || utf8.RuneCountInString(value) > 20 || strings.Contains(value, "\n") {
			return false
		}
	}
	_, err := time.Parse("2006年1月2日 15:04", m.Data["time3"].Value)
	return err == nil
}

// Code is what web authorization would give the phone of openID. It works once. The OpenID "snapshot" is a virtual account's.
func Code(openID string) string { return "code-" + openID }

func (w *WeChat) identify(r *http.Request) answer {
	query := r.URL.Query()
	code, isCode := strings.CutPrefix(query.Get("code"), Code(""))
	openID, scope, _ := strings.Cut(code, "/")
	scope, _, _ = strings.Cut(scope, "/")
	switch {
	case query.Get("appid") != appID, query.Get("secret") != appSecret, query.Get("grant_type") != "authorization_code":
		return refuse(40125)
	case !isCode:
		return refuse(40029)
	case w.spent[code]:
		return refuse(40163)
	}
	w.spent[code] = true
	known := answer{"access_token": "token of " + openID, "expires_in": 7200, "openid": openID, "scope": cmp.Or(scope, "snsapi_base")}
	if openID == "snapshot" {
		known["is_snapshotuser"] = 1
	}
	return known
}

// VoidToken does what a forced refresh by another user of the account would.
func (w *WeChat) VoidToken() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.token = ""
}

// Refuse answers messages with the errcode from now on. Zero takes them again.
func (w *WeChat) Refuse(code int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.refusal = code
}

// Calls are those so far.
func (w *WeChat) Calls() Calls {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.calls
}

// Messages are all that it has taken, repeats too, oldest first.
func (w *WeChat) Messages() []Message {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.messages)
}
