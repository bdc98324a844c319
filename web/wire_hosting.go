package web

import (
	"context"

	"waggle/handlers/pages"
)

func (n *node) wireHosting(context.Context) (pages.SharingParts, error) {
	return pages.SharingParts{}, nil
}
