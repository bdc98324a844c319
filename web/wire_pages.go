package web

import "context"

type pageParts struct{}

func (n *node) wirePages(context.Context) error { return nil }
