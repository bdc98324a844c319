package web

import (
	"context"

	handlesupport "waggle/handlers/support"
	"waggle/models/support"
)

func (n *node) wireSupport(context.Context) error {
	desk := &support.Desk{
		Store: n.store, Ledger: n.Ledger, Campaigns: n.Campaigns, Profiles: n.Profiles, Tasks: n.Tasks, Pools: n.Pools, Grants: n.Grants,
		Wallets: n.Wallets, Checkout: n.Checkout, Now: n.ground.Now,
	}
	n.Guests.Register(support.MergePart())
	handlesupport.Handlers{Desk: desk, Workspaces: n.workspaces, Balances: n.Balances, Privacy: n.Privacy, OptOuts: n.OptOuts}.Mount(n.router)
	return nil
}
