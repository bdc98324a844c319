package notify

import (
	"context"
	"net/url"
	"strings"

	"waggle/internal/fault"
	"waggle/models/hosting"
	"waggle/models/identity"
)

// The JS-SDK, which pages load inside WeChat.
const (
	WeChatSDKPath = "/open/js/jweixin-1.6.0.js"
	WeChatSDK     = wechatFiles + WeChatSDKPath
)

const (
	wechatFiles    = "https://res.wx.qq.com"
	wechatPages    = "https://open.weixin.qq.com"
	maxOpenIDBytes = 128
)

// Account is the part of WeChatSettings that pages need.
type Account struct {
	AppID     string `json:"appId" field:"required,slug"`
	AppSecret string `json:"appSecret,omitempty" field:"password" doc:"Never given back. Leave it out to keep it, while appId stays the same."`
}

// SaveAccount sets the official account, and leaves the rest of its channel. A new one is paused, as it has no template yet.
func (s *Notices) SaveAccount(ctx context.Context, actor identity.Actor, origin string, account Account) (Channel, error) {
	old, err := s.Channel(ctx, actor.Workspace.ID, WeChat)
	if err != nil {
		return old, err
	}
	settings := old.Settings.WeChat
	settings.AppID, settings.AppSecret, settings.Paused = account.AppID, account.AppSecret, settings.Paused || old.Kind == ""
	return s.SaveWeChat(ctx, actor, origin, settings)
}

// OfficialAccount is the workspace's WeChat channel, paused or not. It is NotFound when there is none.
func (s *Notices) OfficialAccount(ctx context.Context, workspace int64) (Channel, error) {
	channel, err := s.Channel(ctx, workspace, WeChat)
	if err == nil && channel.Kind == "" {
		err = fault.New(fault.NotFound, "hosting.error.noAccount")
	}
	return channel, err
}

// forBrowser is where a browser at page reaches one of WeChat's hosts. An API address is a proxy for the server alone,
// unless it and the page are both on this machine, where the real WeChat never is. Then it stands in for all of them.
func (c Channel) forBrowser(host, page string) string {
	at, err := url.Parse(page)
	if standIn := c.Settings.WeChat.APIURL; err == nil && hosting.IsLocal(standIn) && hosting.IsLocal(at.Scheme+"://"+at.Host) {
		return standIn
	}
	return host
}

// AuthorizeURL leads through WeChat to back, with the query parameters code and state. State is up to 128 letters and digits.
// WeChat matches the order of the parameters, so they are not sorted.
func (c Channel) AuthorizeURL(back, scope, state string) string {
	return c.forBrowser(wechatPages, back) + "/connect/oauth2/authorize?appid=" + url.QueryEscape(c.Settings.WeChat.AppID) +
		"&redirect_uri=" + url.QueryEscape(back) + "&response_type=code&scope=" + scope + "&state=" + state + "#wechat_redirect"
}

// WeChatUser is someone who has authorized the account. Nickname is empty unless they allowed it to be read.
type WeChatUser struct{ OpenID, Nickname string }

// Identify spends a code of the web authorization.
func (s *Notices) Identify(ctx context.Context, channel Channel, code string) (WeChatUser, error) {
	secret, err := s.Secret.Open(channel.label("secret"), channel.Secret)
	if err != nil {
		return WeChatUser{}, err
	}
	query := url.Values{"appid": {channel.Settings.WeChat.AppID}, "secret": {secret}, "code": {code}, "grant_type": {"authorization_code"}}
	answer, failed := s.callWeChat(ctx, channel, "/sns/oauth2/access_token?"+query.Encode(), nil)
	switch {
	case failed != nil:
		return WeChatUser{}, fault.New(fault.Conflict, "notice.error.authorization", "reason", failed.Outcome)
	case answer.OpenID == "", len(answer.OpenID) > maxOpenIDBytes, answer.Snapshot == 1:
		return WeChatUser{}, fault.New(fault.Conflict, "notice.error.noOpenID")
	}
	user := WeChatUser{OpenID: answer.OpenID}
	if strings.Contains(answer.Scope, "snsapi_userinfo") {
		// The code is spent and the user known, so a failure here only costs the nickname.
		profile, _ := s.callWeChat(ctx, channel, "/sns/userinfo?"+url.Values{"access_token": {answer.Token}, "openid": {answer.OpenID}}.Encode(), nil)
		user.Nickname = oneLine(profile.Nickname)
	}
	return user, nil
}
