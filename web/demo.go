package web

import (
	"context"
	"io"
)

func (n *node) openDemo(ctx context.Context, origin string, out io.Writer) error {
	_, err := n.openDemoWorkspace(ctx, origin, out)
	return err
}
