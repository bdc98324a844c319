package web

import (
	"context"

	"waggle/models/identity"
)

func (n *node) wirePeople(context.Context) error { return nil }

func (n *node) addDemoPeople(context.Context, identity.Workspace) error { return nil }
