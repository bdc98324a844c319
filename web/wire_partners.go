package web

import (
	"context"
	"fmt"
	"strings"

	"waggle/handlers/partners"
	"waggle/models/code"
	"waggle/models/identity"
	"waggle/models/pool"
	"waggle/models/step"
	"waggle/models/webhook"
)

func (n *node) wirePartners(context.Context) error {
	partners.Codes{Lists: n.Codes, Hub: n.hub, Auth: n.router.Auth}.Mount(n.router)
	partners.Webhooks{Hooks: n.Webhooks}.Mount(n.router)
	return nil
}

// addDemoPartners imports a list, with a few rows to reject, and adds an endpoint. That is paused, so the demo calls nobody.
func (n *node) addDemoPartners(ctx context.Context, demo identity.Workspace) error {
	actor := identity.System(demo)
	if lists, err := n.Codes.All(ctx, demo.ID, ""); err != nil || len(lists) > 0 {
		return err
	}
	if _, err := n.Codes.Create(ctx, actor, "partner", code.Settings{Title: "Coffee voucher"}); err != nil {
		return err
	}
	var file strings.Builder
	file.WriteString("code,value\n")
	for i := range 2000 {
		fmt.Fprintf(&file, "DEMO-%04X-%04X,5\n", i*7919%65536, (i*104729+4660)%65536)
	}
	file.WriteString("DEMO-0000-1234,5\n,5\n1.55043E+18,5\n")
	draft, err := n.Codes.Upload(ctx, actor, "partner", "coffee-vouchers.csv", strings.NewReader(file.String()))
	if err == nil {
		_, err = n.Codes.Start(ctx, actor, "partner", draft.ID, code.Reading{})
	}
	if err != nil {
		return err
	}
	if endpoints, err := n.Webhooks.All(ctx, demo.ID); err != nil || len(endpoints) > 0 {
		return err
	}
	_, _, err = n.Webhooks.Create(ctx, actor, "host", webhook.Settings{URL: "http://localhost:9000/webhooks", Events: []string{pool.AwardIssued, step.RewardGranted}, Paused: true})
	return err
}
