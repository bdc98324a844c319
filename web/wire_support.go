package web

import (
	"context"

	"waggle/handlers/desk"
	handlesupport "waggle/handlers/support"
	"waggle/models/support"
)

func (n *node) wireSupport(context.Context) error {
	help := &support.Desk{
		Store: n.store, Ledger: n.Ledger, Campaigns: n.Campaigns, Profiles: n.Profiles, Tasks: n.Tasks, Pools: n.Pools, Grants: n.Grants,
		Wallets: n.Wallets, Checkout: n.Checkout, Sales: n.Sales, Now: n.ground.Now,
	}
	n.desk = desk.Desk{Engine: n.Engine, Support: help, Alerts: n.room.Alerts, Approvals: n.approvals}
	n.desk.Mount(n.router)
	n.Guests.Register(support.MergePart())
	handlesupport.Handlers{Desk: help, Workspaces: n.workspaces, Balances: n.Balances, Privacy: n.Privacy, OptOuts: n.OptOuts}.Mount(n.router)
	return nil
}
