// Package notices owns the routes of notices: an admin's channels and log, each member's own choices, and binding WeChat.
package notices

import (
	"waggle/handlers/route"
	"waggle/internal/doc"
	"waggle/internal/field"
	"waggle/models/identity"
	"waggle/models/notify"
)

const (
	manage   = identity.ManageWorkspace
	pageSize = 50
)

// Handlers are the routes.
type Handlers struct{ Notices *notify.Notices }

// Mount registers the routes.
func (h Handlers) Mount(r *route.Router) {
	h.mountAPI(r)
	h.mountConsole(r)
	h.mountOwn(r)
	h.mountBinding(r)
}

// save reads the settings of one kind of channel. Typed is what was sent, for showing a form again.
func (h Handlers) save(c *route.Call, kind notify.Medium) (saved notify.Channel, typed *doc.Node, err error) {
	if kind == notify.WeChat {
		settings, typed, err := route.Read(c, notify.WeChatSchema())
		if err == nil {
			saved, err = h.Notices.SaveWeChat(c.UserContext(), c.Actor, c.Origin(), settings)
		}
		return saved, typed, err
	}
	settings, typed, err := route.Read(c, notify.EmailSchema())
	if err == nil {
		saved, err = h.Notices.SaveEmail(c.UserContext(), c.Actor, c.Origin(), settings)
	}
	return saved, typed, err
}

type testRequest struct {
	To string `json:"to" field:"required,email" doc:"An e-mail address. For WeChat, that of a member who has bound it."`
}

func (h Handlers) test(c *route.Call, kind notify.Medium) (notify.Delivery, error) {
	asked, _, err := route.Read(c, field.For[testRequest]("notice"))
	if err != nil {
		return notify.Delivery{}, err
	}
	return h.Notices.Test(c.UserContext(), c.Actor, kind, asked.To)
}

func (h Handlers) log(c *route.Call) ([]notify.Delivery, error) {
	return h.Notices.Deliveries(c.UserContext(), c.Actor.Workspace.ID, notify.Filter{
		State: notify.State(c.Query("state")), Channel: notify.Medium(c.Query("channel")), Search: c.Query("q"), Before: int64(c.QueryInt("after")), Limit: pageSize,
	})
}

func (h Handlers) delivery(c *route.Call) (notify.Delivery, error) {
	id, err := c.ID("notice")
	if err != nil {
		return notify.Delivery{}, err
	}
	return h.Notices.Delivery(c.UserContext(), c.Actor.Workspace.ID, id)
}

// resend is for the delivery in the path, or else for all that failed.
func (h Handlers) resend(c *route.Call) (int64, error) {
	if c.Params("notice") == "" {
		return h.Notices.ResendFailed(c.UserContext(), c.Actor)
	}
	id, err := c.ID("notice")
	if err != nil {
		return 0, err
	}
	return 1, h.Notices.Resend(c.UserContext(), c.Actor, id)
}

func done(c *route.Call, path, flash string, err error) error {
	if err != nil {
		return err
	}
	return c.Done(c.Href(path), flash)
}
