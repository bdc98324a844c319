package notices

import (
	"strings"

	"github.com/gofiber/fiber/v2"

	screens "waggle/components/notices"
	"waggle/handlers/route"
	"waggle/models/identity"
	"waggle/models/notify"
)

func (h Handlers) mountOwn(r *route.Router) {
	own := func(method, path string, handle route.Handler) {
		r.Console(method, notify.OwnPath+path, identity.OwnNotices, handle)
	}
	own(fiber.MethodGet, "", func(c *route.Call) error { return h.showOwn(c, nil) })
	own(fiber.MethodPost, "", func(c *route.Call) error {
		preferences, _, err := route.Read(c, notify.PreferencesSchema())
		if err == nil {
			err = h.Notices.Prefer(c.UserContext(), c.Actor, preferences)
		}
		return done(c, notify.OwnPath, "account.saved", err)
	})
	for _, kind := range []notify.Medium{notify.Email, notify.WeChat} {
		own(fiber.MethodPost, "/"+string(kind)+"/test", func(c *route.Call) error { return h.testOwn(c, kind) })
	}
	own(fiber.MethodGet, "/wechat/code", func(c *route.Call) error {
		ticket, err := h.Notices.Ticket(c.UserContext(), c.Actor)
		if err != nil {
			return err
		}
		// A phone cannot scan its own screen.
		insideWeChat := strings.Contains(c.Get(fiber.HeaderUserAgent), "MicroMessenger")
		return c.Show(screens.BindingCode(c.Origin()+bindPath+"?state="+ticket, insideWeChat))
	})
	own(fiber.MethodGet, "/wechat/bound", func(c *route.Call) error {
		bound, err := h.Notices.Bound(c.UserContext(), c.Actor)
		if err != nil {
			return err
		}
		return c.JSON(bound)
	})
	own(fiber.MethodPost, "/wechat/unbind", func(c *route.Call) error {
		return done(c, notify.OwnPath, "notice.own.unbound", h.Notices.Unbind(c.UserContext(), c.Actor, c.Session.Email))
	})
}

// testOwn leaves a paused channel alone, which only an admin's test may use.
func (h Handlers) testOwn(c *route.Call, kind notify.Medium) error {
	channel, err := h.Notices.Channel(c.UserContext(), c.Actor.Workspace.ID, kind)
	if err != nil || !channel.Open() {
		return done(c, notify.OwnPath, "notice.error.off", err)
	}
	test, err := h.Notices.Test(c.UserContext(), c.Actor, kind, c.Session.Email)
	switch {
	case err != nil:
		return h.showOwn(c, err)
	case test.State != notify.Sent:
		return c.Done(c.Href(notify.OwnPath), "notice.own.testFailed")
	}
	return c.Done(c.Href(notify.OwnPath), "notice.own.testSent")
}

func (h Handlers) showOwn(c *route.Call, refused error) error {
	own, err := h.Notices.Own(c.UserContext(), c.Actor)
	if err != nil {
		return err
	} else if refused != nil {
		return c.ShowAgain(refused, screens.Own(own, c.Actor.Workspace.Zone(), refused))
	}
	return c.Show(screens.Own(own, c.Actor.Workspace.Zone(), nil))
}
