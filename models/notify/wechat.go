package notify

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"waggle/internal/fault"
	"waggle/internal/field"
	"waggle/internal/guard"
	"waggle/models/identity"
)

// WeChatSettings name an official account, and the template that carries every notice.
type WeChatSettings struct {
	AppID      string    `json:"appId" field:"required,slug"`
	AppSecret  string    `json:"appSecret,omitempty" field:"password" doc:"Never given back. Leave it out to keep it, while appId and apiUrl stay the same."`
	TemplateID string    `json:"templateId" field:"required,max=128"`
	Keywords   []Keyword `json:"keywords" field:"required,min=1,max=10" doc:"Every keyword of the template."`
	APIURL     string    `json:"apiUrl" field:"url" doc:"A proxy to call instead of https://api.weixin.qq.com."`
	Paused     bool      `json:"paused"`
}

// WeChatSchema describes WeChatSettings.
func WeChatSchema() field.Typed[WeChatSettings] { return field.For[WeChatSettings]("notice.wechat") }

// SaveWeChat sets the workspace's official account. Origin is where the caller reached Waggle.
func (s *Notices) SaveWeChat(ctx context.Context, actor identity.Actor, origin string, settings WeChatSettings) (_ Channel, err error) {
	settings.APIURL = strings.TrimRight(settings.APIURL, "/")
	settings.Keywords, err = checkKeywords(settings.Keywords)
	if err = errors.Join(err, s.checkAPIURL(settings.APIURL)); err != nil {
		return Channel{}, err
	}
	secret := strings.TrimSpace(settings.AppSecret)
	settings.AppSecret = ""
	next := Channel{Kind: WeChat, Settings: Settings{WeChat: settings}, Origin: origin, Paused: settings.Paused}
	return s.save(ctx, actor, next, secret, func(old Channel) (string, error) {
		// Were it kept for another address, whoever runs that one could read it.
		if before := old.Settings.WeChat; before.AppID != settings.AppID || before.APIURL != settings.APIURL {
			return "", fault.InField("appSecret", "notice.error.appSecret")
		}
		return old.Secret, nil
	})
}

func (s *Notices) checkAPIURL(written string) error {
	switch address, err := url.Parse(written); {
	case written == "":
	case err != nil, address.Hostname() == "", address.Scheme != "http" && address.Scheme != "https", address.User != nil, strings.ContainsAny(written, "?#"):
		return fault.InField("apiUrl", "notice.error.apiUrl")
	case guard.RefusesLiteral(address.Hostname(), s.AllowPrivate):
		return fault.InField("apiUrl", "webhook.failure.private")
	}
	return nil
}
