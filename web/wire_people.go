package web

import (
	"context"

	handlepeople "waggle/handlers/people"
)

func (n *node) wirePeople(context.Context) error {
	handlepeople.Handlers{People: n.People}.Mount(n.router)
	n.workers = append(n.workers, n.People.Run)
	return nil
}
