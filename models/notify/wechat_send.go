package notify

import (
	"context"
	"net/url"
	"slices"
	"sync"
	"time"

	"waggle/models/identity"
)

// post sends the parcels as template messages, all at once. Those that meet a stale token are sent once more, with the next.
func (s *Notices) post(ctx context.Context, channel Channel, parcels []*parcel) error {
	workspace, err := identity.WorkspaceByID(s.Store.Read(ctx), channel.WorkspaceID)
	if err != nil {
		return err
	}
	var used token
	for pass := 0; pass < 2 && len(parcels) > 0; pass++ {
		var failed *Attempt
		if used, failed, err = s.token(ctx, channel, used); used.plain == "" {
			failAll(parcels, failed)
			return err
		}
		var calls sync.WaitGroup
		for _, each := range parcels {
			calls.Go(func() { each.attempt = s.postOne(ctx, channel, used, each, workspace.Zone()) })
		}
		calls.Wait()
		parcels = slices.DeleteFunc(slices.Clone(parcels), func(each *parcel) bool { return each.attempt.Failure != staleToken })
	}
	return err
}

func (s *Notices) postOne(ctx context.Context, channel Channel, with token, p *parcel, zone *time.Location) *Attempt {
	settings, data := channel.Settings.WeChat, map[string]map[string]string{}
	for _, keyword := range settings.Keywords {
		data[keyword.Name] = map[string]string{"value": keyword.value(p.Delivery, zone)}
	}
	// For ten minutes, WeChat drops a repeat with the same client_msg_id.
	message := map[string]any{"touser": p.openID, "template_id": settings.TemplateID, "client_msg_id": p.MessageID, "data": data}
	if link := s.link(channel.Origin, p.Delivery); link != "" {
		message["url"] = link
	}
	if _, failed := s.callWeChat(ctx, channel, "/cgi-bin/message/template/send?access_token="+url.QueryEscape(with.plain), message); failed != nil {
		return failed
	}
	return &Attempt{}
}
