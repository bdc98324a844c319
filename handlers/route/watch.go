package route

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/a-h/templ"

	"waggle/components/ui"
	"waggle/internal/live"
)

// Watch answers a ui.Live with what render draws, again and again, for as long as the caller may use this route.
// Members of one role share their renderings, so topic names everything else that render depends on. Render must not use c.
func (c *Call) Watch(hub *live.Hub, topic string, every time.Duration, render func(context.Context) (templ.Component, error)) error {
	token, actor, auth, needs := c.Cookies(SessionCookie), c.Actor, c.router.Auth, c.needs
	frame := ui.Frame{Workspace: linkTo(actor.Workspace), Currency: actor.Workspace.Currency}
	return hub.Serve(c.Ctx, live.Subscription{
		Topic: fmt.Sprint("watch/", actor.Workspace.ID, "/", topic, actor.Permissions), Lang: c.Lang(), Every: every,
		Render: func(ctx context.Context) ([]byte, error) {
			screen, err := render(ctx)
			if err != nil {
				return nil, err
			}
			var html bytes.Buffer
			err = screen.Render(ui.WithFrame(ctx, frame), &html)
			return html.Bytes(), err
		},
		Allowed: func(ctx context.Context) bool { return auth.StillMay(ctx, token, actor.Workspace, needs) },
	})
}
