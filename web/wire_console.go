package web

import (
	"context"

	"waggle/handlers/campaigns"
)

func (n *node) wireConsole(context.Context) error {
	campaigns.Console{Campaigns: n.campaigns, Files: n.files}.Register(n.router)
	return nil
}
