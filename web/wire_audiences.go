package web

import (
	"context"
	_ "embed"

	"waggle/handlers/audiences"
	"waggle/internal/doc"
	"waggle/models/identity"
)

func (n *node) wireAudiences(context.Context) error {
	audiences.Handlers{Audiences: n.Audiences, People: n.People, Catalog: n.Catalog, Jobs: n.Jobs}.Mount(n.router)
	return nil
}

// demoAudiences are by key. Each may name those before it.
//
//go:embed demo_audiences.yaml
var demoAudiences []byte

func (n *node) addDemoAudiences(ctx context.Context, demo identity.Workspace) error {
	if known, err := n.Audiences.List(ctx, demo.ID); err != nil || len(known) > 0 {
		return err
	}
	all, err := doc.ParseYAML(demoAudiences)
	for _, each := range all.Entries() {
		if err == nil {
			_, err = n.Audiences.Put(ctx, identity.System(demo), each.Key, each, true)
		}
	}
	return err
}
