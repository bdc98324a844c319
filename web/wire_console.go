package web

import "context"

func (n *node) wireConsole(context.Context) error { return nil }
