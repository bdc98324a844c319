package campaigns

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/a-h/templ"

	"waggle/components/campaigns"
	"waggle/handlers/route"
	"waggle/internal/fault"
	"waggle/internal/live"
	"waggle/models/campaign"
	"waggle/models/identity"
)

// Watcher keeps parts of a campaign's screens current over WebSocket.
type Watcher struct {
	Hub       *live.Hub
	Auth      route.Auth
	Campaigns *campaign.Campaigns
}

// serve sends what render draws of the campaign as it then is, while the caller may still view it.
// Sockets with one topic share their renderings, so part names everything else that render depends on.
func (w Watcher) serve(c *route.Call, opened campaigns.Place, part string, every time.Duration, render func(context.Context, campaigns.Place) (templ.Component, error)) error {
	token, workspace := c.Cookies(route.SessionCookie), opened.Actor.Workspace
	return w.Hub.Serve(c.Ctx, live.Subscription{
		Topic: fmt.Sprintf("console/%d/%d/%t/%s", workspace.ID, opened.Campaign.ID, opened.CanEdit(), part),
		Lang:  c.Lang(),
		Every: every,
		Render: func(ctx context.Context) ([]byte, error) {
			current, err := w.Campaigns.Cached(ctx, workspace.ID, opened.Campaign.Slug)
			if err != nil {
				return nil, err
			}
			screen, err := render(ctx, campaigns.Place{Campaign: current, Actor: opened.Actor})
			if err != nil {
				return nil, err
			}
			var html bytes.Buffer
			err = screen.Render(ctx, &html)
			return html.Bytes(), err
		},
		Allowed: func(ctx context.Context) bool {
			session, err := w.Auth.Session(ctx, token)
			if err != nil {
				return !fault.Is(err, fault.NotSignedIn)
			}
			membership, member := session.In(workspace.Slug)
			_, err = w.Campaigns.Cached(ctx, workspace.ID, opened.Campaign.Slug)
			return member && session.As(membership).Can(identity.ViewCampaigns) && !fault.Is(err, fault.NotFound)
		},
	})
}
