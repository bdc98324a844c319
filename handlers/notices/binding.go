package notices

import (
	"github.com/gofiber/fiber/v2"

	screens "waggle/components/notices"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/models/notify"
)

// These open in WeChat's own browser, where nobody is signed in. The ticket in ?state= says who is meant.
const (
	bindPath  = "/wechat/bind"
	boundPath = "/wechat/bound"
)

func (h Handlers) mountBinding(r *route.Router) {
	// WeChat authorizes silently, so this page is the only place where someone sees whose notices they are taking on.
	r.Public(fiber.MethodGet, bindPath, func(c *route.Call) error {
		binding, err := h.Notices.Binding(c.UserContext(), c.Query("state"))
		return showBinding(c, binding, err)
	})
	r.Public(fiber.MethodGet, boundPath, func(c *route.Call) error {
		binding, err := h.Notices.Bind(c.UserContext(), c.Query("state"), c.Query("code"), c.Lang())
		return showBinding(c, binding, err)
	})
}

func showBinding(c *route.Call, binding notify.Binding, err error) error {
	switch code := fault.CodeOf(err); {
	case code == fault.NotFound:
		c.Status(fiber.StatusNotFound)
		return c.Show(screens.BindingExpired())
	case err != nil:
		return c.ShowAgain(err, screens.Binding(binding, c.Origin()+boundPath, err))
	}
	return c.Show(screens.Binding(binding, c.Origin()+boundPath, nil))
}
