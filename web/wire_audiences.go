package web

import (
	"context"

	"waggle/models/identity"
)

func (n *node) wireAudiences(context.Context) error { return nil }

func (n *node) addDemoAudiences(context.Context, identity.Workspace) error { return nil }
