package web

import (
	"context"

	"waggle/handlers/composer"
	"waggle/models/compose"
)

func (n *node) wireComposer(context.Context) error {
	composer.Handlers{Composer: compose.Composer{Campaigns: n.Campaigns, Tasks: n.Tasks}, Files: n.Files, Codes: n.Codes}.Register(n.router)
	return nil
}
