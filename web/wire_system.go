package web

import (
	"context"

	"waggle/handlers/system"
)

func (n *node) wireSystem(context.Context) error {
	system.Handlers{Store: n.store, Hot: n.hot, Jobs: n.Jobs, Rehearsals: n.rehearsals, Metrics: n.metricsFor, Version: version}.Mount(n.router)
	return nil
}
