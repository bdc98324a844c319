package web

import (
	"context"

	handlemedia "waggle/handlers/media"
	"waggle/models/media"
)

func (n *node) wireMedia(context.Context) error {
	handlemedia.Handlers{Library: media.New(n.store, n.Files.Using)}.Mount(n.router)
	return nil
}
