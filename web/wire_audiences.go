package web

import (
	"context"
	_ "embed"
	"errors"

	"waggle/handlers/audiences"
	"waggle/internal/doc"
	"waggle/internal/fault"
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
		// Someone may have replaced the demo's features or shops, which must not keep it from starting.
		if _, refused := n.Audiences.Put(ctx, identity.System(demo), each.Key, each, true); !fault.Is(refused, fault.Invalid) {
			err = errors.Join(err, refused)
		}
	}
	return err
}
