package notifytest

import (
	"crypto/rand"
	"crypto/sha1" //nolint:gosec // WeChat prescribes it
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"waggle/models/notify"
)

// UserAgent is that of WeChat's browser.
const UserAgent = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0.0.0 Mobile Safari/537.36 MicroMessenger/8.0.50"

// sdk has the stand-in check a configuration by loading a picture, which a page's policy allows from anywhere.
// It keeps the cards that are set in wx.cards.
const sdk = `{
	const check = new URL("/check", document.currentScript.src), picture = new Image();
	const ready = new Promise((resolve) => { picture.onload = resolve; });
	window.wx = {
		cards: {},
		ready: (then) => ready.then(then),
		config({ jsApiList, ...signed }) {
			for (const name of jsApiList) wx[name] = (card) => { wx.cards[name] = card; };
			picture.src = check + "?" + new URLSearchParams({ ...signed, url: location.href.split("#")[0] });
		},
	};
}`

var authorizeQuery = regexp.MustCompile(`^appid=` + appID + `&redirect_uri=[^&]+&response_type=code&scope=snsapi_(base|userinfo)&state=[A-Za-z0-9]{1,128}$`)

func (w *WeChat) serveBrowsers(routes *http.ServeMux) {
	routes.HandleFunc("GET /connect/oauth2/authorize", w.authorize)
	routes.HandleFunc("GET /check", w.checkConfig)
	routes.HandleFunc("GET "+notify.WeChatSDKPath, func(out http.ResponseWriter, _ *http.Request) {
		out.Header().Set("Content-Type", "text/javascript")
		fmt.Fprint(out, sdk)
	})
}

// SignInAs says whose phone is asked for authorization from now on.
func (w *WeChat) SignInAs(openID string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.user = openID
}

// authorize returns at once for snsapi_base. For snsapi_userinfo it asks, with the links #allow and #decline.
func (w *WeChat) authorize(out http.ResponseWriter, r *http.Request) {
	w.mu.Lock()
	defer w.mu.Unlock()
	query := r.URL.Query()
	if !authorizeQuery.MatchString(r.URL.RawQuery) || !strings.Contains(r.UserAgent(), "MicroMessenger") {
		http.Error(out, "this link cannot be opened", http.StatusBadRequest)
		return
	}
	declined := query.Get("redirect_uri") + "&state=" + query.Get("state")
	allowed := declined + "&code=" + url.QueryEscape(Code(w.user)+"/"+query.Get("scope")+"/"+rand.Text())
	if query.Get("scope") == "snsapi_base" {
		http.Redirect(out, r, allowed, http.StatusFound) //nolint:gosec // it serves only tests
		return
	}
	fmt.Fprintf(out, `<!DOCTYPE html><link rel="icon" href="data:,"><p><a id="allow" href="%s">Allow</a><p><a id="decline" href="%s">Decline</a>`,
		html.EscapeString(allowed), html.EscapeString(declined))
}

// describe gives everyone the nickname "微信" and their OpenID.
func describe(r *http.Request) answer {
	openID := r.URL.Query().Get("openid")
	if r.URL.Query().Get("access_token") != "token of "+openID {
		return refuse(40003)
	}
	return answer{"openid": openID, "nickname": "微信" + openID}
}

// giveTicket voids the ticket before, as giveToken does.
func (w *WeChat) giveTicket(r *http.Request) answer {
	w.calls.Tickets++
	switch query := r.URL.Query(); {
	case w.token == "" || query.Get("access_token") != w.token:
		return refuse(40001)
	case w.refusal != 0:
		return refuse(w.refusal)
	case query.Get("type") != "jsapi":
		return refuse(40097)
	}
	w.ticket = rand.Text()
	return answer{"errcode": 0, "errmsg": "ok", "ticket": w.ticket, "expires_in": 7200}
}

// Accepts reports whether the card's configuration is signed for the page at address, with the current ticket.
func (w *WeChat) Accepts(card notify.Card, address string) bool {
	return w.isSigned(card.Config.AppID, card.Config.Nonce, fmt.Sprint(card.Config.Timestamp), address, card.Config.Signature)
}

func (w *WeChat) isSigned(account, nonce, timestamp, address, signature string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	fields := slices.Sorted(slices.Values([]string{"url=" + address, "timestamp=" + timestamp, "noncestr=" + nonce, "jsapi_ticket=" + w.ticket}))
	return account == appID && w.ticket != "" && signature == fmt.Sprintf("%x", sha1.Sum([]byte(strings.Join(fields, "&")))) //nolint:gosec // WeChat prescribes it
}

func (w *WeChat) checkConfig(out http.ResponseWriter, r *http.Request) {
	if query := r.URL.Query(); !w.isSigned(query.Get("appId"), query.Get("nonceStr"), query.Get("timestamp"), query.Get("url"), query.Get("signature")) {
		http.Error(out, "invalid signature", http.StatusBadRequest)
		return
	}
	out.Header().Set("Content-Type", "image/svg+xml")
	fmt.Fprint(out, `<svg xmlns="http://www.w3.org/2000/svg"/>`)
}
