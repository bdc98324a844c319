package notices

import (
	"time"

	"github.com/gofiber/fiber/v2"

	"waggle/handlers/route"
	"waggle/models/notify"
)

type channelsAnswer struct {
	Email        *notify.EmailSettings  `json:"email,omitempty"`
	WeChat       *notify.WeChatSettings `json:"wechat,omitempty"`
	RestingUntil time.Time              `json:"wechatRestsUntil,omitzero" doc:"Present while WeChat's quota is used up."`
	Webhooks     []string               `json:"webhooks" doc:"The endpoints that are on and chose the event notice."`
}

type logAnswer struct {
	Notices []notify.Delivery `json:"notices"`
}

type queuedAnswer struct {
	Queued int64 `json:"queued"`
}

func (h Handlers) mountAPI(r *route.Router) {
	api := func(method, path string, read func(*route.Call) (any, error), operation route.Operation) {
		operation.Tag = "Notices"
		r.API(method, path, manage, func(c *route.Call) error {
			answer, err := read(c)
			if err != nil {
				return err
			} else if answer == nil {
				return c.SendStatus(fiber.StatusNoContent)
			}
			return c.JSON(answer)
		}, operation)
	}
	api(fiber.MethodGet, "/notice-channels", h.channels, route.Operation{ID: "listNoticeChannels", Summary: "Read the channels, without their secrets", Answer: channelsAnswer{}})
	for _, each := range []struct {
		kind       notify.Medium
		name, what string
		settings   any
	}{
		{notify.Email, "Email", "the mail server", notify.EmailSettings{}},
		{notify.WeChat, "WeChat", "the WeChat official account", notify.WeChatSettings{}},
	} {
		path := "/notice-channels/" + string(each.kind)
		api(fiber.MethodPut, path, func(c *route.Call) (any, error) {
			saved, _, err := h.save(c, each.kind)
			return saved.OwnSettings(), err
		}, route.Operation{ID: "put" + each.name + "Channel", Summary: "Set, pause or resume " + each.what, Body: each.settings, Answer: each.settings})
		api(fiber.MethodDelete, path, func(c *route.Call) (any, error) {
			return nil, h.Notices.Delete(c.UserContext(), c.Actor, each.kind)
		}, route.Operation{ID: "delete" + each.name + "Channel", Summary: "Remove " + each.what + ", and give up what waits for it", Status: fiber.StatusNoContent})
		api(fiber.MethodPost, path+"/tests", func(c *route.Call) (any, error) { return h.test(c, each.kind) }, route.Operation{
			ID: "test" + each.name + "Channel", Summary: "Send a test through " + each.what + ", and wait for its answer", Body: testRequest{}, Answer: notify.Delivery{},
		})
	}
	api(fiber.MethodGet, "/notices", func(c *route.Call) (any, error) {
		found, err := h.log(c)
		return logAnswer{found}, err
	}, route.Operation{ID: "listNotices", Summary: "Read the log, 50 at a time, newest first", Answer: logAnswer{}, Query: map[string]string{
		"state": "pending, sent, failed, expired or forwarded.", "channel": "email, wechat or webhook.",
		"q": "Part of a recipient, a kind or a title.", "after": "The last id of the page before.",
	}})
	api(fiber.MethodGet, "/notices/:notice", func(c *route.Call) (any, error) { return h.delivery(c) }, route.Operation{
		ID: "getNotice", Summary: "Read one notice and its attempts", Answer: notify.Delivery{},
	})
	resend := func(c *route.Call) (any, error) {
		queued, err := h.resend(c)
		return queuedAnswer{queued}, err
	}
	api(fiber.MethodPost, "/notices/:notice/resends", resend, route.Operation{ID: "resendNotice", Summary: "Try one that was not sent again", Answer: queuedAnswer{}})
	api(fiber.MethodPost, "/notices/resends", resend, route.Operation{ID: "resendFailedNotices", Summary: "Try all that failed again, unless expired", Answer: queuedAnswer{}})
}

func (h Handlers) channels(c *route.Call) (any, error) {
	channels, endpoints, err := h.Notices.Channels(c.UserContext(), c.Actor.Workspace.ID)
	answer := channelsAnswer{Webhooks: []string{}}
	if email, set := channels[notify.Email]; set {
		answer.Email = &email.Settings.Email
	}
	if wechat, set := channels[notify.WeChat]; set {
		answer.WeChat, answer.RestingUntil = &wechat.Settings.WeChat, wechat.RestsUntil(h.Notices.Now())
	}
	for _, endpoint := range endpoints {
		answer.Webhooks = append(answer.Webhooks, endpoint.Name)
	}
	return answer, err
}
