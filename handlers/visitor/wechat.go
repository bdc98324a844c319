package visitor

import (
	"crypto/hmac"
	"crypto/rand"
	"strings"
	"time"

	"github.com/gofiber/fiber/v2"

	screens "waggle/components/hosting"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/fault"
	"waggle/models/identity"
	"waggle/models/notify"
)

const (
	stateCookie   = "waggle_wechat_"
	stateLifetime = 10 * time.Minute
	// codesAMinute bounds the calls to WeChat that one network address causes. A hall's Wi-Fi stays below it.
	codesAMinute = 600
)

// weChatLogin is WeChat's web sign-in.
type weChatLogin struct {
	*Visitors
	notices *notify.Notices
}

// MountWeChat registers the routes of WeChat's web sign-in.
func (v *Visitors) MountWeChat(r *route.Router, notices *notify.Notices) {
	login := weChatLogin{v, notices}
	r.Public(fiber.MethodGet, "/v/:workspace/wechat", login.withAccount(login.begin))
	r.Public(fiber.MethodGet, "/v/:workspace/wechat/return", login.withAccount(login.finish))
}

// WeChatHref leads through WeChat and back to returnPath. It is empty unless that is how this visitor signs in.
func WeChatHref(c *route.Call, workspace identity.Workspace, returnPath string) string {
	if c.Site(workspace).WeChat.Scope() == "" || c.IsEmbedded() || !strings.Contains(c.Get(fiber.HeaderUserAgent), "MicroMessenger") {
		return ""
	}
	return href(workspace, "/wechat", returnPath)
}

func (l weChatLogin) withAccount(handle func(*route.Call, identity.Workspace, notify.Channel) error) route.Handler {
	return l.inWorkspace(func(c *route.Call, workspace identity.Workspace) error {
		if c.Site(workspace).WeChat.Scope() == "" {
			return fault.Of(fault.NotFound)
		}
		account, err := l.notices.OfficialAccount(c.UserContext(), workspace.ID)
		if err != nil {
			return err
		}
		return handle(c, workspace, account)
	})
}

// begin ties the state to this browser, or a stranger's link could sign a guest in to the stranger's account, prizes and all.
func (weChatLogin) begin(c *route.Call, workspace identity.Workspace, account notify.Channel) error {
	state := rand.Text()
	c.SetCookie(stateCookie+workspace.Slug, state, "/v/", stateLifetime)
	back := c.Origin() + href(workspace, "/wechat/return", next(c))
	return c.Redirect(account.AuthorizeURL(back, c.Site(workspace).WeChat.Scope(), state), fiber.StatusFound)
}

func (l weChatLogin) finish(c *route.Call, workspace identity.Workspace, account notify.Channel) error {
	// WeChat's browser may load this address twice, and a code works once.
	if err := l.enter(c, workspace, account); err != nil && !strings.HasPrefix(l.Current(c, workspace).ID, identity.WeChatPrefix) {
		return c.ShowAgain(err, screens.WeChatFailed(err, href(workspace, "/wechat", next(c)), next(c)))
	}
	return c.Redirect(next(c), fiber.StatusSeeOther)
}

func (l weChatLogin) enter(c *route.Call, workspace identity.Workspace, account notify.Channel) error {
	if state := c.Cookies(stateCookie + workspace.Slug); state == "" || !hmac.Equal([]byte(state), []byte(c.Query("state"))) {
		return fault.New(fault.Forbidden, "hosting.error.state")
	} else if c.Query("code") == "" {
		return fault.New(fault.Forbidden, "hosting.error.declined")
	}
	if wait, ok := l.limiter.Allow(c.UserContext(), "wechat-codes:"+workspace.Slug+":"+c.Address(), codesAMinute, time.Minute); !ok {
		return fault.Of(fault.RateLimited).After(wait)
	}
	user, err := l.notices.Identify(c.UserContext(), account, c.Query("code"))
	if err != nil {
		return err
	}
	who, err := identity.HostParticipant(identity.WeChatPrefix + account.Settings.WeChat.AppID + ":" + user.OpenID)
	if err != nil {
		return err
	}
	claims := doc.NewMap()
	if user.Nickname != "" {
		claims.Set("nickname", doc.Text(user.Nickname))
	}
	if err := l.accept(c, workspace, identity.Voucher{Participant: who, Claims: claims}); err != nil {
		return err
	}
	c.SetCookie(stateCookie+workspace.Slug, "", "/v/", 0)
	return nil
}
