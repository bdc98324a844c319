package web

import (
	"context"

	"waggle/handlers/pages"
)

func (n *node) wireSignIn(context.Context) (pages.SignInParts, error) {
	return pages.SignInParts{}, nil
}
