package web

import (
	"bytes"
	"context"
	"embed"

	handlemedia "waggle/handlers/media"
	"waggle/models/identity"
	"waggle/models/media"
)

//go:embed demo-pictures
var demoPictures embed.FS

func (n *node) wireMedia(context.Context) error {
	handlemedia.Handlers{Library: media.New(n.store, n.Files.Using, n.pages.Using, n.Catalog.Using), Limiter: n.hot.Limiter}.Mount(n.router)
	return nil
}

func (n *node) addDemoPictures(ctx context.Context, demo identity.Workspace) error {
	library := media.New(n.store)
	if stored, _, err := library.List(ctx, demo.ID, media.Filter{Limit: 1}); err != nil || len(stored) > 0 {
		return err
	}
	files, err := demoPictures.ReadDir("demo-pictures")
	for _, file := range files {
		content, err := demoPictures.ReadFile("demo-pictures/" + file.Name())
		if err == nil {
			_, err = library.Add(ctx, identity.System(demo), file.Name(), bytes.NewReader(content))
		}
		if err != nil {
			return err
		}
	}
	return err
}
