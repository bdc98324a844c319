package web

import (
	"context"

	"waggle/models/identity"
)

func (n *node) wireDelivery(context.Context) error { return nil }

func (n *node) addDemoDelivery(context.Context, identity.Workspace) error { return nil }
