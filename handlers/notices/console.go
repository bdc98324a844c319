package notices

import (
	"net/url"
	"strconv"

	"github.com/gofiber/fiber/v2"

	screens "waggle/components/notices"
	"waggle/components/ui"
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/models/notify"
)

const (
	overviewPath = "/notices"
	logPath      = overviewPath + "/log/"
)

func (h Handlers) mountConsole(r *route.Router) {
	r.Nav(ui.NavItem{Group: "workspace.group", Label: "notice.title", Icon: "bell", Href: overviewPath}, manage)
	r.Console(fiber.MethodGet, overviewPath, manage, func(c *route.Call) error { return h.showOverview(c, screens.TestForm{To: c.Session.Email}) })
	for _, kind := range []notify.Medium{notify.Email, notify.WeChat} {
		path := overviewPath + "/" + string(kind)
		r.Console(fiber.MethodGet, path, manage, func(c *route.Call) error { return h.showChannel(c, kind, nil, nil) })
		r.Console(fiber.MethodPost, path, manage, func(c *route.Call) error {
			if _, typed, err := h.save(c, kind); err != nil {
				return h.showChannel(c, kind, typed, err)
			}
			return c.Done(c.Href(overviewPath), "account.saved")
		})
		r.Console(fiber.MethodPost, path+"/test", manage, func(c *route.Call) error {
			test, err := h.test(c, kind)
			if err != nil {
				return h.showOverview(c, screens.TestForm{Kind: kind, To: c.FormValue("to"), Err: err})
			}
			return c.Done(c.Href(logPath+strconv.FormatInt(test.ID, 10)), "")
		})
		r.Console(fiber.MethodPost, path+"/delete", manage, func(c *route.Call) error {
			return done(c, overviewPath, "notice.deleted", h.Notices.Delete(c.UserContext(), c.Actor, kind))
		})
	}
	r.Console(fiber.MethodGet, logPath+":notice", manage, h.showDelivery)
	r.Console(fiber.MethodPost, logPath+":notice/resend", manage, func(c *route.Call) error {
		_, err := h.resend(c)
		return done(c, logPath+c.Params("notice"), "notice.queued", err)
	})
	r.Console(fiber.MethodPost, overviewPath+"/resend", manage, func(c *route.Call) error {
		queued, err := h.resend(c)
		if queued == 0 {
			return done(c, overviewPath, "notice.queuedNone", err)
		}
		return done(c, overviewPath, "notice.queued", err)
	})
}

func (h Handlers) showOverview(c *route.Call, test screens.TestForm) (err error) {
	view := screens.OverviewView{Test: test, Now: h.Notices.Now(), Zone: c.Actor.Workspace.Zone()}
	if view.Channels, view.Endpoints, err = h.Notices.Channels(c.UserContext(), c.Actor.Workspace.ID); err != nil {
		return err
	}
	if view.Counts, err = h.Notices.Counts(c.UserContext(), c.Actor.Workspace.ID); err != nil {
		return err
	}
	if view.Log, err = h.log(c); err != nil {
		return err
	}
	if len(view.Log) == pageSize {
		view.Next = strconv.FormatInt(view.Log[pageSize-1].ID, 10)
	}
	if test.Err != nil {
		return c.ShowAgain(test.Err, screens.Overview(view))
	}
	return c.Show(screens.Overview(view))
}

func (h Handlers) showChannel(c *route.Call, kind notify.Medium, typed *doc.Node, refused error) error {
	channel, err := h.Notices.Channel(c.UserContext(), c.Actor.Workspace.ID, kind)
	if err != nil {
		return err
	}
	view := screens.ChannelView{Kind: kind, Channel: channel, Typed: typed, Err: refused}
	if origin, err := url.Parse(c.Origin()); err == nil {
		view.Domain = origin.Host
	}
	if refused != nil {
		return c.ShowAgain(refused, screens.Channel(view))
	}
	return c.Show(screens.Channel(view))
}

func (h Handlers) showDelivery(c *route.Call) error {
	delivery, err := h.delivery(c)
	if err != nil {
		return err
	}
	channel, err := h.Notices.Channel(c.UserContext(), c.Actor.Workspace.ID, delivery.Channel)
	if err != nil {
		return err
	}
	return c.Show(screens.Delivery(delivery, channel, c.Actor.Workspace.Zone()))
}
