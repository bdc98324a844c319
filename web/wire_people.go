package web

import (
	"context"

	"waggle/models/identity"
)

func (n *node) wirePeople(context.Context) error {
	n.workers = append(n.workers, n.People.Run)
	return nil
}

func (n *node) addDemoPeople(context.Context, identity.Workspace) error { return nil }
