package web

import "context"

type engineParts struct{}

func (n *node) wireEngine(context.Context) error { return nil }

type auditCommand struct{}
