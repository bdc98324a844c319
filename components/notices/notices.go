// Package notices owns the screens of notices: an admin's channels and log, each member's own choices, and binding WeChat.
package notices

import (
	"context"
	"strconv"

	"github.com/a-h/templ"

	"waggle/components/ui"
	"waggle/internal/i18n"
	"waggle/models/notify"
)

func page(title string, crumbs ...ui.Link) ui.Page {
	return ui.Page{Title: title, Crumbs: crumbs, Styles: []string{"css/notices.css"}}
}

func overviewCrumb(ctx context.Context) ui.Link {
	return ui.Link{Label: i18n.T(ctx, "notice.title"), Href: ui.Href(ctx, "/notices")}
}

func channelName(ctx context.Context, kind notify.Medium) string {
	return i18n.T(ctx, "notice.channel."+string(kind))
}

func channelHref(ctx context.Context, kind notify.Medium) string {
	return ui.Href(ctx, "/notices/"+string(kind))
}

func deliveryHref(ctx context.Context, delivery notify.Delivery) string {
	return ui.Href(ctx, "/notices/log/"+strconv.FormatInt(delivery.ID, 10))
}

func channelBadge(ctx context.Context, channel notify.Channel) templ.Component {
	switch {
	case channel.Kind == "":
		return ui.Badge(i18n.T(ctx, "notice.notSet"), ui.Neutral)
	case channel.Paused:
		return ui.Badge(i18n.T(ctx, "webhook.isPaused"), ui.Neutral)
	}
	return ui.Badge(i18n.T(ctx, "webhook.isOn"), ui.Good)
}

func stateBadge(ctx context.Context, state notify.State) templ.Component {
	return ui.Badge(i18n.T(ctx, "notice.state."+string(state)), map[notify.State]ui.Tone{notify.Pending: ui.Info, notify.Sent: ui.Good, notify.Failed: ui.Bad}[state])
}

// trouble is why the latest attempt failed, or empty.
func trouble(ctx context.Context, delivery notify.Delivery) string {
	if len(delivery.Attempts) == 0 || delivery.State == notify.Sent {
		return ""
	}
	return delivery.Attempts[len(delivery.Attempts)-1].Outcome(i18n.Of(ctx))
}
