package web

import (
	"context"

	"waggle/models/identity"
)

func (n *node) wireResults(context.Context) error { return nil }

func (n *node) addDemoResults(context.Context, identity.Workspace) error { return nil }
