package hosting

import (
	"errors"
	"net/http"

	"github.com/a-h/templ"

	screens "waggle/components/hosting"
	"waggle/handlers/route"
	"waggle/models/notify"
)

func (h Handlers) mountConsole(r *route.Router) {
	type action struct {
		path   string
		change change
		flash  string
	}
	tab := func(path string, screen func(screens.View) templ.Component, actions ...action) {
		r.Console(http.MethodGet, path, manage, func(c *route.Call) error { return h.show(c, screen, screens.Refusal{}) })
		for _, each := range actions {
			r.Console(http.MethodPost, path+each.path, manage, func(c *route.Call) error {
				if typed, err := each.change(c); err != nil {
					return h.show(c, screen, screens.Refusal{Action: each.path, Typed: typed, Err: err})
				}
				return c.Done(c.Href(path), each.flash)
			})
		}
	}
	tab("/settings/domain", screens.Domain,
		action{"", h.claim(), ""}, action{"/verify", h.verify, "hosting.domain.verified"}, action{"/remove", h.release, "hosting.domain.removed"})
	tab("/settings/embedding", screens.Embedding, action{"", h.saveEmbedding(), "account.saved"})
	tab("/settings/wechat", screens.WeChat, action{"", h.saveWeChat(), "account.saved"}, action{"/account", h.saveAccount(), "account.saved"})
}

func (h Handlers) show(c *route.Call, screen func(screens.View) templ.Component, refusal screens.Refusal) error {
	workspace := c.Actor.Workspace
	site, badSite := h.Sites.Get(c.UserContext(), workspace.ID)
	account, badAccount := h.Notices.Channel(c.UserContext(), workspace.ID, notify.WeChat)
	if err := errors.Join(badSite, badAccount); err != nil {
		return err
	}
	return c.Present(refusal.Err, screen(screens.View{
		Workspace: workspace, Site: site, AppID: account.Settings.WeChat.AppID, Refusal: refusal, Sample: c.PageURL(workspace, "CAMPAIGN", "PAGE"),
	}))
}
