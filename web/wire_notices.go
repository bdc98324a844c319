package web

import (
	"context"
	"time"

	"waggle/handlers/notices"
	"waggle/models/identity"
)

func (n *node) wireNotices(context.Context) error {
	if public := n.settings.publicURL(); public != nil {
		n.Notices.PublicURL = public.Scheme + "://" + public.Host
	}
	n.Jobs.Every("notices.prune", time.Minute, n.Notices.Prune)
	n.workers = append(n.workers, n.Notices.Run)
	notices.Handlers{Notices: n.Notices}.Mount(n.router)
	return nil
}

func (n *node) addDemoNotices(ctx context.Context, demo identity.Workspace) error {
	members, err := n.staff.Members(ctx, demo.ID)
	if err != nil {
		return err
	}
	return n.Notices.AddSamples(ctx, demo, members)
}
